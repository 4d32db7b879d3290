"""Measures a controller on level ground, at scale 1 and 60 ticks a second."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from platformer.design.arcs import Arc, jump_arcs
from platformer.design.metrics.stunts import HANGING, Feat, Gap, Ledge, RunUp, gripped_wall, wall_climb
from platformer.design.proving_ground import FLOOR, proving_ground
from platformer.design.reach.question import LEDGE_GRAB, short_name, stripped
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import JUMP, RIGHT, SPRINT, Input

TILE = 16.0  # px; the size that controller files are written for
LONGEST_TRIAL = 900  # ticks
STEADY = 1e-3  # px/s gained in a tick, below which a run is at top speed


class Figure(NamedTuple):
    """One thing that is measured."""

    label: str
    unit: str


FIGURES = {
    "tap_height": Figure("Tap jump height", "px"),
    "jump_height": Figure("Full jump height", "px"),
    "air_time": Figure("Full jump time", "s"),
    "jump_length": Figure("Running jump length", "px"),
    "longest_gap": Figure("Longest gap", "px"),
    "highest_ledge": Figure("Highest ledge", "px"),
    "wall_climb": Figure("Climb up one wall", "px/s"),
    "gripped_wall": Figure("Highest wall by grip", "px"),
    "top_speed": Figure("Top speed", "px/s"),
    "time_to_top_speed": Figure("Time to top speed", "s"),
    "stopping_distance": Figure("Stopping distance", "px"),
}


@dataclass(frozen=True)
class Metrics:
    """What one controller can do. Figures go by their keys in FIGURES."""

    name: str
    box: tuple[float, float]  # width and height
    figures: Mapping[str, float]
    endless: frozenset[str]  # figures that were still growing when their trial was stopped
    added: Mapping[str, Mapping[str, float]]  # by ability: each figure less the same without it, if they differ
    arcs: tuple[Arc, ...]


def measure(controller: Controller) -> Metrics:
    """Runs the trials, and again with each ability left out in turn."""
    simulation = proving_ground(controller, FLOOR)
    player = simulation.player
    figures, endless, feats = _trials(controller, {})
    added = {}
    for name in [*([LEDGE_GRAB] if HANGING in player.moveset.states else []), *player.moveset.abilities]:
        without = _trials(stripped(controller, (name,)), feats)[0]
        differences = {key: figures[key] - without[key] for key in FIGURES}
        if without["wall_climb"] > 0:  # its rhythm is not tuned finely enough to show small effects
            del differences["wall_climb"]
        added[short_name(name)] = {key: value for key, value in differences.items() if abs(value) > 1e-3}
    arcs = (*jump_arcs(simulation, player), Arc("longest gap", feats["longest_gap"].path))
    return Metrics(controller.name, (player.width, player.height), figures, frozenset(endless), added, arcs)


def _trials(controller: Controller, likely: Mapping[str, Feat]) -> tuple[dict[str, float], set[str], dict[str, Feat]]:
    """The figures, the keys of those that are endless, and how the gap and the ledge were done."""
    figures, run_up, endless = _running(controller)
    figures["tap_height"], _, tap_time = _jump(controller, RunUp(0, 0, 0.0), 0)
    if tap_time >= LONGEST_TRIAL / 60:
        endless.add("tap_height")
    figures["jump_height"], _, figures["air_time"] = _jump(controller, RunUp(0, 0, 0.0), JUMP)
    figures["jump_length"] = _jump(controller, run_up, JUMP)[1]
    if figures["air_time"] >= LONGEST_TRIAL / 60:
        endless |= {"jump_height", "air_time", "jump_length"}
    figures["wall_climb"] = wall_climb(controller)
    figures["gripped_wall"], is_tireless = gripped_wall(controller)
    endless |= {"gripped_wall"} if is_tireless else set()
    stunts = {"longest_gap": Gap(controller, run_up), "highest_ledge": Ledge(controller)}
    feats = {key: stunt.best(likely.get(key)) for key, stunt in stunts.items()}
    figures |= {key: float(feat.size) for key, feat in feats.items()}
    endless |= {key for key, feat in feats.items() if feat.endless}
    return {key: figures[key] for key in FIGURES}, endless, feats


def _running(controller: Controller) -> tuple[dict[str, float], RunUp, set[str]]:
    """A run from rest to top speed and back, with sprint held if that is faster."""
    runs = []
    for held in (RIGHT, RIGHT | SPRINT):
        simulation = proving_ground(controller, FLOOR)
        player, speeds = simulation.player, [0.0]
        while len(speeds) < 2 or (speeds[-1] - speeds[-2] > STEADY and len(speeds) < LONGEST_TRIAL):
            simulation.step(Input(held))
            speeds.append(player.vx)
        run_up = RunUp(held, simulation.tick, player.x)
        while player.vx > 0 and simulation.tick < run_up.ticks + LONGEST_TRIAL:
            simulation.step()
        figures = {
            "top_speed": max(speeds),
            "time_to_top_speed": (len(speeds) - 2) * simulation.dt,
            "stopping_distance": player.x - run_up.x,
        }
        endless = set(figures) if len(speeds) == LONGEST_TRIAL else {"stopping_distance"} if player.vx > 0 else set()
        runs.append((figures, run_up, endless))
    return max(runs, key=lambda run: run[0]["top_speed"])


def _jump(controller: Controller, run_up: RunUp, then: int) -> tuple[float, float, float]:
    """The height, length and seconds of a jump, with `then` held after its first tick."""
    simulation = proving_ground(controller, FLOOR)
    player, height = simulation.player, 0.0
    for tick in range(-run_up.ticks, LONGEST_TRIAL):
        simulation.step(Input(run_up.held | (0 if tick < 0 else then if tick else JUMP)))
        height = max(height, -player.y)
        if tick >= 0 and player.grounded:
            break
    return height, player.x - run_up.x, (simulation.tick - run_up.ticks) * simulation.dt
