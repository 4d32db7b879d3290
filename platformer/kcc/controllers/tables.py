"""Controllers as recordings and saved games keep them: plain tables that lean on no preset and no default."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from platformer.errors import InputError
from platformer.kcc.character.model import Moveset
from platformer.kcc.config import COMMON_SETTINGS
from platformer.kcc.controllers.controller import Controller, from_table
from platformer.kcc.settings import DataSetting, Setting

Table = dict[str, Any]


def full_table(moveset: Moveset) -> Table:
    """Its controller's name and every setting, given or not."""
    controller = moveset.controller
    table = controller.to_table()
    abilities = {
        name: _defaults(moveset.abilities[name].settings) | given for name, given in table["abilities"].items()
    }
    defaults = _defaults((*COMMON_SETTINGS, *moveset.behaviour.settings))
    return {"name": controller.name, "settings": defaults | table | {"abilities": abilities}}


def to_controller(table: Table, origin: str, trusted: Iterable[Controller]) -> Controller:
    """The controller of a table. Where it names code, the same class of a trusted controller runs, or it is refused."""
    known = {short_name(name): name for controller in trusted for name in _parts(controller.to_table()) if ":" in name}
    settings = dict(table["settings"])
    own = {name: known.get(short_name(name), name) for name in _parts(settings)}
    settings["behaviour"] = own[settings["behaviour"]]
    settings["abilities"] = {own[name]: values for name, values in settings["abilities"].items()}
    settings["states"] = [own[name] for name in settings["states"]]
    if stranger := next((name for name in own.values() if ":" in name and name not in known.values()), None):
        raise InputError(
            f"{origin}: it was played with code ({stranger}), which a recording never runs by itself;"
            " if you trust that code, pass its controller file with --controller"
        )
    controller = from_table(settings, origin, {})
    if controller.files:  # the sandbox would save the controller there
        raise InputError(f"{origin}: names the file {controller.files[0]}; a recording holds such data itself")
    return replace(controller, name=table["name"])


def names_code(controller: Controller) -> bool:
    """Whether it has a behaviour, ability or state of the user's own."""
    return any(":" in name for name in _parts(controller.to_table()))


def portable(table: Table) -> Table:
    """The same with no folder in the names of code."""
    settings = table["settings"]
    parts = {
        "behaviour": short_name(settings["behaviour"]),
        "abilities": {short_name(name): values for name, values in settings["abilities"].items()},
        "states": [short_name(name) for name in settings["states"]],
    }
    return table | {"settings": settings | parts}


def changes(old: Table, new: Table) -> Table | None:
    """The values in which `new` differs from `old`, nested as they are; None if the two have different keys."""
    if list(old) != list(new):
        return None
    found = {}
    for key, value in new.items():
        if isinstance(value, dict):
            inner = changes(old[key], value)
            if inner is None:
                return None
            if inner:
                found[key] = inner
        elif value != old[key]:
            found[key] = value
    return found


def changed(old: Table, differences: Mapping[str, Any]) -> Table:
    """The inverse of `changes`."""
    return old | {
        key: changed(old[key], value) if isinstance(value, dict) and isinstance(old.get(key), dict) else value
        for key, value in differences.items()
    }


def _defaults(settings: Iterable[Setting]) -> Table:
    return {
        setting.name: _content(setting) if isinstance(setting, DataSetting) else setting.default for setting in settings
    }


@cache
def _content(setting: DataSetting) -> Mapping[str, Any]:
    """What is in the file that is a setting's default. Kept, since a slider makes a table on every frame."""
    return setting.check(setting.default).table


def _parts(settings: Table) -> list[str]:
    return [settings["behaviour"], *settings["abilities"], *settings["states"]]


def short_name(name: str) -> str:
    """`file.py:Class` without its folder, which differs from one computer to the next."""
    return name.replace("\\", "/").rpartition("/")[2]
