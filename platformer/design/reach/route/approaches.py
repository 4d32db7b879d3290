"""Ways to walk up to the point from which the search took off."""

import math
from collections.abc import Iterator
from typing import Final, NamedTuple

from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.graph import STEERING, footing, meets_crate
from platformer.design.reach.explore.nodes import Changes, Leap, Moment
from platformer.design.reach.route.trials import OutOfBudget
from platformer.kcc.input import DOWN, JUMP, LEFT, RIGHT, SPRINT, UP
from platformer.level.model import Point

LONGEST_WALK: Final = 1800  # ticks
LOST: Final = 30  # ticks without getting nearer that end a walk
RUN_UPS: Final = (12, 40, 120)  # ticks of backing away
PAUSE: Final = 12  # ticks to come to a stand
HURDLES: Final = (16, 24, 10)  # ticks before harm comes at which a jump over it is tried
HURDLE_JUMP: Final = 20  # ticks for which that is held
WAITS: Final = 6  # lengths of wait that are tried blindly, in the longest rhythm
LONGEST_WAIT: Final = 30.0  # s
PATROL: Final = 4.0  # s; stands for the period of what has none


class Walk(NamedTuple):
    """Changes of buttons, and the moment to which they lead."""

    changes: Changes
    end: Moment


class Approaches:
    """None of them takes harm on the way."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._simulation, self._player = context.simulation, context.simulation.player

    def waits(self, start: Moment, leap: Leap) -> Iterator[int]:
        """Ticks to wait before setting off: none; so as to take off when the search did; and some others."""
        yield 0
        self._simulation.restore(start.snapshot)
        (ax, ay), (bx, by) = (self._player.x, self._player.y), leap.start.visit.spot.feet
        area, dt = (min(ax, bx), min(ay, by), max(ax, bx), max(ay, by)), self._simulation.dt
        periods = [rhythm.period / dt for rhythm in self._context.rhythms if rhythm.meets(area)]
        longest = min(max(periods, default=0.0), LONGEST_WAIT / dt)
        if periods:
            walk = math.dist(footing(self._player), leap.start.point) / (self._player.max_speed or 1.0) / dt
            late = start.tick + walk - leap.start.tick

            def mismatch(wait: int) -> float:
                return max(abs(math.remainder(late + wait, period)) for period in periods) + wait / 100

            yield min(range(1, round(longest if len(periods) == 1 else LONGEST_WAIT / dt) + 2), key=mismatch)
        elif self._context.nearby.roamers(area):
            longest = PATROL / dt
        yield from (round(longest * n / (WAITS + 1)) for n in range(1, WAITS + 1) if longest)

    def to(self, start: Moment, leap: Leap, wait: int) -> Iterator[tuple[Changes, int]]:
        """Straight there; with a stop; and with ever longer run-ups. Each has the tick on which it is there."""
        head: Changes = ((start.tick, 0),) if wait else ()
        self._simulation.restore(start.snapshot)
        if not self._hold(0, wait):
            return
        start, (x, y), point = self._context.now(), footing(self._player), leap.start.point
        sprint, forward = leap.start.held & SPRINT, leap.start.held & (LEFT | RIGHT)
        across, upright = RIGHT if point[0] >= x else LEFT, DOWN if point[1] > y else UP
        tries = [across, upright] if self._player.state.priority == 0 else [upright, across]
        helds = dict.fromkeys([*(each | sprint for each in tries), leap.start.held & STEERING])
        walk = next(filter(None, (self.walk(start, held, point) for held in helds)), None)
        if walk is None:
            return
        there = walk.end
        if there is start:  # a button must be up for a tick before it can be pressed again
            yield (*head, (start.tick, forward | sprint)), start.tick + (start.held & ~STEERING != 0)
        else:
            head += walk.changes
            yield head, there.tick
        if leap.start.speed < self._player.max_speed / 2:
            yield (*head, (there.tick, 0)), there.tick + PAUSE
        back = forward ^ LEFT ^ RIGHT
        for ticks in RUN_UPS if forward else ():
            behind = self._back_off(there, back, ticks)
            if behind is not None and (again := self.walk(behind, forward | sprint, point)):
                yield (*head, (there.tick, back), *again.changes), again.end.tick
            if behind is None or behind.tick < there.tick + ticks:
                break

    def walk(self, start: Moment, held: int, point: Point) -> Walk | None:
        """Holds buttons until it is as near to a point as it gets, if that is near. It jumps over harm and crates."""
        context, player, cell = self._context, self._player, self._context.graph.cell
        if context.budget.ending() is not None:
            raise OutOfBudget
        self._simulation.restore(start.snapshot)
        changes: Changes = ((start.tick, held),)
        least, nearest, recent = math.dist(footing(player), point), start, [start]
        pushing = False
        while self._simulation.tick < min(nearest.tick + LOST, start.tick + LONGEST_WALK):
            unhurt = self._hold(held, 1)
            if not unhurt or (meets_crate(player) and not pushing):
                blocked = context.now()
                jump = self._hurdle(recent, held) if least >= cell and player.grounded else None
                if jump is not None and not (unhurt and _has_passed(point, footing(player), held)):
                    changes, recent = changes + jump.changes, []
                    least, nearest = math.dist(footing(player), point), jump.end
                elif unhurt:
                    pushing = True
                    self._simulation.restore(blocked.snapshot)
                else:
                    break
            recent.append(context.now())
            distance = math.dist(footing(player), point)
            if distance < least - 1e-6:
                least, nearest = distance, recent[-1]
            elif least < cell / 2 and nearest is not start:
                break
        return Walk(changes, nearest) if least < cell else None

    def _hurdle(self, recent: list[Moment], held: int) -> Walk | None:
        """A jump from one of these moments that lands unhurt. The simulation is left there."""
        for ticks in HURDLES:
            start = recent[max(len(recent) - ticks, min(1, len(recent) - 1))]
            self._simulation.restore(start.snapshot)
            unhurt = self._hold(held | JUMP, HURDLE_JUMP)
            while unhurt and not self._player.grounded and self._simulation.tick < start.tick + 6 * HURDLE_JUMP:
                unhurt = self._hold(held, 1)
            is_clear = unhurt and self._player.grounded and not meets_crate(self._player)
            if is_clear and self._simulation.tick > recent[-1].tick + 1:
                return Walk(((start.tick, held | JUMP), (start.tick + HURDLE_JUMP, held)), self._context.now())
        return None

    def _back_off(self, start: Moment, held: int, ticks: int) -> Moment | None:
        """After holding these buttons for so long, or for as long as the platform allows."""
        self._simulation.restore(start.snapshot)
        moments: list[Moment] = []
        while len(moments) < ticks + PAUSE and self._hold(held, 1) and (self._player.grounded or len(moments) < 2):
            moments.append(self._context.now())
        return moments[-PAUSE - 1] if len(moments) > PAUSE else None

    def _hold(self, held: int, ticks: int) -> bool:
        """False, at once, if harm comes of it."""
        health = self._player.health
        for _ in range(ticks):
            self._context.step(held)
            if not self._player.alive or self._player.health < health:
                return False
        return True


def _has_passed(point: Point, feet: Point, held: int) -> bool:
    return feet[0] > point[0] if held & RIGHT else feet[0] < point[0]
