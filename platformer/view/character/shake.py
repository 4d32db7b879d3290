"""Camera shake."""

import math

from platformer.kcc.character.model import Character
from platformer.view.character.posture import landing_strength
from platformer.view.character.settings import Effects

_HARD_LANDING = 0.75  # of the landing strength; an ordinary jump stays below it
_FREQUENCY = (13.0, 17.0)  # Hz, across and down; unequal, so that the path is not a line


class CameraShake:
    def __init__(self) -> None:
        self.offset = (0.0, 0.0)  # map px
        self._size = 0.0  # px
        self._age = 0.0  # s

    @property
    def is_shaking(self) -> bool:
        return self._size > 0

    def update(self, character: Character, effects: Effects, seconds: float) -> None:
        settings = effects.shake
        if not settings.enabled or not (self._size or character.events):
            self._size, self.offset = 0.0, (0.0, 0.0)
            return
        self._age += seconds
        size = self._size * max(1 - self._age / settings.duration, 0.0)
        for event in character.events:
            jolt = getattr(settings, event) if event in ("land", "dash", "hit", "death") else 0.0
            if event == "land":
                jolt *= (landing_strength(character, effects.squash) - _HARD_LANDING) / (1 - _HARD_LANDING)
            if jolt * character.config.scale > size:
                size = self._size = jolt * character.config.scale
                self._age = 0.0
        if not size:
            self._size = 0.0
        turn = math.tau * self._age
        self.offset = 0.7 * size * math.sin(turn * _FREQUENCY[0]), size * math.cos(turn * _FREQUENCY[1])
