"""The momentum behaviour: one speed along the ground, which carries a runner up walls and round loops."""

import math
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.geometry.sweep import NEVER
from platformer.kcc.abilities.common import sign
from platformer.kcc.character.model import Behaviour, Character
from platformer.kcc.character.motion import approach, fall, floor_friction, run
from platformer.kcc.input import DOWN
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import TOUCH, sweep
from platformer.kcc.solver.curves import follow
from platformer.kcc.solver.ground import SAME_WAY, cling, find_ground, leave_ground, snap_depth
from platformer.kcc.solver.slide import coast

UPRIGHT: Final = 0.05  # a wall whose normal's y is nearer to 0 than this cannot be landed on


@mypyc_attr(allow_interpreted_subclasses=True)
class Momentum(Behaviour):
    """Slopes add to its speed and take from it. Fast, it runs on walls and roofs; down makes it roll."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("turning", 1800.0, "px/s²", "Slowing on a floor while the other way is held."),
        Setting("slope_pull", 450.0, "px/s²", "The pull down a wall. A slope has the share given by its sine."),
        Setting("crawl_speed", 30.0, "px/s", "No floor slows it below this while uphill is held.", high=1e6),
        Setting("grip_speed", 150.0, "px/s", "Any slower, it drops off what is too steep to stand on.", high=1e6),
        Setting("slip_time", 0.5, "s", "How long it cannot steer on the ground after dropping off.", high=10),
        Setting("sharpest_bend", 44.0, "degrees", "A sharper corner to or from a wall stops or launches it.", 1, 89),
        Setting("ground_speed_limit", 960.0, "px/s", "The most speed that slopes can give.", high=1e6),
        Setting("roll_speed", 60.0, "px/s", "Down starts a roll above this speed. It ends at half of it.", high=1e6),
        Setting("roll_braking", 0.5, "", "Multiplies `braking` in a roll, which cannot be sped up.", high=10),
        Setting("roll_turning", 0.25, "", "Multiplies `turning` in a roll.", high=10),
        Setting("roll_uphill", 0.625, "", "Multiplies `slope_pull` while rolling up.", high=10),
        Setting("roll_downhill", 2.5, "", "Multiplies `slope_pull` while rolling down.", high=10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = DOWN
        self.turning = values.number("turning")
        self.slope_pull = values.number("slope_pull")
        self.crawl_speed = values.number("crawl_speed")
        self.grip_speed = values.number("grip_speed")
        self.slip_time = values.number("slip_time")
        self.least_cos = math.cos(math.radians(values.number("sharpest_bend")))
        self.limit = values.number("ground_speed_limit")
        self.roll_speed = values.number("roll_speed")
        self.roll_braking = values.number("roll_braking")
        self.roll_turning = values.number("roll_turning")
        self.roll_uphill = values.number("roll_uphill")
        self.roll_downhill = values.number("roll_downhill")
        self.rolling = self.remember("rolling", kind="flag")
        self.slipping = self.remember("slipping", kind="timer")

    def update(self, character: Character) -> None:
        if character.state.priority != 0:
            self.rolling.set(character, 0.0)
        elif character.grounded:
            speed = abs(ground_speed(character))
            if speed <= self.roll_speed * 0.5:
                self.rolling.set(character, 0.0)
            elif speed >= self.roll_speed and character.holds(DOWN) and self.rolling.get(character) == 0.0:
                self.rolling.set(character, 1.0)
                character.emit("roll")

    def jump(self, character: Character) -> None:
        impulse = character.config.jump_impulse
        if character.grounded:
            character.vx += character.ground_nx * impulse
            character.vy += character.ground_ny * impulse
        else:
            character.vy = -impulse

    def move(self, character: Character) -> None:
        if character.grounded and not _is_on_floor(character) and not self._keeps_grip(character):
            leave_ground(character)
            self.slipping.set(character, self.slip_time)
        if character.grounded:
            self._run(character)
        else:
            self._fly(character)
        character.input_speed = ground_speed(character)

    def _keeps_grip(self, character: Character) -> bool:
        return abs(ground_speed(character)) >= self.grip_speed and find_ground(character, snap_depth(character))

    def _run(self, character: Character) -> None:
        slipping = self.slipping.get(character) > 0.0
        self.slipping.count_down(character)
        before, axis = ground_speed(character), 0.0 if slipping else character.axis_x
        speed = self._steered(character, before, axis)
        pull = self.slope_pull * character.ground_nx * character.dt
        if self.rolling.get(character) != 0.0:
            speed += pull * (self.roll_uphill if pull * speed < 0.0 else self.roll_downhill)
        elif slipping or not _is_on_floor(character):
            speed += pull
        elif pull * speed > 0.0:  # on its feet it can stand on a slope, and trudge up one
            speed += pull if axis != 0.0 or abs(speed) > self.crawl_speed else 0.0
        else:
            least = min(abs(speed), self.crawl_speed) if axis * speed > 0.0 else 0.0
            speed = approach(speed, least * sign(speed), abs(pull))
        most = max(self.limit, abs(before), character.max_speed * character.speed_scale)
        follow(character, min(max(speed, -most), most), character.dt, self.least_cos, self.grip_speed)

    def _steered(self, character: Character, speed: float, axis: float) -> float:
        """The ground speed after one tick of input. The stick means the same way along the ground, however it turns."""
        config, rolling = character.config, self.rolling.get(character) != 0.0
        step, target = floor_friction(character) * character.dt, axis * character.max_speed * character.speed_scale
        braking = config.braking * (self.roll_braking if rolling else 1.0)
        if not _is_on_floor(character):  # nothing to brake against
            braking, axis = 0.0, 0.0 if axis * speed < 0.0 else axis
        if axis * speed < 0.0:
            return approach(
                speed, 0.0, (braking + self.turning * self.roll_turning if rolling else self.turning) * step
            )
        if rolling or axis == 0.0:
            return approach(speed, 0.0, braking * step)
        if abs(speed) > abs(target):
            return approach(speed, target, braking * config.overspeed_braking * step)
        return approach(speed, target, config.acceleration * character.acceleration_scale * step)

    def _fly(self, character: Character) -> None:
        if not _presses_on_slope(character):
            character.vx = run(character, character.vx)
        coast(character, character.vx * character.dt, fall(character), NEVER)
        query, vx, vy = character.found, character.vx, character.vy
        if character.grounded:
            character.vy = vx * character.ground_nx / -character.ground_ny + 0.0
        elif query.wall is not None and abs(query.ny) > UPRIGHT and vx * vx + vy * vy >= self.grip_speed**2:
            cling(character, query.nx, query.ny, TOUCH, SAME_WAY)
            character.vy = vy
        if character.grounded and not character.holds(DOWN):
            self.rolling.set(character, 0.0)


def is_rolling(character: Character) -> bool:
    """Whether it has the momentum behaviour, and is curled up."""
    behaviour = character.moveset.behaviour
    return isinstance(behaviour, Momentum) and behaviour.rolling.get(character) != 0.0


def ground_speed(character: Character) -> float:
    """In px/s, positive to the right on a floor and so to the left on a roof. In the air it is `vx`."""
    return character.vy * character.ground_nx - character.vx * character.ground_ny


def _presses_on_slope(character: Character) -> bool:
    """Whether it steers into a slope too steep to stand on, which would turn that push into a climb."""
    reach = character.axis_x * (TOUCH + character.config.air_acceleration * character.dt * character.dt)
    if reach == 0.0 or sweep(character, character.x, character.y, reach, 0.0) is None:
        return False
    return character.config.floor_ny < character.hit.ny < 0.0


def _is_on_floor(character: Character) -> bool:
    return character.ground_ny <= character.config.floor_ny
