"""The still part of the pymunk space: what crates rest on, and the broad phase for everything else."""

import math
from collections.abc import Sequence

import pymunk

from platformer.geometry.convex import Convex
from platformer.world.parts import Face, Solid, Zone
from platformer.world.regions import Found
from platformer.world.terrain.terrain import Terrain

# Collision categories. A crate's hull meets outlines, which have no seams to catch on; its smaller core meets the
# filling, which puts it back if it ever gets behind an outline.
OUTLINE, FILLING, HULL, CORE, SENSOR = 1, 2, 4, 8, 16
EVERYTHING = pymunk.ShapeFilter.ALL_MASKS()
OUTLINE_FILTER = pymunk.ShapeFilter(categories=OUTLINE, mask=EVERYTHING ^ CORE)
FILLING_FILTER = pymunk.ShapeFilter(categories=FILLING, mask=EVERYTHING ^ HULL)
SENSOR_FILTER = pymunk.ShapeFilter(categories=SENSOR, mask=EVERYTHING ^ HULL ^ CORE)
STILL_QUERY = pymunk.ShapeFilter(mask=OUTLINE | FILLING | SENSOR)
TWO_WAY = 0x2A7  # a collision type, unlikely to be one of a game's own


def outline_segments(body: pymunk.Body, face: Face, x: float = 0.0, y: float = 0.0) -> list[pymunk.Segment]:
    """A face as segments on a body whose origin is (x, y): one, unless friction or conveyor change along it."""
    points, solids = [(face.ax - x, face.ay - y)], [face.solid]
    for start, solid in face.later_solids:
        if (solid.friction, solid.conveyor) != (solids[-1].friction, solids[-1].conveyor):
            points.append((face.ax - x - face.ny * start, face.ay - y + face.nx * start))
            solids.append(solid)
    points.append((face.bx - x, face.by - y))
    segments = []
    for index, solid in enumerate(solids):
        segment = pymunk.Segment(body, points[index], points[index + 1], 0)
        segment.filter = SENSOR_FILTER if face.ladder_top else OUTLINE_FILTER
        if face.ladder_top:
            segment.sensor = True
        elif face.oneway:
            segment.collision_type = TWO_WAY
        give_surface(segment, solid, -face.ny, face.nx)
        segments.append(segment)
    return segments


def give_surface(shape: pymunk.Shape, solid: Solid, along_x: float = 1.0, along_y: float = 0.0) -> None:
    """Gives a shape a solid's friction and conveyor."""
    shape.friction = solid.friction
    if solid.conveyor:
        shape.surface_velocity = solid.conveyor * along_x, solid.conveyor * along_y


class Statics:
    """Keeps a space's static shapes in step with the terrain and zones."""

    def __init__(self, space: pymunk.Space) -> None:
        self._space = space
        self._parts: dict[pymunk.Shape, tuple[int, Face | Convex | Zone]] = {}

    def install(self, terrain: Terrain, zones: Sequence[Zone]) -> None:
        """Replaces all still shapes. The same terrain always makes the same tree, and so the same crate physics."""
        self._space.remove(*self._parts)
        self._parts = {}
        body = self._space.static_body
        for face in terrain.faces:
            for segment in outline_segments(body, face):
                self._parts[segment] = len(self._parts), face
        for piece in terrain.pieces:
            polygon = pymunk.Poly(body, piece.points)
            polygon.filter, polygon.friction = FILLING_FILTER, 1.0
            self._parts[polygon] = len(self._parts), piece
        for zone in [*terrain.tile_zones, *zones]:
            sensor = pymunk.Poly.create_box_bb(body, pymunk.BB(zone.left, zone.top, zone.right, zone.bottom))
            sensor.filter, sensor.sensor = SENSOR_FILTER, True
            self._parts[sensor] = len(self._parts), zone
        # The tree is never rebalanced, and shapes added from left to right would make a list of it.
        golden = (math.sqrt(5) - 1) / 2
        self._space.add(*sorted(self._parts, key=lambda shape: self._parts[shape][0] * golden % 1))

    def query(self, left: float, top: float, right: float, bottom: float) -> Found:
        """The still things whose bounds meet a box, in an order of our own: pymunk's varies."""
        shapes = self._space.bb_query(pymunk.BB(left, top, right, bottom), STILL_QUERY)
        ranked = sorted(self._parts[shape] for shape in shapes if shape in self._parts)
        parts = list(dict.fromkeys(part for _, part in ranked))
        return (
            [part for part in parts if isinstance(part, Face)],
            [part for part in parts if isinstance(part, Convex)],
            [part for part in parts if isinstance(part, Zone)],
        )
