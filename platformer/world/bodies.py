"""Makes movers, crates and see-saws from a map's objects."""

from platformer.geometry.convex import Convex
from platformer.level.model import Level, MapObject
from platformer.level.roles import Role
from platformer.world.parts import Face, MovingSolid, Request
from platformer.world.terrain.outline import decompose, ends, link_tops, merge, tops
from platformer.world.terrain.sources import read_surface

BODY_ROLES = frozenset({Role.MOVER, Role.CRATE, Role.SEESAW})


def make_body(level: Level, item: MapObject, layer: str, requests: list[Request]) -> MovingSolid:
    """The moving solid of an object."""
    place = f"object {item.id}"
    oneway = item.role is Role.MOVER and str(item.properties.get("oneway")).lower() == "true"
    body = MovingSolid(item, layer, oneway, requests)
    read_surface(body, level, item.properties, place)
    if oneway:
        turning = level.role_number(Role.MOVER, "spin", item.properties, place) != 0
        faces = [Face(*a, *b, body) for shape in item.shapes for a, b in tops(shape, turning)]
        body.build(sorted(faces, key=ends) if turning else link_tops(faces), [])
    else:
        parts = sorted(points for shape in item.shapes for points in decompose(shape))
        body.build(merge([(points, body) for points in parts]), [Convex(p) for p in parts if len(p) > 2])
    if item.role is not Role.MOVER:
        if not body.pieces:
            raise level.error(place, f"a {item.role} needs an area: draw it as a rectangle, polygon or tile")
        body.dynamic, body.pivoted = True, item.role is Role.SEESAW
        body.mass = level.role_number(Role.CRATE, "mass", item.properties, place)
    return body
