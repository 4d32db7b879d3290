"""What the terrain is merged from: convex polygons and lines, each with the solid that it belongs to."""

from collections.abc import Iterable

from platformer.level.model import Level, MapObject, Properties, Shape
from platformer.level.roles import Role
from platformer.world.parts import Solid
from platformer.world.terrain.outline import Points, decompose, tops

#: Each is merged apart from the others. Of a ladder, only the top holds.
TERRAIN_ROLES = (Role.SOLID, Role.ONEWAY, Role.LADDER)


def parts_of(role: Role, shapes: Iterable[Shape]) -> list[Points]:
    """What shapes with a role add to the terrain."""
    if role is Role.ONEWAY:
        return [points for shape in shapes for points in tops(shape, turning=True)]
    if role is Role.LADDER:
        return [points for shape in shapes if shape.closed for points in decompose(shape)]
    return [points for shape in shapes for points in decompose(shape)] if role is Role.SOLID else []


def holds(role: Role, points: Points) -> bool:
    """Whether a part blocks. Of a two-way platform's sides, only those that look up do."""
    return role is not Role.ONEWAY or points[1][0] > points[0][0]


def make_solid(level: Level, role: Role, item: MapObject | None, layer: str, properties: Properties) -> Solid:
    """The solid of an object, or of a layer's tiles. Raises InputError if a property is no use."""
    solid = Solid(item, layer, role is Role.ONEWAY)
    read_surface(solid, level, properties, f"layer '{layer}'" if item is None else f"object {item.id}")
    return Solid(item, layer) if role is Role.LADDER else solid  # a ladder's top is plain


def read_surface(solid: Solid, level: Level, properties: Properties, place: str) -> None:
    """Gives a solid the friction, conveyor and surface that its properties name."""
    solid.friction = level.role_number(Role.SOLID, "friction", properties, place)
    solid.conveyor = level.role_number(Role.SOLID, "conveyor", properties, place)
    solid.surface = str(properties.get("surface", ""))
