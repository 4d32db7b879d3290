"""Merges shapes into outlines with no inner edges, and into convex pieces that fill them."""

import itertools
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from platformer.geometry.convex import Convex
from platformer.level.model import Point, Shape
from platformer.world.parts import Face, Solid

GRID = 2.0**-16  # px; corners snap to this, so that a level merges the same wherever it lies
STRAIGHT = 2.0**-12  # px; a corner this near the line between its neighbours is a seam
INSIDE = 2.0**-10  # px behind an edge at which to look for its source

Points = tuple[Point, ...]  # a convex polygon, or the two ends of a line
Source = tuple[Points, Solid]


def decompose(shape: Shape) -> list[Points]:
    """A shape as convex polygons, or as lines if it has no area."""
    points = _distinct(shape)
    filling = _filling(points) if shape.closed and len(points) > 2 else []
    return [tuple(piece) for piece in filling] or list(itertools.pairwise(_straightened(points)))


def fill(shape: Shape) -> list[Convex]:
    """Convex pieces that cover a closed shape; none if it has no area."""
    return [Convex(points) for points in decompose(shape) if len(points) > 2]


def merge(sources: Sequence[Source]) -> list[Face]:
    """The faces of the sources' union, in an order that does not depend on theirs."""
    faces = []
    for points, solid in sources:
        if len(points) == 2:
            faces += [Face(*points[0], *points[1], solid), Face(*points[1], *points[0], solid)]
    if polygons := [source for source in sources if len(source[0]) > 2]:
        faces += _outline([points for points, _ in polygons], [solid for _, solid in polygons])
    return sorted(faces, key=ends)


def ends(face: Face) -> tuple[float, float, float, float]:
    """The key by which faces are sorted."""
    return face.ax, face.ay, face.bx, face.by


def tops(shape: Shape, turning: bool = False) -> list[Points]:
    """The sides of a two-way platform that hold: those that look up, or all if it will be turning."""
    points = _distinct(shape)
    x, y = points[0]
    sides = _sides(Shape(tuple((px - x, py - y) for px, py in points), shape.closed))
    return [((ax + x, ay + y), (bx + x, by + y)) for ax, ay, bx, by in sides if turning or bx > ax]


@lru_cache(maxsize=256)
def _sides(shape: Shape) -> list[tuple[float, float, float, float]]:
    solid = Solid(None, "")
    return [ends(face) for face in merge([(points, solid) for points in decompose(shape)])]


def link_tops(faces: list[Face]) -> list[Face]:
    """Joins two-way faces that are in line, and tells the rest which of them meet.

    Platforms are not united, because the top of one that is stacked under another still holds.
    """
    linked: list[Face] = []
    ending_at: dict[Point, list[Face]] = {}
    for face in sorted(faces, key=ends):
        start, end = (face.ax, face.ay), (face.bx, face.by)
        before = ending_at.get(start, [])
        in_line = next((other for other in before if _is_seam((other.ax, other.ay), start, end)), None)
        if in_line is not None:
            before.remove(in_line)
            hand_over(in_line, face.solid, start)
            in_line.place(in_line.ax, in_line.ay, *end)
            face = in_line
        else:
            for other in before:
                other.rises_on |= other.ay > other.by > face.by
                face.rises_on |= other.ay < face.ay < face.by
            linked.append(face)
        ending_at.setdefault(end, []).append(face)
    return linked


def _distinct(shape: Shape) -> list[Point]:
    """The shape's corners on the grid, without repeats."""
    points = [point for point, _ in itertools.groupby((snap(x), snap(y)) for x, y in shape.points)]
    return points[:-1] if shape.closed and len(points) > 1 and points[0] == points[-1] else points


def snap(value: float) -> float:
    """The nearest number on the grid."""
    return round(value / GRID) * GRID


def _filling(points: list[Point]) -> list[list[Point]]:
    """A polygon as convex ones. One that crosses or touches itself is filled by the even-odd rule, as Tiled does."""
    if _is_convex(points):
        return [points]
    parts = shapely.get_parts(shapely.get_parts(shapely.make_valid(shapely.Polygon(points))))
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(parts[shapely.area(parts) > 0]))
    corners = shapely.get_coordinates(triangles[shapely.area(triangles) > 0]).reshape(-1, 4, 2)[:, :3]
    return [[(x, y) for x, y in triangle] for triangle in corners.tolist()]


