"""The items and switches that matter wherever the player is. It goes by what rules declare, and knows no one rule."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import Final

from platformer.kcc.character.memory import Kind
from platformer.level.model import Bounds, MapObject
from platformer.simulation.simulation import Simulation
from platformer.simulation.things.binding import OBJECT, Pair, overrides
from platformer.simulation.things.rule import RuleMemory

FEW: Final = 3  # up to so many things of a sort are told apart; of more, only the number counts
LASTING: Final = (Kind.FLAG, Kind.COUNTER)
MOST: Final = 99  # a counter's higher values are all alike

Facts = Counter[Hashable]


class Situation:
    """One state of them. There is only one object for each, so it can be a key."""

    def __init__(self, depth: int, aims: list[Bounds]) -> None:
        self.depth = depth  # how many things differ from the start
        self.aims = aims  # what could change it further


class Situations:
    """Sorts a level's things once, and then reads the present situation cheaply."""

    def __init__(self, simulation: Simulation) -> None:
        self._world, self._game, self._player = simulation.world, simulation.game, simulation.player
        self._things = things = simulation.things
        pairs = [pair for identity in self._world.own for pair in things.pairs(identity)]
        self._needed: Counter[str] = Counter()
        for pair in pairs:
            self._needed.update(dict.fromkeys(pair.rule.needs(pair.thing), MOST))
        givers = [pair for pair in pairs if pair.rule.gives(pair.thing)]
        self.pickups: list[MapObject] = list(dict.fromkeys(pair.thing.source for pair in givers))
        targets = {pair: self._targets(pair) for pair in pairs}
        self._targeted = {item.id for items in targets.values() for item in items}
        self._levers = [pair for pair in pairs if targets[pair] and pair.rule.memories]
        #: A thing that names another and has no memory of its own, such as a portal, may well take the player there.
        self.links = [
            (pair.thing.source.bounds, item.bounds) for pair in pairs if not _is_lever(pair) for item in targets[pair]
        ]
        self._takers = [pair for pair in pairs if pair.rule.needs(pair.thing)]
        self._givers = [pair for pair in givers if self._needed.keys() & set(pair.rule.gives(pair.thing))]
        self._pairs = {pair.thing.key: pair for pair in pairs}
        self._idle = {pair.thing.id for pair in givers} - {pair.thing.id for pair in [*self._givers, *self._takers]}
        self._idle -= self._targeted
        sorts = {pair: pair.rule.gives(pair.thing) or pair.thing.rule for pair in pairs}
        sizes = Counter(sorts.values())
        self._names: dict[Pair, Hashable] = {
            pair: pair.thing.id if sizes[sort] <= FEW or targets[pair] or pair.rule.needs(pair.thing) else sort
            for pair, sort in sorts.items()
        }
        self._known: dict[Hashable, Situation] = {}
        self._read: tuple[object, ...] = ()
        self._gone: tuple[object, object] = None, None  # what `_absences` was read from
        self._absences: Facts = Counter()
        self._start = self._facts()
        self._now = self._situation(self._start)

    def now(self) -> Situation:
        """The present one."""
        game, player, edits, read = self._game, self._player, self._world.edits, self._read
        if not (
            read
            and edits is read[0]
            and game.memories is read[1]
            and game.memory is read[2]
            and player.items is read[3]
            and player.rule_memory is read[4]
        ):
            self._read = edits, game.memories, game.memory, player.items, player.rule_memory
            self._now = self._situation(self._facts())
        return self._now

    def time_left(self) -> float:
        """The sum of the timers that matter everywhere, such as that of a door which will shut again."""
        things, memories = self._things, self._game.memories
        total = _timers(things.on_game.values(), self._game.memory)
        total += _timers(things.on_character.values(), self._player.rule_memory)
        for pair in self._levers if len(memories) > 0 else ():
            total += _timers(things.on_thing[pair.thing.rule].values(), memories.get(pair.thing.key, ()))
        return total

    def _facts(self) -> Facts:
        things, game, edits = self._things, self._game, self._world.edits
        facts: Facts = Counter({item: min(count, self._needed[item]) for item, count in self._player.items.items()})
        gone = edits.disabled, frozenset(game.memories.keys())
        if gone[0] is not self._gone[0] or gone[1] != self._gone[1]:  # a timer that runs changes neither
            names = [self._absence(identity) for identity in edits.disabled if identity not in self._idle]
            self._gone, self._absences = gone, Counter(("gone", name) for name in names if name is not None)
        facts.update(self._absences)
        for key, numbers in game.memories.items():
            pair = self._pairs.get(key)
            if pair is not None and not pair.rule.harmful and key[0] not in self._idle:
                facts.update((self._names[pair], *each) for each in _lasting(things.on_thing[key[1]], numbers))
        facts.update(_lasting(things.on_game, game.memory))
        facts.update(_lasting(things.on_character, self._player.rule_memory))
        facts.update(each.item.bounds for each in edits.added.values() if each.zone is None or not each.zone.harmful)
        facts["tiles"] = sum(map(len, edits.tiles.values()))
        return +facts

    def _absence(self, identity: int) -> Hashable | None:
        """What to call an object that is gone. None if that matters only near it, as with an enemy."""
        pairs = [pair for pair in self._things.pairs(identity) if pair in self._names]
        if not pairs or identity in self._targeted:
            return identity
        for pair in pairs:
            if pair.rule.harmful or overrides(pair.rule, "hit") or pair.thing.key in self._game.memories:
                return None  # what remembers something will be back
        return self._names[pairs[0]]

    def _situation(self, facts: Facts) -> Situation:
        key = frozenset(facts.items())
        if key not in self._known:
            items, memories = self._player.items, self._game.memories
            useful = [
                *(pair for pair in self._givers),
                *(pair for pair in self._takers if all(item in items for item in pair.rule.needs(pair.thing))),
                *(pair for pair in self._levers if pair.thing.key not in memories and _is_lever(pair)),
            ]
            aims = [pair.thing.source.bounds for pair in useful if pair.thing.present]
            self._known[key] = Situation(((facts - self._start) + (self._start - facts)).total(), aims)
        return self._known[key]

    def _targets(self, pair: Pair) -> list[MapObject]:
        references = [pair.thing.value(setting.name) for setting in pair.rule.settings if setting.unit == OBJECT]
        return [item for reference in references for item in self._game.find(reference)]


def _is_lever(pair: Pair) -> bool:
    return any(memory.on == "thing" for memory in pair.rule.memories)


def _lasting(memories: dict[str, RuleMemory], numbers: tuple[float, ...]) -> Iterator[tuple[str, float]]:
    """The flags and counters that have changed. A number of no stated kind is one of them while it is whole."""
    for (name, memory), value in zip(memories.items(), numbers, strict=True):
        if value != memory.initial and (memory.kind in LASTING or (memory.kind == Kind.NUMBER and value % 1 == 0)):
            yield name, min(value, MOST)


def _timers(memories: Iterable[RuleMemory], numbers: tuple[float, ...]) -> float:
    return sum(value for memory, value in zip(memories, numbers, strict=False) if memory.kind == Kind.TIMER)
