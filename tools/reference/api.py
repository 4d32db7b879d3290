"""The public names, from their signatures and docstrings."""

import inspect
import re
from collections.abc import Iterator
from enum import Enum
from functools import cached_property

import platformer
from platformer.simulation.events import EVENTS
from tools.reference.markdown import codes, document, table
from tools.reference.members import MEMBERS

#: Every public name is under one of these.
SUBJECTS = {
    "Levels and controllers": "load_level Level MapObject load_controller Controller InputError",
    "Input": "Input Button parse_script InputReader FixedClock",
    "The simulation": "Simulation Character Event Solid Zone Contact Hit Overlaps Snapshot Campaign",
    "Drawing and sound": "Renderer Camera Viewport load_skin Skin Effects Sounds Overlays Workbench",
    "Level tools": "check reach playtest",
    "Abilities": "Ability State Behaviour Setting Values Memory apply_running apply_gravity move_and_slide",
    "Rules": "load_rules Rules StandardRules Rule Thing Game",
}
#: The classes that a game calls. It is handed the others, or subclasses them.
MADE = (
    "Input InputReader FixedClock Simulation Campaign Renderer Camera Viewport Sounds Overlays Workbench State Setting"
)
#: Arguments that only the package itself gives.
HIDDEN = {"self", "frozen_crates", "zone_controllers", "of_body", "focus", "more"}


def page() -> str:
    guide = "[Your own game](../own-game.md) shows these in use. Whatever is not named here may change in any release."
    blocks = [table(("Subject", "Names"), ((title, _links(names)) for title, names in SUBJECTS.items()))]
    for title, names in SUBJECTS.items():
        blocks += [f"## {title}", *(block for name in names.split() for block in _export(name))]
    events = ((f"`{name}`", when, subject) for name, (when, subject) in EVENTS.items())
    blocks += ["## Events", '"It" is the event\'s character.', table(("Name", "When", "Subject"), events)]
    return document("The Python API", guide, *blocks)


def _links(names: str) -> str:
    return ", ".join(f"[{name}](#{name.lower()})" for name in names.split())


def _export(name: str) -> Iterator[str]:
    export = getattr(platformer, name)
    prose, _, attributes = inspect.getdoc(export).partition("\n\nAttributes:")
    yield f"### {name}"
    if name in MADE.split() or not inspect.isclass(export):
        yield f"`{_call(name, export)}`"
    yield prose
    if inspect.isclass(export) and issubclass(export, Enum):
        yield codes(export.__members__)
    rows = [
        (codes(names.split(", ")), doc)
        for names, doc in re.findall(r"\n    (\w[\w, ]*): (.*(?:\n {8}.*)*)", attributes)
    ]
    yield table(("Member", "Meaning"), [*rows, *(_member(export, each) for each in MEMBERS.get(name, "").split())])


def _member(owner: type, name: str) -> tuple[str, str]:
    member = getattr(owner, name)
    shown = name if isinstance(member, property | cached_property) else _call(name, member)
    return f"`{shown}`", inspect.getdoc(member)


def _call(name: str, function: object) -> str:
    """Its signature with no types, and with a default that is no plain literal shown as `...`."""
    plain = [
        each.replace(annotation=each.empty, default=each.default if _is_literal(each.default) else ...)
        for each in inspect.signature(function).parameters.values()
        if each.name not in HIDDEN
    ]
    return f"{name}{inspect.Signature(plain)}".replace("Ellipsis", "...")


def _is_literal(value: object) -> bool:
    is_plain = type(value) in (type(None), bool, int, float, str, tuple) and len(repr(value)) < 20
    return is_plain or value is inspect.Parameter.empty
