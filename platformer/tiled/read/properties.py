"""Takes custom properties through pytmx, which knows no classes or lists and reserves many names.

Each plain value goes in under its path, spelled as JSON: `["drops", 0, "kind"]`. No attribute has such a name.
"""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from platformer.tiled.read.limits import Budget
from platformer.tiled.read.node import Node

Steps = tuple[str | int | None, ...]

# A path that ends in one of these opens a class or a list, so that an empty one survives.
_NEW_CLASS, _NEW_LIST = None, -1


def write_properties(target: Element, owners: Iterable[Node], folder: Path, budget: Budget) -> None:
    """Gives `target` the properties of `owners`; later ones win. File properties become relative to `folder`."""
    named = {name: node for owner in owners for name, node in _members(owner).items()}
    if not named:
        return
    holder = SubElement(target, "properties")
    for name, node in named.items():
        for steps, kind, value in _flatten(node, (name,), folder):
            budget.spend("properties", 1, node.error)
            SubElement(holder, "property", name=json.dumps(steps), type=kind, value=value)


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


def _members(owner: Node) -> dict[str, Node]:
    return {node.get("name"): node for holder in owner.all("properties") for node in holder.all("property")}


def _flatten(node: Node, steps: Steps, folder: Path) -> Iterator[tuple[Steps, str, str]]:
    kind, text = node.get("type"), node.get("value", node.text)
    if kind == "class":
        yield (*steps, _NEW_CLASS), "string", ""
        for name, member in _members(node).items():
            yield from _flatten(member, (*steps, name), folder)
    elif kind == "list":
        yield (*steps, _NEW_LIST), "string", ""
        for index, item in enumerate(node.all("item")):
            yield from _flatten(item, (*steps, index), folder)
    elif kind == "bool":
        yield steps, kind, str(node.flag("value"))
    elif kind == "float":
        yield steps, kind, str(node.number("value", 0.0, -sys.float_info.max, sys.float_info.max))
    elif kind in ("int", "object"):
        yield steps, "int", str(node.whole("value", 0, -(2**53), 2**53))
    elif kind == "file" and text:
        yield steps, "string", _rebase(text.replace("\\", "/"), node.file.parent, folder)
    else:
        yield steps, "string", text


def _rebase(name: str, source: Path, folder: Path) -> str:
    if source == folder or ":" in name or name.startswith("/"):
        return name
    try:
        return Path(os.path.relpath(source / name, folder)).as_posix()
    except ValueError:  # on another drive
        return (source / name).as_posix()
