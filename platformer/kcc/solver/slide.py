"""The one move-and-slide. Behaviours decide a displacement; these functions make as much of it as the world allows.

Every move is a sweep, so no speed or setting can take a box through a solid.
"""

import math
from typing import Final

from platformer.geometry.edge import SLOP
from platformer.geometry.sweep import PARALLEL, REACH
from platformer.kcc.solver.box import INFINITY, Box, not_finite
from platformer.kcc.solver.casts import sweep
from platformer.kcc.solver.ground import (
    ANY_BEND,
    NUDGE,
    find_ground,
    ground_left,
    leave_ground,
    snap_depth,
    stand,
    step_up,
)
from platformer.world.parts import Face

ROOF_NY: Final = 0.7  # an overhang within 45 degrees of level stops a rise; a steeper one only turns it aside
MOST_STRETCHES: Final = 256  # of ground in one walk
MOST_SLIDES: Final = 6


def move_and_slide(box: Box, dx: float, dy: float) -> None:
    """Moves a character by (dx, dy) px, sliding along what it meets and never passing through a solid.

    Call it from a state's `update` or a behaviour's `move`. On the ground it follows the floor for `dx`, unless `dy` is
    upward. Otherwise it flies by both.
    """
    if not abs(dx) + abs(dy) < INFINITY:
        raise not_finite("a move", dx + dy)
    box.yet_to_move = False
    if box.grounded and dy >= 0.0:
        walk(box, dx)
        return
    if box.grounded:
        leave_ground(box)
    fly(box, dx, dy)


def walk(box: Box, dx: float, least_cos: float = ANY_BEND, pause_at_crest: bool = False) -> float:
    """Follows the ground for `dx` px along x, one straight stretch at a time, so that speed changes nothing.

    It stays on the ground over any crest whose bend has a cosine of `least_cos` or more. With `pause_at_crest` it
    returns there, with the part of `dx` still to go.
    """
    direction, remaining = (1.0 if dx > 0.0 else -1.0), abs(dx)
    box.blocked = False
    if box.ground_ny > box.config.floor_ny:  # only `follow` keeps to a wall or a roof
        leave_ground(box)
    for _ in range(MOST_STRETCHES):
        ground = box.ground
        if remaining <= 0.0 or ground is None:
            break
        slope = -box.ground_nx / box.ground_ny * direction  # px down per px onward
        to_end = ground_left(box, ground, direction)
        run = remaining if remaining < to_end else min(remaining, max(to_end, 0.0) + NUDGE)
        face = sweep(box, box.x, box.y, run * direction, run * slope)
        if face is not None:
            run *= box.hit.time
        box.x, box.y = box.x + run * direction, box.y + run * slope
        box.walked -= run / box.ground_ny
        remaining -= run
        if face is None:
            if run > to_end:
                if not find_ground(box, snap_depth(box), least_cos):
                    _run_off(box, remaining * direction, remaining * slope)
                    break
                if pause_at_crest:
                    return remaining * direction
        elif box.hit.ny <= box.config.floor_ny:
            stand(box, face, box.hit.nx, box.hit.ny)
        else:
            before = box.x
            if not step_or_stop(box, face, direction, run > to_end):
                break
            remaining -= abs(box.x - before)
    return 0.0


def step_or_stop(box: Box, obstacle: Face, direction: float, past_ground: bool) -> bool:
    """Takes a box on the ground up onto the obstacle that it has just hit, or else stops it there and says False."""
    nx, ny = box.hit.nx, box.hit.ny
    if box.ground_ny <= box.config.floor_ny and step_up(box, obstacle, direction):
        return True
    _note_hit(box, obstacle, nx, ny, False)
    _stop_at(box, obstacle, direction)
    if past_ground and not find_ground(box, snap_depth(box)):  # stopped over a gap of just its width
        leave_ground(box)
    return False


def _stop_at(box: Box, wall: Face, direction: float) -> None:
    """It keeps only the speed that holds it there as the floor and the wall move apart, or it would shake."""
    body = wall.body
    wall_vx = 0.0 if body is None else body.carry(box.x, box.y)[0] / box.regions.dt
    treadmill = 0.0 if body is not None and body.dynamic else (wall_vx - box.carry_vx) * direction
    box.vx = min(box.vx * direction, treadmill) * direction if treadmill > REACH else 0.0
    box.vy, box.blocked = 0.0, True


def _run_off(box: Box, dx: float, dy: float) -> None:
    """Makes the rest of a walk in the air. A box that thereby crosses a crack never leaves the ground."""
    if sweep(box, box.x, box.y, dx, dy) is not None:
        dx, dy = dx * box.hit.time, dy * box.hit.time
    box.x, box.y = box.x + dx, box.y + dy
    if not find_ground(box, NUDGE):
        leave_ground(box)


