"""Springs."""

import math

from platformer.kcc.character.model import Character
from platformer.level.roles import Role
from platformer.simulation.rules.roles.role_rule import RoleRule, settings_of
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class Spring(RoleRule):
    """Sets the speed along its direction, and keeps the speed across it."""

    name = "spring"
    settings = settings_of(Role.SPRING)

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        ux, uy = _direction(thing)
        gain = thing.number("speed") - (character.vx * ux + character.vy * uy)
        character.launch(character.vx + ux * gain, character.vy + uy * gain)
        character.emit("spring", thing.zone)

    def stay(self, game: Game, thing: Thing, character: Character) -> None:
        if character.grounded and character.own(*_direction(thing))[1] < 0.0:
            self.enter(game, thing, character)


def _direction(thing: Thing) -> tuple[float, float]:
    angle = math.radians(thing.source.rotation) + thing.zone.angle
    return round(math.sin(angle), 12), round(-math.cos(angle), 12)
