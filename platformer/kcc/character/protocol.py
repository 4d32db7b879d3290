"""What behaviours, states and abilities are. None holds state: all that changes lives on the character."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.kcc.settings import Setting, Values

if TYPE_CHECKING:
    from platformer.kcc.character.character import Character

EXPIRED: Final = 1e-9  # s; what rounding leaves of a timer


class Memory:
    """One number that is kept on each character, and so is in its snapshots."""

    def __init__(self, name: str, initial: float) -> None:
        self.name = name
        self.initial = float(initial)
        self.index = -1  # into `Character.memory`

    def get(self, character: Character) -> float:
        """Its value for a character."""
        return character.memory[self.index]

    def set(self, character: Character, value: float) -> None:
        """Changes its value for a character."""
        if character.memory[self.index] != value:
            character.memory[self.index] = float(value)

    def count_down(self, character: Character) -> float:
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

    def remember(self, name: str, initial: float = 0.0) -> Memory:
        """Declares a number to keep on each character. Call it from `__init__`."""
        memory = Memory(name, initial)
        self.memories.append(memory)
        return memory


@mypyc_attr(allow_interpreted_subclasses=True)
class State(Part):
    """A way of moving. Exactly one owns a character's movement on each tick.

    A state with a priority above 0 takes over from any lower one when it `wants` to, or on `character.enter(state)`,
    and keeps the character until `character.release()` or a jump. The behaviour's two base states have priority 0.
    """

    def __init__(self, name: str, priority: int = 0) -> None:
        super().__init__()
        self.name = name
        self.priority = priority
        self.intangible = False  # while it has a character, no solid pushes that character and no zone acts on it

    def wants(self, character: Character) -> bool:
        """Whether to take over on this tick."""
        return False

    def enter(self, character: Character) -> None:
        """Runs on taking over."""

    def update(self, character: Character) -> None:
        """Moves the character for one tick."""

    def exit(self, character: Character) -> None:
        """Runs on giving way, for whatever reason."""

    def can_jump(self, character: Character) -> bool:
        """Whether a press of jump takes off from this state."""
        return character.grounded


@mypyc_attr(allow_interpreted_subclasses=True)
class Behaviour(Part):
    """Turns input into velocity. Its `settings` are keys at the top of a controller file."""

    settings: ClassVar[tuple[Setting, ...]] = ()

    def __init__(self, values: Values) -> None:
        super().__init__()
        self.values = values
        self.grounded = State("grounded")
        self.jumping = State("jumping")
        self.states: list[State] = []  # any more than those two

    def update(self, character: Character) -> None:
        """Runs first on every tick, whichever state owns it."""

    def move(self, character: Character) -> None:
        """Moves the character for one tick in a base state: decides a velocity, and calls the mover."""

    def jump(self, character: Character) -> None:
        """Sets the velocity of a take-off."""
        character.vy = -character.config.jump_impulse


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability(Part):
    """Changes what any behaviour does. Its `settings` are the keys of its table in a controller file."""

    settings: ClassVar[tuple[Setting, ...]] = ()

    def __init__(self, values: Values) -> None:
        super().__init__()
        self.values = values
        self.states: list[State] = []
        self.least_height = 0.0  # px, if it can keep a character lower than its full height
        self.holds_ladder_tops = False

    def before(self, character: Character) -> None:
        """Runs before the move: the place to read input, ask for a jump, and scale speed or gravity."""

    def offer_jump(self, character: Character) -> bool:
        """Asked when a jump is wanted and the state allows none. To grant it, call `character.jump()` and say so."""
        return False

    def after(self, character: Character) -> None:
        """Runs after the move."""

    def on_event(self, character: Character, name: str) -> None:
        """Runs at once when something happens to the character."""
