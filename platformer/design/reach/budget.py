"""How much work a search may still do."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator

from platformer.design.reach.answer import Ending

REPORT_EVERY = 0.1  # s


class Budget:
    """Simulated ticks and seconds, either of which may be unlimited. Whoever steps the simulation adds to `ticks`."""

    def __init__(self, seconds: float | None, ticks: int | None, report: Callable[[float], bool]) -> None:
        """About ten times a second `report` is told the share that is spent, and says whether to stop."""
        self.ticks = 0
        self._began = self._reported = time.monotonic()
        self._whole = math.inf if seconds is None else seconds, math.inf if ticks is None else ticks
        self._most_seconds, self._most_ticks = self._whole
        self._report, self._interrupted = report, False

    @property
    def seconds(self) -> float:
        """Spent so far."""
        return time.monotonic() - self._began

    def ending(self) -> Ending | None:
        """Why the work must stop now, if it must."""
        now = time.monotonic()
        if self._interrupted:
            return "interrupted"
        if self.ticks >= self._most_ticks:
            return "ticks"
        if now - self._began >= self._most_seconds:
            return "time"
        if now - self._reported >= REPORT_EVERY:
            self._reported = now
            self._interrupted = self._report(max((now - self._began) / self._whole[0], self.ticks / self._whole[1]))
        return "interrupted" if self._interrupted else None

    @contextlib.contextmanager
    def part(self, share: float = 1.0, ticks: float = math.inf) -> Iterator[None]:
        """Inside it, only this share of what is left may be spent, and no more than these ticks."""
        before, spent = (self._most_seconds, self._most_ticks), self.seconds
        self._most_seconds = spent + (self._most_seconds - spent) * share
        self._most_ticks = self.ticks + min((self._most_ticks - self.ticks) * share, ticks)
        try:
            yield
        finally:
            self._most_seconds, self._most_ticks = before
