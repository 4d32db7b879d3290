"""A mapping file in the making, and the level as it reads so far."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from platformer.design.init.evidence.art import Art, gid_counts
from platformer.design.init.evidence.words import telling_values
from platformer.design.init.lines import Change, Key, mapping_for, with_changes
from platformer.level.art import TILE_BITS
from platformer.level.model import Layer, MapObject, Tile
from platformer.level.names import plain
from platformer.tiled.loader import make_level
from platformer.tiled.meaning.conventions import flagged_roles, role_named
from platformer.tiled.meaning.mapping import MappingFile, has_property
from platformer.tiled.meaning.rules import NO_RULE, Rule, combine, layer_keys, matches
from platformer.tiled.read.adapter import read_map
from platformer.tiled.read.data import LayerData, ObjectData

Value = Mapping[str, Any]  # a rule as it is written: `role`, `class` and properties
_LINKS = r"(link(ed)?|target|to|dest(ination)?|goto|opens?|door|pair|partner|other|connect\w*|\d)(to|id|name|door)?"


@dataclass(frozen=True, eq=False)
class Item:
    """An object of an object layer."""

    now: MapObject
    written: ObjectData
    tile: Tile | None
    sheet: "Sheet"
    is_open: bool  # the mapping gives it no role or class


@dataclass(frozen=True, eq=False)
class Sheet:
    """A layer."""

    now: Layer
    index: int
    key: str
    names: tuple[str, ...]  # its own name and class, then those of its groups
    counts: Counter[int]  # of its cells, by gid
    is_open: bool


class Draft:
    """Collects changes. They show in `level`, `sheets` and `items` after `reread`."""

    def __init__(self, path: Path, world: Path | None = None) -> None:
        self.path, self.world = path, world
        self.source = read_map(path)
        self.file, self._text = mapping_for(path, world)
        self._section = tomllib.loads(self._text).get("maps", {})
        self.changes: list[Change] = []
        self._scenery: set[int] = set()
        self._read: list[Change] | None = None  # the changes that `level` has
        self.reread()
        self.art = Art(self.level)

    def reread(self) -> bool:
        """Loads the map as it would be with the changes so far. False if there are no new ones."""
        if self._read == self.changes:
            return False
        self._read = list(self.changes)
        document = tomllib.loads(with_changes(self._text, self.file, self.path, self.changes))
        self.mapping = MappingFile(self.path, self.file, document, self.world)
        self.level = make_level(self.path, self.source, self.mapping, in_world=bool(self.world))
        self.sheets: list[Sheet] = []
        self.items: list[Item] = []
        keys = layer_keys(self.source.layers)
        for index, (layer, data) in enumerate(zip(self.level.layers, self.source.layers, strict=True)):
            lineage = [(node.get("name"), node.class_name) for node in data.nodes]
            said = self.mapping.property_rule(data.properties).then(self.mapping.layer_rule(lineage, keys[index]))
            names = tuple(name for pair in reversed(lineage) for name in pair if name)
            sheet = Sheet(layer, index, keys[index], names, gid_counts(layer), _is_silent(said))
            self.sheets.append(sheet)
            self.items += [self._item(*pair, sheet) for pair in zip(layer.objects, data.objects, strict=False)]
        self.painted = sum((sheet.counts for sheet in self.sheets), Counter[int]())
        return True

    def _item(self, now: MapObject, written: ObjectData, sheet: Sheet) -> Item:
        tables = ("classes", written.class_name), ("names", written.name), ("objects", str(now.id))
        said = combine([self.mapping.property_rule(written.properties), *(self.mapping.rule(*each) for each in tables)])
        is_open = sheet.is_open and _is_silent(said) and (not now.gid or self.is_open_tile(now.gid))
        return Item(now, written, self.level.tile(now.gid) if now.gid else None, sheet, is_open)

    def is_open_tile(self, gid: int) -> bool:
        """Whether the mapping says nothing about a tile. One that has left its tileset cannot be spoken of."""
        found = self._local(gid)
        if found is None:
            return False
        name, local_id, class_name, properties = found
        said = self.mapping.property_rule(properties).then(self.mapping.rule("classes", class_name))
        return _is_silent(said) and self.mapping.tileset(name).rule(local_id) == NO_RULE

    def is_own_picture(self, gid: int) -> bool:
        """Whether a tile's image is of one thing, so that the file's name may say what."""
        tile = self.level.tile(gid)
        return bool(
            tile.image and tile.area and tile.image.width * tile.image.height <= 8 * tile.area[2] * tile.area[3]
        )

    def is_guessed_scenery(self, gid: int) -> bool:
        """Whether this run has called a tile scenery, and so may still think better of it."""
        return gid & TILE_BITS in self._scenery

    def linked(self, item: Item) -> Item | None:
        """The object that one of an object's properties names, by its id, its name or its own `id`."""
        for name, said in item.written.properties.items():
            while isinstance(said, dict) and said:  # a class property
                name, said = list(said.items())[-1]
            if (
                re.fullmatch(_LINKS, plain(name))
                and isinstance(said, str | int)
                and not isinstance(said, bool)
                and said
            ):
                named = (other for other in self.items if said in (other.now.name, other.written.properties.get("id")))
                numbered = (other for other in self.items if str(other.now.id) == str(said))
                if found := next((other for other in chain(named, numbered) if other is not item), None):
                    return found
        return None

    def _local(self, gid: int) -> tuple[str, int, str, dict[str, Any]] | None:
        for tileset in self.source.tilesets:
            if tile := tileset.tiles.get(local_id := (gid & TILE_BITS) - tileset.first_gid):
                return tileset.name, local_id, tile.class_name, tile.properties
        return None

    def add(self, key: Key, value: Any, reason: str) -> None:
        """One line, unless the file has its key. A second rule under one key adds to the first."""
        section = self._section
        for part in (self.path.name, *key):
            section = section.get(part) if isinstance(section, dict) else None
        index = next((index for index, change in enumerate(self.changes) if change.key == key), None)
        if section is None and index is None:
            self.changes.append(Change(key, value, reason))
        elif index is not None and isinstance(value, Mapping) and reason not in (old := self.changes[index]).reason:
            self.changes[index] = Change(key, {**old.value, **value}, f"{old.reason}; {reason}")

    def give_layer(self, sheet: Sheet, value: Value, reason: str) -> None:
        """A rule for one layer."""
        self.add(("layers", sheet.key), value, reason)

    def give_tiles(self, gids: Iterable[int], value: Value, reason: str) -> None:
        """A rule for some tiles, wherever they are."""
        gids = [gid & TILE_BITS for gid in gids]
        self._scenery.update(gids if value == {"role": "none"} else ())
        for key in self._tile_keys(gids):
            self.add(key, value, reason)

    def _tile_keys(self, gids: Iterable[int]) -> list[Key]:
        """A key for each tileset that has some of these tiles."""
        ids = defaultdict(set)
        for name, local_id, _, _ in filter(None, map(self._local, gids)):
            ids[name].add(local_id)
        return [("tilesets", name, "tiles", _ranges(found)) for name, found in ids.items()]

    def give_items(self, items: Collection[Item], value: Value, reason: str) -> None:
        """A rule for some objects: by what they are called where that picks out no other, and or else by id."""
        wanted, left, tried = set(items), dict.fromkeys(items), set[Key]()
        tiles = []
        for item in items:
            for key, picks in self._selectors(item, value) if item in left else ():
                if key not in tried:
                    tried.add(key)
                    picked = [other for other in self.items if picks(other)]
                    if wanted.issuperset(picked):
                        tiles.append(item.now.gid) if key[0] == "tile" else self.add(key, value, reason)
                        for other in picked:
                            left.pop(other, None)
                        break
        self.give_tiles(tiles, value, reason)
        if left:
            self.add(("objects", ", ".join(map(str, sorted(item.now.id for item in left)))), value, reason)

    def _selectors(self, item: Item, value: Value) -> Iterable[tuple[Key, Callable[[Item], bool]]]:
        written, gid = item.written, item.now.gid & TILE_BITS
        others: list[LayerData | Tile] = [
            *self.source.layers,
            *map(self.level.tile, self.painted),
        ]  # classes and properties match these too
        if (kind := written.class_name) and not any(matches(kind, other.class_name) for other in others):
            yield (
                ("classes", kind),
                lambda other: matches(kind, other.now.class_name) or matches(kind, other.written.class_name),
            )
        if name := re.sub(r"(?<=[^\W\d])[\s_-]*\d+$", "*", written.name):
            yield ("names", name), lambda other: matches(name, other.written.name)
        for pattern in (f"{key}={said}" for key, said in telling_values(written.properties) if "=" not in key):
            if not any(has_property(other.properties, pattern) for other in others):
                yield ("properties", pattern), lambda other, key=pattern: has_property(other.now.properties, key)  # type: ignore[misc]
        if all(_inherits(other, value) for other in self.items if other.sheet is item.sheet):
            yield ("layers", item.sheet.key), lambda other: other.sheet is item.sheet
        if gid and gid not in self.painted:
            same = [other for other in self.items if other.now.gid & TILE_BITS == gid]
            if all(_inherits(other, value) and not other.written.class_name for other in same):
                yield ("tile", str(gid)), lambda other: other.now.gid & TILE_BITS == gid


def _is_silent(rule: Rule) -> bool:
    return not (rule.word or rule.class_name)


def _inherits(item: Item, value: Value) -> bool:
    """Whether a rule for its layer or its tile would reach an object whole."""
    written = item.written
    has_own = role_named(written.class_name) or any(flagged_roles(written.properties)) or (item.tile and item.tile.role)
    return not (has_own or written.text or set(map(plain, value)) & set(map(plain, written.properties)))


def _ranges(ids: Collection[int]) -> str:
    starts, ends = (
        sorted(each for each in ids if each - 1 not in ids),
        sorted(each for each in ids if each + 1 not in ids),
    )
    return ", ".join(str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True))
