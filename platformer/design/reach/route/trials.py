"""Plays one stretch of a route again and again, with different timing."""

from collections.abc import Callable
from typing import Final

from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.nodes import Changes, Moment
from platformer.simulation.simulation import Snapshot

STOP_EVERY: Final = 8  # ticks between the snapshots that later trials start from
STANDING: Final = 20  # ticks of standing still, with no change of buttons to come, that end a trial


class OutOfBudget(Exception):
    """The work on a route has to stop."""


class Trials:
    """All start from one moment, and share whatever they have in common."""

    def __init__(self, context: Context, start: Moment, arrived: Callable[[], bool]) -> None:
        self.start, self.arrived = start, arrived
        self._context = context
        self._stops: dict[Changes, list[Snapshot]] = {(): [start.snapshot]}  # by the changes made so far
        self._results: dict[Changes, int] = {}

    def run(self, changes: Changes, end: int) -> int | None:
        """The tick on which it arrives; None if it dies first, or has not arrived by `end`."""
        known = self._results.get(changes)
        if known is None and (known := self.play(changes, end)) is not None:
            self._results[changes] = known
        return known

    def play(self, changes: Changes, end: int) -> int | None:
        """The same, always played, so that the simulation is left where it ended."""
        context = self._context
        if context.budget.ending() is not None:
            raise OutOfBudget
        simulation, player, arrived = context.simulation, context.simulation.player, self.arrived
        steps = [(self.start.tick, self.start.held), *changes, (end, 0)]
        first = next(n for n in range(len(changes), -1, -1) if changes[:n] in self._stops and steps[n][0] <= end)
        for number in range(first, len(changes) + 1):
            (began, held), until = steps[number], min(steps[number + 1][0], end)
            stops, standing = self._stops.setdefault(changes[:number], []), 0
            if number == first:
                simulation.restore(stops[min(len(stops) - 1, (until - began) // STOP_EVERY)])
            for tick in range(simulation.tick, until):
                if tick - began == len(stops) * STOP_EVERY:
                    stops.append(simulation.snapshot())
                context.step(held)
                if arrived():
                    return tick + 1
                if not player.alive:
                    return None
                if number == len(changes) and not (context.rhythms or simulation.rules.on):
                    standing = standing + 1 if player.x == player.previous_x and player.y == player.previous_y else 0
                    if standing > STANDING:
                        return None
            if not stops:
                del self._stops[changes[:number]]
            if until == end:
                break
        return None
