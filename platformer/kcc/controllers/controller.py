"""A controller: what a controller file says, checked and free of any level's scale."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from platformer.errors import InputError
from platformer.kcc.character.memory import Part
from platformer.kcc.character.model import Ability, Behaviour, Moveset, State
from platformer.kcc.character.order import ABILITY_ORDER
from platformer.kcc.config import COMMON_SETTINGS, Config
from platformer.kcc.controllers.catalogue import NotFoundError, built_in, find
from platformer.kcc.controllers.jump_shape import JUMP_SETTINGS, RIVALS, solve_jump
from platformer.kcc.controllers.layers import Layers, ability_tables, dotted
from platformer.kcc.settings import Data, DataSetting, Setting, Value, Values, check_table, spelled

SHARED_SETTINGS = (*COMMON_SETTINGS, *JUMP_SETTINGS)
ENABLED = Setting("enabled", True, "", "False turns off an ability that an extended file has on.")
STRUCTURE = ("behaviour", "extends", "abilities", "states")


class Tunable(NamedTuple):
    """A setting of one controller, with its value there, written for 16 px tiles."""

    key: str  # dotted, as `Controller.changed` and --set take it
    ability: str  # "" for a key at the top of the file
    setting: Setting
    value: Value


@dataclass(frozen=True, eq=False)
class Controller:
    """How a character moves: a behaviour, its settings, and the abilities that are on.

    Make one with `load_controller`. It never changes, so characters and simulations can share it.

    Attributes:
        name: The name of its preset or its file.
    """

    name: str
    behaviour: str = "advanced"
    values: Mapping[str, Value] = field(default_factory=dict)  # only those that were given
    abilities: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    states: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()  # those that it was read from, its own last
    dormant: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # abilities turned off keep their tuning

    def build(self, scale: float = 1.0, body_scale: float = 1.0) -> Moveset:
        """Makes it ready to run on a level of this scale. `body_scale` multiplies only the size of its box."""
        behaviour = find(Behaviour, self.behaviour)
        values = Values((*COMMON_SETTINGS, *behaviour.settings), solve_jump(self.values), scale, body_scale)
        abilities = {}
        for name in in_order(self.abilities):
            ability = find(Ability, name)
            abilities[name] = ability(Values(ability.settings, self.abilities[name], scale, body_scale))
        states = [find(State, name)() for name in self.states]
        return Moveset(self, Config(values), behaviour(values), abilities, states)

    def tunables(self) -> list[Tunable]:
        """The settings that it makes use of, but for those that name files: its own, then each ability's."""
        groups = [("", (*SHARED_SETTINGS, *find(Behaviour, self.behaviour).settings), solve_jump(self.values))]
        groups += [
            (name, find(Ability, name).settings, dict(self.abilities[name])) for name in in_order(self.abilities)
        ]
        return [
            Tunable(dotted(ability, setting.name), ability, setting, given.get(setting.name, setting.default))
            for ability, settings, given in groups
            for setting in settings
            if not isinstance(setting, DataSetting)
        ]

    def switches(self) -> dict[str, bool]:
        """Every ability that is built in or that its files name, and whether it is on."""
        return {name: name in self.abilities for name in in_order([*built_in(Ability), *self.abilities, *self.dormant])}

    def changed(self, changes: Mapping[Any, Any]) -> Controller:
        """Returns a copy with other values, given by dotted key, as in `{"max_speed": 200, "abilities.dash": False}`.

        An unknown key or a bad value raises `InputError`.
        """
        dormant = {name: {**values, "enabled": False} for name, values in self.dormant.items()}
        own = {"behaviour": self.behaviour, "states": list(self.states), "abilities": {**self.abilities, **dormant}}
        layers = Layers()
        layers.add({**self.values, **own}, self.name, Path())
        layers.override(changes, self.name)
        return from_table(layers.table, self.name, layers.origins, self.files)

    def without(self, *abilities: str) -> Controller:
        """A copy with these abilities off."""
        return self.changed({dotted(name, "enabled"): False for name in abilities})

    def to_table(self) -> dict[str, Any]:
        """What a controller file with no `extends` would hold, with the content of any data files in place."""
        abilities = {name: _plain(values) for name, values in self.abilities.items()}
        return {"behaviour": self.behaviour, **_plain(self.values), "states": list(self.states), "abilities": abilities}


