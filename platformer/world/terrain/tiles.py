"""A tile layer as it is now, and what its cells add to the terrain."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from platformer.level.cells import gids_in
from platformer.level.model import Bounds, Level, Properties, Shape
from platformer.level.roles import GRID_ROLES, Role
from platformer.world.parts import Solid
from platformer.world.terrain.outline import Points, snap
from platformer.world.terrain.sources import TERRAIN_ROLES, make_solid, parts_of

ZONE_ROLES = GRID_ROLES - {Role.SOLID, Role.ONEWAY}


class Block(NamedTuple):
    """A rectangle of cells."""

    column: int
    row: int
    columns: int
    rows: int

    @property
    def is_real(self) -> bool:
        """Whether it has any cell."""
        return self.columns > 0 and self.rows > 0

    def within(self, other: Block) -> Block:
        """Its part that is in another."""
        column, row = max(self.column, other.column), max(self.row, other.row)
        right = min(self.column + self.columns, other.column + other.columns)
        return Block(column, row, right - column, min(self.row + self.rows, other.row + other.rows) - row)

    def cells(self) -> Iterator[tuple[int, int]]:
        """The column and row of each."""
        return itertools.product(range(self.column, self.column + self.columns), range(self.row, self.row + self.rows))


@dataclass(frozen=True, eq=False)
class TileKind:
    """The tiles of a layer that have one role and one surface."""

    role: Role
    properties: Properties
    solid: Solid


class Cell(NamedTuple):
    """What a gid means in a layer. Shapes and parts are from the cell's top left corner."""

    kind: TileKind
    shapes: tuple[Shape, ...]
    parts: list[Points]
    full: bool  # it is the whole cell, and so joins its neighbours in a block


