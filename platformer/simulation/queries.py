"""A game's questions about the world. They use the solver's own casts, on a box that is no character's."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from platformer.arguments import Rect
from platformer.geometry.edge import SLOP, CastResult, Edge
from platformer.geometry.sweep import NEVER, separation
from platformer.kcc.character.model import Character
from platformer.kcc.config import COMMON_SETTINGS, Config
from platformer.kcc.settings import Values
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import cover, first_hit, rank_hit, rank_ray, sweep
from platformer.kcc.solver.query import Hit
from platformer.world.parts import Face, Solid, Zone
from platformer.world.terrain.chunks import ENDLESS
from platformer.world.world import World

Filter = Callable[[Solid], object]  # whether a solid counts

_ANY_CONFIG = Config(Values(COMMON_SETTINGS, {}))


class Overlaps(NamedTuple):
    """What overlaps an area. Merely touching it does not count.

    Attributes:
        characters: The living players and bots.
        zones: The zones.
        solids: The solids.
    """

    characters: list[Character]
    zones: list[Zone]
    solids: list[Solid]


def cast_ray(world: World, x: float, y: float, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
    """The first surface that a ray meets from outside."""
    if where is not None:
        return next(iter(cast_all(world, (x, y, 0.0, 0.0), dx, dy, where=where)), None)
    return first_hit(_box(world, (x, y, 0.0, 0.0)), x, y, dx, dy)


def cast_box(world: World, rect: Rect, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
    """The first surface that a moving rectangle meets."""
    if where is not None:
        return next(iter(cast_all(world, rect, dx, dy, where=where)), None)
    box = _box(world, rect)
    face = sweep(box, box.x, box.y, dx, dy)
    return None if face is None else _hit(face, box.hit, rect, dx, dy)


def cast_all(world: World, rect: Rect, dx: float, dy: float, *, where: Filter | None = None) -> list[Hit]:
    """Every surface that a moving rectangle meets, nearest first. One with no size is a ray."""
    box, (left, top, width, height) = _box(world, rect), rect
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


def overlapping(world: World, characters: list[Character], rect: Rect) -> Overlaps:
    """The living characters, the zones and the solids in a rectangle. One with no size is a point."""
    left, top, width, height = rect
    right, bottom, x, y = left + width, top + height, left + width / 2, top + height / 2
    region, scratch = world.regions.around(left - 1, top - 1, right + 1, bottom + 1), CastResult()
    solids = [
        solid
        for face in region.faces
        if not face.ladder_top and separation(face, x, bottom, width / 2, height, scratch) < -SLOP
        for stretch, solid in _stretches(face)
        if separation(stretch, x, bottom, width / 2, height, scratch) < -SLOP
    ]
    if not solids and any(piece.overlaps_box(left, top, right, bottom) for piece in region.pieces):
        solids += _solid_round(world, x, y)
    solids += [body for body in region.bodies if body.contains(x, y)]
    return Overlaps(
        [each for each in characters if each.alive and _is_in(each, left, top, right, bottom)],
        [zone for zone in world.zones_in(left, top, right, bottom) if zone.overlaps_box(left, top, right, bottom)],
        list(dict.fromkeys(solids)),
    )


def _is_in(character: Character, left: float, top: float, right: float, bottom: float) -> bool:
    x, y, half, height = character.upright_box()
    return left - half + SLOP < x < right + half - SLOP and top + SLOP < y < bottom + height - SLOP


def _box(world: World, rect: Rect) -> Box:
    left, top, width, height = rect
    box = Box(world.regions, _ANY_CONFIG, left + width / 2, top + height)
    box.half_width, box.height = width / 2, height
    return box


def _sign(value: float) -> float:
    return math.copysign(1.0, value) if value else 0.0


def _stretches(face: Face) -> Iterator[tuple[Edge, Solid]]:
    """The parts of a merged face that came from different solids."""
    length = math.hypot(face.bx - face.ax, face.by - face.ay)
    starts = [(0.0, face.solid), *face.later_solids, (length, face.solid)]
    for (start, solid), (end, _) in itertools.pairwise(starts):
        if end > start:
            a, b = ((face.ax - face.ny * along, face.ay + face.nx * along) for along in (start, end))
            yield Edge(*a, *b), solid


def _solid_round(world: World, x: float, y: float) -> list[Solid]:
    """The filling has no sources, so a buried point belongs to the nearest part of the outline."""

    def distance(face: Face) -> float:
        return math.hypot(max(face.left - x, x - face.right, 0.0), max(face.top - y, y - face.bottom, 0.0))

    reach = 32.0 * world.level.scale
    while reach < ENDLESS:
        faces = world.terrain.within(x - reach, y - reach, x + reach, y + reach)[0]
        behind = [f for f in faces if not f.oneway and (x - f.ax) * f.nx + (y - f.ay) * f.ny <= 0.0]
        if behind and distance(nearest := min(behind, key=distance)) <= reach:
            return [nearest.solid_at(x, y)]
        reach *= 2.0
    return []
