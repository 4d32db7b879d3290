"""Keeps a simulation's things: makes them as objects come, and runs the hooks that no character sets off."""

import bisect
from typing import Any

from platformer.kcc.settings import Values
from platformer.level.model import MapObject, Shape
from platformer.simulation.things.binding import Binding, Pair, overrides, own_settings
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule, RuleMemory
from platformer.simulation.things.rule_set import Rules
from platformer.simulation.things.thing import Thing
from platformer.world.parts import Zone
from platformer.world.placed import Placed
from platformer.world.terrain.tiles import ZONE_ROLES, TileKind
from platformer.world.zones import make_zone


class Things:
    """The rules of one simulation, at its level's scale."""

    def __init__(self, game: Game, rules: Rules) -> None:
        """Raises InputError if any object's properties are no use."""
        self.game, self._rules = game, rules
        self._defaults: dict[str, dict[str, Any]] = {kind.name: {} for kind in rules.classes}
        self.all = [kind(game, self._values(kind)) for kind in rules.classes]
        self.by_name = {rule.name: rule for rule in self.all}
        self.updaters = [rule for rule in self.all if overrides(rule, "update")]
        self.followers = [rule for rule in self.all if overrides(rule, "after")]
        self.deciders: dict[int, Pair] = {}  # by id
        self._tickers = {rule.name for rule in self.all if overrides(rule, "tick")}
        self._deciding = {rule.name for rule in self.all if overrides(rule, "decide")}
        self._ticking: list[Pair] = []  # in order; those that rest are found by their memory
        self.on_game = _house([(rule, each) for rule in self.all for each in rule.memories if each.on == "game"])
        self.on_character = _house([(rule, m) for rule in self.all for m in rule.memories if m.on == "character"])
        self.on_thing = {r.name: _house([(r, each) for each in r.memories if each.on == "thing"]) for r in self.all}
        game.memory = tuple([memory.initial for memory in self.on_game.values()])
        game.character_memory = tuple([memory.initial for memory in self.on_character.values()])

        world, editor = game.world, game.editor
        world.bind, world.watcher, editor.keeper = self._bind_placed, self._watch, self
        for placed in world.placed.values():
            self._bind_placed(placed)
            self._watch(placed, True)
        for tiles in world.terrain.layers.values():
            for kind in tiles.kinds.values():
                self.check_tiles(kind)

    @property
    def rules(self) -> Rules:
        """The rules with their present settings. Those assigned must have the same classes."""
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        if rules is not self._rules:
            if rules.classes != self._rules.classes:
                raise ValueError("only the settings of a simulation's rules can change; make a new one for other rules")
            self._rules = rules
            for rule in self.all:
                rule.values = self._values(type(rule))

    def start(self) -> None:
        """Begins the level."""
        for placed in list(self.game.world.placed.values()):
            self.added(placed)

    def tick(self) -> None:
        """Runs the hooks that come before characters move."""
        game = self.game
        for rule in self.updaters:
            rule.update(game)
        if len(self._ticking) == 0 and len(game.memories) == 0:
            return
        due = [pair for pair in self._ticking if pair.thing.present and pair.thing.key not in game.memories]
        stirred = [self.pair(identity, name) for identity, name in game.memories if name in self._tickers]
        if len(stirred) > 0:
            due = sorted([*due, *[pair for pair in stirred if pair is not None]], key=_rank)
        for pair in due:
            reaction = pair.thing.zone.reaction
            if reaction is not None and not reaction.freed:
                pair.rule.tick(game, pair.thing)

    def pair(self, identity: int, rule: str) -> Pair | None:
        """An object's thing under one rule, if it is one."""
        return next((pair for pair in self.pairs(identity) if pair.thing.rule == rule), None)

    def pairs(self, identity: int) -> list[Pair]:
        """An object's things, each with its rule."""
        placed = self.game.world.placed.get(identity)
        return [] if placed is None or placed.zone is None else self.binding(placed.zone).pairs

    def binding(self, zone: Zone) -> Binding:
        """A zone's rules. Those of tiles are bound when they are first met."""
        reaction = zone.reaction
        return reaction if isinstance(reaction, Binding) else self._bind(zone, False, f"object {zone.id}")

    def adapt(self, item: MapObject) -> MapObject:
        """An object as its rules need it."""
        return self._rules.adapt(item)

    def check_tiles(self, kind: TileKind) -> None:
        """Refuses the bad properties of tiles now, and not when a character meets them."""
        if kind.role in ZONE_ROLES:
            item = MapObject(0, (Shape.rectangle(0, 0, 1, 1),), kind.role, properties=kind.properties)
            self._bind(make_zone(self.game.level, item), False, f"layer '{kind.solid.layer}'")

    def added(self, placed: Placed) -> None:
        """Starts an object's things."""
        for pair in self.pairs(placed.item.id):
            pair.rule.start(self.game, pair.thing)

    def removing(self, placed: Placed) -> None:
        """Frees the memory and the character of an object's things."""
        game, character = self.game, self.game.roster.character_of(placed.item.id)
        for pair in self.pairs(placed.item.id):
            game.memories = game.memories.discard(pair.thing.key)
        if character is not None:
            game.roster.remove(character)
            game.hulls.let_go(character)

    def _values(self, kind: type[Rule]) -> Values:
        values = Values(kind.settings, self._rules.values.get(kind.name, {}), self.game.level.scale)
        self._defaults[kind.name].update(values.all())  # in place, as things share it
        return values

    def _bind_placed(self, placed: Placed) -> None:
        if placed.zone is not None:
            self._bind(
                placed.zone, placed.solid is not None and placed.zone.role != "ladder", f"object {placed.item.id}"
            )

    def _bind(self, zone: Zone, solid: bool, place: str) -> Binding:
        pairs = []
        for kind in self._rules.matching(zone.source):
            own = own_settings(self.game.level, zone.source, kind.settings, place)
            pair = Pair(self.by_name[kind.name], Thing(zone, kind.name, own, self._defaults[kind.name], place))
            pair.rule.check(self.game, pair.thing)
            pairs.append(pair)
        zone.reaction = binding = Binding(self.game, pairs, solid)
        return binding

    def _watch(self, placed: Placed, present: bool) -> None:
        if placed.zone is None:
            return
        binding = self.binding(placed.zone)
        binding.freed = not present
        if present and len(binding.pairs) > 0:
            self.game.by_id[placed.item.id] = [pair.thing for pair in binding.pairs]
        else:
            self.game.by_id.pop(placed.item.id, None)
        self.deciders.pop(placed.item.id, None)
        for pair in binding.pairs:
            if present and pair.thing.rule in self._deciding:
                self.deciders[placed.item.id] = pair
            if pair.thing.rule in self._tickers and not pair.rule.rests(pair.thing):
                index = bisect.bisect_left(self._ticking, _rank(pair), key=_rank)
                if present:
                    self._ticking.insert(index, pair)
                else:
                    del self._ticking[index]


def _rank(pair: Pair) -> tuple[int, str]:
    return pair.thing.zone.order, pair.thing.rule


def _house(memories: list[tuple[Rule, RuleMemory]]) -> dict[str, RuleMemory]:
    """Gives memories that have one owner their places in its numbers."""
    blank = tuple([memory.initial for _, memory in memories])
    for index, (_, memory) in enumerate(memories):
        memory.index, memory.blank = index, blank
    return {f"{rule.name}.{memory.name}": memory for rule, memory in memories}
