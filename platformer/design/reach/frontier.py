"""The states that still have actions to try, and which comes next."""

from __future__ import annotations

import heapq
import math
from typing import Final

from platformer.design.reach.actions import Action
from platformer.design.reach.guide import Guide
from platformer.design.reach.novelty import Place
from platformer.simulation.simulation import Snapshot

GRID_COST: Final = 1.5
#: Work is shared equally between these outlooks. Each gives a place e times less of it for being so many px, at scale
#: 1, farther from the target: the first rushes ahead, the second backs up for a run, and the last finds detours.
OUTLOOKS: Final = (24.0, 160.0, math.inf)
FIRST_EFFORT: Final = 40.0  # ticks
IN_FLIGHT: Final = 3.0  # there are many more places in the air, so work on one counts this many times


class Node:
    """A state, known by how it is got to from an earlier one."""

    def __init__(self, parent: Node | None, action: Action, ticks: int, grade: int, actions: list[Action]) -> None:
        self.parent, self.action, self.ticks = parent, action, ticks
        self.grade = grade
        self.actions = actions
        self.tried = 0  # how many of them
        self.passed = False  # `action` has already been held on from here
        self.snapshot: Snapshot | None = None  # most are never tried, so it is made on first use

    def history(self) -> list[int]:
        """The buttons held on each tick from the start."""
        held: list[int] = []
        node = self
        while node.parent is not None:
            held += [node.action.held] * (node.ticks - 1) + [node.action.first]
            node = node.parent
        return held[::-1]


class Pile:
    """The nodes of one place."""

    def __init__(self, place: Place, distance: float) -> None:
        self.place = place
        self.distance = distance
        self.nodes: list[tuple[float, int, Node]] = []
        self.effort = FIRST_EFFORT
        self.queued = [False] * len(OUTLOOKS)


class Frontier:
    """Chooses a place by the work done there and its distance, and in it the newest state and likeliest action."""

    def __init__(self, guide: Guide, scale: float) -> None:
        self.size = 0  # nodes ever added
        self._guide, self._scale = guide, scale
        self._piles: dict[int, Pile] = {}
        self._queues: list[list[tuple[float, int]]] = [[] for _ in OUTLOOKS]
        self._spent = [0.0] * len(OUTLOOKS)
        self._outlook = 0
        self._pile: Pile | None = None

    def add(self, node: Node, place: Place, waiting: bool = False) -> None:
        """Takes a new node. Among equals the newest is tried first, but of those that only waited, the oldest."""
        pile = self._piles.get(place.number)
        if pile is None:
            pile = self._piles[place.number] = Pile(place, self._guide.distance(place.x, place.y))
        self.size += 1
        heapq.heappush(pile.nodes, (node.grade * GRID_COST, self.size if waiting else -self.size, node))
        self._enqueue(pile)

    def take(self) -> tuple[Node, Action] | None:
        """What to try next; None when all has been."""
        outlook = self._outlook = self._spent.index(min(self._spent))
        queue = self._queues[outlook]
        while len(queue) > 0:
            rank, number = queue[0]
            pile = self._piles[number]
            if len(pile.nodes) == 0:
                pile.queued[outlook] = False
                heapq.heappop(queue)
            elif rank != self._rank(pile, outlook):
                heapq.heapreplace(queue, (self._rank(pile, outlook), number))
            else:
                self._pile = pile
                return _next_of(pile)
        return None

    def charge(self, ticks: int) -> None:
        """Books the work that the last thing taken came to."""
        pile = self._pile
        if pile is not None:
            pile.effort += ticks * (1.0 if pile.place.footed else IN_FLIGHT)
            self._spent[self._outlook] += ticks

    def follow_guide(self) -> None:
        """To be called when the guide has been aimed elsewhere."""
        self._queues = [[] for _ in OUTLOOKS]
        for pile in self._piles.values():
            pile.distance = self._guide.distance(pile.place.x, pile.place.y)
            pile.queued = [False] * len(OUTLOOKS)
            self._enqueue(pile)

    def _enqueue(self, pile: Pile) -> None:
        for outlook in range(len(OUTLOOKS)):
            if not pile.queued[outlook]:
                pile.queued[outlook] = True
                heapq.heappush(self._queues[outlook], (self._rank(pile, outlook), pile.place.number))

    def _rank(self, pile: Pile, outlook: int) -> float:
        return math.log(pile.effort) + pile.distance / (OUTLOOKS[outlook] * self._scale)


def _next_of(pile: Pile) -> tuple[Node, Action]:
    _, order, node = pile.nodes[0]
    action = node.actions[node.tried]
    node.tried += 1
    if node.tried < len(node.actions):
        heapq.heapreplace(pile.nodes, (node.grade * GRID_COST + node.actions[node.tried].cost, order, node))
    else:
        heapq.heappop(pile.nodes)
    return node, action
