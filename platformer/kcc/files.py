"""Reads controller files and presets."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from platformer.errors import InputError, suggestion
from platformer.kcc.controller import Controller, from_table

DEFAULT_PRESET = "advanced"


def presets() -> dict[str, Path]:
    """The bundled controller files by name."""
    return {path.stem: path for path in sorted((Path(__file__).parent / "presets").glob("*.toml"))}


def load_controller(
    source: str | Path = DEFAULT_PRESET, overrides: Mapping[str, Any] | None = None, *, allow_code: bool = True
) -> Controller:
    """A preset by its name, or a .toml file, with overrides by dotted key. Raises InputError."""
    table: dict[str, Any] = {}
    origins: dict[str, str] = {}
    chain = _chain(_locate(str(source), Path(), ""), ())
    for path, own in chain:
        _merge(table, _anchored(own, path.parent), str(path), origins, "")
    for key, value in (overrides or {}).items():
        for part in reversed(key.split(".")):
            value = {part: value}
        _merge(table, _anchored(value, Path()), "--set", origins, "")
    return from_table(table, chain[-1][0].stem, origins, tuple(path for path, _ in chain), allow_code)


def parse_overrides(assignments: Iterable[str]) -> dict[str, Any]:
    """`KEY=VALUE` words as overrides. A value is TOML, or else plain text."""
    overrides = {}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {assignment}: expected KEY=VALUE, such as max_speed=200")
        try:
            overrides[key.strip()] = tomllib.loads(f"value = {text}")["value"]
        except tomllib.TOMLDecodeError:
            overrides[key.strip()] = text.strip()
    return overrides


def _locate(name: str, folder: Path, asker: str) -> Path:
    if name in presets():
        return presets()[name]
    if Path(name).suffix or (folder / name).is_file():
        return folder / name
    raise InputError(f"{asker}{name}: no such preset or .toml file; {suggestion(name, presets())}")


def _chain(path: Path, children: tuple[Path, ...]) -> list[tuple[Path, dict[str, Any]]]:
    """A file and all that it extends, the base first."""
    if path.resolve() in children:
        raise InputError(f"{children[-1]}: extends: {path} leads back to this file")
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{f'{children[-1]}: extends: ' if children else ''}{path}: {error.strerror}") from None
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None
    base = table.pop("extends", None)
    if base is None:
        return [(path, table)]
    parent = _locate(str(base), path.parent, f"{path}: extends: ")
    return [*_chain(parent, (*children, path.resolve())), (path, table)]


def _anchored(table: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A table whose `file.py:Class` names no longer depend on the folder that they were written in."""

    def anchor(name: Any) -> Any:
        file, _, class_name = name.rpartition(":") if isinstance(name, str) else ("", "", "")
        return f"{(folder / file).resolve()}:{class_name}" if file.endswith(".py") else name

    table = dict(table)
    if "behaviour" in table:
        table["behaviour"] = anchor(table["behaviour"])
    if isinstance(table.get("states"), list):
        table["states"] = [anchor(name) for name in table["states"]]
    if isinstance(table.get("abilities"), dict):
        table["abilities"] = {
            anchor(name): {"enabled": own}
            if isinstance(own, bool)
            else {"enabled": True, **own}
            if isinstance(own, dict)
            else own
            for name, own in table["abilities"].items()
        }
    return table


def _merge(table: dict[str, Any], own: Mapping[str, Any], origin: str, origins: dict[str, str], prefix: str) -> None:
    for key, value in own.items():
        origins[prefix + key] = origin
        if isinstance(value, Mapping):
            if not isinstance(table.get(key), dict):
                table[key] = {}
            _merge(table[key], value, origin, origins, f"{prefix}{key}.")
        else:
            table[key] = value
