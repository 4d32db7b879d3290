"""A line segment, and what a query against one finds."""

import math
from typing import Final

#: px. Shapes that overlap by less than this only touch. It is what lets a box glide over a seam or through a gap of
#: its own width. A power of two, so that no round number in a map falls exactly on it.
SLOP: Final = 1.0 / 256.0


class Edge:
    """The segment from a to b. Its unit normal points up when b is to the right of a."""

    def __init__(self, ax: float, ay: float, bx: float, by: float) -> None:
        self.ax = self.ay = self.bx = self.by = self.nx = self.ny = 0.0
        self.left = self.top = self.right = self.bottom = 0.0
        self.place(ax, ay, bx, by)

    def place(self, ax: float, ay: float, bx: float, by: float) -> None:
        """Moves its ends."""
        self.ax, self.ay, self.bx, self.by = ax, ay, bx, by
        dx, dy = bx - ax, by - ay
        length = math.sqrt(dx * dx + dy * dy)
        self.nx, self.ny = dy / length, -dx / length
        self.left, self.right = min(ax, bx), max(ax, bx)
        self.top, self.bottom = min(ay, by), max(ay, by)


class CastResult:
    """Scratch space that a query fills in, so that it allocates nothing."""

    def __init__(self) -> None:
        self.time = 0.0  # share of the motion made before contact, 0 to 1
        self.nx = 0.0  # unit normal, toward what was cast
        self.ny = 0.0
        self.gap = 0.0  # px along the normal before the motion; negative when overlapping
        self.corner = False  # corner met corner, so the normal is a choice and not a fact
