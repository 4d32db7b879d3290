"""`platformer.toml`: what another author's names, classes, properties and tile ids mean."""

from __future__ import annotations

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from platformer.errors import InputError, suggestion
from platformer.files import read_toml
from platformer.level.model import Point, Properties
from platformer.level.names import plain, truth
from platformer.level.roles import Role
from platformer.tiled.read.limits import COORDINATE
from platformer.tiled.read.node import in_any_case, is_file
from platformer.tiled.read.properties import ENUM_NAME

FILE_NAME = "platformer.toml"
_RULE_TABLES = ("layers", "classes", "names", "objects", "properties")
_NO_ROLE = "none"


@dataclass(frozen=True)
class Rule:
    """What the mapping says about one thing. The empty rule says nothing."""

    decides: bool = False  # whether `role` counts, even when it is None
    role: Role | None = None
    properties: Properties = field(default_factory=dict)
    class_name: str = ""  # takes the place of the class that it has in the map

    def then(self, later: Rule) -> Rule:
        """Both rules; the later one wins."""
        decider = later if later.decides else self
        properties = {**self.properties, **later.properties}
        return Rule(decider.decides, decider.role, properties, later.class_name or self.class_name)


NO_RULE = Rule()


@dataclass(frozen=True)
class TilesetRules:
    """What the mapping says about one tileset."""

    from_pixels: bool = False
    heights: tuple[str, ...] = ()  # the properties that hold a slope's left and right height
    tiles: tuple[tuple[str, range, Rule], ...] = ()  # each with its place in the file
    mentioned: bool = True


