"""Jump buffering."""

from typing import ClassVar

from platformer.kcc.character import Character
from platformer.kcc.input import JUMP
from platformer.kcc.protocol import Ability
from platformer.kcc.settings import Setting, Values


class JumpBuffer(Ability):
    """A press of jump that comes a moment too early is kept until it can be used."""

    settings: ClassVar[tuple[Setting, ...]] = (Setting("time", 0.1, "s", "How long a press is kept.", high=10),)

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.time = values.number("time")
        self.left = self.remember("left")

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
