"""Zones that turn gravity."""

from platformer.geometry.frame import FRAMES
from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import TOUCH
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule


class Gravity(Rule):
    """Sets the direction of gravity while a character's centre is in it. Of two, the one added later wins."""

    name = "gravity"
    solid = False
    settings = (Setting("direction", "up", "", "The way that characters fall in it.", choices=tuple(FRAMES)),)

    def __init__(self, game: Game, values: Values) -> None:
        super().__init__(game, values)
        self.turned = self.remember("turned", kind="flag", on="character")  # by a zone, and not yet turned back

    def after(self, game: Game, character: Character) -> None:
        if not character.zones and not self.turned.get(character):
            return
        x, y = character.middle  # which stays put when it turns, unlike the rest of its box
        things = [thing for zone in character.zones for thing in game.by_id.get(zone.id, ()) if thing.rule == self.name]
        if things := [each for each in things if each.zone.overlaps_box(x - TOUCH, y - TOUCH, x + TOUCH, y + TOUCH)]:
            character.turn(max(things, key=lambda thing: thing.id).text("direction"))
            self.turned.set(character, 1.0)
        elif self.turned.get(character) and character.turn(character.usual_frame.name):
            self.turned.set(character, 0.0)
