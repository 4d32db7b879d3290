"""The geometry of an attack: a frame at the box's centre that faces one way and is turned by an angle."""

import math

from platformer.geometry.convex import Convex
from platformer.kcc.abilities.acting.tracks import Span
from platformer.kcc.character.model import Character
from platformer.kcc.solver.box import ALL_PLATFORMS
from platformer.kcc.solver.casts import cover, ray
from platformer.world.parts import MovingSolid, Zone
from platformer.world.regions import Region

Point = tuple[float, float]


class Swing:
    """Where an attack points. `side` is 1 to the right or -1; `angle` is in radians, clockwise on the screen."""

    def __init__(self, character: Character, side: float, angle: float) -> None:
        self.character = character
        x, y = character.own(character.x, character.y)
        self.x, self.y = x, y - character.height * 0.5
        self.side, self.angle = side, angle
        self.cos, self.sin = math.cos(angle), math.sin(angle)

    def corners(self, span: Span) -> list[Point]:
        """A hitbox on the map."""
        back, top, front, bottom = self._box(span)
        return [
            self._to_map(back, top),
            self._to_map(front, top),
            self._to_map(front, bottom),
            self._to_map(back, bottom),
        ]

    def surroundings(self, reach: float) -> Region:
        """A region that covers all within `reach` px."""
        return cover(self.character, self.x - reach, self.y - reach, self.x + reach, self.y + reach)

    def targets(self, reach: float) -> list[Zone]:
        """All within `reach` px that answer to a blow, and perhaps others that do."""
        near = self.character.zones_near(self.x - reach, self.y - reach, self.x + reach, self.y + reach)
        return [zone for zone in near if zone.enabled and zone.reaction is not None and zone.reaction.hittable]

    def reach(self, span: Span) -> float:
        """In px, at least as far as a hitbox goes."""
        back, top, front, bottom = self._box(span)
        return max(abs(back), abs(front)) + max(abs(top), abs(bottom))

    def touches(self, span: Span, thing: Zone | MovingSolid) -> bool:
        """Whether a hitbox overlaps a target or a crate."""
        back, top, front, bottom = self._box(span)
        for piece in thing.pieces:
            points = [self._from_map(_placed(thing, point)) for point in piece.points]
            if Convex(points).overlaps_box(back, top, front, bottom):
                return True
        return False

    def bearing(self, thing: Zone) -> float:
        """The angle to add that would point it at a thing's centre."""
        ahead, down = self._from_map(_centre(thing))
        return math.atan2(down, ahead) * self.side

    def distance(self, thing: Zone) -> float:
        """In px, to the nearest point of a thing's bounds."""
        x, y = self._nearest(thing)
        return math.sqrt((x - self.x) * (x - self.x) + (y - self.y) * (y - self.y))

    def sees(self, thing: Zone | MovingSolid) -> bool:
        """Whether no solid stands between the box's centre and a thing's near side, or else its centre."""
        (x, y), (centre_x, centre_y) = self._nearest(thing), _centre(thing)
        near = self._is_clear(x + (centre_x - x) * 0.1, y + (centre_y - y) * 0.1, thing)
        return near or self._is_clear(centre_x, centre_y, thing)

    def _is_clear(self, x: float, y: float, thing: Zone | MovingSolid) -> bool:
        character = self.character
        dropping, character.dropping = character.dropping, ALL_PLATFORMS  # two-way platforms hide nothing
        face = ray(character, "sight", self.x, self.y, x - self.x, y - self.y)
        character.dropping = dropping
        return face is None or face.body is thing or face.solid_at(x, y).source is thing.source

    def _nearest(self, thing: Zone | MovingSolid) -> Point:
        return min(max(self.x, thing.left), thing.right), min(max(self.y, thing.top), thing.bottom)

    def _box(self, span: Span) -> tuple[float, float, float, float]:
        height = self.character.height
        return span[0], (0.5 - span[3]) * height, span[1], (0.5 - span[2]) * height

    def _to_map(self, ahead: float, down: float) -> Point:
        x = ahead * self.side
        return self.x + x * self.cos - down * self.sin, self.y + x * self.sin + down * self.cos

    def _from_map(self, point: Point) -> Point:
        x, y = point[0] - self.x, point[1] - self.y
        return (x * self.cos + y * self.sin) * self.side, y * self.cos - x * self.sin


def _centre(thing: Zone | MovingSolid) -> Point:
    return (thing.left + thing.right) * 0.5, (thing.top + thing.bottom) * 0.5


def _placed(thing: Zone | MovingSolid, point: Point) -> Point:
    """Where a point of a thing's pieces is now."""
    if isinstance(thing, Zone):
        return thing.posed(point[0], point[1])
    x, y, cos, sin = point[0] - thing.home_x, point[1] - thing.home_y, math.cos(thing.angle), math.sin(thing.angle)
    return thing.home_x + thing.dx + x * cos - y * sin, thing.home_y + thing.dy + x * sin + y * cos
