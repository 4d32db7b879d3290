"""Moves a map to its place in a world, and gives its tiles and objects numbers that no other map has."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from platformer.level.art import FLIPS, TILE_BITS, Frame, ImageFile
from platformer.level.model import Bounds, Layer, Level, MapObject, Part, Properties, Tile
from platformer.level.names import plain
from platformer.level.roles import ROLES, THING_PROPERTIES
from platformer.tiled.read.data import MapData
from platformer.tiled.read.node import is_file
from platformer.tiled.read.properties import rebase

_OBJECT_PROPERTIES = {"orbit"} | {
    name
    for known in (*(spec.properties for spec in ROLES.values()), *THING_PROPERTIES.values())
    for name, each in known.items()
    if each.is_object
}


class TileTable:
    """The tiles and images of a world. What several maps use, and take to mean the same, is kept once."""

    def __init__(self) -> None:
        self.tiles: dict[int, Tile] = {}
        self._first_gids: dict[tuple[object, ...], int] = {}  # by all that a tileset holds
        self._images: dict[tuple[object, ...], ImageFile] = {}

    def add(self, tiles: Mapping[int, Tile], first_gid: int) -> int:
        """Takes in a tileset's tiles, by local id, and gives its first gid in the world: the same, if that is free."""
        key = tuple(
            (local_id, self.image(tile.image), repr(tile.properties), *_plain_values(tile, first_gid))
            for local_id, tile in tiles.items()
        )
        if key not in self._first_gids:
            start = self._first_gids[key] = max(first_gid, max(self.tiles, default=0) + 1)
            for local_id, tile in tiles.items():
                frames = tuple(Frame(frame.gid - first_gid + start, frame.seconds) for frame in tile.frames)
                self.tiles[start + local_id] = replace(tile, image=self.image(tile.image), frames=frames)
        return self._first_gids[key]

    def image(self, image: ImageFile | None) -> ImageFile | None:
        """The one object that stands for an image, so that it is decoded once."""
        return image and self._images.setdefault((image.path, image.colour_key), image)


def _plain_values(tile: Tile, first_gid: int) -> list[object]:
    others = [value for name, value in vars(tile).items() if name not in ("image", "properties", "frames")]
    return [*others, *((frame.gid - first_gid, frame.seconds) for frame in tile.frames)]


class Placer:
    """Places one map."""

    def __init__(self, part: Part, source: MapData, table: TileTable, folder: Path) -> None:
        """`folder` is the world's, from which the names of files are then meant."""
        self._part, self._source, self._table, self._folder = part, source, table, folder
        self._gids = {0: 0}
        self._ids: dict[str, list[int]] = {}  # by name

    def placed(self, level: Level) -> Level:
        """The map in the world's pixels, gids and ids."""
        for item in level.objects():
            self._ids.setdefault(plain(item.name), []).append(item.id)
        for tileset in self._source.tilesets:
            tiles = {local_id: level.tiles[tileset.first_gid + local_id] for local_id in tileset.tiles}
            for local_id, tile in tiles.items():
                if tile.properties:
                    tiles[local_id] = replace(tile, properties=self._properties(tile.properties))
            start = self._table.add(tiles, tileset.first_gid)
            self._gids.update((tileset.first_gid + local_id, start + local_id) for local_id in tiles)
        x, y = self._part.origin
        return replace(
            level,
            bounds=self._box(level.bounds),
            canvas=self._box(level.canvas or level.bounds),
            spawn=(level.spawn[0] + x, level.spawn[1] + y),
            tiles=self._table.tiles,
            layers=tuple(self._layer(layer, level) for layer in level.layers),
            properties=self._properties(level.properties),
            parallax_origin=(0.0, 0.0),
            missing_images=tuple(
                replace(image, position=image.position and (image.position[0] + x, image.position[1] + y))
                for image in level.missing_images
            ),
        )

    def _box(self, box: Bounds) -> Bounds:
        x, y = self._part.origin
        return box[0] + x, box[1] + y, box[2] + x, box[3] + y

    def _gid(self, gid: int) -> int:
        return self._gids[gid & TILE_BITS] | gid & FLIPS

    def _id(self, identity: int) -> int:
        """0 stays 0, which is no object, and one that was a cell stays negative."""
        return identity + int(np.sign(identity)) * self._part.first_id

    def _layer(self, layer: Layer, level: Level) -> Layer:
        (x, y), cells, look = self._part.origin, layer.cells, layer.look
        if cells is not None:
            gids, indices = np.unique(cells, return_inverse=True)
            cells = np.array([self._gid(gid) for gid in gids.tolist()], np.uint32)[indices].reshape(cells.shape)
        if look.parallax != (1, 1):
            look = replace(look, parallax_origin=(level.parallax_origin[0] + x, level.parallax_origin[1] + y))
        return replace(
            layer,
            id=self._id(layer.id),
            properties=self._properties(layer.properties),
            objects=tuple(map(self._object, layer.objects)),
            cells=cells,
            origin=(layer.origin[0] + x, layer.origin[1] + y),
            look=replace(look, image=self._table.image(look.image)),
        )

    def _object(self, item: MapObject) -> MapObject:
        x, y = self._part.origin
        return replace(
            item,
            id=self._id(item.id),
            shapes=tuple(shape.placed(x, y) for shape in item.shapes),
            properties=self._properties(item.properties),
            gid=self._gid(item.gid),
            sprite=item.sprite and replace(item.sprite, x=item.sprite.x + x, y=item.sprite.y + y),
            sort_y=item.sort_y + y,
        )

    def _properties(self, properties: Properties) -> dict[str, Any]:
        return {name: self._value(name, value) for name, value in properties.items()}

    def _value(self, name: str, value: Any) -> Any:
        """References to objects and files, made the world's."""
        kind, beside = self._source.references.get(name), self._part.path.parent
        if isinstance(value, dict):
            return self._properties(value)
        if isinstance(value, list):
            return [self._value(name, item) for item in value]
        is_id = not isinstance(value, bool) and re.fullmatch(r"\s*\d{1,10}(\.0)?\s*", str(value))
        if is_id and (kind == "object" or name in _OBJECT_PROPERTIES):
            return self._id(int(float(value)))
        if not isinstance(value, str):
            return value
        if name in _OBJECT_PROPERTIES and value and len(named := self._ids.get(plain(value), [])) == 1:
            return self._id(named[0])  # other maps may use the same name
        names_file = name in ("next", "controller") and any(is_file(beside / f"{value}{end}") for end in ("", ".tmx"))
        return rebase(value, beside, self._folder) if kind == "file" or names_file else value
