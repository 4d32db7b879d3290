"""What a playtest found: plain data, which can be pickled."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from platformer.design.reach import Reach
from platformer.design.reach.route.moves import Move
from platformer.design.reach.route.timing import WIDEST
from platformer.level.model import Point

TIMING_ERROR = 50.0  # ms; the deviation of a person's presses, unless another is asked for

#: Why there is no way on: there is no dying either; a death leads back in; an item or switch was used the wrong way.
Cause = Literal["dead_end", "respawn", "things"]


class Trap(NamedTuple):
    """A place from which no way to the goal was found, not even by dying."""

    cause: Cause
    script: str  # the way in
    path: tuple[Point, ...]  # the feet on each tick of that
    spots: tuple[Point, ...]  # where a player who is caught can stand
    ticks: int  # spent on looking for a way out

    @property
    def feet(self) -> Point:
        """Where the way in ends."""
        return self.path[-1]


class Missed(NamedTuple):
    """A pickup to which no route was found."""

    id: int  # negative for a painted tile
    name: str
    centre: Point


@dataclass(frozen=True)
class Findings:
    """One level's. None of it is proof: a longer search may find a way where this one found none."""

    reach: Reach  # the route, the checkpoints, the ground, and the work done
    moves: tuple[Move, ...] | None  # None if there is no route, or the budget ended before it was measured
    traps: tuple[Trap, ...]
    doubts: tuple[Point, ...]  # places that may be traps, where the budget ended before the search for a way out
    missed: tuple[Missed, ...]
    pickups: int  # in all
    covered: bool  # the budget lasted until every place that was found had been tried
    deaths: int  # on the route
    tick_rate: float
    text: str = ""  # all of it in words, where a game asked

    def __str__(self) -> str:
        return self.text or repr(self)

    @property
    def tightest(self) -> int | None:
        """The narrowest window on the route, in ticks."""
        widest = round(WIDEST * self.tick_rate)
        return None if self.moves is None else min((move.window for move in self.moves), default=widest)

    @property
    def passed(self) -> bool:
        """Whether the goal was found, with no trap and no missed pickup."""
        return self.reach.found and not self.traps and not self.missed

    def chance(self, move: Move, timing_error: float) -> float:
        """That a player makes a move whose presses are out by a normal error with this deviation, in ms."""
        return move.chance(timing_error / 1000 * self.tick_rate)
