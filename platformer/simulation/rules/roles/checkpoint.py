"""Checkpoints."""

from platformer.kcc.character.model import Character
from platformer.simulation.rules.roles.role_rule import RoleRule
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class Checkpoint(RoleRule):
    """Where a character comes back after it dies."""

    name = "checkpoint"

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        zone = thing.zone
        if zone != character.checkpoint:
            x, y = zone.source.feet
            character.checkpoint, character.respawn_x, character.respawn_y = zone, x + zone.dx, y + zone.dy
            character.emit("checkpoint", zone)
