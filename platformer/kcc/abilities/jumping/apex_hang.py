"""Hang time at the top of a jump."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.input import JUMP
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class ApexHang(Ability):
    """Gravity eases at the top of a rise, which gives time to aim the landing."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 60.0, "px/s", "It acts while rising or falling slower than this.", high=1e6),
        Setting("gravity_scale", 0.5, "", "Multiplies gravity meanwhile.", 0.01, 1),
        Setting("needs_jump", False, "", "It acts only while jump is held."),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.speed = values.number("speed")
        self.gravity_scale = values.number("gravity_scale")
        self.needs_jump = values.flag("needs_jump")
        self.risen = self.remember("risen", kind="flag")  # walking off an edge has no apex

    def before(self, character: Character) -> None:
        if character.grounded or character.state.priority != 0 or character.vy >= self.speed:
            self.risen.set(character, 0.0)
            return
        if character.vy < 0.0:
            self.risen.set(character, 1.0)
        if self.risen.get(character) != 0.0 and (not self.needs_jump or character.holds(JUMP)):
            character.gravity_scale *= 1.0 - (1.0 - self.gravity_scale) * self._share_of_tick(character)

    def _share_of_tick(self, character: Character) -> float:
        """How much of this tick is spent slower than `speed`. Whole ticks would make the apex depend on their rate."""
        gain = character.config.gravity * character.gravity_scale * character.dt
        if character.vy <= -self.speed:
            early = -self.speed - character.vy
            return 1.0 - early / gain if early < gain else 0.0
        left, eased = self.speed - character.vy, gain * self.gravity_scale
        return left / eased if left < eased else 1.0

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump":  # an air jump made at the apex starts under full gravity
            character.gravity_scale = 1.0
