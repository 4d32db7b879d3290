"""What things are heard to do by themselves. What a character does to them is among that character's events."""

import math

from platformer.simulation.rules.enemies.shot import Shot
from platformer.simulation.rules.standard.crumble import Crumble
from platformer.simulation.rules.standard.switch import Switch
from platformer.simulation.simulation import Simulation
from platformer.simulation.things.binding import Pair

EARSHOT = 240.0  # px at scale 1
BEAT = 0.5  # s between the ticks of a timed switch, and half of that near its end
NEAR_THE_END = 1.5  # s


class Noises:
    """Compares each tick with the one before."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._tick, self._memories = simulation.tick, simulation.game.memories
        self._next_id = simulation.world.edits.next_id

    def listen(self) -> list[str]:
        """The names of the sounds of the tick that has just run."""
        simulation, tick, before, first = self._simulation, self._tick, self._memories, self._next_id
        self._tick, self._memories = simulation.tick, simulation.game.memories
        self._next_id = simulation.world.edits.next_id
        if self._tick != tick + 1:
            return []
        things, heard = simulation.things, []
        for identity in range(first, self._next_id):
            heard += ["fire" for pair in things.pairs(identity) if isinstance(pair.rule, Shot) and self._is_near(pair)]
        for key in {*before, *self._memories} if before is not self._memories else ():
            if pair := things.pair(*key):
                heard.append(self._change(pair, before.get(key)))
        return sorted(set(heard) - {""})

    def _change(self, pair: Pair, numbers: tuple[float, ...] | None) -> str:
        rule, thing = pair.rule, pair.thing
        if isinstance(rule, Crumble):
            began = rule.holding.get(thing) and not (numbers and numbers[rule.holding.index])
            return "crack" if began and self._is_near(pair) else ""
        if isinstance(rule, Switch):
            was, left = numbers or rule.down.blank, rule.left.get(thing)
            if was[rule.down.index] != rule.down.get(thing):
                return "switch"
            beat = BEAT if left > NEAR_THE_END else BEAT / 2
            return "tick" if left // beat < was[rule.left.index] // beat else ""
        return ""

    def _is_near(self, pair: Pair) -> bool:
        thing, earshot = pair.thing, EARSHOT * self._simulation.level.scale
        return any(math.hypot(each.x - thing.x, each.y - thing.y) < earshot for each in self._simulation.players)
