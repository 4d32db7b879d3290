"""The one list of the built-in buttons. Recordings hold their bits, so none is ever renumbered."""

from enum import IntFlag


class Button(IntFlag):
    """The built-in buttons. Combine them with `|`, as in `Input(Button.RIGHT | Button.JUMP)`."""

    LEFT = 1
    RIGHT = 2
    UP = 4
    DOWN = 8
    JUMP = 16
    DASH = 32
    ATTACK = 64
    SPRINT = 128
    STRAFE = 256
    TURN = 512
    NOCLIP = 1024
