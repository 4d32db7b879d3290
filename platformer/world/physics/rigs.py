"""A moving solid's body, shapes and joints in pymunk."""

import math

import pymunk

from platformer.level.model import Level
from platformer.level.roles import Role
from platformer.world.parts import Face, MovingSolid
from platformer.world.physics.statics import CORE, EVERYTHING, FILLING, HULL, OUTLINE, give_surface, outline_segments

CRATE_FRICTION = 0.7
CORE_SHARE = 0.7  # of a crate's size


class Rig:
    """Stands for one moving solid in the space."""

    def __init__(self, solid: MovingSolid, level: Level, gravity: float) -> None:
        self.solid = solid
        self.body = pymunk.Body(body_type=pymunk.Body.DYNAMIC if solid.dynamic else pymunk.Body.KINEMATIC)
        self.shapes: list[pymunk.Shape] = []
        self.joints: list[pymunk.Constraint] = []
        outlines = [[(x - solid.home_x, y - solid.home_y) for x, y in piece.points] for piece in solid.pieces]
        if not solid.dynamic:
            self._add_mover_shapes(outlines)
            return
        assert solid.source is not None
        left, top, right, bottom = solid.source.bounds
        self.thickness = min(right - left, bottom - top)  # px
        self.body.mass = solid.mass
        self.body.moment = pymunk.moment_for_box(solid.mass, (right - left, bottom - top))
        for outline in outlines:
            if solid.pivoted:  # its post may run through it
                self._add(outline, HULL, EVERYTHING ^ OUTLINE ^ FILLING ^ CORE)
            else:
                self._add(outline, HULL, EVERYTHING ^ FILLING ^ CORE).friction = solid.friction * CRATE_FRICTION
                self._add([(x * CORE_SHARE, y * CORE_SHARE) for x, y in outline], CORE, FILLING)
        if solid.pivoted:
            self._limit = math.radians(
                level.role_number(Role.SEESAW, "limit", solid.source.properties, f"object {solid.id}")
            )
            # Weak enough that a mass of 1, half way out, tips it all the way.
            self._stiffness = 0.4 * gravity * solid.radius / self._limit

    def _add_mover_shapes(self, outlines: list[list[tuple[float, float]]]) -> None:
        solid = self.solid
        for outline in outlines:
            self._add(outline, OUTLINE, EVERYTHING ^ CORE)
        if not outlines:
            for face in solid.home_faces:
                self.shapes += outline_segments(self.body, Face(face.ax, face.ay, face.bx, face.by, solid))

    def _add(self, outline: list[tuple[float, float]], category: int, mask: int) -> pymunk.Shape:
        shape = pymunk.Poly(self.body, outline)
        shape.filter = pymunk.ShapeFilter(categories=category, mask=mask)
        give_surface(shape, self.solid)
        self.shapes.append(shape)
        return shape

    def set_state(self, dx: float, dy: float, angle: float, vx: float, vy: float, spin: float) -> None:
        """Sets its pose and velocity."""
        body = self.body
        body.angle, body.position = angle, (self.solid.home_x + dx, self.solid.home_y + dy)
        body.velocity, body.angular_velocity = (vx, vy), spin

    def enter(self, space: pymunk.Space) -> None:
        """Joins a space with no memory of earlier steps: joints are made anew, as they keep their last impulse."""
        pymunk.Body.update_position(self.body, 0)  # clears the solver's hidden correction velocity
        if self.solid.pivoted:
            ground, damping = space.static_body, 1.4 * math.sqrt(self._stiffness * self.body.moment)
            self.joints = [
                pymunk.PivotJoint(ground, self.body, (self.solid.home_x, self.solid.home_y), (0, 0)),
                pymunk.RotaryLimitJoint(ground, self.body, -self._limit, self._limit),
                pymunk.DampedRotarySpring(ground, self.body, 0, self._stiffness, damping),
            ]
        space.add(self.body, *self.shapes, *self.joints)

    def leave(self) -> None:
        """Leaves its space, if it is in one."""
        if self.body.space is not None:
            self.body.space.remove(*self.joints, *self.shapes, self.body)
