"""The common ways of saying how a platform or a saw moves."""

import math
import re
from collections.abc import Callable, Iterator

from platformer.design.init.draft import Draft, Item, Value
from platformer.design.init.evidence.words import route_end
from platformer.level.model import Point
from platformer.level.names import plain, truth
from platformer.level.roles import Role
from platformer.world.paths import has_motion

_FRAMES = 60  # a second, for speeds that are given by the frame
_FEW = 10  # a speed up to this is by the frame, and a distance up to twice this is in tiles
_OFFSET = r"d|delta|move|movement|distance|dist|offset|travel|range"
_TARGET = r"end|target|to|dest|destination|max"
_HEADING = r"axis|(start|starting|initial|move)?(dir|direction)|orientation|movement|type"
_Guess = tuple[Value, str]


class _Properties:
    """An object's own properties, by patterns for their names."""

    def __init__(self, item: Item) -> None:
        self._all = {plain(name): value for name, value in item.now.properties.items()}

    def values(self, pattern: str) -> Iterator[object]:
        return (value for name, value in self._all.items() if re.fullmatch(pattern, name))

    def number(self, pattern: str) -> float | None:
        texts = (str(value) for value in self.values(pattern))
        return next((float(text) for text in texts if re.fullmatch(r"-?\d{1,6}(\.\d*)?", text)), None)

    def pair(self, pattern: str) -> tuple[float | None, float | None]:
        x, y = (self.number(f"({pattern}){axis}|{axis}({pattern})") for axis in "xy")
        return x, y

    def heading(self) -> Point:
        """Which way it goes; to the right unless it says."""
        said = " ".join(str(value).lower() for value in self.values(_HEADING))
        if any(map(truth, self.values("(is)?vertical"))) or re.search(r"vert|up|down|^[yv]$", said):
            return 0, 1 if "down" in said and "up" not in said else -1
        if any(truth(value) is False for value in self.values("(is)?horizontal")):
            return 0, -1
        return -1 if "left" in said and "right" not in said else 1, 0


def movers(draft: Draft) -> None:
    """Gives a route to what has one in its author's own terms."""
    for item in draft.items:
        now = item.now
        may_move = now.role is Role.MOVER or (
            now.role in (Role.SOLID, Role.ONEWAY, Role.HAZARD) and now.shapes[0].closed
        )
        if has_motion(now.properties) or not may_move or now.class_name == now.role != Role.MOVER:
            continue
        properties = _Properties(item)
        if found := next(filter(None, (scheme(draft, item, properties) for scheme in _SCHEMES)), None):
            route, reason = found
            role = {} if now.role in (Role.MOVER, Role.HAZARD) else {"role": "mover"}
            oneway = {"oneway": True} if now.role is Role.ONEWAY else {}
            draft.add(("objects", str(now.id)), {**role, **oneway, **route, **_speed(properties)}, f"it moves {reason}")


def _speed(properties: _Properties) -> Value:
    own = properties.number("speed")
    speed = own or math.hypot(*(each or 0 for each in properties.pair("change|speed|vel|velocity|v")))
    if 0 < abs(speed) <= _FEW:
        return {"speed": abs(speed) * _FRAMES}
    return {"speed": abs(speed)} if speed and speed != abs(own or 0) else {}


def _move(x: float, y: float, reason: str) -> _Guess | None:
    route = {name: value for name, value in (("move_x", x), ("move_y", y)) if abs(value) >= 1}
    return (route, reason) if route else None


def _by_reference(draft: Draft, item: Item, properties: _Properties) -> _Guess | None:
    """A property names a line, or the line is named after it."""
    said = {plain(str(value)) for value in properties.values(r".*(path|route|track|rail|waypoint).*") if value}
    name = plain(item.now.name)
    said |= {f"{name}path", f"path{name}", f"{name}route"} if name else set()
    for other in draft.items if said else ():
        if other is not item and not other.now.gid and said & {plain(other.now.name), str(other.now.id)}:
            return {"path": other.now.id}, f"along object {other.now.id}, which it names"
    return None


