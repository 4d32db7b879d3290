"""A set of rules, with the values of their settings."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from platformer.errors import InputError, suggestion
from platformer.kcc.controllers.controller import Tunable
from platformer.kcc.input import BUTTONS
from platformer.kcc.settings import Setting, Value, check_table
from platformer.level.model import MapObject
from platformer.level.roles import Role
from platformer.simulation.rules.roles.blast import BlastRule
from platformer.simulation.rules.roles.checkpoint import Checkpoint
from platformer.simulation.rules.roles.controller_zone import ControllerZone
from platformer.simulation.rules.roles.goal import Goal
from platformer.simulation.rules.roles.hazard import Hazard
from platformer.simulation.rules.roles.spring import Spring
from platformer.simulation.rules.roles.target import Target
from platformer.simulation.things.binding import OBJECT
from platformer.simulation.things.rule import Rule
from platformer.world.paths import has_motion
from platformer.world.placed import Traits

FIRST_BUTTON = 1 << 16  # of a game's own, which leaves room for more built-in ones
MOST_BUTTONS = 14
#: Roles that say no more than how an object collides, and so give way to its class.
PLAIN_ROLES = (None, Role.SOLID, Role.ONEWAY, Role.MOVER, Role.CRATE, Role.HAZARD)


class Rules:
    """A set of rules, with the values of their settings.

    By itself it has only the rules that are always on, such as those of goals and springs. Subclass it to add your own
    without the standard ones.

    Attributes:
        things: The `Rule` classes that a subclass adds. One that has the `name` of an earlier rule replaces that rule.
        buttons: The buttons that a subclass adds, each with its default key, as in `{"shoot": "f"}`.
        bits: The flag of each of those buttons by its name, for `Input` and `parse_script`.
    """

    things: ClassVar[tuple[type[Rule], ...]] = (Checkpoint, Goal, ControllerZone, Spring, Hazard, BlastRule, Target)
    buttons: ClassVar[Mapping[str, str]] = {}  # a game's own, each with its default key

    def __init__(self) -> None:
        kind = type(self)
        self.name = "none" if kind is Rules else f"{kind.__module__}:{kind.__name__}"
        self.files: tuple[Path, ...] = ()  # of its code
        self.values: Mapping[str, Mapping[str, Value]] = {}  # by rule, only those that were given
        declared = [rule for base in reversed(kind.__mro__) for rule in vars(base).get("things", ())]
        for rule in declared:
            if not (isinstance(rule, type) and issubclass(rule, Rule) and rule.name):
                raise TypeError(f"{kind.__name__}.things must hold subclasses of Rule that have a name, not {rule!r}")
        self.classes = tuple({rule.name: rule for rule in declared}.values())
        self.keys = {
            name: key for base in reversed(kind.__mro__) for name, key in vars(base).get("buttons", {}).items()
        }
        for name in self.keys:
            if name in (*BUTTONS, "wait") or not name.isidentifier() or not name.islower():
                raise ValueError(f"{kind.__name__}.buttons: '{name}' must be a lower-case word, and no built-in button")
        if len(self.keys) > MOST_BUTTONS:
            raise ValueError(f"{kind.__name__}.buttons: the limit is {MOST_BUTTONS}")
        self.bits = {name: FIRST_BUTTON << index for index, name in enumerate(self.keys)}

    @property
    def on(self) -> bool:
        """Whether there is more to it than the rules of roles."""
        return type(self) is not Rules

    def tunables(self) -> list[Tunable]:
        """Every setting but those that name objects, written for 16 px tiles. `ability` is its rule's name."""
        return [
            Tunable(
                f"{rule.name}.{each.name}", rule.name, each, self.values.get(rule.name, {}).get(each.name, each.default)
            )
            for rule in self.classes
            for each in rule.settings
            if each.unit != OBJECT
        ]

    def value(self, key: str) -> Value:
        """A setting's value, by its dotted key."""
        name, _, setting = key.rpartition(".")
        if setting in self.values.get(name, {}):
            return self.values[name][setting]
        settings: tuple[Setting, ...] = next(rule.settings for rule in self.classes if rule.name == name)
        return next(each.default for each in settings if each.name == setting)

    def changed(self, changes: Mapping[str, Any]) -> Rules:
        """Returns a copy with other settings, given by dotted key, as in `{"walker.speed": 60}`.

        An unknown key or a bad value raises `InputError`.
        """
        changed, known = copy.copy(self), {rule.name: rule for rule in self.classes}
        for key, value in changes.items():
            name, _, setting = key.rpartition(".")
            if name not in known:
                raise InputError(f"rules {self.name}: {key}: no rule is called '{name}'; {suggestion(name, known)}")
            try:
                checked = check_table({setting: value}, known[name].settings, f"{name}.")
            except ValueError as error:
                raise InputError(f"rules {self.name}: {error}") from None
            changed.values = {**changed.values, name: {**changed.values.get(name, {}), **checked}}
        return changed

    def to_table(self) -> dict[str, Any]:
        """Every value by dotted key, given or not, as `changed` takes them."""
        return {each.key: each.value for each in self.tunables()}

    def matching(self, item: MapObject) -> list[type[Rule]]:
        """The rules that an object is a thing of. A door that is the goal is only the goal."""
        return [
            rule for rule in self.classes if rule.matches(item) and (rule.solid is None or item.role in PLAIN_ROLES)
        ]

    def adapt(self, item: MapObject) -> MapObject:
        """An object with the role that its rules need: solid or not, and a mover if it is solid and has a path."""
        role = item.role
        for rule in self.matching(item):
            if rule.solid is False or (rule.solid and role in (None, Role.HAZARD)):
                role = Role.SOLID if rule.solid else None
        if self.on and role in (Role.SOLID, Role.ONEWAY) and has_motion(item.properties):
            return replace(item, role=Role.MOVER, properties={"oneway": role is Role.ONEWAY, **item.properties})
        return item if role is item.role else replace(item, role=role)

    def traits(self, item: MapObject) -> Traits:
        """What the world must make of an object for these rules."""
        if not self.on:
            return Traits()
        rules = [rule for rule in self.matching(item) if rule is not ControllerZone]
        return Traits(zone=bool(rules), moves=any(rule.moves for rule in rules), follows=True)
