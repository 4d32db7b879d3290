"""Hazards that hurt."""

from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting
from platformer.simulation.rules.roles.hazard import Hazard
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class HurtingHazard(Hazard):
    """With `damage` it hurts rather than kills."""

    settings = (Setting("damage", 0, "", "The health that it takes; 0 kills outright.", high=1e6),)

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        if thing.number("damage"):
            game.hurt(character, int(thing.number("damage")), thing)
        else:
            game.kill(character)
