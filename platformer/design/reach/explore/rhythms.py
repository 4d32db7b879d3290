"""What repeats in a level, and so makes it matter when the player comes."""

import math
from typing import Final

from platformer.level.model import Bounds
from platformer.simulation.blasts import read_blast
from platformer.world.parts import MovingSolid
from platformer.world.world import World

NEAR: Final = 80.0  # px at scale 1; farther than this from a thing that moves, where it is does not matter


class Rhythm:
    """Something that repeats, and the area in which its timing matters."""

    def __init__(self, period: float, area: Bounds, body: MovingSolid | None) -> None:
        self.period = period  # s
        self.area = area
        self.body = body

    def meets(self, other: Bounds) -> bool:
        """Whether its area overlaps another."""
        left, top, right, bottom = self.area
        return left < other[2] and other[0] < right and top < other[3] and other[1] < bottom


def find_rhythms(world: World) -> list[Rhythm]:
    """Those of movers and blasts."""
    level, rhythms = world.level, []
    near = NEAR * level.scale
    for route in world.routes:
        body = route.body
        if body.source is None:
            continue
        spin = abs(route.pose(1.0)[2])
        left, top, right, bottom = body.source.bounds
        margin = near + (body.radius if spin > 0.0 else 0.0)
        xs, ys = [point[0] for point in route.points], [point[1] for point in route.points]
        area = left + min(xs) - margin, top + min(ys) - margin, right + max(xs) + margin, bottom + max(ys) + margin
        periods = [route.period, math.tau / spin if spin > 0.0 else 0.0]
        rhythms += [Rhythm(period, area, body) for period in periods if period > 0.0]
    for zone in world.zones:
        if zone.role == "blast":
            blast = read_blast(level, zone)
            reach = near + blast.radius
            if blast.period > 0.0:
                area = zone.left - reach, zone.top - reach, zone.right + reach, zone.bottom + reach
                rhythms.append(Rhythm(blast.period, area, None))
    return rhythms
