"""Jumps in mid-air."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.abilities.common import has_footing, jump_from_air
from platformer.kcc.abilities.jumping.jump_buffer import JumpBuffer
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import sweep


@mypyc_attr(allow_interpreted_subclasses=True)
class AirJump(Ability):
    """More jumps in mid-air. The ground, a ledge, a ladder and a spring give them back."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("count", 1, "", "How many between landings.", high=1000),
        Setting("strength", 1.0, "", "The share of a ground jump's take-off speed.", high=10),
        Setting(
            "min_vertical_speed", -1e6, "px/s", "The speed it needs, down positive: 0 waits for the fall.", -1e6, 1e6
        ),
        Setting("floor_margin", 12.0, "px", "This near a floor, `jump_buffer` keeps the press for it.", high=1000),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.count = values.number("count")
        self.strength = values.number("strength")
        self.min_vertical_speed = values.number("min_vertical_speed")
        self.floor_margin = values.number("floor_margin")
        self.used = self.remember_charges(self.count)

    def offer_jump(self, character: Character) -> bool:
        used = self.used.get(character)
        if used >= self.count or character.vy < self.min_vertical_speed or self._lands_in_time(character):
            return False
        self.used.set(character, used + 1.0)
        jump_from_air(character, self.strength)
        character.emit("air_jump")
        return True

    def _lands_in_time(self, character: Character) -> bool:
        """Whether it will be on a safe floor while the buffer still has the press."""
        buffer = character.moveset.abilities.get("jump_buffer")
        if character.vy <= 0.0 or not isinstance(buffer, JumpBuffer):
            return False
        time = min(buffer.patience(character), self.floor_margin / character.vy)
        x, y, dx, dy = character.x, character.y, character.vx * time, character.vy * time
        if time <= 0.0 or sweep(character, x, y, dx, dy) is None or character.hit.ny > character.config.floor_ny:
            return False
        reach = character.half_width + abs(dx)
        left, top, right, bottom = x - reach, y - character.height, x + reach, y + dy * character.hit.time
        for zone in character.zones_near(left, top, right, bottom):
            if zone.harmful and zone.overlaps_box(left, top, right, bottom):
                return False
        return True

    def after(self, character: Character) -> None:
        if self.used.get(character) != 0.0 and has_footing(character):
            self.used.set(character, 0.0)

    def on_event(self, character: Character, name: str) -> None:
        if name == "spring" or name == "land" or name == "stomp":
            self.used.set(character, 0.0)
