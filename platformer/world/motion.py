"""Reads the path that an object's properties give it."""

import itertools
import math
from collections.abc import Callable

import pytweening

from platformer.errors import suggestion
from platformer.level.model import Level, MapObject, Point
from platformer.level.names import truth
from platformer.level.roles import Role
from platformer.world.paths import Path

EASINGS = {name: ease for name, ease in vars(pytweening).items() if name.startswith("ease") and "Poly" not in name}
ORBIT_SIDES = 128  # of the polygon that stands for a circle


def guide_id(level: Level, item: MapObject, under_rules: bool) -> int:
    """The id of the object that one follows, or goes round; 0 for none. Without rules, only movers have one."""
    name = "orbit" if _orbits(item, under_rules) else "path"
    raw = item.properties.get(name)
    if not raw or not (item.role is Role.MOVER or (under_rules and str(raw).strip().isdecimal())):
        return 0
    return int(level.number(item.properties, name, 0, f"object {item.id}", -1e12, 1e12))


def make_path(level: Level, item: MapObject, guide: MapObject | None, under_rules: bool) -> Path:
    """Along its `path`, round its `orbit`, or straight by `move_x` and `move_y`."""
    place, properties = f"object {item.id}", item.properties
    if item.role is Role.SPRING:  # its `speed` is how hard it throws
        properties = {name: value for name, value in properties.items() if name != "speed"}
        properties |= {"speed": properties["path_speed"]} if "path_speed" in properties else {}

    def number(name: str) -> float:
        return level.role_number(Role.MOVER, name, properties, place)

    easing = str(properties.get("easing") or "linear")
    if guide is not None and _orbits(item, under_rules):
        loop = not truth(properties.get("swing"))
        points = _arc(_centre(item), _centre(guide), loop, truth(properties.get("clockwise")) is not False)
        easing = easing if loop or "easing" in properties else "sine"
    elif guide is not None:
        x, y = guide.shapes[0].points[0]
        points, loop = [(float(px - x), float(py - y)) for px, py in guide.shapes[0].points], guide.shapes[0].closed
    elif missing := guide_id(level, item, under_rules):
        name = "orbit" if _orbits(item, under_rules) else "path"
        raise level.error(place, f"its {name} is object {missing}, which is not in the map")
    else:
        points, loop = [(0.0, 0.0), (number("move_x"), number("move_y"))], False
    points = [point for point, _ in itertools.groupby(points)]
    if loop and points[-1] == points[0]:
        points, loop = points[:-1] or points, len(points) > 1
    speed, wait, ease = number("speed"), number("wait"), _easing(level, easing, place)
    return Path(points, loop, speed, wait, ease, number("spin"), even=_orbits(item, under_rules))


def _orbits(item: MapObject, under_rules: bool) -> bool:
    return under_rules and bool(item.properties.get("orbit"))


def _centre(item: MapObject) -> Point:
    left, top, right, bottom = item.bounds
    return (left + right) / 2, (top + bottom) / 2


def _arc(start: Point, pivot: Point, whole: bool, clockwise: bool) -> list[Point]:
    """Displacements round a whole circle, or under the pivot to the same height on its other side."""
    x, y = start[0] - pivot[0], start[1] - pivot[1]
    radius, first = math.hypot(x, y), math.atan2(x, y)  # from straight down
    sweep = (-math.tau if clockwise else math.tau) if whole else -2 * first
    angles = (first + sweep * index / ORBIT_SIDES for index in range(1, ORBIT_SIDES + (not whole)))
    return [(0.0, 0.0), *((radius * math.sin(angle) - x, radius * math.cos(angle) - y) for angle in angles)]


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
