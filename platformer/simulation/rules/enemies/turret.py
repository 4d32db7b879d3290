"""Enemies that shoot."""

from typing import Any

from platformer.kcc.settings import Setting
from platformer.simulation.rules.enemies.enemy import ENEMY_SETTINGS, Enemy, first_facing
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing

SHOT_SIZE = 6.0  # px at scale 1


class Turret(Enemy):
    """Stays where it is, or on its path, and fires a `shot` the way it faces, again and again."""

    name = "turret"
    settings = (
        *ENEMY_SETTINGS,
        Setting("period", 2.0, "s", "From one shot to the next; 0 for none.", high=1e6),
        Setting("delay", 0.0, "s", "Added before the first shot, so that turrets can take turns.", high=1e6),
        Setting("shot_speed", 110.0, "px/s", "How fast its shots fly.", 1, 1e6),
        Setting("range", 240.0, "px", "How far its shots fly.", 1, 1e6),
    )

    def rests(self, thing: Thing) -> bool:
        return False

    def period(self, thing: Thing) -> float:
        return thing.number("period")

    def tick(self, game: Game, thing: Thing) -> None:
        super().tick(game, thing)
        if thing.present and game.is_due(self.period(thing), thing.number("delay")):
            side, size, speed = first_facing(thing), SHOT_SIZE * game.level.scale, thing.number("shot_speed")
            x, y = thing.x + side * (thing.width - size) / 2, thing.y - thing.height / 2
            properties: dict[str, Any] = {
                "speed_x": side * speed,
                "range": thing.number("range"),
                "damage": thing.number("damage"),
            }
            game.spawn("shot", (x - size / 2, y - size / 2, size, size), **properties)
