"""Chooses the most forgiving route through the platforms, measuring only the links that might be on it."""

import contextlib
from typing import Final

from platformer.design.reach.explore.context import Context
from platformer.design.reach.route import presses
from platformer.design.reach.route.legs import Legs, Way
from platformer.design.reach.route.platforms import Platforms
from platformer.design.reach.route.trials import OutOfBudget

CHOOSING: Final = 0.65  # of the budget; the rest is for playing the route that was chosen
MOST_DRIVES: Final = 8


class Router:
    """Routes share the legs that they have in common, and all that has been measured."""

    def __init__(self, context: Context, prefix: list[int]) -> None:
        """`prefix` is the input that led to the graph's start."""
        self.platforms = Platforms(context)
        self._context, self._legs = context, Legs(context, self.platforms)
        context.go_to(context.graph.origin)
        start = context.now()
        self._start = Way(presses.from_ticks(prefix), start, start, self.platforms.start)
        self._ways = {self.platforms.start: self._start}  # the latest to each platform
        self._made: dict[tuple[object, int, int], Way] = {}

    def route(self, destination: int, choose: bool = True) -> list[int] | None:
        """The buttons for each tick; None if the budget ends first, or the legs cannot be joined."""
        if choose:
            with self._context.budget.part(CHOOSING), contextlib.suppress(OutOfBudget):
                self._choose(destination)
        with contextlib.suppress(OutOfBudget):
            for _ in range(MOST_DRIVES):
                if way := self._drive(destination):
                    return presses.to_ticks(way.changes, way.arrival.tick)
        return None

    def _choose(self, destination: int) -> None:
        """Measures the first unmeasured link of the way that looks best, until that way has none."""
        while True:
            costs, nexts = self.platforms.plan(destination)
            platform = self.platforms.start
            while platform in nexts and self.platforms.link(platform, nexts[platform]).window is not None:
                platform = nexts[platform]
            if platform not in nexts:
                return
            self._extend(self._ways[platform], nexts[platform], costs, hurry=False)

    def _drive(self, destination: int) -> Way | None:
        """Plays the best way, leg by leg. At a dead end, it gives up the link that led there."""
        way, passed = self._start, [self.platforms.start]
        costs, nexts = self.platforms.plan(destination, hopeful=False)
        while way.platform != destination:
            if way.platform not in nexts or passed.count(way.platform) > 2:
                if len(passed) > 1:
                    self.platforms.link(passed[-2], passed[-1]).window = 0
                return None
            target = nexts[way.platform]
            link = self.platforms.link(way.platform, target)
            further = self._made.get((way.changes, way.arrival.tick, target))
            if further is None:
                expected = link.window or 0
                further = self._extend(way, target, costs, hurry=link.window is None)
                if further is None or further.platform != target or (link.window or 0) < expected - 1:
                    costs, nexts = self.platforms.plan(destination, hopeful=False)
            if further is not None:
                way = further
                passed.append(way.platform)
        return way

    def _extend(self, way: Way, target: int, costs: dict[int, int], hurry: bool) -> Way | None:
        """Makes a leg, and notes its window. To land somewhere that is further on than the target will do."""
        platforms = self.platforms
        link = platforms.link(way.platform, target)
        good = {target} if link.exact else further_on(costs, way.platform, target)
        made = self._legs.best(way, link, good, hurry)
        if made is None:
            link.window = 0
            return None
        further, window = made
        landed = platforms.link(way.platform, further.platform)
        if landed is not link:
            link.exact = True
            if landed.window is not None and landed.window >= window:
                return further
            landed.leaps = landed.leaps or link.leaps
        landed.window = window
        self._ways[further.platform] = self._made[way.changes, way.arrival.tick, further.platform] = further
        return further


def further_on(costs: dict[int, int], source: int, target: int) -> set[int]:
    """The target of a move, and the platforms that are nearer the end than it is and than where the move began."""
    bound = min(costs.get(source, 0), costs.get(target, 0))
    return {target, *(platform for platform, cost in costs.items() if cost < bound)}
