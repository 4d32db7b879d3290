"""Turning gravity over."""

from mypy_extensions import mypyc_attr

from platformer.geometry.frame import OPPOSITES
from platformer.kcc.character.model import Ability, Character


@mypyc_attr(allow_interpreted_subclasses=True)
class GravityFlip(Ability):
    """On the ground, jump reverses gravity in place of jumping."""

    def before(self, character: Character) -> None:
        if character.wants_jump and character.grounded and character.state.priority == 0:
            character.wants_jump, character.vy = False, 0.0
            character.turn(OPPOSITES[character.gravity])
