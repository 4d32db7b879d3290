"""Steps crates and see-saws in pymunk so that any moment can be restored to the bit.

pymunk's contact cache cannot be saved. So once a second the cache is dropped and the bodies' states are kept as a
keyframe; a snapshot is that keyframe and a journal of everything done to the space since, and restoring plays it again.
"""

import math
from typing import Any, NamedTuple

import pymunk
from pymunk import Vec2d
from pymunk._chipmunk_cffi import lib as chipmunk

from platformer.level.model import Bounds, Level
from platformer.world.grid import Grid
from platformer.world.parts import IMPULSE, VELOCITY, MovingSolid, Request
from platformer.world.physics.rigs import Rig
from platformer.world.physics.statics import TWO_WAY, Statics
from platformer.world.terrain.terrain import Terrain

GRAVITY = 1200.0  # px/s² at scale 1
TOP_SPEED = 600.0  # px/s at scale 1
CALM_SPEED = 0.5  # px/s at scale 1
CALM_TIME = 0.5  # s of calm after which all crates sleep
KEYFRAME_TICKS = 60
MOST_SUBSTEPS = 64
LEAST_RATE = 120  # substeps per second
UNSEEN = 0.01  # px; characters don't feel a crate move less than this, so one standing on it is perfectly still
FIRST_SHAPE_ID = 2**24  # above those of still shapes

BodyState = tuple[float, float, float, float, float, float]  # dx, dy, angle, and their rates


class Entry(NamedTuple):
    """What one tick did to the space."""

    movers: tuple[BodyState, ...]
    requests: tuple[Request, ...]


class PhysicsState(NamedTuple):
    """All that is needed to bring the space back: plain data, which is saved and checked by these types."""

    keyframe: tuple[tuple[int, BodyState], ...] = ()  # by id; a crate that is not in it is at rest where it stands
    journal: tuple[Entry, ...] = ()
    calm: float = 0.0  # s


Space = pymunk.Space


