"""Turns pygame's keyboard and gamepad events into one `Input` for each tick."""

import contextlib
import math
from collections.abc import Iterable, Mapping

import pygame
from pygame._sdl2 import controller as gamepads

from platformer.kcc.input import BUTTONS, DOWN, LEFT, RIGHT, UP, Input
from platformer.simulation.things.rule_set import Rules
from platformer.view.input.bindings import PAD_BUTTONS, PAD_TRIGGERS, PLAY_BINDINGS, Bindings, Control
from platformer.view.input.layout import position_of

FULL_TILT = 32767
DEAD_ZONE = 0.2
OUTER_ZONE = 0.9  # a worn or diagonal stick still reaches top speed
PRESSED = 0.5  # the tilt at which a trigger, or a stick's up or down, counts as a button
STICK_STEPS = 64  # so that a resting thumb's jitter does not bloat recordings
KEYBOARD = -1


class InputReader:
    """Turns pygame's keyboard and gamepad events into one `Input` for each tick. No quick tap is ever lost.

    Give `handle` every event, and call `read` once for each tick. `bindings` lists the keys of each action, as in
    `{"jump": ["space", "pad:a"]}`, and an action may be one of your own. With `pads=False` it ignores gamepads.
    """

    def __init__(self, bindings: Bindings | Mapping[str, Iterable[str]] = PLAY_BINDINGS, *, pads: bool = True) -> None:
        self.bindings = bindings if isinstance(bindings, Bindings) else Bindings(bindings)
        self._uses_pads, self._buttons = pads, dict(BUTTONS)
        self._pads: dict[int, gamepads.Controller] = {}
        self._down: dict[tuple[int, Control], Control] = {}  # by device and button, in the order pressed
        self._sticks: dict[int, list[float]] = {}
        self._taps = 0
        if pads:
            gamepads.init()
            for index in range(gamepads.get_count()):
                self._plug_in(index)

    def add_buttons(self, rules: Rules) -> None:
        """Makes it read the buttons that these rules declare too. Each takes its default key, unless it is bound."""
        own = Bindings({name: [key] for name, key in rules.keys.items() if name not in self.bindings.names})
        others = {name: [key for key in keys if not own.uses(key)] for name, keys in self.bindings.names.items()}
        self.bindings, self._buttons = Bindings({**others, **own.names}), {**BUTTONS, **rules.bits}

    def handle(self, event: pygame.Event) -> list[str]:
        """Takes note of a pygame event, and returns the names of the actions that the event begins."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            button = position_of(event) or event.key  # the same when it comes up, even if the layout has been switched
            return self._set(KEYBOARD, self.bindings.control_of(event), event.type == pygame.KEYDOWN, button)
        if event.type == pygame.WINDOWFOCUSLOST:
            self.release()
        elif self._uses_pads:
            return self._handle_pad(event)
        return []

    def read(self) -> Input:
        """Returns this tick's `Input`. If left and right are held together, the later one wins."""
        held = 0
        for control in self._down.values():
            bits = self._bits(control)
            held = (held & ~(LEFT | RIGHT) if bits & (LEFT | RIGHT) else held) | bits
        x, y = max(self._sticks.values(), key=lambda stick: math.hypot(*stick), default=(0.0, 0.0))
        tilt = round(min(max(abs(x) - DEAD_ZONE, 0.0) / (OUTER_ZONE - DEAD_ZONE), 1.0) * STICK_STEPS) / STICK_STEPS
        axis = 0.0
        if tilt and not (held | self._taps) & (LEFT | RIGHT):
            axis = math.copysign(tilt, x)
            held |= RIGHT if x > 0 else LEFT
        if abs(y) > max(PRESSED, abs(x) / 2):
            held |= DOWN if y > 0 else UP
        taps, self._taps = self._taps, 0
        return Input(held, axis, taps)

    def holds(self, action: str) -> bool:
        """Whether a control of this action is down."""
        return any(action in self.bindings.actions(control) for control in self._down.values())

    def release(self) -> None:
        """Lets go of everything."""
        self._down.clear()
        self._sticks.clear()
        self._taps = 0

    def _handle_pad(self, event: pygame.Event) -> list[str]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            self._sticks.pop(event.instance_id, None)
            self._down = {key: control for key, control in self._down.items() if key[0] != event.instance_id}
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._set(event.instance_id, PAD_BUTTONS.get(event.button, ""), down)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            tilt = event.value / FULL_TILT
            if event.axis in PAD_TRIGGERS:
                return self._set(event.instance_id, PAD_TRIGGERS[event.axis], tilt > PRESSED)
            if event.axis in (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY):
                self._sticks.setdefault(event.instance_id, [0.0, 0.0])[event.axis] = tilt
        return []

    def _plug_in(self, index: int) -> None:
        with contextlib.suppress(RuntimeError):  # no gamepad, or one that is already unplugged again
            pad = gamepads.Controller(index)
            self._pads.setdefault(pad.as_joystick().get_instance_id(), pad)

    def _set(self, device: int, control: Control, down: bool, button: Control | None = None) -> list[str]:
        key = device, button or control
        if not down:
            self._down.pop(key, None)
        elif key not in self._down:  # else a key's auto-repeat
            self._down[key] = control
            self._taps |= self._bits(control)
            return self.bindings.actions(control)
        return []

    def _bits(self, control: Control) -> int:
        return sum({self._buttons.get(action, 0) for action in self.bindings.actions(control)})
