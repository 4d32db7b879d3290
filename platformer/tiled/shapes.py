"""The outlines of objects and tiles."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from platformer.level.model import Point, Shape

_CURVE_ERROR = 0.1  # px between a curve and the polygon that stands for it
_MOST_QUARTER_STEPS = 16


def outline(item: Any, left: float = 0.0, top: float = 0.0) -> Shape:
    """The outline of a pytmx object that is no tile, turned about its position and moved by (left, top)."""
    width, height = item.width, item.height
    if item.shape in ("polygon", "polyline"):
        points = tuple((point.x + left, point.y + top) for point in item.points)
        shape = Shape(points, item.closed and len(points) > 2)
        if not item.rotation:
            return shape
        shape = shape.placed(-item.x - left, -item.y - top)
    elif item.shape == "point" or width == height == 0:
        shape = Shape(((0.0, 0.0),), closed=False)
    elif width == 0 or height == 0:
        shape = Shape(((0.0, 0.0), (width, height)), closed=False)
    elif item.shape in ("ellipse", "capsule"):
        radii = abs(width) / 2, abs(height) / 2
        shape = _rounded(*radii, *(radii if item.shape == "ellipse" else (min(radii), min(radii))))
        shape = shape.placed(width / 2, height / 2)
    else:
        shape = Shape.rectangle(0, 0, width, height)
    return shape.placed(item.x + left, item.y + top, item.rotation)


def _rounded(half_width: float, half_height: float, radius_x: float, radius_y: float) -> Shape:
    """A rectangle about (0, 0) with elliptical corners."""
    # A chord over an angle a leaves its arc by r * a² / 8.
    steps = math.ceil(math.pi / 2 * math.sqrt(max(radius_x, radius_y) / (8 * _CURVE_ERROR)))
    steps = min(max(steps, 3), _MOST_QUARTER_STEPS)
    sines = [math.sin(math.pi / 2 * step / steps) for step in range(steps + 1)]
    corner = [
        (half_width - radius_x * (1 - cos), half_height - radius_y * (1 - sin))
        for cos, sin in zip(reversed(sines), sines, strict=True)
    ]
    half = corner + [(-x, y) for x, y in reversed(corner)]
    return Shape(tuple(dict.fromkeys(half + [(-x, -y) for x, y in half])))


def ramp(width: float, height: float, left: float, right: float) -> tuple[Shape, ...]:
    """A tile filled up to a left and a right height."""
    points: list[Point] = [(0, height - left), (width, height - right), (width, height), (0, height)]
    return (Shape(tuple(dict.fromkeys(points))),) if left > 0 or right > 0 else ()


def trace(opaque: NDArray[np.bool_]) -> tuple[Shape, ...]:
    """The outlines of a tile's opaque pixels, with their staircases made into slopes and their holes filled."""
    import shapely

    height, width = opaque.shape
    if opaque.all():
        return (Shape.rectangle(0, 0, width, height),)
    steps = np.diff(np.pad(opaque, ((0, 0), (1, 1))).astype(np.int8), axis=1)
    (rows, starts), (_, ends) = np.nonzero(steps == 1), np.nonzero(steps == -1)
    tolerance = max(1.0, min(width, height) / 32) + 0.01  # px
    shapes = []
    for part in shapely.get_parts(shapely.union_all(shapely.box(starts, rows, ends, rows + 1))):
        rough = shapely.Polygon(part.exterior)
        points = shapely.get_coordinates(rough.simplify(tolerance))
        snapped = shapely.Polygon([_snap(x, y, width, height, tolerance) for x, y in points.tolist()])
        best = snapped if snapped.is_valid and snapped.area > rough.area / 2 else rough
        shapes.append(Shape(tuple(best.simplify(0).exterior.coords[:-1])))
    return tuple(shapes)


def _snap(x: float, y: float, width: int, height: int, tolerance: float) -> Point:
    """Pulls a point near the tile's border onto it, and to the nearest quarter, where a neighbour's slope will end."""

    def pulled(value: float, step: float) -> float:
        nearest = round(value / step) * step
        return nearest if abs(nearest - value) <= tolerance else value

    x, y = pulled(x, width), pulled(y, height)
    return pulled(x, width / 4) if y in (0, height) else x, pulled(y, height / 4) if x in (0, width) else y
