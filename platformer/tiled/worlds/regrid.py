"""A level has one size of cell. The cells of a world's map that has another size become objects."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from platformer.level.model import Layer, Level, MapObject


def on_grid(level: Level, width: int, height: int, count_objects: Callable[[int], None]) -> Level:
    """A map that looks and collides the same, for a world whose cells have this size."""
    if (level.tile_width, level.tile_height) == (width, height):
        return level
    count_objects(sum(int(np.count_nonzero(layer.cells)) for layer in level.layers if layer.cells is not None))
    ids = itertools.count(min([0, *(item.id for item in level.objects())]) - 1, -1)
    layers = (
        replace(layer, cells=None, objects=(*_cells(level, layer, ids), *layer.objects)) for layer in level.layers
    )
    return replace(level, layers=tuple(layers), tile_width=width, tile_height=height)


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