def _is_convex(points: list[Point]) -> bool:
    """Whether it turns one way only, and once round."""
    left = right = False
    turned = 0.0
    (ax, ay), (bx, by) = points[-2], points[-1]
    for cx, cy in points:
        cross, dot = (bx - ax) * (cy - by) - (by - ay) * (cx - bx), (bx - ax) * (cx - bx) + (by - ay) * (cy - by)
        left, right = left or cross < 0, right or cross > 0
        turned += abs(math.atan2(cross, dot))
        ax, ay, bx, by = bx, by, cx, cy
    return left != right and turned < math.tau + 1e-6


def _outline(polygons: list[Points], owners: list[Solid]) -> list[Face]:
    corners = np.array([point for polygon in polygons for point in polygon])
    owner_of_corner = np.repeat(np.arange(len(polygons)), [len(polygon) for polygon in polygons])
    shapes = shapely.polygons(shapely.linearrings(corners, indices=owner_of_corner))
    parts = shapely.get_parts(_union(shapes, corners))
    rings = shapely.get_rings(shapely.orient_polygons(parts[shapely.area(parts) > 0]))
    outlines = [shapely.get_coordinates(ring) for ring in rings]
    solids = iter(_sources_of(outlines, shapes, owners))
    faces = []
    for outline in outlines:
        points = [(x, y) for x, y in outline[:-1].tolist()]
        faces += _ring_faces(points, list(itertools.islice(solids, len(points))))
    return faces


def _union(shapes: Any, corners: Any) -> Any:
    """Snapping to the grid triples the time, and is not needed when every corner, old and new, is on a half pixel."""
    if not np.any(corners % 0.5):
        union = shapely.disjoint_subset_union_all(shapes)
        if not np.any(shapely.get_coordinates(union) % 0.5):
            return union
    return shapely.union_all(shapes, grid_size=GRID)


def _sources_of(outlines: list[Any], shapes: Any, owners: list[Solid]) -> list[Solid]:
    """The source behind each edge of the outlines. Where sources overlap, the one with a special surface wins."""
    count = sum(len(outline) - 1 for outline in outlines)
    if count == 0 or all(owner is owners[0] for owner in owners):
        return [owners[0]] * count
    starts, stops = (np.concatenate([outline[part] for outline in outlines]) for part in (np.s_[:-1], np.s_[1:]))
    along = (stops - starts) / np.hypot(*(stops - starts).T)[:, None]
    behind = shapely.points((starts + stops) / 2 + along[:, ::-1] * (-INSIDE, INSIDE))
    tree = shapely.STRtree(shapes)
    found: dict[int, Solid] = {}
    for edge, shape in tree.query(behind, predicate="intersects").T.tolist():
        if edge not in found or _speciality(owners[shape]) > _speciality(found[edge]):
            found[edge] = owners[shape]
    return [found.get(edge) or owners[tree.nearest(behind[edge])] for edge in range(count)]


def _speciality(solid: Solid) -> tuple[float, float, float, str, int, str]:
    return abs(solid.conveyor), abs(solid.friction - 1), solid.friction, solid.surface, solid.id, solid.layer


def _ring_faces(points: list[Point], solids: list[Solid]) -> list[Face]:
    """One face for each straight stretch of a ring; `solids[i]` is the source of the edge from `points[i]`."""
    first = points.index(min(points))  # an extreme point is sure to be a real corner
    points, solids = points[first:] + points[: first + 1], solids[first:] + solids[:first]
    faces = []
    for start, end in itertools.pairwise(_corner_indices(points)):
        if points[start] != points[end]:
            face = Face(*points[start], *points[end], solids[start])
            for seam in range(start + 1, end):
                hand_over(face, solids[seam], points[seam])
            faces.append(face)
    return faces


def hand_over(face: Face, solid: Solid, at: Point) -> None:
    """Makes `solid` the source of a face from a point on."""
    if solid is not (face.later_solids[-1][1] if face.later_solids else face.solid):
        face.later_solids.append((math.dist((face.ax, face.ay), at), solid))


def _straightened(points: list[Point]) -> list[Point]:
    return [points[index] for index in _corner_indices(points)]


def _corner_indices(points: list[Point]) -> list[int]:
    kept = [0]
    for index in range(1, len(points) - 1):
        if not _is_seam(points[kept[-1]], points[index], points[index + 1]):
            kept.append(index)
    return [*kept, len(points) - 1] if len(points) > 1 else kept


def _is_seam(a: Point, b: Point, c: Point) -> bool:
    """Whether b lies on the way from a to c."""
    ux, uy, vx, vy = b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1]
    return ux * vx + uy * vy > 0 and abs(ux * vy - uy * vx) <= STRAIGHT * math.hypot(ux + vx, uy + vy)
