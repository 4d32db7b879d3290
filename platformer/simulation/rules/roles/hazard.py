"""Hazards."""

from platformer.kcc.character.model import Character
from platformer.simulation.rules.roles.role_rule import RoleRule
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class Hazard(RoleRule):
    """Kills."""

    name = "hazard"
    harmful = True

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        game.kill(character)
