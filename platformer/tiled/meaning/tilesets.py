"""Turns a map's tilesets into tiles."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from platformer.errors import InputError
from platformer.level.model import Point, Shape, Tile
from platformer.level.names import plain
from platformer.tiled.meaning.mapping import MappingFile, TilesetRules
from platformer.tiled.meaning.roles import ALL_ROLES, Meaning, interpret
from platformer.tiled.meaning.rules import NO_RULE
from platformer.tiled.read.data import Area, MapData, TilesetData
from platformer.tiled.read.images import opaque_pixels, read_pixels
from platformer.tiled.read.shapes import ramp, tile_outline, trace


def read_tiles(source: MapData, mapping: MappingFile) -> dict[int, Tile]:
    """Every tile of every tileset, by gid."""
    tiles: dict[int, Tile] = {}
    for tileset in source.tilesets:
        reader = _TilesetReader(tileset, mapping, source.root.error)
        tiles.update((tileset.first_gid + local_id, reader.tile(local_id)) for local_id in tileset.tiles)
    return tiles


class _TilesetReader:
    def __init__(self, tileset: TilesetData, mapping: MappingFile, error: Callable[[str], InputError]) -> None:
        self._tileset, self._mapping, self._error = tileset, mapping, error
        self._rules: TilesetRules = mapping.tileset(tileset.name)
        self._pixels = lru_cache(maxsize=1)(read_pixels)
        self._blank = interpret(mapping, "", {})
        self._meanings: dict[tuple[str, int], Meaning] = {}  # by class and the identity of the shared properties
        self._common: dict[str, Any] = {
            "offset": tileset.offset,
            "fills_cell": tileset.fills_cell,
            "keeps_aspect": tileset.keeps_aspect,
            "anchor": _anchor(tileset.object_alignment),
            "tileset": tileset.name,
        }

    def tile(self, local_id: int) -> Tile:
        data = self._tileset.tiles[local_id]
        image, area, class_name = data.image, data.area, data.class_name
        rule = self._rules.rule(local_id)
        meaning = self._blank
        if rule is not NO_RULE:
            meaning = interpret(self._mapping, class_name, data.properties, rule)
        elif class_name or data.properties:
            if (key := (class_name, id(data.properties))) not in self._meanings:
                self._meanings[key] = interpret(self._mapping, class_name, data.properties)
            meaning = self._meanings[key]

        colliders = [item for item in data.colliders if item.shape != "text"]
        role, refuses = meaning.role, meaning.refuses
        if role is None and refuses != ALL_ROLES:
            roles = {interpret(self._mapping, c.class_name, c.properties).role for c in colliders}
            role = roles.pop() if len(roles) == 1 else None
        outlines = (tile_outline(item, *area[2:]) for item in colliders)
        shapes = tuple(shape for shape in outlines if len(shape.points) > 1)
        shapes = shapes or self._ramp(local_id, meaning.properties, area)
        from_pixels = self._rules.from_pixels or rule.properties.get("collision") == "pixels"
        traced = image if from_pixels and not shapes else None
        if traced and (pixels := opaque_pixels(self._pixels(traced), area)) is not None:
            shapes = trace(pixels)
            if not shapes:
                role, refuses = None, ALL_ROLES
        class_name = meaning.class_name or class_name
        own = {"frames": data.frames, "local_id": local_id, **self._common}
        return Tile(class_name, role, dict(meaning.properties), refuses, shapes, image, area, **own)

    def _ramp(self, local_id: int, properties: dict[str, Any], area: Area) -> tuple[Shape, ...]:
        if not self._rules.heights:
            return ()
        self._mapping.asked["heights"].update(properties)
        by_name = {plain(name): value for name, value in properties.items()}
        written = [by_name.get(plain(name)) for name in self._rules.heights]
        if written == [None, None]:
            return ()
        try:
            left, right = (float(value or 0) for value in written)
        except (TypeError, ValueError):
            left = right = -1
        if not (0 <= left <= area[3] and 0 <= right <= area[3]):
            place = f"tileset {self._tileset.name!r}, tile {local_id}"
            raise self._error(f"{place}: slope heights must be from 0 to {area[3]} px, not {written}")
        return ramp(area[2], area[3], left, right)


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        return 0.0, 1.0
    x = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    return x, 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