class MappingFile:
    """The rules for one map."""

    def __init__(self, map_path: Path, path: Path | None = None) -> None:
        """Reads `path`, or else the nearest `platformer.toml` in the map's folder or above it."""
        nearby = (in_any_case(folder / FILE_NAME) for folder in map_path.resolve().parents)
        self.path = path or next(filter(is_file, nearby), None)
        self.map_properties: dict[str, Any] = {}
        self.spawn: Point | None = None
        self.asked: dict[str, set[str]] = defaultdict(set)  # by table, the names that the map has
        self._written: list[tuple[str, str, str]] = []  # each key's place, table and pattern
        self._matched: set[str] = set()  # the keys of `[properties]` that something has
        self._renames: dict[str, str] = {}
        self._rules: dict[str, list[tuple[str, Rule]]] = {table: [] for table in _RULE_TABLES}
        self._tilesets: list[tuple[str, TilesetRules]] = []
        if self.path is None:
            return
        document = read_toml(self.path)
        maps = self._table("maps", document.pop("maps", {}))
        self._read(document, "")
        self.asked["maps"] = {map_path.name, map_path.stem}
        for name, section in maps.items():
            self._written.append((f"maps.{name}", "maps", name))
            if matches(name, map_path.name) or matches(name, map_path.stem):
                self._read(self._table(f"maps.{name}", section), f"maps.{name}.")

    def rule(self, table: str, name: str) -> Rule:
        """What a table says about a name."""
        if not self._rules[table] or not (name or table == "layers"):
            return NO_RULE
        self.asked[table].add(name)
        return _combine(rule for pattern, rule in self._rules[table] if matches(pattern, name))

    def property_rule(self, properties: Properties) -> Rule:
        """What `[properties]` says. `"name=value"` asks for that value, and a bare name for any but false or 0."""
        self.asked["properties"].update(properties)
        found = [(pattern, rule) for pattern, rule in self._rules["properties"] if _has(properties, pattern)]
        self._matched.update(pattern for pattern, _ in found)
        return _combine(rule for _, rule in found)

    def renamed(self, properties: Properties) -> Properties:
        """`properties`, plus a copy of each one that `[rename]` lists under its new name."""
        if not self._renames:
            return properties
        self.asked["rename"].update(properties)
        return {
            **properties,
            **{self._renames[plain(k)]: v for k, v in properties.items() if plain(k) in self._renames},
        }

    def tileset(self, name: str) -> TilesetRules:
        """What `[tilesets]` says about a tileset."""
        self.asked["tilesets"].add(name)
        found = [rules for pattern, rules in self._tilesets if matches(pattern, name)]
        return TilesetRules(
            any(rules.from_pixels for rules in found),
            next((rules.heights for rules in reversed(found) if rules.heights), ()),
            tuple(entry for rules in found for entry in rules.tiles),
            bool(found),
        )

    def unmatched(self) -> Iterator[tuple[str, str, str]]:
        """The place, table and pattern of each key that has matched nothing so far."""
        for place, table, pattern in self._written:
            if table == "properties" and "=" in pattern:
                is_used = pattern in self._matched
            else:
                is_used = any(matches(pattern, name) for name in self.asked[table])
            if not is_used:
                yield place, table, pattern

    def line(self, table: str, key: str, value: str) -> str:
        """Tells a designer what to write, and where. A new file beside the map would hide one that is above it."""
        if self.path:
            return f'the line {key} = "{value}" under [{table}] in {self.path}'
        return f'the line {table}.{key} = "{value}" in a {FILE_NAME} beside the map'

    def _error(self, place: str, cause: str) -> InputError:
        return InputError(f"{self.path}: {place}: {cause}")

    def _table(self, place: str, value: object, known: Iterable[str] = ()) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self._error(place, f"must be a table, not {value!r}")
        for key in value:
            if known and key not in known:
                raise self._error(place, f"unknown key '{key}'; {suggestion(key, known)}")
        return value

    def _read(self, section: dict[str, Any], prefix: str) -> None:
        self._table(prefix.rstrip(".") or "top level", section, (*_RULE_TABLES, "map", "rename", "tilesets", "maps"))
        for table, entries in section.items():
            for key, value in self._table(prefix + table, entries).items():
                place = f"{prefix}{table}.{key}"
                if table != "map":
                    self._written.append((place, table, key))
                if table == "tilesets":
                    self._tilesets.append((key, self._tileset_rules(place, value)))
                elif table == "rename":
                    if not isinstance(value, str):
                        raise self._error(place, f"must be a property's name, not {value!r}")
                    self._renames[plain(key)] = value
                elif table == "map":
                    self._map_setting(place, key, value)
                elif table == "maps":
                    raise self._error(place, "one map's section cannot hold another's")
                else:
                    self._rules[table].append((key, self._rule(place, value)))

    def _map_setting(self, place: str, key: str, value: Any) -> None:
        if key != "spawn":
            self.map_properties[key] = value
        elif (
            isinstance(value, list) and [type(v) in (int, float) and abs(v) <= COORDINATE for v in value] == [True] * 2
        ):
            self.spawn = float(value[0]), float(value[1])
        else:
            raise self._error(place, f"must be [x, y] in pixels, not {value!r}")

    def _rule(self, place: str, value: object) -> Rule:
        properties = dict(value) if isinstance(value, dict) else {"role": value}
        name = properties.pop("role", None)
        for key, setting in properties.items():
            if isinstance(setting, float) and not math.isfinite(setting):
                raise self._error(f"{place}.{key}", f"must be a finite number, not {setting}")
        class_name = given if isinstance(given := properties.get("class"), str) else ""
        if name is None:
            return Rule(properties=properties, class_name=class_name)
        roles = {role.value: role for role in Role} | {_NO_ROLE: None}
        if plain(str(name)) not in roles:
            raise self._error(place, f"unknown role {name!r}; {suggestion(str(name), roles)}")
        return Rule(True, roles[plain(str(name))], properties, class_name)

    def _tileset_rules(self, place: str, value: object) -> TilesetRules:
        table = self._table(place, value, ("collision", "heights", "tiles"))
        collision, heights = table.get("collision", "shapes"), table.get("heights", [])
        if collision not in ("shapes", "pixels"):
            raise self._error(f"{place}.collision", f'must be "shapes" or "pixels", not {collision!r}')
        if not isinstance(heights, list) or [type(name) for name in heights] not in ([], [str, str]):
            raise self._error(f"{place}.heights", f"must name two properties, left and right, not {heights!r}")
        self._written += [(f"{place}.heights", "heights", name) for name in heights]
        tiles = tuple(
            (f"{place}.tiles.{key}", ids, self._rule(f"{place}.tiles.{key}", rule))
            for key, rule in self._table(f"{place}.tiles", table.get("tiles", {})).items()
            for ids in self._ranges(f"{place}.tiles", key)
        )
        return TilesetRules(collision == "pixels", tuple(heights), tiles)

    def _ranges(self, place: str, text: str) -> Iterator[range]:
        for part in text.split(","):
            match = re.fullmatch(r"\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?", part)
            if not match or not (ids := range(int(match[1]), int(match[2] or match[1]) + 1)):
                raise self._error(place, f"'{text}' is not a list of tile ids such as \"3, 8-15\"")
            yield ids


def _combine(rules: Iterable[Rule]) -> Rule:
    combined = NO_RULE
    for rule in rules:
        combined = combined.then(rule)
    return combined


def quoted(name: str) -> str:
    """A name as a TOML key."""
    return json.dumps(name, ensure_ascii=False)


def matches(pattern: str, name: str) -> bool:
    """Whether a key of the file, which may hold `*` and `?`, stands for a name."""
    return plain(pattern) == plain(name) or fnmatchcase(plain(name), plain(pattern))


def _has(properties: Properties, pattern: str) -> bool:
    wanted_name, equals, wanted = pattern.partition("=")
    suffix = ENUM_NAME if equals else ""  # an enum that is saved as a number matches by its name too
    values = [value for name, value in properties.items() if matches(wanted_name, name.removesuffix(suffix))]
    if equals:
        spelled = (f"{value:g}" if isinstance(value, float) else str(value) for value in values)
        return any(text.casefold() == wanted.strip().casefold() for text in spelled)
    return any(truth(value) is not False and value not in (0, "0") for value in values)
