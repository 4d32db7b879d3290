"""Jump buffering."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class JumpBuffer(Ability):
    """A press of jump that comes a moment too early is kept until it can be used."""

    settings: ClassVar[tuple[Setting, ...]] = (Setting("time", 0.1, "s", "How long a press is kept.", high=10),)

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.time = values.number("time")
        self.left = self.remember("left", kind="timer")

    def patience(self, character: Character) -> float:
        """For how many seconds more the jump that is wanted on this tick can wait."""
        return self.time if character.presses(JUMP) else self.left.get(character) - character.dt

    def before(self, character: Character) -> None:
        if self.left.get(character) > 0.0:
            character.wants_jump = True

    def after(self, character: Character) -> None:
        if not character.wants_jump:
            self.left.set(character, 0.0)
        elif character.presses(JUMP):
            self.left.set(character, self.time)
        else:
            self.left.count_down(character)

    def on_event(self, character: Character, name: str) -> None:
        if name == "spring":  # the press was meant for the ground, and must not spend an air jump
            self.left.set(character, 0.0)
