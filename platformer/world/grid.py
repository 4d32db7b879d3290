"""The broad phase: finds what is near a box without looking at what is far from it."""

import math
from typing import Final, Generic, TypeVar

NOWHERE: Final = -1
ROWS: Final = 1 << 28  # more than any grid has, so that a column and a row make one number


class Bounded:
    """Something with a bounding box, which one grid can hold."""

    def __init__(self, left: float, top: float, right: float, bottom: float) -> None:
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.order = 0  # queries answer in this order, so that history does not show in them
        self.tier = NOWHERE
        self.cell = 0


T = TypeVar("T", bound=Bounded)


class Grid(Generic[T]):
    """Each item is in one cell, by its top left corner, on the finest tier whose cells are as large as it is."""

    def __init__(self, side: float) -> None:
        self.count = 0
        self._side = side  # px, of the finest cells; each tier's are four times the last's
        self._tiers: list[dict[int, list[T]]] = []

    def put(self, item: T) -> None:
        """Adds an item, or follows one whose bounds have changed."""
        side, tier, size = self._side, 0, max(item.right - item.left, item.bottom - item.top)
        while side < size:
            side, tier = side * 4.0, tier + 1
        cell = math.floor(item.left / side) * ROWS + math.floor(item.top / side)
        if tier != item.tier or cell != item.cell:
            self.discard(item)
            while len(self._tiers) <= tier:
                self._tiers.append({})
            self._tiers[tier].setdefault(cell, []).append(item)
            item.tier, item.cell = tier, cell
            self.count += 1

    def discard(self, item: T) -> None:
        """Takes an item out, if it is in."""
        if item.tier != NOWHERE:
            cells = self._tiers[item.tier]
            cells[item.cell].remove(item)
            if len(cells[item.cell]) == 0:
                del cells[item.cell]
            item.tier = NOWHERE
            self.count -= 1

    def query(self, left: float, top: float, right: float, bottom: float) -> list[T]:
        """The items whose bounds meet a box, in order."""
        found: list[T] = []
        side = self._side
        for cells in self._tiers:
            if len(cells) > 0:
                first_column, last_column = math.floor(left / side) - 1, math.floor(right / side)
                first_row, last_row = math.floor(top / side) - 1, math.floor(bottom / side)
                if (last_column - first_column + 1) * (last_row - first_row + 1) > len(cells):
                    for items in cells.values():
                        self._sift(items, left, top, right, bottom, found)
                else:
                    for column in range(first_column, last_column + 1):
                        for row in range(first_row, last_row + 1):
                            held = cells.get(column * ROWS + row)
                            if held is not None:
                                self._sift(held, left, top, right, bottom, found)
            side *= 4.0
        if len(found) > 1:
            found.sort(key=order_of)
        return found

    def _sift(self, items: list[T], left: float, top: float, right: float, bottom: float, found: list[T]) -> None:
        for item in items:
            if item.left <= right and item.right >= left and item.top <= bottom and item.bottom >= top:
                found.append(item)


def order_of(item: Bounded) -> int:
    """The key by which items are sorted."""
    return item.order