def _by_boundaries(draft: Draft, item: Item, properties: _Properties) -> _Guess | None:
    """Arcade's way, in which y counts upward."""
    left, top, right, bottom = item.now.bounds
    base = draft.level.bounds[3]
    west, east, north, south = (properties.number(f"boundary{side}") for side in ("left", "right", "top", "bottom"))
    xs = [limit - edge for limit, edge in ((west, left), (east, right)) if limit is not None]
    ys = [base - limit - edge for limit, edge in ((north, top), (south, bottom)) if limit is not None]
    return _move(max(xs, key=abs, default=0), max(ys, key=abs, default=0), "to the farther of its boundaries")


def _by_offset(draft: Draft, item: Item, properties: _Properties) -> _Guess | None:
    x, y = (each or 0 for each in properties.pair(_OFFSET))
    if not (x or y):
        back, on = (properties.number(name) or 0 for name in ("offneg", "offpos"))
        length = properties.number("(move|travel|max|patrol)?(distance|dist|range)|amplitude") or max(
            on, -back, key=abs
        )
        dx, dy = properties.heading()
        x, y = dx * length, (abs(dy) if back or on else dy) * length
    elif item.now.role is not Role.MOVER and any(properties.pair("offset")):  # that of its picture
        return None
    unit = draft.level.tile_width if max(abs(x), abs(y)) <= 2 * _FEW else 1
    return _move(x * unit, y * unit, "as far as its properties say" + ", in tiles" * (unit > 1))


def _by_target(draft: Draft, item: Item, properties: _Properties) -> _Guess | None:
    (x, y), written = properties.pair(_TARGET), item.written
    if item.now.role is not Role.MOVER:
        return None
    return _move(0 if x is None else x - written.x, 0 if y is None else y - written.y, "to the place that it names")


def _by_twin(draft: Draft, item: Item, properties: _Properties) -> _Guess | None:
    """A "Platform Start" goes to the "Platform Stop" that has most in common with it, or else to the nearest."""

    def end(each: Item) -> str:
        return route_end(each.written.class_name) or route_end(each.written.name)

    def likeness(other: Item) -> tuple[int, bool, float]:
        shared = sum(other.written.properties.get(name) == said for name, said in item.written.properties.items())
        is_numbered = re.findall(r"\d+", other.now.name) == re.findall(r"\d+", item.now.name)
        return shared, is_numbered, -math.dist(other.now.feet, item.now.feet)

    stops = [other for other in draft.items if end(other) == "stop"] if end(item) == "start" else []
    if not stops:
        return None
    stop = max(stops, key=likeness).now
    return _move(round(stop.feet[0] - item.now.feet[0]), round(stop.feet[1] - item.now.feet[1]), f"to object {stop.id}")


def _by_touch(draft: Draft, item: Item, properties: _Properties) -> _Guess | None:
    """A line that starts on it, or a long thin box that runs through it."""
    if item.now.role is not Role.MOVER and not any(properties.pair("speed|vel|velocity")):
        return None
    left, top, right, bottom = item.now.bounds
    slack = draft.level.tile_width / 2
    for other in (other.now for other in draft.items if not (other.now.role or other.now.sprite)):
        (x, y), (west, north, east, south) = other.shapes[0].points[0], other.bounds
        is_line = not other.shapes[0].closed and len(other.shapes[0].points) > 1
        if is_line and left - slack <= x <= right + slack and top - slack <= y <= bottom + slack:
            return {"path": other.id}, f"along object {other.id}, which starts on it"
        x, y = (left + right) / 2, (top + bottom) / 2
        if not is_line and west <= x <= east and north <= y <= south and min(east - west, south - north) <= slack:
            across = max(west - x, east - x, key=abs) * (east - west > slack)
            return _move(
                across, max(north - y, south - y, key=abs) * (south - north > slack), f"along object {other.id}"
            )
    return None


_SCHEMES: tuple[Callable[[Draft, Item, _Properties], _Guess | None], ...] = (
    _by_reference,
    _by_boundaries,
    _by_offset,
    _by_target,
    _by_twin,
    _by_touch,
)
