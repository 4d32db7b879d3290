"""Reads a `.world` file: which maps it has, and where."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec

from platformer.tiled.read import limits
from platformer.tiled.read.documents import Documents
from platformer.tiled.read.node import Node, excerpt, is_file

_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
_Pixels = Annotated[float, msgspec.Meta(ge=-limits.COORDINATE, le=limits.COORDINATE)]


class _Map(msgspec.Struct, rename="camel"):
    file_name: str
    x: _Pixels = 0
    y: _Pixels = 0


class _Pattern(msgspec.Struct, rename="camel"):
    regexp: str
    multiplier_x: _Pixels = 1
    multiplier_y: _Pixels = 1
    offset_x: _Pixels = 0
    offset_y: _Pixels = 0


class _Property(msgspec.Struct):
    name: str
    value: Any = ""


class _World(msgspec.Struct):
    maps: list[_Map] = []
    patterns: list[_Pattern] = []
    properties: list[_Property] = []


@dataclass(frozen=True)
class WorldData:
    """What a world file says."""

    root: Node
    maps: list[tuple[Path, float, float]]  # each with where its origin is; those listed, then those matched
    missing: list[Path]
    patterns: list[str]  # regular expressions for the names of files beside it
    properties: dict[str, Any]


def is_world(path: Path) -> bool:
    """Whether a file's name is a world's."""
    return path.suffix.lower() == ".world"


def read_world(path: Path) -> WorldData:
    """Raises `InputError` for a world that cannot be read, or that has no maps."""
    root, world = Documents().read_json(path, "world", _World)
    listed = [(root.named_file(entry.file_name), entry.x, entry.y) for entry in world.maps]
    maps = [entry for entry in listed if is_file(entry[0])]
    patterns = [_compiled(pattern.regexp, root) for pattern in world.patterns]
    for pattern, regexp in zip(world.patterns, patterns, strict=True):
        known = {entry[0] for entry in maps}
        matched = sorted(_matches(pattern, regexp, root), key=lambda entry: (entry[2], entry[1]))
        maps += [entry for entry in matched if entry[0] not in known]
    missing = [entry[0] for entry in listed if not is_file(entry[0])]
    if not maps:
        cause = f"its map {missing[0]} is missing" if missing else "no file beside it matches its patterns"
        raise root.error(f"the world has no maps: {cause}" if missing or patterns else "the world has no maps")
    if len(maps) > limits.WORLD_MAPS:
        raise root.error(f"too large: the limit for one world is {limits.WORLD_MAPS:,} maps")
    properties = {entry.name: entry.value for entry in world.properties}
    return WorldData(root, maps, missing, [regexp.pattern for regexp in patterns], properties)


def _compiled(text: str, root: Node) -> re.Pattern[str]:
    try:
        regexp = re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", text))  # Qt and Python spell a named group differently
    except (re.error, RecursionError, OverflowError) as error:
        raise root.error(f"the pattern {excerpt(text)} is no regular expression: {error}") from None
    if regexp.groups != 2:
        raise root.error(f"the pattern {excerpt(text)} must capture two numbers, for x and y")
    return regexp


def _matches(pattern: _Pattern, regexp: re.Pattern[str], root: Node) -> Iterator[tuple[Path, float, float]]:
    for path in sorted(root.file.parent.glob("*")):
        if (match := regexp.search(path.name)) and path.suffix.lower() in _MAP_SUFFIXES and is_file(path):
            # As in Tiled, a capture that is no number counts as 0.
            column, row = (int(text) if re.fullmatch(r"[-+]?\d+", text) else 0 for text in match.groups(""))
            x, y = column * pattern.multiplier_x + pattern.offset_x, row * pattern.multiplier_y + pattern.offset_y
            if max(abs(x), abs(y)) > limits.COORDINATE:
                raise root.error(f"{path.name} lies past the limit of {limits.COORDINATE:,} px from the origin")
            yield path, x, y
