"""Declared settings. One declaration serves checking, scaling, the reference and the tuning panel."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

Value = bool | int | float | str | tuple[float, float]


@dataclass(frozen=True)
class Setting:
    """A key of a controller file. Its default gives its type; a unit that starts with "px" is scaled with the level."""

    name: str
    default: Value
    unit: str = ""
    doc: str = ""
    low: float = 0.0
    high: float = 1e9
    choices: tuple[str, ...] = ()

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
            limits = f"from {self.low:g} to {self.high:g} {self.unit}".rstrip()
            if isinstance(default, tuple):
                if isinstance(value, list | tuple) and len(value) == 2 and all(map(self._in_range, value)):
                    return float(value[0]), float(value[1])
                wanted = f"two numbers {limits}, like [{default[0]:g}, {default[1]:g}]"
            else:
                whole = isinstance(default, int) and not self.unit
                if isinstance(value, int | float) and self._in_range(value) and (not whole or value == int(value)):
                    return int(value) if whole else float(value)
                wanted = f"a {'whole ' if whole else ''}number {limits}"
        raise ValueError(f"must be {wanted}, not {value!r}")

    def _in_range(self, value: object) -> bool:
        return isinstance(value, int | float) and not isinstance(value, bool) and self.low <= value <= self.high


class Values:
    """The checked values of some settings, with defaults filled in, at a level's scale."""

    def __init__(self, settings: Iterable[Setting], given: Mapping[str, Value], scale: float = 1.0) -> None:
        self.scale = scale
        self._values: dict[str, Any] = {}
        for setting in settings:
            value: Any = given.get(setting.name, setting.default)
            if setting.unit.startswith("px"):
                value = (value[0] * scale, value[1] * scale) if isinstance(value, tuple) else value * scale
            self._values[setting.name] = value

    def number(self, name: str) -> float:
        """A numeric setting."""
        return float(self._values[name])

    def flag(self, name: str) -> bool:
        """A true-or-false setting."""
        return bool(self._values[name])

    def text(self, name: str) -> str:
        """A text setting."""
        return str(self._values[name])

    def pair(self, name: str) -> tuple[float, float]:
        """A setting of two numbers."""
        first, second = self._values[name]
        return float(first), float(second)
