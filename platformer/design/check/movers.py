"""Movers that stand still, and movers that crush."""

import math
from collections.abc import Iterator

from platformer.design.check.problem import Problem, problem
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import fits, sweep
from platformer.level.model import Point
from platformer.simulation.simulation import Simulation
from platformer.world.parts import MovingSolid
from platformer.world.paths import Route

TRIAL = 12  # ticks for which a set of characters stands in the movers' way
LONGEST_TRIP = 120.0  # s
CLEARANCE = 0.1  # px


def problems(simulation: Simulation) -> Iterator[Problem]:
    """A crush is only reported once the simulation has crushed a character that stood still."""
    trips = {route.body: _trip(route) for route in simulation.world.routes}
    for route in simulation.world.routes:
        item = route.body.source
        if not trips[route.body] and item is not None:
            cause = "a speed of 0" if len(route.points) > 1 else "no path"
            yield problem("warning", "no_path", f"the mover has {cause}, so it never moves", item.feet, item)
    probe = Box(simulation.world.regions, simulation.player.config, *simulation.level.spawn)
    simulation.remove_character(simulation.player)
    simulation.step()
    while trips := {body: trip for body, trip in trips.items() if trip and simulation.tick * simulation.dt <= trip + 1}:
        victims = {simulation.add_character(at=spot): body for body in trips for spot in _tight_spots(probe, body)}
        for _ in range(TRIAL):
            standing = [victim for victim in victims if victim.grounded and victim.alive]
            simulation.step()
            for victim in standing:
                if "crush" in victim.events and trips.pop(victims[victim], 0.0):
                    message = "the mover can crush a player who stands here"
                    yield problem("warning", "crush", message, (victim.x, victim.y), victims[victim].source)
            for victim in [victim for victim in victims if not victim.alive]:
                del victims[victim]
                simulation.remove_character(victim)
        for victim in victims:
            simulation.remove_character(victim)


def _trip(route: Route) -> float:
    """Seconds in which it does all that it does; 0 if it is still."""
    spin = abs(route.pose(1.0)[2])
    return min(max(route.period, math.tau / spin if spin else 0.0), LONGEST_TRIP)


def _tight_spots(box: Box, body: MovingSolid) -> Iterator[Point]:
    """Places against a mover from which its present motion leads into something else."""
    half, height = box.half_width, box.height
    for face in body.faces:
        count = min(math.ceil(math.hypot(face.bx - face.ax, face.by - face.ay) / (2 * half)), 16)
        for index in range(count):
            share = (index + 0.5) / count
            x, y = face.ax + (face.bx - face.ax) * share, face.ay + (face.by - face.ay) * share
            dx, dy = body.carry(x, y)
            away = half * abs(face.nx) + height / 2 * abs(face.ny) + CLEARANCE
            x, y = x + face.nx * away, y + face.ny * away + height / 2
            if (dx or dy) and fits(box, x, y, half, height):
                hit = sweep(box, x, y, dx * TRIAL * 2, dy * TRIAL * 2)
                if hit is not None and hit.body is not body:
                    yield x, y
                    if abs(face.nx) > 0.5 and sweep(box, x, y, 0.0, height) is not None:
                        yield x, y + height * box.hit.time
