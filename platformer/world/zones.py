"""Makes zones from a map's objects and tiles."""

import itertools

from platformer.level.model import Level, MapObject, Shape
from platformer.world.grid import Grid
from platformer.world.parts import Zone
from platformer.world.terrain.outline import fill
from platformer.world.terrain.tiles import Block, TileLayer

TILE_ZONE_IDS = -(2**40)  # zones made of tiles count down from here, clear of any object's id
MOST_SHAPES = 2**12  # of one tile
MOST_CELLS = 2**26  # of one layer
SQUARE = 16  # cells; tiles are made into zones by squares of this side


def make_zone(level: Level, item: MapObject) -> Zone:
    """The zone of an object. A point stands for a tile's worth of space above it, and a line is a pixel thick."""
    pieces = []
    for shape in item.shapes:
        filling = fill(shape)
        if not filling and len(set(shape.points)) == 1:
            (x, y), size = shape.points[0], 16 * level.scale
            filling = fill(Shape.rectangle(x - size / 2, y - size, size, size))
        elif not filling:
            for (ax, ay), (bx, by) in itertools.pairwise(shape.points):
                ox, oy = (0.0, 0.5) if abs(bx - ax) > abs(by - ay) else (0.5, 0.0)
                filling += fill(Shape(((ax - ox, ay - oy), (bx - ox, by - oy), (bx + ox, by + oy), (ax + ox, ay + oy))))
        pieces += filling
    return Zone(item, str(item.role or ""), pieces or fill(Shape.rectangle(*item.feet, 1, 1)))


class TileZones:
    """Puts the hazards, ladders and back walls of one tile layer in a grid, as they are first asked for."""

    def __init__(self, level: Level, tiles: TileLayer, grid: Grid[Zone]) -> None:
        self._level, self._tiles, self._grid = level, tiles, grid
        self._blocks: dict[Zone, Block] = {}
        self._done: set[tuple[int, int]] = set()  # squares

    def make(self, left: float, top: float, right: float, bottom: float) -> None:
        """Sees that all those which meet a box are in the grid."""
        if self._tiles.has_zones:
            for square in _squares(self._tiles.cells_near(left, top, right, bottom)):
                if square not in self._done:
                    self._done.add(square)
                    self._make_square(Block(square[0] * SQUARE, square[1] * SQUARE, SQUARE, SQUARE))

    def forget(self, column: int, row: int) -> None:
        """Takes out those that a change to this cell may join or split."""
        near = Block(column - 1, row - 1, 3, 3)
        self._done.difference_update(_squares(near))
        for zone in self._meeting(near):
            self._grid.discard(zone)
            self._done.difference_update(_squares(self._blocks.pop(zone)))

    def _meeting(self, area: Block) -> list[Zone]:
        near = self._grid.query(*self._tiles.reach_of(area))
        return [zone for zone in near if zone in self._blocks and self._blocks[zone].within(area).is_real]

    def _make_square(self, square: Block) -> None:
        tiles = self._tiles
        covered = {cell for zone in self._meeting(square) for cell in self._blocks[zone].within(square).cells()}
        for column, row, cell in tiles.zone_cells(square):
            if (column, row) in covered:
                continue
            block = tiles.whole_block(column, row)
            covered.update(block.within(square).cells())
            x, y, right, bottom = tiles.bounds_of(block)
            full = [Shape.rectangle(x, y, right - x, bottom - y)]
            place = tiles.index * MOST_CELLS + block.column * tiles.cells.shape[0] + block.row
            for number, shape in enumerate(full if cell.full else [shape.placed(x, y) for shape in cell.shapes]):
                rank = place * MOST_SHAPES + number
                item = MapObject(TILE_ZONE_IDS - rank, (shape,), cell.kind.role, properties=cell.kind.properties)
                zone = make_zone(self._level, item)
                zone.order = rank - 2**61  # before any object's
                self._blocks[zone] = block
                self._grid.put(zone)


def _squares(block: Block) -> list[tuple[int, int]]:
    columns = range(block.column // SQUARE, (block.column + block.columns - 1) // SQUARE + 1)
    rows = range(block.row // SQUARE, (block.row + block.rows - 1) // SQUARE + 1)
    return list(itertools.product(columns, rows)) if block.is_real else []
