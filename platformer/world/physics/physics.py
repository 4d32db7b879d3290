"""Decides which crates and see-saws are awake. One that is asleep is held exactly still, and costs nothing."""

import math
from typing import Final

from platformer.geometry.frame import Frame
from platformer.level.model import Bounds, Level
from platformer.world.parts import IMPULSE, PUSH, SHIFT, VELOCITY, MovingSolid, Request
from platformer.world.physics.constants import CRATE_FRICTION, GRAVITY, TOP_SPEED
from platformer.world.physics.crushing import CRUSHED
from platformer.world.physics.islands import Island, Surroundings
from platformer.world.physics.shared import SharedSpace, Space
from platformer.world.physics.solver import Solver
from platformer.world.physics.state import Awake, PhysicsState, Riding
from platformer.world.regions import Regions

CALM_SPEED: Final = 1.0  # px/s at scale 1
CALM_TIME: Final = 0.25  # s of calm after which an island sleeps
NUDGE: Final = 15.0  # px/s² at scale 1; less than this does not move a crate that has slept
JOLT: Final = 320.0  # px/s at scale 1; a greater change in a mover's speed on one tick wakes the crates on it
UNSEEN: Final = 0.01  # px; characters don't feel a crate move less than this, so one standing on it is perfectly still


class Physics:
    """The crates and see-saws of a world."""

    def __init__(self, level: Level, regions: Regions, frame: Frame) -> None:
        """Crates fall the way that is down in `frame`."""
        self.crushed: set[int] = set()  # ids, until each is back
        self.shared: SharedSpace | None = None
        self._level, self._regions, self._dt, self._scale = level, regions, regions.dt, float(level.scale)
        self._frame = frame
        # The enabled ones, by id.
        self._bodies: dict[int, MovingSolid] = {}
        self._crates: dict[int, MovingSolid] = {}
        self._movers: dict[int, MovingSolid] = {}
        self._awake: dict[int, Awake] = {}
        self._riding: dict[int, Riding] = {}
        self._near = Surroundings(level, regions, self._bodies, frame)
        self._solver, self._edition = Solver(level, regions.dt, frame), -1

    @property
    def state(self) -> PhysicsState:
        """All that it remembers, besides the bodies' poses."""
        awake, riding = tuple(sorted(self._awake.values())), tuple(sorted(self._riding.values()))
        return PhysicsState(awake, riding, tuple(sorted(self.crushed)))

    @state.setter
    def state(self, state: PhysicsState) -> None:
        self._awake = {each.id: each for each in state.awake if each.id in self._crates}
        self._riding = {each.id: each for each in state.riding if each.id in self._crates}
        self.crushed = set(state.crushed)

    def share(self) -> Space:
        """The space for a game's own bodies."""
        if self.shared is None:
            self.shared = SharedSpace(self._level, self._regions, self._bodies, self._frame)
        self.shared.show()
        return self.shared.space

    def switch(self, body: MovingSolid, enabled: bool) -> None:
        """To be called when a body comes or goes."""
        kind = self._crates if body.dynamic else self._movers
        if enabled:
            self._bodies[body.id] = kind[body.id] = body
            if body.dynamic:
                self._awake[body.id] = Awake(body.id, body.dx, body.dy, body.angle, held=True)
        elif body.id in kind:
            del self._bodies[body.id], kind[body.id]
            self._awake.pop(body.id, None)
            self._riding.pop(body.id, None)
            self._solver.forget(body)

    def disturb(self, bounds: Bounds) -> None:
        """Wakes what touches a box."""
        if len(self._crates) > 0:
            for body in self._near.bodies_in(float(bounds[0]), float(bounds[1]), float(bounds[2]), float(bounds[3])):
                if body.dynamic:
                    self._wake(body)

    def step(self, requests: list[Request]) -> None:
        """Runs one tick, after the movers have made theirs."""
        shared = self.shared
        host = shared if shared is not None and shared.has_guests else None
        if shared is not None:
            self._solver.copy_settings(shared.space)
            for changed in shared.changed_crates():
                self._adopt(changed)
        asked: dict[int, list[Request]] = {}
        for request in requests:
            crate = self._crates.get(request[1])
            if crate is not None:
                asked.setdefault(crate.id, []).append(request)
                self._take(crate, request)
        self._wake_by_movers()
        if host is not None:
            for bounds in host.guest_bounds():
                self.disturb(bounds)
        for identity in sorted(self._riding):
            if not self._rides_on(self._crates[identity], self._movers.get(self._riding[identity].mover)):
                self._wake(self._crates[identity])
        if self._edition != self._regions.terrain.edition:
            self._edition = self._regions.terrain.edition
            self._solver.forget_terrain()
        solved = self._solve(asked, host) if len(self._awake) > 0 or host is not None else []
        self._carry()
        for island in solved:
            self._sleep_if_calm(island)
        if shared is not None:
            if host is None:
                shared.tidy()
            shared.show()

    def _adopt(self, changed: Awake) -> None:
        """Takes on what a game has done to a crate's body in the shared space."""
        crate, dx, dy, angle = self._crates[changed.id], changed.dx, changed.dy, changed.angle
        self.disturb((crate.left, crate.top, crate.right, crate.bottom))
        self._awake[crate.id] = changed
        crate.resume(dx, dy, angle, dx, dy, angle)
        self._regions.moved(crate)

    def _wake(self, crate: MovingSolid) -> Awake:
        awake = self._awake.get(crate.id)
        if awake is None:
            vx = vy = 0.0
            if self._riding.pop(crate.id, None) is not None:
                vx, vy = (crate.dx - crate.previous_dx) / self._dt, (crate.dy - crate.previous_dy) / self._dt
            awake = Awake(crate.id, crate.dx, crate.dy, crate.angle, vx, vy, 0.0, vx == 0.0 and vy == 0.0)
            self._awake[crate.id] = awake
        return awake

    def _take(self, crate: MovingSolid, request: Request) -> None:
        """Wakes a crate for a request. One that has given way is where characters left it, and stops coming on."""
        awake = self._wake(crate)
        kind, _, x, y, _, _ = request
        if kind == SHIFT and (x != 0.0 or y != 0.0):
            back = min(awake.vx * x + awake.vy * y, 0.0) / (x * x + y * y)
            awake = awake._replace(dx=crate.dx, dy=crate.dy, vx=awake.vx - x * back, vy=awake.vy - y * back, spin=0.0)
        self._awake[crate.id] = awake

    def _wake_by_movers(self) -> None:
        """Looks round the crates or round the movers, whichever are fewer."""
        if len(self._crates) < len(self._movers):
            for crate in self._crates.values():
                if crate.id not in self._awake and crate.id not in self._riding and not self._near.is_lost(crate):
                    for body in self._near.bodies_near(crate, 0.0):
                        if body.moved and not body.dynamic:
                            self._wake(crate)
        else:
            for mover in self._movers.values():
                if mover.moved:
                    for body in self._near.bodies_near(mover, 0.0):
                        if body.dynamic and body.id not in self._riding:
                            self._wake(body)

    def _rides_on(self, crate: MovingSolid, mover: MovingSolid | None) -> bool:
        """Whether a crate can stay asleep on a mover through this tick: that runs smoothly, with nothing in the way."""
        if mover is None or mover.angle != mover.previous_angle or crate.pivoted:
            return False
        dx, dy, dt = mover.dx - mover.previous_dx, mover.dy - mover.previous_dy, self._dt
        slip_x, slip_y = dx - (crate.dx - crate.previous_dx), dy - (crate.dy - crate.previous_dy)
        jolt = math.sqrt(slip_x * slip_x + slip_y * slip_y)
        friction = crate.friction * mover.friction
        if jolt > (JOLT if friction >= 1.0 else friction * CRATE_FRICTION * GRAVITY * dt) * self._scale * dt:
            return False
        reach = abs(dx) + abs(dy)
        for body in self._near.bodies_near(crate, reach):
            other = self._riding.get(body.id)
            if not (body is mover or body.id in self._awake or (other is not None and other.mover == mover.id)):
                return False
        return len(self._near.faces_near(crate, reach)) == 0

    def _carry(self) -> None:
        for riding in list(self._riding.values()):
            crate, mover = self._crates[riding.id], self._movers[riding.mover]
            if mover.moved:
                crate.advance(mover.dx + riding.x, mover.dy + riding.y, crate.angle)
            else:
                crate.advance(crate.dx, crate.dy, crate.angle)
                del self._riding[crate.id]
            self._regions.moved(crate)

    def _solve(self, asked: dict[int, list[Request]], host: SharedSpace | None) -> list[Island]:
        """Returns the islands that may sleep: all but those that a game's bodies are near."""
        speeds = {identity: self._speed(awake, asked.get(identity)) for identity, awake in self._awake.items()}
        hosted, solved = Island(), []
        for island in self._near.islands(speeds):
            before = [self._wake(crate) for crate in island.crates]
            if host is not None and host.meets_guest(island, island.reach + self._near.margin):
                hosted.absorb(island)
            elif self._sets_off(island, before, asked):
                self._board(island)
            else:
                self._settle(island, self._solver.solve(island, before, asked), asked)
                solved.append(island)
        if host is not None:
            after = host.step(hosted, [self._wake(crate) for crate in hosted.crates], asked)
            self._settle(hosted, after, asked)
        return solved

    def _sets_off(self, island: Island, before: list[Awake], asked: dict[int, list[Request]]) -> bool:
        """Whether these crates were at rest on a mover that has just begun to move."""
        if not all(each.held and each.id not in asked for each in before) or not self._can_ride(island):
            return False
        after = self._solver.solve(island, before, {}, False)
        return all(self._is_held(old, new) for old, new in zip(before, after, strict=True))

    def _can_ride(self, island: Island) -> bool:
        movers = island.movers
        return len(movers) == 1 and movers[0].moved and all(self._rides_on(each, movers[0]) for each in island.crates)

    def _board(self, island: Island, is_ahead: bool = True) -> None:
        """Puts crates to sleep on their mover, which may be a tick ahead of them."""
        mover = island.movers[0]
        x, y = (mover.previous_dx, mover.previous_dy) if is_ahead else (mover.dx, mover.dy)
        for crate in island.crates:
            del self._awake[crate.id]
            self._riding[crate.id] = Riding(crate.id, mover.id, crate.dx - x, crate.dy - y)

    def _speed(self, awake: Awake, requests: list[Request] | None) -> float:
        """The most that any part of it can have by itself on this tick, in px/s."""
        crate = self._crates[awake.id]
        speed = math.sqrt(awake.vx * awake.vx + awake.vy * awake.vy)
        for kind, _, a, b, c, d in requests or ():
            if kind == IMPULSE:
                speed += math.sqrt(a * a + b * b) / crate.mass
            elif kind == PUSH:
                speed = max(speed, abs(a))
            elif kind == VELOCITY:
                speed += min(abs(c - awake.vx * a - awake.vy * b), d / crate.mass)
        return min(speed, TOP_SPEED * self._scale * 2.0) + abs(awake.spin) * crate.radius

    def _stir(self, old: Awake, new: Awake, vx: float, vy: float) -> float:
        """How fast a crate moves, in px/s, as seen from something with this velocity."""
        moved = abs((new.dx - old.dx) / self._dt - vx) + abs((new.dy - old.dy) / self._dt - vy)
        return max(moved, abs(new.vx - vx) + abs(new.vy - vy)) + abs(new.spin) * self._crates[old.id].radius

    def _is_held(self, old: Awake, new: Awake) -> bool:
        return old.held and new.pinched == 0.0 and self._stir(old, new, 0.0, 0.0) < NUDGE * self._scale * self._dt

    def _settle(self, island: Island, after: list[Awake], asked: dict[int, list[Request]]) -> None:
        """Takes the solver's answer."""
        vx = vy = 0.0  # of what the island rests on
        if len(island.movers) == 1 and len(island.faces) == 0:
            mover = island.movers[0]
            vx, vy = (mover.dx - mover.previous_dx) / self._dt, (mover.dy - mover.previous_dy) / self._dt
        worst = max(after, key=_pinched, default=None)
        if worst is not None and worst.pinched >= CRUSHED:  # one at a time, as that may leave the others room
            self.crushed.add(worst.id)
            after = [each._replace(pinched=min(each.pinched, self._dt)) for each in after]
        for crate, new in zip(island.crates, after, strict=True):
            old = self._awake[crate.id]
            if crate.id in asked or new.pinched > 0.0:
                self._awake[crate.id] = new
            elif self._is_held(old, new):
                self._awake[crate.id] = new = old._replace(calm=CALM_TIME, contacts=new.contacts)
            else:
                is_calm = not old.held and self._stir(old, new, vx, vy) < CALM_SPEED * self._scale
                self._awake[crate.id] = new._replace(calm=old.calm + self._dt) if is_calm else new
            self._move(crate, new.dx, new.dy, new.angle)

    def _move(self, crate: MovingSolid, dx: float, dy: float, angle: float) -> None:
        across, fallen = self._frame.to_own(dx, dy)
        if fallen >= self._near.longest_fall(crate):
            dx, dy = self._frame.to_map(across, self._near.longest_fall(crate))
            crate.resume(dx, dy, angle, dx, dy, angle)
            del self._awake[crate.id]
        elif abs(dx - crate.dx) + abs(dy - crate.dy) + abs(angle - crate.angle) * crate.radius < UNSEEN:
            crate.advance(crate.dx, crate.dy, crate.angle)
        else:
            crate.advance(dx, dy, angle)
        self._regions.moved(crate)

    def _sleep_if_calm(self, island: Island) -> None:
        for crate in island.crates:
            awake = self._awake.get(crate.id)
            if awake is None or awake.calm < CALM_TIME:
                return
        if not any(body.moved for body in island.crates) and not any(body.moved for body in island.movers):
            for crate in island.crates:
                del self._awake[crate.id]
        elif not any(self._awake[crate.id].held for crate in island.crates) and self._can_ride(island):
            self._board(island, False)


def _pinched(awake: Awake) -> float:
    return awake.pinched
