"""Targets."""

from platformer.kcc.character.model import Character
from platformer.simulation.rules.roles.role_rule import RoleRule
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class Target(RoleRule):
    """Breaks when it is struck."""

    name = "target"

    def hit(self, game: Game, thing: Thing, character: Character) -> None:
        game.set_present(thing, False)
