"""Spells a JSON map, tileset or template, of any version, as the nodes that its XML twin would give."""

from typing import Any

from platformer.tiled.read.limits import Budget
from platformer.tiled.read.node import Node, Null, excerpt

Json = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}


def convert(document: Json, root: Node, budget: Budget) -> None:
    """Fills `root`, whose tag says what is expected, and sets the tag to what the document really is."""
    root.attributes = _attributes(document, "type")
    # Old files don't say what they are.
    telling_keys = {
        "map": ("layers",),
        "world": ("maps", "patterns"),
        "template": ("object",),
        "tileset": ("tiles", "image", "tilewidth"),
    }
    guess = next((kind for kind, keys in telling_keys.items() if any(key in document for key in keys)), "JSON value")
    root.tag = str(document.get("type") or guess)
    converter = _Converter(budget)
    if root.tag == "map":
        converter.map(root, document)
    elif root.tag == "tileset":
        converter.tileset(root, document)
    elif root.tag == "template":
        if tileset := _table(root, document, "tileset"):
            converter.add(root, "tileset", tileset)
        converter.object(root, _table(root, document, "object"))


def add_properties(node: Node, entries: list[Json], budget: Budget) -> None:
    """Gives a node the properties that a JSON list has."""
    _Converter(budget).properties(node, {"properties": entries})


def _spell(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else Null() if value is None else str(value)


def _attributes(table: Json, *without: str) -> dict[str, str]:
    # A list or table where a number belongs must be refused, not taken for a missing attribute.
    return {
        key: f"a JSON {type(value).__name__}" if isinstance(value, list | dict) else _spell(value)
        for key, value in table.items()
        if key not in without
    }


def _table(node: Node, owner: Json, key: str) -> Json:
    value = owner.get(key) or {}
    if not isinstance(value, dict):
        raise node.error(f"'{key}' must be a JSON object, not {excerpt(value)}")
    return value


def _tables(node: Node, owner: Json, key: str) -> list[Json]:
    value = owner.get(key) or []
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise node.error(f"'{key}' must be a list of JSON objects, not {excerpt(value)}")
    return value


class _Converter:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def add(self, parent: Node, tag: str, table: Json, *without: str) -> Node:
        self._budget.spend("elements", 1, parent.error)
        return parent.add(tag, _attributes(table, *without))

    def map(self, node: Node, table: Json) -> None:
        self.properties(node, table)
        for tileset in _tables(node, table, "tilesets"):
            self.tileset(self.add(node, "tileset", tileset, "type"), tileset)
        self._layers(node, table)

    def tileset(self, node: Node, table: Json) -> None:
        self.properties(node, table)
        self._image(node, table)
        if offset := _table(node, table, "tileoffset"):
            self.add(node, "tileoffset", offset)
        if isinstance(table.get("tiles"), dict) or "tileproperties" in table:  # before Tiled 1.2
            old = [_table(node, table, key) for key in ("tiles", "tileproperties", "tilepropertytypes")]
            tiles = [
                _table(node, old[0], key)
                | {"id": key, "properties": _table(node, old[1], key), "propertytypes": _table(node, old[2], key)}
                for key in old[0] | old[1]
            ]
        else:
            tiles = _tables(node, table, "tiles")
        for tile in tiles:
            self._tile(self.add(node, "tile", tile), tile)

    def _tile(self, node: Node, table: Json) -> None:
        self.properties(node, table)
        self._image(node, table)
        if shapes := _table(node, table, "objectgroup"):
            self._layer(node, shapes | {"type": "objectgroup"})
        if frames := _tables(node, table, "animation"):
            animation = self.add(node, "animation", {})
            for frame in frames:
                self.add(animation, "frame", frame)

    def _image(self, node: Node, table: Json) -> None:
        if table.get("image"):
            self.add(node, "image", {name: table[key] for key, name in _IMAGE_KEYS.items() if key in table})

    def _layers(self, node: Node, table: Json) -> None:
        for layer in _tables(node, table, "layers"):
            self._layer(node, layer)

    def _layer(self, parent: Node, table: Json) -> None:
        kind = _spell(table.get("type"))
        node = self.add(parent, _LAYER_TAGS.get(kind, "layer"), table, "type")
        if kind not in _LAYER_TAGS:
            raise node.error(f"unknown layer type {excerpt(kind)}")
        self.properties(node, table)
        self._image(node, table)
        self._layers(node, table)
        for item in _tables(node, table, "objects"):
            self.object(node, item)
        if kind == "tilelayer":
            data = self.add(node, "data", {"encoding": "base64", "compression": table.get("compression")})
            for chunk in _tables(node, table, "chunks"):
                self._cells(self.add(data, "chunk", chunk), chunk)
            self._cells(data, table)

    def _cells(self, node: Node, table: Json) -> None:
        if isinstance(data := table.get("data"), list):
            node.gids = data
        else:
            node.text = _spell(data)

    def object(self, parent: Node, table: Json) -> None:
        node = self.add(parent, "object", table)
        self.properties(node, table)
        for tag in ("ellipse", "capsule", "point"):
            if table.get(tag):
                self.add(node, tag, {})
        for tag in ("polygon", "polyline"):
            if tag in table:
                points = (f"{point.get('x')},{point.get('y')}" for point in _tables(node, table, tag))
                self.add(node, tag, {"points": " ".join(points)})
        if text := _table(node, table, "text"):
            self.add(node, "text", text).text = _spell(text.get("text"))

    def properties(self, node: Node, table: Json) -> None:
        if isinstance(old := table.get("properties"), dict):  # before Tiled 1.2, and a class's members
            types = _table(node, table, "propertytypes")
            entries = [{"name": name, "value": value, "type": types.get(name)} for name, value in old.items()]
        else:
            entries = _tables(node, table, "properties")
        if entries:
            holder = self.add(node, "properties", {})
            for entry in entries:
                self._property(holder, "property", entry)

    def _property(self, parent: Node, tag: str, entry: Json) -> None:
        value = entry.get("value")
        kind = entry.get("type") or _PROPERTY_TYPES.get(type(value), "string")
        node = self.add(parent, tag, entry | {"type": kind})
        if kind == "class":
            self.properties(node, {"properties": _table(node, entry, "value")})
        elif kind == "list" and isinstance(value, list):
            for item in value:
                self._property(node, "item", item if isinstance(item, dict) and "value" in item else {"value": item})
