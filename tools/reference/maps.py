"""What a map can hold: roles, the words for them, things, and the limits."""

import inspect
from collections.abc import Iterator

from platformer import load_rules
from platformer.kcc.settings import spelled
from platformer.level.roles import ROLES
from platformer.simulation.rules.enemies.enemy import Enemy
from platformer.simulation.things.loading import MOST_PAINTED
from platformer.simulation.things.rule_set import Rules
from platformer.tiled.read import limits
from platformer.world.terrain.terrain import MOST_PARTS
from tools.reference.markdown import codes, document, table

PROPERTIES = "Property", "Default", "Meaning"


def page() -> str:
    guide = "[Designing a level](../level-design.md) and [things](../things.md) explain how these are used."
    return document("Roles, things and limits", guide, *_roles(), *_things(), *_limits())


def _roles() -> Iterator[str]:
    yield "## Roles"
    yield table(
        ("Role", "Meaning", "Properties"),
        ((f"`{role}`", each.doc, codes(each.properties)) for role, each in ROLES.items()),
    )
    owners: dict[tuple, list[str]] = {}
    for role, spec in ROLES.items():
        for pair in spec.properties.items():
            owners.setdefault(pair, []).append(role)
    yield "A default marked * is multiplied by the level's scale. An object can be given by its id or its name."
    yield table(
        (*PROPERTIES, "Roles"),
        (
            (
                f"`{name}`",
                _default(each.default, "object" if each.is_object else each.unit) + "*" * each.scaled,
                each.doc,
                codes(roles),
            )
            for (name, each), roles in owners.items()
        ),
    )
    yield "## Other words for roles"
    yield table(
        (
            "Role",
            "As a true property, or a whole name",
            "As a whole name",
            "As a name's last word",
            "Anywhere in a name",
        ),
        (
            (f"`{role}`", *(", ".join(text.split()) for text in words))
            for role, each in ROLES.items()
            if any(words := (each.flags, each.names, each.nouns, each.keywords))
        ),
    )


def _things() -> Iterator[str]:
    yield "## Things"
    yield "These act under the standard rules. Defaults in px grow with the level's scale."
    for rule in sorted(set(load_rules("standard").classes) - set(Rules.things), key=_title):
        yield f"### {_title(rule)}"
        yield inspect.getdoc(rule)
        yield table(
            PROPERTIES,
            (
                (f"`{each.name}`", _default(each.default, each.unit), f"{each.doc} {codes(each.choices)}")
                for each in rule.settings
            ),
        )


def _title(rule: type) -> str:
    return f"enemy, with kind = {rule.name}" if issubclass(rule, Enemy) else rule.name


def _default(value: object, unit: str) -> str:
    return "an object" if unit == "object" else f"{spelled(value)} {unit}".rstrip()


def _limits() -> Iterator[str]:
    yield "## Limits"
    yield "The totals are for one map or world, with the files that it names."
    rows = {
        **{f"Total of {name}": most for name, most in limits.TOTALS.items()},
        "Levels of nesting": limits.NESTING,
        "Maps in a world": limits.WORLD_MAPS,
        "Distance from the origin, in px": limits.COORDINATE,
        "Side of a tile, in px": limits.TILE_SIZE,
        "Points in one polygon": limits.POLYGON_POINTS,
        "Side of an image, in px": limits.IMAGE_SIDE,
        "Pixels in one image": limits.IMAGE_PIXELS,
        "Things that are painted as tiles": MOST_PAINTED,
        "Solid shapes, for a tool that needs the whole map's outline at once": MOST_PARTS,
    }
    yield table(("What", "At most"), ((name, f"{most:,}") for name, most in rows.items()))