class Physics:
    """The pymunk space and its moving bodies."""

    def __init__(
        self, level: Level, dt: float, terrain: Terrain, bodies: list[MovingSolid], nearby: Grid[MovingSolid]
    ) -> None:
        """`bodies` and `nearby` are the world's own: all moving solids in order, and the enabled ones by place."""
        self.space = pymunk.Space()
        self.gravity = GRAVITY * level.scale
        self.space.gravity = 0, self.gravity
        self.space.iterations = 30  # fewer, and stacks slump at each keyframe
        self.space.collision_slop = 0.01 * level.scale
        self.space.collision_bias = 0.5**60  # half of an overlap is gone in 1/60 s
        self.space.on_collision(TWO_WAY, None, pre_solve=_hold_from_above)
        self.state = PhysicsState()
        self.shared = False  # a game holds the space, and may have added bodies of its own
        self._level, self._dt, self._terrain, self._bodies, self._nearby = level, dt, terrain, bodies, nearby
        self._statics, self._edition = Statics(self.space), -1
        self._rigs: dict[MovingSolid, Rig] = {}
        self._crates: list[Rig] = []
        self._movers: list[Rig] = []
        self._in_space: PhysicsState | None = None  # the state that the space is really in
        self._now: tuple[BodyState, ...] = ()

    def share(self) -> Space:
        """The space, for a game."""
        self.shared = True
        self.show_movers()
        return self.space

    def disturb(self, bounds: Bounds) -> None:
        """To be called before a solid in these bounds comes or goes."""
        if self.state.journal:
            self.catch_up()
        self.state = PhysicsState(self._keyframe() if self.state.journal else self.state.keyframe)

    def _keyframe(self) -> tuple[tuple[int, BodyState], ...]:
        return tuple((rig.solid.id, state) for rig, state in zip(self._crates, self._now, strict=True))

    def step(self, requests: list[Request]) -> None:
        """Runs one tick, after the movers have made theirs."""
        crates = [body for body in self._bodies if body.dynamic and body.enabled]
        guests = self.shared and len(self.space.bodies) > len(self._rigs)
        disturbed = bool(requests) or guests or self._mover_is_near(crates)
        if not disturbed and (not crates or self.state.calm >= CALM_TIME):
            for crate in crates:
                crate.advance(crate.dx, crate.dy, crate.angle)
                self._nearby.put(crate)
            if self.shared:
                self.show_movers()
            return
        self.catch_up()
        if not self.state.journal:
            self.state = PhysicsState(self._keyframe(), (), self.state.calm)
        entry = Entry(tuple(self._motion(rig.solid) for rig in self._movers), tuple(requests))
        self._run(entry)
        fastest = 0.0
        for rig, (dx, dy, angle, vx, vy, spin) in zip(self._crates, self._now, strict=True):
            solid = rig.solid
            fastest = max(fastest, abs(vx) + abs(vy) + abs(spin) * solid.radius)
            if abs(dx - solid.dx) + abs(dy - solid.dy) + abs(angle - solid.angle) * solid.radius < UNSEEN:
                dx, dy, angle = solid.dx, solid.dy, solid.angle
            solid.advance(dx, dy, angle)
            self._nearby.put(solid)
        calm = 0.0 if disturbed or fastest > CALM_SPEED * self._level.scale else self.state.calm + self._dt
        if calm >= CALM_TIME or len(self.state.journal) + 1 >= KEYFRAME_TICKS:
            self.state, self._in_space = PhysicsState(self._keyframe(), (), calm), None
        else:
            self.state = self._in_space = PhysicsState(self.state.keyframe, (*self.state.journal, entry), calm)

    def catch_up(self) -> None:
        """Brings the space to `state`. Put off until needed, so that a restore by itself is cheap."""
        if self._in_space is self.state:
            return
        for rig in self._rigs.values():
            rig.leave()
        self._rigs = {s: self._rigs.get(s) or Rig(s, self._level, self.gravity) for s in self._bodies if s.enabled}
        self._crates = [rig for rig in self._rigs.values() if rig.solid.dynamic]
        self._movers = [rig for rig in self._rigs.values() if not rig.solid.dynamic]
        if self._edition != self._terrain.edition:
            self._edition = self._terrain.edition
            self._statics.install(self._terrain)
        # A shape's id decides the order in which its contacts are solved, and would otherwise count every keyframe.
        next_id = chipmunk.cpSpaceGetShapeIDCounter(self.space._space)
        chipmunk.cpSpaceSetShapeIDCounter(self.space._space, FIRST_SHAPE_ID)
        known, solids = dict(self.state.keyframe), [rig.solid for rig in self._crates]
        self._now = tuple(known.get(s.id, (s.dx, s.dy, s.angle, 0.0, 0.0, 0.0)) for s in solids)
        for rig, state in zip(self._crates, self._now, strict=True):
            rig.set_state(*state)
        for rig in self._movers:
            rig.set_state(0, 0, 0, 0, 0, 0)
        for rig in self._rigs.values():
            rig.enter(self.space)
        chipmunk.cpSpaceSetShapeIDCounter(self.space._space, next_id)
        for entry in self.state.journal:
            self._run(entry)
        self._in_space = self.state

    def show_movers(self) -> None:
        """Puts the movers' bodies where the movers are, for a game's own queries."""
        self.catch_up()
        if not self.state.journal:
            for rig in self._movers:
                rig.set_state(rig.solid.dx, rig.solid.dy, rig.solid.angle, 0, 0, 0)
                self.space.reindex_shapes_for_body(rig.body)

    def _mover_is_near(self, crates: list[MovingSolid]) -> bool:
        near = (self._nearby.query(c.left - 1, c.top - 1, c.right + 1, c.bottom + 1) for c in crates)
        return any(body.moved and not body.dynamic for bodies in near for body in bodies)

    def _motion(self, solid: MovingSolid) -> BodyState:
        dx, dy, angle, dt = solid.previous_dx, solid.previous_dy, solid.previous_angle, self._dt
        return dx, dy, angle, (solid.dx - dx) / dt, (solid.dy - dy) / dt, (solid.angle - angle) / dt

    def _run(self, entry: Entry) -> None:
        top_speed = TOP_SPEED * self._level.scale
        mover_speed = 0.0
        for rig, state in zip(self._movers, entry.movers, strict=True):
            rig.set_state(*state)
            mover_speed = max(mover_speed, math.hypot(state[3], state[4]) + abs(state[5]) * rig.solid.radius)
        top_speed = max(top_speed, mover_speed)
        speed = 0.0
        for rig in self._crates:
            velocity = rig.body.velocity
            length = velocity.length
            if length > top_speed:
                rig.body.velocity = velocity * (top_speed / length)
            speed = max(speed, min(length, top_speed))
        # pymunk moves bodies before it solves them, so an impulse would drive a crate into a wall; a force does not.
        forces = []
        bodies = {rig.solid.id: rig.body for rig in self._crates}
        for kind, identity, a, b, c, d in entry.requests:
            if identity in bodies:
                body = bodies[identity]
                impulse, point = _impulse(body, kind, a, b, c, d)
                gain = impulse.length / body.mass
                forces.append((body, impulse * (top_speed / max(gain, top_speed) / self._dt), point - body.position))
                speed += min(gain, top_speed)
        # Nothing may sink a sixth of the thinnest crate in one substep, or it could come out on the wrong side.
        stride = min((rig.thickness for rig in self._crates), default=16) / 6
        needed = max((speed + mover_speed) / stride, LEAST_RATE) * self._dt
        substeps = min(math.ceil(needed), MOST_SUBSTEPS)
        # Told of a change of step, the solver rescales its cached impulses but not its record of them: crates bounce.
        chipmunk.cpSpaceSetCurrentTimeStep(self.space._space, self._dt / substeps)
        for _ in range(substeps):
            for body, force, arm in forces:
                body.apply_force_at_world_point(force, body.position + arm)
            self.space.step(self._dt / substeps)
        self._now = tuple(self._read(rig) for rig in self._crates)

    def _read(self, rig: Rig) -> BodyState:
        body, solid = rig.body, rig.solid
        (x, y), (vx, vy) = body.position, body.velocity
        lost = self._level.bounds[3] + 1000 * self._level.scale
        if y >= lost:  # parked below the map, so that the rest can sleep
            parked = (x - solid.home_x, lost - solid.home_y, body.angle, 0.0, 0.0, 0.0)
            rig.set_state(*parked)
            return parked
        return x - solid.home_x, y - solid.home_y, body.angle, vx, vy, body.angular_velocity


def _impulse(body: pymunk.Body, kind: int, a: float, b: float, c: float, d: float) -> tuple[Vec2d, Vec2d]:
    """The impulse that a request comes to, and where it acts. A shift is made at once."""
    if kind == IMPULSE:
        return Vec2d(a, b), Vec2d(c, d)
    if kind == VELOCITY:
        return Vec2d(a, b) * min(max((c - body.velocity.dot((a, b))) * body.mass, -d), d), body.position
    away = Vec2d(a, b).normalized()
    body.position += (a, b)
    body.velocity -= away * min(body.velocity.dot(away), 0)
    body.angular_velocity = 0
    return Vec2d.zero(), body.position


def _hold_from_above(arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
    """Lets a body through a two-way face unless it comes from the face's upper side."""
    face = arbiter.shapes[0]
    assert isinstance(face, pymunk.Segment) and face.body is not None
    up = (face.b - face.a).perpendicular_normal().rotated(face.body.angle) * -1
    arbiter.process_collision = up.y < 0 and arbiter.normal.dot(up) > 0.5
