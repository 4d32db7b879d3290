"""Makes movers, crates and see-saws from a map's objects."""

import itertools
from collections.abc import Callable

import pytweening

from platformer.errors import suggestion
from platformer.geometry.convex import Convex
from platformer.level.model import Level, MapObject
from platformer.level.roles import Role
from platformer.world.parts import Face, MovingSolid, Request
from platformer.world.paths import Route
from platformer.world.terrain.outline import decompose, ends, link_tops, merge, tops
from platformer.world.terrain.sources import read_surface

BODY_ROLES = frozenset({Role.MOVER, Role.CRATE, Role.SEESAW})
EASINGS = {name: ease for name, ease in vars(pytweening).items() if name.startswith("ease") and "Poly" not in name}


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


def path_id(level: Level, item: MapObject) -> int:
    """The id of the object that a mover follows; 0 for none."""
    has_path = item.role is Role.MOVER and item.properties.get("path")
    return int(level.role_number(Role.MOVER, "path", item.properties, f"object {item.id}")) if has_path else 0


def make_route(level: Level, item: MapObject, body: MovingSolid, path: MapObject | None) -> Route:
    """A mover's route: along its `path`, or straight by `move_x` and `move_y`."""
    place, properties = f"object {item.id}", item.properties

    def number(name: str) -> float:
        return level.role_number(Role.MOVER, name, properties, place)

    if path is not None:
        shape = path.shapes[0]
        x, y = shape.points[0]
        points, loop = [(float(px - x), float(py - y)) for px, py in shape.points], shape.closed
    elif missing := path_id(level, item):
        raise level.error(place, f"its path is object {missing}, which is not in the map")
    else:
        points, loop = [(0.0, 0.0), (number("move_x"), number("move_y"))], False
    points = [point for point, _ in itertools.groupby(points)]
    if loop and points[-1] == points[0]:
        points, loop = points[:-1] or points, len(points) > 1
    easing = _easing(level, str(properties.get("easing") or "linear"), place)
    return Route(body, points, loop, number("speed"), number("wait"), easing, number("spin"))


def _easing(level: Level, name: str, place: str) -> Callable[[float], float] | None:
    """A pytweening function by its name in any spelling; a bare "ease in" or "sine" is understood too."""
    word = "".join(filter(str.isalnum, name)).lower().removeprefix("ease")
    if word == "linear":
        return None
    known: dict[str, Callable[[float], float]] = {key.lower(): ease for key, ease in EASINGS.items()}
    for spelling in (f"ease{word}", f"ease{word}sine", f"easeinout{word}", f"easeinout{word}sine"):
        if spelling in known:
            return known[spelling]
    raise level.error(place, f"no easing is called '{name}'; {suggestion(name, ['linear', *EASINGS])}")
