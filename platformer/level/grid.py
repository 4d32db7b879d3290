"""Reads a level that is written as lines of text, or as rows of numbers."""

import re
import textwrap
from collections.abc import Hashable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from platformer.arguments import expect
from platformer.errors import InputError
from platformer.files import read_text
from platformer.level.builder import REFERENCES, LevelBuilder, to_shape
from platformer.level.names import plain, role_called
from platformer.level.parts import Properties, Shape
from platformer.level.roles import GRID_ROLES

Rows = str | Path | Iterable[Iterable[Hashable]]
Legend = Mapping[Any, str | tuple[str, Properties] | None]

_BLANKS = (" ", ".", 0)  # unless the legend says otherwise
#: Neighbouring letters of these kinds are one object: three `D`s are a tall door, but three `o`s are three coins.
_JOINED = {"mover", "seesaw", "goal", "checkpoint", "door", "switch", "portal", "water", "wind", "gravity"}


def add_grid(builder: LevelBuilder, rows: Rows, legend: Legend) -> None:
    """Gives a builder its cells, and an object, named by its letter, for each thing that cannot be a cell."""
    expect(legend, Mapping, 'such as {"#": "solid", "P": "spawn"}')
    entries = {letter: _entry(letter, meaning) for letter, meaning in legend.items() if meaning is not None}
    if isinstance(rows, str) and re.fullmatch(r".*\w\.(txt|csv|map|lvl)", rows):
        raise TypeError(f"a string is the grid itself; to read a file, give Path({rows!r})")
    if isinstance(rows, Path):
        builder.file, rows = rows.absolute(), read_text(rows).rstrip("\r\n").splitlines()
    numbers = dict.fromkeys((*_BLANKS, *legend), 0) | {letter: number for number, letter in enumerate(entries, 1)}
    letters = _letters(rows, numbers, builder.file or "level")
    named = {properties.get(key) for _, properties in entries.values() for key in REFERENCES}
    builder.cells, size = np.zeros_like(letters), builder.tile_size
    for number, (letter, (kind, properties)) in enumerate(entries.items(), 1):
        role, own = role_called(kind), {"name": str(letter), **properties}
        shape = to_shape(own.pop("shape")) if "shape" in own else None
        is_named = own["name"] in named or "name" in properties
        joined = own.pop("joined", (role or plain(kind)) in _JOINED or (is_named and role in GRID_ROLES))
        if role in GRID_ROLES and not (joined or is_named):
            del own["name"]
            builder.cells[letters == number] = builder.tile(role, own, shape)
            continue
        for column, row, columns, lines in _rectangles(letters == number, joined):
            whole = _stretched(shape or Shape.rectangle(0, 0, size, size), (columns - 1) * size, (lines - 1) * size)
            builder.add(kind, whole.placed(column * size, row * size), own)


def _entry(letter: Hashable, meaning: object) -> tuple[str, Properties]:
    match meaning:
        case str(kind) if kind:
            return kind, {}
        case (str(kind), Mapping() as properties) if kind:
            return kind, properties
    raise TypeError(f"the legend's {letter!r} must be a role or a class, or (kind, properties), not {meaning!r:.80}")


def _letters(
    rows: str | Iterable[Iterable[Hashable]], numbers: Mapping[Hashable, int], source: object
) -> NDArray[np.uint32]:
    """The grid as each letter's number. Short rows are filled with blanks."""
    if isinstance(rows, str):
        rows = textwrap.dedent("\n".join(rows.removeprefix("\ufeff").splitlines())).strip("\n").split("\n")
    lines = [list(line.rstrip("\r\n") if isinstance(line, str) else line) for line in rows]
    if not any(lines):
        raise InputError(f"{source}: the grid is empty")
    letters = np.zeros((len(lines), max(map(len, lines))), np.uint32)
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            if letter not in numbers:
                place = f"{source}: row {row + 1}, column {column + 1}"
                raise InputError(f"{place}: {letter!r} is not in the legend; give it a kind, or None if it is empty")
        letters[row, : len(line)] = [numbers[letter] for letter in line]
    return letters


def _rectangles(marked: NDArray[np.bool_], joined: bool) -> Iterator[tuple[int, int, int, int]]:
    """Column, row, columns and rows of each marked cell; or, joined, of the widest rectangles that cover them."""
    for row, column in np.argwhere(marked).tolist():
        if not marked[row, column]:
            continue
        right, bottom = column + 1, row + 1
        while joined and right < marked.shape[1] and marked[row, right]:
            right += 1
        while joined and bottom < marked.shape[0] and marked[bottom, column:right].all():
            bottom += 1
        marked[row:bottom, column:right] = False
        yield column, row, right - column, bottom - row


def _stretched(shape: Shape, more_width: float, more_height: float) -> Shape:
    """One cell's shape over several, with the same margins."""
    xs, ys = zip(*shape.points, strict=True)
    left, top = min(xs), min(ys)
    across, down = more_width / (max(xs) - left or 1), more_height / (max(ys) - top or 1)
    return Shape(tuple((x + round((x - left) * across, 6), y + round((y - top) * down, 6)) for x, y in shape.points))
