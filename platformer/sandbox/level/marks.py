"""What the map shows while the Level page is open."""

from collections.abc import Iterable

from platformer.level.model import Shape
from platformer.sandbox.level.editor import LevelEditor
from platformer.sandbox.level.targets import colour_of, word_of
from platformer.view import style
from platformer.view.overlays import Overlays, Pen
from platformer.view.overlays.terrain import COLLISION
from platformer.view.palette import Rgb

MOST_MARKED = 200


def draw_marks(pen: Pen, editor: LevelEditor, overlays: Overlays) -> None:
    """The collision by role, the objects that nothing else would show, and an outline round all that is chosen."""
    if COLLISION.draw and COLLISION.name not in overlays.on:
        COLLISION.draw(pen, overlays.subject)
    for item in editor.unseen.within(pen.viewport.bounds)[:MOST_MARKED]:
        colour = colour_of(word_of(item))  # grey until it means something
        _outline(pen, item.shapes, colour, 1)
        pen.label(colour, (item.feet[0], item.bounds[1]), (item.name or item.class_name or item.layer)[:24])
    if editor.chosen:
        members = editor.members(editor.chosen)
        shapes, role = list(members.outlines(pen.viewport.bounds)), min(members.roles, default="")
        _outline(pen, shapes, style.TEXT, 5)
        _outline(pen, shapes, colour_of(role) if role and len(members.roles) == 1 else style.NIGHT, 3)


def _outline(pen: Pen, shapes: Iterable[Shape], colour: Rgb, width: int) -> None:
    for shape in shapes:
        if len(shape.points) == 1:
            pen.dot(colour, shape.points[0], 3 + width)
        else:
            pen.path(colour, shape.points, width, closed=shape.closed)
