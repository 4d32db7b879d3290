"""Measures the timing of a finished route, move by move."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.nodes import Moment
from platformer.design.reach.route import presses
from platformer.design.reach.route.platforms import Platforms
from platformer.design.reach.route.router import further_on
from platformer.design.reach.route.timing import WIDEST, Attempt, Timing, Window
from platformer.design.reach.route.trials import Trials
from platformer.level.model import Point


class Move(NamedTuple):
    """The presses between one landing and the next."""

    feet: Point  # where the player last stood, at the tightest of them
    begins: int  # the tick of the first
    tick: int  # of the tightest
    ends: int
    presses: tuple[tuple[int, Window], ...]  # each with its tick
    window: int  # ticks: the narrowest

    def chance(self, error: float) -> float:
        """That a player makes it whose every press is out by a normal error of this deviation, in ticks."""
        return math.prod(window.chance(error) for _, window in self.presses)


class _Tick(NamedTuple):
    moment: Moment
    platform: int | None  # the last that it was on
    feet: Point  # where it last rested
    landings: int
    health: int


def measure_moves(context: Context, platforms: Platforms, held: list[int]) -> Iterator[Move]:
    """The moves of a route that starts from tick 0. Changes of direction that can come at any time are left out."""
    ticks = _play(context, platforms, held)
    changes, widest = presses.from_ticks(held), round(WIDEST / context.simulation.dt)
    costs, _ = platforms.plan(platforms.target, hopeful=False)
    arrivals = [tick for tick in range(1, len(ticks)) if ticks[tick].platform != ticks[tick - 1].platform]
    for began, arrival in itertools.pairwise([0, *arrivals]):
        own = tuple(each for each in changes if began <= each[0] < arrival)
        source, target = ticks[began].platform, ticks[arrival].platform
        if not own or target is None:
            continue
        first = max([own[0][0] - widest, 0, *(tick + 1 for tick, _ in changes if tick < began)])
        if any(ticks[tick].platform == target for tick in range(first, began)):
            first = began
        good = further_on(costs, target if source is None else source, target)
        good -= {each.platform for each in ticks[first:arrival]}
        trials = Trials(context, ticks[first].moment, platforms.arrival(good, ticks[arrival].health))
        timing = Timing(trials, context.simulation.dt)
        windows = [(tick, timing.window(Attempt(own, arrival), index)) for index, (tick, _) in enumerate(own)]
        for landings, group in itertools.groupby(windows, lambda each: ticks[each[0]].landings):
            pressed = tuple(group)
            tick, window = min(pressed, key=lambda each: (_width(each[1], widest), not _acts(held, each[0])))
            if _width(window, widest) < widest or _acts(held, tick):
                ends = next((n for n in range(tick, arrival) if ticks[n].landings > landings), arrival)
                yield Move(ticks[tick].feet, pressed[0][0], tick, ends, pressed, _width(window, widest))


def _width(window: Window, widest: int) -> int:
    return min(window.ticks, widest) if window.hard_early or window.hard_late else widest


def _acts(held: list[int], tick: int) -> bool:
    return bool(presses.actions(held[tick - 1] if tick else 0, ((tick, held[tick]),)))


def _play(context: Context, platforms: Platforms, held: list[int]) -> list[_Tick]:
    player = context.simulation.player
    context.go_to(context.graph.origin)
    ticks = [_Tick(context.now(), platforms.start, (player.x, player.y), 0, player.health)]
    flying = False
    for buttons in held:
        context.step(buttons)
        before, here, resting = ticks[-1], platforms.here(), context.graph.key() is not None
        platform = (before.platform if here is None else here) if player.alive or here is not None else None
        feet = (player.x, player.y) if resting else before.feet
        ticks.append(_Tick(context.now(), platform, feet, before.landings + (resting and flying), player.health))
        flying = not resting
    return ticks
