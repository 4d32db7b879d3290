"""Runs every check, and drops the warnings about what a designer has marked as intended."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from platformer.arguments import expect
from platformer.assets import bundled_maps
from platformer.design.check import movers, outlines, places, spelling, things
from platformer.design.check.notes import notes
from platformer.design.check.problem import Problem, Report, problem
from platformer.design.init import unread
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Layer, Level, MapObject, Properties
from platformer.level.names import plain, truth
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation
from platformer.simulation.things.loading import RulesSource, default_rules, load_rules


def check(level: Level, controller: Controller | None = None, rules: RulesSource | None = None) -> Report:
    """Looks for slips in a level, such as a buried spawn or a misspelt role, without playing it.

    It uses the level's own controller and rules unless it is given others. The answer can be printed. Its `problems`
    each have a `severity`, a `kind`, a `message`, `x`, `y` and the id of an `object`. A level that cannot be run at all
    raises `InputError`.
    """
    expect(level, Level, "as from load_level() or Level.from_grid()")
    counts = _counts(level)
    problems = [*_files(level), *spelling.near_misses(level)]
    if doubt := unread(level):
        problems.append(problem("warning", "unread", doubt, level.bounds[:2]))
    has_rules = (default_rules(level) if rules is None else load_rules(rules)).on
    ids = {item.id for item in level.objects()}
    for item in level.objects(None if has_rules else Role.MOVER):
        path = item.properties.get("path")
        if isinstance(path, int) and path and path not in ids:
            message = f"the {item.role or item.class_name or 'object'}'s path is object {path}, which is not in the map"
            problems.append(problem("error", "no_path", message, item.feet, item))
            level = replace(level, layers=tuple(_without(layer, item) for layer in level.layers))
    simulation = Simulation(level, controller, frozen_crates=True, rules=rules)
    start, remarks = simulation.snapshot(), tuple(notes(simulation))
    for inspect in (things.problems, outlines.problems, places.problems, movers.problems):
        simulation.restore(start)
        problems += inspect(simulation)
    kept = [each for each in dict.fromkeys(problems) if each.severity == "error" or not _is_intended(level, each)]
    return Report(counts, tuple(sorted(kept, key=lambda each: (each.severity, each.x, each.y))), remarks)


def _without(layer: Layer, item: MapObject) -> Layer:
    return replace(layer, objects=tuple(other for other in layer.objects if other is not item))


def _counts(level: Level) -> dict[str, int]:
    counts = {role.value: sum(1 for _ in level.objects(role)) for role in Role}
    for layer in level.layers:
        if layer.cells is not None:
            gids, amounts = np.unique(layer.cells[layer.cells != 0], return_counts=True)
            for gid, amount in zip(gids.tolist(), amounts.tolist(), strict=True):
                if role := level.cell_role(layer, gid):
                    counts[role.value] += amount
    return counts


def _files(level: Level) -> Iterator[Problem]:
    """The loader's own warnings, and goals that lead nowhere."""
    corner = level.bounds[:2]
    for warning in level.warnings:
        message = warning.removeprefix(f"{level.path}: ")
        image = next((each for each in level.missing_images if message.startswith(f"image {each.path} ")), None)
        yield problem("warning", "missing_image" if image else "loading", message, (image and image.position) or corner)
    for goal in level.objects(Role.GOAL):
        name = str(goal.properties.get("next") or "")
        if name and level.path and name not in bundled_maps():
            beside = level.path.parent / name
            if not any(path.is_file() for path in (beside, beside.parent / f"{beside.name}.tmx")):
                yield problem("warning", "missing_map", f"the goal's next map, '{name}', is not there", goal.feet, goal)


def _is_intended(level: Level, found: Problem) -> bool:
    """Marked on its object, on a role-less object round it, or on a tile or tile layer that it touches."""
    for item in level.objects():
        if _says_intended(item.properties):
            left, top, right, bottom = item.bounds
            if item.id == found.object or (item.role is None and left <= found.x <= right and top <= found.y <= bottom):
                return True
    for layer in level.layers:
        if layer.cells is not None:
            x, y = found.x - layer.origin[0], found.y - layer.origin[1]
            columns, rows = _cells_near(x, level.tile_width), _cells_near(y, level.tile_height)
            gids = [gid for gid in layer.cells[rows, columns].ravel().tolist() if gid]
            if any(_says_intended({**layer.properties, **level.tile(gid).properties}) for gid in gids):
                return True
    return False


def _cells_near(position: float, size: int) -> slice:
    return slice(max(math.floor((position - 1) / size), 0), max(math.floor((position + 1) / size) + 1, 0))


def _says_intended(properties: Properties) -> bool:
    return any(plain(name) == spelling.INTENDED and truth(value) for name, value in properties.items())
