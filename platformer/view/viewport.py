"""The part of the map that a surface shows."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Viewport:
    """Maps between map pixels and the pixels of a surface."""

    left: float  # map px at the surface's top left corner
    top: float
    width: int  # surface px
    height: int
    zoom: float = 1.0  # surface px per map px

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, in map pixels."""
        return self.left, self.top, self.left + self.width / self.zoom, self.top + self.height / self.zoom

    @cached_property
    def corner(self) -> tuple[int, int]:
        """Its top left corner, in zoomed px from the map's origin."""
        return round(self.left * self.zoom), round(self.top * self.zoom)

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        """The surface pixel of a map point. Both terms round alone, so that still things never shift apart."""
        zoom, (left, top) = self.zoom, self.corner
        return round(x * zoom) - left, round(y * zoom) - top

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        """The map point under a surface pixel."""
        return self.left + x / self.zoom, self.top + y / self.zoom
