"""The space that a game is given for bodies of its own. It copies the world, and is made only when it is asked for."""

import math
from typing import Any

import pymunk

from platformer.geometry.convex import Convex
from platformer.level.model import Bounds, Level
from platformer.world.grid import Bounded, Grid
from platformer.world.parts import Face, MovingSolid
from platformer.world.physics.islands import HASTE, Island
from platformer.world.physics.rigs import Rig
from platformer.world.physics.shapes import CRATE, TWO_WAY, counts, discard, filling, make_space, outline_segments
from platformer.world.physics.state import Awake
from platformer.world.physics.tick import Requests, Tick
from platformer.world.terrain.chunks import grown
from platformer.world.terrain.terrain import EVERYWHERE, Terrain

Space = pymunk.Space
GOLDEN = (math.sqrt(5) - 1) / 2
ANYTHING = pymunk.ShapeFilter()


class Copy(Bounded):
    """The shapes that stand for one face or piece of the terrain."""

    def __init__(self, key: tuple[Any, ...], part: Face | Convex, shapes: list[pymunk.Shape]) -> None:
        super().__init__(part.left, part.top, part.right, part.bottom)
        self.key, self.shapes, self.is_filling = key, shapes, isinstance(part, Convex)


class SharedSpace:
    """Crates stand still in it, but for those near a game's shapes, which are solved here with them."""

    def __init__(self, level: Level, dt: float, terrain: Terrain, bodies: dict[int, MovingSolid]) -> None:
        """`bodies` are the world's enabled ones, by id."""
        self.space = make_space(level.scale)
        self._level, self._dt, self._terrain, self._bodies = level, dt, terrain, bodies
        self._copies: dict[tuple[Any, ...], Copy] = {}
        self._grid: Grid[Copy] = Grid(128.0 * level.scale)
        self._rigs: dict[MovingSolid, Rig] = {}
        self._poses: dict[MovingSolid, tuple[float, float, float]] = {}  # of the rigs that are at rest
        self._free: list[Rig] = []
        self._own: set[pymunk.Shape] = set()
        self._has_removed = False
        for kind in TWO_WAY, CRATE:
            self.space.on_collision(kind, None, pre_solve=_sift, data=level.scale)
        self._copy_terrain(EVERYWHERE)
        self._touched: list[Bounds] = []
        terrain.on_touch.append(self._touched.append)

    @property
    def has_guests(self) -> bool:
        """Whether a game has put anything in."""
        return len(self.space.bodies) > len(self._rigs) or len(self.space.shapes) > len(self._own)

    def guest_bounds(self) -> list[Bounds]:
        """Round all that the shapes of a game's bodies can reach on this tick."""
        found = []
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
        """Whether an island can reach a game's shape."""
        boxes = (pymunk.BB(*grown((c.left, c.top, c.right, c.bottom), reach)) for c in island.crates)
        return any(not self._own.issuperset(self.space.bb_query(box, ANYTHING)) for box in boxes)

    def step(self, island: Island, before: list[Awake], requests: Requests) -> list[Awake]:
        """Steps the game's bodies, and with them the crates of an island."""
        self._follow_edits()
        crates = [self._rigs[solid] for solid in island.crates]
        for rig in [rig for rig in self._free if rig not in crates]:
            rig.set_free(False)
        for rig in crates:
            if rig.body.body_type != pymunk.Body.DYNAMIC:
                rig.set_free(True)
        movers = [rig for solid, rig in self._rigs.items() if not solid.dynamic and solid.moved]
        for rig in *crates, *movers:
            self._poses.pop(rig.solid, None)
        self._free, self._has_removed = crates, False
        tick = Tick(island, before, self._level.scale, self._dt)
        tick.begin(crates, movers, requests)
        joints = [joint for rig in crates for joint in rig.joints(self.space.static_body)]
        self.space.add(*joints)
        after = tick.run(self.space)
        self.space.remove(*joints)
        return after

    def show(self) -> None:
        """Brings it up to date with the world."""
        self._follow_edits()
        for solid, rig in self._rigs.items():
            if (pose := (solid.dx, solid.dy, solid.angle)) != self._poses.get(solid):
                self._poses[solid] = pose
                rig.set_state(*pose, 0.0, 0.0, 0.0)
                self.space.reindex_shapes_for_body(rig.body)

    def tidy(self) -> None:
        """For a tick with no guests: pymunk holds on to the shapes that were removed until it is stepped."""
        if self._has_removed or self._free:
            self.step(Island(), [], {})

    def _follow_edits(self) -> None:
        while self._touched:
            self._copy_terrain(grown(self._touched.pop(), 1.0))
        bodies = set(self._bodies.values())
        for solid in self._rigs.keys() - bodies:
            rig = self._rigs.pop(solid)
            self._poses.pop(solid, None)
            self._remove([*rig.shapes, *rig.cores])
            self.space.remove(rig.body)
        for solid in sorted(bodies - self._rigs.keys(), key=lambda solid: solid.order):
            self._rigs[solid] = rig = Rig(solid, self._level)
            rig.set_state(solid.dx, solid.dy, solid.angle, 0.0, 0.0, 0.0)
            if solid.dynamic:
                rig.set_free(False)
            self.space.add(rig.body)
            self._add([*rig.shapes, *rig.cores])

    def _copy_terrain(self, bounds: Bounds) -> None:
        """Replaces what has changed in a box. Filling may be cut up anew, so what goes is replaced all over."""
        faces, pieces, _ = self._terrain.within(*bounds)
        parts: dict[tuple[Any, ...], Face | Convex] = {_key(face): face for face in faces}
        parts |= {_key(piece): piece for piece in pieces}
        for copy in self._grid.query(*bounds):
            if copy.key not in parts:
                self._grid.discard(self._copies.pop(copy.key))
                self._remove(copy.shapes)
                discard(copy.shapes)
                if copy.is_filling:
                    inside = self._terrain.within(*grown((copy.left, copy.top, copy.right, copy.bottom), -1e-3))[1]
                    parts |= {_key(piece): piece for piece in inside}
        body, shapes = self.space.static_body, []
        for key, part in parts.items():
            if key not in self._copies:
                made = (
                    outline_segments(body, part, self._level.scale) if isinstance(part, Face) else [filling(body, part)]
                )
                self._copies[key] = copy = Copy(key, part, made)
                self._grid.put(copy)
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


def _key(part: Any) -> tuple[Any, ...]:
    """Equal for two parts that make the same shapes."""
    if isinstance(part, Convex):
        return tuple(part.points)
    surfaces = [(start, solid.friction, solid.conveyor) for start, solid in [(0.0, part.solid), *part.later_solids]]
    return part.ax, part.ay, part.bx, part.by, part.oneway, part.ladder_top, *surfaces


def _sift(arbiter: pymunk.Arbiter, space: pymunk.Space, scale: float) -> None:
    arbiter.process_collision = counts(arbiter, scale)
