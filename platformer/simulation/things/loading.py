"""Finds rules by name, and readies a level for them."""

import importlib
import itertools
import pkgutil
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from platformer.errors import InputError, suggestion
from platformer.kcc.controllers.catalogue import NotFoundError, find
from platformer.level.cells import gids_in
from platformer.level.model import Layer, Level, MapObject, Shape
from platformer.level.names import plain
from platformer.simulation.rules import enemies, standard
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.rule_set import Rules

MOST_PAINTED = 100_000  # things in tile layers


def _rules_in(*packages: Any) -> Iterator[type[Rule]]:
    for package in packages:
        for entry in pkgutil.iter_modules(package.__path__):
            module = importlib.import_module(f"{package.__name__}.{entry.name}")
            for value in vars(module).values():
                if isinstance(value, type) and issubclass(value, Rule) and value.__module__ == module.__name__:
                    yield from [value] if value.name else []


class StandardRules(Rules):
    """The rules of pickups, doors, switches, enemies and the other standard things.

    To add rules of your own, subclass it and list them in `things`.
    """

    things = tuple(_rules_in(standard, enemies))

    def __init__(self) -> None:
        super().__init__()
        self.name = "standard" if type(self) is StandardRules else self.name


BUILT_IN = {"none": Rules, "standard": StandardRules}
RulesSource = str | Rules | type[Rules] | type[Rule]


def load_rules(source: RulesSource = "standard", overrides: Mapping[str, Any] | None = None) -> Rules:
    """Returns the `Rules` for "none", "standard", "file.py:Class", or a subclass of `Rules` or `Rule`.

    A single `Rule` is added to the standard ones. `overrides` changes settings by dotted key, as in `{"walker.speed":
    60}`. A bad name, key or value raises `InputError`.
    """
    if isinstance(source, Rules):
        rules = source
    elif isinstance(source, str):
        rules = _named(source)
    elif isinstance(source, type) and issubclass(source, Rules):
        rules = source()
    elif isinstance(source, type) and issubclass(source, Rule):
        rules = type(source.__name__, (StandardRules,), {"things": (source,), "__module__": source.__module__})()
    elif isinstance(source, list | tuple):
        raise TypeError("for several rules, give a subclass of StandardRules that lists them in `things`")
    else:
        raise TypeError(f"expected 'standard', 'file.py:Class', or a subclass of Rules or Rule, not {source!r:.80}")
    return rules.changed(overrides) if overrides else rules


def default_rules(level: Level) -> Rules:
    """Those that a map's `rules` property names. A map never makes code run, so any other value is its author's."""
    return BUILT_IN.get(str(level.properties.get("rules")).strip().lower(), Rules)()


def _named(name: str) -> Rules:
    if name in BUILT_IN:
        return BUILT_IN[name]()
    where, colon, class_name = name.rpartition(":")
    if not colon:
        raise InputError(f"no rules are called '{name}'; {suggestion(name, [*BUILT_IN, 'file.py:Class'])}")
    files = (Path(where).resolve(),) if where.endswith(".py") else ()
    full = f"{files[0] if files else where}:{class_name}"
    try:
        rules = load_rules(find((Rules, Rule), full))
    except NotFoundError as error:
        raise InputError(f"rules {name}: {error}") from None
    rules.name, rules.files = full, files
    return rules


def with_things(level: Level, rules: Rules) -> Level:
    """The level with painted things made into objects, and with the roles that the rules need."""
    if not rules.on:
        return level
    ids = itertools.count(min(0, 0, *(item.id for item in level.objects())) - 1, -1)
    layers = []
    for layer in level.layers:
        layer = _lift(level, layer, rules, ids)
        objects = tuple(map(rules.adapt, layer.objects))
        layers.append(layer if objects == layer.objects else replace(layer, objects=objects))
    return level if tuple(layers) == level.layers else replace(level, layers=tuple(layers))


def idle_things(level: Level) -> list[str]:
    """The classes in a level that the standard rules would act on, most common first."""
    rules, plain_rules, counts = StandardRules(), Rules(), dict[str, int]()
    for item in with_things(level, rules).objects():
        if item.class_name and any(
            rule.name not in (r.name for r in plain_rules.classes) for rule in rules.matching(item)
        ):
            counts[plain(item.class_name)] = counts.get(plain(item.class_name), 0) + 1
    return sorted(counts, key=lambda name: -counts[name])


def idle_notice(level: Level) -> str:
    """What to tell the user of a level that is played with no rules; "" if it has no things, or says `none`."""
    try:
        names = [] if str(level.properties.get("rules", "")).strip().lower() == "none" else idle_things(level)
    except InputError:  # it has too many to be played with rules
        return ""
    advice = "--rules standard turns them on, and so does the map property rules = standard"
    return f"this map has things ({', '.join(names)}), but the rules are off; {advice}" if names else ""


def _lift(level: Level, layer: Layer, rules: Rules, ids: Iterator[int]) -> Layer:
    if layer.cells is None:
        return layer
    samples = {gid: _painted(level, layer, gid, rules) for gid in gids_in(layer.cells)}
    rows, columns = np.nonzero(np.isin(layer.cells, [gid for gid, sample in samples.items() if sample]))
    if len(rows) > MOST_PAINTED:
        raise level.error(f"layer '{layer.name}'", f"too large: the limit is {MOST_PAINTED:,} painted things")
    if not len(rows):
        return layer
    objects, cells = [], layer.cells.copy()
    for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
        x, y = layer.origin[0] + column * level.tile_width, layer.origin[1] + row * level.tile_height
        sample = samples[int(cells[row, column])]
        assert sample is not None and sample.sprite is not None
        sprite = replace(sample.sprite, x=x + sample.sprite.x, y=y + sample.sprite.y)
        objects.append(
            replace(sample, id=next(ids), shapes=tuple(s.placed(x, y) for s in sample.shapes), sprite=sprite)
        )
    cells[rows, columns] = 0
    return replace(layer, objects=(*layer.objects, *objects), cells=cells)


def _painted(level: Level, layer: Layer, gid: int, rules: Rules) -> MapObject | None:
    """The thing that a tile is in a layer, at (0, 0); None if it is none. The tile's class goes before the layer's."""
    tile, role = level.tile(gid), level.cell_role(layer, gid)
    properties = {**layer.properties, **tile.properties}
    for class_name in ("" if layer.inert else tile.class_name, layer.class_name):
        bare = MapObject(0, (Shape(((0.0, 0.0),)),), class_name=class_name, properties=properties)
        if class_name and set(rules.matching(bare)) - set(rules.matching(replace(bare, class_name=""))):
            shown = {"gid": gid, "visible": layer.look.visible, "layer": layer.name, "sprite": level.cell_sprite(gid)}
            return replace(bare, shapes=level.cell_shapes(gid), role=role, **shown)  # type: ignore[arg-type]
    return None
