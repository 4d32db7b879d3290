"""Frames and clips: what a skin is made of."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import pygame

_NOISE = {"right", "sheet", "strip", "anim", "animation", "sprite", "player", "hero", "character"}


@dataclass(frozen=True, eq=False)
class Frame:
    """One picture, facing right."""

    image: pygame.Surface
    left: float  # of the image, in its own pixels from the feet
    top: float
    duration: float  # s

    @property
    def reach(self) -> float:
        """How far it extends from the feet, in any direction."""
        return max(-self.left, -self.top, self.left + self.image.width, self.top + self.image.height)


class Clip:
    """A run of frames. `stride` is how far one cycle carries the character, in the skin's pixels, if the skin says."""

    def __init__(self, frames: Sequence[Frame], stride: float | None = None, repeat: int | None = None) -> None:
        self.frames = tuple(frames)
        self.stride = stride
        self.repeat = repeat
        self._ends = list(accumulate(frame.duration for frame in frames))
        self.duration = self._ends[-1]
        self.height = min(-frame.top for frame in frames)  # px; of its lowest frame

    def frame_at(self, cycles: float, loop: bool) -> Frame:
        """The frame after `cycles` plays. A clip that has played out holds its last frame."""
        if cycles >= (self.repeat or 1) and (self.repeat or not loop):
            return self.frames[-1]
        return self.frames[min(bisect_right(self._ends, cycles % 1 * self.duration + 1e-9), len(self.frames) - 1)]


def clip_key(name: str) -> str:
    """`Wall Slide`, `wall-slide` and `wallSlide` all name one clip."""
    return "".join(letter for letter in name.casefold() if letter.isalnum())


def plain_names(names: Sequence[str]) -> list[str]:
    """Names as art packs have them, without what says nothing: `Hero_Run_Right_6` is `run`."""
    words = [re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()) for name in names]
    shared = set.intersection(*map(set, words)) if len(names) > 1 else set()
    return ["_".join(word for word in each if word not in shared | _NOISE) for each in words]
