"""What is no fault, but may not be what the designer thinks."""

from collections import Counter
from collections.abc import Iterator

from platformer.design.init.evidence.art import gid_counts
from platformer.level.model import MapObject
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation
from platformer.tiled.read.node import excerpt

_MOST_NAMES = 12


def notes(simulation: Simulation) -> Iterator[str]:
    """A missing goal, and the layers and classes that play no part."""
    level = simulation.level
    if not any(level.objects(Role.GOAL)):
        yield "there is no goal; give an object the class 'goal'"
    named = {str(item.properties.get(name)) for item in level.objects() for name in ("path", "orbit", "to", "target")}

    def plays(item: MapObject) -> bool:
        return bool(item.role or simulation.things.pairs(item.id) or named & {str(item.id), item.name})

    layers, classes = [], Counter[str]()
    for layer in level.layers:
        gids = gid_counts(layer)
        idle = [gid for gid in gids if not level.cell_role(layer, gid)]
        if layer.inert or layer.look.backdrop:  # known to be art
            continue
        if (gids or layer.objects) and len(idle) == len(gids) and not any(map(plays, layer.objects)):
            layers.append(layer.name)
        classes.update(item.class_name for item in layer.objects if not plays(item))
        classes.update(level.tile(gid).class_name for gid in idle)
    del classes[""]
    for kind, names in (("layers", list(dict.fromkeys(layers))), ("classes", list(classes))):
        if names:
            more = f" and {len(names) - _MOST_NAMES} more" * (len(names) > _MOST_NAMES)
            yield f"these {kind} mean nothing here: {', '.join(map(excerpt, names[:_MOST_NAMES]))}{more}"
