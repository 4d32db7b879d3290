"""Turns the tilesets that pytmx has read into tiles."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from platformer.errors import InputError
from platformer.level.art import Frame
from platformer.level.model import Point, Shape, Tile
from platformer.tiled.meaning.conventions import plain
from platformer.tiled.meaning.mapping import NO_RULE, MappingFile, TilesetRules
from platformer.tiled.meaning.roles import ALL_ROLES, interpret
from platformer.tiled.read.images import opaque_pixels, read_pixels
from platformer.tiled.read.normalise import Normalised, TilesetNotes
from platformer.tiled.read.properties import read_properties
from platformer.tiled.read.shapes import ramp, tile_outline, trace

Area = tuple[int, int, int, int]


def read_tiles(tiled: Any, source: Normalised, mapping: MappingFile) -> dict[int, Tile]:
    """Every tile of every tileset, by gid."""
    tiles: dict[int, Tile] = {}
    for tileset, notes in zip(tiled.tilesets, source.tilesets, strict=True):
        reader = _TilesetReader(tiled, tileset, notes, mapping, source.root.error)
        tiles.update((notes.first_gid + local_id, reader.tile(local_id)) for local_id in notes.pictures)
    return tiles


class _TilesetReader:
    def __init__(
        self, tiled: Any, tileset: Any, notes: TilesetNotes, mapping: MappingFile, error: Callable[[str], InputError]
    ) -> None:
        self._tiled, self._tileset, self._notes, self._mapping, self._error = tiled, tileset, notes, mapping, error
        self._rules: TilesetRules = mapping.tileset(tileset.name)
        self._pixels = lru_cache(maxsize=1)(read_pixels)
        self._blank = interpret(mapping, "", {})
        self._common: dict[str, Any] = {
            "offset": (float(tileset.offset[0]), float(tileset.offset[1])),
            "fills_cell": tileset.tilerendersize == "grid",
            "keeps_aspect": tileset.fillmode == "preserve-aspect-fit",
            "anchor": _anchor(tileset.objectalignment),
            "tileset": tileset.name,
        }

    def tile(self, local_id: int) -> Tile:
        tiled, notes = self._tiled, self._notes
        renumbered = tiled.register_gid(notes.first_gid + local_id)
        details = tiled.get_tile_properties_by_gid(renumbered) or {}
        image, area = notes.pictures[local_id]
        # A tile that its sheet no longer reaches gets an area outside the sheet, and is drawn as a placeholder.
        outside = (image.width if image else 0, 0, self._tileset.tilewidth, self._tileset.tileheight)
        area = area or tiled.images[renumbered] or outside

        rule = NO_RULE
        for _, ids, later in self._rules.tiles:
            if local_id in ids:
                rule = rule.then(later)
        class_name = details.get("type", "")
        meaning = self._blank
        if details or rule is not NO_RULE:
            meaning = interpret(self._mapping, class_name, read_properties(details), rule)

        colliders = [item for item in details.get("colliders", ()) if item.shape != "text"]
        role, refuses = meaning.role, meaning.refuses
        if role is None and refuses != ALL_ROLES:
            roles = {interpret(self._mapping, c.type, read_properties(c.properties)).role for c in colliders}
            role = roles.pop() if len(roles) == 1 else None
        outlines = (tile_outline(item, *area[2:]) for item in colliders)
        shapes = tuple(shape for shape in outlines if len(shape.points) > 1)
        shapes = shapes or self._ramp(local_id, meaning.properties, area)
        traced = image if self._rules.from_pixels and not shapes else None
        if traced and (pixels := opaque_pixels(self._pixels(traced), area)) is not None:
            shapes = trace(pixels)
            if not shapes:
                role, refuses = None, ALL_ROLES

        frames = [Frame(tiled.tiledgidmap[frame.gid], frame.duration / 1000) for frame in details.get("frames", ())]
        playable = tuple(frame for frame in frames if frame.gid - notes.first_gid in notes.pictures)
        return Tile(class_name, role, meaning.properties, refuses, shapes, image, area, frames=playable, **self._common)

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
