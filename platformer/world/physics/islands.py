"""Finds the groups of crates that can meet on a tick, and what is round each."""

import math
from typing import Final

from platformer.geometry.convex import Convex
from platformer.geometry.frame import Frame
from platformer.level.model import Level
from platformer.world.grid import order_of
from platformer.world.parts import Face, MovingSolid
from platformer.world.physics.constants import GRAVITY, MOST_RATE, STRIDE
from platformer.world.regions import Regions
from platformer.world.terrain.chunks import crosses

MARGIN: Final = 1.0  # px at scale 1 within which things may touch, however slow they are
LOST: Final = 1000.0  # px below the map, at scale 1, where a falling crate stops
HASTE: Final = 2.0  # a blow may send a corner this much faster than anything went before


class Island:
    """Crates and see-saws that are solved together, in order."""

    def __init__(self) -> None:
        self.crates: list[MovingSolid] = []
        self.movers: list[MovingSolid] = []
        self.faces: list[Face] = []
        self.pieces: list[Convex] = []  # only those that a crate is deep in
        self.crate_speed = self.mover_speed = 0.0  # px/s, of the fastest of each
        self.reach = 0.0  # px that a crate may go

    def absorb(self, other: "Island") -> None:
        """Takes in the bodies of another."""
        self.crates += other.crates
        self.movers += other.movers
        self.faces += other.faces
        self.pieces += other.pieces
        self.crate_speed = max(self.crate_speed, other.crate_speed)
        self.mover_speed = max(self.mover_speed, other.mover_speed)
        self.reach = max(self.reach, other.reach)

    def load(self, frame: Frame) -> float:
        """The mass of its heaviest column of crates, over that of its lightest crate."""
        if len(self.crates) < 2:
            return 1.0
        ends: list[tuple[float, float]] = []  # of the middle half of each, with the change of mass there
        for crate in self.crates:
            left, _, right, _ = frame.own_bounds(crate.left, crate.top, crate.right, crate.bottom)
            ends += [(left + (right - left) / 4.0, crate.mass), (right - (right - left) / 4.0, -crate.mass)]
        column = heaviest = 0.0
        for _, mass in sorted(ends):
            column += mass
            heaviest = max(heaviest, column)
        return heaviest / min([crate.mass for crate in self.crates])


class Surroundings:
    """Answers what is near a crate."""

    def __init__(self, level: Level, regions: Regions, bodies: dict[int, MovingSolid], frame: Frame) -> None:
        """`bodies` are the ones that crates meet."""
        scale, (left, top, right, bottom) = float(level.scale), level.bounds
        self.margin = MARGIN * scale
        self._regions, self._bodies, self._down_x, self._down_y = regions, bodies, frame.down_x, frame.down_y
        self._lost = frame.own_bounds(float(left), float(top), float(right), float(bottom))[3] + LOST * scale
        self._fall = GRAVITY * scale * regions.dt  # px/s gained in a tick

    def bodies_in(self, left: float, top: float, right: float, bottom: float) -> list[MovingSolid]:
        """The movers, crates and see-saws that may touch a box."""
        margin, found = self.margin, []
        for body in self._regions.bodies.query(left - margin, top - margin, right + margin, bottom + margin):
            if self._bodies.get(body.id) is body and not self.is_lost(body):
                found.append(body)
        return found

    def bodies_near(self, body: MovingSolid, reach: float) -> list[MovingSolid]:
        """Those within reach of a body, itself included."""
        return self.bodies_in(body.left - reach, body.top - reach, body.right + reach, body.bottom + reach)

    def faces_near(self, body: MovingSolid, reach: float) -> list[Face]:
        """The terrain within reach of a body."""
        reach += self.margin
        left, top, right, bottom = body.left - reach, body.top - reach, body.right + reach, body.bottom + reach
        found: list[Face] = []
        for face in self._regions.around(left, top, right, bottom).still_faces:
            is_near = face.left <= right and face.right >= left and face.top <= bottom and face.bottom >= top
            if is_near and not face.ladder_top and crosses(face, (left, top, right, bottom)):
                found.append(face)
        return found

    def is_lost(self, body: MovingSolid) -> bool:
        """Whether it is a crate that has fallen out of the map."""
        return body.dynamic and body.dx * self._down_x + body.dy * self._down_y >= self.longest_fall(body)

    def longest_fall(self, crate: MovingSolid) -> float:
        """How far a crate falls from its place in the map before it is lost, and meets nothing more."""
        return self._lost - (crate.home_x * self._down_x + crate.home_y * self._down_y)

    def islands(self, speeds: dict[int, float]) -> list[Island]:
        """Groups the crates whose speeds are given, by id, with all the others that they can reach."""
        owners: dict[int, Island] = {}
        for first in sorted([self._bodies[identity] for identity in speeds], key=order_of):  # ids must not matter
            if first.id not in owners:
                island = self._gather(first, speeds, owners)
                for crate in island.crates:
                    owners[crate.id] = island
        islands = list(dict.fromkeys(owners.values()))
        for island in islands:
            self._add_terrain(island)
        return islands

    def _gather(self, first: MovingSolid, speeds: dict[int, float], owners: dict[int, Island]) -> Island:
        """Anything in it may be struck by the fastest, so the search starts over when it finds a faster one."""
        island, dt = Island(), self._regions.dt
        island.crates.append(first)
        island.crate_speed = speeds[first.id]
        seen, index = {first.id}, 0
        while True:
            speed = min(max(island.crate_speed, island.mover_speed) + self._fall, first.thickness * STRIDE * MOST_RATE)
            if speed * dt * HASTE > island.reach:
                island.reach, index = max(speed * dt * HASTE, island.reach * 1.25), 0
            if index == len(island.crates):
                break
            for near in self.bodies_near(island.crates[index], island.reach):
                if near.id in seen:
                    continue
                for body in owners[near.id].crates if near.id in owners else [near]:
                    seen.add(body.id)
                    if body.dynamic:
                        island.crates.append(body)
                        island.crate_speed = max(island.crate_speed, speeds.get(body.id, 0.0))
                    else:
                        island.movers.append(body)
                        island.mover_speed = max(island.mover_speed, speed_of(body, dt))
            index += 1
        island.crates.sort(key=order_of)
        island.movers.sort(key=order_of)
        return island

    def _add_terrain(self, island: Island) -> None:
        faces: dict[Face, None] = {}
        pieces: dict[Convex, None] = {}
        for crate in island.crates:
            if not crate.pivoted:
                for face in self.faces_near(crate, island.reach):
                    faces[face] = None
                x, y, half = crate.home_x + crate.dx, crate.home_y + crate.dy, crate.thickness * 0.35
                for piece in self._regions.around(x - half, y - half, x + half, y + half).pieces:
                    if piece.overlaps_box(x - half, y - half, x + half, y + half):
                        pieces[piece] = None
        island.faces, island.pieces = list(faces), list(pieces)


def speed_of(body: MovingSolid, dt: float) -> float:
    """How fast its fastest corner went on this tick, at most."""
    dx, dy = body.dx - body.previous_dx, body.dy - body.previous_dy
    return (math.sqrt(dx * dx + dy * dy) + abs(body.angle - body.previous_angle) * body.radius) / dt
