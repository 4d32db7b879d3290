"""The graph of spots, made coarser: spots that a walk joins are one platform."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Final

from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.nodes import Leap, Spot

COMFORTABLE: Final = 0.4  # s; windows at least this wide are all as good
MOVE: Final = 100  # the cost of any move
PRESS: Final = 25
SECOND: Final = 30
TIGHTER: Final = 8  # a move that is a tick tighter costs as much as this many


@dataclass
class Link:
    """What is known of getting from one platform to another."""

    leaps: dict[tuple[int, ...], tuple[Leap, Spot]] = field(default_factory=dict)  # and where each lands
    cost: int = 0
    window: int | None = None  # ticks, once it has been measured
    exact: bool = False  # to land on a platform that is further on does not count


class Platforms:
    """They go by numbers. `target` stands for the target itself."""

    def __init__(self, context: Context) -> None:
        import networkx as nx  # slow to import

        graph, dt = context.graph, context.simulation.dt
        self.comfortable = round(COMFORTABLE / dt)
        self._context = context
        spots = [*graph.spots.values(), graph.target]
        joined = nx.utils.UnionFind(spots)
        for spot in spots:
            joined.union(spot, *spot.walks)
        firsts: dict[Spot, int] = {}
        for spot in spots:
            firsts.setdefault(joined[spot], len(firsts))
        self.of: dict[Hashable, int] = {spot.key: firsts[joined[spot]] for spot in spots}
        self.spots: list[list[Spot]] = [[] for _ in firsts]
        for spot in spots:
            self.spots[self.of[spot.key]].append(spot)
        self.start, self.target = self.of[graph.start.key], self.of[graph.target.key]
        self._graph = nx.DiGraph()
        self._graph.add_nodes_from(range(len(firsts)))
        for spot in spots:
            for landing, leaps in spot.leaps.items():
                if self.of[spot.key] != self.of[landing.key]:
                    known = self.link(self.of[spot.key], self.of[landing.key]).leaps
                    for presses, leap in leaps.items():
                        if leap.effort < known.setdefault(presses, (leap, landing))[0].effort:
                            known[presses] = leap, landing
        entries, speed = [each[0].feet for each in self.spots], context.simulation.player.max_speed or 1.0
        for source, _, link in self._graph.edges(data="link"):
            leap = min((leap for leap, _ in link.leaps.values()), key=lambda leap: leap.effort)
            seconds = leap.ticks * dt + math.dist(entries[source], leap.start.visit.spot.feet) / speed
            link.cost = 1 + MOVE * (leap.ticks > 1) + PRESS * len(leap.start.changes) + round(SECOND * seconds)

    def here(self) -> int | None:
        """The one that the player is on, if it is known."""
        context = self._context
        if context.at_target():
            return self.target
        return self.of.get(context.graph.key()) if context.simulation.player.alive else None

    def arrival(self, good: set[int], health: int) -> Callable[[], bool]:
        """Says whether the player is on one of these, with at least this health."""
        player = self._context.simulation.player
        return lambda: self.here() in good and player.health >= health

    def link(self, source: int, target: int) -> Link:
        """The link between two, which is made if there is none."""
        if not self._graph.has_edge(source, target):
            self._graph.add_edge(source, target, link=Link(cost=MOVE))
        link: Link = self._graph[source][target]["link"]
        return link

    def plan(self, destination: int, hopeful: bool = True) -> tuple[dict[int, int], dict[int, int]]:
        """For each platform, the cost of the best way to the destination, and the next platform on that way.

        A link that has not been measured is taken to be comfortable if `hopeful`, and otherwise to be a little tight.
        """
        import networkx as nx

        def cost(_: int, __: int, data: dict[str, Link]) -> int | None:
            link = data["link"]
            window = self.comfortable - (0 if hopeful else 2) if link.window is None else link.window
            return link.cost + MOVE * (TIGHTER ** max(self.comfortable - window, 0) - 1) if window > 0 else None

        nexts, costs = nx.dijkstra_predecessor_and_distance(self._graph.reverse(copy=False), destination, weight=cost)
        return costs, {platform: after[0] for platform, after in nexts.items() if after}
