"""A level has one size of cell. The cells of a world's map that has another size become objects."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from platformer.level.model import Layer, Level, MapObject


def on_one_grid(maps: list[Level], ids: Iterator[int], count_objects: Callable[[int], None]) -> list[Level]:
    """Maps that look and collide the same, on the grid that most of those with tile layers have."""
    tiled = [level for level in maps if any(layer.cells is not None for layer in level.layers)]
    width, height = Counter((level.tile_width, level.tile_height) for level in tiled or maps).most_common(1)[0][0]

    def regridded(level: Level) -> Level:
        count_objects(sum(int(np.count_nonzero(layer.cells)) for layer in level.layers if layer.cells is not None))
        layers = (
            replace(each, cells=None, objects=(*_cells(level, each, ids), *each.objects)) for each in level.layers
        )
        return replace(level, layers=tuple(layers), tile_width=width, tile_height=height)

    return [level if (level.tile_width, level.tile_height) == (width, height) else regridded(level) for level in maps]


def _cells(level: Level, layer: Layer, ids: Iterator[int]) -> Iterator[MapObject]:
    if layer.cells is None:
        return
    for row, column in np.argwhere(layer.cells).tolist():
        gid = int(layer.cells[row, column])
        x, y = layer.origin[0] + column * level.tile_width, layer.origin[1] + row * level.tile_height
        tile, sprite = level.tile(gid), level.cell_sprite(gid)
        yield MapObject(
            next(ids),
            tuple(shape.placed(x, y) for shape in level.cell_shapes(gid)),
            layer.role_of(tile),
            class_name=tile.class_name,
            properties={**layer.properties, **tile.properties},
            gid=gid,
            visible=layer.look.visible,
            layer=layer.name,
            sprite=replace(sprite, x=x + sprite.x, y=y + sprite.y),
        )
