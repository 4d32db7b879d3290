"""Bare levels, made in code, on which a controller is tried."""

from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Bounds, Level
from platformer.simulation.simulation import Simulation

FAR = 2.0**20  # px; farther than any trial gets
FLOOR: Bounds = (-FAR, 0.0, FAR, FAR)


def proving_ground(controller: Controller, *blocks: Bounds, tick_rate: float = 60, depth: float = FAR) -> Simulation:
    """A simulation at scale 1 of solid blocks, with the player's feet at (0, 0). Below `depth` it dies."""
    rects = [(left, top, right - left, bottom - top) for left, top, right, bottom in blocks]
    level = Level.from_rects(rects, (0.0, 0.0), bounds=(-FAR, -FAR, FAR, depth))
    return Simulation(level, controller, tick_rate=tick_rate)
