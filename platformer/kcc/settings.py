"""Declared settings. One declaration serves checking, scaling, the reference and the tuning panel."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformer.errors import FileError, suggestion
from platformer.files import read_toml

PRESETS = Path(__file__).parent / "controllers" / "presets"


@dataclass(frozen=True)
class Data:
    """The content of a file that a setting names."""

    table: Mapping[str, Any]
    path: Path | None = field(default=None, compare=False)  # None if the table was given in place


Value = bool | int | float | str | tuple[float, float] | Data


@dataclass(frozen=True)
class Setting:
    """Declares one tunable value of an ability, a behaviour or a rule.

    Files are checked against it, and the tuning panel makes a slider from it.

    Attributes:
        name: Its key in a controller file, or for a rule, the name of an object's property.
        default: Its value when none is given. This also decides its type: a number, a flag, text or a pair of numbers.
        unit: Its unit. One that starts with "px" is written for 16 px tiles, and is scaled with the level.
        doc: A sentence that says what it does.
        low: The least number allowed.
        high: The greatest number allowed.
        choices: The words that a text setting may be. Without any, it may be any text.
    """

    name: str
    default: Value
    unit: str = ""
    doc: str = ""
    low: float = 0.0
    high: float = 1e9
    choices: tuple[str, ...] = ()
    of_body: bool = field(default=False, kw_only=True)  # a size of the box, which follows a level's `hero_height`

    def check(self, value: object) -> Value:
        """`value` as this setting's type. Raises ValueError, saying what would do."""
        default = self.default
        if isinstance(default, bool):
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        elif isinstance(default, str):
            if isinstance(value, str) and (not self.choices or value in self.choices):
                return value
            wanted = f"one of {', '.join(self.choices)}" if self.choices else "text in quotes"
        else:
            limits = f"from {spelled(self.low)} to {spelled(self.high)} {self.unit}".rstrip()
            if isinstance(default, tuple):
                if isinstance(value, list | tuple) and len(value) == 2 and all(map(self._in_range, value)):
                    return float(value[0]), float(value[1])
                wanted = f"two numbers {limits}, like [{default[0]:g}, {default[1]:g}]"
            else:
                whole = isinstance(default, int) and not self.unit
                if isinstance(value, int | float) and self._in_range(value) and (not whole or value == int(value)):
                    return int(value) if whole else float(value)
                wanted = f"a {'whole ' if whole else ''}number {limits}"
            if isinstance(value, str) and re.fullmatch(r"[-+\d. ]+", value):
                wanted += ", without quotes"
        raise ValueError(f"must be {wanted}, not {spelled(value)}")

    def _in_range(self, value: object) -> bool:
        return isinstance(value, int | float) and not isinstance(value, bool) and self.low <= value <= self.high


@dataclass(frozen=True)
class DataSetting(Setting):
    """A key that names a TOML file. The controller keeps the content, so a recording does not depend on the file.

    The default is a path, absolute or among the presets. `reader` raises ValueError for content that is no use.
    """

    reader: Callable[[Mapping[str, Any]], object] = dict

    def check(self, value: object) -> Data:
        if isinstance(value, Data):
            return value
        if value == self.default:
            value = PRESETS / str(value)
        if isinstance(value, Mapping):
            self.reader(value)
            return Data(value)
        if not isinstance(value, str | Path):
            raise ValueError(f"must be a file's name in quotes, not {spelled(value)}")
        try:
            return Data(self.check(read_toml(Path(value))).table, Path(value).resolve())
        except FileError as error:
            raise ValueError(str(error)) from None
        except ValueError as error:
            raise ValueError(f"{value}: {error}") from None


def check_table(table: object, settings: Iterable[Setting], place: str, also: tuple[str, ...] = ()) -> dict[str, Value]:
    """A table's values, but for the keys in `also`. Raises ValueError, starting with `place` and the key."""
    if not isinstance(table, Mapping):
        raise ValueError(f"{place}must be a table, not {spelled(table)}")
    known, values = {setting.name: setting for setting in settings}, {}
    for key in (key for key in table if key not in also):
        if key not in known:
            raise ValueError(f"{place}{key}: unknown key; {suggestion(str(key), [*known, *also])}")
        try:
            values[key] = known[key].check(table[key])
        except ValueError as error:
            raise ValueError(f"{place}{key}: {error}") from None
    return values


def spelled(value: object) -> str:
    """A value as a controller file would have it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(spelled, value))}]"
    return f'"{value}"' if isinstance(value, str) else "a table" if isinstance(value, Mapping) else str(value)


class Values:
    """The values of an ability's, a behaviour's or a rule's `settings`.

    They are checked, filled in with their defaults, and scaled to the level.
    """

    def __init__(
        self, settings: Iterable[Setting], given: Mapping[str, Value], scale: float = 1.0, body_scale: float = 1.0
    ) -> None:
        self.scale = scale
        self._values: dict[str, Any] = {}
        for setting in settings:
            value: Any = given.get(setting.name, setting.default)
            if isinstance(setting, DataSetting) and isinstance(value, str):
                value = setting.check(value)
            elif setting.unit.startswith("px"):
                by = scale * body_scale if setting.of_body else scale
                value = (value[0] * by, value[1] * by) if isinstance(value, tuple) else value * by
            self._values[setting.name] = value

    def all(self) -> Mapping[str, Any]:
        """Every one, by name."""
        return self._values

    def number(self, name: str) -> float:
        """Returns a setting that is a number."""
        return float(self._values[name])

    def flag(self, name: str) -> bool:
        """Returns a setting that is true or false."""
        return bool(self._values[name])

    def text(self, name: str) -> str:
        """Returns a setting that is text."""
        return str(self._values[name])

    def pair(self, name: str) -> tuple[float, float]:
        """Returns a setting that is two numbers."""
        first, second = self._values[name]
        return float(first), float(second)

    def table(self, name: str) -> Mapping[str, Any]:
        """The content of a `DataSetting`'s file."""
        data: Data = self._values[name]
        return data.table
