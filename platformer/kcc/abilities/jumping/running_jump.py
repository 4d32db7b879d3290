"""A jump that depends on the running speed."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class RunningJump(Ability):
    """A jump made at a run takes off faster, and has another gravity until it lands."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 100.0, "px/s", "The least speed at take-off that is a run.", high=1e6),
        Setting("strength", 1.25, "", "Multiplies the take-off speed.", high=10),
        Setting("gravity_scale", 1.25, "", "Multiplies gravity while it rises with jump held.", 0.01, 10),
        Setting("fall_scale", 1.25, "", "Multiplies gravity for the rest of the jump.", 0.01, 10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.speed = values.number("speed")
        self.strength = values.number("strength")
        self.gravity_scale = values.number("gravity_scale")
        self.fall_scale = values.number("fall_scale")
        self.under_way = self.remember("under_way", kind="flag")

    def before(self, character: Character) -> None:
        if self.under_way.get(character) == 0.0:
            return
        if character.grounded or character.state.priority != 0:
            self.under_way.set(character, 0.0)
        else:
            character.gravity_scale *= self._scale(character)

    def _scale(self, character: Character) -> float:
        return self.gravity_scale if character.vy < 0.0 and character.holds(JUMP) else self.fall_scale

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump":
            runs = abs(character.vx - character.drift) >= self.speed
            self.under_way.set(character, 1.0 if runs else 0.0)
            if runs:
                character.vy -= character.config.jump_impulse * (self.strength - 1.0)
                character.gravity_scale = self._scale(character)
        elif name == "launch":
            self.under_way.set(character, 0.0)
