"""Portals."""

from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.ground import leave_ground
from platformer.simulation.things.binding import OBJECT
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Portal(Rule):
    """Moves the feet to its target's bottom centre, and keeps their speed. A portal there waits until it is left."""

    name = "portal"
    solid = False
    settings = (Setting("to", 0, OBJECT, "The object that it leads to, or its name."),)

    def __init__(self, game: Game, values: Values) -> None:
        super().__init__(game, values)
        self.arrived_in = self.remember("arrived_in", kind="flag", on="character")  # an id, until the next tick

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        arrived, targets = self.arrived_in.get(character) == thing.id, game.find(thing.value("to"))
        target = next((each for each in targets if each is not thing.source and game.editor.is_enabled(each)), None)
        self.arrived_in.set(character, 0.0)
        if arrived or target is None or "portal" in character.events:
            return
        vx, vy = character.own(character.vx, character.vy)
        if character.grounded:
            vy = 0.0
        game.teleport(character, *game.feet_of(target, character.frame))
        with OwnFrame(character):
            if vy < 0.0:
                leave_ground(character)
                character.release()
            character.vx, character.vy = vx, 0.0 if character.grounded else vy
        left, top, right, bottom = character.bounds
        there = game.things_in((left, top, right - left, bottom - top))
        if any(each.id == target.id and each.rule == self.name and each.zone not in character.zones for each in there):
            self.arrived_in.set(character, target.id)
        character.emit("portal", thing.zone)
