"""Checks the points of polygons and lines, and refuses a polygon that would take long to cut into triangles.

For most outlines that takes time in proportion to their points. A spiral takes that again for each of its turns, and
an outline that crosses itself takes about a millisecond for each crossing.
"""

import math

import numpy as np
from numpy.typing import NDArray

from platformer.level.model import Point
from platformer.tiled.read import limits
from platformer.tiled.read.node import Node, excerpt

_ALWAYS_QUICK = 32  # points
_PLAIN_TURNS = 2  # the headings along a star or a cave's wall stay within this many


def checked_points(shape: Node, budget: limits.Budget) -> str:
    """The text of a polygon's or polyline's points. Raises `InputError`."""
    text, points = shape.get("points"), []
    budget.spend("polygon points", text.count(","), shape.error)
    for pair in text.split():
        try:
            x, y = map(float, pair.split(","))
        except ValueError:
            x = y = math.nan
        if not (abs(x) <= limits.COORDINATE and abs(y) <= limits.COORDINATE):
            raise shape.error(f"the point {excerpt(pair)} must be two finite numbers within {limits.COORDINATE:,}")
        points.append((x, y))
    if shape.tag == "polygon":
        _check_polygon(points, shape, budget)
    return text.strip() or "0,0"


def _check_polygon(points: list[Point], node: Node, budget: limits.Budget) -> None:
    if len(points) > limits.POLYGON_POINTS:
        cause = f"too large: the polygon has {len(points):,} points, and the limit is {limits.POLYGON_POINTS:,}"
        raise node.error(f"{cause}; split it into several")
    if len(points) > _ALWAYS_QUICK:
        ring = np.array([complex(*point) for point in (*points, points[0])])
        _count_crossings(ring, node, budget)
        steps = np.diff(ring)
        headings = np.unwrap(np.angle(np.append(steps[steps != 0], 1)))
        coils = max(0, int(np.ptp(headings) / math.tau) - _PLAIN_TURNS)
        budget.spend("points in spirals, counted once for each turn", coils * len(points), node.error)


def _count_crossings(ring: NDArray[np.complex128], node: Node, budget: limits.Budget) -> None:
    """Edge by edge, so that a scribble is refused long before all of its crossings are found."""
    import shapely

    if shapely.LineString(np.column_stack([ring.real, ring.imag])).is_simple:
        return
    starts, steps = ring[:-1], np.diff(ring)
    for index in range(2, len(steps)):
        apart, earlier = starts[: index - 1] - starts[index], steps[: index - 1]
        own = steps[index].conjugate()
        straddles = (own * apart).imag * (own * (apart + earlier)).imag < 0
        apart, other = apart[straddles], earlier[straddles].conjugate()
        crossings = np.count_nonzero((other * -apart).imag * (other * (steps[index] - apart)).imag < 0)
        budget.spend("places where a polygon crosses itself", int(crossings), node.error)
