"""What Tiled is told about the map vocabulary: a class for each role, with its colour and properties."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from platformer.design.starter.xml import ObjectId, Value, add, document, type_name
from platformer.level.roles import GRID_ROLES, ROLES, RoleSpec
from platformer.world.motion import EASINGS

EASING = "easing"  # the name of a property, and of the enum that lists its values


@dataclass(frozen=True)
class RoleClass:
    """Tiled does not save a value that a class supplies, so each must be what the simulation assumes without it."""

    colour: str
    members: Mapping[str, Value] = field(default_factory=dict)


def _role_class(spec: RoleSpec) -> RoleClass:
    members = {name: ObjectId(0) if each.is_object else each.default for name, each in spec.properties.items()}
    is_checked = "surface" in members  # `check` has things to say about its outline
    return RoleClass("#" + bytes(spec.colour).hex(), members | ({"intended": False} if is_checked else {}))


CLASSES = {role: _role_class(spec) for role, spec in ROLES.items()}


def _member(name: str, value: Value, enum_key: str) -> dict[str, Value]:
    return {"name": name, "type": type_name(value), **({enum_key: EASING} if name == EASING else {})}


def property_types() -> list[dict[str, Any]]:
    """The project file's custom types."""
    easings: dict[str, Any] = {
        "type": "enum",
        "name": EASING,
        "storageType": "string",
        "values": ["linear", *sorted(EASINGS)],
    }
    classes: list[dict[str, Any]] = [
        {
            "type": "class",
            "name": role.value,
            "color": kind.colour,
            "useAs": ["object", "tile", *(["layer"] if role in GRID_ROLES else [])],
            "members": [
                {**_member(name, value, "propertyType"), "value": value} for name, value in kind.members.items()
            ],
        }
        for role, kind in CLASSES.items()
    ]
    return [{"id": number, **entry} for number, entry in enumerate([easings, *classes], 1)]


def object_types() -> bytes:
    """The same classes for Tiled 1.8, which keeps those of objects in a file of their own."""
    root = add(None, "objecttypes")
    for role, kind in CLASSES.items():
        element = add(root, "objecttype", name=role.value, color=kind.colour)
        for name, value in kind.members.items():
            add(element, "property", **_member(name, value, "propertytype"), default=value)
    return document(root)
