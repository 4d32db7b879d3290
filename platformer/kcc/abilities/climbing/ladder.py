"""Ladders."""

import math
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.geometry.edge import SLOP
from platformer.kcc.abilities.common import face_input, hand_back
from platformer.kcc.character.model import Ability, Character, State
from platformer.kcc.character.order import LADDER
from platformer.kcc.input import DOWN, UP
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.box import ALL_PLATFORMS
from platformer.kcc.solver.casts import TOUCH, cover, fits
from platformer.kcc.solver.ground import NUDGE, find_ground, leave_ground
from platformer.kcc.solver.slide import shift
from platformer.world.parts import Zone

STUB: Final = 0.25  # of the box's height; a ladder that reaches less far below a platform ends on it


class OnLadder(State):
    """Moves at a constant speed with no gravity, and through two-way platforms."""

    def __init__(self, speed: float, side_speed: float) -> None:
        super().__init__("ladder", LADDER)
        self.speed, self.side_speed = speed, side_speed

    def enter(self, character: Character) -> None:
        leave_ground(character)
        character.dropping = 0

    def update(self, character: Character) -> None:
        face_input(character)
        x, y, dt = character.x, character.y, character.dt
        dx, dy = character.axis_x * self.side_speed * dt, character.axis_y * self.speed * dt
        ladder = ladder_in_reach(character)
        centring = dx == 0.0 and dy != 0.0 and ladder is not None
        if centring and ladder is not None:
            dx = min(max(_line_of_climb(character, ladder) - x, -self.speed * dt), self.speed * dt)
        elif dy != 0.0 and ladder is not None:
            dx = _stride_across(character, ladder, dx)
        shift(character, dx, 0.0)
        if dy > 0.0 and _ladder_below(character, dy) is not None:
            character.dropping = ALL_PLATFORMS
        stopped = not shift(character, 0.0, dy)
        character.dropping = 0
        character.vx = character.input_speed = 0.0 if centring else (character.x - x) / dt
        character.vy = (character.y - y) / dt

        if dy > 0.0 and stopped and not (centring and abs(character.x - x) > SLOP):
            self._step_off(character, NUDGE)
        elif ladder_in_reach(character) is None:
            if dy < 0.0 and self._step_off(character, NUDGE - dy):
                return
            if dy < 0.0 and centring:  # a slanted ladder has no top to stand on
                shift(character, x - character.x, y - character.y)
                character.vy = 0.0
            else:
                character.release()

    def _step_off(self, character: Character, depth: float) -> bool:
        character.vy = max(character.vy, 0.0)
        if find_ground(character, depth):
            character.release()
        return character.grounded

    def can_jump(self, character: Character) -> bool:
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Ladder(Ability):
    """Up, or down from its top, takes a ladder. Jump, down and jump, or left or right alone leaves it."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 90.0, "px/s", "Climbing speed.", 1, 1e6),
        Setting("side_speed", 70.0, "px/s", "Speed across the ladder.", high=1e6),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = UP
        self.holds_ladder_tops = True
        self.on_ladder = OnLadder(values.number("speed"), values.number("side_speed"))
        self.states.append(self.on_ladder)

    def before(self, character: Character) -> None:
        if character.state is not self.on_ladder:
            if character.axis_y == 0.0 or character.state.priority >= LADDER or not self._takes_hold(character):
                return
            character.enter(self.on_ladder)
            character.emit("ladder_grab")
        elif character.grounded or ladder_in_reach(character) is None:
            hand_back(character)
            return
        if character.wants_jump:
            character.vx, character.vy = character.axis_x * character.max_speed, 0.0
            if character.axis_y > 0.0:
                character.wants_jump = False
                hand_back(character)
                character.emit("drop")

    def _takes_hold(self, character: Character) -> bool:
        if not character.grounded:
            # A held button must not undo the jump or the drop that has just left the ladder.
            asked = character.presses(UP | DOWN) or (character.axis_y < 0.0 and character.vy >= -self.on_ladder.speed)
            return asked and ladder_in_reach(character) is not None
        if character.wants_jump:  # the jump or the drop is made from the ground, as anywhere else
            return False
        if character.axis_y < 0.0:  # a lift that outruns the climb would pick it up again on every tick
            return character.carry_vy > -self.on_ladder.speed and ladder_in_reach(character) is not None
        ladder = _ladder_below(character, 0.0) if character.axis_x == 0.0 else None
        if ladder is None:
            return False
        x = _line_of_climb(character, ladder)
        return fits(character, x, character.y + character.height * STUB, character.half_width, character.height)


def ladder_in_reach(character: Character) -> Zone | None:
    """The nearest ladder that the box overlaps, or, on the way down, that it stands on."""
    below = TOUCH if character.axis_y > 0.0 else 0.0
    return _nearest_ladder(character, character.y - character.height, character.y + below)


def _ladder_below(character: Character, stride: float) -> Zone | None:
    top = character.y + max(stride, character.height * STUB)
    return _nearest_ladder(character, top, top + TOUCH) if ladder_in_reach(character) is not None else None


def _nearest_ladder(character: Character, top: float, bottom: float) -> Zone | None:
    left, right = character.x - character.half_width, character.x + character.half_width
    nearest: Zone | None = None
    least = math.inf
    for zone in cover(character, left, top, right, bottom).zones:
        if zone.role == "ladder" and zone.overlaps_box(left, top, right, bottom):
            distance = abs(_line_of_climb(character, zone) - character.x)
            if distance < least:
                nearest, least = zone, distance
    return nearest


def _stride_across(character: Character, ladder: Zone, dx: float) -> float:
    """A climber's step sideways, held within the ladder and those beside it, so that a diagonal never throws it off."""
    x, half, stride = character.x, character.half_width, abs(dx)
    left, top, right, bottom = x - half - stride, character.y - character.height, x + half + stride, character.y
    low, high = ladder.left, ladder.right
    for zone in cover(character, left, top, right, bottom).zones:
        if zone.role == "ladder" and zone.overlaps_box(left, top, right, bottom):
            low, high = min(low, zone.left), max(high, zone.right)
    margin = min(half, (high - low) * 0.5)
    target = min(max(x + dx, low + margin), high - margin)
    return min(max(target - x, -stride), stride)


def _line_of_climb(character: Character, ladder: Zone) -> float:
    """The x that a climber is drawn to, so as to clear the sides of a hatch: the middle, or anywhere on a wide net."""
    if ladder.right - ladder.left <= character.width * 2.0:
        return (ladder.left + ladder.right) * 0.5
    return min(max(character.x, ladder.left + character.half_width), ladder.right - character.half_width)
