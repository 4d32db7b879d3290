"""Reads a map with pytmx, and gives plain data. No other file imports pytmx or sees its objects."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytmx

from platformer.level.art import Frame
from platformer.tiled.read.data import LayerData, MapData, ObjectData, TileData, TilesetData
from platformer.tiled.read.normalise import Normalised, Shared, TilesetNotes
from platformer.tiled.read.properties import read_properties
from platformer.tiled.read.strays import with_placeholders


def read_map(path: Path, shared: Shared | None = None) -> MapData:
    """What a Tiled map says. Raises `InputError` for one that cannot be read."""
    shared = shared or Shared()
    source = Normalised(path, shared)
    unread = [notes for notes in source.tilesets if notes.data is None]
    tiled = _parse(source, unread)
    for tileset, notes in zip(tiled.tilesets, unread, strict=True):
        notes.data = _tileset(tiled, tileset, notes, source)
    groups = tiled.layers[: len(source.layers)]  # the rest are tiles' collision shapes
    data = MapData(
        source.root,
        source.documents,
        tiled.width,
        tiled.height,
        tiled.tilewidth,
        tiled.tileheight,
        tiled.renderorder,
        read_properties(tiled.properties),
        tuple(_layer(group, notes, source) for group, notes in zip(groups, source.layers, strict=True)),
        tuple(notes.data for notes in source.tilesets if notes.data),
        source.images.missing,
        source.warnings,
        shared.references,
    )
    return with_placeholders(data)


def _parse(source: Normalised, tilesets: list[TilesetNotes]) -> Any:
    def cutter(*_: object, **__: object) -> Callable[..., object]:
        return lambda area, _flips: area  # a tile's "image" is its area of the sheet

    tiled = pytmx.TiledMap(image_loader=cutter, invert_y=False)
    tiled.filename = str(source.root.file)
    for tileset in tilesets:  # pytmx cuts out only the tiles that it has heard of
        for local_id in tileset.pictures:
            tiled.register_gid(tileset.first_gid + local_id)
    return tiled.parse_xml(source.tree)


def _layer(group: Any, notes: LayerData, source: Normalised) -> LayerData:
    return replace(
        notes,
        id=group.id,
        name=group.name,
        class_name=group.type,
        properties=read_properties(group.properties),
        objects=tuple(_object(item, source) for item in group),
        sorted_by_y=group.draworder == "topdown",
    )


def _object(item: Any, source: Normalised) -> ObjectData:
    node, text = source.objects[int(item.note)]
    return ObjectData(
        node,
        item.id,
        item.name,
        item.type,
        read_properties(item.properties),
        item.shape,
        item.x,
        item.y,
        item.width,
        item.height,
        item.rotation,
        item.opacity,
        item.visible,
        item.tile,
        tuple((point.x, point.y) for point in getattr(item, "points", ())),
        text,
    )


def _tileset(tiled: Any, tileset: Any, notes: TilesetNotes, source: Normalised) -> TilesetData:
    tiles, properties = {}, dict[int, dict[str, Any]]()
    for local_id, (image, area) in notes.pictures.items():
        renumbered = tiled.register_gid(notes.first_gid + local_id)
        first = notes.like.get(local_id, local_id)
        details = tiled.get_tile_properties_by_gid(tiled.register_gid(notes.first_gid + first)) or {}
        if first not in properties:
            properties[first] = read_properties(details)
        # A tile that its sheet no longer reaches gets an area outside the sheet, and is drawn as a placeholder.
        outside = (image.width if image else 0, 0, tileset.tilewidth, tileset.tileheight)
        frames = (Frame(tiled.tiledgidmap[frame.gid], frame.duration / 1000) for frame in details.get("frames", ()))
        tiles[local_id] = TileData(
            image,
            area or tiled.images[renumbered] or outside,
            details.get("type", ""),
            properties[first],
            tuple(_object(item, source) for item in details.get("colliders", ())),
            tuple(frame for frame in frames if frame.gid - notes.first_gid in notes.pictures),
        )
    return TilesetData(
        tileset.name,
        notes.first_gid,
        tiles,
        (float(tileset.offset[0]), float(tileset.offset[1])),
        tileset.tilerendersize == "grid",
        tileset.fillmode == "preserve-aspect-fit",
        tileset.objectalignment,
    )
