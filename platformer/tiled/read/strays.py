"""Tiles that a map still uses after they were taken out of their tileset."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from platformer.level.art import TILE_BITS
from platformer.level.cells import gids_in
from platformer.tiled.read.data import LayerData, MapData, TileData, TilesetData
from platformer.tiled.read.node import excerpt


def with_placeholders(source: MapData) -> MapData:
    """`source` with a tile that has no picture for each of them, and a warning for each layer that uses one."""
    tilesets = [replace(tileset, tiles=dict(tileset.tiles)) for tileset in source.tilesets]  # by first gid
    known = {tileset.first_gid + local_id for tileset in tilesets for local_id in tileset.tiles}
    placeholder = TileData(None, (0, 0, source.tile_width, source.tile_height), "", {}, (), ())
    unlisted = TilesetData("", 1, {})  # for gids that come before every tileset
    for layer in source.layers:
        used = np.array([item.gid for item in layer.objects], np.uint32) if layer.cells is None else layer.cells
        strays = [gid for gid in gids_in(used & TILE_BITS) if gid not in known]
        source.documents.budget.spend("tiles", len(strays), layer.nodes[-1].error)
        for gid in strays:
            owner = [unlisted, *tilesets][bisect_right(tilesets, gid, key=lambda tileset: tileset.first_gid)]
            owner.tiles[gid - owner.first_gid] = placeholder
            if gid == strays[0]:
                name = f"tile {gid - owner.first_gid} of tileset {excerpt(owner.name)}" if owner.name else f"gid {gid}"
                more = f", as are {len(strays) - 1} more of the layer's tiles" * (len(strays) > 1)
                source.warnings.append(
                    f"layer {excerpt(layer.name)}, {next(_places(source, layer, gid))}: {name} is gone{more}. "
                    "It is drawn as a placeholder, and has no class or shapes of its own"
                )
    return replace(source, tilesets=(unlisted, *tilesets) if unlisted.tiles else tuple(tilesets))


def _places(source: MapData, layer: LayerData, gid: int) -> Iterator[str]:
    yield from (f"object {item.id}" for item in layer.objects if item.gid & TILE_BITS == gid)
    if layer.cells is not None and layer.grid:
        for row, column in np.argwhere(layer.cells & TILE_BITS == gid):
            left, top = layer.grid[0] // source.tile_width, layer.grid[1] // source.tile_height
            yield f"column {column + int(left)}, row {row + int(top)}"
