"""Turns frames of any length into ticks of one length."""

LONGEST_FRAME = 0.25  # s; after a longer stall the game slows down instead of racing to catch up
ROUNDING = 1e-6  # ticks


class FixedClock:
    """Each frame, run `advance(seconds)` ticks, then draw with `alpha`."""

    def __init__(self, tick_rate: float = 60) -> None:
        self.tick_rate = tick_rate
        self.speed = 1.0  # 0.25 is slow motion; 0 is a pause
        self._owed = 0.0  # ticks

    def advance(self, seconds: float) -> int:
        """The number of ticks that fall due in a frame of this length."""
        self._owed += min(max(seconds, 0.0), LONGEST_FRAME) * self.speed * self.tick_rate
        due = int(self._owed + ROUNDING)
        self._owed -= due
        return due

    @property
    def alpha(self) -> float:
        """How far to draw things from the tick before (0) to the last tick (1)."""
        return max(self._owed, 0.0)
