"""What is both solid and deadly: nobody can be inside it, so its hazard reaches a little way out."""

import numpy as np

from platformer.level.cells import gids_in
from platformer.level.model import Layer, Level, Shape
from platformer.level.roles import Role
from platformer.tiled.meaning.rules import DEADLY_SOLID

_REACH = 0.25  # px at scale 1


def deadly_skins(level: Level, layer: Layer) -> list[Shape]:
    """The outlines of the hazards that a layer's deadly solids need."""
    shapes = [
        shape
        for item in layer.objects
        if item.role is Role.SOLID and DEADLY_SOLID in item.properties
        for shape in item.shapes
    ]
    for gid in gids_in(layer.cells):
        tile = level.tile(gid)
        if DEADLY_SOLID in (tile if tile.role else layer).properties and layer.role_of(tile) is Role.SOLID:
            for row, column in np.argwhere(layer.cells == gid).tolist():
                x, y = layer.origin[0] + column * level.tile_width, layer.origin[1] + row * level.tile_height
                shapes += [shape.placed(x, y) for shape in level.cell_shapes(gid)]
    return [_grown(shape, _REACH * level.scale) for shape in shapes if len(set(shape.points)) > 1]


def _grown(shape: Shape, reach: float) -> Shape:
    import shapely

    line = shapely.LineString(shape.points + shape.points[:1] * shape.closed)
    return Shape(tuple(line.buffer(reach, cap_style="square", join_style="mitre").exterior.coords[:-1]))
