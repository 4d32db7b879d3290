"""Explores a simulation: restores a state, holds some buttons, and keeps the new states that come of it."""

import math
from collections.abc import Callable, Hashable
from typing import Final

from platformer.design.reach.answer import Ending
from platformer.design.reach.explore.actions import NOTHING, Action, falling
from platformer.design.reach.explore.context import FOOTPRINT, Context
from platformer.design.reach.explore.frontier import Frontier
from platformer.design.reach.explore.graph import meets_crate
from platformer.design.reach.explore.guides import Distances
from platformer.design.reach.explore.nodes import Node, Trail, Visit
from platformer.design.reach.explore.novelty import SEEN, Novelty, Place
from platformer.design.reach.explore.plain import GRACE, PlainMoves
from platformer.kcc.input import ATTACK, DOWN, JUMP, LEFT, RIGHT, UP

STRIDE: Final = 4  # ticks between looks at a state, when nothing happens
WAITING_STRIDE: Final = 12
LONGEST_HOLD: Final = 240  # ticks
LONGEST_WAIT: Final = 3600  # ticks on one mover for another to come, or to come back from the dead
APEX: Final = -1  # a moment, as is each tick of GRACE
FOOTHOLD: Final = -2
SPENT: Final = 0.35  # of the take-off speed: falling this fast, a jump has no more to give
PATIENCE: Final = 3  # looks on foot that show nothing much new, before an action is given up
OVERHEAD: Final = 4  # ticks' worth of work in beginning an action
MOST_STATES: Final = 1_000_000  # bounds memory: beyond it, only states that are new on a coarse grid are kept
PLAIN_SHARE: Final = 0.3  # of the work, at most, goes to plain moves


