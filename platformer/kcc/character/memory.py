"""What a piece of a controller remembers. The numbers live on each character, and so are in its state."""

from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr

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
    """One number that is kept on each character, and so is in its snapshots."""

    def __init__(self, name: str, initial: float, kind: Kind) -> None:
        self.name = name
        self.kind = kind
        self.initial = float(initial)
        self.index = -1  # into `Character.memory`

    def get(self, character: CharacterData) -> float:
        """Its value for a character."""
        return character.memory[self.index]

    def set(self, character: CharacterData, value: float) -> None:
        """Changes its value for a character."""
        if character.memory[self.index] != value:
            if value != value:
                raise ValueError(f"the memory '{self.name}' must be a number, not {value}")
            character.memory[self.index] = float(value)

    def count_down(self, character: CharacterData) -> float:
        """Takes one tick off a time in seconds, stopping at 0, and returns what is left."""
        left = character.memory[self.index] - character.dt
        if left < EXPIRED:
            left = 0.0
        self.set(character, left)
        return left


@mypyc_attr(allow_interpreted_subclasses=True)
class Part:
    """A piece of a controller."""

    def __init__(self) -> None:
        self.memories: list[Memory] = []
        self.buttons = 0  # those that it reads besides left, right and jump, as bits; the sandbox and the search ask

    def remember(self, name: str, initial: float = 0.0, kind: str = "number") -> Memory:
        """Declares a number to keep on each character. Call it from `__init__`. `kind` is the name of a `Kind`."""
        memory = Memory(name, initial, Kind(kind))
        self.memories.append(memory)
        return memory
