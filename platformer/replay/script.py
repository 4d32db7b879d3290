"""Input scripts: "right:30 right+jump:12 wait:20"."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from platformer.errors import InputError, suggestion
from platformer.files import read_text
from platformer.kcc.input import BUTTONS, Input

MOST_DIGITS = 9


def parse_script(script: str, buttons: Mapping[str, int] | None = None) -> Iterator[Input]:
    """Turns a script such as "right:30 right+jump:12 wait:20" into one `Input` for each tick.

    Each word names the buttons to hold, and for how many ticks. "@FILE" reads the script from a file. If the rules
    declare buttons, give `game.rules.bits` as `buttons`. A mistake anywhere in the script raises `InputError` at once.
    """
    known, name = {**BUTTONS, **(buttons or {}), "wait": 0}, "input script"
    if script.startswith("@"):
        name = script[1:]
        script = read_text(Path(name))
    steps = [
        _step(word, f"{name}: line {number}: '{word}'", known)
        for number, line in enumerate(script.splitlines(), 1)
        for word in line.partition("#")[0].split()
    ]
    return itertools.chain.from_iterable(itertools.repeat(controls, ticks) for controls, ticks in steps)


def format_script(held: Iterable[int], buttons: Mapping[str, int] | None = None) -> str:
    """The script that holds these buttons, tick by tick. `buttons` are a game's own."""
    known = {**BUTTONS, **(buttons or {})}
    return " ".join(
        f"{'+'.join(name for name, bit in known.items() if bits & bit) or 'wait'}:{len(list(ticks))}"
        for bits, ticks in itertools.groupby(held)
    )


def _step(word: str, place: str, known: Mapping[str, int]) -> tuple[Input, int]:
    names, _, ticks = word.partition(":")
    if not (ticks.isascii() and ticks.isdigit() and len(ticks) <= MOST_DIGITS):
        raise InputError(f"{place}: expected buttons and a whole number of ticks, such as right+jump:12")
    held = 0
    for name in names.lower().split("+"):
        if name not in known:
            raise InputError(f"{place}: no button is called '{name}'; {suggestion(name, known)}")
        held |= known[name]
    return Input(held), int(ticks)
