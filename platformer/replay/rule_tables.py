"""Rules as a recording keeps them: their name, with no folder, and every setting."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from platformer.errors import InputError
from platformer.kcc.controllers.tables import Table, short_name
from platformer.kcc.input import Input
from platformer.simulation.things.loading import BUILT_IN, load_rules
from platformer.simulation.things.rule_set import Rules


def rules_table(rules: Rules) -> Table | None:
    """None if they are off."""
    return {"name": short_name(rules.name), "settings": rules.to_table()} if rules.on else None


def to_rules(table: Table | None, origin: str, trusted: Iterable[Rules]) -> Rules:
    """The rules of a table. Where it names code, the same class among the trusted runs, or it is refused."""
    if table is None:
        return Rules()
    name = table["name"]
    own = load_rules(name) if name in BUILT_IN else next((r for r in trusted if short_name(r.name) == name), None)
    if own is None:
        raise InputError(
            f"{origin}: it was played with code ({name}), which a recording never runs by itself;"
            " if you trust that code, pass it with --rules"
        )
    return tuned(own, table["settings"], origin)


def tuned(rules: Rules, settings: Mapping[str, Any], origin: str) -> Rules:
    """With these settings from a recording. Raises InputError."""
    try:
        return rules.changed(differences(rules, settings))
    except InputError as error:
        raise InputError(f"{origin}: {error}") from None


def differences(rules: Rules, settings: Mapping[str, Any]) -> Table:
    """Those of these settings that the rules have otherwise."""
    present = rules.to_table()
    return {key: value for key, value in settings.items() if key not in present or present[key] != value}


def renumbered(inputs: Sequence[Input], old: Mapping[str, int], new: Mapping[str, int]) -> list[Input]:
    """A game's own buttons go by name, as their bits change when it declares another."""

    def bits(buttons: int) -> int:
        return buttons & ~sum(old.values()) | sum(new.get(name, 0) for name, bit in old.items() if buttons & bit)

    @cache
    def convert(controls: Input) -> Input:
        return Input(bits(controls.held), controls.axis, bits(controls.taps))

    return list(inputs if old == new else map(convert, inputs))
