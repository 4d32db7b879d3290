"""Turning gravity over."""

from typing import Final

from mypy_extensions import mypyc_attr

from platformer.geometry.frame import OPPOSITES
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.solver.casts import sweep

NEAR_ROOF: Final = 1.0  # box heights above the head within which a checkpoint can be a roof's


@mypyc_attr(allow_interpreted_subclasses=True)
class GravityFlip(Ability):
    """On the ground, jump reverses gravity in place of jumping. A checkpoint on a roof brings it back upside down."""

    def before(self, character: Character) -> None:
        if character.wants_jump and character.grounded and character.state.priority == 0:
            character.wants_jump, character.vy = False, 0.0
            character.turn(OPPOSITES[character.gravity])

    def on_event(self, character: Character, name: str) -> None:
        if name == "respawn" and character.checkpoint is not None and _roof_is_nearer(character):
            character.turn(OPPOSITES[character.gravity])


def _roof_is_nearer(character: Character) -> bool:
    x, y, reach = character.x, character.y, character.height * NEAR_ROOF
    if character.grounded or sweep(character, x, y, 0.0, -reach) is None:
        return False
    return sweep(character, x, y, 0.0, reach * character.hit.time) is None
