"""Coins, keys and whatever else is picked up."""

from typing import ClassVar

from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting
from platformer.level.model import MapObject
from platformer.level.names import plain
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Pickup(Rule):
    """Taken on overlap, once. An object of the class `coin` is one too."""

    name = "pickup"
    solid = False
    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("item", "coin", "", "What it gives."),
        Setting("amount", 1, "", "How many of the item it gives.", high=1e6),
        Setting("heal", 0, "", "How much health it gives back.", high=1000),
    )

    @classmethod
    def matches(cls, item: MapObject) -> bool:
        return plain(item.class_name) == plain(cls.name) or (cls is Pickup and plain(item.class_name) == "coin")

    def gives(self, thing: Thing) -> tuple[str, ...]:
        return (thing.text("item"),)

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        game.give(character, thing.text("item"), int(thing.number("amount")))
        character.health = max(character.health, min(character.health + int(thing.number("heal")), game.full_health))
        game.remove(thing)
        character.emit("collect", thing.zone)


class Key(Pickup):
    """A pickup that opens a door."""

    name = "key"
    settings = (Setting("item", "key", "", "What it gives."), *Pickup.settings[1:])
