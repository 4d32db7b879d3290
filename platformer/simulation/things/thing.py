"""An object of the map, as a rule sees it."""

from typing import Any

from platformer.geometry.frame import UPRIGHT, Bounds, Frame
from platformer.kcc.character.model import Character
from platformer.kcc.solver.casts import TOUCH
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import Zone
from platformer.world.twins import TurnedZone


class Thing:
    """An object of the map, as the hooks of its `Rule` are given it.

    Set no attributes on it. Keep what changes in the rule's `remember`, so that rewind and saved games know of it.

    Attributes:
        source: Its `MapObject`.
        id: That object's id.
        zone: Its `Zone`, which is the subject of its events.
        width, height: Its size, in px.
    """

    def __init__(self, zone: Zone, rule: str, own: dict[str, Any], defaults: dict[str, Any], place: str) -> None:
        self.zone, self.source, self.id = zone, zone.source, zone.id
        self.rule = rule  # its name
        self.place = place  # in the map, for errors
        self.key = zone.id, rule
        self._own, self._defaults = own, defaults
        left, top = min([piece.left for piece in zone.pieces]), min([piece.top for piece in zone.pieces])
        right, bottom = max([piece.right for piece in zone.pieces]), max([piece.bottom for piece in zone.pieces])
        self.width, self.height = right - left, bottom - top
        self.home_x, self.home_y = (left + right) / 2.0, bottom  # its bottom centre, as placed in the map

    @property
    def x(self) -> float:
        """The x of its bottom centre, where it is now."""
        return self.home_x + self.zone.dx

    @property
    def y(self) -> float:
        """The y of its bottom centre, where it is now."""
        return self.home_y + self.zone.dy

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """Its left, top, width and height, where it is now."""
        return self.x - self.width / 2.0, self.y - self.height, self.width, self.height

    @property
    def present(self) -> bool:
        """Whether it is in the world now."""
        return self.zone.enabled

    @property
    def on_path(self) -> bool:
        """Whether the map moves it."""
        zone = self.zone
        return isinstance(zone, MovingZone) and (zone.path is not None or zone.body is not None)

    def value(self, name: str) -> Any:
        """Returns a setting: the object's property of this name, or else the rule's value."""
        return self._own[name] if name in self._own else self._defaults[name]

    def number(self, name: str) -> float:
        """Returns a setting that is a number."""
        return float(self.value(name))

    def flag(self, name: str) -> bool:
        """Returns a setting that is true or false."""
        return bool(self.value(name))

    def text(self, name: str) -> str:
        """Returns a setting that is text."""
        return str(self.value(name))

    def own_bounds(self, frame: Frame) -> Bounds:
        """Its left, top, right and bottom now, as a character in a frame has them."""
        return frame.own_bounds(self.x - self.width / 2.0, self.y - self.height, self.x + self.width / 2.0, self.y)

    def side(self, character: Character) -> str:
        """Returns the side of it that a character is against: "top", "bottom", "left", "right", "inside", or "".

        The top is the side that the character could stand on, whichever way it falls.
        """
        x, bottom = character.own(character.x, character.y)
        left, right, top = x - character.half_width, x + character.half_width, bottom - character.height
        zone = self.zone if character.frame is UPRIGHT else TurnedZone(self.zone, character.frame)
        if zone.overlaps_box(left, top, right, bottom):
            return "inside"
        if zone.overlaps_box(left, top, right, bottom + TOUCH):
            return "top"
        if zone.overlaps_box(left, top - TOUCH, right, bottom):
            return "bottom"
        if zone.overlaps_box(left, top, right + TOUCH, bottom):
            return "left"
        return "right" if zone.overlaps_box(left - TOUCH, top, right, bottom) else ""

    def __repr__(self) -> str:
        return f"<{self.rule} {self.id}>"
