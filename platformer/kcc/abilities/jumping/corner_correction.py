"""Corner correction."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.geometry.edge import SLOP
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.order import DASH
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import sweep
from platformer.kcc.solver.slide import ROOF_NY, shift

MOST_FACES: Final = 8  # of one rounded corner
DRIFT: Final = 1e-6  # px per tick; no motion to speak of


@mypyc_attr(allow_interpreted_subclasses=True)
class CornerCorrection(Ability):
    """A rise that clips a roof's corner, or a level dash that clips a wall's, slips round it at full speed."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("distance", 4.0, "px", "The farthest that the character is moved aside.", high=100),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.distance = values.number("distance")

    def before(self, character: Character) -> None:
        if character.grounded:
            return
        priority = character.state.priority
        if character.vy < 0.0 and (priority == 0 or priority == DASH):
            self._round_roof(character)
        elif priority == DASH and character.vy == 0.0:
            self._round_wall(character)

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump":  # it comes after `before`, and its first move may already meet the roof
            self._round_roof(character)

    def _round_roof(self, character: Character) -> None:
        """Never moves it against its own motion, which would feel like being thrown back."""
        dx, dy = character.vx * character.dt, character.vy * character.dt
        if sweep(character, character.x, character.y, dx, dy) is None:
            return
        left = self._way_round(character, dx, dy, -1.0, 0.0) if dx <= DRIFT else 0.0
        right = self._way_round(character, dx, dy, 1.0, 0.0) if dx >= -DRIFT else 0.0
        if left != right:
            shift(character, -left if right == 0.0 or 0.0 < left < right else right, 0.0)
        else:
            shift(character, right * character.facing, 0.0)

    def _round_wall(self, character: Character) -> None:
        dx = character.vx * character.dt
        up = self._way_round(character, dx, 0.0, 0.0, -1.0)
        aside = -up if up > 0.0 else self._way_round(character, dx, 0.0, 0.0, 1.0)
        if aside != 0.0:
            shift(character, 0.0, aside)

    def _way_round(self, character: Character, dx: float, dy: float, ux: float, uy: float) -> float:
        """The px along an axis (ux, uy) that would free a move; 0 if it is free already, or no short way frees it."""
        aside = 0.0
        for _ in range(MOST_FACES):
            x, y = character.x + ux * aside, character.y + uy * aside
            face = sweep(character, x, y, dx, dy)
            hit = character.hit
            if face is not None and ux != 0.0 and abs(hit.ny) < ROOF_NY and dx != 0.0:
                dx = 0.0  # a wall only turns a rise aside
                continue
            if face is None or (hit.ny < ROOF_NY if ux != 0.0 else hit.ny <= character.config.floor_ny):
                clear = aside > 0.0 and sweep(character, character.x, character.y, ux * aside, uy * aside) is None
                return aside if clear else 0.0
            if ux != 0.0:
                aside += ((face.right if ux > 0.0 else face.left) - x - dx * hit.time) * ux + character.half_width
            else:
                aside += face.bottom - y + character.height if uy > 0.0 else y - face.top
            if aside > self.distance + SLOP:
                break
        return 0.0
