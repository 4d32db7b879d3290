"""The part of the map that a surface shows."""

import math
from dataclasses import dataclass, field
from functools import cached_property

Motion = tuple[float, float, float, float]  # x and y where a thing is now, and how far each went on the last tick
HALF = 0.500001  # a little over, so that the last bits of a sum that should end in a half cannot decide its pixel


def whole(pixels: float) -> int:
    """The nearest pixel. Unlike `round` it treats all halves alike, so a picture keeps its size as it moves."""
    return math.floor(pixels + HALF)


@dataclass(frozen=True)
class Viewport:
    """Maps between map pixels and the pixels of a surface."""

    left: float  # map px at the surface's top left corner
    top: float
    width: int  # surface px
    height: int
    zoom: float = 1.0  # surface px per map px
    focus: Motion | None = field(default=None, kw_only=True, compare=False, repr=False)  # what a camera follows

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, in map pixels."""
        return self.left, self.top, self.left + self.width / self.zoom, self.top + self.height / self.zoom

    @cached_property
    def corner(self) -> tuple[int, int]:
        """Its top left corner, in zoomed px from the map's origin."""
        return whole(self.left * self.zoom), whole(self.top * self.zoom)

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        """The surface pixel of a map point. Both terms round alone, so that still things never shift apart."""
        zoom, (left, top) = self.zoom, self.corner
        return whole(x * zoom) - left, whole(y * zoom) - top

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """The map point under a surface pixel."""
        return self.left + x / self.zoom, self.top + y / self.zoom
