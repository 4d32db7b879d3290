"""The still part of the pymunk space: what crates rest on."""

import math

import pymunk

from platformer.world.parts import Face, Solid
from platformer.world.terrain.terrain import EVERYWHERE, Terrain

# Collision categories. A crate's hull meets outlines, which have no seams to catch on; its smaller core meets the
# filling, which puts it back if it ever gets behind an outline.
OUTLINE, FILLING, HULL, CORE, SENSOR = 1, 2, 4, 8, 16
EVERYTHING = pymunk.ShapeFilter.ALL_MASKS()
OUTLINE_FILTER = pymunk.ShapeFilter(categories=OUTLINE, mask=EVERYTHING ^ CORE)
FILLING_FILTER = pymunk.ShapeFilter(categories=FILLING, mask=EVERYTHING ^ HULL)
SENSOR_FILTER = pymunk.ShapeFilter(categories=SENSOR, mask=EVERYTHING ^ HULL ^ CORE)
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
    """Keeps a space's static shapes in step with the terrain."""

    def __init__(self, space: pymunk.Space) -> None:
        self._space = space
        self._shapes: list[pymunk.Shape] = []

    def install(self, terrain: Terrain) -> None:
        """Replaces all still shapes. The same terrain always makes the same tree, and so the same crate physics."""
        self._space.remove(*self._shapes)
        body, (faces, pieces, _) = self._space.static_body, terrain.within(*EVERYWHERE)
        self._shapes = [segment for face in faces for segment in outline_segments(body, face)]
        for piece in pieces:
            polygon = pymunk.Poly(body, piece.points)
            polygon.filter, polygon.friction = FILLING_FILTER, 1.0
            self._shapes.append(polygon)
        # The tree is never rebalanced, and shapes added from left to right would make a list of it.
        golden = (math.sqrt(5) - 1) / 2
        self._space.add(*(self._shapes[i] for i in sorted(range(len(self._shapes)), key=lambda i: i * golden % 1)))
