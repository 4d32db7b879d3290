"""The run button."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import SPRINT
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class Sprint(Ability):
    """Holding sprint raises the top speed and the acceleration."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed_scale", 1.6, "", "Multiplies the top running speed.", 1, 10),
        Setting("acceleration_scale", 1.5, "", "Multiplies the acceleration.", 0.1, 10),
        Setting("in_air", True, "", "It acts in the air at any speed. If not, only above the plain top speed."),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = SPRINT
        self.speed_scale = values.number("speed_scale")
        self.acceleration_scale = values.number("acceleration_scale")
        self.in_air = values.flag("in_air")

    def before(self, character: Character) -> None:
        if character.holds(SPRINT) and (character.grounded or self.in_air or abs(character.vx) > character.max_speed):
            character.speed_scale *= self.speed_scale
            character.acceleration_scale *= self.acceleration_scale
