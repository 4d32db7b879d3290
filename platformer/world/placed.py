"""What an object is made into, so that the world can hold it."""

from dataclasses import dataclass, field

from platformer.level.model import Level, MapObject
from platformer.level.roles import Role
from platformer.world.bodies import BODY_ROLES, make_body, make_route
from platformer.world.parts import MovingSolid, Request, Solid, Zone
from platformer.world.paths import Route
from platformer.world.terrain.sources import TERRAIN_ROLES, Patch, make_solid, parts_of
from platformer.world.zones import make_zone

ADDED_ORDER = 2**24  # added objects come after all of the map's, in order of their ids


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
    level: Level, item: MapObject, layer: str, order: int, path: MapObject | None, requests: list[Request]
) -> Placed:
    """Makes an object's parts, and changes nothing. Raises InputError if a property is no use."""
    placed, role = Placed(item, order, path), item.role
    if role in BODY_ROLES:
        placed.solid = placed.body = body = make_body(level, item, layer, requests)
        body.order = order
        if body.pivoted:
            level.role_number(Role.SEESAW, "limit", item.properties, f"object {item.id}")
        if not body.dynamic:
            placed.route = make_route(level, item, body, path)
        return placed
    if role is not None and role in TERRAIN_ROLES:
        placed.solid = solid = make_solid(level, role, item, layer, item.properties)
        placed.patches = [Patch(role, points, solid) for points in parts_of(role, item.shapes)]
    if role not in (Role.SOLID, Role.ONEWAY, Role.SPAWN) and (role or item.class_name or item.name or item.properties):
        placed.zone = make_zone(level, item)
        placed.zone.order = order
    return placed
