"""Enemies that fly."""

import math

from platformer.kcc.settings import Setting
from platformer.simulation.rules.enemies.enemy import ENEMY_SETTINGS, Enemy, first_facing
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class Flyer(Enemy):
    """Follows its path. With none, it swoops from side to side of its place, and no wall stops it."""

    name = "flyer"
    settings = (
        Setting("speed", 40.0, "px/s", "Its mean speed.", high=1e6),
        *ENEMY_SETTINGS,
        Setting("range", 32.0, "px", "How far to each side it goes, if it has no path.", high=1e6),
    )

    def rests(self, thing: Thing) -> bool:
        return thing.on_path

    def period(self, thing: Thing) -> float:
        speed = thing.number("speed")
        return 4.0 * thing.number("range") / speed if speed and not thing.on_path else 0.0

    def tick(self, game: Game, thing: Thing) -> None:
        super().tick(game, thing)
        if period := self.period(thing):
            phase, reach = math.tau * game.time / period, thing.number("range")
            dx, dy = first_facing(thing) * reach * math.sin(phase), reach / 8.0 * math.sin(2.0 * phase)
            game.move(thing, thing.home_x + dx, thing.home_y + dy)
