"""The four ways that gravity can point. In its own frame a character's x is along its floor, and its y is down."""

from typing import Final

from platformer.errors import suggestion

Bounds = tuple[float, float, float, float]  # left, top, right, bottom


class Frame:
    """A quarter turn or a mirror about the origin. Both are exact, so going to and fro loses no bit."""

    def __init__(self, name: str, right_x: float, right_y: float, down_x: float, down_y: float) -> None:
        """Takes the map directions of its own right and down."""
        self.name: Final = name
        self.right_x: Final = right_x
        self.right_y: Final = right_y
        self.down_x: Final = down_x
        self.down_y: Final = down_y
        self.handedness: Final = right_x * down_y - right_y * down_x  # -1 for a mirror, which reverses angles

    def to_own(self, x: float, y: float) -> tuple[float, float]:
        """A point or a vector of the map, in this frame."""
        return x * self.right_x + y * self.right_y + 0.0, x * self.down_x + y * self.down_y + 0.0

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """The inverse of `to_own`."""
        return x * self.right_x + y * self.down_x + 0.0, x * self.right_y + y * self.down_y + 0.0

    def own_bounds(self, left: float, top: float, right: float, bottom: float) -> Bounds:
        """A box of the map, in this frame."""
        return _between(self.to_own(left, top), self.to_own(right, bottom))

    def map_bounds(self, left: float, top: float, right: float, bottom: float) -> Bounds:
        """The inverse of `own_bounds`."""
        return _between(self.to_map(left, top), self.to_map(right, bottom))

    def feet_of(self, left: float, top: float, right: float, bottom: float) -> tuple[float, float]:
        """The middle of the side of a map's box that faces gravity."""
        left, top, right, bottom = self.own_bounds(left, top, right, bottom)
        return self.to_map((left + right) / 2.0, bottom)

    def __repr__(self) -> str:
        return f"<gravity {self.name}>"


UPRIGHT: Final = Frame("down", 1.0, 0.0, 0.0, 1.0)
FRAMES: Final = {
    "down": UPRIGHT,
    "up": Frame("up", 1.0, 0.0, 0.0, -1.0),  # a mirror, so that right stays right for belts and for the facing
    "left": Frame("left", 0.0, 1.0, -1.0, 0.0),
    "right": Frame("right", 0.0, -1.0, 1.0, 0.0),
}
OPPOSITES: Final = {"down": "up", "up": "down", "left": "right", "right": "left"}


def frame_called(name: str) -> Frame:
    """Raises ValueError if gravity has no such direction."""
    if name not in FRAMES:
        raise ValueError(f"gravity has no direction '{name}'; {suggestion(name, FRAMES)}")
    return FRAMES[name]


def _between(a: tuple[float, float], b: tuple[float, float]) -> Bounds:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])
