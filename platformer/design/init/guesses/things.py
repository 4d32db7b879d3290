"""Turns the standard rules on for a level that has things, and lists what is left without a meaning."""

from collections import Counter

from platformer.design.init.draft import Draft
from platformer.design.init.evidence.art import gid_counts
from platformer.design.init.evidence.survey import layer_sense
from platformer.design.init.evidence.words import Sense, sense_of
from platformer.errors import InputError
from platformer.kcc.controllers.files import DEFAULT_PRESET, load_controller
from platformer.level.model import Layer, Level, MapObject, Tile
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation
from platformer.world.paths import has_motion

_THINGS = ("pickup", "coin", "key", "crumble", "breakable", "enemy", "water")
_NEEDS = {"door": "needs", "switch": "target", "portal": "to"}  # things that are no use without this property
_ART = (Sense.SCENERY, Sense.PLANT, Sense.HELPER)


def parts_of(draft: Draft) -> list[MapObject | Layer | Tile]:
    """All that can have a class."""
    level = draft.level
    return [*level.objects(), *(sheet.now for sheet in draft.sheets if sheet.counts), *map(level.tile, draft.painted)]


def rules(draft: Draft) -> None:
    """A door that is only a picture must not turn into a wall when they are on."""
    if "rules" in draft.level.properties:
        return
    parts = parts_of(draft)
    kinds = Counter(plain(part.class_name) for part in parts if _works(part))
    moving = sum(item.role is Role.HAZARD and has_motion(item.properties) for item in draft.level.objects())
    if not (kinds or moving):
        return
    if _refusal(draft):
        return
    has_key = "key" in kinds
    idle = [item for item in draft.items if plain(item.now.class_name) in _NEEDS and not _works(item.now)]
    idle = [
        item
        for item in idle
        if not (has_key and plain(item.now.class_name) == "door" and item.now.role in (None, Role.SOLID))
    ]
    draft.give_items(idle, {"class": "scenery"}, "nothing in the map works them")
    draft.add(("map", "rules"), "standard", f"for its things: {', '.join([*kinds, *['moving hazard'] * bool(moving)])}")


def _refusal(draft: Draft) -> str:
    """Why the level cannot be run with the rules, such as a property that its author's game reads another way."""
    try:
        Simulation(draft.level, load_controller(DEFAULT_PRESET), rules="standard")
    except InputError as error:
        return str(error).removeprefix(f"{draft.path}: ")
    return ""


def _works(part: MapObject | Layer | Tile) -> bool:
    kind = plain(part.class_name)
    return kind in _THINGS or _NEEDS.get(kind) in part.properties


def doubts(draft: Draft) -> list[str]:
    """What the reading still lacks."""
    level, found = draft.level, []
    if level.spawn_guessed and not draft.world:
        found.append("the spawn: nothing marks it, so the player starts on a floor near the left")
    if not any(level.objects(Role.GOAL)) and not draft.world:
        found.append("the goal: nothing marks it")
    if "rules" not in level.properties and any(map(_works, parts_of(draft))) and (refusal := _refusal(draft)):
        found.append(f"its things: the standard rules are left off, because of {refusal}")
    for item in level.objects(Role.MOVER):
        if not has_motion(item.properties):
            found.append(f"the route of the mover at ({item.feet[0]:g}, {item.feet[1]:g})")
    idle = [sheet for sheet in draft.sheets if sheet.is_open and layer_sense(sheet) not in _ART]
    names = {sheet.now.name for sheet in idle}
    found += [f"the tile layer '{layer.name}'" for layer in meaningless_layers(level) if layer.name in names]
    items = (item.now for item in draft.items if item.is_open and item.sheet in idle and not item.written.text)
    paths = {str(item.properties.get(name)) for item in level.objects() for name in ("path", "to")}
    kinds = Counter(
        (item.class_name or item.name.rstrip("0123456789 _"), item.layer)
        for item in items
        if not (item.role or _works(item) or str(item.id) in paths or "controller" in item.properties)
    )
    for (name, layer), count in kinds.items():
        if sense_of(name) not in _ART:
            found.append(f"{count} object{'s' * (count > 1)}{f' called {name!r}' * bool(name)} in the layer '{layer}'")
    return found


def meaningless_layers(level: Level) -> list[Layer]:
    """Tile layers in which no tile has a role or is a thing, and that are not known to be art."""
    return [
        layer
        for layer in level.layers
        if (gids := gid_counts(layer))
        and not (layer.inert or layer.look.backdrop or _works(layer))
        and not any(level.cell_role(layer, gid) or _works(level.tile(gid)) for gid in gids)
    ]
