"""`platformer.toml`: what another author's names, classes, properties and tile ids mean."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformer.errors import InputError, suggestion
from platformer.files import read_toml
from platformer.level.model import Point, Properties
from platformer.level.names import ENUM_NAME, plain, truth
from platformer.tiled.meaning.rules import NO_RULE, Rule, combine, matches, read_rule
from platformer.tiled.read.limits import COORDINATE
from platformer.tiled.read.node import in_any_case, is_file

FILE_NAME = "platformer.toml"
_RULE_TABLES = ("layers", "classes", "names", "objects", "properties")
_TALLEST = 4096  # px
_ID_LIST = re.compile(r"\s*\d+\s*(,\s*\d+\s*)+")


@dataclass(frozen=True)
class TilesetRules:
    """What the mapping says about one tileset."""

    from_pixels: bool = False
    heights: tuple[str, ...] = ()  # the properties that hold a slope's left and right height
    tiles: tuple[tuple[str, range, Rule], ...] = ()  # each with its place in the file
    mentioned: bool = True

    def rule(self, local_id: int) -> Rule:
        """What it says about one tile."""
        return combine(rule for _, ids, rule in self.tiles if local_id in ids)


class MappingFile:
    """The rules for one map."""

    def __init__(
        self,
        map_path: Path,
        path: Path | None = None,
        document: dict[str, Any] | None = None,
        world: Path | None = None,
    ) -> None:
        """Reads `path`, or else the nearest `platformer.toml`. A `document` stands for what the file holds.

        A map in a `world` also takes that world's section, and its file if it has none itself.
        """
        self.path = path or nearest_mapping(map_path.resolve().parent)
        self.path = self.path or (nearest_mapping(world.resolve().parent) if world else None)
        self._names = [name for each in (map_path, world) if each for name in (each.name, each.stem)]
        self.files: list[Path] = []  # it, and those that it inherits from
        self.hero_height: float | None = None
        self.map_properties: dict[str, Any] = {}
        self.spawn: Point | None = None
        self.asked: dict[str, set[str]] = defaultdict(set)  # by table, the names that the map has
        self._written: list[tuple[str, str, str]] = []  # each key's place, table and pattern
        self._matched: set[str] = set()  # the keys of `[properties]` that something has
        self._renames: dict[str, str] = {}
        self._rules: dict[str, list[tuple[str, Rule]]] = {table: [] for table in _RULE_TABLES}
        self._tilesets: list[tuple[str, TilesetRules]] = []
        self._found: dict[tuple[str, str], Rule] = {}
        if self.path:
            self._read_file(self.path, read_toml(self.path) if document is None else dict(document))

    def _read_file(self, path: Path, document: dict[str, Any]) -> None:
        inherits = document.pop("inherit", False)
        if not isinstance(inherits, bool):
            raise InputError(f"{path}: inherit: must be true or false, not {inherits!r}")
        folder = path.absolute().parent.resolve()
        if inherits and folder != folder.parent and (above := nearest_mapping(folder.parent)):
            self._read_file(above, read_toml(above))
            self._written = [entry for entry in self._written if entry[0].startswith("maps.")]
        self.files.append(path)
        maps = self._table("maps", document.pop("maps", {}))
        self._read(document, "")
        self.asked["maps"] = set(self._names)
        for name, section in maps.items():
            self._written.append((f"maps.{name}", "maps", name))
            if any(matches(name, own) for own in self._names):
                known = len(self._written)
                self._read(self._table(f"maps.{name}", section), f"maps.{name}.")
                if not any(matches(name, own) for own in self._names[:2]):  # a world's rule may be for another map
                    del self._written[known:]

    def rule(self, table: str, name: str) -> Rule:
        """What a table says about a name."""
        if not self._rules[table] or not (name or table == "layers"):
            return NO_RULE
        if (table, name) not in self._found:
            self.asked[table].add(name)
            self._found[table, name] = combine(rule for key, rule in self._rules[table] if matches(key, name))
        return self._found[table, name]

    def layer_rule(self, lineage: Sequence[tuple[str, str]], key: str) -> Rule:
        """What is said of a layer, given the name and class of its groups and itself, and its `layer_keys` key."""
        rule = combine(self.rule("classes", kind).then(self.rule("layers", name)) for name, kind in lineage)
        if key != lineage[-1][0]:
            self.asked["layers"].add(key)
            rule = rule.then(combine(each for pattern, each in self._rules["layers"] if plain(pattern) == plain(key)))
        return rule

    def property_rule(self, properties: Properties) -> Rule:
        """What `[properties]` says. `"name=value"` asks for that value, and a bare name for any but false or 0."""
        self.asked["properties"].update(properties)
        found = [(pattern, rule) for pattern, rule in self._rules["properties"] if has_property(properties, pattern)]
        self._matched.update(pattern for pattern, _ in found)
        return combine(rule for _, rule in found)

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
        return InputError(f"{self.files[-1]}: {place}: {cause}")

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
                patterns = key.split(",") if table == "objects" and _ID_LIST.fullmatch(key) else [key]
                if table != "map":
                    self._written += [(place, table, pattern) for pattern in patterns]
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
                    rule = read_rule(place, value, self._error)
                    self._rules[table] += [(pattern, rule) for pattern in patterns]

    def _map_setting(self, place: str, key: str, value: Any) -> None:
        if key == "hero_height":
            if type(value) not in (int, float) or not 1 <= value <= _TALLEST:
                raise self._error(place, f"must be from 1 to {_TALLEST} pixels, not {value!r}")
            self.hero_height = float(value)
        elif key != "spawn":
            self.map_properties[key] = value
        elif (
            isinstance(value, list) and [type(v) in (int, float) and abs(v) <= COORDINATE for v in value] == [True] * 2
        ):
            self.spawn = float(value[0]), float(value[1])
        else:
            raise self._error(place, f"must be [x, y] in pixels, not {value!r}")

    def _tileset_rules(self, place: str, value: object) -> TilesetRules:
        table = self._table(place, value, ("collision", "heights", "tiles"))
        collision, heights = table.get("collision", "shapes"), table.get("heights", [])
        if collision not in ("shapes", "pixels"):
            raise self._error(f"{place}.collision", f'must be "shapes" or "pixels", not {collision!r}')
        if not isinstance(heights, list) or [type(name) for name in heights] not in ([], [str, str]):
            raise self._error(f"{place}.heights", f"must name two properties, left and right, not {heights!r}")
        self._written += [(f"{place}.heights", "heights", name) for name in heights]
        tiles = tuple(
            (f"{place}.tiles.{key}", ids, read_rule(f"{place}.tiles.{key}", rule, self._error))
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


def nearest_mapping(folder: Path) -> Path | None:
    """The `platformer.toml` of a folder, or else of the nearest one above it."""
    return next(filter(is_file, (in_any_case(each / FILE_NAME) for each in (folder, *folder.parents))), None)


def has_property(properties: Properties, pattern: str) -> bool:
    """Whether a key of `[properties]` matches."""
    wanted_name, equals, wanted = pattern.partition("=")
    suffix = ENUM_NAME if equals else ""  # an enum that is saved as a number matches by its name too
    values = [value for name, value in properties.items() if matches(wanted_name, name.removesuffix(suffix))]
    if equals:
        spelled = (f"{value:g}" if isinstance(value, float) else str(value) for value in values)
        return any(text.casefold() == wanted.strip().casefold() for text in spelled)
    return any(truth(value) is not False and value not in (0, "0") for value in values)
