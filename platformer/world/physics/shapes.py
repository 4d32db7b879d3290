"""The terrain as pymunk shapes, and which contacts count."""

import math
from collections.abc import Iterable
from typing import Any

import pymunk
from pymunk import Vec2d

from platformer.geometry.convex import Convex
from platformer.geometry.frame import Frame
from platformer.level.model import Point
from platformer.world.parts import Face, Solid
from platformer.world.physics.constants import GRAVITY, SKIN

# Collision categories. A crate's hull meets outlines, which have no seams to catch on; its smaller core meets the
# filling, which puts it back if it is ever buried.
OUTLINE, FILLING, HULL, CORE, SENSOR = 1, 2, 4, 8, 16
EVERYTHING = pymunk.ShapeFilter.ALL_MASKS()
OUTLINE_FILTER = pymunk.ShapeFilter(categories=OUTLINE, mask=EVERYTHING ^ CORE ^ OUTLINE ^ FILLING ^ SENSOR)
FILLING_FILTER = pymunk.ShapeFilter(categories=FILLING, mask=EVERYTHING ^ HULL)
SENSOR_FILTER = pymunk.ShapeFilter(categories=SENSOR, mask=EVERYTHING ^ HULL ^ CORE)
TWO_WAY, CRATE, GLIDING = 0x2A7, 0x2A8, 0x2A9  # collision types, unlikely to be a game's own
CORNER = 0.75  # px at scale 1 within which two corners pass each other, so a crate rides over a lip of half a pixel


def make_space(scale: float, frame: Frame) -> pymunk.Space:
    """An empty space with the crates' gravity."""
    space = pymunk.Space()
    space.gravity = frame.to_map(0.0, GRAVITY * scale)
    space.collision_slop = 2 * SKIN * scale
    space.collision_bias = 0.5**60  # half of an overlap is gone in 1/60 s
    space.on_collision(GLIDING, None, pre_solve=_glide, data=(scale, (frame.down_x, frame.down_y)))
    return space


def outline_segments(body: pymunk.Body, face: Face, scale: float) -> list[pymunk.Shape]:
    """A face as segments: one, unless friction or conveyor change along it."""
    points, solids = [(face.ax, face.ay)], [face.solid]
    for start, solid in face.later_solids:
        if (solid.friction, solid.conveyor) != (solids[-1].friction, solids[-1].conveyor):
            points.append((face.ax - face.ny * start, face.ay + face.nx * start))
            solids.append(solid)
    points.append((face.bx, face.by))
    segments: list[pymunk.Shape] = []
    for index, solid in enumerate(solids):
        segment = pymunk.Segment(body, points[index], points[index + 1], SKIN * scale)
        segment.filter = SENSOR_FILTER if face.ladder_top else OUTLINE_FILTER
        if face.ladder_top:
            segment.sensor = True
        elif face.oneway:
            segment.collision_type = TWO_WAY
        give_surface(segment, solid, -face.ny, face.nx)
        segments.append(segment)
    return segments


def filling(body: pymunk.Body, piece: Convex) -> pymunk.Shape:
    """A piece of the terrain's inside."""
    polygon = pymunk.Poly(body, piece.points)
    polygon.filter, polygon.friction = FILLING_FILTER, 1.0
    return polygon


def discard(shapes: Iterable[pymunk.Shape]) -> None:
    """Frees shapes that have left their space: their body holds on to them, and the ground's lasts for ever."""
    for shape in shapes:
        shape.body = None


def give_surface(shape: pymunk.Shape, solid: Solid, along_x: float = 1.0, along_y: float = 0.0) -> None:
    """Gives a shape a solid's friction and conveyor."""
    shape.friction = solid.friction
    if solid.conveyor:
        shape.surface_velocity = solid.conveyor * along_x, solid.conveyor * along_y


def counts(arbiter: pymunk.Arbiter, scale: float) -> bool:
    """False for a two-way face that is not met from above, and for a crate's corner that only grazes another corner.

    That is what a join between two floors looks like to the solver, which would take it for a wall.
    """
    a, b = arbiter.shapes
    touch = arbiter.contact_point_set
    for shape, normal in (a, touch.normal), (b, -touch.normal):
        if shape.collision_type == TWO_WAY and not _is_from_above(shape, normal):
            return False
    first, last, near = touch.points[0], touch.points[-1], CORNER * scale
    has_crate = not {a.collision_type, b.collision_type}.isdisjoint((CRATE, GLIDING))
    if not has_crate or math.dist(first.point_a, last.point_b) > near:
        return True
    return not (_is_at_corner(a, first.point_a, near) and _is_at_corner(b, first.point_b, near))


def _glide(arbiter: pymunk.Arbiter, space: pymunk.Space, data: tuple[float, Point]) -> None:
    """Friction under a crate that is being pushed would trip it, or jam it at the foot of a ramp."""
    scale, down = data
    arbiter.process_collision = counts(arbiter, scale)
    if arbiter.normal.dot(down) > -0.5:
        arbiter.friction = 0.0


def _is_from_above(face: Any, normal: Vec2d) -> bool:
    up = -(face.b - face.a).perpendicular_normal().rotated(face.body.angle)
    return bool(up.y < 0 and normal.dot(up) > 0.5)


def _is_at_corner(shape: Any, point: Vec2d, near: float) -> bool:
    if isinstance(shape, pymunk.Circle):
        return False
    corners = (shape.a, shape.b) if isinstance(shape, pymunk.Segment) else shape.get_vertices()
    local = shape.body.world_to_local(point)
    return any(math.dist(local, corner) <= near for corner in corners)
