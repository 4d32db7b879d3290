"""A rule of your own: platformer play examples/bumper.tmx --rules examples/bumper.py:Bumper"""

import math

from platformer import Character, Game, Rule, Setting, Thing, Values


class Bumper(Rule):
    """Throws a character away from its centre, and pays a coin for the first bump."""

    name = "bumper"
    settings = (Setting("speed", 480.0, "px/s", "How hard it throws."),)

    def __init__(self, game: Game, values: Values) -> None:
        super().__init__(game, values)
        self.paid = self.remember("paid", kind="flag")

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        angle = math.atan2(character.y - character.height / 2 - (thing.y - thing.height / 2), character.x - thing.x)
        character.launch(thing.number("speed") * math.cos(angle), thing.number("speed") * math.sin(angle))
        if not self.paid.get(thing):
            self.paid.set(thing, 1)
            game.give(character, "coin")
