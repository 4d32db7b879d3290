"""Gets a box out of the solids that it overlaps."""

from typing import Final

from platformer.geometry.edge import SLOP
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import around, fits

FARTHEST: Final = 4096.0  # px at scale 1
MOST_CORNER_PLANES: Final = 48  # corners grow with the square of this

Plane = tuple[float, float, float]  # unit normal, and how far the box must move along it to be clear


def free(box: Box) -> bool:
    """Moves an overlapping box out: a short way if there is one, else to where it last fitted, else any way."""
    if fits(box, box.x, box.y, box.half_width, box.height):
        return True
    reach = max(box.width, box.height)
    if escape(box, reach):
        return True
    if fits(box, box.last_x, box.last_y, box.half_width, box.height):
        box.x, box.y = box.last_x, box.last_y
        return True
    while reach < FARTHEST * box.config.scale:
        reach *= 2.0
        if escape(box, reach):
            return True
    return False


def escape(box: Box, reach: float) -> bool:
    """Moves the box to the nearest place within `reach` px where it fits.

    That place touches one face, or sits in the corner between two, so only those are tried.
    """
    planes = _planes(box, reach)
    moves = [(distance * distance, ny * distance, nx * distance) for nx, ny, distance in planes if distance > 0.0]
    near = planes[:MOST_CORNER_PLANES]
    for i in range(len(near)):
        ax, ay, a = near[i]
        for j in range(i):
            bx, by, b = near[j]
            cross = ax * by - ay * bx
            if abs(cross) > 1e-6:
                dx, dy = (a * by - b * ay) / cross, (b * ax - a * bx) / cross
                moves.append((dx * dx + dy * dy, dy, dx))
    for squared, dy, dx in sorted(moves):  # among equals, upward first
        if squared > reach * reach:
            break
        if fits(box, box.x + dx, box.y + dy, box.half_width, box.height):
            # Out of a slope that can be stood on, go straight up: a spawn drawn on one keeps its x.
            rise = squared / dy if dy < 0.0 and abs(dx) <= -dy * box.config.steepest else 0.0
            if rise < 0.0 and _is_plane(planes, dx, dy) and fits(box, box.x, box.y + rise, box.half_width, box.height):
                dx, dy = 0.0, rise
            box.x, box.y = box.x + dx, box.y + dy
            return True
    return False


def _is_plane(planes: list[Plane], dx: float, dy: float) -> bool:
    return any(nx * distance == dx and ny * distance == dy for nx, ny, distance in planes)


def _planes(box: Box, reach: float) -> list[Plane]:
    """The planes along which the box can touch nearby faces, nearest first."""
    x, y, half, height = box.x, box.y, box.half_width, box.height
    planes: set[Plane] = set()
    for face in around(box, reach).faces:
        apart = max(max(face.left - x, x - face.right) - half, max(face.top - y, y - height - face.bottom))
        if face.oneway or apart > reach + SLOP:
            continue
        nx, ny = face.nx, face.ny
        centre = (x - face.ax) * nx + (y - face.ay - height * 0.5) * ny
        planes.add((nx, ny, half * abs(nx) + height * 0.5 * abs(ny) - centre))
        planes.add((0.0, -1.0, y - face.top))
        planes.add((0.0, 1.0, face.bottom - y + height))
        planes.add((-1.0, 0.0, x + half - face.left))
        planes.add((1.0, 0.0, face.right - x + half))
    ranked = sorted([(abs(plane[2]), plane) for plane in planes if abs(plane[2]) <= reach])
    return [plane for _, plane in ranked]
