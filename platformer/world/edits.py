"""How a world differs from its level."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple, TypeAlias, TypeVar

from rpds import HashTrieMap

from platformer.world.placed import Placed

Pose = tuple[float, float, float]  # displacement in px, angle in radians
CellKey = tuple[int, int, int]  # layer's index, column, row

#: Gids, in squares of cells, so that two sets of edits can be compared quickly.
TileEdits: TypeAlias = "HashTrieMap[CellKey, dict[CellKey, int]]"
SQUARE = 16

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Edits(NamedTuple):
    """Persistent maps: a change makes new ones that share all the rest. They have no order, so sort what matters."""

    tiles: TileEdits
    added: HashTrieMap[int, Placed]  # by id
    disabled: HashTrieMap[int, bool]  # ids, each to True
    driven: HashTrieMap[int, Pose]
    next_id: int


def no_edits(next_id: int = 1) -> Edits:
    """Those of a world that has just been loaded."""
    return Edits(HashTrieMap(), HashTrieMap(), HashTrieMap(), HashTrieMap(), next_id)


def changed_keys(old: HashTrieMap[K, V], new: HashTrieMap[K, V]) -> set[K]:
    """The keys whose values are not the same object, or that only one has."""
    if old is new:
        return set()
    before, now = dict(old.items()), dict(new.items())
    return {key for key in before.keys() | now.keys() if before.get(key) is not now.get(key)}


def with_tile(tiles: TileEdits, cell: CellKey, gid: int | None) -> TileEdits:
    """With a cell changed; None is as the level has it."""
    key = cell[0], cell[1] // SQUARE, cell[2] // SQUARE
    square = {other: its for other, its in tiles.get(key, {}).items() if other != cell}
    if gid is not None:
        square[cell] = gid
    return tiles.insert(key, square) if square else tiles.discard(key)


def changed_tiles(old: TileEdits, new: TileEdits) -> dict[CellKey, int | None]:
    """The cells that differ, each with its new gid; None is as the level has it."""
    changes: dict[CellKey, int | None] = {}
    for key in changed_keys(old, new):
        now = new.get(key, {})
        changes |= {cell: now.get(cell) for cell, _ in old.get(key, {}).items() ^ now.items()}
    return changes
