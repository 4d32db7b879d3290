"""Input scripts: "right:30 right+jump:12 wait:20"."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from platformer.errors import InputError, suggestion
from platformer.files import read_text
from platformer.kcc.input import BUTTONS, Input

MOST_DIGITS = 9


def parse_script(script: str) -> Iterator[Input]:
    """The input of each tick of a script, or of the file that "@FILE" names. The whole script is checked at once."""
    name = "input script"
    if script.startswith("@"):
        name = script[1:]
        script = read_text(Path(name))
    steps = [
        _step(word, f"{name}: line {number}: '{word}'")
        for number, line in enumerate(script.splitlines(), 1)
        for word in line.partition("#")[0].split()
    ]
    return itertools.chain.from_iterable(itertools.repeat(controls, ticks) for controls, ticks in steps)


def format_script(held: Iterable[int]) -> str:
    """The script that holds these buttons, tick by tick."""
    return " ".join(
        f"{'+'.join(name for name, bit in BUTTONS.items() if buttons & bit) or 'wait'}:{len(list(ticks))}"
        for buttons, ticks in itertools.groupby(held)
    )


def _step(word: str, place: str) -> tuple[Input, int]:
    names, _, ticks = word.partition(":")
    if not (ticks.isascii() and ticks.isdigit() and len(ticks) <= MOST_DIGITS):
        raise InputError(f"{place}: expected buttons and a whole number of ticks, such as right+jump:12")
    held = 0
    for name in names.lower().split("+"):
        if name not in BUTTONS and name != "wait":
            raise InputError(f"{place}: no button is called '{name}'; {suggestion(name, [*BUTTONS, 'wait'])}")
        held |= BUTTONS.get(name, 0)
    return Input(held), int(ticks)
