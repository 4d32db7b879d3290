"""What a role can be given to: a layer, a tile of a tileset, an object, or a class."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from platformer.level.cells import gids_in
from platformer.level.model import Bounds, Layer, Level, MapObject, Point, Shape, Tile
from platformer.level.roles import THING_COLOURS, Role
from platformer.sandbox.ui.inspector import objects_at
from platformer.view import style
from platformer.view.palette import ROLE_COLOURS, Rgb
from platformer.world.world import World

#: The classes of the standard rules that work with no further properties.
THINGS = ("pickup", "key", "door", "enemy", "crumble", "breakable")


@dataclass(frozen=True)
class Target:
    """It outlasts a reload, since it holds only what a mapping file would call it."""

    keys: tuple[str, ...]  # of its rule, such as ("layers", "Ground")
    map_path: Path | None = None  # in a world, the map that an object's id belongs to
    layer: str = ""  # the key of the layer in which a tile was picked
    title: str = field(default="", compare=False)

    def has_object(self, level: Level, layer: Layer, item: MapObject) -> bool:
        """Whether its rule would speak of an object."""
        if item.gid and not item.saved_class and self.keys == ("classes", level.tile(item.gid).class_name):
            return True
        return self.keys == ("layers", layer.key) or any(
            (each.keys, each.map_path) == (self.keys, self.map_path) for each in _of_object(level, layer, item)
        )

    def has_tile(self, layer: Layer, tile: Tile) -> bool:
        """Whether its rule would speak of a cell."""
        return self.keys in (("layers", layer.key), _tile_keys(tile), ("classes", tile.class_name))


class Objects:
    """Some objects, to be found by place."""

    def __init__(self, objects: Iterable[MapObject]) -> None:
        self.all = list(objects)
        self._bounds = np.array([item.bounds for item in self.all], float).reshape(-1, 4).T

    def within(self, box: Bounds) -> list[MapObject]:
        """Those that touch a box."""
        lefts, tops, rights, bottoms = self._bounds
        touching = (lefts <= box[2]) & (rights >= box[0]) & (tops <= box[3]) & (bottoms >= box[1])
        return [self.all[index] for index in np.flatnonzero(touching)]


class Members:
    """All that a target stands for in one level."""

    def __init__(self, level: Level, target: Target) -> None:
        self._level = level
        self._objects = Objects(
            o for layer in level.layers for o in layer.objects if target.has_object(level, layer, o)
        )
        self._cells: list[tuple[Layer, list[int]]] = []
        self.roles = {word_of(item) for item in self._objects.all}  # "" is no role
        self.count = len(self._objects.all)
        for layer in level.layers:
            if layer.cells is not None:
                gids = [gid for gid in gids_in(layer.cells) if target.has_tile(layer, level.tile(gid))]
                self._cells += [(layer, gids)] * bool(gids)
                self.count += int(np.isin(layer.cells, gids).sum())
                self.roles.update(str(level.cell_role(layer, gid) or "") for gid in gids)

    def somewhere(self) -> Point | None:
        """Where one of them is."""
        for layer, gids in self._cells:
            assert layer.cells is not None
            row, column = np.argwhere(np.isin(layer.cells, gids))[0].tolist()
            return layer.origin[0] + column * self._level.tile_width, layer.origin[1] + row * self._level.tile_height
        return next((item.feet for item in self._objects.all), None)

    def outlines(self, seen: Bounds) -> Iterator[Shape]:
        """Of those in view."""
        yield from (shape for item in self._objects.within(seen) for shape in item.shapes)
        width, height = self._level.tile_width, self._level.tile_height
        for layer, gids in self._cells:
            assert layer.cells is not None
            (x, y), (left, top, right, bottom) = layer.origin, seen
            column, row = max(0, int((left - x) // width)), max(0, int((top - y) // height))
            cells = layer.cells[
                row : max(0, int((bottom - y) // height) + 1), column : max(0, int((right - x) // width) + 1)
            ]
            mask, x, y = np.pad(np.isin(cells, gids), 1), x + column * width, y + row * height
            for down, across in np.argwhere(np.diff(mask[:, 1:-1], axis=0)).tolist():
                yield Shape(((0, 0), (width, 0)), False).placed(x + across * width, y + down * height)
            for down, across in np.argwhere(np.diff(mask[1:-1], axis=1)).tolist():
                yield Shape(((0, 0), (0, height)), False).placed(x + across * width, y + down * height)


def layer_targets(level: Level) -> list[Target]:
    """The layers that hold something, front first."""
    filled = (layer for layer in level.layers if layer.objects or (layer.cells is not None and layer.cells.any()))
    return list(dict.fromkeys(_of_layer(layer) for layer in filled if layer.key is not None))[::-1]


def targets_at(world: World, x: float, y: float, reach: float) -> list[Target]:
    """The objects within `reach` px of a point, smallest first, then the tiles from the front; each with its layer."""
    level, found = world.level, []
    layers = {item.id: layer for layer in level.layers for item in layer.objects if layer.key is not None}
    for item in sorted(objects_at(world, x, y, reach), key=lambda item: item.rect[2] * item.rect[3]):
        if layer := layers.get(item.id):
            found += [*_of_object(level, layer, item), _of_layer(layer)]
    for layer in reversed(level.layers):
        if layer.cells is not None and layer.look.parallax == (1, 1):
            column = math.floor((x - layer.origin[0]) / level.tile_width)
            row = math.floor((y - layer.origin[1]) / level.tile_height)
            if min(row, column) >= 0 and layer.cells[row : row + 1, column : column + 1].any():
                found += [_of_tile(level.tile(int(layer.cells[row, column])), layer), _of_layer(layer)]
    return list(dict.fromkeys(found))


def word_of(item: MapObject) -> str:
    """Its role, or the thing that the mapping made of it."""
    return item.class_name if item.properties.get("class") in THINGS else str(item.role or "")


def colour_of(word: str) -> Rgb:
    """That of a role or a thing."""
    return ROLE_COLOURS[Role(word)] if word in list(Role) else THING_COLOURS.get(word, style.MUTED)


def _of_layer(layer: Layer) -> Target:
    return Target(("layers", layer.key or ""), title=f"layer {layer.key}")


def _of_tile(tile: Tile, layer: Layer) -> Target:
    return Target(_tile_keys(tile), layer=layer.key or "", title=f"tile {tile.local_id} of {tile.tileset}")


def _tile_keys(tile: Tile) -> tuple[str, ...]:
    return "tilesets", tile.tileset, "tiles", str(tile.local_id)


def _of_object(level: Level, layer: Layer, item: MapObject) -> Iterator[Target]:
    if item.id > 0:
        part = next((part for part in reversed(level.parts) if part.first_id < item.id), None)
        keys = "objects", str(item.id - part.first_id if part else item.id)
        yield Target(
            keys, part.path if part else None, title=f"object {item.id}  {item.name or item.saved_class}".rstrip()
        )
    if item.saved_class:
        yield Target(("classes", item.saved_class), title=f"class {item.saved_class}")
    if item.gid:
        yield _of_tile(level.tile(item.gid), layer)
