"""Reads controller files and presets."""

import os
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from platformer.errors import FileError, InputError, suggestion
from platformer.files import read_toml
from platformer.kcc.controllers.controller import Controller, from_table
from platformer.kcc.controllers.layers import Layers
from platformer.kcc.settings import PRESETS, spelled

DEFAULT_PRESET = "advanced"


def presets() -> dict[str, Path]:
    """The bundled controller files by name."""
    return {path.stem: path for path in sorted(PRESETS.glob("*.toml"))}


def load_controller(
    source: str | Path = DEFAULT_PRESET, overrides: Mapping[Any, Any] | None = None, *, allow_code: bool = True
) -> Controller:
    """Reads a controller, from a preset's name or the path of a `.toml` file.

    `overrides` changes values by dotted key, as in `{"max_speed": 200, "abilities.dash": True}`. A key may also be an
    `Ability` class of your own, as in `{Glide: {"speed": 40}}`, and "behaviour" may be a `Behaviour` class. With
    `allow_code=False`, a file that names Python code is refused. A bad file, key or value raises `InputError`.
    """
    path = _locate(str(source), Path(), "")
    return controller_in(path, _read(path, ""), overrides, allow_code)


def controller_in(
    path: Path, table: Mapping[str, Any], overrides: Mapping[str, Any] | None = None, allow_code: bool = True
) -> Controller:
    """The controller that a file at `path` would give if it held `table`."""
    chain = [(path, dict(table))]  # the base first
    while "extends" in chain[0][1]:
        child, own = chain[0]
        base, asker = own.pop("extends"), f"{child}: extends: "
        if not isinstance(base, str):
            raise InputError(f"{asker}must be a preset's or a file's name in quotes, not {spelled(base)}")
        parent = _locate(base, child.parent, asker)
        inherited = _read(parent, asker)
        if any(parent.resolve() == each.resolve() for each, _ in chain):
            raise InputError(f"{asker}{parent} leads back to this file")
        chain.insert(0, (parent, inherited))
    layers = Layers()
    for file, own in chain:
        layers.add(own, str(file), file.parent)
    layers.override(overrides or {}, "override or --set")
    return from_table(layers.table, path.stem, layers.origins, tuple(file for file, _ in chain), allow_code)


def parse_overrides(assignments: Iterable[str]) -> dict[str, Any]:
    """`KEY=VALUE` words as overrides. A value is TOML, or else plain text."""
    overrides: dict[str, Any] = {}
    for assignment in assignments:
        key, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals or not key:
            raise InputError(f"--set {assignment}: expected KEY=VALUE, such as max_speed=200")
        overrides.pop(key, None)  # the last word is the last to be laid on
        overrides[key] = _value(text)
    return overrides


def _value(text: str) -> Any:
    """Also takes what people type but TOML refuses: .5, True, and a pair without its brackets."""
    for spelling in (text, text.lower(), f"[{text}]" if "," in text else f"0{text}" if text[:1] == "." else text):
        try:
            return tomllib.loads(f"value = {spelling}")["value"]
        except (ValueError, RecursionError):
            continue
    return text


def _locate(name: str, folder: Path, asker: str) -> Path:
    if name in presets():
        return presets()[name]
    if Path(name).suffix or os.path.isfile(folder / name):  # noqa: PTH113 (this one never raises)
        return folder / name
    raise InputError(f"{asker}'{name}': no such preset or .toml file; {suggestion(name.lower(), presets())}")


def _read(path: Path, asker: str) -> dict[str, Any]:
    try:
        return read_toml(path)
    except FileError as error:
        raise InputError(f"{asker}{error}") from None
