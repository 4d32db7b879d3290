"""Lays controller files and overrides over one another, and remembers where each key came from."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from platformer.errors import InputError
from platformer.kcc.character.model import Ability
from platformer.kcc.controllers.catalogue import built_in, name_of
from platformer.kcc.controllers.jump_shape import RIVALS
from platformer.kcc.settings import spelled

#: An ability's name, which may hold dots before a colon and may have lost its quotes to the shell; then a key.
ABILITY_KEY = re.compile(r"""abilities\.["']?(.+:[^."']+|[^."']+)["']?(?:\.(.+))?""")


def dotted(ability: str, key: str = "") -> str:
    """The dotted key of an ability's table, of a setting in it, or, with no ability, of a setting at the top."""
    table = f'abilities."{ability}"' if ":" in ability else f"abilities.{ability}" if ability else ""
    return ".".join(filter(None, (table, key)))


def ability_tables(tables: object, origin: str) -> dict[str, Mapping[str, Any]]:
    """The value of `abilities`, with true and false spelt out as tables. Raises InputError if it has another shape."""
    if isinstance(tables, list | tuple) and tables and all(isinstance(each, type) for each in tables):
        tables = dict.fromkeys(tables, True)
    if not isinstance(tables, Mapping):
        raise InputError(f"{origin}: abilities: must be tables, such as [abilities.coyote], not {spelled(tables)}")
    tables = {name_of(name): own for name, own in tables.items()}
    for name, own in tables.items():
        if not isinstance(name, str):
            raise InputError(f"{origin}: abilities: {name!r:.80} is neither a name nor a subclass of Ability")
        if not isinstance(own, Mapping | bool):
            raise InputError(f"{origin}: {dotted(name)}: must be a table, true or false, not {spelled(own)}")
    return {name: {"enabled": own} if isinstance(own, bool) else own for name, own in tables.items()}


class Layers:
    """A controller's table, unchecked, in which later layers have replaced the keys of earlier ones."""

    def __init__(self) -> None:
        self.table: dict[str, Any] = {"abilities": {}}
        self.origins: dict[str, str] = {}  # by dotted key

    def add(self, layer: Mapping[str, Any], origin: str, folder: Path) -> None:
        """Lays a table on top. Its `file.py:Class` names are taken to be in `folder`."""
        for key, value in layer.items():
            self.origins[key] = origin
            if key in RIVALS:
                if RIVALS[key] in layer:
                    raise InputError(f"{origin}: {key}: says the same as {RIVALS[key]}; keep one of the two")
                self.table.pop(RIVALS[key], None)
            if key == "abilities":
                self._add_abilities(value, origin, folder)
            elif key == "behaviour":
                self.table[key] = _anchored(name_of(value), folder)
            elif key == "states" and isinstance(value, list):
                self.table[key] = [_anchored(name_of(name), folder) for name in value]
            else:
                self.table[key] = value

    def override(self, overrides: Mapping[Any, Any], origin: str) -> None:
        """Lays dotted keys on top, in order. `dash.speed` is short for `abilities.dash.speed`."""
        for key, value in overrides.items():
            if not isinstance(key, str):  # an ability's class
                self.add({"abilities": {key: value}}, origin, Path())
                continue
            match = ABILITY_KEY.fullmatch(f"abilities.{key}" if key.partition(".")[0] in built_in(Ability) else key)
            layer = {"abilities": {match[1]: {match[2]: value} if match[2] else value}} if match else {key: value}
            self.add(layer, origin, Path())

    def _add_abilities(self, tables: object, origin: str, folder: Path) -> None:
        """Naming an ability turns it on, unless its table says otherwise."""
        abilities = self.table["abilities"]
        for written, own in ability_tables(tables, origin).items():
            name = self._ability_called(written, folder)
            abilities[name] = {**abilities.get(name, {}), "enabled": True, **own}
            self.origins |= {dotted(name, key): origin for key in ("", *own)}

    def _ability_called(self, name: str, folder: Path) -> str:
        """A user's ability that is already there also answers to its class, and, with no such file here, its file."""
        full: str = _anchored(name, folder)
        if name in built_in(Ability) or Path(full.rpartition(":")[0]).is_file():
            return full
        known: list[str] = [
            each for each in self.table["abilities"] if name in (Path(each).name, each.rpartition(":")[2])
        ]
        return known[0] if len(known) == 1 else full


def _anchored(name: Any, folder: Path) -> Any:
    """A `file.py:Class` name that no longer depends on the folder that it was written in."""
    file, _, class_name = name.rpartition(":") if isinstance(name, str) and "\0" not in name else ("", "", "")
    return f"{(folder / file).resolve()}:{class_name}" if file.endswith(".py") else name
