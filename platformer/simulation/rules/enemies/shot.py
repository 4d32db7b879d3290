"""Projectiles."""

import math

from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting, Values
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Shot(Rule):
    """Flies straight until it meets a solid, hurts a character, is struck, or has gone its range."""

    name = "shot"
    solid = False
    moves = True
    harmful = True
    settings = (
        Setting("speed_x", 0.0, "px/s", "To the right.", -1e6, 1e6),
        Setting("speed_y", 0.0, "px/s", "Downward.", -1e6, 1e6),
        Setting("range", 240.0, "px", "How far it flies.", high=1e6),
        Setting("damage", 1, "", "The health that it takes.", high=1e6),
    )

    def __init__(self, game: Game, values: Values) -> None:
        super().__init__(game, values)
        self.spent = self.remember("spent", kind="timer")  # it goes a tick later, so that its last stretch can hurt

    def tick(self, game: Game, thing: Thing) -> None:
        if self.spent.get(thing):
            game.remove(thing)
            return
        dx, dy = thing.number("speed_x") * game.dt, thing.number("speed_y") * game.dt
        wall = game.cast_ray(thing.x, thing.y - thing.height / 2, dx, dy)
        share = 1.0 if wall is None else wall.fraction
        game.move(thing, thing.x + dx * share, thing.y + dy * share)
        if wall is not None or math.hypot(thing.x - thing.home_x, thing.y - thing.home_y) >= thing.number("range"):
            self.spent.set(thing, 1.0)

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        if game.hurt(character, int(thing.number("damage")), thing):
            game.remove(thing)

    def hit(self, game: Game, thing: Thing, character: Character) -> None:
        game.remove(thing)
