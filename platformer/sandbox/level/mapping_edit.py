"""Changes single rules of a mapping file, and leaves the rest of it as it was written."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from platformer.errors import InputError
from platformer.files import read_text, read_toml
from platformer.tiled.meaning.mapping import nearest_mapping


class MappingEdit:
    """A file's new text, until it is written. Each change is checked by reading the text again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if path.exists():
            read_toml(path)  # for its errors
            old = read_text(path)
        else:  # it would hide one that is above it
            old = "inherit = true\n" if nearest_mapping(path.parent) else ""
        self._line_end = "\r\n" if "\r\n" in old else "\n"
        self._text = old.replace("\r\n", "\n").removesuffix("\n") + "\n" * bool(old)

    @property
    def text(self) -> str:
        """What the file would hold."""
        return self._text.replace("\n", self._line_end)

    def pop(self, keys: Sequence[str]) -> Any:
        """Takes a key out, and gives its value, if it had one."""
        value = _table(tomllib.loads(self._text), keys[:-1]).get(keys[-1])
        if value is not None:
            self._change(keys, None)
        return value

    def put(self, keys: Sequence[str], value: str | dict[str, Any]) -> None:
        """Sets a key after all others of its table, so that it wins over them."""
        self.pop(keys)
        self._change(keys, value)

    def _change(self, keys: Sequence[str], value: Any) -> None:
        wanted = tomllib.loads(self._text)
        _table(wanted, keys[:-1])[keys[-1]] = value
        for attempt in _edited, _appended:
            try:
                text = attempt(self._text, keys, value)
                if _said(tomllib.loads(text)) == _said(wanted):
                    self._text = text
                    return
            except (TOMLKitError, ValueError, TypeError):
                continue
        raise InputError(f"{self.path}: {'.'.join(keys)} does not fit the file's layout; change it there by hand")


def _table(document: Any, keys: Sequence[str]) -> Any:
    for key in keys:
        document = document.setdefault(key, {})
    return document


def _said(table: dict[str, Any]) -> dict[str, Any]:
    """A table without what is empty."""
    inner = {key: _said(value) if isinstance(value, dict) else value for key, value in table.items()}
    return {key: value for key, value in inner.items() if value not in (None, {})}


def _edited(text: str, keys: Sequence[str], value: Any) -> str:
    document = tomlkit.parse(text)
    table: Any = document
    for depth, key in enumerate(keys[:-1], 2):
        if key not in table:
            table[key] = tomlkit.inline_table() if isinstance(table, InlineTable) else tomlkit.table(depth < len(keys))
        table = table[key]
    if value is None:
        del table[keys[-1]]
    else:
        table[keys[-1]] = _item(value)
    return tomlkit.dumps(document)


def _appended(text: str, keys: Sequence[str], value: Any) -> str:
    """tomlkit cannot put a table into one that is written as dotted keys."""
    return f"{text}\n[{tomlkit.key(keys[:-1]).as_string()}]\n{tomlkit.dumps({keys[-1]: _item(value)})}"


def _item(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table
