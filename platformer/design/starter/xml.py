"""Writes the pieces that all of Tiled's XML files share."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence


class ObjectId(int):
    """A property's value that refers to an object; 0 refers to none."""


Value = bool | int | float | str
Attribute = Value | Sequence[tuple[float, float]]

_TYPES = {bool: "bool", ObjectId: "object", int: "int", float: "float", str: "string"}


def type_name(value: Value) -> str:
    """What Tiled calls a property of this type."""
    return _TYPES[type(value)]


def _text(value: Attribute) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{round(value, 3) + 0.0:.10g}"
    if isinstance(value, int | str):
        return str(value)
    return " ".join(f"{_text(x)},{_text(y)}" for x, y in value)


def add(parent: ET.Element | None, tag: str, /, **attributes: Attribute) -> ET.Element:
    """A new element, at the end of its parent if it has one."""
    element = ET.Element(tag, {name: _text(value) for name, value in attributes.items()})
    if parent is not None:
        parent.append(element)
    return element


def add_properties(parent: ET.Element, properties: Mapping[str, Value]) -> None:
    """Gives an element custom properties."""
    if properties:
        holder = ET.Element("properties")
        parent.insert(0, holder)
        for name, value in sorted(properties.items()):
            typed = {} if isinstance(value, str) else {"type": type_name(value)}
            add(holder, "property", name=name, **typed, value=value)


def document(root: ET.Element) -> bytes:
    """A whole file, indented as Tiled does it."""
    ET.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, encoding="unicode")}\n'.encode()
