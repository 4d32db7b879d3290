"""Finds what overlaps an area."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from platformer.arguments import Rect
from platformer.geometry.edge import SLOP, CastResult, Edge
from platformer.geometry.sweep import separation
from platformer.kcc.character.model import Character
from platformer.world.parts import Face, MovingSolid, Solid, Zone
from platformer.world.terrain.chunks import ENDLESS
from platformer.world.world import World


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


def overlaps(body: MovingSolid, rect: Rect) -> bool:
    """Whether a mover or a crate is in a rectangle."""
    left, top, width, height = rect
    x, bottom, scratch = left + width / 2, top + height, CastResult()
    is_crossed = any(separation(face, x, bottom, width / 2, height, scratch) < -SLOP for face in body.faces)
    return is_crossed or body.contains(x, top + height / 2)


def _is_in(character: Character, left: float, top: float, right: float, bottom: float) -> bool:
    x, y, half, height = character.upright_box()
    return left - half + SLOP < x < right + half - SLOP and top + SLOP < y < bottom + height - SLOP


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
