"""The solid that a character is to other characters."""

from typing import Final

from platformer.level.model import MapObject, Shape
from platformer.world.parts import Face, MovingSolid

HULL_IDS: Final = -(2**39)  # a hull's id is this less its character's, clear of objects and of zones of tiles
HULL_ORDER: Final = 2**50  # after every object


class Hull(MovingSolid):
    """A box that follows a character, and carries and pushes others as a mover does. Crates do not feel it."""

    def __init__(self, identity: int) -> None:
        super().__init__(MapObject(identity, (Shape(((0.0, 0.0),)),), class_name="character"), "", False, [])
        self.order = HULL_ORDER + HULL_IDS - identity
        self.carrier: MovingSolid | None = None  # what its character stands on
        self.sides = [Face(0.0, 0.0, 1.0, 0.0, self) for _ in range(4)]  # top, right, bottom, left
        for face in self.sides:
            face.body = self
        self.box = 0.0, 0.0, 1.0, 1.0

    def fit(self, left: float, top: float, right: float, bottom: float, dx: float, dy: float, oneway: bool) -> None:
        """Takes a box that has just moved by (dx, dy). If it is `oneway`, only its top holds."""
        self.box = left, top, right, bottom
        self.sides[0].place(left, top, right, top)
        self.sides[1].place(right, top, right, bottom)
        self.sides[2].place(right, bottom, left, bottom)
        self.sides[3].place(left, bottom, left, top)
        self.oneway = self.sides[0].oneway = oneway
        self.faces = self.sides[:1] if oneway else self.sides
        self.previous_dx, self.previous_dy, self.moved = -dx, -dy, dx != 0.0 or dy != 0.0
        self.left, self.right = left - max(dx, 0.0), right - min(dx, 0.0)
        self.top, self.bottom = top - max(dy, 0.0), bottom - min(dy, 0.0)

    def contains(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        return not self.oneway and left < x < right and top < y < bottom
