"""What a piece of a controller remembers. The numbers live on each character, and so are in its state."""

from enum import StrEnum
from typing import Final

from mypy_extensions import i64, mypyc_attr

from platformer.kcc.character.data import CharacterData

EXPIRED: Final = 1e-9  # s; what rounding leaves of a timer


class Kind(StrEnum):
    """What a value of the state is, so that a search can tell which differences matter."""

    FLAG = "flag"  # on or off, or one of a few choices
    COUNTER = "counter"  # a whole number, each of whose values may matter
    TIMER = "timer"  # s
    POSITION = "position"  # px
    SPEED = "speed"  # px/s
    TALLY = "tally"  # only reported: no move depends on it
    NUMBER = "number"  # not said


class Memory:
    """One number that an ability, a state or a behaviour keeps on each character. Make one with `self.remember`.

    It is part of the simulation's state, so rewind, saved games and the route search all know of it.
    """

    def __init__(self, name: str, initial: float, kind: Kind) -> None:
        self.name = name
        self.kind = kind
        self.initial = float(initial)
        self.index: i64 = -1  # into `Character.memory`

    def get(self, character: CharacterData) -> float:
        """Returns its value for a character."""
        return character.memory[self.index]

    def set(self, character: CharacterData, value: float) -> None:
        """Changes its value for a character."""
        if character.memory[self.index] != value:
            if value != value:
                raise ValueError(f"the memory '{self.name}' must be a number, not {value}")
            character.memory[self.index] = float(value)

    def count_down(self, character: CharacterData) -> float:
        """Treats it as a timer in seconds: takes one tick off it, stopping at 0, and returns what is left."""
        left = character.memory[self.index]
        if left != 0.0:
            left = 0.0 if left - character.dt < EXPIRED else left - character.dt
            character.memory[self.index] = left
        return left


@mypyc_attr(allow_interpreted_subclasses=True)
class Part:
    """A piece of a controller."""

    def __init__(self) -> None:
        self.memories: list[Memory] = []
        self.buttons = 0  # those that it reads besides left, right and jump, as bits; the sandbox and the search ask

    def remember(self, name: str, initial: float = 0.0, kind: str = "number") -> Memory:
        """Declares a number to keep on each character. Call it from `__init__`.

        `kind` tells the route search which differences matter. It is "flag", "counter", "timer", "position", "speed",
        or "tally" for a number on which no move depends.
        """
        memory = Memory(name, initial, Kind(kind))
        self.memories.append(memory)
        return memory
