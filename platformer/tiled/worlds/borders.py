"""What a world has at the borders of its maps: open doorways where two meet, and elsewhere what one map has alone."""

from collections.abc import Iterator, Sequence

from platformer.level.model import Bounds, Layer, Level, MapObject, Shape
from platformer.level.roles import Role
from platformer.tiled.meaning.floor import spans

LAYER = "map borders"
_WIDEST_GAP = 2  # tiles between two maps that still count as meeting
_INSIDE = 0.01  # px from a map's side at which to look for its floors

Span = tuple[float, float]


def borders(maps: Sequence[Level], world: Level, ids: Iterator[int]) -> Layer:
    """A hidden layer of walls, bottomless pits, and the floors that lead across small gaps."""
    found = [
        (role, Shape.rectangle(left, top, right - left, bottom - top))
        for level in maps
        for near in [[other for other in maps if other is not level and meet(level, other)]]
        for role, (left, top, right, bottom) in (*_closed_sides(level, near, world), *_bridges(level, near))
    ]
    objects = (
        MapObject(next(ids), (shape,), role, properties={"intended": True}, visible=False, layer=LAYER)
        for role, shape in found
    )
    return Layer(name=LAYER, objects=tuple(objects))


def meet(first: Level, second: Level) -> bool:
    """Whether two maps overlap, or have a stretch of border in common."""
    a, b = first.bounds, second.bounds
    across, down = max(a[0], b[0]) - min(a[2], b[2]), max(a[1], b[1]) - min(a[3], b[3])
    return (
        min(across, down) < 0 and across <= _WIDEST_GAP * first.tile_width and down <= _WIDEST_GAP * first.tile_height
    )


def _closed_sides(level: Level, near: Sequence[Level], world: Level) -> Iterator[tuple[Role, Bounds]]:
    """The world's own sides and bottom need none, since every level has them."""
    (left, top, right, bottom), width, height = level.bounds, level.tile_width, level.tile_height
    boxes = [other.bounds for other in near]
    # A doorway is a little larger than the map beyond, so that nobody's head catches on that map's top.
    if left > world.bounds[0]:
        beyond = [(box[1] - _WIDEST_GAP * height, box[3] + height) for box in boxes if box[0] < left]
        yield from ((Role.SOLID, (left - 1, a, left, b)) for a, b in _without((top, bottom), beyond))
    if right < world.bounds[2]:
        beyond = [(box[1] - _WIDEST_GAP * height, box[3] + height) for box in boxes if box[2] > right]
        yield from ((Role.SOLID, (right, a, right + 1, b)) for a, b in _without((top, bottom), beyond))
    if bottom < world.bounds[3]:
        beyond = [(box[0] - width, box[2] + width) for box in boxes if box[3] > bottom]
        depth = bottom + _WIDEST_GAP * height
        yield from ((Role.HAZARD, (a, depth - 1, b, depth)) for a, b in _without((left, right), beyond))


def _without(span: Span, holes: list[Span]) -> Iterator[Span]:
    start, end = span
    for low, high in [*sorted(holes), (end, end)]:
        if start < min(low, end):
            yield start, min(low, end)
        start = max(start, high)


def _bridges(level: Level, near: Sequence[Level]) -> Iterator[tuple[Role, Bounds]]:
    """Where both sides of a gap to the right are floor, so is the gap."""
    right = level.bounds[2]
    for other in near:
        if (left := other.bounds[0]) > right:
            far = list(_floors(other, left + _INSIDE))
            for role, (top, bottom) in _floors(level, right - _INSIDE):
                for other_role, (other_top, other_bottom) in far:
                    if max(top, other_top) < min(bottom, other_bottom):
                        box = right, max(top, other_top), left, min(bottom, other_bottom)
                        yield role if role is other_role else Role.ONEWAY, box


def _floors(level: Level, x: float) -> Iterator[tuple[Role, Span]]:
    """The stretches of a vertical line that are solid, and those that are two-way platforms."""
    for role in Role.SOLID, Role.ONEWAY:
        joined: list[Span] = []
        for top, bottom, _ in sorted(spans(level, x, (role,))):
            if joined and top <= joined[-1][1] and role is Role.SOLID:
                joined[-1] = joined[-1][0], max(bottom, joined[-1][1])
            else:
                joined.append((top, max(bottom, top + 1)))  # a line is a pixel thick
        yield from ((role, (round(top, 1), round(bottom, 1))) for top, bottom in joined)