class TileLayer:
    """The cells of one layer."""

    def __init__(self, level: Level, index: int) -> None:
        """Raises InputError if a tile's property is no use."""
        self.index, self._level, self._layer = index, level, level.layers[index]
        assert self._layer.cells is not None
        self.cells = self._layer.cells  # copied on the first edit, since simulations share a level
        self._all = Block(0, 0, self.cells.shape[1], self.cells.shape[0])
        self.has_terrain = self.has_zones = False
        self.kinds: dict[tuple[object, ...], TileKind] = {}
        self._known: dict[int, Cell | None] = {0: None}
        self._full: dict[int, TileKind] = {}
        self._overhang = 0.0  # px by which a tile's shapes may stick out of its cell
        for gid in (0, *gids_in(self.cells)):
            self._learn(gid, ())

    def meaning(self, gid: int) -> Cell | None:
        """What a gid adds to collision here, if anything. Raises InputError if a property is no use."""
        if gid not in self._known:
            self._learn(gid, (gid,))
        return self._known[gid]

    def set(self, column: int, row: int, gid: int) -> None:
        """Changes a cell."""
        self.meaning(gid)
        if self.cells is self._layer.cells:
            self.cells = self.cells.copy()
        self.cells[row, column] = gid

    def bounds_of(self, block: Block) -> Bounds:
        """Where cells are on the map."""
        (left, top), width, height = self._layer.origin, self._level.tile_width, self._level.tile_height
        x, y = left + block.column * width, top + block.row * height
        return x, y, x + block.columns * width, y + block.rows * height

    def reach_of(self, block: Block) -> Bounds:
        """A box round all that cells could hold."""
        (left, top, right, bottom), more = self.bounds_of(block), self._overhang
        return left - more, top - more, right + more, bottom + more

    def cells_near(self, left: float, top: float, right: float, bottom: float) -> Block:
        """The cells whose shapes could meet a box."""
        more = self._overhang
        return self._cells_in(left - more, top - more, right + more, bottom + more)

    def parts_in(self, bounds: Bounds, all_sides: bool = False) -> Iterator[tuple[Role, Points, Solid]]:
        """The convex parts that meet a box. Full cells come as few, large rectangles."""
        if not self.has_terrain:
            return
        for kind, block in self._blocks_in(self._cells_in(*bounds)):
            if kind.role in TERRAIN_ROLES:
                left, top, right, bottom = map(snap, self.bounds_of(block))
                corners = (left, top), (right, top), (right, bottom), (left, bottom)
                yield kind.role, corners[:2] if kind.role is Role.ONEWAY else corners, kind.solid
                if kind.role is Role.ONEWAY and all_sides:  # for turned gravity, under which each column holds
                    yield kind.role, corners[2:], kind.solid
                    for column, row in block.cells():
                        left, _, right, _ = map(snap, self.bounds_of(Block(column, row, 1, 1)))
                        yield kind.role, ((right, top), (right, bottom)), kind.solid
                        yield kind.role, ((left, bottom), (left, top)), kind.solid
        for column, row, cell in self._cells_of(self.cells_near(*bounds), shaped_only=True):
            x, y, _, _ = self.bounds_of(Block(column, row, 1, 1))
            for points in cell.parts:
                xs, ys = [snap(x + px) for px, _ in points], [snap(y + py) for _, py in points]
                if min(xs) <= bounds[2] and max(xs) >= bounds[0] and min(ys) <= bounds[3] and max(ys) >= bounds[1]:
                    yield cell.kind.role, tuple(zip(xs, ys, strict=True)), cell.kind.solid

    def count_parts(self) -> int:
        """About how many parts the whole layer has."""
        counts = dict(zip(*(each.tolist() for each in np.unique(self.cells, return_counts=True)), strict=True))
        shaped = sum(len(c.parts) * counts.get(gid, 0) for gid, c in self._known.items() if c and not c.full)
        full = np.isin(self.cells, list(self._full))
        return shaped + int(np.count_nonzero(full[1:, 1:] & ~full[:-1, 1:] & ~full[1:, :-1]))

    def zone_cells(self, block: Block) -> Iterator[tuple[int, int, Cell]]:
        """The column, row and meaning of each cell of a block that is a zone."""
        return (each for each in self._cells_of(block) if each[2].kind.role in ZONE_ROLES)

    def whole_block(self, column: int, row: int) -> Block:
        """The cells that make one zone with this one: a ladder's column, or else equal rows, one under another."""
        kind = self._full.get(int(self.cells[row, column]))
        if kind is None:
            return Block(column, row, 1, 1)
        if kind.role is Role.LADDER:
            top, bottom = self._run(self.cells[:, column], row, kind)
            return Block(column, top, 1, bottom - top)
        run, top, bottom = self._run(self.cells[row], column, kind), row, row + 1
        while top > 0 and self._run(self.cells[top - 1], column, kind) == run:
            top -= 1
        while bottom < len(self.cells) and self._run(self.cells[bottom], column, kind) == run:
            bottom += 1
        return Block(run[0], top, run[1] - run[0], bottom - top)

    def _run(self, line: np.ndarray, at: int, kind: TileKind) -> tuple[int, int]:
        """The first index of the full cells of a kind round `at`, and the one after the last."""
        start = end = at
        while end < len(line) and self._full.get(line.item(end)) is kind:
            end += 1
        while end > at and start > 0 and self._full.get(line.item(start - 1)) is kind:
            start -= 1
        return start, end

    def _learn(self, gid: int, apart: tuple[int, ...]) -> None:
        """A gid that the map does not have is a kind `apart`, or the order of edits would pick a kind's properties."""
        level, layer = self._level, self._layer
        role = level.cell_role(layer, gid) if gid else None
        if role is None or role not in GRID_ROLES:
            self._known[gid] = None
            return
        properties: Properties = {**layer.properties, **level.tile(gid).properties}
        key = (role, repr([properties.get(name) for name in ("friction", "conveyor", "surface")]))
        if key not in self.kinds and (key := (*key, *apart)) not in self.kinds:  # type: ignore[assignment]
            self.kinds[key] = TileKind(role, properties, make_solid(level, role, None, layer.name, properties))
        shapes, width, height = level.cell_shapes(gid), level.tile_width, level.tile_height
        whole = set(Shape.rectangle(0, 0, width, height).points)
        full = len(shapes) == 1 and shapes[0].closed and set(shapes[0].points) == whole
        self._known[gid] = Cell(self.kinds[key], shapes, [] if full else parts_of(role, shapes), full)
        if full:
            self._full[gid] = self.kinds[key]
        else:
            slack = 16 * level.scale if role in ZONE_ROLES else 0.0  # a point or a line is made into an area
            beyond = [max(-x, -y, x - width, y - height) for shape in shapes for x, y in shape.points]
            self._overhang = max(self._overhang, max(beyond) + slack)
        self.has_terrain |= role in TERRAIN_ROLES
        self.has_zones |= role in ZONE_ROLES

    def _cells_in(self, left: float, top: float, right: float, bottom: float) -> Block:
        (x, y), width, height = self._layer.origin, self._level.tile_width, self._level.tile_height
        column, row = math.floor((left - x) / width), math.floor((top - y) / height)
        columns, rows = math.floor((right - x) / width) + 1 - column, math.floor((bottom - y) / height) + 1 - row
        return Block(column, row, columns, rows).within(self._all)

    def _rows_of(self, block: Block) -> Iterator[tuple[int, int, list[int]]]:
        """The first column, the row and the gids of each row of a block that is in the layer."""
        column, row, columns, rows = block = block.within(self._all)
        if block.is_real:
            for index, gids in enumerate(self.cells[row : row + rows, column : column + columns].tolist(), row):
                yield column, index, gids

    def _cells_of(self, block: Block, shaped_only: bool = False) -> Iterator[tuple[int, int, Cell]]:
        for first, row, gids in self._rows_of(block):
            for column, cell in enumerate(map(self._known.get, gids), first):
                if cell is not None and not (shaped_only and cell.full):
                    yield column, row, cell

    def _blocks_in(self, area: Block) -> list[tuple[TileKind, Block]]:
        """Covers the full cells with rectangles. Two-way platforms stay one cell high, since each row holds."""
        blocks: list[tuple[TileKind, Block]] = []
        ending: dict[tuple[TileKind, int, int, int], int] = {}
        for column, row, gids in self._rows_of(area):
            for kind, run in itertools.groupby(map(self._full.get, gids)):
                length = len(list(run))
                if kind is not None:
                    above = None if kind.role is Role.ONEWAY else ending.get((kind, column, length, row))
                    if above is None:
                        above = len(blocks)
                        blocks.append((kind, Block(column, row, length, 0)))
                    blocks[above] = kind, Block(column, blocks[above][1].row, length, blocks[above][1].rows + 1)
                    ending[kind, column, length, row + 1] = above
                column += length
        return blocks
