"""A level's hash. Recordings and saved games hold it, so it outlasts changes to the code."""

import hashlib
from collections.abc import Iterator

import numpy as np

from platformer.level.model import Layer, Level, MapObject, Properties, Shape

NO_PART_IN_PLAY = frozenset({"text", "next", "intended"})


def level_hash(level: Level) -> str:
    """A hash of all that affects play, whichever file it came from. Art, sign texts and the file format do not."""
    paths = {str(item.properties["path"]) for item in level.objects() if "path" in item.properties}
    objects = [
        item for item in level.objects() if item.role or "controller" in item.properties or str(item.id) in paths
    ]
    sizes = [float(size) for size in (*level.bounds, *level.spawn, level.scale, level.tile_width, level.tile_height)]
    parts = [repr(sizes), *sorted(map(_object, objects)), *sorted(p for a in level.layers for p in _tiles(level, a))]
    return hashlib.blake2b("\n".join(parts).encode(), digest_size=8).hexdigest()


def _object(item: MapObject) -> str:
    return repr((item.id, str(item.role), float(item.rotation), _shapes(item.shapes), _properties(item.properties)))


def _tiles(level: Level, layer: Layer) -> Iterator[str]:
    """Each kind of tile that has a role, with the cells that hold it. Tiles that only look different are one kind."""
    if layer.cells is None:
        return
    kinds: dict[str, list[int]] = {}
    for gid in np.unique(layer.cells[layer.cells != 0]).tolist():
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
