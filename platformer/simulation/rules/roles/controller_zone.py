"""Zones that swap a character's controller."""

from platformer.kcc.character.model import Character
from platformer.kcc.character.placing import swap
from platformer.level.model import MapObject
from platformer.level.roles import Role
from platformer.simulation.named_controllers import named_controller
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class ControllerZone(Rule):
    """Any zone with a `controller` property gives that controller to whoever enters it."""

    name = "controller"

    @classmethod
    def matches(cls, item: MapObject) -> bool:
        is_zone = item.role not in (Role.SOLID, Role.ONEWAY, Role.MOVER, Role.CRATE, Role.SEESAW)
        return is_zone and bool(item.properties.get("controller"))

    def check(self, game: Game, thing: Thing) -> None:
        name = str(thing.source.properties["controller"])
        if name not in game.switches:
            game.switches[name] = game.build(named_controller(game.level, name, thing.place))

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        moveset = game.switches[str(thing.source.properties["controller"])]
        if moveset.controller.name != character.moveset.controller.name:
            swap(character, moveset)
            character.emit("swap", thing.zone)
