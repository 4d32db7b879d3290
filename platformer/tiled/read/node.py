"""An element of a Tiled document that knows where it came from and checks what is read from it."""

from __future__ import annotations

import math
import os
import re
from pathlib import Path
from typing import Any

from platformer.errors import InputError
from platformer.level.art import Colour
from platformer.tiled.read import limits

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_NAMED_BY = {"tileset": "name", "tile": "id", "object": "id", "property": "name"}
_NAMED_BY |= dict.fromkeys((*LAYER_TAGS, "objecttype"), "name")
_FLAGS = {"1": True, "true": True, "0": False, "false": False}


class Null(str):
    """JSON's null: no text, and no number either."""


def excerpt(value: object) -> str:
    """A value from a file, quoted and short enough for a message."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


class Node:
    """An element in TMX's vocabulary, whether its file was XML or JSON."""

    __slots__ = ("attributes", "children", "depth", "file", "gids", "line", "parent", "tag", "text")

    def __init__(self, tag: str, attributes: dict[str, str], parent: Node | None, file: Path, line: int = 0) -> None:
        self.tag, self.attributes, self.file, self.line = tag, attributes, file, line
        self.parent = parent  # for a file's root, the element that named the file
        self.children: list[Node] = []
        self.text = ""
        self.gids: list[Any] | None = None  # cell data that the file lists one value at a time
        self.depth: int = parent.depth + 1 if parent else 0
        if self.depth > limits.NESTING:
            raise InputError(f"{self._chain()[0].file}: too deeply nested: the limit is {limits.NESTING} levels")

    def add(self, tag: str, attributes: dict[str, str], line: int = 0) -> Node:
        """Appends a child."""
        child = Node(tag, attributes, self, self.file, line)
        self.children.append(child)
        return child

    def find(self, *tags: str) -> Node | None:
        """The first child with one of these tags."""
        return next((child for child in self.children if child.tag in tags), None)

    def all(self, *tags: str) -> list[Node]:
        """The children with these tags."""
        return [child for child in self.children if child.tag in tags]

    def _chain(self) -> list[Node]:
        return [*self.parent._chain(), self] if self.parent else [self]

    def error(self, cause: str) -> InputError:
        """An error that leads from the map, through any file that it names, to this element."""
        chain, places = self._chain(), []
        names: list[str] = []
        for node, inner in zip(chain, [*chain[1:], None], strict=True):
            if name := node.get(_NAMED_BY.get(node.tag, "")):
                kind = "layer" if node.tag in LAYER_TAGS else node.tag
                names.append(f"{kind} {name[:20] if _NAMED_BY[node.tag] == 'id' else excerpt(name)}")
            if inner is None or inner.file is not node.file:
                places += [str(node.file), ", ".join([f"line {node.line}"] * bool(node.line) + names[-3:])]
                names = []
        return InputError(": ".join([*filter(None, places), cause]))

    def get(self, name: str, default: str = "") -> str:
        """A text attribute."""
        return self.attributes.get(name, default)

    @property
    def class_name(self) -> str:
        """Its class, which every version of Tiled but 1.9 saves as an object's or tile's type."""
        return self.get("class") or self.get("type")

    def number(
        self, name: str, default: float | None = 0.0, low: float = -limits.COORDINATE, high: float = limits.COORDINATE
    ) -> float:
        """A numeric attribute, which must be there if it has no default."""
        text = self.attributes.get(name)
        if isinstance(text, Null):
            raise self.error(f"'{name}' must be a number, not null")
        if not text:
            if default is None:
                raise self.error(f"<{self.tag}> has no '{name}'")
            return default
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise self.error(f"'{name}' must be a finite number, not {excerpt(text)}")
        if not low <= value <= high:
            raise self.error(f"'{name}' is {excerpt(text)}, outside the limits {low:,} to {high:,}")
        return value

    def whole(self, name: str, default: int | None = 0, low: int = 0, high: int = limits.COORDINATE) -> int:
        """An integer attribute."""
        value = self.number(name, default, low, high)
        if value != int(value):
            raise self.error(f"'{name}' must be a whole number, not {excerpt(self.get(name))}")
        return int(value)

    def flag(self, name: str, default: bool = False) -> bool:
        """A boolean attribute."""
        text = self.get(name).strip().lower()
        if text and text not in _FLAGS:
            raise self.error(f"'{name}' must be true or false, not {excerpt(self.get(name))}")
        return _FLAGS.get(text, default)

    def colour(self, name: str) -> Colour | None:
        """A colour attribute: #RRGGBB or #AARRGGBB."""
        text = self.get(name).strip().removeprefix("#")
        if not text:
            return None
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", text):
            raise self.error(f"'{name}' must be a colour such as #336699, not {excerpt(self.get(name))}")
        alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
        return red, green, blue, alpha

    def path(self, name: str) -> Path:
        """The file that an attribute names."""
        return self.named_file(self.get(name))

    def named_file(self, name: str) -> Path:
        """The file of a name in this document. One made on Windows may have backslashes and the wrong letter case."""
        written = self.file.parent / name.replace("\\", "/")
        plain = Path(os.path.normpath(written))
        return next((path for path in (plain, written) if is_file(path)), None) or in_any_case(plain)


def is_file(path: Path) -> bool:
    """Whether a path is a regular file, even if it is no valid path at all."""
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a name that is too long)


def in_any_case(path: Path) -> Path:
    """The file that Windows or macOS would open for a path."""
    found = Path(path.anchor)
    try:
        for part in path.parts[bool(path.anchor) :]:
            if not (found / part).exists():
                part = min(entry.name for entry in found.iterdir() if entry.name.casefold() == part.casefold())
            found /= part
    except (OSError, ValueError):
        return path
    return found
