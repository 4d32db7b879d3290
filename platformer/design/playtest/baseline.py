"""Compares findings with those of an earlier run, both as `playtest --json` prints them."""

import math
import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

import msgspec

from platformer.design.playtest.words import place
from platformer.errors import FileError
from platformer.files import read_text

SAME_PLACE = 48.0  # px at scale 1
NOISE = 1  # ticks by which a window may differ and be the same
EASY = 30  # ticks; a window that is still this wide has not got worse


class _Place(msgspec.Struct):
    x: float
    y: float
    window: int = 0
    object: int | None = None
    cause: str = ""
    area: tuple[float, float, float, float] | None = None

    def __str__(self) -> str:
        return place((self.x, self.y))

    def distance(self, other: "_Place") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def holds(self, other: "_Place", near: float) -> bool:
        """Whether another trap is this one. One that things cause has most of the level as its area."""
        left, top, right, bottom = self.area if self.area and self.cause != "things" else (self.x, self.y) * 2
        return math.hypot(max(left - other.x, other.x - right, 0), max(top - other.y, other.y - bottom, 0)) <= near


class _Checkpoint(msgspec.Struct):
    id: int
    reached: bool
    name: str = ""


class _Line(msgspec.Struct):
    map: str
    goal: str
    traps: list[_Place]
    missed: list[_Place]
    tightest: int | None = None
    moves: list[_Place] = []
    checkpoints: list[_Checkpoint] = []
    nearest: _Place | None = None


class Baseline:
    """An earlier run's findings. Raises InputError for a file that holds anything else."""

    def __init__(self, path: Path) -> None:
        self._lines: dict[str, _Line] = {}
        for number, text in enumerate(read_text(path).splitlines(), 1):
            if text.strip():
                try:
                    line = msgspec.json.decode(text, type=_Line)
                except (msgspec.DecodeError, RecursionError) as error:
                    raise FileError(path, f"line {number}: not a line of `playtest --json`: {error}") from None
                self._lines[_tidy(line.map)] = line
        if not self._lines:
            raise FileError(path, "is empty; make it with `platformer playtest --json`")

    def has(self, name: str) -> bool:
        """Whether this map is in it."""
        return self._find(name) is not None

    def worse(self, findings: dict[str, Any], scale: float) -> list[str]:
        """What has got worse in a map, and where. In a map that it does not have, every fault is new."""
        now = msgspec.convert(findings, _Line)
        return list(_worse(self._find(now.map) or _Line(now.map, "reached", [], []), now, SAME_PLACE * scale))

    def _find(self, name: str) -> _Line | None:
        """By its path, or if it was run from another folder, by the end of that."""
        if _tidy(name) in self._lines:
            return self._lines[_tidy(name)]
        parts = PurePosixPath(_tidy(name)).parts[::-1]
        ends = {key: PurePosixPath(key).parts[::-1] for key in self._lines}
        alike = [
            key for key, end in ends.items() if all(a == b or ".." in (a, b) for a, b in zip(parts, end, strict=False))
        ]
        return self._lines[alike[0]] if len(alike) == 1 else None


def _tidy(name: str) -> str:
    return os.path.normpath(name.replace("\\", "/")).replace("\\", "/")


def _worse(before: _Line, now: _Line, near: float) -> Iterator[str]:
    if before.goal == "reached" != now.goal:
        yield f"{now.nearest}: no way to the goal was found beyond here"
    if before.goal == "reached":  # otherwise traps were not looked for
        for trap in now.traps:
            if not any(old.holds(trap, near) for old in before.traps):
                yield f"{trap}: a new trap"
    for each in now.missed:
        if not any(old.object == each.object if each.object else old.distance(each) < 1 for old in before.missed):
            yield f"{each}: a pickup is newly missed" + (f", object {each.object}" if each.object else "")
    reached = {each.id for each in before.checkpoints if each.reached}
    for checkpoint in now.checkpoints:
        if not checkpoint.reached and checkpoint.id in reached:
            yield f"checkpoint {checkpoint.name or checkpoint.id} is no longer reached"
    for move in now.moves if before.tightest is not None else ():
        was = min((old.window for old in before.moves if old.distance(move) <= near), default=None)
        if move.window < min((before.tightest or 0 if was is None else was) - NOISE, EASY):
            old = f"the route's tightest was {before.tightest}" if was is None else f"it was {was}"
            yield f"{move}: a window of {move.window} ticks; {old}"