def in_order(abilities: Iterable[str]) -> list[str]:
    """The names of abilities, once each, in the order in which they run."""
    return sorted(dict.fromkeys(abilities), key=lambda name: (*ABILITY_ORDER, name).index(name))


def _plain(values: Mapping[str, Value]) -> dict[str, Any]:
    return {key: value.table if isinstance(value, Data) else value for key, value in values.items()}


def from_table(
    table: Mapping[str, Any],
    name: str,
    origins: Mapping[str, str],
    files: tuple[Path, ...] = (),
    allow_code: bool = True,
) -> Controller:
    """Checks a whole controller's table. `origins` names the file or flag that each dotted key came from."""
    checker = _Checker(name, origins, files, allow_code)
    behaviour = table.get("behaviour", "advanced")
    # Keys of the other built-in behaviours are ignored, so that one line swaps the behaviour.
    behaviours = [*built_in(Behaviour).values(), checker.find(Behaviour, "behaviour", behaviour)]
    top = [*SHARED_SETTINGS, *(setting for each in behaviours for setting in each.settings)]
    values = checker.values({key: table[key] for key in table if key not in STRUCTURE}, top, "", top)
    for key in ("jump_height", "time_to_apex"):
        if key in values:  # a table with its defaults filled in has both ways of saying it
            values.pop(RIVALS[key], None)
    if "jump_height" in values and values.get("gravity") == 0:
        raise checker.refuse("jump_height", "needs a gravity above 0")
    if "time_to_apex" in values and values.get("jump_impulse") == 0:
        raise checker.refuse("time_to_apex", "needs a jump_impulse above 0")

    on: dict[str, dict[str, Value]] = {}
    off: dict[str, dict[str, Value]] = {}
    for ability, given in ability_tables(table.get("abilities", {}), name).items():
        settings = [*checker.find(Ability, dotted(ability), ability).settings, ENABLED]
        own = checker.values(given, settings, ability, top)
        (on if own.pop("enabled", True) else off)[ability] = own
    states = table.get("states", [])
    if not isinstance(states, list):
        raise checker.refuse("states", f'must be a list, such as ["file.py:Class"], not {spelled(states)}')
    for state in states:
        checker.find(State, "states", state)
    return Controller(
        name, behaviour, values, on, tuple(states), tuple(dict.fromkeys([*checker.data_files, *files])), off
    )


@dataclass
class _Checker:
    """Checks the parts of one table, and blames the file that each came from."""

    name: str
    origins: Mapping[str, str]
    files: tuple[Path, ...]
    allow_code: bool
    data_files: list[Path] = field(default_factory=list)

    def refuse(self, key: str, cause: object) -> InputError:
        return InputError(f"{self.origins.get(key, self.name)}: {key}: {cause}")

    def find(self, kind: type[Part], key: str, reference: object) -> Any:
        if not isinstance(reference, str):
            raise self.refuse(key, f"must be a name in quotes, not {spelled(reference)}")
        if ":" in reference and not self.allow_code:
            raise self.refuse(key, f"names code ({reference}), which runs only from a file passed with --controller")
        try:
            return find(kind, reference)
        except NotFoundError as error:
            raise self.refuse(key, error) from None

    def values(
        self, given: Mapping[str, Any], settings: list[Setting], ability: str, top: list[Setting]
    ) -> dict[str, Value]:
        known = {setting.name: setting for setting in settings}
        values: dict[str, Value] = {}
        for name, value in given.items():
            key = dotted(ability, name)
            origin = self.origins.get(key, self.name)
            if name not in known and ability and name in (*STRUCTURE, *(setting.name for setting in top)):
                raise self.refuse(key, "not a key of this ability; move it above the first [table] of the file")
            if name not in known and not ability and name in built_in(Ability):
                raise self.refuse(key, f"is an ability; write [abilities.{name}]")
            if isinstance(known.get(name), DataSetting) and isinstance(value, str) and Path(origin) in self.files:
                beside = Path(origin).parent / value
                value = value if value == known[name].default and not beside.exists() else beside
            try:
                place = f"{dotted(ability)}." if ability else ""
                values |= check_table({name: value}, settings, place, () if ability else STRUCTURE)
            except ValueError as error:
                raise InputError(f"{origin}: {error}") from None
        self.data_files += [value.path for value in values.values() if isinstance(value, Data) and value.path]
        return values
