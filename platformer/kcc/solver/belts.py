"""Conveyor belts."""

from typing import Final

from platformer.kcc.solver.box import Box
from platformer.kcc.solver.slide import walk

HALVINGS: Final = 16  # of one tick's carry, to find where a belt ends


def convey(box: Box, speed: float, dt: float) -> None:
    """Carries a box along the belt that it stands on, at `speed` px/s."""
    if box.ground_ny > box.config.floor_ny:  # a belt's sides and underside carry nothing
        return
    vx, vy, walked = box.vx, box.vy, box.walked
    dx = speed * dt * -box.ground_ny
    box.carry_vx += speed
    if (speed + vx) * speed > 0.0:
        _walk_until_turned_back(box, dx, vx)
    else:
        walk(box, dx)
    box.walked = walked
    if box.grounded:  # a wall that stops the belt's carry leaves the box's own speed alone
        box.vx, box.vy = vx, vy
        box.found.blocked_speed = 0.0


def _walk_until_turned_back(box: Box, dx: float, vx: float) -> None:
    """Stops at the belt's end if the box would come straight back from beyond it, which would make it shake."""
    if _carries_on(box, dx, vx):
        return
    for _ in range(HALVINGS):
        dx *= 0.5
        _carries_on(box, dx, vx)


def _carries_on(box: Box, dx: float, vx: float) -> bool:
    """Walks by `dx`, unless the ground there and the box's own speed would together take it the other way."""
    x, y, start, nx, ny = box.x, box.y, box.ground, box.ground_nx, box.ground_ny
    walk(box, dx)
    ground = box.ground
    if ground is None or (ground.solid_at(box.x, box.y).conveyor + vx) * dx >= 0.0:
        return True
    box.x, box.y, box.ground, box.ground_nx, box.ground_ny = x, y, start, nx, ny
    return False
