"""What a search found: plain data, which can be pickled."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from platformer.level.model import Point

Ending = Literal["done", "time", "ticks", "exhausted", "interrupted"]


class Span(NamedTuple):
    """A stretch of ground that can be stood on."""

    start: Point
    end: Point
    reached: bool


class Checkpoint(NamedTuple):
    """A checkpoint of the map."""

    id: int
    name: str
    feet: Point
    reached: bool


class Progress(NamedTuple):
    """How a search is going."""

    share: float  # of its budget that is spent, 0 to 1
    ticks: int
    states: int
    found: bool


@dataclass(frozen=True)
class Reach:
    """The answer to a question. That no route was found does not prove that there is none."""

    script: str | None  # the route, checked by a replay in a new simulation
    path: tuple[Point, ...]  # the feet on each tick: of the route, or else of the way to `nearest`
    start: Point
    nearest: Point
    nearest_script: str
    distance: float  # px in a straight line from `nearest` to the target; infinite if the map has no goal
    checkpoints: tuple[Checkpoint, ...]
    ground: tuple[Span, ...]
    surveyed: bool  # the search did not just stop at the target, so ground that it missed is hard to get to
    ending: Ending
    ticks: int  # simulated
    states: int  # told apart and kept
    seconds: float
    grids: tuple[float, ...]  # px; those on which states were told apart and tried, from coarse to fine
    tidy: bool = False  # the route was made simple and forgiving; otherwise it is just as the search came on it
    text: str = ""  # all of it in words, where a game asked

    def __str__(self) -> str:
        return self.text or repr(self)

    @property
    def found(self) -> bool:
        """Whether there is a route."""
        return self.script is not None
