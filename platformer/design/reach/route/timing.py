"""How early and how late each press may come, and the edits that make the most of that."""

import math
from typing import Final, NamedTuple

from platformer.design.reach.explore.nodes import Changes
from platformer.design.reach.route import presses
from platformer.design.reach.route.trials import Trials

WIDEST: Final = 1.0  # s; a window is measured no further
MARGIN: Final = 0.25  # s that a press is kept from the edge of a window wider than that
SLACK: Final = 0.75  # s by which an arrival may be later than planned
STRIDES: Final = (1, 2, 3, 4, 4, 5)  # ticks between tries, outward from a press; the last repeats
LONG_STRIDES: Final = (2, 5, 8)  # enough to find the middle, though a gap in the window may be missed
ROUNDS: Final = 3


class Attempt(NamedTuple):
    """Changes of buttons that work, and the tick on which they arrive."""

    changes: Changes
    arrival: int


class Window(NamedTuple):
    """The ticks by which a press may be early or late. An edge is `hard` if going past it was seen to fail."""

    early: int
    late: int
    hard_early: bool
    hard_late: bool

    @property
    def ticks(self) -> int:
        """On how many the press can be made."""
        return self.early + self.late + 1

    def chance(self, error: float) -> float:
        """That a press aimed as planned falls inside, if its error is normal with this deviation in ticks."""
        sides = (self.early, self.hard_early), (self.late, self.hard_late)
        return 1.0 - sum(math.erfc((room + 0.5) / error / math.sqrt(2)) / 2 for room, hard in sides if hard)


class Timing:
    """Works on the attempts at one stretch."""

    def __init__(self, trials: Trials, dt: float) -> None:
        self.widest = round(WIDEST / dt)
        self._trials, self._held = trials, trials.start.held
        self._margin, self._slack = round(MARGIN / dt), round(SLACK / dt)
        self._with_the_rest = False  # whichever worked last is tried first

    def attempt(self, changes: Changes, expected: int) -> Attempt | None:
        """These changes, if they arrive by about the tick expected."""
        arrival = self._trials.run(changes, expected + self._slack)
        return None if arrival is None else Attempt(tuple(each for each in changes if each[0] < arrival), arrival)

    def window(self, attempt: Attempt, index: int) -> Window:
        """A press works at another time if the later ones can stay where they are, or all move along with it."""
        room = attempt.changes[index][0] - self._trials.start.tick
        late, hard_late = self._edge(attempt, index, 1, self.widest - 1)
        early, hard_early = self._edge(attempt, index, -1, min(room, max(self.widest - 1 - late, self._margin)))
        return Window(early, late, hard_early, hard_late)

    def _rough_window(self, attempt: Attempt, index: int) -> Window:
        """For centring. A release or a turn that has room to spare on both sides is left where it is."""
        tick, buttons = attempt.changes[index]
        acts = presses.actions(attempt.changes[index - 1][1] if index else self._held, ((tick, buttons),))
        room, most = tick - self._trials.start.tick, self.widest - 1
        late, hard_late = self._edge(attempt, index, 1, most if acts else self._margin, LONG_STRIDES)
        reach = max(most - late, self._margin) if acts or hard_late else self._margin
        early, hard_early = self._edge(attempt, index, -1, min(room, reach), LONG_STRIDES)
        if not (acts or hard_late):
            late, hard_late = self._edge(attempt, index, 1, most, LONG_STRIDES) if hard_early else (most, False)
        return Window(early, late, hard_early, hard_late)

    def centred(self, attempt: Attempt) -> tuple[Attempt, int]:
        """With each press in the middle of its window; and the narrowest window."""
        narrowest = self.widest
        for _ in range(ROUNDS):
            narrowest, index, settled = self.widest, 0, True
            while index < len(attempt.changes):
                window = self._rough_window(attempt, index)
                narrowest, by = min(narrowest, window.ticks), self._to_middle(window)
                self._with_the_rest = False
                if by != 0 and (moved := self._shift(attempt, index, by)) is not None:
                    attempt, settled = moved, settled and (index == 0 or abs(by) <= 1)
                index += 1
            if settled:
                break
        return attempt, narrowest

    def pruned(self, attempt: Attempt, since: int, keep_actions: bool) -> Attempt:
        """Less the steps and buttons that it can do without, from the tick `since` on.

        With `keep_actions`, a jump or dash goes only if it made no difference: it may be what widens a window.
        """
        index = len(attempt.changes) - 1
        while index >= 0 and attempt.changes[index][0] >= since:
            better, wanted = None, presses.actions(self._held, attempt.changes)
            for changes in presses.simpler(self._held, attempt.changes, index):
                other = self.attempt(changes, attempt.arrival)
                free = not keep_actions or presses.actions(self._held, changes) == wanted
                if other is not None and (free or other.arrival == attempt.arrival):
                    attempt = better = other
                    break
            index = min(index if better else index - 1, len(attempt.changes) - 1)
        return attempt

    def _to_middle(self, window: Window) -> int:
        if window.early == 0 and not window.hard_early:  # as early as can be, so there is no being too early
            return 0
        if window.ticks < self.widest and (window.hard_early or window.hard_late):
            return int((window.late - window.early) / 2)
        if window.hard_early and window.early < self._margin:
            return self._margin - window.early
        return -min(max(self._margin - window.late, 0), window.early) if window.hard_late else 0

    def _edge(
        self, attempt: Attempt, index: int, sign: int, most: int, strides: tuple[int, ...] = STRIDES
    ) -> tuple[int, bool]:
        good, tries = 0, 0
        while good < most:
            bad = min(good + strides[min(tries, len(strides) - 1)], most)
            if self._shift(attempt, index, sign * bad) is None:
                while bad - good > 1:
                    middle = (good + bad) // 2
                    good, bad = (middle, bad) if self._shift(attempt, index, sign * middle) else (good, middle)
                return good, True
            good, tries = bad, tries + 1
        return good, False

    def _shift(self, attempt: Attempt, index: int, by: int) -> Attempt | None:
        is_last = index == len(attempt.changes) - 1
        for with_the_rest in (self._with_the_rest,) if is_last else (self._with_the_rest, not self._with_the_rest):
            changes = presses.shifted(self._held, attempt.changes, index, by, with_the_rest)
            moved = self.attempt(changes, attempt.arrival + 2 * abs(by))
            if moved is not None:
                self._with_the_rest = with_the_rest
                return moved
        return None
