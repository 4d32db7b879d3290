"""Queries from a box into its neighbourhood. None of them moves it; a hit is left in `box.hit`."""

from typing import Final

from platformer.geometry.edge import SLOP, CastResult
from platformer.geometry.ray import cast_ray
from platformer.geometry.sweep import NEVER, separation, sweep_box
from platformer.kcc.solver.box import ALL_PLATFORMS, Box
from platformer.kcc.solver.query import Contact, Hit, Probe
from platformer.world.parts import Face
from platformer.world.regions import Region

TOUCH: Final = 0.05  # px; surfaces this near are in contact


def cover(box: Box, left: float, top: float, right: float, bottom: float) -> Region:
    """The box's neighbourhood, exchanged for another if it doesn't reach round these bounds."""
    region, regions = box.region, box.regions
    if left > region.left and right < region.right and top > region.top and bottom < region.bottom:
        if region.stamp != regions.stamp:
            regions.refresh(region)
    else:
        region = box.region = regions.around(left - 1.0, top - 1.0, right + 1.0, bottom + 1.0)
    hull = box.hull
    return region if hull is None else region.without(hull)


def around(box: Box, margin: float) -> Region:
    """The neighbourhood of the box where it stands."""
    reach = box.half_width + margin
    return cover(box, box.x - reach, box.y - box.height - margin, box.x + reach, box.y + margin)


def sweep(box: Box, x: float, y: float, dx: float, dy: float) -> Face | None:
    """The first face that the box would hit if it moved from (x, y) by (dx, dy)."""
    left = (x + dx if dx < 0.0 else x) - box.half_width - SLOP
    right = (x + dx if dx > 0.0 else x) + box.half_width + SLOP
    top = (y + dy if dy < 0.0 else y) - box.height - SLOP
    bottom = (y + dy if dy > 0.0 else y) + SLOP
    first: Face | None = None
    best = NEVER
    for face in cover(box, left, top, right, bottom).faces:
        if face.left > right or face.right < left or face.top > bottom or face.bottom < top:
            continue
        body = face.body
        if body is not None and body.moved and body.order >= box.bodies_in_place:
            continue
        rank = rank_hit(box, face, x, y, dx, dy)
        if rank < best:
            first, best = face, rank
            box.hit, box.trial = box.trial, box.hit
    if box.probes is not None:
        _record(box, "box", x, y, dx, dy, first)
    return first


def rank_hit(box: Box, face: Face, x: float, y: float, dx: float, dy: float) -> float:
    """How soon a sweep hits a face, in about px; NEVER if it does not. The hit is left in `box.trial`.

    Ties are settled by geometry and never by order: a face before a corner, the more level, the nearer to the feet.
    """
    hit = box.trial
    if not sweep_box(face, x, y, box.half_width, box.height, dx, dy, hit):
        return NEVER
    if face.oneway and not _holds(box, face, hit):
        return NEVER
    aside = max(max(face.left - x, x - face.right), 0.0)
    doubt = SLOP * 0.5 if hit.corner else 0.0 if hit.ny == face.ny else 1e-5
    return hit.time * (abs(dx) + abs(dy)) + doubt + hit.ny * 1e-4 + aside * 1e-7


def _holds(box: Box, face: Face, hit: CastResult) -> bool:
    """Whether a two-way face stops a box that meets it so: only from above."""
    if hit.ny >= 0.0 or hit.gap < -SLOP or (face.rises_on and hit.nx == 0.0):
        return False
    return _is_offered(box, face)


def _is_offered(box: Box, face: Face) -> bool:
    if box.dropping != 0 and (box.dropping == ALL_PLATFORMS or box.regions.platform(face) == box.dropping):
        return False
    return face.ny < 0.0 and (box.holds_ladder_tops or not face.ladder_top)


def _is_sunk(box: Box, face: Face, depth: float) -> bool:
    return separation(face, box.x, box.y - depth, box.half_width, box.height, box.trial) < -SLOP


