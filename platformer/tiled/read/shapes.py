"""The outlines of objects and tiles."""

import math

import numpy as np
from numpy.typing import NDArray

from platformer.level.model import Point, Shape
from platformer.tiled.read.data import ObjectData

_CURVE_ERROR = 0.1  # px between a curve and the polygon that stands for it
_MOST_QUARTER_STEPS = 16
_SLIP = 1 / 50  # of a tile: how far from its border a point drawn by hand may land


def outline(item: ObjectData, left: float = 0.0, top: float = 0.0) -> Shape:
    """The outline of an object that is no tile, turned about its position and moved by (left, top)."""
    width, height = item.width, item.height
    if item.shape in ("polygon", "polyline"):
        points = tuple((x + left, y + top) for x, y in item.points)
        shape = Shape(points, item.shape == "polygon" and len(points) > 2)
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


def tile_outline(item: ObjectData, width: int, height: int) -> Shape:
    """A tile's collision shape. Points that just miss the border go onto it, or each tile would begin with a lip."""
    shape = outline(item)
    if item.shape in ("ellipse", "capsule"):
        return shape
    points = tuple((_pulled(x, width, width * _SLIP), _pulled(y, height, height * _SLIP)) for x, y in shape.points)
    return Shape(points, shape.closed) if len(set(points)) == len(set(shape.points)) else shape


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
    shapes = []
    for part in shapely.get_parts(shapely.union_all(shapely.box(starts, rows, ends, rows + 1))):
        rough = shapely.Polygon(part.exterior).simplify(0)
        points = _smoothed(rough.exterior.coords[:-1], width, height)
        smooth = shapely.Polygon(points if len(points) > 2 else None)
        best = smooth.simplify(0) if smooth.is_valid and smooth.area > rough.area / 2 else rough
        shapes.append(Shape(tuple(best.exterior.coords[:-1])))
    return tuple(shapes)


def _smoothed(ring: list[Point], width: int, height: int) -> list[Point]:
    """An outline along pixel edges, with straight lines through the middles of its one-pixel steps."""
    import shapely

    tolerance = max(1.0, min(width, height) / 32) + 0.01  # px
    runs: list[list[Point]] = [[]]  # each starts at a corner that must stay
    for before, (x, y), after in zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True):
        step_follows = math.dist((x, y), after) == 1
        if x in (0, width) or y in (0, height) or not (step_follows or math.dist(before, (x, y)) == 1):
            corner = _snap(x, y, width, height, tolerance)
            runs[-1].append(corner)
            runs.append([corner])
        middle = (x + after[0]) / 2, (y + after[1]) / 2
        if step_follows and middle[0] not in (0, width) and middle[1] not in (0, height):
            runs[-1].append(middle)
    lead_in = runs.pop(0) if len(runs) > 1 else runs[0][:1]
    runs[-1] += lead_in
    return [point for run in runs for point in shapely.LineString(run).simplify(tolerance).coords[:-1]]


def _snap(x: float, y: float, width: int, height: int, tolerance: float) -> Point:
    """Pulls a point near the tile's border onto it; on a side, to the nearest quarter, to meet the next tile."""
    x, y = _pulled(x, width, tolerance), _pulled(y, height, tolerance)
    return x, _pulled(y, height / 4, tolerance) if x in (0, width) else y


def _pulled(value: float, step: float, tolerance: float) -> float:
    """The nearest multiple of `step` if it is within `tolerance`, or else `value`."""
    nearest = round(value / step) * step
    return float(nearest) if abs(nearest - value) <= tolerance else value
