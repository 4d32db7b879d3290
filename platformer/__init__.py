"""A 2D platformer sandbox and library.

The names in `__all__` are the public API; every submodule is private. Each is imported on first use, so that the
command line starts quickly and a game that draws nothing needs no display.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# pytmx imports pygame, whose banner would land in the middle of a trace on stdout.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

_HOMES = {
    "errors": "InputError",
    "level.model": "Level MapObject",
    "tiled": "load_level",
    "world.parts": "Solid Zone",
    "kcc.character.memory": "Memory",
    "kcc.controllers.controller": "Controller",
    "kcc.controllers.files": "load_controller",
    "kcc.input": "Input",
    "kcc.solver.slide": "move_and_slide",
    "kcc.character.model": "Ability Behaviour Character State",
    "kcc.solver.query": "Contact",
    "kcc.settings": "Setting Values",
    "simulation.buttons": "Button",
    "simulation.queries": "Hit Overlaps",
    "replay.script": "parse_script",
    "simulation.signals": "Event",
    "simulation.simulation": "Simulation Snapshot",
    "kcc.character.steering": "apply_gravity apply_running",
    "view.camera": "Camera",
    "view.character": "Effects Skin load_skin",
    "view.clock": "FixedClock",
    "view.input.reader": "InputReader",
    "view.overlays": "Overlays",
    "view.renderer": "Renderer",
    "view.sound": "Sounds",
    "view.viewport": "Viewport",
}

__all__ = [
    "Ability",
    "Behaviour",
    "Button",
    "Camera",
    "Character",
    "Contact",
    "Controller",
    "Effects",
    "Event",
    "FixedClock",
    "Hit",
    "Input",
    "InputError",
    "InputReader",
    "Level",
    "MapObject",
    "Memory",
    "Overlaps",
    "Overlays",
    "Renderer",
    "Setting",
    "Simulation",
    "Skin",
    "Snapshot",
    "Solid",
    "Sounds",
    "State",
    "Values",
    "Viewport",
    "Zone",
    "apply_gravity",
    "apply_running",
    "load_controller",
    "load_level",
    "load_skin",
    "move_and_slide",
    "parse_script",
]

if TYPE_CHECKING:
    from platformer.errors import InputError
    from platformer.kcc.character.memory import Memory
    from platformer.kcc.character.model import Ability, Behaviour, Character, State
    from platformer.kcc.character.steering import apply_gravity, apply_running
    from platformer.kcc.controllers.controller import Controller
    from platformer.kcc.controllers.files import load_controller
    from platformer.kcc.input import Input
    from platformer.kcc.settings import Setting, Values
    from platformer.kcc.solver.query import Contact
    from platformer.kcc.solver.slide import move_and_slide
    from platformer.level.model import Level, MapObject
    from platformer.replay.script import parse_script
    from platformer.simulation.buttons import Button
    from platformer.simulation.queries import Hit, Overlaps
    from platformer.simulation.signals import Event
    from platformer.simulation.simulation import Simulation, Snapshot
    from platformer.tiled import load_level
    from platformer.view.camera import Camera
    from platformer.view.character import Effects, Skin, load_skin
    from platformer.view.clock import FixedClock
    from platformer.view.input.reader import InputReader
    from platformer.view.overlays import Overlays
    from platformer.view.renderer import Renderer
    from platformer.view.sound import Sounds
    from platformer.view.viewport import Viewport
    from platformer.world.parts import Solid, Zone

    __version__: str
else:  # hidden from type checkers, which would take any misspelt name for one of these

    def __getattr__(name):
        home = next((module for module, names in _HOMES.items() if name in names.split()), None)
        if home:
            value = getattr(import_module(f"{__name__}.{home}"), name)
        elif name == "__version__":
            value = import_module("importlib.metadata").version("platformer-sandbox")
        else:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value
        return value

    def __dir__():
        return [*__all__, "__version__"]
