"""How large a map may be. Each limit is checked before the memory or time that it guards is taken."""

from collections import Counter
from collections.abc import Callable

from platformer.errors import InputError

NESTING = 64  # elements, properties or templates inside each other
COORDINATE = 10_000_000  # px from the origin
TILE_SIZE = 16_384  # px
POLYGON_POINTS = 20_000  # in one polygon
WORLD_MAPS = 1_000
IMAGE_SIDE = 32_768  # px
IMAGE_PIXELS = 8192 * 8192

#: Totals over a map and all the files that it names.
TOTALS = {
    "bytes": 64 * 1024 * 1024,
    "elements": 1_000_000,
    "layers": 2_000,
    "cells": 32_000_000,
    "tiles": 250_000,
    "objects": 100_000,
    "polygon points": 2_000_000,
    "places where a polygon crosses itself": 2_500,
    "points in spirals, counted once for each turn": 80_000,
    "properties": 2_000_000,
    "image pixels": 8 * IMAGE_PIXELS,
}


class Budget:
    """Counts what one map or world has used of each total."""

    def __init__(self, owner: str = "map") -> None:
        self._owner = owner
        self._used: Counter[str] = Counter()

    def used(self, what: str) -> int:
        """How much has been counted."""
        return self._used[what]

    def spend(self, what: str, amount: int, error: Callable[[str], InputError]) -> None:
        """Counts `amount` more, and raises `error` if that is too many."""
        self._used[what] += amount
        if self._used[what] > TOTALS[what]:
            raise error(f"too large: the limit for one {self._owner} is {TOTALS[what]:,} {what}")
