"""Saves a controller to a TOML file, changing no more of the file than it must."""

import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from platformer.errors import InputError
from platformer.kcc.catalogue import find
from platformer.kcc.controller import SHARED_SETTINGS, Controller
from platformer.kcc.files import controller_in
from platformer.kcc.jump_shape import RIVALS
from platformer.kcc.protocol import Ability, Behaviour
from platformer.kcc.settings import PRESETS, Data, Setting, Value, read_text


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
        text = read_text(path) if path.exists() else _new_file(controller)
        document = tomlkit.parse(text.replace("\r\n", "\n"))
    except (OSError, ValueError, TOMLKitError) as error:
        raise InputError(f"{path}: not saved, because the file there cannot be read: {error}") from None
    _edit(document, controller, controller_in(path, document.unwrap()), path.parent.resolve())
    _replace(path, tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in text else "\n"))


def _new_file(controller: Controller) -> str:
    bases = [file.stem for file in controller.files if file.parent == PRESETS]
    return f'extends = "{bases[-1]}"\n' if bases else ""


def _edit(document: Any, want: Controller, have: Controller, folder: Path) -> None:
    if want.behaviour != have.behaviour:
        document["behaviour"] = _relative(want.behaviour, folder)
    if want.states != have.states:
        document["states"] = [_relative(name, folder) for name in want.states]

    settings = (*SHARED_SETTINGS, *find(Behaviour, want.behaviour).settings)
    changes = _changes(want.values, have.values, settings)
    for key in ("jump_height", "time_to_apex"):  # where the file says it the other way, the default must be spelt out
        if key in have.values and key not in want.values:
            changes.pop(key, None)
            default = next(setting.default for setting in settings if setting.name == RIVALS[key])
            changes[RIVALS[key]] = want.values.get(RIVALS[key], default)
        elif key in want.values and want.values[key] != have.values.get(key):
            changes.pop(RIVALS[key], None)
            changes[key] = want.values[key]
    for key, value in changes.items():
        document.pop(RIVALS.get(key, ""), None)
        document[key] = _toml(value, folder)
    if want.behaviour != have.behaviour and ":" in have.behaviour:  # its keys would be unknown now
        for setting in find(Behaviour, have.behaviour).settings:
            if setting.name not in {each.name for each in settings}:
                document.pop(setting.name, None)

    for name in dict.fromkeys([*want.abilities, *have.abilities]):
        if name not in want.abilities:
            _ability_table(document, name, folder)["enabled"] = False
            continue
        saved = have.abilities.get(name, have.dormant.get(name, {}))
        changes = _changes(want.abilities[name], saved, find(Ability, name).settings)
        if changes or name not in have.abilities:
            table = _ability_table(document, name, folder)
            table.pop("enabled", None)
            table.update({key: _toml(value, folder) for key, value in changes.items()})


def _changes(want: Mapping[str, Value], have: Mapping[str, Value], settings: Iterable[Setting]) -> dict[str, Value]:
    changes = {}
    for setting in settings:
        default = setting.check(setting.default)
        if want.get(setting.name, default) != have.get(setting.name, default):
            changes[setting.name] = want.get(setting.name, default)
    return changes


def _ability_table(document: Any, name: str, folder: Path) -> Any:
    """An ability's table, however the file spells its name; made if there is none."""
    if "abilities" not in document:
        document["abilities"] = tomlkit.table(is_super_table=True)
    tables, wanted = document["abilities"], _relative(name, folder)
    key = next((key for key in tables if _relative(key, folder) == wanted), wanted)
    if not isinstance(tables.get(key), Mapping):
        tables[key] = tomlkit.inline_table() if key in tables else {}
    return document["abilities"][key]


def _toml(value: Value, folder: Path) -> Any:
    if isinstance(value, Data):
        return value.table if value.path is None or is_bundled(value.path) else _path_from(folder, value.path)
    if isinstance(value, tuple):
        return [_toml(each, folder) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _relative(name: str, folder: Path) -> str:
    file, _, class_name = name.rpartition(":")
    return f"{_path_from(folder, (folder / file).resolve())}:{class_name}" if file.endswith(".py") else name


def _path_from(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path, folder) if path.anchor == folder.anchor else path).as_posix()


def _replace(path: Path, text: str) -> None:
    """Writes beside the file and renames, so that a crash or a hot reload never finds half of it."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise InputError(f"{path}: not saved: {error.strerror}") from None
