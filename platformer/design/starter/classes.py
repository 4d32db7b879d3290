"""What Tiled is told about the map vocabulary: a class for each role and thing, with its colour and properties."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from platformer.design.starter.xml import ObjectId, Value, add, document, type_name
from platformer.level.roles import GRID_ROLES, ROLES, THING_COLOURS, THING_PROPERTIES, class_properties
from platformer.world.motion import EASINGS

#: The values of the properties that Tiled shows as a list. Each list is named after its property.
ENUMS = {"easing": ("linear", *sorted(EASINGS))} | {
    name: each.choices for known in THING_PROPERTIES.values() for name, each in known.items() if each.choices
}
_PAINTED = (*GRID_ROLES, "pickup", "door", "crumble", "breakable", "water", "wind", "gravity")  # as a whole layer


@dataclass(frozen=True)
class RoleClass:
    """Tiled does not save a value that a class supplies, so each must be what the simulation assumes without it."""

    colour: str
    members: Mapping[str, Value] = field(default_factory=dict)


def _class(name: str, colour: tuple[int, int, int]) -> RoleClass:
    members = {key: ObjectId(0) if each.is_object else each.default for key, each in class_properties(name).items()}
    is_checked = "surface" in members  # `check` has things to say about its outline
    return RoleClass("#" + bytes(colour).hex(), members | ({"intended": False} if is_checked else {}))


_COLOURS = {str(role): spec.colour for role, spec in ROLES.items()} | dict(THING_COLOURS)
CLASSES = {name: _class(name, colour) for name, colour in _COLOURS.items()}


def _member(name: str, value: Value, enum_key: str) -> dict[str, Value]:
    return {"name": name, "type": type_name(value), **({enum_key: name} if name in ENUMS else {})}


def property_types() -> list[dict[str, Any]]:
    """The project file's custom types."""
    enums: list[dict[str, Any]] = [
        {"type": "enum", "name": name, "storageType": "string", "values": list(values)}
        for name, values in ENUMS.items()
    ]
    classes: list[dict[str, Any]] = [
        {
            "type": "class",
            "name": role,
            "color": kind.colour,
            "useAs": ["object", "tile", *(["layer"] if role in _PAINTED else [])],
            "members": [
                {**_member(name, value, "propertyType"), "value": value} for name, value in kind.members.items()
            ],
        }
        for role, kind in CLASSES.items()
    ]
    return [{"id": number, **entry} for number, entry in enumerate([*enums, *classes], 1)]


def object_types() -> bytes:
    """The same classes for Tiled 1.8, which keeps those of objects in a file of their own."""
    root = add(None, "objecttypes")
    for role, kind in CLASSES.items():
        element = add(root, "objecttype", name=role, color=kind.colour)
        for name, value in kind.members.items():
            add(element, "property", **_member(name, value, "propertytype"), default=value)
    return document(root)
