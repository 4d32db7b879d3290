"""A jump given by its height and its time, in place of impulse and gravity."""

import math
from collections.abc import Mapping
from typing import Final

from platformer.kcc.config import COMMON_SETTINGS
from platformer.kcc.settings import Setting, Value, Values

JUMP_SETTINGS: Final = (
    Setting("jump_height", 400.0**2 / 2400.0, "px", "A held jump's apex, in place of `jump_impulse`.", 0.1, 1e4),
    Setting("time_to_apex", 1.0 / 3.0, "s", "How long it takes to get there, in place of `gravity`.", 0.02, 60),
)
#: Keys that say the same thing in two ways. One file may give either; a later file's replaces an earlier one's.
RIVALS: Final = {
    "jump_height": "jump_impulse",
    "jump_impulse": "jump_height",
    "time_to_apex": "gravity",
    "gravity": "time_to_apex",
}


def solve_jump(given: Mapping[str, Value]) -> dict[str, Value]:
    """The values, with all four of those keys in agreement."""
    values = Values((*COMMON_SETTINGS, *JUMP_SETTINGS), given)
    impulse, gravity = values.number("jump_impulse"), values.number("gravity")
    height, time = values.number("jump_height"), values.number("time_to_apex")
    if "jump_height" in given:
        impulse = 2.0 * height / time if "time_to_apex" in given else math.sqrt(2.0 * gravity * height)
    if "time_to_apex" in given:
        gravity = impulse / time
    time = impulse / gravity if gravity > 0.0 else 0.0
    return {
        "jump_height": impulse * time / 2.0,
        "time_to_apex": time,
        "jump_impulse": impulse,
        "gravity": gravity,
        **given,
    }