class Search:
    """One search from a state, which adds to its context's graph. The same calls always give the same results."""

    def __init__(self, context: Context, origin: Node, distances: Distances, by_checkpoint: bool = False) -> None:
        """With `by_checkpoint`, states that differ only in where a death would lead are told apart."""
        self.finest = 0  # the highest grade of any state that has been tried
        self.arrival: Node | None = None
        self.nearest = origin
        self.frontier = Frontier(distances, context.simulation.level.scale)
        self.plain = PlainMoves(context, distances, self._step, self._offer)
        self._context, self._simulation, self._player = context, context.simulation, context.simulation.player
        self._distances, self._least_distance = distances, (0, math.inf)
        self._novelty = Novelty(context, by_checkpoint)
        self._revivals: dict[Hashable, Visit] = {}
        self._credit = 0.0  # ticks that plain moves may still take
        self.plain_first = False  # they take all the work while there are any
        context.go_to(origin)
        self._keep(origin.on(NOTHING, 0, origin.trail), self._novelty.place(self._player), False)
        self.plain.plan_runs(origin, NOTHING, 0, origin.trail)

    def run(self, is_done: Callable[[], bool]) -> Ending:
        """Goes on until it is done, the budget is spent or there is nothing left to try."""
        while not is_done():
            ending = self._context.budget.ending()
            if ending is not None:
                return ending
            if not self._advance():
                return "exhausted"
        return "done"

    def _advance(self) -> bool:
        """Tries one action from one state. False when there is none left to try."""
        budget = self._context.budget
        before = budget.ticks
        taken = None if self.plain.queue and (self._credit >= 0.0 or self.plain_first) else self.frontier.take()
        if taken is None:
            if not self.plain.queue:
                return False
            self.plain.try_one()
            self._credit -= 0.0 if self.plain_first else (budget.ticks - before) * (1.0 - PLAIN_SHARE)
            return True
        node, action = taken
        if node.passed and action.held == action.first == node.action.held and not (action.nudge or action.hop):
            return True
        self.finest = max(self.finest, node.grade)
        self._context.go_to(node)
        self._hold(node, action)
        self.frontier.charge(budget.ticks - before + OVERHEAD)
        self._credit = min(self._credit + (budget.ticks - before) * PLAIN_SHARE, LONGEST_HOLD)
        return True

    def _hold(self, origin: Node, action: Action) -> None:
        simulation, player, novelty = self._simulation, self._player, self._novelty
        place, trail = novelty.place(player), origin.trail
        last: Node | None = None
        next_look = 1 if action.nudge else STRIDE + (0 if action.first == action.held else 1)
        dull = retraced = grace = tick = 0
        spent = player.config.jump_impulse * SPENT
        riding = action.held == 0 and player.ground is not None and player.ground.body is not None
        for _ in range(LONGEST_WAIT if riding and len(place.rhythms) > 1 else LONGEST_HOLD):
            tick += 1
            state, grounded, vy, memory = player.state, player.grounded, falling(player), player.memory.copy()
            after = self._step(origin, action, tick, trail)
            now = falling(player)
            walked_off = grounded and not player.grounded and now >= 0.0
            if tick > 1 and (walked_off or (grounded and after is None)):
                self._keep_last_foothold(origin.on(action, tick - 1, trail), place)
            if after is None:
                return
            trail = after
            grace = GRACE if walked_off else grace - 1 if player.memory != memory and not player.grounded else 0
            moment = grace if grace > 0 else APEX if vy < 0.0 <= now and not player.grounded else 0
            if action.held & JUMP != 0:
                # A spent jump is let go, so that the next can be pressed on the very tick that it is wanted.
                switch = vy < spent <= now or (player.grounded and not grounded)
            else:
                switch = action.hop and player.grounded
            if switch:
                origin = origin.on(action, tick, trail, origin.grade)
                origin.snapshot = simulation.snapshot()
                action = action.holding(action.held ^ JUMP)
                tick, next_look, last = 0, 1 if player.grounded else next_look - tick, None
                continue
            if tick < next_look and moment == 0 and player.state is state:
                continue

            place = novelty.place(player)
            grade = novelty.grade(player, place, simulation.tick, moment)
            waiting = action.held & (LEFT | RIGHT) == 0 and self._can_wait(place)
            if player.state.priority > 0 and abs(player.vx) + abs(player.vy) > 2.0 * player.max_speed:
                grade = max(grade, 2)  # in the middle of something like a dash, buttons rarely do anything
            if grade < SEEN and (grade < 2 or self.frontier.size < MOST_STATES):
                if last is not None:
                    last.passed = True
                last = self._keep(origin.on(action, tick, trail, grade), place, waiting)
            next_look = tick + (WAITING_STRIDE if waiting and tick > STRIDE else STRIDE)
            winding_up = player.grounded and player.x == player.previous_x and player.memory != memory
            if grace <= 0 and not winding_up:
                retraced = retraced + 1 if novelty.is_retracing(player, place, simulation.tick) else 0
                dull = dull + 1 if player.grounded and grade > max(origin.grade, 1) else 0
            is_pushing = grade == 0 and meets_crate(player)  # going on with that must compete with jumping over
            if action.nudge or is_pushing or retraced >= 2 or dull >= PATIENCE:
                return

    def _step(self, origin: Node, action: Action, tick: int, trail: Trail) -> Trail | None:
        """Runs this tick of an action, and notes all that comes of it. None if nothing can follow."""
        context, player = self._context, self._player
        context.step(action.held if tick > 1 else action.first)
        context.note_contacts()
        if context.at_target():
            node = origin.on(action, tick, trail)
            context.graph.finish(trail, node)
            if self.arrival is None or context.in_play:
                self.arrival = self.arrival or node
                return None
        if not player.alive:
            if context.in_play:
                self._come_back(origin.on(action, tick, trail))
            return None
        after = context.graph.follow(trail, origin, action, tick)
        if after.visit is not trail.visit and after.visit.spot not in trail.visit.spot.walks:
            self.plain.plan_runs(origin, action, tick, after)
        return after

    def _come_back(self, death: Node) -> None:
        """Goes on from where the dead player respawns. That is played only once for each such spot."""
        context, ticks = self._context, 0
        key = context.graph.revival()
        if key not in self._revivals:
            while not self._player.alive and ticks < LONGEST_WAIT:
                context.step(0)
                ticks += 1
            trail = context.graph.revive(key, death, NOTHING, ticks)
            self._revivals[key] = trail.visit
            self._offer(death.on(NOTHING, ticks, trail))
        context.graph.link(death.trail.visit, self._revivals[key])

    def _offer(self, node: Node) -> None:
        """Keeps the present state, if it is new."""
        place = self._novelty.place(self._player)
        node.grade = self._novelty.grade(self._player, place, self._simulation.tick, 0)
        if node.grade < SEEN:
            self._keep(node, place, False)

    def _keep_last_foothold(self, node: Node, place: Place) -> None:
        """Keeps the state of a tick ago, which was the last on the ground: the longest jump starts there."""
        node.grade = self._novelty.grade(self._player, place, self._simulation.tick, FOOTHOLD)
        if node.grade < SEEN:
            node.actions, node.passed = self._actions(place), True
            self.frontier.add(node, place)

    def _keep(self, node: Node, place: Place, waiting: bool) -> Node:
        player = self._player
        node.actions = self._actions(place)
        if node.grade < 2:
            node.snapshot = self._simulation.snapshot()
        self.frontier.add(node, place, waiting)
        if self.arrival is None:
            distance = (
                -place.situation.depth,
                self._distances(place.situation)(*player.middle),
            )
            if distance < self._least_distance:
                self._least_distance, self.nearest = distance, node
        return node

    def _actions(self, place: Place) -> list[Action]:
        player = self._player
        lean = player.own(player.vx, player.vy)[0]
        if place.footed or lean == 0.0:
            (x, y), (dx, dy) = player.middle, player.from_own(FOOTPRINT * self._simulation.level.scale, 0.0)
            distance = self._distances(place.situation)
            lean = distance(x - dx, y - dy) - distance(x + dx, y + dy)
        ahead = RIGHT if lean > 0.0 or (lean == 0.0 and player.facing > 0) else LEFT
        ground = player.ground
        invited = DOWN if ground is not None and ground.oneway else 0
        if player.state.priority > 0 or player.zone("ladder") is not None:
            invited = UP | DOWN
        if self._context.nearby.can_strike(*player.middle):
            invited |= ATTACK
        return self._context.repertoire().actions(player.held, ahead, invited, self._can_wait(place), player.frame)

    def _can_wait(self, place: Place) -> bool:
        """Whether anything could come of standing here."""
        feet = self._player.x, self._player.y
        return place.footed and (len(place.rhythms) > 0 or len(self._context.nearby.roamers((*feet, *feet))) > 0)
