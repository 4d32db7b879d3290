"""What an object is made into, so that the world can hold it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from platformer.level.model import Level, MapObject
from platformer.level.roles import Role
from platformer.world.bodies import BODY_ROLES, make_body
from platformer.world.motion import make_path
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import MovingSolid, Patch, Request, Solid, Zone
from platformer.world.paths import Route, has_motion
from platformer.world.terrain.sources import TERRAIN_ROLES, make_solid, parts_of
from platformer.world.zones import make_zone

ADDED_ORDER = 2**24  # added objects come after all of the map's, in order of their ids


class Traits(NamedTuple):
    """What rules need of an object."""

    zone: bool = False  # it has one even if it is solid
    moves: bool = False  # a rule may move that zone
    follows: bool = False  # it takes any path or orbit that it has, whatever its role


@dataclass(eq=False)
class Placed:
    """An object's solid, zone and route. Scenery has none: it has no role, class, name or property."""

    item: MapObject
    order: int
    path: MapObject | None  # what it follows
    solid: Solid | None = None
    patches: list[Patch] = field(default_factory=list)
    body: MovingSolid | None = None
    zone: Zone | None = None
    route: Route | None = None


def place(
    level: Level,
    item: MapObject,
    layer: str,
    order: int,
    path: MapObject | None,
    traits: Traits,
    requests: list[Request],
) -> Placed:
    """Makes an object's parts, and changes nothing. Raises InputError if a property is no use."""
    placed, role = Placed(item, order, path), item.role
    if role in BODY_ROLES:
        placed.solid = placed.body = body = make_body(level, item, layer, requests)
        body.order = order
        if body.pivoted:
            level.role_number(Role.SEESAW, "limit", item.properties, f"object {item.id}")
        if not body.dynamic:
            placed.route = Route(body, make_path(level, item, path, traits.follows))
    elif role is not None and role in TERRAIN_ROLES:
        placed.solid = solid = make_solid(level, role, item, layer, item.properties)
        placed.patches = [Patch(role, points, solid) for points in parts_of(role, item.shapes)]
    blocks = placed.solid is not None and role is not Role.LADDER
    is_named = role or item.class_name or item.name or item.properties
    if traits.zone or (is_named and not blocks and role is not Role.SPAWN):
        zone = make_zone(level, item)
        if traits.follows and placed.solid is None and has_motion(item.properties):
            zone = MovingZone(zone, make_path(level, item, path, True), None)
        elif placed.body is not None or (traits.moves and placed.solid is None):
            zone = MovingZone(zone, None, placed.body)
        placed.zone, zone.order = zone, order
    return placed
