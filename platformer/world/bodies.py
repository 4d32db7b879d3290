"""Makes movers, crates and see-saws from a map's objects."""

import itertools
from collections.abc import Callable, Mapping

import pytweening

from platformer.errors import suggestion
from platformer.level.model import Level, MapObject
from platformer.level.roles import Role
from platformer.world.parts import MovingSolid, Request
from platformer.world.paths import Route
from platformer.world.terrain.outline import merge, merge_tops
from platformer.world.terrain.terrain import read_surface

BODY_ROLES = frozenset({Role.MOVER, Role.CRATE, Role.SEESAW})
DEFAULT_SPEED = 50.0  # px/s at scale 1
EASINGS = {name: ease for name, ease in vars(pytweening).items() if name.startswith("ease") and "Poly" not in name}


def make_body(level: Level, item: MapObject, layer: str, requests: list[Request], platform: int) -> MovingSolid:
    """The moving solid of an object; `platform` numbers its faces if it is two-way."""
    place = f"object {item.id}"
    oneway = item.role is Role.MOVER and str(item.properties.get("oneway")).lower() == "true"
    body = MovingSolid(item, layer, oneway, requests)
    read_surface(body, level, item.properties, place)
    sources = [(shape, body) for shape in item.shapes]
    if oneway:
        turning = level.number(item.properties, "spin", 0, place) != 0
        body.build(merge_tops(sources, itertools.repeat(platform), turning), [])
    else:
        body.build(*merge(sources))
    if item.role is not Role.MOVER:
        if not body.pieces:
            raise level.error(place, f"a {item.role} needs an area: draw it as a rectangle, polygon or tile")
        body.dynamic, body.pivoted = True, item.role is Role.SEESAW
        body.mass = level.number(item.properties, "mass", 1.0, place, low=0.001)
    return body


def make_route(level: Level, item: MapObject, body: MovingSolid, objects: Mapping[int, MapObject]) -> Route:
    """A mover's route: along its `path`, or straight by `move_x` and `move_y`."""
    place, properties = f"object {item.id}", item.properties
    path = int(level.number(properties, "path", 0, place, -1e12, 1e12)) if properties.get("path") else 0
    if path and path not in objects:
        raise level.error(place, f"its path is object {path}, which is not in the map")
    if path:
        shape = objects[path].shapes[0]
        x, y = shape.points[0]
        points, loop = [(float(px - x), float(py - y)) for px, py in shape.points], shape.closed
    else:
        end = level.number(properties, "move_x", 0, place), level.number(properties, "move_y", 0, place)
        points, loop = [(0.0, 0.0), end], False
    points = [point for point, _ in itertools.groupby(points)]
    if loop and points[-1] == points[0]:
        points, loop = points[:-1] or points, len(points) > 1
    return Route(
        body,
        points,
        loop,
        level.number(properties, "speed", DEFAULT_SPEED * level.scale, place, low=0),
        level.number(properties, "wait", 0, place, low=0),
        _easing(level, str(properties.get("easing") or "linear"), place),
        level.number(properties, "spin", 0, place),
    )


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
