"""What moving solids do to a box before it makes its own move: carry it, push it, or crush it."""

from typing import Final

from platformer.geometry.edge import SLOP
from platformer.geometry.sweep import NEVER, REACH, separation
from platformer.kcc.solver.belts import convey
from platformer.kcc.solver.box import ALL_BODIES, Box
from platformer.kcc.solver.casts import around, cover, fits, rank_hit, sweep
from platformer.kcc.solver.ground import NUDGE, find_ground, leave_ground, snap_depth
from platformer.kcc.solver.overlap import escape
from platformer.kcc.solver.slide import clip, shift, walk
from platformer.world.parts import Face, MovingSolid

PINCH: Final = 0.2  # a pushed box slides along what blocks it if that makes this share of headway; else it is crushed
MOST_PUSHES: Final = 8  # by one body on one tick


def ride(box: Box, dt: float) -> bool:
    """Lets this tick's motion of the world act on the box. False if that crushes it."""
    box.carry_vx = box.carry_vy = 0.0
    ground = box.ground
    if box.regions.bodies.count > 0:
        carrier = box.anchor if ground is None else ground.body
        carried = carrier is not None and carrier.moved
        if (carried or _is_stirred(box)) and not _meet_bodies(box, carrier if carried else None, dt):
            return False
        ground = box.ground
    if ground is not None:
        conveyor = ground.solid_at(box.x, box.y).conveyor
        if conveyor != 0.0:
            convey(box, conveyor, dt)
    return True


def _is_stirred(box: Box) -> bool:
    region = around(box, SLOP)
    return region.stirred and any(body.moved and _is_near(box, body, box.x, box.y) for body in region.bodies)


def _meet_bodies(box: Box, carrier: MovingSolid | None, dt: float) -> bool:
    """Takes the bodies that moved one at a time. Each then stands at its new pose and blocks later pushes."""
    x, y = box.x, box.y
    box.bodies_in_place = 0
    tilt = 0.0  # px by which a turning floor may have come up round the box's feet
    if carrier is not None:
        # The faces have turned already, so a contact that is not a corner of the box can no longer be found on them.
        held_x = x if box.ground_nx == 0.0 else box.contact_x()
        dx, dy = carrier.carry(held_x, y if box.grounded else y - box.height)
        box.carry_vx, box.carry_vy = dx / dt, dy / dt
        _drift(box, dx, dy)
        tilt = _swing(box, carrier)
    lifted = False
    alive = True
    body = _next_to_meet(box, x, y, -1)
    while body is not None:
        box.bodies_in_place = body.order
        before = box.y
        alive = _push(box, body, x, y, dt)
        if not alive:
            break
        lifted = lifted or (box.y < before and _catches_up(box, body, dt))
        body = _next_to_meet(box, x, y, body.order)
    box.bodies_in_place = ALL_BODIES
    if not alive or not make_room(box):
        return False
    if box.grounded:
        start = box.y
        if tilt > 0.0:
            shift(box, 0.0, -tilt)
        pushed = abs(box.x - x - box.carry_vx * dt)
        if not find_ground(box, start - box.y + tilt + snap_depth(box) + pushed * box.config.steepest):
            shift(box, 0.0, start - box.y)
            leave_ground(box)
    elif lifted:
        drifted = box.drift != 0.0
        if find_ground(box, NUDGE) and drifted:  # the floor has taken its speed over, but has made this tick's move
            walk(box, box.carry_vx * dt)
    return True


def _next_to_meet(box: Box, x: float, y: float, after: int) -> MovingSolid | None:
    """The first body after an order that moved near the box's way from (x, y)."""
    reach = box.half_width + SLOP
    top, bottom = min(y, box.y) - box.height - SLOP, max(y, box.y) + SLOP
    for body in cover(box, min(x, box.x) - reach, top, max(x, box.x) + reach, bottom).bodies:
        if body.order > after and body.moved and _is_near(box, body, x, y):
            return body
    return None


def make_room(box: Box, crates_give_way: bool = True) -> bool:
    """Clears the little overlap that pushes can leave: the box wriggles out, or crates give way. False if neither."""
    if fits(box, box.x, box.y, box.half_width, box.height) or escape(box, _wriggle(box)):
        return True
    for body in around(box, 0.0).bodies:
        for _ in range(MOST_PUSHES if body.dynamic and crates_give_way else 0):
            depth = _deepest(box, body)
            if depth > 0.0:
                body.give_way(-box.hit.nx * depth, -box.hit.ny * depth)
                box.regions.moved(body)
    return fits(box, box.x, box.y, box.half_width, box.height)


