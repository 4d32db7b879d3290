"""What a player asks for on one tick."""

from typing import Final

from platformer.kcc.buttons import Button

BUTTONS: Final = {name.lower(): int(button) for name, button in Button.__members__.items()}

# The per-tick code keeps to plain integers, which compile to machine words.
LEFT: Final = int(Button.LEFT)
RIGHT: Final = int(Button.RIGHT)
UP: Final = int(Button.UP)
DOWN: Final = int(Button.DOWN)
JUMP: Final = int(Button.JUMP)
DASH: Final = int(Button.DASH)
ATTACK: Final = int(Button.ATTACK)
SPRINT: Final = int(Button.SPRINT)
STRAFE: Final = int(Button.STRAFE)
TURN: Final = int(Button.TURN)
NOCLIP: Final = int(Button.NOCLIP)


class Input:
    """What a player asks for on one tick.

    A button counts as pressed when it is held and was not held on the tick before, or when it is in `taps`.

    Attributes:
        held: The buttons that are down, as `Button` flags.
        axis: A stick's tilt, from -1 (left) to 1 (right). If it is given as 0, the left and right buttons decide it.
        taps: The buttons that went down since the last tick, even if they have come up again.
    """

    def __init__(self, held: int = 0, axis: float = 0.0, taps: int = 0) -> None:
        if not -1.0 <= axis <= 1.0:
            raise ValueError(f"axis must be from -1 to 1, not {axis}")
        held = int(held) | int(taps)
        self.held: Final = held
        self.axis: Final = float(axis) if axis != 0.0 else float(((held & RIGHT) >> 1) - (held & LEFT))
        self.taps: Final = int(taps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Input) and (self.held, self.axis, self.taps) == (other.held, other.axis, other.taps)

    def __hash__(self) -> int:
        return hash((self.held, self.axis, self.taps))

    def __repr__(self) -> str:
        return f"Input({self.held}, {self.axis}, {self.taps})"


NO_INPUT: Final = Input()
