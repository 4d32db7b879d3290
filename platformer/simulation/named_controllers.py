"""The controllers that a map names, for itself and on its zones."""

from collections.abc import Mapping
from typing import Any

from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.files import DEFAULT_PRESET, load_controller
from platformer.level.model import Level


def default_controller(level: Level, overrides: Mapping[str, Any] | None = None) -> Controller:
    """The controller that a level names, or else the default preset."""
    return named_controller(level, str(level.properties.get("controller") or DEFAULT_PRESET), "map", overrides)


def named_controller(level: Level, name: str, place: str, overrides: Mapping[str, Any] | None = None) -> Controller:
    """A preset, or a file beside the map. A map never causes code to run, so that file may name none."""
    source = name if not name.lower().endswith(".toml") or level.path is None else level.path.parent / name
    try:
        controller = load_controller(source, allow_code=False)
    except InputError as error:
        raise level.error(place, f"property 'controller': {error}") from None
    return load_controller(source, overrides) if overrides else controller
