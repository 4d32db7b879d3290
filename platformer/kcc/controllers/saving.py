"""Saves a controller to a TOML file, changing no more of the file than it must."""

import os
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table

from platformer.errors import FileError, InputError
from platformer.files import read_text, write_whole
from platformer.kcc.character.model import Ability, Behaviour
from platformer.kcc.controllers.catalogue import find
from platformer.kcc.controllers.controller import SHARED_SETTINGS, STRUCTURE, Controller
from platformer.kcc.controllers.files import controller_in
from platformer.kcc.controllers.jump_shape import RIVALS
from platformer.kcc.controllers.layers import dotted
from platformer.kcc.settings import PRESETS, Data, DataSetting, Setting, Value

Key = tuple[str, str]  # an ability, or "" for the top of the file, and a name


def is_bundled(path: Path) -> bool:
    """Whether a path is among the presets that come with the package."""
    return path.resolve().is_relative_to(PRESETS.resolve())


def save_controller(controller: Controller, path: str | Path) -> None:
    """Makes a file load as this controller. Raises InputError, and then the file is as it was.

    An existing file keeps its comments, order and `extends`. A new one extends the preset that the controller does.
    """
    path = Path(path)
    if is_bundled(path):
        raise InputError(f"{path}: a bundled preset is never overwritten; save under a name of your own")
    try:
        old = read_text(path) if path.exists() else _new_file(controller)
        draft = _Draft(old.replace("\r\n", "\n"), path.parent.resolve())
    except (OSError, FileError, ValueError, TOMLKitError) as error:
        cause = error.cause if isinstance(error, FileError) else error
        raise InputError(f"{path}: not saved, because the file there cannot be read: {cause}") from None
    for key, value in _edits(controller, controller_in(path, draft.document.unwrap())).items():
        draft.put(key, value)
    text = draft.text()
    if not _says(text, path, controller):
        raise InputError(f"{path}: not saved, because the changes do not fit its layout; save under another name")
    write_whole(path, text.replace("\n", "\r\n" if "\r\n" in old else "\n"))


def _new_file(controller: Controller) -> str:
    bases = [file.stem for file in controller.files if file.parent == PRESETS]
    return f'extends = "{bases[-1]}"\n' if bases else ""


def _says(text: str, path: Path, controller: Controller) -> bool:
    try:
        return not _edits(controller, controller_in(path, tomllib.loads(text)))
    except (ValueError, InputError):
        return False


def _edits(want: Controller, have: Controller) -> dict[Key, Any]:
    """The keys to write, so that a file that gives `have` gives `want`. None takes a key out."""
    settings = (*SHARED_SETTINGS, *find(Behaviour, want.behaviour).settings)
    top: dict[str, Any] = {}
    if want.behaviour != have.behaviour:
        top["behaviour"] = want.behaviour
        if ":" in have.behaviour:  # its keys would be unknown now
            names = {setting.name for setting in settings}
            top |= {each.name: None for each in find(Behaviour, have.behaviour).settings if each.name not in names}
    if want.states != have.states:
        top["states"] = want.states
    top |= _changes(want.values, have.values, [setting for setting in settings if setting.name not in RIVALS])
    defaults = {setting.name: setting.default for setting in settings}
    for way in ("jump_height", "time_to_apex"):
        wanted, had = (way if way in each.values else RIVALS[way] for each in (want, have))
        value = want.values.get(wanted, defaults[wanted])
        if (wanted, value) != (had, have.values.get(had, defaults[had])):
            top |= {RIVALS[wanted]: None, wanted: value}

    edits: dict[Key, Any] = {("", name): value for name, value in top.items()}
    for name in dict.fromkeys([*want.abilities, *have.abilities]):
        if (name in want.abilities) != (name in have.abilities):
            edits[name, "enabled"] = name in want.abilities
        if name in want.abilities:
            saved = have.abilities.get(name, have.dormant.get(name, {}))
            changes = _changes(want.abilities[name], saved, find(Ability, name).settings)
            edits |= {(name, key): value for key, value in changes.items()}
    return edits


def _changes(want: Mapping[str, Value], have: Mapping[str, Value], settings: Iterable[Setting]) -> dict[str, Value]:
    changes = {}
    for setting in settings:
        value = want.get(setting.name, setting.default)
        if _meaning(setting, value) != _meaning(setting, have.get(setting.name, setting.default)):
            changes[setting.name] = value
    return changes


def _meaning(setting: Setting, value: Value) -> Value:
    return setting.check(value) if isinstance(setting, DataSetting) else value


class _Draft:
    """A file being edited. New keys at the top go in as text: tomlkit would put them under a table's comment."""

    def __init__(self, text: str, folder: Path) -> None:
        self.document: Any = tomlkit.parse(text if text.endswith("\n") or not text else text + "\n")
        self._folder = folder
        self._new_lines: list[str] = []
        # Written as `abilities.dash.speed = 1`, they can be joined only by more of the same.
        self._dotted = any(key and key.is_dotted() for key, _ in self.document.body)

    def put(self, key: Key, value: Any) -> None:
        ability, name = key
        if value is None:
            self.document.pop(name, None)
            return
        value = self._plain(value, name in STRUCTURE)
        if not ability and name in self.document:
            self.document[name] = value
        elif not ability:
            self._add_line(name, value)
        else:
            self._put_in_ability(_relative(ability, self._folder), name, value)

    def text(self) -> str:
        lines = "".join(self._new_lines)
        plain = [item for key, item in self.document.body if key and not isinstance(item, Table)]
        if not plain:
            return lines + tomlkit.dumps(self.document)
        plain[-1].trivia.trail += lines
        return tomlkit.dumps(self.document)

    def _put_in_ability(self, ability: str, name: str, value: Any) -> None:
        tables = self.document.get("abilities", {})
        spelling = next((each for each in tables if _relative(each, self._folder) == ability), None)
        if spelling is None and self._dotted:
            self._add_line(dotted(ability, name), value)
            return
        if spelling is None:
            spelling = ability
            self.document.setdefault("abilities", tomlkit.table(is_super_table=True))
            self.document["abilities"][spelling] = {}
        elif isinstance(tables[spelling], bool):
            tables[spelling] = tomlkit.inline_table()
        table = self.document["abilities"][spelling]
        if (name, value) != ("enabled", True) or name in table:  # a table is on unless it says otherwise
            table[name] = value

    def _add_line(self, key: str, value: Any) -> None:
        holder: Any = tomlkit.inline_table()
        holder["value"] = value
        self._new_lines.append(f"{key} = {holder.item('value').as_string()}\n")

    def _plain(self, value: Any, names_code: bool) -> Any:
        if isinstance(value, Data):
            return value.table if value.path is None else _path_from(self._folder, value.path)
        if isinstance(value, tuple):
            return [self._plain(each, names_code) for each in value]
        if isinstance(value, str) and names_code:
            return _relative(value, self._folder)
        return int(value) if isinstance(value, float) and value.is_integer() else value


def _relative(name: str, folder: Path) -> str:
    file, _, class_name = name.rpartition(":")
    return f"{_path_from(folder, (folder / file).resolve())}:{class_name}" if file.endswith(".py") else name


def _path_from(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path, folder) if path.anchor == folder.anchor else path).as_posix()
