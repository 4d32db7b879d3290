"""Decides the role of each tile, layer and object: first by the mapping file, then by the conventions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from platformer.level.model import Properties
from platformer.level.names import with_standard_names
from platformer.level.roles import Role
from platformer.tiled.meaning.conventions import flagged_roles, is_scenery, role_named
from platformer.tiled.meaning.mapping import MappingFile
from platformer.tiled.meaning.rules import NO_RULE, Rule

ALL_ROLES = frozenset(Role)


@dataclass(frozen=True)
class Meaning:
    """What something says about itself, before it inherits anything."""

    role: Role | None
    refuses: frozenset[Role]  # roles that it will not inherit
    properties: dict[str, Any]
    class_name: str = ""  # one that the mapping gives it


def interpret(mapping: MappingFile, class_name: str, properties: Properties, rule: Rule = NO_RULE) -> Meaning:
    """The meaning of a class and some properties. `rule` is what the mapping says about this very thing."""
    rule = mapping.property_rule(properties).then(mapping.rule("classes", class_name)).then(rule)
    properties = with_standard_names(mapping.renamed(properties)) | with_standard_names(rule.properties)
    if rule.decides:
        return Meaning(rule.role, ALL_ROLES, properties, rule.class_name)
    flagged, refuses = flagged_roles(properties)
    role = role_named(rule.class_name or class_name)
    if role in refuses:
        role = None
    if role is None or (role is Role.SOLID and flagged):
        role = flagged
    return Meaning(role, refuses, properties, rule.class_name)


def interpret_layer(
    mapping: MappingFile, lineage: Sequence[tuple[str, str]], properties: Properties, rule: Rule
) -> Meaning:
    """The meaning of a layer, from the name and class of each of its groups and, last, of itself."""
    own = interpret(mapping, lineage[-1][1], properties, rule)
    if own.refuses == ALL_ROLES or own.role not in (None, Role.SOLID, Role.ONEWAY):
        return own
    named = None
    for name, class_name in reversed(lineage):
        named = role_named(class_name) or role_named(name)
        if named or is_scenery(name):
            break
    return replace(own, role=inherit(own, named))


def inherit(own: Meaning, given: Role | None) -> Role | None:
    """Something's own role, or else the one that it is given. A mover that is marked `oneway` stays a mover."""
    if given in own.refuses:
        return own.role
    if given is Role.MOVER and own.role is Role.ONEWAY:
        own.properties["oneway"] = True
        return given
    return own.role or given
