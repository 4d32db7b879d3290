"""What a character's own memory says about the moves that it has left."""

import math
from typing import Final

from platformer.kcc.character.memory import Kind
from platformer.kcc.character.model import Character, Moveset

MOST_CHARGES: Final = 16.0
MODULUS: Final = 1_000_000_007


class Charges:
    """Reads a character's memory by the kinds that it was declared with."""

    def __init__(self) -> None:
        self._indices: dict[Moveset, tuple[list[int], list[int]]] = {}

    def counts(self, character: Character) -> int:
        """A digest of its flags and counters. A number of no stated kind counts as one while it is small and whole."""
        digest, memory = 0, character.memory
        for index in self._sorted(character.moveset)[0]:
            value = memory[index]
            whole = abs(value) <= MOST_CHARGES and value == math.floor(value)
            digest = (digest * 37 + (int(value) if whole else 0)) % MODULUS
        return digest

    def timers(self, character: Character, step: float) -> int:
        """A digest of the rest of its memory, in steps of this size."""
        digest, memory = 0, character.memory
        for index in self._sorted(character.moveset)[1]:
            value = memory[index]
            digest = (digest * 37 + (math.ceil(min(value, 1e6) / step) if value > 0.0 else value < 0.0)) % MODULUS
        return digest

    def _sorted(self, moveset: Moveset) -> tuple[list[int], list[int]]:
        indices = self._indices.get(moveset)
        if indices is None:
            kinds = list(enumerate(moveset.memory_kinds))
            indices = self._indices[moveset] = (
                [index for index, kind in kinds if kind in (Kind.FLAG, Kind.COUNTER, Kind.NUMBER)],
                [index for index, kind in kinds if kind not in (Kind.FLAG, Kind.COUNTER, Kind.TALLY)],
            )
        return indices
