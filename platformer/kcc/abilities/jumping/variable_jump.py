"""Variable jump height."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class VariableJump(Ability):
    """Letting go of jump cuts the rise short. What a spring, a blast, a lift or a dash gave is never cut."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("keep", 0.45, "", "The share of the rising speed that is left on letting go.", high=1),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.keep = values.number("keep")
        self.rising = self.remember("rising", kind="flag")  # from a jump of its own
        self.lent = self.remember("lent", kind="speed")  # px/s that a lift or a blast added to that jump

    def before(self, character: Character) -> None:
        if self.rising.get(character) == 0.0:
            return
        lent = max(self.lent.get(character), -character.vy - character.config.jump_impulse)
        own = -character.vy - lent
        if own <= 0.0 or character.grounded or character.state.priority != 0:
            self._forget(character)
        elif character.holds(JUMP):
            self.lent.set(character, lent)
        else:
            character.vy = -(lent + own * self.keep)
            self._forget(character)

    def _forget(self, character: Character) -> None:
        self.rising.set(character, 0.0)
        self.lent.set(character, 0.0)

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump":
            self.rising.set(character, 1.0)
            self.lent.set(character, 0.0)
        elif name == "launch":
            self._forget(character)
