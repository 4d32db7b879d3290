"""The moves that anyone would try: run to the end of the ground and jump there, or hop if that is faster."""

import heapq
from collections.abc import Callable
from typing import Final

from platformer.design.reach.explore.actions import Action
from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.graph import meets_crate
from platformer.design.reach.explore.guides import Distances
from platformer.design.reach.explore.nodes import Node, Spot, Trail
from platformer.kcc.character.turning import screen_buttons
from platformer.kcc.input import DOWN, JUMP, LEFT, RIGHT, SPRINT, UP

LONGEST: Final = 1200  # ticks
GRACE: Final = 12  # ticks after walking off an edge in which each may be the last that allows a jump
LAST_CHANCES: Final = 3  # how many of the last of those a jump is tried from
HOP_EVERY: Final = 35  # ticks of a run between the starts of chains of hops
MOST_HOPS: Final = 12
STUCK: Final = 4  # ticks without moving that end a run

Step = Callable[[Node, Action, int, Trail], Trail | None]


class PlainMoves:
    """They are played to the end, however much of them looks like something seen before: a pixel can decide one."""

    def __init__(self, context: Context, distances: Distances, step: Step, offer: Callable[[Node], None]) -> None:
        """`step` runs a tick, and gives None if that ends the action. `offer` is given the states that rest."""
        self.queue: list[tuple[tuple[int, float], int, Node, Action]] = []  # the furthest on first
        self._context, self._distances, self._step, self._offer = context, distances, step, offer
        self._planned: set[Spot] = set()
        self._passed: set[tuple[Spot, int]] = set()  # by a run with these buttons
        self._count = 0

    def plan_runs(self, origin: Node, action: Action, ticks: int, trail: Trail) -> None:
        """Plans a run each way from the present state, or off the ground a climb, if it is the first at its spot."""
        if trail.visit.spot not in self._planned:
            self._planned.add(trail.visit.spot)
            sprint = self._context.repertoire().telling & SPRINT
            player = self._context.simulation.player
            for held in (LEFT | sprint, RIGHT | sprint) if player.grounded else (UP, DOWN):
                self._plan(origin.on(action, ticks, trail), screen_buttons(player.frame, held))

    def try_one(self) -> None:
        """Plays the first of the queue."""
        self._play(*heapq.heappop(self.queue)[2:])

    def try_those_that_win(self) -> None:
        """Plays those that start on a known way to the target, which joins up the ground along it."""
        for _, _, origin, action in sorted(self.queue):
            if origin.trail.visit.spot.wins and self._context.budget.ending() is None:
                self._play(origin, action)

    def _play(self, origin: Node, action: Action) -> None:
        if action.hop:
            self._hop(origin, action)
        elif (origin.trail.visit.spot, action.held) not in self._passed:
            self._hold(origin, action)

    def _hop(self, origin: Node, action: Action) -> None:
        player, trail = self._context.simulation.player, origin.trail
        self._context.go_to(origin)
        for _ in range(2 * MOST_HOPS):
            for tick in range(1, LONGEST):
                after = self._step(origin, action, tick, trail)
                if after is None or player.x == player.previous_x:
                    return
                trail = after
                if player.vy >= 0.0 if action.held & JUMP else player.grounded:
                    break
            origin, action = origin.on(action, tick, trail), action.holding(action.held ^ JUMP)
            self._offer(origin)

    def _hold(self, origin: Node, action: Action) -> None:
        context, held, trail = self._context, action.held, origin.trail
        player = context.simulation.player
        context.go_to(origin)
        chances: list[Node] = []
        flown = stuck = 0
        for tick in range(1, LONGEST):
            before, memory = trail, player.memory.copy()
            after = self._step(origin, action, tick, trail)
            if after is None:
                break
            trail, resting = after, after.tick == context.simulation.tick
            if resting and trail.visit is not before.visit:
                self._offer(origin.on(action, tick, trail))
            if not resting:
                flown += 1
                if flown == 1:
                    chances = [origin.on(action, tick - 1, before)]
                if flown == len(chances) and flown < GRACE and (flown == 1 or player.memory != memory):
                    chances.append(origin.on(action, tick, trail))
                continue
            stuck = STUCK if meets_crate(player) else stuck + 1 if trail.point == before.point else 0
            if stuck == STUCK:
                chances = [origin.on(action, tick, trail)]
            if flown > 0 or stuck == STUCK or (held & JUMP and tick > GRACE):
                break
            if not held & JUMP:
                self._passed.add((trail.visit.spot, held))
                for steers, extra in context.repertoire().hops if tick % HOP_EVERY == 0 else ():
                    self._plan(origin.on(action, tick, trail), held & (LEFT | RIGHT) * steers | JUMP | extra, hop=True)
        if not held & JUMP:
            for node in [*chances[:1], *chances[1:][-LAST_CHANCES:]]:
                self._plan(node, held | JUMP)

    def _plan(self, node: Node, held: int, hop: bool = False) -> None:
        (x, y), situation = node.trail.visit.spot.feet, node.trail.visit.spot.situation
        self._count += 1
        cell = self._context.graph.cell
        distance = self._distances(situation)(x + cell * (bool(held & RIGHT) - bool(held & LEFT)), y - cell)
        heapq.heappush(self.queue, ((-situation.depth, distance), self._count, node, Action(0.0, held, held, hop=hop)))
