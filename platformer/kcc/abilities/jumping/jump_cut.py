"""A jump cut to a fixed speed."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class JumpCut(Ability):
    """Letting go of jump slows the rise to a fixed speed. A spring's or a blast's is never cut."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 240.0, "px/s", "The most rising speed that is left on letting go.", high=1e6),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.speed = values.number("speed")
        self.rising = self.remember("rising", kind="flag")  # from a jump of its own

    def before(self, character: Character) -> None:
        if self.rising.get(character) == 0.0:
            return
        if character.vy >= -self.speed or character.grounded or character.state.priority != 0:
            self.rising.set(character, 0.0)
        elif not character.holds(JUMP):
            character.vy = -self.speed

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump" or name == "launch":
            self.rising.set(character, 1.0 if name == "jump" and not character.shoved else 0.0)
