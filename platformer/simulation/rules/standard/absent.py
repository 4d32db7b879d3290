"""Objects that are not there until a switch brings them."""

from platformer.level.model import MapObject
from platformer.level.names import plain, truth
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Absent(Rule):
    """Any object whose property `absent` is true starts out of the world."""

    name = "absent"

    @classmethod
    def matches(cls, item: MapObject) -> bool:
        return any(plain(str(name)) == cls.name and truth(value) for name, value in item.properties.items())

    def start(self, game: Game, thing: Thing) -> None:
        game.set_present(thing, False)
