"""Turns frames of any length into ticks of one length."""

LONGEST_FRAME = 0.25  # s; after a longer stall the game slows down instead of racing to catch up
ROUNDING = 1e-6  # ticks


class FixedClock:
    """Turns frames of any length into ticks of one length, so that a game plays the same on every computer.

    On each frame, run as many ticks as `advance` returns, and then draw with `alpha`.

    Attributes:
        speed: How fast time goes. It starts at 1; 0.25 is slow motion, and 0 is a pause.
    """

    def __init__(self, tick_rate: float = 60) -> None:
        self.tick_rate = tick_rate
        self.speed = 1.0  # 0.25 is slow motion; 0 is a pause
        self._owed = 0.0  # ticks

    def advance(self, seconds: float) -> int:
        """Returns how many ticks to run for a frame that lasted `seconds`. A stall counts as 0.25 s at most."""
        self._owed += min(max(seconds, 0.0), LONGEST_FRAME) * self.speed * self.tick_rate
        due = int(self._owed + ROUNDING)
        self._owed -= due
        return due

    @property
    def alpha(self) -> float:
        """How far this frame is from the tick before the last (0) to the last tick (1). Pass it on when you draw."""
        return max(self._owed, 0.0)