def _wriggle(box: Box) -> float:
    """How far a box may move to avoid a crush: too short to come out beyond a solid."""
    return min(box.half_width, box.height * 0.5) * 0.9


def _is_near(box: Box, body: MovingSolid, x: float, y: float) -> bool:
    reach = box.half_width + SLOP
    if min(x, box.x) - reach > body.right or max(x, box.x) + reach < body.left:
        return False
    return min(y, box.y) - box.height - SLOP <= body.bottom and max(y, box.y) + SLOP >= body.top


def _swing(box: Box, body: MovingSolid) -> float:
    """How far a body's turn can carry it into a box, which does not turn with it."""
    turn = abs(body.angle - body.previous_angle)
    return min(turn * (box.width + box.height) * (1.0 + box.config.steepest), box.height * 0.5)


def _catches_up(box: Box, body: MovingSolid, dt: float) -> bool:
    """Whether a body is rising at least as fast as the box."""
    return body.carry(box.x, box.y)[1] <= box.vy * dt


def _drift(box: Box, dx: float, dy: float) -> None:
    """Carries the box, sliding along whatever stands still."""
    for _ in range(3):
        if sweep(box, box.x, box.y, dx, dy) is None:
            box.x, box.y = box.x + dx, box.y + dy
            return
        time, nx, ny = box.hit.time, box.hit.nx, box.hit.ny
        box.x, box.y = box.x + dx * time, box.y + dy * time
        dx, dy = dx * (1.0 - time), dy * (1.0 - time)
        if box.config.floor_ny < ny < 0.0 and dy <= 0.0:
            dx = 0.0  # nothing is carried up a slope too steep to walk
        dx, dy = clip(dx, dy, nx, ny)


def _push(box: Box, body: MovingSolid, x: float, y: float, dt: float) -> bool:
    """Sweeps the box, as the body sees it, from where it began the tick; what would pass through is pushed instead."""
    if body.oneway and not box.grounded and not _catches_up(box, body, dt):
        return True
    for _ in range(MOST_PUSHES):
        dx, dy = body.carry(x, y - box.height * 0.5)
        from_x, from_y = x + dx, y + dy - (_swing(box, body) if body.oneway else 0.0)
        dx, dy = box.x - from_x, box.y - from_y
        if _first_hit(box, body, from_x, from_y, dx, dy) is not None:
            depth = -(box.hit.gap + dx * box.hit.nx + dy * box.hit.ny)
        else:
            depth = _deepest(box, body) if not body.oneway and body.angle != body.previous_angle else 0.0
        if depth <= REACH:
            return True
        nx, ny = box.hit.nx, box.hit.ny
        depth = _shove(box, nx, ny, depth)
        if depth > SLOP:
            if not body.dynamic:  # a two-way platform goes on through, and a mere nip is left to `make_room`
                return body.oneway or depth < _wriggle(box) + _swing(box, body)
            body.give_way(-nx * depth, -ny * depth)
            box.regions.moved(body)
    return True


def _first_hit(box: Box, body: MovingSolid, x: float, y: float, dx: float, dy: float) -> Face | None:
    first: Face | None = None
    best = NEVER
    for face in body.faces:
        rank = rank_hit(box, face, x, y, dx, dy)
        if rank < best and box.trial.gap + dx * box.trial.nx + dy * box.trial.ny < -REACH:
            first, best = face, rank
            box.hit, box.trial = box.trial, box.hit
    return first


def _deepest(box: Box, body: MovingSolid) -> float:
    """How far a body is into the box."""
    depth = 0.0
    for face in body.faces:
        if -separation(face, box.x, box.y, box.half_width, box.height, box.trial) > max(depth, SLOP):
            depth = -box.trial.gap
            box.hit, box.trial = box.trial, box.hit
    return depth


def _shove(box: Box, nx: float, ny: float, depth: float) -> float:
    """Moves the box `depth` px along a normal, by sliding along what is in the way. Returns what it could not make."""
    ux, uy = nx, ny
    for _ in range(8):
        headway = ux * nx + uy * ny
        if headway < PINCH:
            break
        dx, dy = ux * depth / headway, uy * depth / headway
        if sweep(box, box.x, box.y, dx, dy) is None:
            box.x, box.y = box.x + dx, box.y + dy
            return 0.0
        time = box.hit.time
        box.x, box.y = box.x + dx * time, box.y + dy * time
        depth *= 1.0 - time
        ux, uy = -box.hit.ny, box.hit.nx
        if ux * nx + uy * ny < 0.0:
            ux, uy = -ux, -uy
    return depth
