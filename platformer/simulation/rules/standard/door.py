"""Doors."""

from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Door(Rule):
    """Solid until it is touched by one who has the item, which it uses up."""

    name = "door"
    solid = True
    settings = (
        Setting("needs", "key", "", "The item that opens it."),
        Setting("amount", 1, "", "How many of the item it takes.", high=1e6),
    )

    def needs(self, thing: Thing) -> tuple[str, ...]:
        return (thing.text("needs"),)

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        item, amount = thing.text("needs"), int(thing.number("amount"))
        if game.count(character, item) < amount:
            return
        game.give(character, item, -amount)
        parts = [thing]
        while parts:  # tiles that touch are one door
            part = parts.pop()
            left, top, width, height = part.rect
            game.remove(part)
            near = game.things_in((left - 1, top - 1, width + 2, height + 2)) if part.source.gid else []
            parts += [
                each for each in near if each.rule == self.name and each.source.gid and each.text("needs") == item
            ]
        character.emit("unlock", thing.zone)
