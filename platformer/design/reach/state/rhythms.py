"""What repeats in a level, and so makes it matter when the player comes."""

import math
from typing import Final

from platformer.level.model import Bounds, MapObject
from platformer.simulation.blasts import read_blast
from platformer.simulation.simulation import Simulation
from platformer.world.parts import MovingSolid
from platformer.world.paths import Path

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


def find_rhythms(simulation: Simulation) -> list[Rhythm]:
    """Those of whatever follows a path, and of whatever a rule says repeats."""
    world, rhythms = simulation.world, []
    near = NEAR * world.level.scale
    paths: list[tuple[MapObject | None, Path, MovingSolid | None]]
    paths = [(route.body.source, route.path, route.body) for route in world.routes]
    paths += [(zone.source, zone.path, None) for zone in world.moving_zones.all if zone.path]
    for source, path, body in paths:
        if source is None:
            continue
        left, top, right, bottom = source.bounds
        spin = abs(path.pose(1.0)[2])
        margin = near + (math.hypot(right - left, bottom - top) / 2 if spin > 0.0 else 0.0)
        xs, ys = [point[0] for point in path.points], [point[1] for point in path.points]
        area = left + min(xs) - margin, top + min(ys) - margin, right + max(xs) + margin, bottom + max(ys) + margin
        periods = [path.period, math.tau / spin if spin > 0.0 else 0.0]
        rhythms += [Rhythm(period, area, body) for period in periods if period > 0.0]
    for zone in world.zones:
        periods = [pair.rule.period(pair.thing) for pair in simulation.things.pairs(zone.id)]
        reach = near + (read_blast(world.level, zone).radius if zone.role == "blast" else 0.0)
        area = zone.left - reach, zone.top - reach, zone.right + reach, zone.bottom + reach
        rhythms += [Rhythm(period, area, None) for period in periods if period > 0.0]
    return rhythms
