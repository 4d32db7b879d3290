"""Finds the most forgiving way from where the player is to another platform."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.graph import STEERING
from platformer.design.reach.explore.nodes import Changes, Leap, Moment, Spot
from platformer.design.reach.explore.search import Search
from platformer.design.reach.route import presses
from platformer.design.reach.route.approaches import PAUSE, Approaches, Walk
from platformer.design.reach.route.platforms import Link, Platforms
from platformer.design.reach.route.timing import Attempt, Timing
from platformer.design.reach.route.trials import Trials
from platformer.kcc.input import JUMP, LEFT, RIGHT, SPRINT

OFFSETS: Final = (0, -1, 1, -2, 2, -4, 3, 4, 5, 6, -7, -11, 10, -16, -22)  # ticks from where the search took off
FEW_OFFSETS: Final = (0, -4, 4, -10)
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
        self._approaches = Approaches(context)

    def best(self, way: Way, link: Link, good: set[int], hurry: bool) -> tuple[Way, int] | None:
        """The way made longer, as far as a `good` platform, and the narrowest window in the new part.

        In a `hurry` it takes the first that works. It takes harm only if it finds no other way.
        """
        self._simulation.restore(way.arrival.snapshot)
        healths = dict.fromkeys((self._player.health, 1))
        return next(
            filter(None, (self._best(way, link, self._platforms.arrival(good, n), hurry) for n in healths)), None
        )

    def _best(self, way: Way, link: Link, arrived: Callable[[], bool], hurry: bool) -> tuple[Way, int] | None:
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
        loose = self._context.now()
        if loose.tick < attempt.arrival:
            trials.play(attempt.changes, attempt.arrival)
        platform = self._platforms.here()
        assert platform is not None
        return Way(way.changes + attempt.changes, self._context.now(), loose, platform), window

    def _attempts(self, way: Way, link: Link, timing: Timing) -> Iterator[Attempt]:
        """Those that work, the simplest first: for each flight, the first approach, or one for each wait."""
        yield from self._straight_on(way, link, timing)
        yield from self._straight_up(way, link, timing)
        useful = JUMP | self._context.repertoire().telling
        kinds = sorted(link.leaps, key=lambda kind: (any(each & ~useful for each in kind), len(kind), kind))
        for kind in kinds[:MOST_LEAPS]:
            leap, landing = link.leaps[kind]
            give_up = self._context.budget.ticks + FIT_TICKS
            for flight in _flights(leap, kind, landing, self._context.graph.cell):
                for number, wait in enumerate(self._approaches.waits(way.arrival, leap)):
                    approaches = self._approaches.to(way.arrival, leap, wait)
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

    def _straight_on(self, way: Way, link: Link, timing: Timing) -> Iterator[Attempt]:
        """Just walks. The search may have jumped only because it could."""
        for leap, landing in sorted(link.leaps.values(), key=lambda each: each[0].effort)[:1]:
            self._simulation.restore(way.arrival.snapshot)
            across, player = landing.feet[0] - self._player.x, self._player
            changes = presses.tidied(way.loose.held, [(way.arrival.tick, RIGHT if across > 0 else LEFT)])
            ticks = round(abs(across) / (player.max_speed or 1.0) / player.dt) + leap.ticks
            if landing.feet[1] >= player.y and (attempt := timing.attempt(changes, way.arrival.tick + ticks)):
                yield attempt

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
        here = Walk((), way.arrival)
        walk = here if left < x < right else self._approaches.walk(way.arrival, RIGHT if x < left else LEFT, spot.feet)
        if walk is not None:
            when = walk.end.tick + PAUSE
            changes = *walk.changes, (walk.end.tick, 0), (when, JUMP)
            if attempt := timing.attempt(presses.tidied(way.loose.held, changes), when + leap.ticks):
                yield attempt

    def _search(self, way: Way, link: Link, timing: Timing, arrived: Callable[[], bool]) -> Attempt | None:
        """Where nothing that the search did before fits, it searches again from here."""
        if not link.leaps:
            return None
        goal_x, goal_y = min(link.leaps.values(), key=lambda each: each[0].effort)[1].feet
        self._simulation.restore(way.arrival.snapshot)
        context = self._context.aside(arrived)
        search = Search(context, context.graph.origin, lambda _: lambda x, y: math.hypot(x - goal_x, y - goal_y))
        with context.budget.part(ticks=SEARCH_TICKS):
            search.run(lambda: search.arrival is not None)
        if search.arrival is None:
            return None
        held, tick = search.arrival.history(), way.arrival.tick
        attempt = timing.attempt(presses.tidied(way.loose.held, enumerate(held, tick)), tick + len(held))
        return attempt and timing.pruned(timing.pruned(attempt, 0, keep_actions=False), 0, keep_actions=False)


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
