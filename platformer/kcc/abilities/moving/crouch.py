"""Crouching."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.order import LEDGE_CLIMB, UPRIGHT
from platformer.kcc.input import DOWN
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import fits


@mypyc_attr(allow_interpreted_subclasses=True)
class Crouch(Ability):
    """Down on the ground lowers the box. It stands up again only where there is room."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("height", 14.0, "px", "The box's height while crouched.", 1, 2000, of_body=True),
        Setting("speed_scale", 0.5, "", "Multiplies the top running speed while crouched on the ground.", high=2),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = DOWN
        self.least_height = values.number("height")
        self.speed_scale = values.number("speed_scale")

    def before(self, character: Character) -> None:
        full = character.config.height
        if character.axis_y > 0.0 and character.state.name not in UPRIGHT:
            if character.grounded and self.least_height < character.height:
                character.height = self.least_height
        elif character.height == full or character.state.priority == LEDGE_CLIMB:
            return
        elif fits(character, character.x, character.y, character.half_width, full):
            character.height = full
        if character.grounded and character.height < full:
            character.speed_scale *= self.speed_scale
