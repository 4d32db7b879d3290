"""What Tiled is told about the map vocabulary: a class for each role, with its colour and properties."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from platformer.design.starter.xml import ObjectId, Value, add, document, type_name
from platformer.level.roles import GRID_ROLES, Role
from platformer.simulation.zones import SPRING_SPEED
from platformer.world.bodies import DEFAULT_SPEED, EASINGS

EASING = "easing"  # the name of a property, and of the enum that lists its values


@dataclass(frozen=True)
class RoleClass:
    """Tiled does not save a value that a class supplies, so each must be what the simulation assumes without it."""

    colour: str
    members: Mapping[str, Value] = field(default_factory=dict)


_SURFACE: dict[str, Value] = {"friction": 1.0, "conveyor": 0.0, "surface": "", "intended": False}
_MOTION: dict[str, Value] = {"path": ObjectId(0), "speed": DEFAULT_SPEED, "wait": 0.0, EASING: "linear", "spin": 0.0}
CLASSES = {
    Role.SOLID: RoleClass("#8c9784", _SURFACE),
    Role.ONEWAY: RoleClass("#ebc078", _SURFACE),
    Role.MOVER: RoleClass("#3fa9b8", {**_SURFACE, **_MOTION, "oneway": False}),
    Role.CRATE: RoleClass("#c98f4c", {"mass": 1.0}),
    Role.SEESAW: RoleClass("#9c6136", {"mass": 1.0, "limit": 25.0}),
    Role.SPAWN: RoleClass("#ffffff"),
    Role.CHECKPOINT: RoleClass("#7cc74a"),
    Role.HAZARD: RoleClass("#e0483e"),
    Role.LADDER: RoleClass("#b0744a"),
    Role.BACKWALL: RoleClass("#707c9c"),
    Role.GOAL: RoleClass("#ffe264", {"next": ""}),
    Role.SPRING: RoleClass("#e0528e", {"speed": SPRING_SPEED}),
    Role.SIGN: RoleClass("#ddd9b4", {"text": ""}),
    Role.TARGET: RoleClass("#ffa3c0"),
    Role.BLAST: RoleClass("#ff8a5c", {"damage": 50.0, "radius": 64.0, "period": 2.0}),
}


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
