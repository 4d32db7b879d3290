"""The space that a game is given for bodies of its own. It copies the world, and is made only when it is asked for."""

import math
from typing import Any, NamedTuple, TypeAlias

import pymunk

from platformer.geometry.convex import Convex
from platformer.geometry.frame import Frame
from platformer.level.model import Bounds, Level
from platformer.world.grid import Bounded, Grid
from platformer.world.parts import Face, MovingSolid
from platformer.world.physics.islands import HASTE, Island
from platformer.world.physics.rigs import Rig
from platformer.world.physics.shapes import CRATE, TWO_WAY, counts, discard, filling, make_space, outline_segments
from platformer.world.physics.state import Awake
from platformer.world.physics.tick import Requests, Tick
from platformer.world.regions import Regions
from platformer.world.terrain.chunks import grown
from platformer.world.terrain.terrain import EVERYWHERE

Space: TypeAlias = pymunk.Space  # spelled out for the build, which cannot see pymunk
Reading = tuple[object, ...]
GOLDEN = (math.sqrt(5) - 1) / 2
ANYTHING = pymunk.ShapeFilter()


class Copy(NamedTuple):
    """The shapes that stand for one face or piece of the terrain."""

    key: tuple[Any, ...]
    shapes: list[pymunk.Shape]
    is_filling: bool


