"""Names in any spelling: `Move X`, `moveX` and `move_x` are one."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from platformer.level.roles import MAP_PROPERTIES, ROLES, Role

ENUM_NAME = ".name"  # ends the property that spells out an enum which is saved as a number


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name without what doesn't matter: letter case, spaces, `_` and `-`."""
    return re.sub(r"[\s_-]", "", name).casefold()


_STANDARD_NAMES = {
    plain(name): name for names in (MAP_PROPERTIES, *(spec.properties for spec in ROLES.values())) for name in names
} | dict.fromkeys(ROLES[Role.ONEWAY].flags.split(), "oneway")


_ROLE_WORDS = {
    word: role for role, spec in ROLES.items() for word in (role, *f"{spec.flags} {spec.names} {spec.nouns}".split())
} | {"player": Role.SPAWN, "start": Role.SPAWN}


def role_called(name: str) -> Role | None:
    """The role that one word stands for, such as "solid", "wall" or "spikes"."""
    return _ROLE_WORDS.get(plain(name).removesuffix("s"))


def truth(value: Any) -> bool | None:
    """What a property says as a bool, if anything. Old maps have only text."""
    if isinstance(value, str):
        return {"true": True, "false": False}.get(value.strip().lower())
    return value if isinstance(value, bool) else None


def with_standard_names(properties: Mapping[str, Any]) -> dict[str, Any]:
    """`properties`, plus the usual spelling of each one that the simulation reads: `Speed` is `speed` as well."""
    result = dict(properties)
    for name, value in properties.items():
        if standard := _STANDARD_NAMES.get(plain(name)):
            result.setdefault(standard, value)
    if (oneway := truth(result.get("oneway"))) is not None:
        result["oneway"] = oneway
    return result
