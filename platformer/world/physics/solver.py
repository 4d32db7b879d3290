"""Runs one island through one tick in pymunk.

The space is filled for the tick and emptied after it, so the result depends on the saved state alone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pymunk

from platformer.geometry.frame import Frame
from platformer.level.model import Level
from platformer.world.parts import Face, MovingSolid
from platformer.world.physics import chipmunk
from platformer.world.physics.constants import LEAST_RATE
from platformer.world.physics.crushing import is_buried
from platformer.world.physics.islands import Island
from platformer.world.physics.rigs import Rig
from platformer.world.physics.shapes import counts, discard, filling, make_space, outline_segments
from platformer.world.physics.state import Awake, Contact
from platformer.world.physics.tick import Requests, Tick

MOST_STOREYS = 250.0  # each is a power of ten, and a float has 308
KEPT_FACES = 1024


class Solver:
    """A space of its own, and the shapes that it has made."""

    def __init__(self, level: Level, dt: float, frame: Frame) -> None:
        self._level, self._dt, self._frame = level, dt, frame
        self._space = make_space(level.scale, frame)
        self._space.on_collision(begin=self._begin)
        self._rigs: dict[int, Rig] = {}
        self._segments: dict[Face, list[pymunk.Shape]] = {}
        self._cache = chipmunk.ContactCache([], [], dt)
        self._refused: list[pymunk.Arbiter] = []
        self._has_two_way = False

    def copy_settings(self, space: pymunk.Space) -> None:
        """Takes the gravity and damping that a game may have given its space."""
        self._space.gravity, self._space.damping = space.gravity, space.damping

    def forget(self, body: MovingSolid) -> None:
        """Frees what was made for a body."""
        self._rigs.pop(body.id, None)

    def forget_terrain(self) -> None:
        """Frees what was made for the terrain."""
        discard(segment for segments in self._segments.values() for segment in segments)
        self._segments.clear()

    def solve(self, island: Island, before: list[Awake], requests: Requests, movers_move: bool = True) -> list[Awake]:
        """Each of the island's crates, a tick later."""
        crates, movers = [*map(self._rig, island.crates)], [*map(self._rig, island.movers)]
        contacts = [each.contacts for each in before]
        if len(crates) > 1 and any(each.held and each.calm == 0.0 for each in before):
            weighed = self._weigh(island, crates, movers, before)
            contacts = [old or new for old, new in zip(contacts, weighed, strict=True)]
        tick = Tick(island, before, self._level.scale, self._dt, self._frame)
        tick.begin(crates, movers, requests, movers_move)
        self._cache = chipmunk.ContactCache(crates, contacts, tick.step)
        with self._filled(island, crates, movers) as space:
            after = zip(tick.run(space, self._ask_again), self._cache.contacts(), strict=True)
            return [each._replace(contacts=contacts) for each, contacts in after]

    def _weigh(
        self, island: Island, crates: list[Rig], movers: list[Rig], before: list[Awake]
    ) -> list[tuple[Contact, ...]]:
        """The forces that hold up crates which have just been woken.

        Left to find them by itself, the solver lets a tall stack sway and fall first. But they depend on the crates'
        weights and not on their inertia, and it finds them at once if each has a tenth of the inertia of the one below.
        """
        gravity, step = self._space.gravity, 1.0 / LEAST_RATE
        bottoms = [self._frame.own_bounds(c.left, c.top, c.right, c.bottom)[3] for c in island.crates]
        base, storey = max(bottoms), min(c.thickness for c in island.crates)
        for rig in movers:
            rig.set_state(rig.solid.previous_dx, rig.solid.previous_dy, rig.solid.previous_angle, 0.0, 0.0, 0.0)
        heights = [min((base - bottom) / storey, MOST_STOREYS) for bottom in bottoms]
        for rig, crate, height in zip(crates, before, heights, strict=True):
            rig.set_state(crate.dx, crate.dy, crate.angle, 0.0, 0.0, 0.0)
            rig.set_mass(10.0 ** -round(height))
            rig.body.force = gravity * (rig.solid.mass - rig.body.mass)
        self._cache = chipmunk.ContactCache(crates, [() for _ in crates], step)
        with self._filled(island, crates, movers) as space:
            space.iterations = 40 + 10 * round(max(heights))
            space.step(step)
            self._refused.clear()
            contacts = self._cache.contacts()
        for rig in crates:
            rig.set_mass(rig.solid.mass)
            pymunk.Body.update_position(rig.body, 0.0)  # which clears the solver's hidden correction of overlaps
        return contacts

    @contextmanager
    def _filled(self, island: Island, crates: list[Rig], movers: list[Rig]) -> Iterator[pymunk.Space]:
        space, rigs = self._space, (*crates, *movers)
        # The hull of a buried crate is behind the outline, which would hold it in against the push on its core.
        buried = [rig for rig in crates if island.pieces and is_buried(rig.solid, island.pieces)]
        # Moving shapes come first: so numbered, they are visited in one order however large the space has grown.
        parts: list[Any] = [shape for rig in rigs if rig not in buried for shape in rig.shapes]
        inside = [filling(space.static_body, piece) for piece in island.pieces]
        if inside:
            parts += [core for rig in crates for core in rig.cores]
            parts += inside
        if len(self._segments) >= KEPT_FACES:
            self.forget_terrain()
        parts += [segment for face in island.faces for segment in self._segments_of(face)]
        parts += [rig.body for rig in rigs]
        joints = [joint for rig in crates for joint in rig.joints(space.static_body)]
        self._has_two_way = any(each.oneway for each in island.faces) or any(each.oneway for each in island.movers)
        chipmunk.number_shapes_from_zero(space)
        space.add(*parts, *joints)
        try:
            yield space
        finally:
            space.remove(*joints, *parts)
            discard(inside)

    def _rig(self, body: MovingSolid) -> Rig:
        if body.id not in self._rigs:
            self._rigs[body.id] = Rig(body, self._level)
        return self._rigs[body.id]

    def _segments_of(self, face: Face) -> list[pymunk.Shape]:
        if face not in self._segments:
            self._segments[face] = outline_segments(self._space.static_body, face, self._level.scale)
        return self._segments[face]

    def _begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
        is_old = self._cache.recall(arbiter)
        if (self._has_two_way or not is_old) and not counts(arbiter, self._level.scale):
            arbiter.process_collision = False
            self._refused.append(arbiter)

    def _ask_again(self) -> None:
        chipmunk.ask_again(self._refused)
        self._refused.clear()
