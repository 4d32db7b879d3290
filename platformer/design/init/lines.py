"""Adds lines to a mapping file's text, and leaves every other line as it is."""

import re
import textwrap
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformer.errors import InputError, printable
from platformer.files import read_text, read_toml
from platformer.tiled.meaning.mapping import FILE_NAME, nearest_mapping
from platformer.tiled.meaning.rules import quoted
from platformer.tiled.read.node import in_any_case, is_file

Key = tuple[str, ...]
_INHERIT = "inherit = true  # the mapping file in a folder above still applies\n"
_WIDTH = 120


@dataclass(frozen=True)
class Change:
    """A line for one map's section of the mapping file, such as `layers.Pipes = "solid"`."""

    key: Key
    value: Any
    reason: str

    @property
    def line(self) -> str:
        """The line without its comment."""
        return f"{'.'.join(map(_key, self.key))} = {_value(self.value)}"

    def __str__(self) -> str:
        if not self.reason:
            return self.line
        reason = printable(self.reason.replace("\n", " "))
        if len(self.line) + len(reason) + 4 <= _WIDTH:
            return f"{self.line}  # {reason}"
        return "\n".join([*textwrap.wrap(reason, _WIDTH, initial_indent="# ", subsequent_indent="# "), self.line])


def mapping_for(map_path: Path, world: Path | None = None) -> tuple[Path, str]:
    """The mapping file in a map's folder, and its text. A new one must not hide a file that is in use."""
    folder = map_path.resolve().parent
    path = in_any_case(folder / FILE_NAME)
    if world and not nearest_mapping(folder):
        path = nearest_mapping(world.resolve().parent) or path
    if is_file(path):
        read_toml(path)  # so that a broken file is reported in the usual words
        return path, read_text(path)
    return path, _INHERIT if nearest_mapping(folder) else ""


def with_changes(text: str, file: Path, map_path: Path, changes: Sequence[Change]) -> str:
    """`text` with the changes at the end of the map's section. A line there with the same key gives way."""
    if not changes:
        return text
    newline = "\r\n" if "\r\n" in text else "\n"
    added = [line + newline for change in changes if change.value is not None for line in str(change).split("\n")]
    keys = {change.key for change in changes}
    lines = re.findall(r".*\n", text if text.endswith("\n") or not text else text + newline)
    # TOML refuses a table that is already written another way, and a map has more than one name.
    for name in (map_path.name, map_path.stem, map_path.name.upper()):
        headers = [(index, _key_of(line)) for index, line in enumerate(lines) if re.match(r"\s*\[", line)]
        start = next((index for index, key in headers if key == ("maps", name)), None)
        if start is None and not added:
            result = lines
        elif start is None:
            result = [*lines, *[newline] * bool(lines), f"[maps.{_key(name)}]{newline}", *added]
        else:
            end = next((index for index, key in headers if index > start and key), len(lines))
            while not lines[end - 1].partition("#")[0].strip():  # such a comment is about the next table
                end -= 1
            kept = [line for line in lines[start + 1 : end] if not any(_sets(line, key) for key in keys)]
            result = [*lines[: start + 1], *kept, *added, *lines[end:]]
        if not added or _parsed("".join(result)):
            return "".join(result)
    raise InputError(f"{file}: maps: no lines can be added to a table in braces; write it as [maps.NAME]")


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except ValueError:
        return {}


def _key_of(header: str) -> Key:
    key: Key = ()
    table = _parsed(header)
    while isinstance(table, dict) and len(table) == 1:
        ((name, table),) = table.items()
        key += (name,)
    return key


def _sets(line: str, key: Key) -> bool:
    """Whether a line gives a value to just this key."""
    table = _parsed(line)
    for name in key:
        if not isinstance(table, dict) or list(table) != [name]:
            return False
        table = table[name]
    return True


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else quoted(name)


def _value(value: Any) -> str:
    if isinstance(value, Mapping):
        if list(value) == ["role"]:
            return _value(value["role"])
        return "{ " + ", ".join(f"{_key(name)} = {_value(each)}" for name, each in value.items()) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, str):
        return quoted(str(value))
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if value == int(value) else round(float(value), 3))
