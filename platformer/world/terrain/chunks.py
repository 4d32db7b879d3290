"""Squares of the map, each merged by itself from the sources that touch it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from platformer.geometry.convex import Convex
from platformer.level.model import Bounds, Level
from platformer.level.roles import Role
from platformer.world.parts import Face, Solid
from platformer.world.terrain.outline import GRID, Points, link_tops, merge

CHUNK_TILES = 16
LEAST_SIDE = 128.0  # px
MOST_CHUNKS = 2**16  # in a map, and the root of this across it; a larger map gets larger chunks
#: px from a multiple of the side to a border. No corner is ever on one, as corners are on the grid, and they differ so
#: that no common slope runs through a chunk's corner.
SHIFT_X, SHIFT_Y = 1.3125 + GRID / 2, 1.71875 + GRID / 2
MARGIN = 0.5  # px beyond its borders in which a chunk's outline is still the true one
ENDLESS = 1e12  # px; the outermost chunks hold all that lies beyond the map

Key = tuple[int, int]  # column, row
Part = tuple[Role, Points, Solid]


class Merged(NamedTuple):
    """The union of some parts. It is true only where no other part is near."""

    faces: list[Face]
    pieces: list[Convex]


@dataclass(eq=False)
class Joined:
    """A chunk's share of the terrain, with every face whole."""

    faces: list[Face]
    pieces: list[Convex]
    valid: bool = True


@dataclass(eq=False)
class Chunk:
    """One square."""

    key: Key
    bounds: Bounds
    stretches: list[Face]  # faces of its own merge that come within it; their ends outside it may be false
    pieces: list[Convex]
    wholes: dict[Face, Whole] = field(default_factory=dict)  # by stretch, for those that leave it
    relying: set[Whole] = field(default_factory=set)  # all that were made by looking at it
    links: dict[tuple[Face, bool], tuple[Chunk, Face | None]] = field(default_factory=dict)
    joined: Joined | None = None
    valid: bool = True


@dataclass(eq=False)
class Whole:
    """A face that crosses borders, and the stretches that it was joined from."""

    face: Face
    stretches: list[tuple[Chunk, Face | None]]  # None where a chunk was looked at in vain


class Layout:
    """Where the borders are. It depends on the level alone, so an edited world is cut as a fresh one is."""

    def __init__(self, level: Level) -> None:
        left, top, right, bottom = level.bounds
        width, height = right - left, bottom - top
        side = max(CHUNK_TILES * max(level.tile_width, level.tile_height), LEAST_SIDE)
        self.side = math.ceil(max(side, math.sqrt(width * height / MOST_CHUNKS), max(width, height) / 2**12))
        self._x, self._y = math.floor(left) + SHIFT_X, math.floor(top) + SHIFT_Y
        self._columns, self._rows = max(math.ceil(width / self.side), 1), max(math.ceil(height / self.side), 1)

    def key_at(self, x: float, y: float) -> Key:
        """The chunk that holds a point."""
        column, row = math.floor((x - self._x) / self.side), math.floor((y - self._y) / self.side)
        return min(max(column, 0), self._columns - 1), min(max(row, 0), self._rows - 1)

    def keys_in(self, left: float, top: float, right: float, bottom: float) -> Iterator[Key]:
        """The chunks that meet a box."""
        (first_column, first_row), (last_column, last_row) = self.key_at(left, top), self.key_at(right, bottom)
        return ((c, r) for c in range(first_column, last_column + 1) for r in range(first_row, last_row + 1))

    def bounds_of(self, key: Key) -> Bounds:
        """A chunk's borders."""
        column, row = key
        x, y = self._x + column * self.side, self._y + row * self.side
        right = x + self.side if column < self._columns - 1 else ENDLESS
        bottom = y + self.side if row < self._rows - 1 else ENDLESS
        return x if column else -ENDLESS, y if row else -ENDLESS, right, bottom


def merge_parts(parts: tuple[Part, ...]) -> Merged:
    """Solids are united; two-way platforms and the tops of ladders are joined where they are in line."""
    solids = [(points, solid) for role, points, solid in parts if role is Role.SOLID]
    platforms = [Face(*points[0], *points[1], solid) for role, points, solid in parts if role is Role.ONEWAY]
    ladders = merge([(points, solid) for role, points, solid in parts if role is Role.LADDER])
    ladder_tops = link_tops([face for face in ladders if face.ny == -1])
    for face in ladder_tops:
        face.oneway = face.ladder_top = True
    pieces = [Convex(points) for points, _ in solids if len(points) > 2]
    return Merged([*merge(solids), *link_tops(platforms), *ladder_tops], pieces)


def grown(bounds: Bounds, margin: float) -> Bounds:
    """A box with a margin round it."""
    return bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin


def crosses(face: Face, bounds: Bounds) -> bool:
    """Whether any of a face is in a box."""
    left, top, right, bottom = bounds
    if face.left > right or face.right < left or face.top > bottom or face.bottom < top:
        return False
    if face.nx == 0.0 or face.ny == 0.0:
        return True
    xs, ys = (max(left, face.left), min(right, face.right)), (max(top, face.top), min(bottom, face.bottom))
    sides = [(x - face.ax) * face.nx + (y - face.ay) * face.ny for x in xs for y in ys]
    return min(sides) <= GRID and max(sides) >= -GRID
