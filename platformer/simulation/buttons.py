"""The buttons, by name. The solver keeps to plain integers, which compile to machine words."""

from enum import IntFlag

from platformer.kcc import input as bits


class Button(IntFlag):
    """Combine them with `|`: `Input(Button.RIGHT | Button.JUMP)`."""

    LEFT = bits.LEFT
    RIGHT = bits.RIGHT
    UP = bits.UP
    DOWN = bits.DOWN
    JUMP = bits.JUMP
    DASH = bits.DASH
    ATTACK = bits.ATTACK
    SPRINT = bits.SPRINT
    STRAFE = bits.STRAFE
    TURN = bits.TURN
    NOCLIP = bits.NOCLIP
