"""Finds the most forgiving way from where the player is to another platform."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.graph import STEERING, footing
from platformer.design.reach.explore.nodes import Changes, Leap, Spot
from platformer.design.reach.explore.search import Search
from platformer.design.reach.route import presses
from platformer.design.reach.route.platforms import Link, Platforms
from platformer.design.reach.route.timing import Attempt, Timing
from platformer.design.reach.route.trials import Moment, OutOfBudget, Trials
from platformer.kcc.input import DOWN, JUMP, LEFT, RIGHT, SPRINT, UP

LONGEST_WALK: Final = 1800  # ticks
LOST: Final = 30  # ticks without getting nearer that end a walk
RUN_UPS: Final = (12, 40, 120)  # ticks of backing away
PAUSE: Final = 12  # ticks to come to a stand
OFFSETS: Final = (0, -1, 1, -2, 2, -4, 3, 4, 5, 6, -7, -11, 10, -16, -22)  # ticks from where the search took off
FEW_OFFSETS: Final = (0, -4, 4, -10)
WAITS: Final = 6  # lengths of wait that are tried blindly, in the longest rhythm
LONGEST_WAIT: Final = 30.0  # s
MOST_LEAPS: Final = 3
MOST_TUNED: Final = 4
FIT_TICKS: Final = 25_000  # for each leap
SEARCH_TICKS: Final = 15_000


class Way(NamedTuple):
    """A route from the start as far as a platform."""

    changes: Changes
    arrival: Moment
    loose: Moment  # shortly before that: from here on, the next leg may press what it likes
    platform: int


class Legs:
    """Fits what the search did once, from a state of its own, to a player who walks up to it."""

    def __init__(self, context: Context, platforms: Platforms) -> None:
        self._context, self._platforms = context, platforms
        self._simulation, self._player = context.simulation, context.simulation.player

    def best(self, way: Way, link: Link, arrived: Callable[[], bool], hurry: bool) -> tuple[Way, int] | None:
        """The way made longer by a link, and the narrowest window in that. In a `hurry`, the first that works."""
        trials = Trials(self._context, way.loose, arrived)
        timing, comfortable = Timing(trials, self._simulation.dt), self._platforms.comfortable
        tuned: list[tuple[Attempt, int]] = []
        for attempt in itertools.islice(self._attempts(way, link, timing), 1 if hurry else MOST_TUNED):
            tuned.append(timing.centred(attempt))
            if tuned[-1][1] >= comfortable:
                break
        if not tuned and (found := self._search(way, link, timing, arrived)):
            tuned.append(timing.centred(found))
        if not tuned:
            return None
        attempt, window = max(tuned, key=lambda each: (each[1], -len(each[0].changes), -each[0].arrival))
        last = attempt.changes[-1][0] + 1 if attempt.changes else way.loose.tick
        trials.play(attempt.changes, max(last, attempt.arrival - timing.widest))
        loose = self._now()
        if loose.tick < attempt.arrival:
            trials.play(attempt.changes, attempt.arrival)
        platform = self._platforms.here()
        assert platform is not None
        return Way(way.changes + attempt.changes, self._now(), loose, platform), window

    def _attempts(self, way: Way, link: Link, timing: Timing) -> Iterator[Attempt]:
        """Those that work, the simplest first: for each flight, the first approach, or one for each wait."""
        yield from self._straight_up(way, link, timing)
        useful = JUMP | self._context.repertoire().telling
        kinds = sorted(link.leaps, key=lambda kind: (any(each & ~useful for each in kind), len(kind), kind))
        for kind in kinds[:MOST_LEAPS]:
            leap, landing = link.leaps[kind]
            give_up = self._context.budget.ticks + FIT_TICKS
            for flight in _flights(leap, kind, landing, self._context.graph.cell):
                for number, wait in enumerate(self._waits(way, leap)):
                    approaches = self._approaches(way, leap, wait)
                    offsets = OFFSETS if number < 2 else FEW_OFFSETS
                    for (approach, take_off), offset in ((each, by) for each in approaches for by in offsets):
                        if self._context.budget.ticks > give_up:
                            break
                        when = take_off + offset
                        if when < (approach[-1][0] if approach else way.arrival.tick):
                            continue
                        changes = presses.tidied(way.loose.held, (*approach, *((when + t, b) for t, b in flight)))
                        if attempt := timing.attempt(changes, when + leap.ticks):
                            yield timing.pruned(attempt, when, keep_actions=True)
                            break

    def _straight_up(self, way: Way, link: Link, timing: Timing) -> Iterator[Attempt]:
        """Stands under a platform and jumps, which a search in a hurry seldom does."""
        leap, landing = link.leaps.get((JUMP,), (None, None))
        if leap is None or landing is None or landing.feet[1] >= leap.start.visit.spot.feet[1]:
            return
        self._simulation.restore(way.arrival.snapshot)
        platforms, cell, x = self._platforms, self._context.graph.cell, self._player.x
        above = {spot.feet[0] // cell for spot in platforms.spots[platforms.of[landing.key]]}
        under = [spot for spot in platforms.spots[way.platform] if spot.feet[0] // cell in above]
        if not under:
            return
        left, right = min(spot.feet[0] for spot in under), max(spot.feet[0] for spot in under)
        spot = min(under, key=lambda spot: abs(spot.feet[0] - (left + right) / 2))
        there = way.arrival if left < x < right else self._walk(way.arrival, RIGHT if x < left else LEFT, spot.feet)
        if there is not None:
            when = there.tick + PAUSE
            changes = (way.arrival.tick, there.held), (there.tick, 0), (when, JUMP)
            if attempt := timing.attempt(presses.tidied(way.loose.held, changes), when + leap.ticks):
                yield attempt

    def _waits(self, way: Way, leap: Leap) -> Iterator[int]:
        """Ticks to wait before setting off: none; so as to take off when the search did; and some others."""
        yield 0
        self._simulation.restore(way.arrival.snapshot)
        (ax, ay), (bx, by) = (self._player.x, self._player.y), leap.start.visit.spot.feet
        area, dt = (min(ax, bx), min(ay, by), max(ax, bx), max(ay, by)), self._simulation.dt
        periods = [rhythm.period / dt for rhythm in self._context.rhythms if rhythm.meets(area)]
        if not periods:
            return
        walk = math.dist(footing(self._player), leap.start.point) / (self._player.max_speed or 1.0) / dt
        late, longest = way.arrival.tick + walk - leap.start.tick, min(max(periods), LONGEST_WAIT / dt)

        def mismatch(wait: int) -> float:
            return max(abs(math.remainder(late + wait, period)) for period in periods) + wait / 100

        yield min(range(1, round(longest if len(periods) == 1 else LONGEST_WAIT / dt) + 2), key=mismatch)
        yield from (round(longest * n / (WAITS + 1)) for n in range(1, WAITS + 1))

    def _approaches(self, way: Way, leap: Leap, wait: int) -> Iterator[tuple[Changes, int]]:
        """Ways to the point of take-off, each with the tick on which it is there."""
        head: Changes = ((way.arrival.tick, 0),) if wait else ()
        self._simulation.restore(way.arrival.snapshot)
        for _ in range(wait):
            self._context.step(0)
            if not self._player.alive:
                return
        start, (x, y), point = self._now(), footing(self._player), leap.start.point
        sprint = leap.start.held & SPRINT
        across, upright = RIGHT if point[0] >= x else LEFT, DOWN if point[1] > y else UP
        forward = leap.start.held & (LEFT | RIGHT)
        tries = [across, upright] if self._player.state.priority == 0 else [upright, across]
        for held in dict.fromkeys([*(each | sprint for each in tries), leap.start.held & STEERING]):
            there = self._walk(start, held, point)
            if there is not None:
                break
        else:
            return
        head += ((start.tick, held),)
        if there.tick == start.tick and forward:
            head = (*head[:-1], (start.tick, forward | sprint))
        yield head, there.tick + (there.tick == start.tick and start.held & ~STEERING != 0)
        if leap.start.speed < self._player.max_speed / 2:
            yield (*head, (there.tick, 0)), there.tick + PAUSE
        back = forward ^ LEFT ^ RIGHT
        for ticks in RUN_UPS if forward else ():
            behind = self._back_off(there, back, ticks, way.platform)
            if behind is not None and (again := self._walk(behind, forward | sprint, point)):
                yield (*head, (there.tick, back), (behind.tick, forward | sprint)), again.tick
            if behind is None or behind.tick < there.tick + ticks:
                break

    def _walk(self, start: Moment, held: int, point: tuple[float, float]) -> Moment | None:
        """The moment at which holding these buttons comes nearest to a point, if that is near."""
        context = self._context
        if context.budget.ending() is not None:
            raise OutOfBudget
        self._simulation.restore(start.snapshot)
        least, nearest = math.dist(footing(self._player), point), start
        while self._simulation.tick < min(nearest.tick + LOST, start.tick + LONGEST_WALK) and self._player.alive:
            context.step(held)
            distance = math.dist(footing(self._player), point)
            if distance < least - 1e-6 and self._player.alive:
                least, nearest = distance, self._now()
            elif least < context.graph.cell / 2 and nearest is not start:
                break
        return nearest if least < context.graph.cell else None

    def _back_off(self, start: Moment, held: int, ticks: int, platform: int) -> Moment | None:
        """After holding these buttons for so long, or for as long as the platform allows."""
        self._simulation.restore(start.snapshot)
        moments = []
        for _ in range(ticks + PAUSE):
            self._context.step(held)
            if self._platforms.here() != platform:
                break
            moments.append(self._now())
        return moments[-PAUSE - 1] if len(moments) > PAUSE else None

    def _search(self, way: Way, link: Link, timing: Timing, arrived: Callable[[], bool]) -> Attempt | None:
        """Where nothing that the search did before fits, it searches again from here."""
        if not link.leaps:
            return None
        goal_x, goal_y = min(link.leaps.values(), key=lambda each: each[0].effort)[1].feet
        self._simulation.restore(way.arrival.snapshot)
        context = self._context.aside(arrived)
        search = Search(context, context.graph.origin, lambda x, y: math.hypot(x - goal_x, y - goal_y))
        with context.budget.part(ticks=SEARCH_TICKS):
            search.run(lambda: search.arrival is not None)
        if search.arrival is None:
            return None
        held, tick = search.arrival.history(), way.arrival.tick
        attempt = timing.attempt(presses.tidied(way.loose.held, enumerate(held, tick)), tick + len(held))
        return attempt and timing.pruned(timing.pruned(attempt, 0, keep_actions=False), 0, keep_actions=False)

    def _now(self) -> Moment:
        return Moment(self._simulation.snapshot(), self._player.held)


def _flights(leap: Leap, kind: tuple[int, ...], landing: Spot, cell: float) -> list[Changes]:
    """What to press from the take-off on: the plainest thing of this kind, and then just what the search did."""
    across = landing.feet[0] - leap.start.visit.spot.feet[0]
    held = (0 if abs(across) < cell / 2 else RIGHT if across > 0 else LEFT) | leap.start.held & SPRINT
    plain: list[Changes] = [((0, held | sum(kind)),)] if kind in ((), (JUMP,)) else []
    exact = tuple(dict(((0, leap.start.held), *leap.start.changes)).items())
    stale = leap.start.held & ~STEERING  # still down from an earlier move
    fresh = []
    for tick, buttons in exact:
        stale &= buttons
        fresh.append((tick, buttons & ~stale))
    return list(dict.fromkeys([*plain, tuple(fresh), exact]))
