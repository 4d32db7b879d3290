"""Tells when a crate has been left no room, and when its place in the map has room again."""

import itertools

import pymunk
from pymunk import Vec2d

from platformer.geometry.convex import Convex
from platformer.world.parts import Face, MovingSolid
from platformer.world.physics.chipmunk import touches
from platformer.world.physics.rigs import CORE_SHARE, Rig
from platformer.world.regions import Regions

PINCH = 0.5  # px at scale 1 that a crate may be short of room for any time
CRUSHED = 0.1  # s for which it may be shorter than that
SMASH = 0.3  # of its thickness; so short of room, it is crushed at once
SPECK = 0.05  # px; unlike a point, a box of this size cannot hide in the seam between two pieces
OPPOSED = -0.3  # the cosine between two contacts that squeeze is below this


class Press:
    """Watches the crates beside movers through the substeps of one tick."""

    def __init__(self, crates: list[Rig], movers: list[Rig], blocked: dict[Rig, Vec2d], scale: float) -> None:
        """`blocked` has the way to a character that a crate cannot move, which the solver does not know of."""
        self.pinched: list[Rig] = []  # those that are short of room; of a row, the one at the mover
        self.crushed: Rig | None = None
        self._crates = [rig for rig in crates if not rig.solid.pivoted]
        self._movers, self._blocked, self._pinch = movers, blocked, PINCH * scale

    def watch(self, safe_speed: float) -> None:
        """To be called after each substep. A wedge may shoot a crate out, so this also holds each to a safe speed."""
        pressed: set[pymunk.Body] = set()
        for mover in self._movers:
            mover.body.each_arbiter(lambda arbiter: pressed.update(arbiter.bodies))
        for rig in self._crates if pressed else ():
            if (speed := rig.body.velocity.length) > safe_speed:
                rig.body.velocity *= safe_speed / speed
        if self.crushed is None:
            lacks = {rig: _lack_of_room(rig.body, self._blocked.get(rig)) for rig in self._crates if pressed}
            short = [rig for rig, lack in lacks.items() if lack > min(self._pinch, rig.solid.thickness / 8)]
            self.pinched = [rig for rig in short if rig.body in pressed] or short
            if any(lacks[rig] > rig.solid.thickness * SMASH for rig in short):
                self.crushed = max(self.pinched, key=lacks.__getitem__)


def is_buried(crate: MovingSolid, pieces: list[Convex]) -> bool:
    """Whether a crate's centre is in the terrain, as when a door has shut on it."""
    x, y = crate.home_x + crate.dx, crate.home_y + crate.dy
    is_inside = any(piece.overlaps_box(x - SPECK, y - SPECK, x + SPECK, y + SPECK) for piece in pieces)
    return is_inside and not crate.pivoted and crate.contains(x, y)  # an arch may span a post


def has_room(crate: MovingSolid, regions: Regions, scale: float) -> bool:
    """Whether a crate that is out of the world could be put back at its pose in the map.

    A mover must be clear of it. The terrain and other crates need only be clear of its core, as they may have been no
    more than that when the map was drawn.
    """
    region = regions.around(crate.left, crate.top, crate.right, crate.bottom)
    x, y = crate.home_x, crate.home_y
    if is_buried(crate, region.pieces) or any(body.contains(x, y) for body in region.bodies):
        return False
    tight = max(1.0 - PINCH * scale / 2 / max(crate.width, crate.height), CORE_SHARE)
    movers = [face for body in region.bodies if not body.dynamic for face in body.faces]
    others = [face for face in region.faces if not face.oneway]
    return not any(
        _is_crossed(crate, piece, tight, movers) or _is_crossed(crate, piece, CORE_SHARE, others)
        for piece in crate.pieces
    )


def _is_crossed(crate: MovingSolid, piece: Convex, share: float, faces: list[Face]) -> bool:
    """Whether any face enters a piece of a crate that is shrunk to a share of its size."""
    shape = pymunk.Poly(None, [((x - crate.home_x) * share, (y - crate.home_y) * share) for x, y in piece.points])
    shape.update(pymunk.Transform.translation(crate.home_x, crate.home_y))
    return any(shape.segment_query((face.ax, face.ay), (face.bx, face.by)) is not None for face in faces)


def _overlaps(body: pymunk.Body) -> list[tuple[Vec2d, float]]:
    """The normal and depth of each of a body's contacts."""
    return [(each.normal, -min(point.distance for point in each.points)) for each in touches(body)]


def _lack_of_room(body: pymunk.Body, blocked: Vec2d | None) -> float:
    pairs = itertools.combinations(_overlaps(body) + ([] if blocked is None else [(blocked, 0.0)]), 2)
    return max((depth + other for (n, depth), (m, other) in pairs if n.dot(m) < OPPOSED), default=0.0)
