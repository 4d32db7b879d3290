"""Which keys and gamepad buttons do what."""

from collections.abc import Iterable, Mapping
from functools import cache

import pygame

from platformer.errors import InputError, suggestion

#: The character's buttons. A name is a key, or "pad:" and a control of a gamepad laid out like an Xbox's.
PLAY_BINDINGS: Mapping[str, tuple[str, ...]] = {
    "left": ("left", "a", "pad:left"),
    "right": ("right", "d", "pad:right"),
    "up": ("up", "w", "pad:up"),
    "down": ("down", "s", "pad:down"),
    "jump": ("space", "z", "pad:a"),
    "dash": ("x", "pad:b"),
    "attack": ("c", "pad:x"),
    "sprint": ("lshift", "rshift", "pad:lt"),
    "strafe": ("q", "pad:rt"),
    "turn": ("e", "pad:y"),
    "noclip": ("v",),
}

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad:a",
    pygame.CONTROLLER_BUTTON_B: "pad:b",
    pygame.CONTROLLER_BUTTON_X: "pad:x",
    pygame.CONTROLLER_BUTTON_Y: "pad:y",
    pygame.CONTROLLER_BUTTON_BACK: "pad:back",
    pygame.CONTROLLER_BUTTON_START: "pad:start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad:ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad:rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad:lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad:rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad:up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad:down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad:left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad:right",
}
PAD_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "pad:lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "pad:rt"}

_KEY_CODES: dict[str, int] = {
    name[2:].lower(): code for name, code in vars(pygame).items() if name.startswith("K_") and code
}
_LABELS = {"lshift": "Shift", "rshift": "Right Shift", "escape": "Esc", "return": "Enter", "comma": ",", "period": "."}
_LABELS |= {"minus": "-", "equals": "=", "leftbracket": "[", "rightbracket": "]", "slash": "/", "backquote": "`"}

Control = int | str  # a key's code, or the name of a gamepad's control


class Bindings:
    """Actions by control. Raises InputError for a name that is no key or gamepad control."""

    def __init__(self, names: Mapping[str, Iterable[str]] = PLAY_BINDINGS) -> None:
        self.names = {action: _key_names(action, own) for action, own in names.items()}
        self._actions: dict[Control, list[str]] = {}
        for action, own in self.names.items():
            for name in own:
                self._actions.setdefault(_control(name, action), []).append(action)

    def actions(self, control: Control) -> list[str]:
        """What a control does."""
        return self._actions.get(control, [])

    def uses(self, name: str) -> bool:
        """Whether the key or gamepad control of this name does anything."""
        return _control(name, "") in self._actions

    def labels(self, action: str, *, pad: bool = False) -> list[str]:
        """An action's keys, or its gamepad controls, as a person would write them."""
        names = [name.removeprefix("pad:") for name in self.names.get(action, ()) if name.startswith("pad:") == pad]
        return [
            _LABELS.get(name) or (name.upper() if len(name) <= 2 and name != "up" else name.title()) for name in names
        ]

    def label(self, action: str) -> str:
        """An action's first key."""
        return next(iter(self.labels(action)), "unbound")


def _key_names(action: str, given: Iterable[str]) -> tuple[str, ...]:
    names = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f'{action}: expected the names of keys, such as ["space", "pad:a"], not {given!r}')
    return tuple(name.lower() for name in names)


@cache
def _controls() -> dict[str, Control]:
    typed: dict[str, Control] = {chr(code): code for code in _KEY_CODES.values() if 32 < code < 127}
    return {**typed, **_KEY_CODES, **{name: name for name in (*PAD_BUTTONS.values(), *PAD_TRIGGERS.values())}}


def _control(name: str, action: str) -> Control:
    if name in _controls():
        return _controls()[name]
    if len(name) == 1 and name.isprintable():  # a letter of another keyboard layout
        return ord(name)
    raise InputError(f"{action}: no key or gamepad control is called '{name}'; {suggestion(name, _controls())}")
