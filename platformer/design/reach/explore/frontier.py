"""The states that still have actions to try, and which comes next."""

import heapq
import math
from typing import Final

from platformer.design.reach.explore.actions import Action
from platformer.design.reach.explore.guide import Distance
from platformer.design.reach.explore.guides import Distances
from platformer.design.reach.explore.nodes import Node
from platformer.design.reach.explore.novelty import Place
from platformer.design.reach.state.situation import Situation

GRID_COST: Final = 1.5
#: Work is shared equally between these outlooks. Each gives a place e times less of it for being so many px, at scale
#: 1, farther from the target: the first rushes ahead, the second backs up for a run, and the last finds detours.
OUTLOOKS: Final = (24.0, 160.0, math.inf)
FIRST_EFFORT: Final = 40.0  # ticks
FAVOUR: Final = 1.3  # times the work, for each step by which a situation is further from the start
ROOMY: Final = 100  # places; a situation with fewer, such as the last moment of a timer, gets less work in proportion
NEWEST: Final = 7  # more steps for the last to have become roomy, as the way on is most often there
TURN: Final = 500.0  # ticks
IN_FLIGHT: Final = 3.0  # there are many more places in the air, so work on one counts this many times
SHIFTED: Final = 4.0  # likewise among crates that have been moved, which are also slow to simulate


class Pile:
    """The nodes of one place."""

    def __init__(self, place: Place, distance: float) -> None:
        self.place = place
        self.distance = distance
        self.nodes: list[tuple[float, int, Node]] = []
        self.effort = FIRST_EFFORT
        self.queued = [False] * len(OUTLOOKS)


class Piles:
    """Those of one situation. It chooses a place by work and distance, then the newest state and likeliest action."""

    def __init__(self, distance: Distance, scale: float) -> None:
        self.work = 0.0  # ticks
        self._size = 0
        self._distance, self._scale = distance, scale
        self._piles: dict[int, Pile] = {}
        self._queues: list[list[tuple[float, int]]] = [[] for _ in OUTLOOKS]
        self._spent = [0.0] * len(OUTLOOKS)
        self._outlook = 0
        self._pile: Pile | None = None

    def add(self, node: Node, place: Place, waiting: bool = False) -> None:
        """Takes a new node. Among equals the newest is tried first, but of those that only waited, the oldest."""
        pile = self._piles.get(place.number)
        if pile is None:
            pile = self._piles[place.number] = Pile(place, self._distance(place.x, place.y))
        self._size += 1
        heapq.heappush(pile.nodes, (node.grade * GRID_COST, self._size if waiting else -self._size, node))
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
        self.work += ticks
        if pile is not None:
            pile.effort += (
                ticks * (1.0 if pile.place.footed else IN_FLIGHT) * (SHIFTED if pile.place.has_shift else 1.0)
            )
            self._spent[self._outlook] += ticks

    def least_effort(self) -> float:
        """The ticks of work done at the least tried place that has anything left to try."""
        return min((pile.effort for pile in self._piles.values() if pile.nodes), default=math.inf) - FIRST_EFFORT

    @property
    def places(self) -> int:
        """How many have been found."""
        return len(self._piles)

    def follow(self, distance: Distance) -> None:
        """Goes by another distance from now on."""
        self._distance = distance
        self._queues = [[] for _ in OUTLOOKS]
        for pile in self._piles.values():
            pile.distance = self._distance(pile.place.x, pile.place.y)
            pile.queued = [False] * len(OUTLOOKS)
            self._enqueue(pile)

    def _enqueue(self, pile: Pile) -> None:
        for outlook in range(len(OUTLOOKS)):
            if not pile.queued[outlook]:
                pile.queued[outlook] = True
                heapq.heappush(self._queues[outlook], (self._rank(pile, outlook), pile.place.number))

    def _rank(self, pile: Pile, outlook: int) -> float:
        return math.log(pile.effort) + pile.distance / (OUTLOOKS[outlook] * self._scale)


class Frontier:
    """Shares the work between situations. One that is further from the start gets more."""

    def __init__(self, distances: Distances, scale: float) -> None:
        self.size = 0  # nodes ever added
        self._distances, self._scale = distances, scale
        self._all: dict[Situation, Piles] = {}
        self._open: dict[Situation, Piles] = {}
        self._chosen: Piles | None = None
        self._turn = 0.0  # ticks that it may still take
        self._favour = FAVOUR
        self._newest: Piles | None = None

    @property
    def places(self) -> int:
        """How many have been found."""
        return sum(piles.places for piles in self._all.values())

    def add(self, node: Node, place: Place, waiting: bool = False) -> None:
        """Takes a new node."""
        if place.situation not in self._all:
            self._all[place.situation] = Piles(self._distances(place.situation), self._scale)
        piles = self._open[place.situation] = self._all[place.situation]
        before = piles.places
        piles.add(node, place, waiting)
        if before < ROOMY == piles.places:
            self._newest = piles
        self.size += 1

    def take(self) -> tuple[Node, Action] | None:
        """What to try next; None when all has been."""
        taken = self._chosen.take() if self._chosen is not None and self._turn > 0.0 else None
        while taken is None and self._open:
            situation = min(self._open, key=self._share_spent)
            self._chosen, self._turn = self._open[situation], TURN
            if (taken := self._chosen.take()) is None:
                del self._open[situation]
        return taken

    def _share_spent(self, situation: Situation) -> float:
        piles = self._open[situation]
        steps = min(situation.depth, 50) + NEWEST * (piles is self._newest)
        return piles.work / min(piles.places, ROOMY) / self._favour**steps

    def charge(self, ticks: int) -> None:
        """Books the work that the last thing taken came to."""
        if self._chosen is not None:
            self._chosen.charge(ticks)
            self._turn -= ticks

    def least_effort(self) -> float:
        """The ticks of work done at the least tried place that has anything left to try."""
        return min((piles.least_effort() for piles in self._open.values()), default=math.inf)

    def follow_guide(self) -> None:
        """To be called when the guide has been aimed elsewhere. From then on, no situation is favoured."""
        self._favour = 1.0
        for situation, piles in self._all.items():
            piles.follow(self._distances(situation))


def _next_of(pile: Pile) -> tuple[Node, Action]:
    _, order, node = pile.nodes[0]
    action = node.actions[node.tried]
    node.tried += 1
    if node.tried < len(node.actions):
        heapq.heapreplace(pile.nodes, (node.grade * GRID_COST + node.actions[node.tried].cost, order, node))
    else:
        heapq.heappop(pile.nodes)
    return node, action
