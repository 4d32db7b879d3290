"""A heavier fall."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class HeavyFall(Ability):
    """A jump comes down faster than it went up."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("gravity_scale", 1.6, "", "Multiplies gravity while falling.", 1, 10),
        Setting("dive_scale", 1.0, "", "Multiplies the top falling speed while down is held.", 1, 10),
        Setting("on_release", False, "", "It acts on a rise too, once jump is let go."),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.gravity_scale = values.number("gravity_scale")
        self.dive_scale = values.number("dive_scale")
        self.on_release = values.flag("on_release")

    def before(self, character: Character) -> None:
        if not character.grounded and (character.vy > 0.0 or (self.on_release and not character.holds(JUMP))):
            character.gravity_scale *= self.gravity_scale
            if character.axis_y > 0.0:
                character.max_fall *= self.dive_scale

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump":  # a jump out of a fall is as high as any other
            character.gravity_scale = 1.0
