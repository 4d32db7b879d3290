"""Bare levels, made in code, on which a controller is tried."""

from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Bounds, Layer, Level, MapObject, Shape
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation

FAR = 2.0**20  # px; farther than any trial gets
FLOOR: Bounds = (-FAR, 0.0, FAR, FAR)


def proving_ground(controller: Controller, *blocks: Bounds, tick_rate: float = 60, depth: float = FAR) -> Simulation:
    """A simulation at scale 1 of solid blocks, with the player's feet at (0, 0). Below `depth` it dies."""
    objects = tuple(
        MapObject(number, (Shape.rectangle(left, top, right - left, bottom - top),), Role.SOLID)
        for number, (left, top, right, bottom) in enumerate(blocks, 1)
    )
    level = Level((-FAR, -FAR, FAR, depth), (0.0, 0.0), (Layer(objects=objects),))
    return Simulation(level, controller, tick_rate=tick_rate)
