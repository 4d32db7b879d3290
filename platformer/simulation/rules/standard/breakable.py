"""Blocks that break."""

from platformer.kcc.character.model import Character
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Breakable(Rule):
    """Solid until it is struck, dashed into or bumped from below."""

    name = "breakable"
    solid = True

    def hit(self, game: Game, thing: Thing, character: Character) -> None:
        game.remove(thing)
        character.emit("break", thing.zone)

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        side, query = thing.side(character), character.query
        ran_into = {
            "left": query.wall_side > 0,
            "right": query.wall_side < 0,
            "top": query.landed,
            "bottom": query.roof,
        }
        dashed = "dash" in (character.state.name, character.state_before.name, *character.events)
        if ran_into.get(side) and (side == "bottom" or dashed):
            self.hit(game, thing, character)
