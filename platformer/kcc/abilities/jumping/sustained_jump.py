"""A jump that keeps its speed while the button is held."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class SustainedJump(Ability):
    """While jump is held, gravity waits, so the jump keeps its take-off speed for a moment. A roof ends that."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("time", 0.2, "s", "The longest that it is kept.", high=10),
        Setting("boost", 0.0, "px/s", "Added at take-off, the way that is held.", high=1e6),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.time = values.number("time")
        self.boost = values.number("boost")
        self.left = self.remember("left", kind="timer")

    def before(self, character: Character) -> None:
        if self.left.get(character) == 0.0:
            return
        if character.holds(JUMP) and character.vy < 0.0 and not character.grounded and character.state.priority == 0:
            self._sustain(character)
        else:
            self.left.set(character, 0.0)

    def _sustain(self, character: Character) -> None:
        character.gravity_scale *= max(1.0 - self.left.get(character) / character.dt, 0.0)
        self.left.count_down(character)

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump":
            character.vx += self.boost * character.axis_x
            self.left.set(character, self.time)
            self._sustain(character)
        elif name == "launch":
            self.left.set(character, 0.0)
