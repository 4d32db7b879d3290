"""Jumping off walls."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.abilities.common import face_input, has_footing, is_by_wall, jump_from_air
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.order import WALL_SLIDE
from platformer.kcc.settings import Setting, Values


@mypyc_attr(allow_interpreted_subclasses=True)
class WallJump(Ability):
    """In the air beside a wall, jump kicks up and away from it."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("push", 190.0, "px/s", "Speed away from the wall.", high=1e6),
        Setting("strength", 0.95, "", "The share of a ground jump's take-off speed.", high=10),
        Setting("distance", 3.0, "px", "How far from the wall it still works.", 0.1, 100),
        Setting("grace", 0.1, "s", "How long after letting go of a wall slide it still works.", high=10),
        Setting("lock", 0.14, "s", "How long it steers away by itself, if a direction was held.", high=10),
        Setting("limit", 0, "", "How many between landings; 0 for any number.", high=1000),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.push = values.number("push")
        self.strength = values.number("strength")
        self.distance = values.number("distance")
        self.grace = values.number("grace")
        self.lock = values.number("lock")
        self.limit = values.number("limit")
        self.used = self.remember_charges(self.limit if self.limit > 0.0 else float("inf"))
        self.side = self.remember("side", kind="flag")  # of the wall that `locked` or `grace_left` is about
        self.locked = self.remember("locked", kind="timer")
        self.grace_left = self.remember("grace_left", kind="timer")

    def before(self, character: Character) -> None:
        if self.locked.get(character) == 0.0:
            return
        if character.grounded or character.state.priority != 0:
            self.locked.set(character, 0.0)
        else:
            self._steer_away(character)

    def _steer_away(self, character: Character) -> None:
        character.axis_x = -self.side.get(character)
        face_input(character)
        self.locked.count_down(character)

    def offer_jump(self, character: Character) -> bool:
        if 0.0 < self.limit <= self.used.get(character):
            return False
        side = self._wall_side(character)
        if side == 0.0:
            return False
        jump_from_air(character, self.strength)
        character.vx, character.drift, character.facing = -side * self.push, 0.0, int(-side)
        if self.limit > 0.0:
            self.used.set(character, self.used.get(character) + 1.0)
        if character.axis_x != 0.0 and self.lock > 0.0:
            self.side.set(character, side)
            self.locked.set(character, self.lock)
            self._steer_away(character)
        character.emit("wall_jump")
        return True

    def _wall_side(self, character: Character) -> float:
        ahead = float(character.facing)
        if is_by_wall(character, ahead, self.distance):
            return ahead
        if is_by_wall(character, -ahead, self.distance):
            return -ahead
        return self.side.get(character) if self.grace_left.get(character) > 0.0 else 0.0

    def after(self, character: Character) -> None:
        if character.state.priority == WALL_SLIDE:
            self.side.set(character, float(character.facing))
            self.grace_left.set(character, self.grace)
        elif self.grace_left.count_down(character) == 0.0 and self.locked.get(character) == 0.0:
            self.side.set(character, 0.0)
        if self.used.get(character) != 0.0 and has_footing(character):
            self.used.set(character, 0.0)

    def on_event(self, character: Character, name: str) -> None:
        if name == "jump" or name == "launch" or name == "dash" or name == "land":
            self.locked.set(character, 0.0)
            self.grace_left.set(character, 0.0)
