"""A controller: what a controller file says, checked and free of any level's scale."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformer.errors import InputError, suggestion
from platformer.kcc.catalogue import built_in, find
from platformer.kcc.config import COMMON_SETTINGS, Config
from platformer.kcc.moveset import Moveset
from platformer.kcc.order import ABILITY_ORDER
from platformer.kcc.protocol import Ability, Behaviour, Part, State
from platformer.kcc.settings import Setting, Value, Values


@dataclass(frozen=True, eq=False)
class Controller:
    """A behaviour, its settings, and the abilities that are on. Make one with `load_controller`."""

    name: str
    behaviour: str = "advanced"
    values: Mapping[str, Value] = field(default_factory=dict)  # only those that were given
    abilities: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    states: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()  # those that it was read from

    def build(self, scale: float = 1.0) -> Moveset:
        """Makes it ready to run on a level of this scale."""
        behaviour = find(Behaviour, self.behaviour)
        values = Values((*COMMON_SETTINGS, *behaviour.settings), self.values, scale)
        abilities = {}
        for name in sorted(self.abilities, key=lambda name: (*ABILITY_ORDER, name).index(name)):
            ability = find(Ability, name)
            abilities[name] = ability(Values(ability.settings, self.abilities[name], scale))
        states = [find(State, name)() for name in self.states]
        return Moveset(self, Config(values), behaviour(values), abilities, states)

    def to_table(self) -> dict[str, Any]:
        """What a controller file with no `extends` would hold."""
        abilities = {name: dict(values) for name, values in self.abilities.items()}
        return {"behaviour": self.behaviour, **self.values, "states": list(self.states), "abilities": abilities}


def from_table(
    table: Mapping[str, Any],
    name: str,
    origins: Mapping[str, str],
    files: tuple[Path, ...] = (),
    allow_code: bool = True,
) -> Controller:
    """Checks a whole controller's table. `origins` names the file or flag that each dotted key came from."""

    def refuse(key: str, cause: object) -> InputError:
        return InputError(f"{origins.get(key, name)}: {key}: {cause}")

    def found(kind: type[Part], key: str, reference: object) -> Any:
        if not isinstance(reference, str):
            raise refuse(key, f"must be a name in quotes, not {reference!r}")
        if ":" in reference and not allow_code:
            raise refuse(key, f"names code ({reference}), which runs only from a file passed with --controller")
        try:
            return find(kind, reference)
        except LookupError as error:
            if type(error) is not LookupError:
                raise
            raise refuse(key, error) from None

    def checked(given: object, settings: list[Setting], prefix: str, also: tuple[str, ...]) -> dict[str, Value]:
        if not isinstance(given, Mapping):
            raise refuse(prefix.rstrip("."), f"must be a table, not {given!r}")
        known, values = {setting.name: setting for setting in settings}, {}
        for key in (key for key in given if key not in also):
            if key not in known:
                raise refuse(prefix + key, f"unknown key; {suggestion(key, [*known, *also])}")
            try:
                values[key] = known[key].check(given[key])
            except ValueError as error:
                raise refuse(prefix + key, error) from None
        return values

    behaviour = table.get("behaviour", "advanced")
    # Keys of the other built-in behaviours are ignored, so that one line swaps the behaviour.
    behaviours = [*built_in(Behaviour).values(), found(Behaviour, "behaviour", behaviour)]
    settings = [*COMMON_SETTINGS, *(setting for each in behaviours for setting in each.settings)]
    values = checked(table, settings, "", ("behaviour", "extends", "abilities", "states"))
    if not isinstance(table.get("abilities", {}), Mapping):
        raise refuse("abilities", "must be tables, such as [abilities.coyote]")
    abilities = {}
    for ability, given in table.get("abilities", {}).items():
        key = f"abilities.{ability}"
        declared = list(found(Ability, key, ability).settings)
        own = checked(given, [*declared, Setting("enabled", True)], f"{key}.", ())
        if own.pop("enabled", True):
            abilities[ability] = own
    states = table.get("states", [])
    if not isinstance(states, list):
        raise refuse("states", 'must be a list, such as ["file.py:Class"]')
    for state in states:
        found(State, "states", state)
    return Controller(name, behaviour, values, abilities, tuple(states), files)
