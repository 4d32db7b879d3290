"""The casts that a game asks for. They use the solver's own, on a box that is no character's."""

import math
from collections.abc import Callable

from platformer.arguments import Rect
from platformer.geometry.edge import SLOP, CastResult
from platformer.geometry.sweep import NEVER
from platformer.kcc.config import COMMON_SETTINGS, Config
from platformer.kcc.settings import Values
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import cover, first_hit, rank_hit, rank_ray, sweep
from platformer.kcc.solver.query import Hit
from platformer.world.parts import Face, Solid
from platformer.world.regions import Regions

Filter = Callable[[Solid], object]  # whether a solid counts

_ANY_CONFIG = Config(Values(COMMON_SETTINGS, {}))


def cast_ray(regions: Regions, x: float, y: float, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
    """The first surface that a ray meets from outside."""
    if where is not None:
        return next(iter(cast_all(regions, (x, y, 0.0, 0.0), dx, dy, where=where)), None)
    return first_hit(_box(regions, (x, y, 0.0, 0.0)), x, y, dx, dy)


def cast_box(regions: Regions, rect: Rect, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
    """The first surface that a moving rectangle meets."""
    if where is not None:
        return next(iter(cast_all(regions, rect, dx, dy, where=where)), None)
    box = _box(regions, rect)
    face = sweep(box, box.x, box.y, dx, dy)
    return None if face is None else _hit(face, box.hit, rect, dx, dy)


def cast_all(regions: Regions, rect: Rect, dx: float, dy: float, *, where: Filter | None = None) -> list[Hit]:
    """Every surface that a moving rectangle meets, nearest first. One with no size is a ray."""
    box, (left, top, width, height) = _box(regions, rect), rect
    swept = left + min(dx, 0.0), top + min(dy, 0.0), left + width + max(dx, 0.0), top + height + max(dy, 0.0)
    ranked = []
    for face in cover(box, swept[0] - 1.0, swept[1] - 1.0, swept[2] + 1.0, swept[3] + 1.0).faces:
        rank = rank_hit(box, face, box.x, box.y, dx, dy) if width else rank_ray(box, face, left, top, dx, dy, NEVER)
        if rank < NEVER:
            ranked.append((rank, face, _hit(face, box.trial, rect, dx, dy)))
    hits: list[Hit] = []
    for _, face, hit in sorted(ranked, key=lambda entry: entry[0]):
        if hits and face.nx * dx + face.ny * dy > 0.0:  # it is on its way out of a solid
            continue
        # At a corner, two faces of one solid are met at once.
        if not any(each.solid is hit.solid and math.dist(each[1:3], hit[1:3]) < SLOP for each in hits):
            hits.append(hit)
    return hits if where is None else [hit for hit in hits if where(hit.solid)]


def _hit(face: Face, hit: CastResult, rect: Rect, dx: float, dy: float) -> Hit:
    left, top, width, height = rect
    left, top = left + dx * hit.time, top + dy * hit.time
    solid = face.solid_at(left + width * (1 - _sign(hit.nx)) / 2, top + height * (1 - _sign(hit.ny)) / 2)
    return Hit(solid, left, top, hit.nx + 0.0, hit.ny + 0.0, hit.time)


def _box(regions: Regions, rect: Rect) -> Box:
    left, top, width, height = rect
    box = Box(regions, _ANY_CONFIG, left + width / 2, top + height)
    box.half_width, box.height = width / 2, height
    return box


def _sign(value: float) -> float:
    return math.copysign(1.0, value) if value else 0.0
