"""Goals."""

from platformer.kcc.character.model import Character
from platformer.simulation.rules.roles.role_rule import RoleRule
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class Goal(RoleRule):
    """Finishes the level for the character that reaches it."""

    name = "goal"

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        if not character.finished:
            character.finished = True
            character.emit("goal", thing.zone)
