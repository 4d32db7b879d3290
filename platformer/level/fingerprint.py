"""A level's hash. Recordings and saved games hold it, so it outlasts changes to the code."""

import hashlib
from collections.abc import Callable, Iterator

import numpy as np

from platformer.level.cells import gids_in
from platformer.level.model import Layer, Level, MapObject, Properties, Shape
from platformer.level.names import plain

NO_PART_IN_PLAY = frozenset({"text", "next", "intended"})


def level_hash(level: Level, is_thing: Callable[[MapObject], object] | None = None) -> str:
    """A hash of all that affects play, whichever file it came from. Art, sign texts and the file format do not.

    Under rules, `is_thing` says which other objects have a part.
    """
    paths = {str(item.properties["path"]) for item in level.objects() if "path" in item.properties}
    objects = [
        item for item in level.objects() if item.role or "controller" in item.properties or str(item.id) in paths
    ]
    sizes = [float(size) for size in (*level.bounds, *level.spawn, level.scale, level.tile_width, level.tile_height)]
    sizes += [level.body_scale] * (level.body_scale != 1)
    parts = [repr(sizes), *sorted(map(_object, objects)), *sorted(p for a in level.layers for p in _tiles(level, a))]
    parts += _things(level, is_thing) if is_thing else []
    return hashlib.blake2b("\n".join(parts).encode(), digest_size=8).hexdigest()


def _things(level: Level, is_thing: Callable[[MapObject], object]) -> list[str]:
    """The map's properties, its things, and the objects that a property names by id, name or layer."""
    playing = {item.id: item for item in level.objects() if item.role or is_thing(item)}
    values = {value for item in playing.values() for _, value in _properties(item.properties)}
    named = values | {plain(value) for value in values if value}
    parts = []
    for item in level.objects():
        names = sorted({str(float(item.id)), str(item.id), plain(item.name), plain(item.layer)} & named - {""})
        if names or item.id in playing:
            parts.append(repr((_object(item), plain(item.class_name), names)))
    settings = [(name, value) for name, value in _properties(level.properties) if name not in ("rules", "controller")]
    return [repr(settings), *sorted(parts)]


def _object(item: MapObject) -> str:
    return repr((item.id, str(item.role), float(item.rotation), _shapes(item.shapes), _properties(item.properties)))


def _tiles(level: Level, layer: Layer) -> Iterator[str]:
    """Each kind of tile that has a role, with the cells that hold it. Tiles that only look different are one kind."""
    if layer.cells is None:
        return
    kinds: dict[str, list[int]] = {}
    for gid in gids_in(layer.cells):
        if role := level.cell_role(layer, gid):
            properties = _properties({**layer.properties, **level.tile(gid).properties})
            kinds.setdefault(repr((str(role), _shapes(level.cell_shapes(gid)), properties)), []).append(gid)
    for kind, gids in kinds.items():
        places = np.argwhere(np.isin(layer.cells, gids)).astype("<i4").tobytes()
        yield f"{kind} {[float(side) for side in layer.origin]} {hashlib.blake2b(places).hexdigest()}"


def _shapes(shapes: tuple[Shape, ...]) -> list[tuple[bool, list[tuple[float, float]]]]:
    return [(shape.closed, [(x + 0.0, y + 0.0) for x, y in shape.points]) for shape in shapes]


def _properties(properties: Properties) -> list[tuple[str, str]]:
    return sorted(
        (name, str(value if isinstance(value, str) else float(value)))
        for name, value in properties.items()
        if name not in NO_PART_IN_PLAY and isinstance(value, str | int | float)
    )
