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
    """The part of the map that a surface shows. A `Camera` gives one, or you can make your own.

    Attributes:
        left, top: The point of the map at the surface's top left corner.
        width, height: The size of the surface, in its own pixels.
        zoom: How many pixels of the surface show one pixel of the map.
    """

    left: float  # map px at the surface's top left corner
    top: float
    width: int  # surface px
    height: int
    zoom: float = 1.0  # surface px per map px
    focus: Motion | None = field(default=None, kw_only=True, compare=False, repr=False)  # what a camera follows

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of what it shows, in the map's pixels."""
        return self.left, self.top, self.left + self.width / self.zoom, self.top + self.height / self.zoom

    @cached_property
    def corner(self) -> tuple[int, int]:
        """Its top left corner, in zoomed px from the map's origin."""
        return whole(self.left * self.zoom), whole(self.top * self.zoom)

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        """Returns the pixel of the surface that shows a point of the map."""
        zoom, (left, top) = self.zoom, self.corner
        return whole(x * zoom) - left, whole(y * zoom) - top

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """Returns the point of the map that a pixel of the surface shows, such as the one under the mouse."""
        return self.left + x / self.zoom, self.top + y / self.zoom
