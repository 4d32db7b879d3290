"""Finds somewhere to stand in a level that has no spawn."""

import math
from collections.abc import Collection, Iterator
from itertools import pairwise

import numpy as np

from platformer.level.cells import gids_in
from platformer.level.model import USUAL_HEIGHT, Level, Point, Shape
from platformer.level.roles import Role

_AMPLE_ROOM = 4  # character heights
_TRIES = 32
_FLOORS = (Role.SOLID, Role.ONEWAY)
_OBSTACLES = (*_FLOORS, Role.HAZARD, Role.CRATE, Role.MOVER, Role.SEESAW, Role.SPRING, Role.GOAL)

Span = tuple[float, float, bool]  # top, bottom, and whether it is a floor


def find_floor(level: Level) -> Point | None:
    """A safe floor with headroom, as far left as may be, and level if there is one."""
    fallback = None
    for x in _places(level):
        # A little wider than the character, so that it does not start against a wall or on a brink.
        reach = USUAL_HEIGHT / 4 * level.scale * level.body_scale * 1.2
        probes = [list(spans(level, x + reach * side, _OBSTACLES)) for side in (-1, -0.5, 0.01, 0.5, 1)]
        y = _best_top(level, [span for probe in probes for span in probe])
        if y is None:
            continue
        if all(any(abs(top - y) < 0.01 for top, _, _ in probe) for probe in probes):
            return x, y
        fallback = fallback or (x, y)
    return fallback


def _places(level: Level) -> list[float]:
    """Where to look: near the left end of the floors, then across the map."""
    left, _, right, _ = level.bounds
    step = 16 * level.scale
    boxes = sorted(item.bounds for item in level.objects() if item.role in _FLOORS)
    starts = [box[0] for box in boxes]
    for layer in level.layers:
        if layer.cells is not None:
            gids = [gid for gid in gids_in(layer.cells) if level.cell_role(layer, gid) in _FLOORS]
            columns = np.flatnonzero(np.isin(layer.cells, gids).any(axis=0))
            starts += [layer.origin[0] + int(column) * level.tile_width for column in columns[:1]]
    if not starts:
        return []
    start = max(left, min(starts))
    places = [start + (index + 1.5) * step for index in range(_TRIES)]
    places += [(box[0] + box[2]) / 2 for box in boxes[:_TRIES]]
    places += [start + (right - start) * index / _TRIES for index in range(1, _TRIES)]
    return [x for x in (*places, start + step / 2) if left + step / 2 <= x <= right - step / 2]


def _best_top(level: Level, found: list[Span]) -> float | None:
    """The floor with the most headroom; the lowest of those that have plenty."""
    height = USUAL_HEIGHT * level.scale * level.body_scale
    best, best_room, ceiling = None, height, level.bounds[1]
    for top, bottom, is_floor in sorted(found):
        room = min(top - ceiling, _AMPLE_ROOM * height)
        if is_floor and room >= best_room and top <= level.bounds[3]:
            best, best_room = top, room
        ceiling = max(ceiling, bottom)
    return best


def spans(level: Level, x: float, roles: Collection[Role]) -> Iterator[Span]:
    """What a vertical line passes through, of what has these roles."""
    for layer in level.layers:
        for item in layer.objects:
            if item.role in roles:
                yield from _crossings(item.shapes, x, item.role in _FLOORS)
        column = math.floor((x - layer.origin[0]) / level.tile_width)
        if layer.cells is None or not 0 <= column < layer.cells.shape[1]:
            continue
        inside = x - layer.origin[0] - column * level.tile_width
        cells = layer.cells[:, column]
        for gid in gids_in(cells):
            if (role := level.cell_role(layer, gid)) in roles:
                tops = (layer.origin[1] + np.flatnonzero(cells == gid) * level.tile_height).tolist()
                for top, bottom, is_floor in _crossings(level.cell_shapes(gid), inside, role in _FLOORS):
                    yield from ((down + top, down + bottom, is_floor) for down in tops)


def _crossings(shapes: tuple[Shape, ...], x: float, is_floor: bool) -> Iterator[Span]:
    for shape in shapes:
        edges = pairwise(shape.points + shape.points[:1] * shape.closed)
        ys = sorted(ay + (by - ay) * (x - ax) / (bx - ax) for (ax, ay), (bx, by) in edges if (ax <= x) != (bx <= x))
        tops, bottoms = (ys[::2], ys[1::2]) if shape.closed else (ys, ys)
        yield from ((top, bottom, is_floor) for top, bottom in zip(tops, bottoms, strict=True))
