"""Takes custom properties through pytmx, which knows no classes or lists and reserves many names.

Each plain value goes in under its path, spelled as JSON: `["drops", 0, "kind"]`. No attribute has such a name.
"""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from platformer.level.names import ENUM_NAME, plain
from platformer.level.roles import ROLES
from platformer.tiled.read import limits
from platformer.tiled.read.node import Node

Steps = tuple[str | int | None, ...]

# A path that ends in one of these opens a class or a list, so that an empty one survives.
_NEW_CLASS, _NEW_LIST = None, -1
_READ_AS_TEXT = {
    plain(name) for spec in ROLES.values() for name, each in spec.properties.items() if isinstance(each.default, str)
}


class Types:
    """The custom types that a property may have, by name."""

    def __init__(self) -> None:
        self.classes: dict[str, dict[str, Node]] = {}  # each with its members
        self.enums: dict[str, tuple[list[str], bool]] = {}  # each with its values, and whether they are flags


class PropertyWriter:
    """Writes the properties of one map. File properties become relative to `folder`."""

    def __init__(self, folder: Path, types: Types, budget: limits.Budget, references: dict[str, str]) -> None:
        """`references` gains "object" or "file" under the name of each property of that type."""
        self._folder, self._types, self._budget = folder, types, budget
        self._references = references

    def write(self, target: Element, named: Mapping[str, Node]) -> None:
        """Gives `target` these properties."""
        if not named:
            return
        holder = SubElement(target, "properties")
        for name, node in named.items():
            for steps, kind, value in self._flatten(node, (name,), node):
                self._budget.spend("properties", 1, node.error)
                SubElement(holder, "property", name=json.dumps(steps), type=kind, value=value)

    def _flatten(self, node: Node, steps: Steps, declared: Node) -> Iterator[tuple[Steps, str, str]]:
        """`declared` has the type, which JSON does not repeat for the members of a class."""
        kind, custom = node.get("type"), node.get("propertytype") or declared.get("propertytype")
        name = next(step for step in reversed(steps) if isinstance(step, str))
        if declared.get("type") in ("object", "file"):
            self._references[name] = declared.get("type")
        if len(steps) > limits.NESTING:
            raise node.error(f"too deeply nested: the limit is {limits.NESTING} levels")
        if kind == "class":
            yield (*steps, _NEW_CLASS), "string", ""
            defaults = self._types.classes.get(custom, {})
            for key, member in (defaults | members(declared) | members(node)).items():
                yield from self._flatten(member, (*steps, key), defaults.get(key, member))
        elif kind == "list":
            yield (*steps, _NEW_LIST), "string", ""
            for index, item in enumerate(node.all("item")):
                yield from self._flatten(item, (*steps, index), item)
        elif kind == "file":
            yield steps, "string", rebase(str(plain_value(node)).replace("\\", "/"), node.file.parent, self._folder)
        else:
            value = plain_value(node)
            words = self._enum_words(custom, value) if type(value) is int and steps[-1] == name else None
            if words is not None and plain(name) in _READ_AS_TEXT:
                value = words
            elif words is not None:
                yield (*steps[:-1], name + ENUM_NAME), "string", words
            yield steps, "string" if isinstance(value, str) else type(value).__name__, str(value)

    def _enum_words(self, enum: str, number: int) -> str | None:
        """What Tiled shows for a number, and would save if the enum were saved as text."""
        values, are_flags = self._types.enums.get(enum, ([], False))
        if are_flags:
            return ",".join(value for bit, value in enumerate(values) if number >> bit & 1)
        return values[number] if 0 <= number < len(values) else None


def plain_value(node: Node) -> bool | int | float | str:
    """The value of a property that is no class or list."""
    kind = node.get("type")
    if kind == "bool":
        return node.flag("value")
    if kind == "float":
        return node.number("value", 0.0, -sys.float_info.max, sys.float_info.max)
    return node.whole("value", 0, -(2**53), 2**53) if kind in ("int", "object") else node.get("value", node.text)


def members(owner: Node) -> dict[str, Node]:
    """The properties that are written in an element, by name."""
    return {node.get("name"): node for holder in owner.all("properties") for node in holder.all("property")}


def read_properties(flat: Mapping[str, Any]) -> dict[str, Any]:
    """The properties in a dictionary of pytmx's, with classes as dictionaries and lists as lists."""
    result: dict[str, Any] = {}
    for key, value in flat.items():
        if not key.startswith("["):
            continue  # pytmx keeps a tile's own attributes in the same place
        steps = json.loads(key)
        if steps[-1] in (_NEW_CLASS, _NEW_LIST):
            value = {} if steps.pop() is _NEW_CLASS else []
        holder: Any = result
        for step in steps[:-1]:
            holder = holder[step]
        if isinstance(holder, list):
            holder.append(value)
        else:
            holder[steps[-1]] = value
    return result


def rebase(name: str, source: Path, folder: Path) -> str:
    """A file's name as seen from `folder`, given the name as seen from `source`."""
    if source == folder or not name or ":" in name or name.startswith("/"):
        return name
    try:
        return Path(os.path.relpath(source / name, folder)).as_posix()
    except ValueError:  # on another drive
        return (source / name).as_posix()
