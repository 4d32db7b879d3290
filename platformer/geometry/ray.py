"""A ray against an edge."""

from platformer.geometry.edge import SLOP, CastResult, Edge
from platformer.geometry.sweep import PARALLEL, REACH


def cast_ray(edge: Edge, x: float, y: float, dx: float, dy: float, hit: CastResult) -> bool:
    """Whether the ray from (x, y) by (dx, dy) meets the front of the edge; if so, `hit` says how."""
    closing = -(dx * edge.nx + dy * edge.ny)
    if closing <= PARALLEL:
        return False
    gap = (x - edge.ax) * edge.nx + (y - edge.ay) * edge.ny
    if gap < -SLOP or gap - closing > REACH:
        return False
    time = min(max(gap / closing, 0.0), 1.0)
    px, py = x + dx * time, y + dy * time
    if px < edge.left - SLOP or px > edge.right + SLOP or py < edge.top - SLOP or py > edge.bottom + SLOP:
        return False
    hit.time, hit.nx, hit.ny, hit.gap, hit.corner = time, edge.nx, edge.ny, gap, False
    return True
