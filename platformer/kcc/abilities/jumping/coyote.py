"""Coyote time."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class Coyote(Ability):
    """A jump still works for a moment after running off an edge."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("time", 0.1, "s", "How long after leaving the ground.", high=10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.time = values.number("time")
        self.left = self.remember("left", kind="timer")

    def offer_jump(self, character: Character) -> bool:
        if self.left.get(character) == 0.0:
            return False
        character.jump()
        return True

    def after(self, character: Character) -> None:
        if character.grounded:
            self.left.set(character, self.time + character.dt)  # the tick that leaves the ground does not count
        else:
            self.left.count_down(character)

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump" or name == "drop" or name == "launch" or name == "dash":
            self.left.set(character, 0.0)
