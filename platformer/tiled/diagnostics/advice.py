"""Notices collision that is probably not what the author meant, and gives the mapping line that would mend it."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from platformer.level.art import TILE_BITS
from platformer.level.model import Layer, Level, Shape, Tile
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.tiled.meaning.mapping import MappingFile
from platformer.tiled.meaning.rules import quoted
from platformer.tiled.read.images import opaque_pixels, read_pixels
from platformer.tiled.read.node import excerpt

_LEAST_RISE = 0.3  # of a tile's height, between an eighth and seven eighths of its width
_MOST_BULGE = 0.12  # of its height, half way
_MOST_ART = 0.1  # of the solid cells: any more without shapes are just how the author makes blocks


def advise(
    level: Level, gids: list[list[int]], first_gids: Sequence[int], unclaimed: Collection[int], mapping: MappingFile
) -> Iterator[str]:
    """Warnings about layers and tilesets that the mapping does not mention. `gids` lists those of each layer."""
    blocks: dict[str, set[int]] = {}  # by tileset, the solid tiles that have no shapes
    solid_cells = block_cells = 0
    for layer, used in zip(level.layers, gids, strict=True):
        yield from _unmarked_objects(layer, unclaimed, mapping)
        solid = [gid for gid in used if level.cell_role(layer, gid) is Role.SOLID]
        if layer.cells is None or not solid:
            continue
        shapeless = [gid for gid in solid if not level.tile(gid).shapes]
        if any(has_square(level.tile(gid)) for gid in solid):
            solid_cells += int(np.isin(layer.cells, solid).sum())
            block_cells += int(np.isin(layer.cells, shapeless).sum())
        for gid in shapeless:
            if not mapping.tileset(name := level.tile(gid).tileset).mentioned:
                blocks.setdefault(name, set()).add(gid & TILE_BITS)

    pixels = lru_cache(maxsize=1)(read_pixels)
    for name, found in blocks.items():
        table, tiles = f"tilesets.{quoted(name)}", {gid: level.tile(gid) for gid in sorted(found)}
        # An author who draws shapes where they are needed, and calls this very tile solid, means a block.
        draws = any(tile.shapes for tile in level.tiles.values() if tile.tileset == name)
        unsure = (tile for tile in tiles.values() if not (draws and tile.role))
        masks = (opaque_pixels(pixels(tile.image), tile.area) for tile in unsure if tile.image and tile.area)
        if any(mask is not None and is_slope(mask) for mask in masks):
            line = mapping.line(table, "collision", "pixels")
            yield f"slopes in tileset {excerpt(name)} collide as blocks. To follow their pixels, add {line}"
        elif 0 < block_cells <= _MOST_ART * solid_cells and not any(tile.role for tile in tiles.values()):
            ids = ", ".join(str(gid - max(first for first in first_gids if first <= gid)) for gid in tiles)
            line = mapping.line(f"{table}.tiles", quoted(ids), "none")
            yield (
                f"a few tiles of tileset {excerpt(name)} have no collision shapes, and so are solid blocks. "
                f"If they are just art, add {line}"
            )


def _unmarked_objects(layer: Layer, unclaimed: Collection[int], mapping: MappingFile) -> Iterator[str]:
    """An author who marks some pictures in a layer such as "ground" as solid probably means only those."""
    if layer.role is not Role.SOLID or plain(layer.name) == Role.SOLID or mapping.rule("layers", layer.name).decides:
        return
    unmarked = [item.id in unclaimed for item in layer.objects if item.gid and item.role is Role.SOLID]
    if any(unmarked) and not all(unmarked):
        yield (
            f"{sum(unmarked)} of the {len(unmarked)} solid objects in layer {excerpt(layer.name)} are not marked as "
            f"such. If they are just art, add {mapping.line('layers', quoted(layer.name), 'none')}"
        )


def has_square(tile: Tile) -> bool:
    """Whether its author took the trouble to draw a shape round the whole of it."""
    whole = set(Shape.rectangle(0, 0, *tile.area[2:]).points) if tile.area else None
    return any(set(shape.points) == whole for shape in tile.shapes)


def is_slope(opaque: NDArray[np.bool_]) -> bool:
    """Whether a picture is filled from the bottom up to a slanting line."""
    height, width = opaque.shape
    columns = opaque[:, [width // 8, width // 2, width - 1 - width // 8]]
    left, middle, right = (columns.sum(axis=0) / height).tolist()
    is_filled = bool((columns[1:] >= columns[:-1]).all())
    return is_filled and abs(left - right) >= _LEAST_RISE and abs(middle - (left + right) / 2) <= _MOST_BULGE
