"""Everything in a level that stands still, ready for the broad phase."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from platformer.geometry.convex import Convex
from platformer.level.model import Layer, Level, MapObject, Properties, Shape
from platformer.level.roles import GRID_ROLES, Role
from platformer.world.parts import Face, Solid, Zone
from platformer.world.terrain.outline import Source, fill, link_tops, merge, merge_tops

MAP_EDGE = "map edge"  # the layer of the walls at the map's sides
FAR = 2.0**24  # px; how far the walls at the map's edges reach up and down
TILE_ZONE_IDS = -(2**40)  # zones made of tiles count down from here, clear of any object's id

TileEdits = Mapping[tuple[int, int, int], int]  # (layer's index, column, row) to gid


@dataclass(frozen=True)
class Terrain:
    """Merged solids, two-way platforms, and the zones that tiles make."""

    faces: list[Face]
    pieces: list[Convex]
    tile_zones: list[Zone]


def build_terrain(level: Level, objects: Sequence[tuple[MapObject, str]], edits: TileEdits) -> Terrain:
    """The terrain of a level's tiles and of these solid, two-way and ladder objects, each with its layer's name."""
    sources: dict[Role | None, list[Source]] = {role: [] for role in GRID_ROLES}
    for item, layer_name in objects:
        solid = Solid(item, layer_name, item.role is not Role.SOLID)
        read_surface(solid, level, item.properties, f"object {item.id}")
        sources[item.role] += [(shape, solid) for shape in item.shapes]
    zones: list[Zone] = []
    for index, layer in enumerate(level.layers):
        for role, properties, shapes in _tile_shapes(level, layer, _edited_cells(layer, index, edits)):
            solid = Solid(None, layer.name, role is not Role.SOLID)
            read_surface(solid, level, properties, f"layer '{layer.name}'")
            sources[role] += [(shape, solid) for shape in shapes]
            if role not in (Role.SOLID, Role.ONEWAY):
                for shape in shapes:
                    item = MapObject(TILE_ZONE_IDS - len(zones), (shape,), role, properties=properties)
                    zones.append(make_zone(level, item))
    faces, pieces = merge(sources[Role.SOLID])
    numbers = itertools.count(1)
    faces += merge_tops(sources[Role.ONEWAY], numbers) + _ladder_tops(sources[Role.LADDER], numbers)
    left, _, right, _ = level.bounds
    edge = Solid(None, MAP_EDGE)
    faces += [Face(left, -FAR, left, FAR, edge), Face(right, FAR, right, -FAR, edge)]
    pieces += [Convex(Shape.rectangle(x, -FAR, FAR, 2 * FAR).points) for x in (left - FAR, float(right))]
    return Terrain(faces, pieces, zones)


def read_surface(solid: Solid, level: Level, properties: Properties, place: str) -> None:
    """Gives a solid the friction, conveyor and surface that its properties name."""
    solid.friction = level.number(properties, "friction", 1.0, place, low=0)
    solid.conveyor = level.number(properties, "conveyor", 0.0, place)
    solid.surface = str(properties.get("surface", ""))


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


def _edited_cells(layer: Layer, index: int, edits: TileEdits) -> NDArray[np.uint32] | None:
    changes = [(row, column, gid) for (edited, column, row), gid in edits.items() if edited == index]
    if layer.cells is None or not changes:
        return layer.cells
    cells = layer.cells.copy()
    for row, column, gid in changes:
        cells[row, column] = gid
    return cells


def _tile_shapes(
    level: Level, layer: Layer, cells: NDArray[np.uint32] | None
) -> Iterator[tuple[Role, Properties, list[Shape]]]:
    """A layer's collision shapes, grouped by role and surface. Full cells come as few, large rectangles."""
    if cells is None:
        return
    kinds: dict[tuple[Role, str], tuple[Properties, list[int]]] = {}
    for gid in np.unique(cells).tolist():
        role = level.cell_role(layer, gid) if gid else None
        if role is not None and role in GRID_ROLES:
            properties: Properties = {**layer.properties, **level.tile(gid).properties}
            surface = repr([properties.get(name) for name in ("friction", "conveyor", "surface")])
            kinds.setdefault((role, surface), (properties, []))[1].append(gid)
    width, height, (left, top) = level.tile_width, level.tile_height, layer.origin
    full_cell = [set(Shape.rectangle(0, 0, width, height).points)]
    for (role, _), (properties, gids) in kinds.items():
        shapes, full = [], []
        for gid in gids:
            outlines = level.cell_shapes(gid)
            if [set(shape.points) for shape in outlines if shape.closed] == full_cell and len(outlines) == 1:
                full.append(gid)
                continue
            for row, column in np.argwhere(cells == gid).tolist():
                x, y = left + column * width, top + row * height
                shapes += [Shape(tuple((x + px, y + py) for px, py in s.points), s.closed) for s in outlines]
        for column, row, columns, rows in _blocks(np.isin(cells, full), role):
            shapes.append(Shape.rectangle(left + column * width, top + row * height, columns * width, rows * height))
        yield role, properties, shapes


def _blocks(mask: NDArray[np.bool_], role: Role) -> list[tuple[int, int, int, int]]:
    """Covers a mask with (column, row, columns, rows). Ladders stay one cell wide, two-way platforms one high."""
    if role is Role.LADDER:
        return [(column, start, 1, end - start) for column, start, end in _runs(mask.T)]
    blocks: list[tuple[int, int, int, int]] = []
    ending: dict[tuple[int, int, int], int] = {}
    for row, start, end in _runs(mask):
        index = len(blocks) if role is Role.ONEWAY else ending.pop((row, start, end), len(blocks))
        if index == len(blocks):
            blocks.append((start, row, end - start, 1))
        else:
            blocks[index] = (start, blocks[index][1], end - start, blocks[index][3] + 1)
        ending[row + 1, start, end] = index
    return blocks


def _runs(mask: NDArray[np.bool_]) -> Iterator[tuple[int, int, int]]:
    """(row, first column, column after the last) of each run of true cells."""
    rows, columns = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return zip(rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True)


def _ladder_tops(ladders: list[Source], platform_numbers: Iterator[int]) -> list[Face]:
    """A two-way face on top of each ladder, however many pieces it is made of."""
    solids = [(shape, Solid(solid.source, solid.layer)) for shape, solid in ladders if shape.closed]
    tops = link_tops([face for face in merge(solids)[0] if face.ny == -1], platform_numbers)
    for face in tops:
        face.oneway = face.ladder_top = True
    return tops
