"""Squash and stretch: a scale that tweens move about."""

from dataclasses import replace

from platformer.view.character.settings import EASINGS, Punch, Tween


class SquashAndStretch:
    """Each operation takes over from the current scale, so that interrupting one never pops."""

    def __init__(self) -> None:
        self.x = self.y = 1.0
        self._start = (1.0, 1.0)
        self._tweens: list[Tween] = []
        self._time = 0.0

    def punch(self, punch: Punch, strength: float = 1.0) -> None:
        """Go to the punch's scale, or `strength` of the way there, and then recover."""
        if punch.enabled and strength > 0:
            x, y = punch.punch.scale
            self._play(replace(punch.punch, scale=(1 + (x - 1) * strength, 1 + (y - 1) * strength)), punch.recovery)

    def scale(self, tween: Tween) -> None:
        """Go to a scale and stay there."""
        self._play(tween)

    def reset(self) -> None:
        """Return to the natural size at once."""
        self.x = self.y = 1.0
        self._play()

    def advance(self, seconds: float) -> None:
        self._time += seconds
        while self._tweens:
            tween = self._tweens[0]
            if self._time < tween.duration:
                eased = EASINGS[tween.easing](self._time / tween.duration)
                self.x = self._start[0] + (tween.scale[0] - self._start[0]) * eased
                self.y = self._start[1] + (tween.scale[1] - self._start[1]) * eased
                return
            self._time -= tween.duration
            self.x, self.y = self._start = self._tweens.pop(0).scale

    def _play(self, *tweens: Tween) -> None:
        self._start, self._tweens, self._time = (self.x, self.y), list(tweens), 0.0
