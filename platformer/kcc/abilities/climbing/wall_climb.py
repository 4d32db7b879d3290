"""Climbing walls, for as long as stamina lasts."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.kcc.abilities.common import SPARE_BUTTONS, hand_back, has_footing, jump_from_air, wall_beside
from platformer.kcc.character.model import Ability, Character, State
from platformer.kcc.character.order import WALL_CLIMB
from platformer.kcc.input import BUTTONS
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import sweep
from platformer.kcc.solver.ground import NUDGE, find_ground, leave_ground
from platformer.kcc.solver.slide import shift

FOOTHOLD: Final = 0.25  # the share of the box's width that ends up over the top of the wall


class OnWall(State):
    """Holds the wall that it faces, which carries it, and goes up or down at a constant speed."""

    def __init__(self, values: Values) -> None:
        super().__init__("wall_climb", WALL_CLIMB)
        self.up_speed, self.down_speed = values.number("up_speed"), values.number("down_speed")
        self.reach = values.number("reach")

    def enter(self, character: Character) -> None:
        leave_ground(character)

    def update(self, character: Character) -> None:
        character.vx = character.input_speed = 0.0
        character.vy = character.axis_y * (self.down_speed if character.axis_y > 0.0 else self.up_speed)
        dy, facing = character.vy * character.dt, float(character.facing)
        if not shift(character, 0.0, dy):
            character.vy = 0.0
            if dy > 0.0 and find_ground(character, NUDGE):
                character.release()
                return
            self._round_bulge(character, dy)
        wall = wall_beside(character, facing, self.reach)
        if wall is not None:
            character.x += facing * self.reach * character.hit.time
            character.anchor = wall.body
            return
        if dy < 0.0:  # its feet have cleared the top
            shift(character, facing * character.width * FOOTHOLD, 0.0)
        if dy >= 0.0 or not find_ground(character, NUDGE - dy):
            leave_ground(character)
        character.release()

    def _round_bulge(self, character: Character, dy: float) -> None:
        """A wall that leans out is passed by backing off it."""
        back = -character.facing * min(abs(dy), self.reach * 0.5)
        x, y = character.x, character.y
        if sweep(character, x, y, back, dy) is None:
            character.x, character.y, character.vy = x + back, y + dy, dy / character.dt

    def exit(self, character: Character) -> None:
        character.anchor = None


@mypyc_attr(allow_interpreted_subclasses=True)
class WallClimb(Ability):
    """Holding the button grips a wall, and up and down climb it. Footing gives the stamina back."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("button", "sprint", "", "The button that grips.", choices=SPARE_BUTTONS),
        Setting("up_speed", 90.0, "px/s", "Climbing up.", high=1e6),
        Setting("down_speed", 160.0, "px/s", "Climbing down, which costs no stamina.", high=1e6),
        Setting("reach", 4.0, "px", "How far away a wall can be gripped.", 0.1, 100),
        Setting("stamina", 11.0, "s", "How long it can hold still.", high=1000),
        Setting("up_cost", 4.5, "", "How many times faster climbing up spends stamina.", high=100),
        Setting("jump_cost", 2.75, "s", "The stamina that a jump up the wall takes.", high=1000),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = BUTTONS[values.text("button")]
        self.on_wall = OnWall(values)
        self.states.append(self.on_wall)
        self.stamina = values.number("stamina")
        self.up_cost = values.number("up_cost")
        self.jump_cost = values.number("jump_cost")
        self.spent = self.remember_charges(self.stamina, "spent", "timer")

    def stamina_left(self, character: Character) -> float:
        """From 1 when rested to 0."""
        return max(1.0 - self.spent.get(character) / self.stamina, 0.0) if self.stamina > 0.0 else 0.0

    def before(self, character: Character) -> None:
        grips = character.holds(self.buttons) and self.stamina_left(character) > 0.0
        if character.state is self.on_wall:
            if not grips or character.grounded:
                leave_ground(character)
                hand_back(character)
        elif grips and character.state.priority < WALL_CLIMB and self._takes_hold(character):
            character.enter(self.on_wall)
            character.emit("wall_grab")

    def _takes_hold(self, character: Character) -> bool:
        if character.grounded and (character.axis_y >= 0.0 or character.wants_jump):
            return False
        if not character.grounded and (character.vy < 0.0 or character.vx * character.facing < 0.0):
            return False  # it would undo the jump that has just left the wall
        return wall_beside(character, float(character.facing), self.on_wall.reach) is not None

    def offer_jump(self, character: Character) -> bool:
        away = character.axis_x * character.facing < 0.0
        if character.state is not self.on_wall or (away and "wall_jump" in character.moveset.abilities):
            return False
        if away:
            character.vx = character.axis_x * character.max_speed
        else:
            self._spend(character, self.jump_cost)
        jump_from_air(character, 1.0)
        return True

    def after(self, character: Character) -> None:
        if character.state is self.on_wall:
            if character.vy <= 0.0:
                self._spend(character, character.dt * (self.up_cost if character.vy < 0.0 else 1.0))
        elif self.spent.get(character) != 0.0 and has_footing(character):
            self.spent.set(character, 0.0)

    def _spend(self, character: Character, seconds: float) -> None:
        self.spent.set(character, self.spent.get(character) + seconds)
        if self.stamina_left(character) == 0.0:
            character.emit("tired")

    def on_event(self, character: Character, name: str) -> None:
        if name == "spring" or name == "land":
            self.spent.set(character, 0.0)
