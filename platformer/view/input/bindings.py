"""Which keys and gamepad buttons do what."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property

import pygame

from platformer.errors import InputError, suggestion
from platformer.view.input.layout import NOT_LATIN, POSITIONS, position_of, read_layout

#: The character's buttons. A name is what is printed on a key; or "pos:" and what a US keyboard has at its position;
#: or "pad:" and a control of a gamepad laid out like an Xbox's.
PLAY_BINDINGS: Mapping[str, tuple[str, ...]] = {
    "left": ("left", "pos:a", "pad:left"),
    "right": ("right", "pos:d", "pad:right"),
    "up": ("up", "pos:w", "pad:up"),
    "down": ("down", "pos:s", "pad:down"),
    "jump": ("space", "pos:z", "pad:a"),
    "dash": ("pos:x", "pad:b"),
    "attack": ("pos:c", "pad:x"),
    "sprint": ("lshift", "rshift", "pad:lt"),
    "strafe": ("pos:q", "pad:rt"),
    "turn": ("pos:e", "pad:y"),
    "noclip": ("pos:v",),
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

Control = int | str  # a key's code, or the name of a position or of a gamepad's control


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

    def control_of(self, event: pygame.Event) -> Control:
        """A key event's. A key that is bound by what is printed on it is not also bound by its position."""
        position = position_of(event)
        return event.key if position is None else self._control_at(position, event.key)

    def uses(self, name: str) -> bool:
        """Whether the key or gamepad control of this name does anything."""
        return _control(name, "") in self._actions

    def labels(self, action: str, *, pad: bool = False) -> list[str]:
        """An action's keys, or its gamepad controls, as a person would write them."""
        names = [name.removeprefix("pad:") for name in self.names.get(action, ()) if name.startswith("pad:") == pad]
        layout = self._layout
        return [
            _label(layout.get(name, name))
            for name in names
            if name not in layout or self._control_at(name.removeprefix("pos:"), ord(layout[name])) == name
        ]

    def label(self, action: str) -> str:
        """An action's first key."""
        return next(iter(self.labels(action)), "unbound")

    def _control_at(self, position: str, key: int) -> Control:
        """The keys of other alphabets, such as the Russian one, have the US letters printed on them too."""
        printed = (key, ord(position)) if key in NOT_LATIN else (key,)
        return next((code for code in printed if code in self._actions), f"pos:{position}")

    @cached_property
    def _layout(self) -> dict[str, str]:
        """Read once: after the user switches layouts, make new bindings."""
        return {f"pos:{position}": character for position, character in read_layout().items()}


def _label(name: str) -> str:
    capitals = name.upper() if len(name) <= 2 and name != "up" else name.title()
    return _LABELS.get(name) or (capitals if len(capitals) == len(name) else name)  # ß has no capital of its own


def _key_names(action: str, given: Iterable[str]) -> tuple[str, ...]:
    names = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f'{action}: expected the names of keys, such as ["space", "pad:a"], not {given!r}')
    return tuple(name.lower() for name in names)


@cache
def _controls() -> dict[str, Control]:
    typed: dict[str, Control] = {chr(code): code for code in _KEY_CODES.values() if 32 < code < 127}
    named = *PAD_BUTTONS.values(), *PAD_TRIGGERS.values(), *(f"pos:{character}" for character in POSITIONS)
    return {**typed, **_KEY_CODES, **{name: name for name in named}}


def _control(name: str, action: str) -> Control:
    if name in _controls():
        return _controls()[name]
    if len(name) == 1 and name.isprintable():  # a letter of another keyboard layout
        return ord(name)
    raise InputError(f"{action}: no key or gamepad control is called '{name}'; {suggestion(name, _controls())}")
