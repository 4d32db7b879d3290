"""Mends what joining a route's legs has left: a needless flick of a button, or a press near the edge of its window."""

import contextlib
import math
from typing import Final

from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.nodes import Changes
from platformer.design.reach.route import presses
from platformer.design.reach.route.moves import Move, measure_moves
from platformer.design.reach.route.platforms import Platforms
from platformer.design.reach.route.timing import SLACK
from platformer.design.reach.route.trials import OutOfBudget, Trials

FLICK: Final = 0.05  # s; nobody holds a button for less
ERROR: Final = 0.05  # s; the deviation of the presses by which two routes are compared
SURE: Final = 0.995  # a press with this chance is left where it is

Measured = tuple[list[int], tuple[Move, ...]]  # the buttons for each tick, and their moves


def polished(context: Context, platforms: Platforms, held: list[int], moves: tuple[Move, ...]) -> Measured:
    """A route that is simpler or surer, if there is one within the budget; else the same."""
    error = ERROR / context.simulation.dt
    with contextlib.suppress(OutOfBudget):
        other = _edited(context, platforms, held, moves)
        if other != held:
            its_moves = tuple(measure_moves(context, platforms, other))
            old, new = (math.prod(move.chance(error) for move in each) for each in (moves, its_moves))
            if new >= old * SURE and _tightest(its_moves) >= _tightest(moves) - 1:
                return other, its_moves
    return held, moves


def _edited(context: Context, platforms: Platforms, held: list[int], moves: tuple[Move, ...]) -> list[int]:
    player, dt = context.simulation.player, context.simulation.dt
    context.go_to(context.graph.origin)
    start = context.now()
    for buttons in held:
        context.step(buttons)
    trials = Trials(context, start, platforms.arrival({platforms.target}, player.health))
    changes, end = presses.from_ticks(held), len(held)
    windows = {tick: window for move in moves for tick, window in move.presses}
    for tick, _ in reversed(changes):  # so that an edit moves none of those that are still to come
        index = next((number for number, each in enumerate(changes) if each[0] == tick), None)
        if index is None:
            continue
        edits: list[Changes] = []
        if index + 1 < len(changes) and changes[index + 1][0] - tick < FLICK / dt:
            edits += presses.simpler(0, changes, index)
        if tick in windows and windows[tick].chance(ERROR / dt) < SURE:
            by = int((windows[tick].late - windows[tick].early) / 2)
            edits += [presses.shifted(0, changes, index, by, rest) for rest in (False, True) if by]
        for edit in edits:
            if (arrival := trials.run(edit, end + round(SLACK / dt))) is not None:
                changes, end = edit, arrival
                break
    return presses.to_ticks(changes, end)


def _tightest(moves: tuple[Move, ...]) -> float:
    return min((move.window for move in moves), default=math.inf)
