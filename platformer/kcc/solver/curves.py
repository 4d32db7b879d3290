"""Running round curves. Where `walk` goes along x and keeps to floors, `follow` takes walls and roofs as ground too."""

from typing import Final

from platformer.geometry.edge import SLOP
from platformer.geometry.sweep import NEVER
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import ray, sweep
from platformer.kcc.solver.ground import NUDGE, cling, find_ground, leave_ground, snap_depth, stand
from platformer.kcc.solver.slide import MOST_STRETCHES, coast, step_or_stop
from platformer.world.parts import Face

LOOK_AHEAD: Final = 0.5  # px beyond the top of a ramp at which to look for more ground


def follow(box: Box, speed: float, dt: float, least_cos: float, grip_speed: float) -> None:
    """Runs along the ground at `speed` px/s, and leaves the velocity along it. Positive is to the right on a floor.

    It takes any bend between two floors, and any other whose cosine is `least_cos` or more. It needs `grip_speed` to
    run onto an overhang, and to fly off a ramp that ends in a drop.
    """
    direction, pace = (1.0 if speed > 0.0 else -1.0), abs(speed)
    remaining = pace * dt
    box.blocked = False
    for _ in range(MOST_STRETCHES):
        ground, nx, ny = box.ground, box.ground_nx, box.ground_ny
        tx, ty = -ny * direction, nx * direction
        box.vx, box.vy = tx * pace + 0.0, ty * pace + 0.0
        if remaining <= 0.0 or ground is None:
            break
        to_end = _ground_left(box, ground, tx, ty)
        run = remaining if remaining < to_end else min(remaining, max(to_end, 0.0) + NUDGE)
        face = sweep(box, box.x, box.y, tx * run, ty * run)
        if face is not None:
            run *= box.hit.time
        box.x, box.y = box.x + tx * run, box.y + ty * run
        box.walked += run
        remaining -= run
        on_floor = ny <= box.config.floor_ny
        if face is None:
            if run <= to_end:
                continue
            launches = on_floor and ty < 0.0 and pace >= grip_speed and _is_brink(box, direction)
            if launches or not _round_crest(box, on_floor, least_cos):
                leave_ground(box)
                coast(box, tx * remaining, ty * remaining, NEVER)
                break
        elif ty > 0.0 and face.oneway and ground.oneway and box.regions.platform(face) != box.regions.platform(ground):
            box.dropping = box.regions.platform(face)  # the way down from a loop crosses the way up
        elif _takes_bend(box, least_cos, pace >= grip_speed):
            stand(box, face, box.hit.nx, box.hit.ny)
        else:
            before = box.x
            if not step_or_stop(box, face, direction, run > to_end):
                break
            remaining -= abs(box.x - before)
    box.dropping = 0


def _takes_bend(box: Box, least_cos: float, is_fast: bool) -> bool:
    """Whether the face that it has just hit becomes its ground."""
    nx, ny = box.hit.nx, box.hit.ny
    if max(ny, box.ground_ny) <= box.config.floor_ny:
        return True
    return nx * box.ground_nx + ny * box.ground_ny >= least_cos and (is_fast or ny < 0.0)


def _ground_left(box: Box, ground: Face, tx: float, ty: float) -> float:
    """How far the box can go along the unit tangent before it no longer touches its ground."""
    nx, ny, half, half_height = box.ground_nx, box.ground_ny, box.half_width, box.height * 0.5
    ax, ay = ground.ax - box.x, ground.ay - box.y + half_height  # from the box's centre
    bx, by = ground.bx - box.x, ground.by - box.y + half_height
    a, b = ax * tx + ay * ty, bx * tx + by * ty
    if nx != 0.0 and ny != 0.0:  # a corner of the box is on the face
        return max(a, b) + (half if nx > 0.0 else -half) * tx + (half_height if ny > 0.0 else -half_height) * ty
    lean = (ax - bx) * nx + (ay - by) * ny  # a side of the box is on the face, or on the end that stands out
    return (max(a, b) if lean == 0.0 else a if lean > 0.0 else b) + (half if nx == 0.0 else half_height) - SLOP


def _is_brink(box: Box, direction: float) -> bool:
    """Whether there is no floor beyond the top of the ramp that the leading foot has just passed."""
    x, reach = box.x + (box.half_width + LOOK_AHEAD) * direction, LOOK_AHEAD * box.config.steepest + snap_depth(box)
    return ray(box, "edge", x, box.y - reach, 0.0, reach + reach, reach) is None


def _round_crest(box: Box, on_floor: bool, least_cos: float) -> bool:
    depth = snap_depth(box)
    return (on_floor and find_ground(box, depth)) or cling(box, box.ground_nx, box.ground_ny, depth, least_cos)
