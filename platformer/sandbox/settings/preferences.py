"""The user's settings file: keys, sound and effects."""

import contextlib
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import platformdirs
import tomlkit

from platformer.errors import InputError, suggestion
from platformer.files import read_text, read_toml, write_whole
from platformer.kcc.settings import Setting
from platformer.sandbox.settings.keys import ACTIONS, FOR_PLAYERS, GROUPS
from platformer.view.character import Effects
from platformer.view.input.bindings import Bindings

_SETTINGS = {each.name: each for each in (Setting("muted", False), Setting("volume", 1.0, high=1))}
_DEFAULT_KEYS = {name: action.keys for name, action in ACTIONS.items()}


@dataclass(frozen=True)
class Preferences:
    """What the settings file says."""

    bindings: Bindings = field(default_factory=lambda: Bindings(_DEFAULT_KEYS))
    effects: Effects = field(default_factory=Effects)
    muted: bool = False
    volume: float = 1.0

    def for_players(self) -> "Preferences":
        """Without the workbench's actions."""
        names = self.bindings.names
        return replace(self, bindings=Bindings({name: names[name] for name in names if name in FOR_PLAYERS}))


def config_folder() -> Path:
    """Where the settings file and unsaved controllers are kept."""
    return platformdirs.user_config_path("platformer", appauthor=False)


def load_preferences(path: Path, overlays: Iterable[str] = ()) -> Preferences:
    """Reads a settings file, which may give keys to these overlays too. Without one, the defaults hold."""
    if not os.path.exists(path):  # noqa: PTH110 (never raises)
        return Preferences()
    table = read_toml(path)
    for key, value in table.items():
        if key in ("keys", "effects"):
            if not isinstance(value, dict):
                raise InputError(f"{path}: {key}: must be a table, such as [{key}]")
        elif key not in _SETTINGS:
            raise InputError(f"{path}: {key}: unknown key; {suggestion(key, [*_SETTINGS, 'keys', 'effects'])}")
        else:
            try:
                _SETTINGS[key].check(value)
            except ValueError as error:
                raise InputError(f"{path}: {key}: {error}") from None
    try:
        bindings = _bindings(table.get("keys", {}), [*ACTIONS, *(f"overlay_{name}" for name in overlays)])
    except InputError as error:
        raise InputError(f"{path}: keys.{error}") from None
    effects = Effects.from_mapping(table.get("effects", {}), str(path))
    return Preferences(bindings, effects, table.get("muted", False), table.get("volume", 1.0))


def write_template(path: Path) -> None:
    """Leaves a settings file to edit, with every default as a comment, unless there is one."""
    lines = ["# The sandbox's settings. Remove a line's # to change it. Saving applies it at once."]
    lines += ['## "z" is the key that has Z on it; "pos:z" is the key at the position of Z on a US keyboard.', ""]
    lines += ["muted = false", "volume = 1.0", "", "[effects]", "# shake = false", "", "[keys]"]
    for title, actions in GROUPS.items():
        lines += [f"## {title}", *(f"# {action.name} = {json.dumps(action.keys)}" for action in actions), ""]
    with contextlib.suppress(OSError, InputError):  # a home folder that cannot be written is no reason not to play
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, "\n".join(lines))


def remember(path: Path, dotted_key: str, value: bool) -> None:
    """Changes one switch in a settings file, and keeps the rest of it as it is."""
    try:
        document = tomlkit.parse(read_text(path))
        table: Any = document
        *tables, key = dotted_key.split(".")
        for name in tables:
            table = table.setdefault(name, {})
        if isinstance(table.get(key), dict):
            table, key = table[key], "enabled"
        table[key] = value
        write_whole(path, tomlkit.dumps(document))
    except (ValueError, AttributeError) as error:
        raise InputError(f"{path}: cannot keep this choice: {error}") from None


def _bindings(given: Mapping[str, Any], actions: list[str]) -> Bindings:
    """A key that the user gives to one action is taken from any that has it only by default."""
    own: dict[str, list[str]] = {}
    for action, value in given.items():
        keys = [value] if isinstance(value, str) else value
        if action not in actions:
            raise InputError(f"{action}: no such action; {suggestion(action, actions)}")
        if not isinstance(keys, list) or not all(isinstance(key, str) for key in keys):
            raise InputError(f'{action}: must be names in quotes, such as ["space", "pad:a"], not {value!r}')
        own[action] = keys
    taken = Bindings(own)
    return Bindings({name: [key for key in keys if not taken.uses(key)] for name, keys in _DEFAULT_KEYS.items()} | own)
