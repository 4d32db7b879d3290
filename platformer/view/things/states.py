"""Reads what a thing is doing, as the names of clips."""

from collections.abc import Iterator

from platformer.kcc.character.model import Character
from platformer.simulation.rules.enemies.chaser import Chaser
from platformer.simulation.rules.enemies.turret import Turret
from platformer.simulation.things.binding import Pair
from platformer.simulation.things.game import Game

AIM_TIME = 0.5  # s before a shot, in which a turret gives warning
FIRE_TIME = 0.12  # s after it


def remembered(game: Game, pair: Pair) -> dict[str, float]:
    """Those of a thing's memories that are not as they began."""
    if pair.thing.key not in game.memories:
        return {}
    values = ((memory, memory.get(pair.thing)) for memory in pair.rule.memories if memory.on == "thing")
    return {memory.name: value for memory, value in values if value != memory.initial}


def states_of(game: Game, pairs: list[Pair], character: Character | None) -> Iterator[str]:
    """The most telling first. A memory counts by its name, so a rule of a game's own is animated too."""
    for pair in pairs:
        yield from remembered(game, pair)
        rule, thing = pair.rule, pair.thing
        if isinstance(rule, Chaser) and character and character.max_speed > thing.number("speed"):
            yield "run"
        elif isinstance(rule, Turret) and (period := rule.period(thing)):
            shots, since = divmod(game.time - thing.number("delay") + 1e-9, period)
            if shots >= 1 and since < FIRE_TIME:
                yield "fire"
            elif shots >= 0 and since > period - AIM_TIME:
                yield "aim"
