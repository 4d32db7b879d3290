"""Turning a character's gravity, and its input with it."""

from typing import Final

from platformer.geometry.edge import SLOP
from platformer.geometry.frame import Frame
from platformer.kcc.character.data import CharacterData
from platformer.kcc.input import DOWN, LEFT, RIGHT, UP, Input
from platformer.kcc.solver.box import ALL_PLATFORMS, Box
from platformer.kcc.solver.casts import fits, ray
from platformer.kcc.solver.overlap import escape

#: For each gravity, the buttons that are the character's own left, right, up and down.
DIRECTIONS: Final = {
    "down": (LEFT, RIGHT, UP, DOWN),
    "up": (LEFT, RIGHT, DOWN, UP),
    "left": (UP, DOWN, RIGHT, LEFT),
    "right": (DOWN, UP, LEFT, RIGHT),
}
FIRM: Final = 0.5  # the tilt of a stick that counts as a button


def own_input(frame: Frame, controls: Input) -> Input:
    """Input whose directions are the screen's, as a character in a frame takes it."""
    held, axis = controls.held, controls.axis
    if frame.down_x != 0.0:
        held, axis = held | (RIGHT if axis >= FIRM else LEFT if axis <= -FIRM else 0), 0.0
    return Input(own_buttons(frame, held), axis, own_buttons(frame, controls.taps))


def own_buttons(frame: Frame, buttons: int) -> int:
    """The screen's buttons in a frame."""
    return _exchanged(buttons, DIRECTIONS[frame.name], DIRECTIONS["down"])


def screen_buttons(frame: Frame, buttons: int) -> int:
    """The inverse of `own_buttons`."""
    return _exchanged(buttons, DIRECTIONS["down"], DIRECTIONS[frame.name])


def _exchanged(buttons: int, old: tuple[int, int, int, int], new: tuple[int, int, int, int]) -> int:
    result = buttons & ~(LEFT | RIGHT | UP | DOWN)
    result |= (new[0] if buttons & old[0] else 0) | (new[1] if buttons & old[1] else 0)
    return result | (new[2] if buttons & old[2] else 0) | (new[3] if buttons & old[3] else 0)


def room_to_turn(character: CharacterData, frame: Frame) -> tuple[float, float] | None:
    """Where its centre can be on the map once it has turned: as near as it fits, and not beyond a solid."""
    x, y = character.middle
    x, y = frame.to_own(x, y)
    half, height = character.half_width, character.height
    box = Box(character.world.regions_in(frame), character.config, x, y + height * 0.5)
    box.half_width, box.height, box.hull, box.dropping = half, height, character.hull, ALL_PLATFORMS
    if not fits(box, box.x, box.y, half, height):
        if not escape(box, abs(height * 0.5 - half) * 2.0 + SLOP):
            return None
        if ray(box, "ray", x, y, box.x - x, box.y - height * 0.5 - y) is not None:
            return None
    return frame.to_map(box.x, box.y - height * 0.5)


def set_frame(character: CharacterData, frame: Frame, x: float, y: float) -> None:
    """Turns a character that is in the air and in the map's frame, and puts its centre at a point."""
    old, reach = character.frame, character.height * 0.5
    character.x, character.y = x + frame.down_x * reach, y + frame.down_y * reach
    character.last_x, character.last_y = character.x, character.y
    character.previous_x += (frame.down_x - old.down_x) * reach
    character.previous_y += (frame.down_y - old.down_y) * reach
    character.held = own_buttons(frame, screen_buttons(old, character.held))
    character.pressed = own_buttons(frame, screen_buttons(old, character.pressed))
    x, y = old.to_map(character.axis_x, character.axis_y)
    character.axis_x, character.axis_y = frame.to_own(x, y)
    character.frame, character.drift, character.dropping, character.shoved = frame, 0.0, 0, False
    character.found.clear()  # its faces and sides were the old frame's
    if character.probes is not None:
        character.probes = []
