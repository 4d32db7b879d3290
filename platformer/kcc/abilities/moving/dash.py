"""The dash."""

import math
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.kcc.abilities.common import face_input, hand_back, has_footing, is_by_wall, sign
from platformer.kcc.character import order
from platformer.kcc.character.model import Ability, Character, State
from platformer.kcc.input import DASH, JUMP
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import TOUCH
from platformer.kcc.solver.ground import leave_ground
from platformer.kcc.solver.slide import fly, walk

GLANCING: Final = 0.6  # the sine of the widest angle to a slope that is a graze: about 37 degrees


class Dashing(State):
    """Flies straight at a constant speed, with no gravity; on the ground it follows the ground."""

    def __init__(self, speed: float, time: float) -> None:
        super().__init__("dash", order.DASH)
        self.speed, self.time = speed, time
        self.left = self.remember("left", kind="timer")
        self.way_x, self.way_y = self.remember("way_x", kind="flag"), self.remember("way_y", kind="flag")

    def enter(self, character: Character) -> None:
        face_input(character)
        x, y = sign(character.axis_x), character.axis_y
        if character.grounded:
            y = min(y, 0.0)
        if y == 0.0:
            x = float(character.facing)
        elif x != 0.0 and is_by_wall(character, x, TOUCH):
            x = 0.0  # along the wall, which would otherwise end it at once
        if y != 0.0 or not character.grounded:
            leave_ground(character)
        length = math.sqrt(x * x + y * y)
        self.way_x.set(character, x / length)
        self.way_y.set(character, y / length)
        self.left.set(character, self.time)
        character.vx, character.vy = x / length * self.speed, y / length * self.speed

    def update(self, character: Character) -> None:
        time = min(self.left.get(character), character.dt)
        self.left.count_down(character)
        vx, vy = self.way_x.get(character) * self.speed, self.way_y.get(character) * self.speed
        if character.grounded and vy < 0.0:
            leave_ground(character)
        character.vx, character.vy = vx, (0.0 if character.grounded else vy)
        if character.grounded:
            walk(character, vx * time * -character.ground_ny)
        else:
            fly(character, vx * time, vy * time)
            if self._grazes(character):
                character.found.blocked_speed = 0.0  # or `tunneling_corrected` would end the dash
                if character.grounded:
                    self.way_x.set(character, sign(vx))
                    self.way_y.set(character, 0.0)
        character.input_speed = character.vx

    def _grazes(self, character: Character) -> bool:
        """Whether it has met a slope at a glancing angle, or flown level into one that it can walk up."""
        nx, ny = character.found.nx, character.found.ny
        x, y = self.way_x.get(character), self.way_y.get(character)
        if nx == 0.0 or ny == 0.0 or (character.grounded and character.blocked):
            return False
        return -(x * nx + y * ny) <= GLANCING or (character.grounded and y == 0.0)

    def exit(self, character: Character) -> None:
        self.left.set(character, 0.0)
        self.way_x.set(character, 0.0)
        self.way_y.set(character, 0.0)


@mypyc_attr(allow_interpreted_subclasses=True)
class Dash(Ability):
    """A burst in any of eight directions, or the way it faces. `tunneling_corrected` ends it, and so does a jump."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 420.0, "px/s", "Its constant speed. Above `ccd_threshold`, a wall ends it.", 1, 1e6),
        Setting("time", 0.15, "s", "How long it lasts.", 0.001, 10),
        Setting("end_speed", 180.0, "px/s", "The most speed that is kept when it ends.", high=1e6),
        Setting("cooldown", 0.2, "s", "From the end of one to the start of the next.", high=60),
        Setting("air_charges", 1, "", "How many in the air. Footing and springs give them back.", high=1000),
        Setting("buffer", 0.08, "s", "How long a press that comes too early is kept.", high=10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = DASH
        self.dashing = Dashing(values.number("speed"), values.number("time"))
        self.states.append(self.dashing)
        self.end_speed = values.number("end_speed")
        self.cooldown = values.number("cooldown")
        self.air_charges = values.number("air_charges")
        self.buffer = values.number("buffer")
        self.used = self.remember_charges(self.air_charges)
        self.resting = self.remember("resting", kind="timer")  # s until the next may start
        self.asked = self.remember("asked", kind="timer")  # s for which a press is still kept
        self.under_way = self.remember("under_way", kind="flag")  # outlasts the state to the end of the tick

    def is_ready(self, character: Character) -> bool:
        """Whether a press would start a dash now."""
        charged = character.grounded or self.used.get(character) < self.air_charges
        return charged and self.resting.get(character) == 0.0 and character.state.priority < order.DASH

    def before(self, character: Character) -> None:
        if character.state is self.dashing and self.dashing.left.get(character) == 0.0:
            self._slow(character)
            hand_back(character)
        if character.presses(DASH):
            self.asked.set(character, max(self.buffer, character.dt * 2.0))
        if self.asked.get(character) == 0.0:
            return
        # Asked for together, the jump goes first: it would otherwise end the dash on the spot.
        if self.is_ready(character) and not (character.presses(JUMP) or (character.wants_jump and character.grounded)):
            self._start(character)
        else:
            self.asked.count_down(character)

    def _start(self, character: Character) -> None:
        character.wants_jump = False
        character.enter(self.dashing)
        self.asked.set(character, 0.0)
        self.under_way.set(character, 1.0)
        if not character.grounded:
            self.used.set(character, self.used.get(character) + 1.0)
        character.emit("dash")

    def _slow(self, character: Character) -> None:
        share = min(self.end_speed / self.dashing.speed, 1.0)
        character.vx *= share
        character.vy *= share
        self.under_way.set(character, 0.0)

    def after(self, character: Character) -> None:
        if character.state is self.dashing:
            self.resting.set(character, self.cooldown)
            return
        self.under_way.set(character, 0.0)
        self.resting.count_down(character)
        if self.used.get(character) != 0.0 and has_footing(character):
            self.used.set(character, 0.0)

    def on_event(self, character: Character, name: str) -> None:
        if name == "spring" or name == "land" or name == "stomp":
            self.used.set(character, 0.0)
        elif name == "tunneling_corrected" and character.state is self.dashing:
            self._slow(character)
            character.release()
            self.resting.set(character, self.cooldown + character.dt)
        elif name == "launch":
            self.under_way.set(character, 0.0)
        elif name == "jump" and self.under_way.get(character) != 0.0:
            character.vx = min(max(character.vx, -self.end_speed), self.end_speed)
