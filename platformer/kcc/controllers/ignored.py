"""Finds the keys of an override that a controller takes but has no use for."""

from collections.abc import Iterable, Iterator

from platformer.kcc.character.model import Ability, Behaviour
from platformer.kcc.controllers.catalogue import built_in, find
from platformer.kcc.controllers.controller import Controller


def ignored_keys(controller: Controller, keys: Iterable[str]) -> Iterator[str]:
    """For each of these dotted keys that has no effect, a sentence that names it and says why."""
    for key in keys:
        name, _, setting = key.removeprefix("abilities.").partition(".")
        cause = _ability_idles(controller, name, setting) if name in built_in(Ability) else _unread(controller, key)
        if cause:
            yield f"{key} has no effect: {cause}"


def _unread(controller: Controller, key: str) -> str:
    own = find(Behaviour, controller.behaviour)
    if key in own.ignores:
        return f"the {controller.behaviour} behaviour does not use it"
    readers = [name for name, each in built_in(Behaviour).items() if any(key == s.name for s in each.settings)]
    if readers and all(key != setting.name for setting in own.settings):
        return f"it is a key of the {readers[0]} behaviour, and {controller.name} has {controller.behaviour}"
    return ""


def _ability_idles(controller: Controller, name: str, setting: str) -> str:
    if name not in controller.abilities:
        return f"{name} is turned off" if setting not in ("", "enabled") else ""
    if name == "duck" and "crouch" in controller.abilities:
        return "duck does nothing while crouch is on"
    if name == "ledge_climb" and "grab_on_edge" not in controller.build().states:
        return "ledge_climb needs the advanced behaviour's ledge_grab"
    return ""
