"""Whether the spawn, checkpoints, goals and crates are where they can be used."""

import math
from collections.abc import Iterator

import shapely

from platformer.design.check.problem import Problem, Severity, problem
from platformer.geometry.convex import Convex
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import cover, fits
from platformer.level.model import Bounds, MapObject, Point
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation

FORGIVEN = 2.0  # px at scale 1; a marker that is placed by hand is often off by this much
LONGEST_FALL = 10.0  # s


def problems(simulation: Simulation) -> Iterator[Problem]:
    """Each is tried by putting the player there."""
    level, start = simulation.level, simulation.snapshot()
    if level.spawn_guessed:
        message = "there is no spawn, so the player starts here; add a point with the class 'spawn'"
        yield problem("error", "no_spawn", message, level.spawn)
    else:
        spawn = next((item for item in level.objects(Role.SPAWN) if item.feet == level.spawn), None)
        yield from _starting_point(simulation, "spawn", level.spawn, spawn)
    for item in level.objects(Role.CHECKPOINT):
        simulation.restore(start)
        yield from _starting_point(simulation, "checkpoint", item.feet, item)
    yield from _goals(simulation)
    probe = Box(simulation.world.regions, simulation.player.config, *level.spawn)
    for body in simulation.world.bodies:
        if (
            body.source
            and body.source.role == Role.CRATE
            and _share_clear(probe, body.pieces, body.source.bounds) < 0.5
        ):
            yield problem("warning", "buried", "the crate is inside a solid", body.source.feet, body.source)


def _starting_point(simulation: Simulation, name: str, feet: Point, item: MapObject | None) -> Iterator[Problem]:
    player, (x, y), (left, _, right, bottom) = simulation.player, feet, simulation.level.bounds
    if not (left <= x <= right and y <= bottom):
        yield problem("error", "outside", f"the {name} is outside the map", feet, item)
        return
    simulation.teleport(player, x, y)
    moved, slack = math.dist(feet, (player.x, player.y)), FORGIVEN * simulation.level.scale
    probe = Box(simulation.world.regions, player.config, x, y)
    stuck = not fits(probe, player.x, player.y, player.half_width, player.height)
    if stuck or moved > slack:
        # A checkpoint is often drawn down into the ground, and does no harm there.
        depths = (slack, player.height / 2) if name == "spawn" else (player.height,)
        if stuck or any(_is_in_a_solid(probe, x, y - depth) for depth in depths):
            yield problem("error", "buried", f"the {name} is inside a solid", feet, item)
            return
        if name == "spawn" or moved > player.height:
            message = f"the player does not fit at the {name}, and is moved {moved:.0f} px out of a solid"
            yield problem("warning", "buried", message, feet, item)

    area = player.x - player.half_width, player.y - player.height, player.x + player.half_width, player.y
    in_hazard = any(zone.role == Role.HAZARD and zone.overlaps_box(*area) for zone in cover(probe, *area).zones)
    for _ in range(round(LONGEST_FALL / simulation.dt)):
        simulation.step()
        if player.grounded or not player.alive:
            break
    if in_hazard or not player.alive:
        severity: Severity = "error" if in_hazard else "warning"
        where = "in a hazard" if in_hazard else "over a hazard" if player.zone(Role.HAZARD) else "over a deadly drop"
        yield problem(severity, "deadly", f"the {name} is {where}: a player who starts there dies", feet, item)


def _is_in_a_solid(probe: Box, x: float, y: float) -> bool:
    region = cover(probe, x, y, x, y)
    return any(piece.contains(x, y) for piece in region.pieces) or any(body.contains(x, y) for body in region.bodies)


def _goals(simulation: Simulation) -> Iterator[Problem]:
    level, world = simulation.level, simulation.world
    probe = Box(world.regions, simulation.player.config, *level.spawn)
    left, _, right, bottom = level.bounds
    for zone in (zone for zone in world.zones if zone.role == Role.GOAL):
        if zone.right <= left or zone.left >= right or zone.top >= bottom:
            yield problem("error", "outside", "the goal is outside the map", zone.source.feet, zone.source)
        elif _share_clear(probe, zone.pieces, (zone.left, zone.top, zone.right, zone.bottom)) < 1e-6:
            yield problem("error", "buried", "the goal is inside a solid", zone.source.feet, zone.source)


def _share_clear(probe: Box, pieces: list[Convex], bounds: Bounds) -> float:
    """How much of an area is outside the terrain, from 0 to 1."""
    solids = cover(probe, *bounds).pieces
    area, filled = (shapely.union_all([shapely.Polygon(piece.points) for piece in each]) for each in (pieces, solids))
    return float(area.difference(filled).area / area.area)
