"""What a check finds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from platformer.level.model import MapObject, Point

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    """Something wrong at a place in a map."""

    severity: Severity
    kind: str
    message: str
    x: float
    y: float
    object: int | None = None  # its id in Tiled

    def __str__(self) -> str:
        place = f"({self.x:g}, {self.y:g})" + (f", object {self.object}" if self.object else "")
        return f"{place}: {self.severity}: {self.message} [{self.kind}]"


@dataclass(frozen=True)
class Report:
    """Errors first, and then from left to right."""

    counts: Mapping[str, int]  # objects and tiles, by role
    problems: tuple[Problem, ...]
    notes: tuple[str, ...] = ()  # no faults: a missing goal, and what means nothing

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems)) or "no problems"


def problem(severity: Severity, kind: str, message: str, at: Point, item: MapObject | None = None) -> Problem:
    """A problem that may be about an object. One that was a tile has no id to look for."""
    return Problem(severity, kind, message, round(at[0], 3), round(at[1], 3), item.id if item and item.id > 0 else None)