class SharedSpace:
    """The crates that are near a game's shapes, or held by its joints, are solved here. The rest are only shown."""

    def __init__(self, level: Level, regions: Regions, bodies: dict[int, MovingSolid], frame: Frame) -> None:
        """`bodies` are the world's enabled ones, by id."""
        self.space = make_space(level.scale, frame)
        self._level, self._dt, self._terrain, self._bodies = level, regions.dt, regions.terrain, bodies
        self._frame = frame
        self._copies: dict[Bounded, Copy] = {}  # by their boxes in the grid
        self._copied: set[tuple[Any, ...]] = set()  # their keys
        self._grid: Grid[Bounded] = Grid(128.0 * level.scale)
        self._rigs: dict[MovingSolid, Rig] = {}
        self._shown: dict[MovingSolid, tuple[float, ...]] = {}  # the state that each rig was last given
        self._readings: dict[MovingSolid, Reading] = {}  # of each crate's body, just after that
        self._own: set[pymunk.Shape] = set()
        self._has_removed = False
        for kind in TWO_WAY, CRATE:
            self.space.on_collision(kind, None, pre_solve=_sift, data=level.scale)
        self._copy_terrain(EVERYWHERE)
        self._touched: list[Bounds] = []
        regions.terrain.on_touch.append(self._touched.append)

    @property
    def has_guests(self) -> bool:
        """Whether a game has put anything in."""
        space = self.space
        return len(space.bodies) > len(self._rigs) or len(space.shapes) > len(self._own) or len(space.constraints) > 0

    def changed_crates(self) -> list[Awake]:
        """Those whose bodies a game has moved, struck or given a force since they were shown."""
        changed = []
        for solid, reading in self._readings.items():
            body = self._rigs[solid].body
            if _read(body) != reading and self._bodies.get(solid.id) is solid:
                x, y = body.position - (solid.home_x, solid.home_y)
                vx, vy = body.velocity + body.force * (self._dt / body.mass)
                spin = body.angular_velocity + body.torque * (self._dt / body.moment)
                if math.isfinite(x + y + body.angle + vx + vy + spin):
                    changed.append(Awake(solid.id, x, y, body.angle, vx, vy, spin))
                body.force, body.torque = (0.0, 0.0), 0.0
                self._shown.pop(solid, None)
        return changed

    def guest_bounds(self) -> list[Bounds]:
        """Round all that the shapes of a game's bodies can reach on this tick, and round the crates on its joints."""
        found = [(c.left, c.top, c.right, c.bottom) for c, rig in self._rigs.items() if self._is_joined(rig)]
        for body in self.space.bodies:
            if body.body_type != pymunk.Body.STATIC:
                for shape in body.shapes:
                    if shape not in self._own:
                        left, top, right, bottom = shape.cache_bb()
                        speed = body.velocity.length + abs(body.angular_velocity) * (right - left + bottom - top)
                        if math.isfinite(left + top + speed):
                            found.append(grown((left, top, right, bottom), speed * self._dt * HASTE))
        return found

    def meets_guest(self, island: Island, reach: float) -> bool:
        """Whether an island can reach a game's shape, or is held by its joint."""
        self._follow_edits()
        if any(self._is_joined(self._rigs[crate]) for crate in island.crates):
            return True
        boxes = (pymunk.BB(*grown((c.left, c.top, c.right, c.bottom), reach)) for c in island.crates)
        return any(not self._own.issuperset(self.space.bb_query(box, ANYTHING)) for box in boxes)

    def step(self, island: Island, before: list[Awake], requests: Requests) -> list[Awake]:
        """Steps the game's bodies, and with them the crates of an island."""
        self._follow_edits()
        crates = [self._rigs[solid] for solid in island.crates]
        free = set(crates)
        others = [rig for solid, rig in self._rigs.items() if solid.dynamic and rig not in free]
        movers = [rig for solid, rig in self._rigs.items() if not solid.dynamic and solid.moved]
        for rig in *crates, *movers, *(rig for rig in others if any(self._shown.get(rig.solid, ())[3:])):
            self._shown.pop(rig.solid, None)
        for rig in others:
            rig.set_free(False)
        self._has_removed = False
        tick = Tick(island, before, self._level.scale, self._dt, self._frame)
        tick.begin(crates, movers, requests)
        joints = [joint for rig in crates for joint in rig.joints(self.space.static_body)]
        self.space.add(*joints)
        after = tick.run(self.space)
        self.space.remove(*joints)
        for rig in others:
            rig.set_free(True)
        return after

    def show(self) -> None:
        """Brings it up to date with the world."""
        self._follow_edits()
        for solid, rig in self._rigs.items():
            pose, rates = (solid.dx, solid.dy, solid.angle), (0.0, 0.0, 0.0)
            if solid.dynamic and solid.moved:
                dx, dy = solid.dx - solid.previous_dx, solid.dy - solid.previous_dy
                rates = dx / self._dt, dy / self._dt, (solid.angle - solid.previous_angle) / self._dt
            if pose + rates != self._shown.get(solid):
                self._shown[solid] = pose + rates
                rig.set_state(*pose, *rates)
                self.space.reindex_shapes_for_body(rig.body)
                if solid.dynamic:
                    self._readings[solid] = _read(rig.body)

    def tidy(self) -> None:
        """For a tick with no guests: pymunk holds on to the shapes that were removed until it is stepped."""
        self._follow_edits()
        if self._has_removed:
            self.step(Island(), [], {})

    def _is_joined(self, rig: Rig) -> bool:
        return rig.solid.dynamic and any(joint in self.space.constraints for joint in rig.body.constraints)

    def _follow_edits(self) -> None:
        while self._touched:
            self._copy_terrain(grown(self._touched.pop(), 1.0))
        bodies = set(self._bodies.values())
        for solid in self._rigs.keys() - bodies:
            rig = self._rigs.pop(solid)
            self._shown.pop(solid, None)
            self._readings.pop(solid, None)
            self._remove([*rig.shapes, *rig.cores])
            self.space.remove(rig.body)
        for solid in sorted(bodies - self._rigs.keys(), key=lambda solid: solid.order):
            self._rigs[solid] = rig = Rig(solid, self._level)
            rig.set_state(solid.dx, solid.dy, solid.angle, 0.0, 0.0, 0.0)
            self.space.add(rig.body)
            self._add([*rig.shapes, *rig.cores])

    def _copy_terrain(self, bounds: Bounds) -> None:
        """Replaces what has changed in a box. Filling may be cut up anew, so what goes is replaced all over."""
        faces, pieces, _ = self._terrain.within(*bounds)
        parts: dict[tuple[Any, ...], Face | Convex] = {_key(face): face for face in faces}
        parts |= {_key(piece): piece for piece in pieces}
        for box in self._grid.query(*bounds):
            if self._copies[box].key not in parts:
                copy = self._copies.pop(box)
                self._copied.remove(copy.key)
                self._grid.discard(box)
                self._remove(copy.shapes)
                discard(copy.shapes)
                if copy.is_filling:
                    inside = self._terrain.within(*grown((box.left, box.top, box.right, box.bottom), -1e-3))[1]
                    parts |= {_key(piece): piece for piece in inside}
        body, shapes = self.space.static_body, []
        for key, part in parts.items():
            if key not in self._copied:
                made = (
                    outline_segments(body, part, self._level.scale) if isinstance(part, Face) else [filling(body, part)]
                )
                box = Bounded(part.left, part.top, part.right, part.bottom)
                self._copies[box] = Copy(key, made, isinstance(part, Convex))
                self._copied.add(key)
                self._grid.put(box)
                shapes += made
        # pymunk's tree is never rebalanced, and shapes added from left to right would make a list of it.
        self._add([shapes[i] for i in sorted(range(len(shapes)), key=lambda i: i * GOLDEN % 1)])

    def _add(self, shapes: list[pymunk.Shape]) -> None:
        self._own.update(shapes)
        self.space.add(*shapes)

    def _remove(self, shapes: list[pymunk.Shape]) -> None:
        self._own.difference_update(shapes)
        self.space.remove(*shapes)
        self._has_removed = True


def _read(body: pymunk.Body) -> Reading:
    return body.position, body.angle, body.velocity, body.angular_velocity, body.force, body.torque


def _key(part: Any) -> tuple[Any, ...]:
    """Equal for two parts that make the same shapes."""
    if isinstance(part, Convex):
        return tuple(part.points)
    surfaces = [(start, solid.friction, solid.conveyor) for start, solid in [(0.0, part.solid), *part.later_solids]]
    return part.ax, part.ay, part.bx, part.by, part.oneway, part.ladder_top, *surfaces


def _sift(arbiter: pymunk.Arbiter, space: pymunk.Space, scale: float) -> None:
    arbiter.process_collision = counts(arbiter, scale)
