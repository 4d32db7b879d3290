"""One line of a mapping file: what it says of the things that it matches."""

from __future__ import annotations

import json
import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from platformer.errors import InputError, suggestion
from platformer.level.model import Properties
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.tiled.read.data import LayerData

NO_ROLE = "none"
MARKED = "marked"  # for a layer: it gives no role, and its tiles keep their own
SHAPED = "shaped"  # the same, and tiles with collision shapes are solid
DEADLY_SOLID = "solid and hazard"  # the property that stands for `role = ["solid", "hazard"]`


@dataclass(frozen=True)
class Rule:
    """What the mapping says about one thing. The empty rule says nothing."""

    word: str = ""  # a role, or one of the words above; without one the conventions decide
    properties: Properties = field(default_factory=dict)
    class_name: str = ""  # takes the place of the class that it has in the map

    @property
    def decides(self) -> bool:
        """Whether `role` counts, even when it is None."""
        return bool(self.word)

    @property
    def role(self) -> Role | None:
        """The role that it gives."""
        return Role(self.word) if self.word in list(Role) else None

    def then(self, later: Rule) -> Rule:
        """Both rules; the later one wins."""
        earlier = {key: value for key, value in self.properties.items() if key != DEADLY_SOLID or not later.word}
        return Rule(later.word or self.word, {**earlier, **later.properties}, later.class_name or self.class_name)


NO_RULE = Rule()


def read_rule(place: str, value: object, error: Callable[[str, str], InputError]) -> Rule:
    """A role, or a table of properties with an optional `role` and `class`."""
    properties = dict(value) if isinstance(value, dict) else {"role": value}
    name = properties.pop("role", None)
    for key, setting in properties.items():
        if isinstance(setting, float) and not math.isfinite(setting):
            raise error(f"{place}.{key}", f"must be a finite number, not {setting}")
    rule = Rule("", properties, given if isinstance(given := properties.get("class"), str) else "")
    if isinstance(name, list):
        if sorted(plain(str(each)) for each in name) != [Role.HAZARD, Role.SOLID]:
            raise error(place, f'the only roles that go together are ["solid", "hazard"], not {name!r}')
        return replace(rule, word=Role.SOLID, properties=properties | {DEADLY_SOLID: True})
    words = [*map(str, Role), NO_ROLE, MARKED, SHAPED]
    if name is not None and plain(str(name)) not in words:
        raise error(place, f"unknown role {name!r}; {suggestion(str(name), words)}")
    return rule if name is None else replace(rule, word=plain(str(name)))


def combine(rules: Iterable[Rule]) -> Rule:
    """All of them, each winning over those before it."""
    combined = NO_RULE
    for rule in rules:
        combined = combined.then(rule)
    return combined


def layer_keys(layers: Sequence[LayerData]) -> list[str]:
    """For each layer, a key that matches no other: its name, or `name#2` for the second layer with a shared name."""
    shared = Counter(name for layer in layers for name in {plain(node.get("name")) for node in layer.nodes})
    seen, keys = Counter[str](), []
    for layer in layers:
        seen[name := plain(layer.name)] += 1
        keys.append(f"{layer.name}#{seen[name]}" if shared[name] > 1 else layer.name)
    return keys


def quoted(name: str) -> str:
    """A name as a TOML key."""
    return json.dumps(name, ensure_ascii=not name.isprintable())


def matches(pattern: str, name: str) -> bool:
    """Whether a key of the file, which may hold `*` and `?`, stands for a name."""
    return plain(pattern) == plain(name) or fnmatchcase(plain(name), plain(pattern))
