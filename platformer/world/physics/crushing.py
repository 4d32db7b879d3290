"""Tells when a mover leaves a crate no room, and when its place in the map has room again."""

import itertools

import pymunk
from pymunk import Vec2d

from platformer.geometry.convex import Convex
from platformer.world.parts import Face, MovingSolid
from platformer.world.physics.rigs import CORE_SHARE, Rig
from platformer.world.regions import Regions

PINCH = 0.5  # px at scale 1 that a crate may be short of room for any time
CRUSHED = 0.1  # s for which it may be shorter than that
SMASH = 0.3  # of its thickness; so short of room, it is crushed at once
OPPOSED = -0.3  # the cosine between two contacts that squeeze is below this


class Press:
    """Watches the crates beside movers through the substeps of one tick."""

    def __init__(self, crates: list[Rig], movers: list[Rig], scale: float) -> None:
        self.pinched: list[Rig] = []  # the one that is shortest of room, if any is
        self.crushed: Rig | None = None
        self._crates, self._movers, self._pinch = (
            [rig for rig in crates if not rig.solid.pivoted],
            movers,
            PINCH * scale,
        )

    def watch(self, safe_speed: float) -> None:
        """To be called after each substep. A wedge may shoot a crate out, so this also holds each to a safe speed."""
        if not any(_overlaps(rig.body) for rig in self._movers):
            self.pinched = self.pinched if self.crushed else []
            return
        for rig in self._crates:
            if (speed := rig.body.velocity.length) > safe_speed:
                rig.body.velocity *= safe_speed / speed
        if self.crushed is None:
            lacks = {rig: _lack_of_room(rig.body) for rig in self._crates}
            self.pinched = [rig for rig, lack in lacks.items() if lack > min(self._pinch, rig.solid.thickness / 8)]
            if (
                self.pinched
                and lacks[worst := max(self.pinched, key=lacks.__getitem__)] > worst.solid.thickness * SMASH
            ):
                self.crushed = worst


def has_room(crate: MovingSolid, regions: Regions, scale: float) -> bool:
    """Whether a crate that is out of the world could be put back at its pose in the map.

    A mover must be clear of it. The terrain and other crates need only be clear of its core, as they may have been no
    more than that when the map was drawn.
    """
    region = regions.around(crate.left, crate.top, crate.right, crate.bottom)
    x, y = crate.home_x, crate.home_y
    if any(piece.contains(x, y) for piece in region.pieces) or any(body.contains(x, y) for body in region.bodies):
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
    touches: list[pymunk.ContactPointSet] = []
    body.each_arbiter(lambda arbiter: touches.append(arbiter.contact_point_set))
    return [(each.normal, -min(point.distance for point in each.points)) for each in touches if each.points]


def _lack_of_room(body: pymunk.Body) -> float:
    pairs = itertools.combinations(_overlaps(body), 2)
    return max((depth + other for (n, depth), (m, other) in pairs if n.dot(m) < OPPOSED), default=0.0)
