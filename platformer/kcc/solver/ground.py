"""Finding, keeping and leaving the ground."""

from typing import Final

from platformer.geometry.edge import SLOP
from platformer.kcc.solver.box import ALL_PLATFORMS, Box, summit_x
from platformer.kcc.solver.casts import TOUCH, sweep
from platformer.world.parts import Face

NUDGE: Final = 3.0 * SLOP  # px; just far enough past a corner for it to count
LIP: Final = 0.04  # px; a step this low is rounding, and is climbed whatever the step height
CRATE_LIP: Final = 0.5  # px at scale 1; crates never settle quite level with each other
ANY_BEND: Final = -1.0
SAME_WAY: Final = 0.7  # the cosine of the most that a wall or roof may turn under a box that stays on it


def stand(box: Box, face: Face, nx: float, ny: float) -> None:
    """Puts the box on a face; this is a landing if it was in the air."""
    if not box.grounded:
        box.grounded = box.found.landed = True
        box.found.landing_speed, box.found.landed_on = box.vy, face.solid_at(box.x, box.y)
        box.vy = 0.0
        box.dropping = 0
        if box.drift != 0.0:
            _end_drift(box, face)
    box.ground, box.ground_nx, box.ground_ny = face, nx, ny


def _end_drift(box: Box, floor: Face) -> None:
    """A floor that goes the way of the drift takes that speed over, or the box would have it twice and skid."""
    speed, body = floor.solid_at(box.x, box.y).conveyor, floor.body
    if body is not None:
        speed += body.carry(box.x, box.y)[0] / box.regions.dt
    box.carry_vx = part_of(speed, box.drift)
    box.vx -= box.carry_vx
    box.drift = 0.0


def part_of(speed: float, whole: float) -> float:
    """As much of a speed as lies between 0 and `whole`."""
    return min(max(speed, min(whole, 0.0)), max(whole, 0.0))


def leave_ground(box: Box) -> None:
    """Lets go of the ground or a ledge, keeping the configured share of its velocity, though never downward."""
    box.vx += box.carry_vx * box.config.platform_momentum
    box.drift = part_of(box.drift + box.carry_vx * box.config.platform_momentum, box.vx)
    box.vy += min(box.carry_vy, 0.0) * box.config.platform_momentum
    box.carry_vx = box.carry_vy = 0.0
    box.grounded = False
    box.ground = box.anchor = None
    box.ground_nx, box.ground_ny = 0.0, -1.0


def find_ground(box: Box, depth: float, least_cos: float = ANY_BEND) -> bool:
    """Lowers the box onto any support within `depth` px: a floor, or a V of faces too steep to stand on.

    A floor whose angle to the present one has a cosine below `least_cos` does not count.
    """
    if box.ground_ny > box.config.floor_ny:  # it is running on a wall or a roof
        return cling(box, box.ground_nx, box.ground_ny, depth, SAME_WAY)
    x, y, dx = box.x, box.y, 0.0
    steep: Face | None = None
    steep_nx = 0.0
    for _ in range(4):
        face = sweep(box, x, y, dx, depth)
        if face is None:
            return False
        time, nx, ny = box.hit.time, box.hit.nx, box.hit.ny
        x, y, depth = x + dx * time, y + depth * time, depth * (1.0 - time)
        if ny > box.config.floor_ny:
            if steep is None or nx * steep_nx > 0.0:
                if ny >= 0.0:
                    dx = 0.0
                else:
                    steep, steep_nx, depth = face, nx, max(depth, NUDGE)
                    dx = -depth * ny / nx
                continue
            face, nx, ny = steep, 0.0, -1.0
        if nx * box.ground_nx + ny * box.ground_ny < least_cos:
            return False
        if abs(y - box.y) > 1e-9:  # or rounding would stir a box at rest
            box.x, box.y = x, y
        stand(box, face, nx, ny)
        return True
    return False


def cling(box: Box, nx: float, ny: float, depth: float, least_cos: float) -> bool:
    """Puts the box on a face of any steepness within `depth` px, if its normal is near enough to (nx, ny)."""
    face = sweep(box, box.x, box.y, -nx * depth, -ny * depth)
    hit = box.hit
    if face is None or nx * hit.nx + ny * hit.ny < least_cos:
        return False
    box.x, box.y = box.x - nx * depth * hit.time, box.y - ny * depth * hit.time
    stand(box, face, hit.nx, hit.ny)
    return True


def snap_depth(box: Box) -> float:
    """How far below a walker the ground may be, just past the end of the last."""
    return box.config.snap + LIP + 2.0 * NUDGE * box.config.steepest


def ground_left(box: Box, ground: Face, direction: float) -> float:
    """How far the box can go along x before it runs off the ground it is on."""
    if box.ground_nx != 0.0:
        corner = box.x + (box.half_width if box.ground_nx < 0.0 else -box.half_width)
        return ground.right - corner if direction > 0.0 else corner - ground.left
    end = summit_x(ground) if ground.nx != 0.0 else ground.right if direction > 0.0 else ground.left
    return (end - box.x) * direction + box.half_width - SLOP


def step_up(box: Box, obstacle: Face, direction: float) -> bool:
    """Puts the box on top of the obstacle that it has just hit, if that is low enough and has a floor and room."""
    rise, ground, ny = box.config.step_height + LIP, box.ground, box.hit.ny
    if obstacle.solid.dynamic or (ground is not None and ground.solid.dynamic):
        rise = max(rise, CRATE_LIP * box.config.scale)
    brink_x, brink_y = _brink(obstacle, ny, direction)
    if ny > 0.0 or box.y - brink_y > rise:
        return False
    if sweep(box, box.x, box.y, 0.0, -rise) is not None:
        rise *= box.hit.time
    y = box.y - rise
    for _ in range(8):  # a rounded step is several steep faces, one above another
        dx = (max((brink_x - box.x) * direction - box.half_width, 0.0) + NUDGE) * direction
        if box.y - brink_y > rise + SLOP or sweep(box, box.x, y, dx, 0.0) is not None:
            return False
        top = sweep(box, box.x + dx, y, 0.0, rise + LIP)
        if top is None:
            return False
        if box.hit.ny <= box.config.floor_ny:
            box.x, box.y = box.x + dx, y + (rise + LIP) * box.hit.time
            stand(box, top, box.hit.nx, box.hit.ny)
            return True
        brink_x, brink_y = _brink(top, box.hit.ny, direction)
    return False


def _brink(face: Face, hit_ny: float, direction: float) -> tuple[float, float]:
    """The corner that a step must clear: the top of a steep face, or the near end of one that was met end on."""
    at_a = face.ay < face.by if hit_ny != 0.0 or face.ax == face.bx else (face.bx - face.ax) * direction > 0.0
    return (face.ax, face.ay) if at_a else (face.bx, face.by)


def drop_through(box: Box) -> bool:
    """Lets the box fall through the ground, if nothing but two-way platforms holds it."""
    ground = box.ground
    if ground is None or not ground.oneway:
        return False
    depth = TOUCH  # once below their tops, it is free of all the platforms that it straddles
    box.dropping = ALL_PLATFORMS
    if sweep(box, box.x, box.y, 0.0, depth) is not None:
        if box.hit.ny <= box.config.floor_ny:
            box.dropping = 0
            return False
        depth *= box.hit.time
    box.dropping = box.regions.platform(ground)  # remembered, or a slope or a sinking lift would catch it again
    box.y += depth
    box.vy = max(box.vy, 0.0)
    leave_ground(box)
    return True
