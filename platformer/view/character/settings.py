"""The settings of every effect. Lengths and speeds are for 16 px tiles, like a controller's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, TypeVar

import pytweening

from platformer.errors import InputError, suggestion

_BENDS = ("quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce")
EASINGS: dict[str, Callable[[float], float]] = {"linear": pytweening.linear} | {
    f"{end}_{bend}": getattr(pytweening, f"ease{end.title().replace('_', '')}{bend.title()}")
    for end in ("in", "out", "in_out")
    for bend in _BENDS
}

_Group = TypeVar("_Group")


def _number(default: float, high: float, low: float = 0.0) -> Any:
    return field(default=default, metadata={"range": (low, high)})


@dataclass(frozen=True)
class Tween:
    """A change of the sprite's scale."""

    scale: tuple[float, float] = field(default=(1.0, 1.0), metadata={"range": (0.1, 4.0)})  # width, height
    duration: float = _number(0.2, 10)  # s
    easing: str = "out_quad"


@dataclass(frozen=True)
class Punch:
    """A quick change of scale, and the way back."""

    punch: Tween
    recovery: Tween = Tween()
    enabled: bool = True


@dataclass(frozen=True)
class Squash:
    """Squash and stretch, about the feet."""

    enabled: bool = True
    jump: Punch = Punch(Tween((0.76, 1.26), 0.04), Tween(duration=0.22, easing="in_out_sine"))
    run: Punch = Punch(Tween((1.14, 0.88), 0.05), Tween(duration=0.14))
    attack: Punch = Punch(Tween((0.9, 1.1), 0.06), Tween(duration=0.16, easing="out_back"))
    dash: Punch = Punch(Tween((1.14, 0.92), 0.03), Tween(duration=0.2, easing="in_quad"))
    land: Punch = Punch(Tween((1.3, 0.74), 0.035), Tween(duration=0.24, easing="out_back"))
    respawn: Punch = Punch(Tween((0.4, 1.4), 0.0), Tween(duration=0.25, easing="out_back"))
    land_min_speed: float = _number(60, 10_000)  # px/s of fall; slower landings do not squash
    land_max_speed: float = _number(600, 10_000)  # px/s of fall that gives the whole punch


@dataclass(frozen=True)
class Lean:
    """Leaning toward the input, most of all when it opposes the travel."""

    enabled: bool = True
    max_angle: float = _number(16, 90)  # degrees, in a turn at full speed
    run_angle: float = _number(0, 90)  # degrees, when input and travel agree
    full_speed: float = _number(110, 10_000, low=1)  # px/s
    smoothing: float = _number(0.035, 10)  # s to cover 63% of the way


@dataclass(frozen=True)
class Incline:
    """Turning to the floor's normal."""

    enabled: bool = True
    amount: float = _number(1, 1)  # of the floor's angle
    max_angle: float = _number(50, 90)  # degrees
    smoothing: float = _number(0.06, 10)  # s to cover 63% of the way


@dataclass(frozen=True)
class Dust:
    """Puffs from jumps, landings, skids and wall slides, and sparks from hits."""

    enabled: bool = True
    amount: float = _number(1, 10)  # multiplies the number of puffs
    lifetime: float = _number(0.38, 5, low=0.01)  # s
    size: float = _number(3, 16, low=0.5)  # px, radius


@dataclass(frozen=True)
class Trail:
    """Afterimages of a dash."""

    enabled: bool = True
    interval: float = _number(0.033, 10)  # s between two
    lifetime: float = _number(0.22, 5, low=0.01)  # s
    opacity: float = _number(0.6, 1)


@dataclass(frozen=True)
class Shake:
    """Camera shake: how far each cause moves the camera, in px."""

    enabled: bool = True
    land: float = _number(1.5, 64)  # at the hardest landing; an ordinary jump gives none
    dash: float = _number(1, 64)
    hit: float = _number(2, 64)
    death: float = _number(3, 64)
    duration: float = _number(0.2, 10, low=0.01)  # s


@dataclass(frozen=True)
class Effects:
    """The settings of squash, lean, incline, dust, trails and shake. `Effects()` has the defaults.

    It never changes. Make an altered copy with `changed`, and give that to a `Renderer`.
    """

    squash: Squash = Squash()
    lean: Lean = Lean()
    incline: Incline = Incline()
    dust: Dust = Dust()
    trail: Trail = Trail()
    shake: Shake = Shake()

    @classmethod
    def from_mapping(cls, table: Mapping[str, object], source: str = "settings") -> "Effects":
        """The defaults, changed by an `[effects]` table. `source` names its file in errors."""
        return cls().changed(table, source)

    @classmethod
    def none(cls) -> "Effects":
        """Returns the settings with every effect off."""
        return cls.from_mapping({group.name: False for group in fields(cls)})

    def changed(self, table: Mapping[str, object], source: str = "settings") -> "Effects":
        """Returns a copy with some settings changed, as in `changed({"shake": False, "lean": {"max_angle": 30}})`."""
        effects = _changed(self, table, f"{source}: effects")
        if effects.squash.land_min_speed >= effects.squash.land_max_speed:
            raise InputError(f"{source}: effects.squash: land_min_speed must be less than land_max_speed")
        return effects


def _changed(group: _Group, table: object, place: str) -> _Group:
    assert is_dataclass(group) and not isinstance(group, type)
    known = {setting.name: setting for setting in fields(group)}
    if isinstance(table, bool) and "enabled" in known:
        table = {"enabled": table}
    if not isinstance(table, Mapping):
        raise InputError(f"{place}: must be {'true, false or ' if 'enabled' in known else ''}a table, not {table!r}")
    changes = {}
    for key, value in table.items():
        if key not in known:
            raise InputError(f"{place}: unknown key '{key}'; {suggestion(str(key), known)}")
        changes[key] = _checked(value, getattr(group, key), known[key].metadata.get("range"), f"{place}.{key}")
    return replace(group, **changes)


def _checked(value: object, current: object, limits: Any, place: str) -> Any:
    if is_dataclass(current):
        return _changed(current, value, place)
    if isinstance(current, bool):
        if not isinstance(value, bool):
            raise InputError(f"{place}: must be true or false, not {value!r}")
        return value
    if isinstance(current, str):
        if not isinstance(value, str) or value not in EASINGS:
            raise InputError(f"{place}: unknown easing {value!r}; {suggestion(str(value), EASINGS)}")
        return str(value)
    if isinstance(current, tuple):
        if not isinstance(value, list | tuple) or len(value) != 2:
            raise InputError(f"{place}: must be [width, height], not {value!r}")
        return tuple(_checked(part, 1.0, limits, place) for part in value)
    low, high = limits
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise InputError(f"{place}: must be a number from {low:g} to {high:g}, not {value!r}")
    return float(value)
