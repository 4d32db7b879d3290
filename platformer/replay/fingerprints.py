"""The hashes in a recording. They cover only what a player could see, so that they outlast changes to the code."""

import hashlib
import struct
import zlib
from collections.abc import Iterator

import numpy as np

from platformer.level.model import Layer, Level, MapObject, Properties, Shape
from platformer.simulation.simulation import Simulation

CHECK_BYTES = 2
NO_PART_IN_PLAY = frozenset({"text", "next", "intended"})


def tick_check(simulation: Simulation) -> bytes:
    """A short hash of where everything is. It misses one difference in 65,536, which the next tick's then finds."""
    player = simulation.player
    numbers = [player.vx, player.vy, player.width, player.height, player.facing]
    numbers += [player.grounded, player.alive, player.finished, len(simulation.world.edits.disabled)]
    numbers += [character.x for character in simulation.characters]
    numbers += [character.y for character in simulation.characters]
    for body in simulation.world.bodies:
        numbers += (body.dx, body.dy, body.angle)
    packed = struct.pack(f"<{len(numbers)}d", *[number + 0.0 for number in numbers])  # -0.0 counts as 0.0
    return zlib.crc32(packed + player.state.name.encode()).to_bytes(4, "little")[:CHECK_BYTES]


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
