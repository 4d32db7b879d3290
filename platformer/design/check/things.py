"""Things that cannot work: a door with no key, a switch with no target, a path on something that stays put."""

from collections.abc import Iterator

from platformer.design.check.problem import Problem, problem
from platformer.level.model import MapObject
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation
from platformer.simulation.things.binding import OBJECT, Pair
from platformer.world.moving_zones import MovingZone
from platformer.world.paths import has_motion

_POINTLESS_ALONE = ("switch", "portal")


def problems(simulation: Simulation) -> Iterator[Problem]:
    """From what the rules declare, so a user's own rules are checked too."""
    items = list(simulation.world.objects)
    pairs = [pair for item in items for pair in simulation.things.pairs(item.id)]
    yield from _missing_items(pairs)
    yield from _missing_targets(simulation, pairs)
    for item in items:
        if has_motion(item.properties) and item.role is not Role.MOVER and (cause := _why_still(simulation, item)):
            message = f"the {item.role or item.class_name or 'object'} has a path or a motion, but {cause}"
            yield problem("warning", "no_path", message, item.feet, item)


def _missing_items(pairs: list[Pair]) -> Iterator[Problem]:
    given = {item for pair in pairs for item in pair.rule.gives(pair.thing)}
    told = set()  # tiles, which have no ids, are reported once for each item
    for pair in pairs:
        source = pair.thing.source
        for item in pair.rule.needs(pair.thing):
            if item not in given and (key := (max(source.id, 0), item)) not in told:
                told.add(key)
                message = f"the {pair.rule.name} needs '{item}', which nothing in the map gives"
                yield problem("warning", "no_key", message, source.feet, source)


def _missing_targets(simulation: Simulation, pairs: list[Pair]) -> Iterator[Problem]:
    references = [
        (pair, setting.name, pair.thing.value(setting.name))
        for pair in pairs
        for setting in pair.rule.settings
        if setting.unit == OBJECT
    ]
    # A portal that another leads to needs no way back.
    arrivals = {item for _, name, said in references if name == "to" for item in simulation.game.find(said)}
    for pair, name, said in references:
        source, kind = pair.thing.source, pair.rule.name
        found = simulation.game.find(said)
        if said and not found:
            what = f"object {said}" if isinstance(said, int) else f"'{said}'"
            message = f"the {kind}'s '{name}' is {what}, which is not in the map"
            yield problem("error", "no_target", message, source.feet, source)
        elif kind in _POINTLESS_ALONE and not said and source not in arrivals:
            yield problem(
                "warning", "no_target", f"the {kind} has no '{name}', so it does nothing", source.feet, source
            )
        elif kind == "portal" and found == [source]:
            yield problem("warning", "no_target", "the portal leads only to itself", source.feet, source)


def _why_still(simulation: Simulation, item: MapObject) -> str:
    if item.role in (Role.LADDER, Role.CRATE, Role.SEESAW, Role.SPAWN):
        return f"a {item.role} never follows one"
    if not simulation.rules.on:  # one with no role is left to its author's game
        return "without rules only a mover follows one; try --rules standard" if item.role else ""
    zone = simulation.world.placed[item.id].zone
    path = zone.path if isinstance(zone, MovingZone) else None
    return "its speed or its length is 0" if path and not (path.period or path.pose(1.0)[2]) else ""
