"""The substeps of one island's tick, in any space that holds its rigs."""

import math
from collections.abc import Callable

import pymunk
from pymunk import Vec2d

from platformer.geometry.frame import Frame
from platformer.world.parts import IMPULSE, PUSH, SHIFT, MovingSolid, Request
from platformer.world.physics import chipmunk
from platformer.world.physics.constants import LEAST_RATE, MOST_RATE, STRIDE, TOP_SPEED
from platformer.world.physics.crushing import Press, is_buried
from platformer.world.physics.islands import HASTE, Island
from platformer.world.physics.rigs import Rig
from platformer.world.physics.shapes import CRATE, GLIDING
from platformer.world.physics.state import Awake

# Weight takes an iteration to pass through a crate, and many to pass through one that is much lighter than its load.
# So a heavy island gets more, and shorter substeps.
LEAST_ITERATIONS = 30
ITERATIONS_PER_LOAD = 10.0
RATE_PER_LOAD, MOST_LOAD_RATE = 30.0, 480.0  # substeps per second
MOST_WORK = 4000  # iterations times crates, in one substep

Requests = dict[int, list[Request]]  # by id


class Tick:
    """Is begun, and then run."""

    def __init__(self, island: Island, before: list[Awake], scale: float, dt: float, frame: Frame) -> None:
        self._island, self._before, self._scale, self._dt, self._frame = island, before, scale, dt, frame
        stride = min((crate.thickness for crate in island.crates), default=math.inf) * STRIDE
        load, count = island.load(frame), max(len(island.crates), 1)
        self._iterations = max(int(min(load * ITERATIONS_PER_LOAD, MOST_WORK / count)), LEAST_ITERATIONS)
        least = max(LEAST_RATE, min(load * RATE_PER_LOAD, MOST_LOAD_RATE))
        rate = min(max((island.crate_speed + island.mover_speed) / stride, least), MOST_RATE)
        self._substeps = math.ceil(rate * dt - 1e-9)
        self.step = dt / self._substeps  # s
        self._top_speed = min(max(TOP_SPEED * scale, island.mover_speed), stride * MOST_RATE)
        self._safe_speed = min(HASTE * stride / self.step, island.reach / dt)
        self._crates: list[Rig] = []
        self._movers: list[Rig] = []
        self._forces: list[tuple[pymunk.Body, Vec2d, Vec2d]] = []  # each with its arm
        self._pushes: list[tuple[Rig, Awake, Request]] = []
        self._blocked: dict[Rig, Vec2d] = {}
        self._gliding: list[Rig] = []

    def begin(self, crates: list[Rig], movers: list[Rig], requests: Requests, movers_move: bool = True) -> None:
        """Poses the rigs. pymunk moves a body before it solves it, so each is set one substep back along its way."""
        self._crates, self._movers, dt = crates, movers, self._dt
        for rig in movers:
            solid = rig.solid
            dx, dy, angle = solid.previous_dx, solid.previous_dy, solid.previous_angle
            rates = (solid.dx - dx) / dt, (solid.dy - dy) / dt, (solid.angle - angle) / dt
            self._pose(rig, dx, dy, angle, *(rates if movers_move else (0.0, 0.0, 0.0)))
        for rig, crate in zip(crates, self._before, strict=True):
            share = self._top_speed / max(math.hypot(crate.vx, crate.vy), self._top_speed)
            velocity = Vec2d(crate.vx * share, crate.vy * share)
            self._pose(rig, crate.dx, crate.dy, crate.angle, *velocity, crate.spin)
            if crate.pinched > 0.0:  # friction must not keep it from a way out
                self._gliding.append(rig)
            for request in requests.get(crate.id, ()):
                if request[0] == PUSH:
                    self._gliding.append(rig)
                    self._pushes.append((rig, crate, request))
                elif request[0] == SHIFT:
                    self._blocked[rig] = -Vec2d(request[2], request[3]).normalized()
                else:
                    impulse, arm = _impulse(request, rig.solid, crate, velocity)
                    share = self._top_speed / max(impulse.length / rig.solid.mass, self._top_speed)
                    self._forces.append((rig.body, impulse * (share / dt), arm))

    def run(self, space: pymunk.Space, after_substep: Callable[[], None] | None = None) -> list[Awake]:
        """Each crate at the tick's end."""
        crates, island = self._crates, self._island
        press = Press(crates, self._movers, self._blocked, self._scale) if island.movers else None
        space.iterations = self._iterations
        chipmunk.expect_step(space, self.step)
        hands = [part for rig, crate, push in self._pushes for part in rig.hand(crate, push, self._dt, self._frame)]
        self._mark_gliding(GLIDING)
        space.add(*hands)
        for _ in range(self._substeps):
            for body, force, arm in self._forces:
                body.force += force
                body.torque += arm.cross(force)
            space.step(self.step)
            if after_substep is not None:
                after_substep()
            if press is not None:
                press.watch(self._safe_speed)
        space.remove(*hands)
        self._mark_gliding(CRATE)
        after = []
        for rig, crate in zip(crates, self._before, strict=True):
            body, solid = rig.body, rig.solid
            pymunk.Body.update_position(body, self.step)  # which also spends the solver's hidden correction of overlaps
            (x, y), (vx, vy), pinched = body.position, body.velocity, 0.0
            if press is not None and rig in press.pinched:
                pinched = math.inf if rig is press.crushed else crate.pinched + self._dt
            elif island.pieces and is_buried(solid, island.pieces):
                pinched = crate.pinched + self._dt
            pose = x - solid.home_x, y - solid.home_y, body.angle
            after.append(Awake(crate.id, *pose, vx, vy, body.angular_velocity, pinched=pinched))
        return after

    def _mark_gliding(self, kind: int) -> None:
        for rig in self._gliding:
            for shape in rig.shapes:
                shape.collision_type = kind

    def _pose(self, rig: Rig, dx: float, dy: float, angle: float, vx: float, vy: float, spin: float) -> None:
        step = self.step
        rig.set_state(dx - vx * step, dy - vy * step, angle - spin * step, vx, vy, spin)


def _impulse(request: Request, solid: MovingSolid, crate: Awake, velocity: Vec2d) -> tuple[Vec2d, Vec2d]:
    """The impulse that a request comes to, and where it acts, from the centre."""
    kind, _, a, b, c, d = request
    if kind == IMPULSE:
        return Vec2d(a, b), Vec2d(c - solid.home_x - crate.dx, d - solid.home_y - crate.dy)
    return Vec2d(a, b) * min(max((c - velocity.dot((a, b))) * solid.mass, -d), d), Vec2d.zero()