def fly(box: Box, dx: float, dy: float) -> None:
    """Moves through the air. A floor lands the box, a roof ends its rise, and a wall ends its motion along x."""
    last: Face | None = None
    last_nx = last_ny = 0.0
    for _ in range(MOST_SLIDES):
        face = _advance(box, dx, dy)
        if face is None:
            return
        time, nx, ny = box.hit.time, box.hit.nx, box.hit.ny
        if (abs(dx) + abs(dy)) * time > SLOP:
            last = None  # it has left that plane behind
        dx, dy = dx * (1.0 - time), dy * (1.0 - time)
        if ny <= box.config.floor_ny:
            _land(box, face, nx, ny, dx)
            return
        falling = dy > 0.0
        dx, dy = _deflect(box, dx, dy, nx, ny)
        if last is not None and dx * last_nx + dy * last_ny < -PARALLEL:
            _wedge(box, falling, face, nx, ny, last, last_nx, last_ny)
            return
        last, last_nx, last_ny = face, nx, ny


def coast(box: Box, dx: float, dy: float, launch_speed: float) -> None:
    """Moves through the air and keeps its momentum: the velocity is only clipped against each plane.

    A floor that turns it upward faster than `launch_speed` is slid along and not landed on.
    """
    last: Face | None = None
    last_nx = last_ny = last_dx = last_dy = 0.0
    for _ in range(MOST_SLIDES):
        face = _advance(box, dx, dy)
        if face is None:
            return
        time, nx, ny = box.hit.time, box.hit.nx, box.hit.ny
        if (abs(dx) + abs(dy)) * time > SLOP:
            last = None
        met_dx, met_dy, impact = dx * (1.0 - time), dy * (1.0 - time), box.vy
        box.vx, box.vy = clip(box.vx, box.vy, nx, ny)
        dx, dy = clip(met_dx, met_dy, nx, ny)
        if ny <= box.config.floor_ny and box.vy >= -launch_speed - REACH:
            box.vy = impact
            _land(box, face, nx, ny, dx)
            return
        # Of two planes met at once, neither may win by being listed first.
        across_x, across_y = clip(last_dx, last_dy, nx, ny)
        met_both = last_dx * nx + last_dy * ny < 0.0 and across_x * last_nx + across_y * last_ny < -PARALLEL
        if last is not None and (met_both or dx * last_nx + dy * last_ny < -PARALLEL):
            _wedge(box, met_dy > 0.0, face, nx, ny, last, last_nx, last_ny)
            return
        last, last_nx, last_ny, last_dx, last_dy = face, nx, ny, met_dx, met_dy


def _advance(box: Box, dx: float, dy: float) -> Face | None:
    """Moves a box in the air as far as the first face, and reports that face."""
    face = sweep(box, box.x, box.y, dx, dy)
    if face is None:
        box.x, box.y = box.x + dx, box.y + dy
        return None
    hit = box.hit
    box.x, box.y = box.x + dx * hit.time, box.y + dy * hit.time
    _note_hit(box, face, hit.nx, hit.ny, hit.gap <= SLOP)
    return face


def _land(box: Box, floor: Face, nx: float, ny: float, dx: float) -> None:
    stand(box, floor, nx, ny)
    walk(box, dx)


def _wedge(box: Box, falling: bool, a: Face, a_nx: float, a_ny: float, b: Face, b_nx: float, b_ny: float) -> None:
    """Stops a box that is caught between two planes. A V that it falls into holds it as a floor does."""
    box.vx = 0.0
    if falling and a_nx * b_nx < 0.0 and min(a_ny, b_ny) < 0.0:
        stand(box, a if a_ny < b_ny else b, 0.0, -1.0)
    else:
        box.vy = max(box.vy, 0.0)


def _deflect(box: Box, dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    """What is left of a motion after a roof, wall or steep slope. Pressing on one never climbs it or slows a fall."""
    if ny >= ROOF_NY:
        box.vy = max(box.vy, 0.0)
        return clip(dx, max(dy, 0.0), nx, ny)
    if ny < 0.0 and dy < 0.0:  # rising beside a steep slope, it follows the slope inward
        if box.vx * nx + box.vy * ny < 0.0:
            box.vx = -min(box.vy, 0.0) * ny / nx
        return -dy * ny / nx, dy
    if box.vx * nx < 0.0:
        box.vx = 0.0
    return clip(dx if dx * nx > 0.0 else 0.0, dy, nx, ny)


def clip(x: float, y: float, nx: float, ny: float) -> tuple[float, float]:
    """A vector without its part into a plane."""
    into = min(x * nx + y * ny, 0.0)
    return x - into * nx, y - into * ny


def shift(box: Box, dx: float, dy: float) -> bool:
    """Moves the box straight, as far as it goes, and changes nothing else. True if it went all the way."""
    time = 1.0 if sweep(box, box.x, box.y, dx, dy) is None else box.hit.time
    box.x, box.y = box.x + dx * time, box.y + dy * time
    return (1.0 - time) * (abs(dx) + abs(dy)) <= SLOP


def _note_hit(box: Box, face: Face, nx: float, ny: float, scraping: bool) -> None:
    """A box that is `scraping` touched the face already, so only its speed into it is blocked."""
    query = box.found
    query.touching, query.nx, query.ny = True, nx, ny
    query.dynamic = query.dynamic or face.solid.dynamic
    speed = -(box.vx * nx + box.vy * ny) if scraping else math.sqrt(box.vx * box.vx + box.vy * box.vy)
    query.blocked_speed = max(query.blocked_speed, speed)
    if ny >= ROOF_NY:
        query.roof = True
    elif ny > box.config.floor_ny:
        query.wall, query.wall_side = face, (1 if nx < 0.0 else -1)
        box.drift = 0.0
