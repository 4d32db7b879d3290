"""The three props of a loop: two two-way ramps that cross, and the solid arch that joins their tops."""

import itertools
import math

from PIL import Image, ImageOps

from tools.worldart.paint import STONE, WOOD, Ramp, canvas, tone
from tools.worldart.sheet import Art

RADIUS = 64  # of a ramp's running surface, and of the arch's outside
THICKNESS = 8
PIECES = 16  # in a quarter circle


def _band(size: tuple[int, int], centre: tuple[int, int], inner: int, ramp: Ramp, joint: float) -> Image.Image:
    """Part of a ring, lit on its inside, with a joint every so many degrees."""
    image, pen = canvas(*size)
    for x, y in itertools.product(range(size[0]), range(size[1])):
        dx, dy = x + 0.5 - centre[0], y + 0.5 - centre[1]
        depth = math.hypot(dx, dy) - inner
        if 0 <= depth < THICKNESS:
            is_joint = math.radians(math.degrees(math.atan2(dy, dx)) % joint) * inner < 1
            level = 0 if depth >= THICKNESS - 1 else 1 if is_joint else len(ramp) - 1 - depth / 2.2
            pen.point((x, y), tone(ramp, level))
    return image


def _arc(centre: tuple[int, int], radius: float, first: float, last: float, pieces: int) -> list[tuple[float, float]]:
    """By degrees from the bottom toward the right."""
    angles = (math.radians(first + (last - first) * step / pieces) for step in range(pieces + 1))
    return [(round(centre[0] + radius * math.sin(a), 3), round(centre[1] + radius * math.cos(a), 3)) for a in angles]


def loop_props() -> dict[str, Art]:
    """The ramps stand on the floor with their feet 16 px past each other, and the arch stands on them."""
    outer = RADIUS + THICKNESS
    rise = _band((outer, RADIUS), (0, 0), RADIUS, WOOD, 7.5)
    shape = [*_arc((0, 0), RADIUS, 0, 90, PIECES), *_arc((0, 0), outer, 90, math.degrees(math.acos(RADIUS / outer)), 8)]
    centre, inner, wood = (RADIUS, RADIUS), RADIUS - THICKNESS, {"surface": "wood"}
    arch = [*_arc(centre, inner, 90, 270, 2 * PIECES), *_arc(centre, RADIUS, 270, 90, 2 * PIECES)]
    return {
        "loop_rise": Art([rise], "oneway", wood, shape),
        "loop_fall": Art([ImageOps.mirror(rise)], "oneway", wood, [(outer - x, y) for x, y in shape]),
        "loop_arch": Art([_band((2 * RADIUS, RADIUS), centre, inner, STONE, 15)], "solid", {"surface": "stone"}, arch),
    }