def ray(box: Box, kind: str, x: float, y: float, dx: float, dy: float, sunk: float = 0.0) -> Face | None:
    """The first face that a ray meets from the front. It passes two-way faces that the box is over `sunk` px into."""
    left, right = x + min(dx, 0.0) - SLOP, x + max(dx, 0.0) + SLOP
    top, bottom = y + min(dy, 0.0) - SLOP, y + max(dy, 0.0) + SLOP
    first: Face | None = None
    best = NEVER
    for face in cover(box, left, top, right, bottom).faces:
        if face.left > right or face.right < left or face.top > bottom or face.bottom < top:
            continue
        rank = rank_ray(box, face, x, y, dx, dy, sunk)
        if rank < best:
            first, best = face, rank
            box.hit, box.trial = box.trial, box.hit
    if box.probes is not None:
        _record(box, kind, x, y, dx, dy, first)
    return first


def rank_ray(box: Box, face: Face, x: float, y: float, dx: float, dy: float, sunk: float) -> float:
    """As `rank_hit`, for a ray."""
    if face.oneway and (not _is_offered(box, face) or _is_sunk(box, face, sunk)):
        return NEVER
    if not cast_ray(face, x, y, dx, dy, box.trial):
        return NEVER
    return box.trial.time * (abs(dx) + abs(dy)) + face.ny * 1e-4


def first_hit(box: Box, x: float, y: float, dx: float, dy: float) -> Hit | None:
    """What a ray meets, for a game's own code. Any two-way platform stops one from above."""
    dropping, box.dropping = box.dropping, 0
    face = ray(box, "ray", x, y, dx, dy, NEVER)
    box.dropping = dropping
    if face is None:
        return None
    hit = box.hit
    x, y = x + dx * hit.time, y + dy * hit.time
    return Hit(face.solid_at(x, y), x, y, hit.nx + 0.0, hit.ny + 0.0, hit.time)


def _record(box: Box, kind: str, x: float, y: float, dx: float, dy: float, face: Face | None) -> None:
    hit, probes = box.hit, box.probes
    if probes is not None:
        time, nx, ny = (1.0, 0.0, 0.0) if face is None else (hit.time, hit.nx, hit.ny)
        probes.append(Probe(kind, x, y, dx, dy, time, nx, ny))


def fits(box: Box, x: float, y: float, half_width: float, height: float) -> bool:
    """Whether a box of this size, with its feet at (x, y), would be clear of all solids."""
    region = cover(box, x - half_width, y - height, x + half_width, y)
    for face in region.faces:
        if not face.oneway and separation(face, x, y, half_width, height, box.trial) < -2.0 * SLOP:
            return False
    middle = y - height * 0.5
    for piece in region.pieces:
        if piece.contains(x, middle):
            return False
    return not any(body.contains(x, middle) for body in region.bodies)


def is_inside_two_way(box: Box) -> bool:
    """Whether the top of a two-way platform runs through the box."""
    return any(face.oneway and not face.ladder_top and _is_sunk(box, face, 0.0) for face in around(box, 0.0).faces)


def contacts(box: Box) -> list[Contact]:
    """Every solid that the box touches, once for each direction from which it does."""
    found: list[Contact] = []
    hit, half = box.trial, box.half_width
    for face in around(box, TOUCH).faces:
        if abs(separation(face, box.x, box.y, half, box.height, hit)) > TOUCH:
            continue
        if face.oneway and not (box.grounded and _holds(box, face, hit)):
            continue
        across = min(face.right - box.x, box.x - face.left) + half
        along = min(face.bottom - box.y + box.height, box.y - face.top)
        if across <= TOUCH and along <= TOUCH and not face.matches(box.ground):
            continue  # corner to corner
        x = box.x - half * _sign(hit.nx) if hit.nx != 0.0 else min(max(box.x, face.left), face.right)
        middle = box.y - box.height * 0.5
        y = middle - box.height * 0.5 * _sign(hit.ny) if hit.ny != 0.0 else min(max(middle, face.top), face.bottom)
        solid = face.solid_at(x, y)
        if not any(other.solid is solid and other.nx == hit.nx and other.ny == hit.ny for other in found):
            found.append(Contact(solid, x, y, hit.nx, hit.ny))
    return found


def _sign(value: float) -> float:
    return 1.0 if value > 0.0 else -1.0
