"""Half-Life and Source movement, seen from the side. Every speed trick follows from these few formulas."""

import math
from typing import ClassVar, Final, NamedTuple

from mypy_extensions import mypyc_attr

from platformer.geometry.sweep import REACH
from platformer.kcc.abilities.common import sign
from platformer.kcc.character.memory import EXPIRED
from platformer.kcc.character.model import Behaviour, Character
from platformer.kcc.character.motion import approach, fall, floor_friction
from platformer.kcc.character.step import jump_while_thrown
from platformer.kcc.input import JUMP, SPRINT, STRAFE, TURN
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.ground import ANY_BEND, leave_ground
from platformer.kcc.solver.slide import clip, coast, walk

FASTEST: Final = 1e6  # px/s


class Wish(NamedTuple):
    """What one tick's acceleration worked from. The direction is a unit vector, or 0, 0 with no input."""

    x: float  # right is positive
    depth: float  # into the screen
    speed: float  # px/s; the projection is raised to this at most
    projection: float  # px/s of the velocity along the direction, before accelerating


@mypyc_attr(allow_interpreted_subclasses=True)
class Source(Behaviour):
    """Limits only the speed along the wish direction, has no friction in the air, and clips velocity on planes."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("sprint_speed", 0.0, "px/s", "Max speed while `sprint` is held; 0 for no sprint.", high=FASTEST),
        Setting("wish_speed", 0.0, "px/s", "What full input asks for, up to max speed; 0 for max speed.", high=FASTEST),
        Setting("ground_accelerate", 10.0, "", "Acceleration on the ground, in wish speeds per second.", high=1000),
        Setting("air_accelerate", 10.0, "", "Acceleration in the air, in wish speeds per second.", high=1000),
        Setting("air_cap", 24.0, "px/s", "The most speed along the wish direction that the air gives.", high=FASTEST),
        Setting("friction", 4.0, "", "The share of its speed that the ground takes per second.", high=1000),
        Setting("stop_speed", 40.0, "px/s", "Friction treats any lower speed as this one.", high=FASTEST),
        Setting("hop_window", 0.0, "s", "How long friction waits after a landing. A jump always skips it.", high=10),
        Setting("auto_hop", False, "", "Jump on every landing while jump is held."),
        Setting("jump_boost", 0.0, "", "The share of the forward input speed that a jump adds.", high=10),
        Setting("slow_jump_boost", 0.0, "", "The same when sprinting or crouched.", high=10),
        Setting("cap_forward_hops", True, "", "Hold forward hops to max speed plus the boost. Back hops always gain."),
        Setting("hops_keep_speed", False, "", "A hop never loses speed to that cap, so a strafe's gain is kept."),
        Setting("launch_speed", 150.0, "px/s", "A ramp that throws it up faster is slid along.", high=FASTEST),
        Setting("speed_limit", FASTEST, "px/s", "The most speed along each axis.", high=FASTEST),
    )
    ignores: ClassVar[tuple[str, ...]] = (
        "acceleration",
        "braking",
        "air_acceleration",
        "air_braking",
        "overspeed_braking",
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.sprint_speed = values.number("sprint_speed")
        self.buttons = STRAFE | TURN | (SPRINT if self.sprint_speed > 0.0 else 0)
        self.full_input = values.number("wish_speed")
        self.ground_accelerate = values.number("ground_accelerate")
        self.air_accelerate = values.number("air_accelerate")
        self.air_cap = values.number("air_cap")
        self.friction = values.number("friction")
        self.stop_speed = values.number("stop_speed")
        self.hop_window = values.number("hop_window")
        self.auto_hop = values.flag("auto_hop")
        self.jump_boost = values.number("jump_boost")
        self.slow_jump_boost = values.number("slow_jump_boost")
        self.cap_forward_hops = values.flag("cap_forward_hops")
        self.hops_keep_speed = values.flag("hops_keep_speed")
        self.launch_speed = values.number("launch_speed")
        self.speed_limit = values.number("speed_limit")

        self.grace = self.remember("grace", kind="timer")  # s left of the hop window
        self.ramp = self.remember("ramp", kind="flag")  # rise over run, to the right, of the ramp being surfed
        self.footing = self.remember("footing", kind="flag")  # 1 if its last move ended on the ground
        self.wish_x = self.remember("wish_x", kind="tally")
        self.wish_depth = self.remember("wish_depth", kind="tally")
        self.wish_speed = self.remember("wish_speed", kind="tally")
        self.projection = self.remember("projection", kind="tally")

    def update(self, character: Character) -> None:
        if character.state.priority != 0:
            self.ramp.set(character, 0.0)
            self.footing.set(character, 0.0)
            return
        if character.presses(TURN):
            character.facing = -character.facing
        if self.auto_hop and character.grounded and character.holds(JUMP):
            character.wants_jump = True
        if character.wants_jump and not character.grounded and character.vy < 0.0 and self.footing.get(character) > 0.0:
            jump_while_thrown(character)  # by a spring too

    def jump(self, character: Character) -> None:
        character.vy = -character.config.jump_impulse
        if character.grounded:
            boosted = character.vx + self._boost(character) * character.facing
            if not self.hops_keep_speed or abs(boosted) > abs(character.vx):
                character.vx = boosted

    def move(self, character: Character) -> None:
        if character.grounded:
            self._apply_friction(character)
            self._accelerate_on_ground(character)
            self._limit(character)
            self._walk(character)
        else:
            self._accelerate_in_air(character)
            self._limit(character)
            self._fly(character)
        character.input_speed = character.vx
        self.footing.set(character, 1.0 if character.grounded else 0.0)

    def wish(self, character: Character) -> Wish:
        """What its last acceleration worked from."""
        x, depth = self.wish_x.get(character), self.wish_depth.get(character)
        return Wish(x, depth, self.wish_speed.get(character), self.projection.get(character))

    def max_speed(self, character: Character) -> float:
        """Its max speed on this tick, in px/s, after sprinting and crouching."""
        return self._standing_speed(character) * character.speed_scale

    def _standing_speed(self, character: Character) -> float:
        return self.sprint_speed if self._sprints(character) else character.max_speed

    def _sprints(self, character: Character) -> bool:
        return self.sprint_speed > 0.0 and character.holds(SPRINT)

    def _input_speed(self, character: Character, tilt: float) -> float:
        most = self.max_speed(character)
        return min(abs(tilt) * self.full_input, most) if self.full_input > 0.0 else abs(tilt) * most

    def _boost(self, character: Character) -> float:
        """The speed that a jump adds along the facing.

        The excess over the cap is taken off along the facing too, so it speeds up a character that moves backwards.
        """
        crouched = character.speed_scale < 1.0 and character.height < character.config.height
        share = self.slow_jump_boost if crouched or self._sprints(character) else self.jump_boost
        if share == 0.0:
            return 0.0
        boost = self._input_speed(character, character.axis_x) * share
        if self.cap_forward_hops or character.vx * character.facing < 0.0:
            most = self._standing_speed(character) if crouched else self.max_speed(character)
            boost = min(boost, most * (1.0 + share) - abs(character.vx))
        return -boost if character.axis_x * character.facing < 0.0 else boost

    def _apply_friction(self, character: Character) -> None:
        if self.grace.get(character) > character.dt - EXPIRED:
            self.grace.count_down(character)
        elif character.vx != 0.0:
            drop = max(abs(character.vx), self.stop_speed) * self.friction * floor_friction(character) * character.dt
            character.vx = approach(character.vx, 0.0, drop)

    def _accelerate_on_ground(self, character: Character) -> None:
        strafes = character.holds(STRAFE) and character.zone("backwall") is not None
        speed = self._input_speed(character, 1.0 if strafes else character.axis_x)
        step = self.ground_accelerate * speed * floor_friction(character) * character.dt
        if not strafes:
            self._accelerate(character, sign(character.axis_x), 0.0, speed, step)
            return
        # The best angle is the shallowest at which a whole step still fits under the wish speed.
        best = max(speed - step, speed * 0.5)
        along = 1.0 if abs(character.vx) <= best else best / abs(character.vx)
        self._accelerate(character, along * _heading(character), math.sqrt(1.0 - along * along), speed, step)

    def _accelerate_in_air(self, character: Character) -> None:
        before, strafes = character.vx, character.holds(STRAFE)
        speed = self._input_speed(character, 1.0 if strafes else character.axis_x)
        step = self.air_accelerate * speed * character.dt
        if strafes:
            sideways = self._accelerate(character, 0.0, 1.0, min(speed, self.air_cap), step)
            character.vx = math.sqrt(before * before + sideways * sideways) * _heading(character)
        else:
            self._accelerate(character, sign(character.axis_x), 0.0, min(speed, self.air_cap), step)
        ramp = self.ramp.get(character)
        if ramp != 0.0:  # steering into a surf ramp can hold a character there, but never climbs it
            uphill = sign(ramp)
            sinking = character.vy + character.config.gravity * character.gravity_scale * character.dt * 0.5
            character.vx = min(character.vx * uphill, max(before * uphill, sinking * abs(ramp))) * uphill

    def _accelerate(self, character: Character, x: float, depth: float, speed: float, step: float) -> float:
        """Raises the velocity's projection on a direction toward `speed`, and returns the part added in depth."""
        projection = character.vx * x
        added = min(max(speed - projection, 0.0), step)
        character.vx += added * x
        self.wish_x.set(character, x)
        self.wish_depth.set(character, depth)
        self.wish_speed.set(character, speed)
        self.projection.set(character, projection)
        return added * depth

    def _limit(self, character: Character) -> None:
        limit = self.speed_limit
        character.vx = min(max(character.vx, -limit), limit)
        character.vy = min(max(character.vy, -limit), limit)

    def _walk(self, character: Character) -> None:
        """On the ground velocity is level, and the box follows the slopes until one throws it or drops away."""
        vx, query = character.vx, character.found
        character.vy = 0.0
        if vx == 0.0:
            return
        dx = vx * character.dt
        # A plain run keeps to the ground, and no slope turns more than half of a level speed upward.
        if abs(vx) <= max(character.max_speed, self.sprint_speed, 2.0 * self.launch_speed) + EXPIRED:
            walk(character, dx, ANY_BEND)
            return
        snap = character.config.snap
        walk(character, dx, abs(dx) / math.sqrt(dx * dx + snap * snap) - EXPIRED)
        if not character.grounded:
            return
        nx, ny = (query.nx, query.ny) if character.blocked else (character.ground_nx, character.ground_ny)
        along_x, along_y = clip(vx, 0.0, nx, ny)
        if along_y < -self.launch_speed - REACH:
            character.vx, character.vy = along_x, along_y
            leave_ground(character)

    def _fly(self, character: Character) -> None:
        character.max_fall = min(character.max_fall, self.speed_limit)
        coast(character, character.vx * character.dt, fall(character), self.launch_speed)
        self._limit(character)  # a ramp can turn both axes' speed onto one
        query = character.found
        surfs = not character.grounded and query.wall is not None and character.config.floor_ny < query.ny < -EXPIRED
        self.ramp.set(character, query.nx / query.ny if surfs else 0.0)
        self.grace.set(character, self.hop_window)


def read_wish(character: Character) -> Wish | None:
    """This tick's wish, or None if something other than the source behaviour moves the character."""
    behaviour = character.moveset.behaviour
    return behaviour.wish(character) if isinstance(behaviour, Source) and character.state.priority == 0 else None


def _heading(character: Character) -> float:
    """The way it moves; at rest, the way it faces."""
    return float(character.facing) if character.vx == 0.0 else sign(character.vx)
