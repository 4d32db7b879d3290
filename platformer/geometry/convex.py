"""Filled convex polygons, for the inside tests that an outline cannot answer."""

from collections.abc import Sequence

from platformer.geometry.edge import SLOP, Edge


class Convex:
    """A convex polygon with at least three distinct corners, in either winding."""

    def __init__(self, points: Sequence[tuple[float, float]]) -> None:
        corners = list(points)
        x0, y0 = corners[0]
        area = 0.0
        self.left, self.top, self.right, self.bottom = x0, y0, x0, y0
        for i in range(len(corners)):
            ax, ay = corners[i - 1]
            bx, by = corners[i]
            area += (ax - x0) * (by - y0) - (bx - x0) * (ay - y0)
            self.left, self.right = min(self.left, bx), max(self.right, bx)
            self.top, self.bottom = min(self.top, by), max(self.bottom, by)
        self.points = corners if area > 0.0 else corners[::-1]
        self._slopes: list[Edge] | None = None

    def _sloped_sides(self) -> list[Edge]:
        """The sides that its bounds don't stand for, made on first use: most pieces are never asked."""
        if self._slopes is None:
            self._slopes = []
            for i in range(len(self.points)):
                ax, ay = self.points[i - 1]
                bx, by = self.points[i]
                if ax != bx and ay != by:
                    self._slopes.append(Edge(ax, ay, bx, by))
        return self._slopes

    def overlaps_box(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether they overlap by more than a touch."""
        if min(min(right - self.left, self.right - left), min(bottom - self.top, self.bottom - top)) <= SLOP:
            return False
        for side in self._sloped_sides():
            x = left if side.nx > 0.0 else right
            y = top if side.ny > 0.0 else bottom
            if (x - side.ax) * side.nx + (y - side.ay) * side.ny >= -SLOP:
                return False
        return True

    def contains(self, x: float, y: float) -> bool:
        """Whether the point is inside or on the outline, so that no point slips between two pieces."""
        margin = SLOP * 1.5
        return self.overlaps_box(x - margin, y - margin, x + margin, y + margin)
