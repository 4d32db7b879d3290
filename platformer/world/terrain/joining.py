"""Follows faces across chunk borders and makes them whole, so that no border can be felt."""

import math
from collections.abc import Callable

from platformer.level.model import Point
from platformer.world.parts import Face
from platformer.world.terrain.chunks import Chunk, Joined, Key, Whole, crosses
from platformer.world.terrain.outline import hand_over

ASIDE = 0.05  # px; two merges of one curve may straighten it differently, by less than this
IN_LINE = 0.999  # the cosine between two stretches of one face is above this

Fetch = Callable[[Key], Chunk]


def join(chunk: Chunk, fetch: Fetch) -> Joined:
    """A chunk's faces, each with its true ends."""
    if chunk.joined is None:
        left, top, right, bottom = chunk.bounds
        faces = []
        for face in chunk.stretches:
            if left < face.left and face.right < right and top < face.top and face.bottom < bottom:
                faces.append(face)
            elif crosses(face, chunk.bounds):
                faces.append((chunk.wholes.get(face) or _make_whole(chunk, face, fetch)).face)
        chunk.joined = Joined(faces, chunk.pieces)
    return chunk.joined


def retire(chunk: Chunk) -> None:
    """Marks a chunk as out of date, and with it the faces that pass through it."""
    chunk.valid = False
    _unjoin(chunk)
    for whole in list(chunk.relying):
        for other, stretch in whole.stretches:
            other.relying.discard(whole)
            if stretch is not None:
                other.wholes.pop(stretch, None)
                _unjoin(other)
    chunk.links.clear()


def _unjoin(chunk: Chunk) -> None:
    if chunk.joined is not None:
        chunk.joined.valid, chunk.joined = False, None


def _make_whole(chunk: Chunk, stretch: Face, fetch: Fetch) -> Whole:
    visited = [
        *reversed(_follow(chunk, stretch, False, fetch)),
        (chunk, stretch),
        *_follow(chunk, stretch, True, fetch),
    ]
    chain = [(each, face) for each, face in visited if face is not None]
    start, end = _exit(*chain[0], False)[0], _exit(*chain[-1], True)[0]
    first, last = chain[0][1], chain[-1][1]
    face = stretch if start == end else Face(*start, *end, first.solid_at(*start))
    if face is not stretch:
        face.oneway, face.ladder_top, face.rises_on = first.oneway, first.ladder_top, first.rises_on or last.rises_on
        for each, part in chain:
            if part.later_solids or face.later_solids or part.solid is not face.solid:
                _copy_seams(face, each, part)
    whole = Whole(face, visited)
    for each, seen in visited:
        each.relying.add(whole)
        if seen is not None:
            each.wholes[seen] = whole
    return whole


def _copy_seams(face: Face, chunk: Chunk, stretch: Face) -> None:
    """Gives a whole face the changes of source that lie in one chunk."""
    entry, (left, top, right, bottom) = _exit(chunk, stretch, False)[0], chunk.bounds
    hand_over(face, stretch.solid_at(*entry), entry)
    for along, solid in stretch.later_solids:
        x, y = stretch.ax - stretch.ny * along, stretch.ay + stretch.nx * along
        if left < x < right and top < y < bottom:
            hand_over(face, solid, (x, y))


def _follow(chunk: Chunk, stretch: Face, forward: bool, fetch: Fetch) -> list[tuple[Chunk, Face | None]]:
    """The stretches that carry one on, nearest first. Two are linked only if each is the other's best match."""
    found: list[tuple[Chunk, Face | None]] = []
    while True:
        link = chunk.links.get((stretch, forward))
        if link is None or not link[0].valid:
            point, key = _exit(chunk, stretch, forward)
            if key == chunk.key:
                return found
            beyond = fetch(key)
            match = _best_match(beyond, stretch, point)
            is_mutual = match is not None and _best_match(chunk, match, point) is stretch
            link = chunk.links[stretch, forward] = beyond, match if is_mutual else None
        found.append(link)
        if link[1] is None:
            return found
        chunk, stretch = link[0], link[1]


def _exit(chunk: Chunk, face: Face, forward: bool) -> tuple[Point, Key]:
    """Where a face leaves a chunk and the chunk that it enters, or else its end and the same chunk."""
    x, y, end_x, end_y = (face.ax, face.ay, face.bx, face.by) if forward else (face.bx, face.by, face.ax, face.ay)
    dx, dy, (left, top, right, bottom), (column, row) = end_x - x, end_y - y, chunk.bounds, chunk.key
    across = ((right if dx > 0.0 else left) - x) / dx if dx else math.inf
    down = ((bottom if dy > 0.0 else top) - y) / dy if dy else math.inf
    share = min(across, down)
    if share > 1.0:
        return (end_x, end_y), chunk.key
    key = (column + (1 if dx > 0.0 else -1), row) if across <= down else (column, row + (1 if dy > 0.0 else -1))
    return (x + dx * share, y + dy * share), key


def _best_match(chunk: Chunk, face: Face, point: Point) -> Face | None:
    """The stretch of a chunk that passes through a point in a face's direction."""
    x, y = point
    best: Face | None = None
    least = (True, True, math.inf)
    for other in chunk.stretches:
        if other.left - ASIDE > x or other.right + ASIDE < x or other.top - ASIDE > y or other.bottom + ASIDE < y:
            continue
        aside = abs((x - other.ax) * other.nx + (y - other.ay) * other.ny)
        alike = other.oneway == face.oneway and other.ladder_top == face.ladder_top
        if alike and aside < ASIDE and other.nx * face.nx + other.ny * face.ny > IN_LINE:
            rank = not other.matches(face), other.solid_at(x, y) is not face.solid_at(x, y), aside
            if rank < least:
                best, least = other, rank
    return best
