"""A moving solid's body, shapes and joints in pymunk."""

import math

import pymunk

from platformer.geometry.frame import Frame
from platformer.level.model import Level, Point
from platformer.level.roles import Role
from platformer.world.parts import Face, MovingSolid, Request
from platformer.world.physics.constants import CRATE_FRICTION, GRAVITY, SKIN
from platformer.world.physics.shapes import (
    CORE,
    CRATE,
    EVERYTHING,
    FILLING,
    HULL,
    OUTLINE,
    OUTLINE_FILTER,
    give_surface,
    outline_segments,
)
from platformer.world.physics.state import Awake

CORE_SHARE = 0.7  # of a crate's size
#: Skins by which a hull's corners are rounded. Two sharp hulls that exactly touch have no clear normal between them.
ROUNDING = 2.0
HAND_HEIGHT = 0.35  # of a crate's width, above its lowest point
STEADYING = 0.02  # s in which a pushed crate loses most of its spin
RIGHTING = 0.1  # s in which it loses most of its tilt
GROOVE = 1e6  # px; further than a crate falls in a tick
HULL_FILTER = pymunk.ShapeFilter(categories=HULL, mask=EVERYTHING ^ FILLING ^ CORE)
PLANK_FILTER = pymunk.ShapeFilter(categories=HULL, mask=HULL_FILTER.mask ^ OUTLINE)  # its post may run through it
CORE_FILTER = pymunk.ShapeFilter(categories=CORE, mask=FILLING)


class Rig:
    """Stands for one moving solid in a space."""

    def __init__(self, solid: MovingSolid, level: Level) -> None:
        self.solid, self._level = solid, level
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.shapes: list[pymunk.Shape] = []
        self.cores: list[pymunk.Shape] = []
        outlines = [[(x - solid.home_x, y - solid.home_y) for x, y in piece.points] for piece in solid.pieces]
        if solid.dynamic:
            self.set_free(True)
            for outline in outlines:
                self._add_hull(outline)
        elif outlines:
            self.shapes = [self._polygon(outline, SKIN * level.scale, OUTLINE_FILTER) for outline in outlines]
        else:
            for face in solid.home_faces:
                self.shapes += outline_segments(self.body, Face(face.ax, face.ay, face.bx, face.by, solid), level.scale)

    def set_free(self, free: bool) -> None:
        """Lets the solver move a crate or see-saw, or holds it still."""
        self.body.body_type = pymunk.Body.DYNAMIC if free else pymunk.Body.STATIC
        if free:
            self.set_mass(self.solid.mass)

    def set_mass(self, mass: float) -> None:
        """Gives it the inertia of a box."""
        self.body.mass, self.body.moment = mass, pymunk.moment_for_box(mass, (self.solid.width, self.solid.height))

    def set_state(self, dx: float, dy: float, angle: float, vx: float, vy: float, spin: float) -> None:
        """Sets its pose and velocity."""
        body = self.body
        body.angle, body.position = angle, (self.solid.home_x + dx, self.solid.home_y + dy)
        body.velocity, body.angular_velocity = (vx, vy), spin

    def joints(self, ground: pymunk.Body) -> list[pymunk.Constraint]:
        """A see-saw's. They are made anew for each tick, as they keep their last impulse."""
        solid, body, level = self.solid, self.body, self._level
        if not solid.pivoted or solid.source is None:
            return []
        limit = math.radians(level.role_number(Role.SEESAW, "limit", solid.source.properties, f"object {solid.id}"))
        # Weak enough that a mass of 1, half way out, tips it all the way.
        stiffness = 0.4 * GRAVITY * level.scale * solid.radius / limit
        return [
            pymunk.PivotJoint(ground, body, (solid.home_x, solid.home_y), (0, 0)),
            pymunk.RotaryLimitJoint(ground, body, -limit, limit),
            pymunk.DampedRotarySpring(ground, body, 0, stiffness, 1.4 * math.sqrt(stiffness * body.moment)),
        ]

    def hand(self, crate: Awake, push: Request, dt: float, frame: Frame) -> list[pymunk.Body | pymunk.Constraint]:
        """What holds a crate to a speed along its floor, and lays it flat. It is free to rise and fall."""
        body, solid, (_, _, speed, most, nx, ny) = self.body, self.solid, push
        left, top, right, bottom = frame.own_bounds(solid.left, solid.top, solid.right, solid.bottom)
        # Pushed at its centre, it would trip over the foot of a ramp.
        low = max((bottom - top) / 2 - HAND_HEIGHT * (right - left), 0.0)
        hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        hand.position, hand.velocity = body.position, (speed * nx, speed * ny)
        grip = pymunk.Vec2d(*frame.to_map(0.0, low)).rotated(-body.angle)
        joint = pymunk.GrooveJoint(hand, body, (ny * GROOVE, -nx * GROOVE), (-ny * GROOVE, nx * GROOVE), grip)
        joint.max_bias, joint.max_force = 0.0, most / dt
        damping, tilt = body.moment / STEADYING, self._tilt(crate, frame)
        stiffness = damping / RIGHTING if tilt else 0.0
        return [joint, pymunk.DampedRotarySpring(hand, body, tilt - crate.angle, stiffness, damping), hand]

    def _tilt(self, crate: Awake, frame: Frame) -> float:
        """The angle by which a crate that stands on one corner is off lying flat, on its base for choice."""
        floors = [(nx, ny) for _, _, nx, ny, _, _ in crate.contacts if frame.to_own(nx, ny)[1] > 0.5]
        if len(floors) != 1:
            return 0.0
        floor = pymunk.Vec2d(*floors[0]).rotated(-crate.angle)
        normals = [(face.nx, face.ny) for face in self.solid.home_faces]
        tilts = [(floor.get_angle_between(normal), frame.to_own(*normal)[1]) for normal in normals]
        return min(tilts, key=lambda each: abs(each[0]) * (2.0 - max(each[1], 0.0)))[0]

    def _add_hull(self, outline: list[Point]) -> None:
        solid, skin = self.solid, SKIN * self._level.scale
        inset = min(ROUNDING * skin, solid.thickness / 4)
        within = [(x * (1 - 2 * inset / solid.width), y * (1 - 2 * inset / solid.height)) for x, y in outline]
        hull = self._polygon(within, inset + skin, PLANK_FILTER if solid.pivoted else HULL_FILTER)
        hull.collision_type = CRATE
        self.shapes.append(hull)
        if not solid.pivoted:
            hull.friction = solid.friction * CRATE_FRICTION
            self.cores.append(self._polygon([(x * CORE_SHARE, y * CORE_SHARE) for x, y in outline], 0.0, CORE_FILTER))

    def _polygon(self, outline: list[Point], radius: float, meets: pymunk.ShapeFilter) -> pymunk.Shape:
        shape = pymunk.Poly(self.body, outline, radius=radius)
        shape.filter = meets
        give_surface(shape, self.solid)
        return shape
