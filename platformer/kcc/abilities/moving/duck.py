"""Smooth crouching and crouch jumping, as in Half-Life."""

from typing import ClassVar, Final

from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.motion import approach
from platformer.kcc.input import DOWN
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import fits, sweep

ROUNDING: Final = 1e-6  # px


class Duck(Ability):
    """Down lowers the head gradually on the ground, and pulls the feet up at once in the air. Yields to `crouch`."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("height", 12.0, "px", "The box's height when fully down.", 1, 1000, of_body=True),
        Setting("speed_scale", 1 / 3, "", "The share of max speed that is left when down.", high=1),
        Setting("down_time", 0.4, "s", "How long going down takes on the ground.", high=10),
        Setting("up_time", 0.2, "s", "How long standing up takes on the ground.", high=10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = DOWN
        self.least_height = values.number("height")
        self.speed_scale = values.number("speed_scale")
        self.down_time = values.number("down_time")
        self.up_time = values.number("up_time")
        self.down = self.remember("down", kind="flag")  # 1 from getting fully down until fully up again

    def before(self, character: Character) -> None:
        full = character.config.height
        if character.height == full and not character.holds(DOWN):
            return
        low = min(self.least_height, full)
        if low == full or "crouch" in character.moveset.abilities:
            return
        asked = character.holds(DOWN) and character.state.priority == 0
        if character.grounded or character.state.priority != 0:
            self._move_head(character, asked, low, full)
        else:
            self._move_feet(character, asked, low, full)
        if character.height <= low or character.height == full:
            self.down.set(character, 0.0 if character.height == full else 1.0)
        if self.down.get(character) != 0.0:
            character.speed_scale *= self.speed_scale

    def _move_head(self, character: Character, asked: bool, low: float, full: float) -> None:
        if character.height == full and not asked:
            return
        rises = not asked and fits(character, character.x, character.y, character.half_width, full)
        target, time = (full, self.up_time) if rises else (low, self.down_time)
        if not rises and character.height <= low:
            return
        height = approach(character.height, target, (full - low) * character.dt / max(time, character.dt))
        character.height = target if abs(height - target) < ROUNDING else height

    def _move_feet(self, character: Character, asked: bool, low: float, full: float) -> None:
        """The head stays where it is, so the feet come down only if there is room below."""
        height = min(low, character.height) if asked else full
        lowered = height - character.height
        if lowered <= 0.0 or sweep(character, character.x, character.y, 0.0, lowered) is None:
            character.y += lowered
            character.height = height
