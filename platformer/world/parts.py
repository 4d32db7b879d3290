"""What the world is made of: solids, their faces, and zones."""

from __future__ import annotations

import math
from typing import Any, Final

from platformer.geometry.convex import Convex
from platformer.geometry.edge import Edge
from platformer.level.model import MapObject, Point
from platformer.level.roles import Role
from platformer.world.grid import Bounded

# Kinds of request to the rigid-body solver; each is followed by a body's id and four numbers.
IMPULSE: Final = 0
VELOCITY: Final = 1
SHIFT: Final = 2
PUSH: Final = 3
Request = tuple[int, int, float, float, float, float]


class Solid(Bounded):
    """Something that blocks: an object of the map, or all the tiles of one kind in one layer.

    Attributes:
        source: Its `MapObject`, or None for tiles.
        layer: The name of its layer.
        oneway: Whether it is a two-way platform, which blocks only from above.
        surface: The name of its surface, such as "grass", which chooses the sound of footsteps.
        friction: The factor on acceleration and braking on it.
        conveyor: The speed at which it carries things to the right, in px/s.
    """

    def __init__(self, source: MapObject | None, layer: str, oneway: bool = False) -> None:
        super().__init__(0.0, 0.0, 0.0, 0.0)  # a still solid is known by its faces, and needs no bounds
        self.source = source
        self.id = source.id if source is not None else 0  # 0 for tiles and the map's edges
        self.layer = layer
        self.oneway = oneway
        self.friction = 1.0  # multiplies acceleration and braking
        self.conveyor = 0.0  # px/s to the right
        self.surface = ""
        self.dynamic = False  # moved by the rigid-body solver

    def __repr__(self) -> str:
        return f"<object {self.id}>" if self.source is not None else f"<layer {self.layer!r}>"


class Patch(Bounded):
    """A convex part of a still object, from which terrain is merged."""

    def __init__(self, role: Role, points: tuple[Point, ...], solid: Solid) -> None:
        xs, ys = [x for x, _ in points], [y for _, y in points]
        super().__init__(min(xs), min(ys), max(xs), max(ys))
        self.role, self.points, self.solid = role, points, solid


class Face(Edge):
    """One straight stretch of a merged outline."""

    def __init__(self, ax: float, ay: float, bx: float, by: float, solid: Solid) -> None:
        super().__init__(ax, ay, bx, by)
        self.solid = solid
        #: Where further sources take over, as (px from a, source). The face stays whole, so seams cannot be felt.
        self.later_solids: list[tuple[float, Solid]] = []
        self.oneway = solid.oneway
        self.rises_on = False  # a two-way face whose top end leads into a higher one, and so is no foothold
        self.ladder_top = False  # holds only a character that can climb
        self.body: MovingSolid | None = None

    def matches(self, other: Face | None) -> bool:
        """Whether it has the same ends. Faces are made again after an edit or a load, so identity cannot tell."""
        if other is None:
            return False
        return self.ax == other.ax and self.ay == other.ay and self.bx == other.bx and self.by == other.by

    def solid_at(self, x: float, y: float) -> Solid:
        """The source of the part of this face nearest to a point."""
        solid = self.solid
        if len(self.later_solids) > 0:
            along = (y - self.ay) * self.nx - (x - self.ax) * self.ny
            for start, later in self.later_solids:
                if start > along:
                    break
                solid = later
        return solid


