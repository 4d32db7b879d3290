"""A moving box against an edge, by separating axes: x, y and the edge's normal.

A box is its feet (bottom centre), half width and height. There is no skin: a box stops exactly on a surface.
"""

from typing import Final

from platformer.geometry.edge import SLOP, CastResult, Edge

PARALLEL: Final = 1e-8  # px; closing by less than this is rounding, not motion
REACH: Final = 1e-6  # px; a motion that ends this near a surface arrives, wherever in the map rounding puts it
NEVER: Final = 1e30


def _enters(gap: float, closing: float) -> float:
    """When the shapes begin to overlap on one axis."""
    if gap < -SLOP:
        return -NEVER
    if closing <= PARALLEL or gap - closing > REACH:
        return NEVER
    return gap / closing


def _leaves(gap: float, closing: float, span: float) -> float:
    """When they cease to; `span` is the sum of their extents on that axis."""
    if closing > PARALLEL:
        return (gap + span - SLOP) / closing
    if closing < -PARALLEL:
        return (gap + SLOP) / closing
    return NEVER


def sweep_box(
    edge: Edge, x: float, y: float, half: float, height: float, dx: float, dy: float, hit: CastResult
) -> bool:
    """Whether the box, moved by (dx, dy), runs into either side of the edge; if so, `hit` says how.

    A box that already overlaps the edge is stopped only from going deeper.
    """
    side_y = -1.0 if y + y - height <= edge.top + edge.bottom else 1.0
    gap_y = edge.top - y if side_y < 0.0 else (y - height) - edge.bottom
    closing_y = -side_y * dy
    enters_y = _enters(gap_y, closing_y)
    if enters_y == NEVER:
        return False
    side_x = -1.0 if x + x <= edge.left + edge.right else 1.0
    gap_x = edge.left - (x + half) if side_x < 0.0 else (x - half) - edge.right
    closing_x = -side_x * dx
    enters_x = _enters(gap_x, closing_x)
    if enters_x == NEVER:
        return False

    nx, ny = edge.nx, edge.ny
    sloped = nx != 0.0 and ny != 0.0
    gap, closing, enters, leaves = -NEVER, 0.0, -NEVER, NEVER
    if sloped:
        centre = (x - edge.ax) * nx + (y - edge.ay - height * 0.5) * ny
        if centre < 0.0:
            nx, ny, centre = -nx, -ny, -centre
        radius = half * abs(nx) + height * 0.5 * abs(ny)
        gap, closing = centre - radius, -(dx * nx + dy * ny)
        enters = _enters(gap, closing)
        if enters == NEVER:
            return False
        leaves = _leaves(gap, closing, radius + radius)
    enters = max(enters, max(enters_x, enters_y))
    leaves = min(leaves, _leaves(gap_x, closing_x, edge.right - edge.left + half + half))
    if enters >= min(leaves, _leaves(gap_y, closing_y, edge.bottom - edge.top + height)):
        return False

    time = min(max(enters, 0.0), 1.0)
    corner = False
    if enters == -NEVER:
        on_normal, on_y = gap >= max(gap_x, gap_y), gap_y >= gap_x
    else:
        on_y = enters_y >= enters_x
        # At the end of a slope its own normal wins, or the foot of a ramp would be a wall a hair high.
        at_its_end = gap - closing * time >= -SLOP * abs(nx if on_y else ny)
        on_normal = sloped and (at_its_end or enters > max(enters_x, enters_y))
        corner = gap_x - closing_x * time >= -SLOP and gap_y - closing_y * time >= -SLOP
        if corner and not sloped:
            on_y = side_y < 0.0  # in the box's favour: feet land, a head slips past
    if not on_normal:
        if on_y:
            nx, ny, gap, closing = 0.0, side_y, gap_y, closing_y
        else:
            nx, ny, gap, closing = side_x, 0.0, gap_x, closing_x
    if closing <= PARALLEL:
        return False
    hit.time, hit.nx, hit.ny, hit.gap, hit.corner = time, nx, ny, gap, corner
    return True


def separation(edge: Edge, x: float, y: float, half: float, height: float, hit: CastResult) -> float:
    """The gap between a still box and the edge, negative when they overlap; `hit` gets its direction."""
    side = -1.0 if y + y - height <= edge.top + edge.bottom else 1.0
    hit.nx, hit.ny, hit.gap = 0.0, side, edge.top - y if side < 0.0 else (y - height) - edge.bottom
    side = -1.0 if x + x <= edge.left + edge.right else 1.0
    gap = edge.left - (x + half) if side < 0.0 else (x - half) - edge.right
    if gap > hit.gap:
        hit.nx, hit.ny, hit.gap = side, 0.0, gap
    centre = (x - edge.ax) * edge.nx + (y - edge.ay - height * 0.5) * edge.ny
    gap = abs(centre) - half * abs(edge.nx) - height * 0.5 * abs(edge.ny)
    if gap > hit.gap:
        side = -1.0 if centre < 0.0 else 1.0
        hit.nx, hit.ny, hit.gap = side * edge.nx, side * edge.ny, gap
    return hit.gap
