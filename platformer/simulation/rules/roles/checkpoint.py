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
            character.checkpoint = zone
            character.respawn_x, character.respawn_y = game.feet_of(zone.source, character.usual_frame)
            character.emit("checkpoint", zone)
