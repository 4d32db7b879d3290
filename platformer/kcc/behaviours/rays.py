"""The advanced behaviour's rays."""

from typing import Final

from platformer.geometry.edge import SLOP
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import ray
from platformer.world.parts import Face

LEVEL_NY: Final = -0.99996  # within half a degree, as a crate at rest is
PAST: Final = 1.125  # a ray aimed at a contact goes this far through it


def ground_ray(box: Box) -> tuple[float, float]:
    """The normal across which a grounded box travels, from a ray aimed at where it touches."""
    ground, drop = box.ground, box.height * 0.5
    face = ray(box, "ground", box.x, box.y - drop, (box.contact_x() - box.x) * PAST, drop * PAST)
    on_peak = ground is not None and ground.nx != 0.0 and box.ground_nx == 0.0  # its flat underside slides level
    if face is None or on_peak or face.ny > box.config.floor_ny:
        return 0.0, -1.0
    return face.nx, face.ny


def two_way_ray(box: Box, above: float, below: float) -> Face | None:
    """The two-way platform that the ground ray of a falling box finds, from `above` px over its feet."""
    face = ray(box, "ground", box.x, box.y - above, 0.0, above + below, above)
    return face if face is not None and face.oneway else None


def forward_ray(box: Box, distance: float, nx: float, ny: float) -> Face | None:
    """The next slope that the leading foot meets, within `distance` px along ground with this normal."""
    toe = box.x + (box.half_width if distance > 0.0 else -box.half_width)
    face = ray(box, "forward", toe, box.y, -ny * distance, nx * distance)
    return face if face is not None and face.ny <= box.config.floor_ny else None


def open_sides(box: Box) -> int:
    """Which feet have no floor under them: bit 1 the left, bit 2 the right."""
    ground, sides = box.ground, 0
    depth = box.width * box.config.steepest + box.config.snap
    for bit in range(1, 3):
        x = box.x + (box.half_width - SLOP * 2.0) * (-1.0 if bit == 1 else 1.0)
        if ground is not None and ground.left <= x <= ground.right:
            continue
        if ray(box, "edge", x, box.y, 0.0, depth) is None or box.hit.ny > box.config.floor_ny:
            sides |= bit
    return sides


def border_ray(box: Box, facing: int, reach: float, top: float, bottom: float) -> Face | None:
    """A solid's level top that ends within `reach` px ahead of the box, between two heights."""
    front = box.x + box.half_width * facing
    face = ray(box, "border", front + reach * facing, top, 0.0, bottom - top)
    if face is None or face.oneway or face.ny > LEVEL_NY:
        return None
    return face if (ledge_x(face, facing) - front) * facing >= -2.0 * SLOP else None


def ledge_x(face: Face, facing: int) -> float:
    """The end of a ledge that a character facing it hangs from."""
    return face.left if facing > 0 else face.right
