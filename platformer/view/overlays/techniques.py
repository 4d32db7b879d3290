"""Overlays of what only some controllers have: a wish direction, hitboxes and an aim cone."""

import math

from platformer.kcc.abilities.acting.attack import Attack
from platformer.kcc.behaviours.source import read_wish
from platformer.view import style
from platformer.view.overlays.motion import VELOCITY_TIME
from platformer.view.overlays.overlay import Overlay, Subject
from platformer.view.overlays.pen import Pen
from platformer.view.palette import Rgb

AIM: Rgb = (255, 170, 210)
WISH_LENGTH = 20.0  # px at scale 1
DEPTH = (0.5, -0.6)  # where a unit into the screen is drawn
ARC_STEPS = 12


def _draw_wish(pen: Pen, subject: Subject) -> None:
    """The direction as an arrow; under the feet, the velocity's projection on it as a bar that may grow to a mark."""
    character, wish = subject.character, read_wish(subject.character)
    if wish is None or not (wish.x or wish.depth):
        return
    scale, (x, y), pen = character.config.scale, character.own(*subject.middle), pen.turned(character.frame)
    length = WISH_LENGTH * scale
    pen.arrow(style.GREEN, (x, y), (wish.x + wish.depth * DEPTH[0]) * length, wish.depth * DEPTH[1] * length, 3)
    way, y = math.copysign(VELOCITY_TIME, wish.x or character.facing), y + character.height / 2 + 4 * scale
    for colour, width in (style.NIGHT, 7), (style.BLUE, 5):
        pen.line(colour, (x, y), (x + wish.projection * way, y), width)
    pen.line(style.RED, (x + wish.speed * way, y - 2 * scale), (x + wish.speed * way, y + 2 * scale), 3)
    pen.label(style.BLUE, (x, y + 3 * scale + 26 / pen.viewport.zoom), f"{wish.projection:z.0f} of {wish.speed:.0f}")


def _attacks(subject: Subject) -> list[Attack]:
    return [each for each in subject.character.moveset.abilities.values() if isinstance(each, Attack)]


def _draw_hitboxes(pen: Pen, subject: Subject) -> None:
    for attack in _attacks(subject):
        for corners in attack.hitboxes(subject.character):
            pen.turned(subject.character.frame).path(style.RED, corners, 3, closed=True)


def _draw_cone(pen: Pen, subject: Subject) -> None:
    for attack in _attacks(subject):
        (x, y), (_, _, heading, half, reach) = subject.character.own(*subject.middle), attack.cone(subject.character)
        angles = [heading + half * (2 * step / ARC_STEPS - 1) for step in range(ARC_STEPS + 1)]
        rim = [(x + math.cos(angle) * reach, y + math.sin(angle) * reach) for angle in angles]
        pen.turned(subject.character.frame).path(AIM, [(x, y), *rim], closed=True)


_WISH_LEGEND = ((style.GREEN, "wish"), (style.BLUE, "projection"), (style.RED, "its limit"))
WISH = Overlay("wish", "Wish and projection", _WISH_LEGEND, _draw_wish, note="They are those of the source behaviour.")
HITBOXES = Overlay("hitboxes", "Hitboxes", ((style.RED, "hitbox"),), _draw_hitboxes)
AIM_CONE = Overlay("aim_cone", "Aim cone", ((AIM, "aim cone"),), _draw_cone, note="It is where aim assist looks.")