class MovingSolid(Solid):
    """A mover, crate or see-saw. Its pose is a displacement from its place in the map and a turn about its centre."""

    def __init__(self, source: MapObject, layer: str, oneway: bool, requests: list[Request]) -> None:
        super().__init__(source, layer, oneway)
        self.left, self.top, self.right, self.bottom = source.bounds
        self.home_x, self.home_y = (self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0
        self.width, self.height = self.right - self.left, self.bottom - self.top  # in the map
        self.thickness, self.radius = min(self.width, self.height), math.hypot(self.width, self.height) / 2.0
        self.enabled = True
        self.mass = 1.0
        self.pivoted = False  # a see-saw
        self.dx = self.dy = self.angle = 0.0  # px, radians clockwise
        self.previous_dx = self.previous_dy = self.previous_angle = 0.0  # a tick ago
        self.moved = False  # on this tick
        self.faces: list[Face] = []
        self.pieces: list[Convex] = []  # at its place in the map
        self.home_faces: list[Edge] = []  # from its centre, unturned
        self.twins: dict[str, MovingSolid] = {}  # as characters whose gravity is turned see it, by its direction
        self._requests = requests

    def real(self) -> MovingSolid:
        """Itself, or what it is a twin of."""
        return self

    def follow(self) -> None:
        """Brings a twin up to date."""

    def build(self, faces: list[Face], pieces: list[Convex]) -> None:
        """Takes its outline and filling, given at its place in the map."""
        self.faces, self.pieces = faces, pieces
        for face in faces:
            face.body = self
            self.home_faces.append(
                Edge(face.ax - self.home_x, face.ay - self.home_y, face.bx - self.home_x, face.by - self.home_y)
            )
        self.place(0.0, 0.0, 0.0)

    def advance(self, dx: float, dy: float, angle: float) -> None:
        """Begins a tick by moving to a pose."""
        self.previous_dx, self.previous_dy, self.previous_angle = self.dx, self.dy, self.angle
        was_moving, self.moved = self.moved, dx != self.dx or dy != self.dy or angle != self.angle
        if self.moved or was_moving:
            self.place(dx, dy, angle)

    def resume(self, dx: float, dy: float, angle: float, old_dx: float, old_dy: float, old_angle: float) -> None:
        """Puts it at a pose, as if it had just come from another."""
        self.previous_dx, self.previous_dy, self.previous_angle = old_dx, old_dy, old_angle
        self.moved = dx != old_dx or dy != old_dy or angle != old_angle
        self.place(dx, dy, angle)

    def place(self, dx: float, dy: float, angle: float) -> None:
        """Puts its faces at a pose. Its bounds cover the whole of this tick's motion."""
        self.dx, self.dy, self.angle = dx, dy, angle
        x, y = self.home_x + dx, self.home_y + dy
        cos, sin = _upright(math.cos(angle)), _upright(math.sin(angle))
        left, top, right, bottom = x, y, x, y
        for i in range(len(self.faces)):
            home, face = self.home_faces[i], self.faces[i]
            face.place(
                x + (home.ax * cos - home.ay * sin),
                y + (home.ax * sin + home.ay * cos),
                x + (home.bx * cos - home.by * sin),
                y + (home.bx * sin + home.by * cos),
            )
            left, top = min(left, face.left), min(top, face.top)
            right, bottom = max(right, face.right), max(bottom, face.bottom)
        swing = self.radius * min(abs(angle - self.previous_angle), 2.0)
        back_x, back_y = self.previous_dx - dx, self.previous_dy - dy
        self.left, self.right = left + min(back_x, 0.0) - swing, right + max(back_x, 0.0) + swing
        self.top, self.bottom = top + min(back_y, 0.0) - swing, bottom + max(back_y, 0.0) + swing

    def carry(self, x: float, y: float) -> tuple[float, float]:
        """How far this tick's motion took a point that was fixed to it."""
        dx, dy = self.dx - self.previous_dx, self.dy - self.previous_dy
        turn = self.angle - self.previous_angle
        if turn != 0.0:
            arm_x, arm_y = x - self.home_x - self.previous_dx, y - self.home_y - self.previous_dy
            cos, sin = math.cos(turn) - 1.0, math.sin(turn)
            dx += arm_x * cos - arm_y * sin
            dy += arm_x * sin + arm_y * cos
        return dx, dy

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is inside it."""
        arm_x, arm_y = x - self.home_x - self.dx, y - self.home_y - self.dy
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        x, y = self.home_x + arm_x * cos + arm_y * sin, self.home_y - arm_x * sin + arm_y * cos
        return any(piece.contains(x, y) for piece in self.pieces)

    def apply_impulse(self, ix: float, iy: float, x: float, y: float) -> None:
        """Strikes a crate or see-saw at a map point, in mass times px/s, on the next tick."""
        self._request(IMPULSE, ix, iy, x, y)

    def drive(self, nx: float, ny: float, speed: float, most: float) -> None:
        """Brings a crate's speed along a unit direction to `speed` on the next tick, by an impulse up to `most`."""
        self._request(VELOCITY, nx, ny, speed, most)

    def push(self, nx: float, ny: float, speed: float, most: float) -> None:
        """Slides a crate on the next tick, at `speed` along the pusher's level, by an impulse up to `most`."""
        self._request(PUSH, speed, most, nx, ny)

    def give_way(self, dx: float, dy: float) -> None:
        """Backs a crate off a character that it cannot move."""
        self.place(self.dx + dx, self.dy + dy, self.angle)
        self.moved = True
        self._request(SHIFT, dx, dy, 0.0, 0.0)

    def _request(self, kind: int, a: float, b: float, c: float, d: float) -> None:
        if self.dynamic:
            self._requests.append((kind, self.id, a, b, c, d))


def _upright(value: float) -> float:
    """A sine or cosine with rounding near zero removed, so that a quarter turn leaves level faces level."""
    return 0.0 if abs(value) < 1e-12 else value


class Reaction:
    """What a zone does. The simulation gives each zone one, made of its rules."""

    def __init__(self) -> None:
        self.hittable = False  # attacks aim at it
        self.harmful = False
        self.freed = False  # its object is gone for good

    def hit(self, character: Any) -> None:
        """A character has struck it."""

    def before(self, character: Any) -> None:
        """A character in it is about to move."""


class Zone(Bounded):
    """An area that does not block, such as a goal, a hazard or a coin. It acts on the characters that overlap it.

    Attributes:
        source: Its `MapObject`.
        role: Its role, such as "goal". That is "" for an object that has only a class, a name or properties.
    """

    def __init__(self, source: MapObject, role: str, pieces: list[Convex]) -> None:
        left, top = min([p.left for p in pieces]), min([p.top for p in pieces])
        super().__init__(left, top, max([p.right for p in pieces]), max([p.bottom for p in pieces]))
        self.source = source  # for tiles, an object made to stand for a column of them
        self.id = source.id
        self.role = role  # "" for an object with none
        self.pieces = pieces
        self.enabled = True
        self.reaction: Reaction | None = None
        self.dx = self.dy = self.angle = 0.0  # from its place in the map, if it moves
        self.travel = 0.0  # px; no point of it went farther on this tick

    @property
    def harmful(self) -> bool:
        """Whether it may hurt or kill."""
        reaction = self.reaction
        return self.role == "hazard" if reaction is None else reaction.harmful

    def posed(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of its pieces is now."""
        return x, y

    def overlapped_box(self, ago: float, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether it overlapped the box a share of this tick ago."""
        return self.overlaps_box(left, top, right, bottom)

    def overlaps_box(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether it is enabled and overlaps the box by more than a touch."""
        if not self.enabled or left >= self.right or right <= self.left or top >= self.bottom or bottom <= self.top:
            return False
        return any(piece.overlaps_box(left, top, right, bottom) for piece in self.pieces)

    def __eq__(self, other: object) -> bool:
        """By id, since the zones of tiles are made again after an edit or a load."""
        return isinstance(other, Zone) and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<{self.role or 'zone'} {self.id}>"
