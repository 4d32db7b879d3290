"""Keeps frames to the screen's rate."""

import time

UNSYNCED_AFTER = 30  # frames in a row that had to be held back
ON_TIME = 0.3  # of a frame: one that is no further from its usual length was shown on time
CATCH_UP = 0.1  # of what smoothing has put off, that each frame makes up


class FramePacer:
    """Call `wait` after showing each frame.

    Nothing says whether vsync works, and SDL gives 59.94 Hz as 59 or 60. So frames may at first come one a second too
    often, which leaves a working vsync to set the pace. If they keep doing so, they are held to the rate by the clock.
    """

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._due = self._last = time.perf_counter()
        self._held_back = 0  # frames
        self._owed = 0.0  # s

    def wait(self) -> float:
        """Sleeps until the next frame is due, and gives the seconds that it should show as passed."""
        now, by_clock = time.perf_counter(), self._held_back >= UNSYNCED_AFTER
        period = 1 / (self.rate if by_clock else self.rate + 1)
        # Counting from when the last one was due keeps a late wake-up from adding up. A stall is not made up for.
        self._due = max(self._due + period, now - period)
        if not by_clock:
            self._held_back = self._held_back + 1 if self._due > now else 0
        time.sleep(max(self._due - now, 0.0))
        before, self._last = self._last, time.perf_counter()
        return self._smoothed(self._last - before)

    def _smoothed(self, measured: float) -> float:
        """The screen shows frames evenly, though they are begun unevenly. No time is lost or gained."""
        usual, self._owed = 1 / self.rate, self._owed + measured
        late = self._owed - usual
        seconds = usual + late * CATCH_UP if abs(late) < ON_TIME * usual else self._owed
        self._owed -= seconds
        return seconds
