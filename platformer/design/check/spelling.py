"""Names that are one slip away from a role or a property, and so do nothing."""

from collections.abc import Iterable, Iterator

import numpy as np

from platformer.design.check.problem import Problem, problem
from platformer.level.model import Layer, Level, MapObject, Point, Properties
from platformer.level.names import plain, truth
from platformer.level.roles import MAP_PROPERTIES, ROLES, Role
from platformer.tiled.meaning.conventions import role_named

INTENDED = "intended"
ROLE_WORDS = (*(role.value for role in Role), "collision", "collides", "ground", "terrain", "platform")
PROPERTIES: dict[Role | None, tuple[str, ...]] = {role: tuple(spec.properties) for role, spec in ROLES.items()}
#: Close to a word of ours, but more likely meant as they stand.
OTHER_WORDS = frozenset(
    [
        "goat",
        "goad",
        "crane",
        "crater",
        "create",
        "string",
        "sprint",
        "sprig",
        "sigh",
        "sing",
        "move",
        "moved",
        "movie",
        "mower",
        "beast",
        "boast",
        "lander",
        "larder",
        "sold",
        "backfall",
        "controlled",
        "scare",
        "stale",
        "seed",
        "steed",
        "pats",
        "mask",
        "mast",
        "maps",
        "test",
        "tent",
        "neat",
        "nest",
        "want",
        "spit",
        "spun",
        "skin",
        "damaged",
        "radium",
        "collider",
    ]
)


def near_misses(level: Level) -> Iterator[Problem]:
    """In the map's, layers', tiles' and objects' names, classes and properties. Each is reported where it is set."""
    yield from _properties("the map", level.properties, MAP_PROPERTIES, level.bounds[:2])
    seen_tiles = set()
    for layer in level.layers:
        owner, place = f"layer '{layer.name}'", _first_place(level, layer)
        yield from _role(f"{owner} has the class", layer.class_name, layer.role, place)
        if layer.role is None:
            yield from _role("a layer is named", layer.name, None, place)
        roles = {layer.role, *(item.role for item in layer.objects)}
        yield from _properties(owner, layer.properties, [p for role in roles for p in PROPERTIES.get(role, ())], place)
        for item in layer.objects:
            yield from _object(item, layer)
        for gid in np.unique(layer.cells).tolist() if layer.cells is not None else ():
            if gid and (tile := level.tile(gid)) not in seen_tiles:
                seen_tiles.add(tile)
                owner, place, role = f"a tile of '{tile.tileset}'", _first_place(level, layer, gid), layer.role_of(tile)
                yield from _role(f"{owner} has the class", tile.class_name, role, place)
                yield from _properties(owner, tile.properties, PROPERTIES.get(role, ()), place)


def _object(item: MapObject, layer: Layer) -> Iterator[Problem]:
    yield from _role("the object has the class", item.class_name, item.role, item.feet, item)
    if item.role is None and not item.class_name:
        yield from _role("the object is named", item.name, None, item.feet, item)
    own = {name: value for name, value in item.properties.items() if name not in layer.properties}
    known = (*PROPERTIES.get(item.role, ()), "controller")
    yield from _properties(f"the {item.role or 'object'}", own, known, item.feet, item)


def _role(saying: str, name: str, role: Role | None, at: Point, item: MapObject | None = None) -> Iterator[Problem]:
    meant = None if role_named(name) else _meant(plain(name).removesuffix("s"), ROLE_WORDS)
    if meant and role_named(meant) is not role:
        yield problem("warning", "spelling", f"{saying} '{name}', which is no role; did you mean '{meant}'?", at, item)


def _properties(
    owner: str, properties: Properties, known: Iterable[str], at: Point, item: MapObject | None = None
) -> Iterator[Problem]:
    for name, value in properties.items():
        words = [*known, INTENDED, *(ROLE_WORDS if truth(value) and not role_named(name) else ())]
        if meant := _meant(plain(name), words):
            message = f"{owner} has a property '{name}', which does nothing; did you mean '{meant}'?"
            yield problem("warning", "spelling", message, at, item)


def _meant(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is a slip for, if it is not itself a word."""
    spellings = {plain(each): each for each in sorted(known)}
    if word in spellings or word in OTHER_WORDS:
        return None
    for spelling, each in spellings.items():
        slips = 2 if len(spelling) >= 8 else 1
        if (word[:1] == spelling[0] or word[:2] == spelling[1::-1]) and _is_within(word, spelling, slips):
            return each
    return None


def _is_within(one: str, other: str, slips: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped make one word the other."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or slips == 0:
        return one == other
    mended = [(one[1:], other), (one, other[1:]), (one[1:], other[1:]), (one[1::-1] + one[2:], other)]
    return any(_is_within(*pair, slips - 1) for pair in mended)


def _first_place(level: Level, layer: Layer, gid: int = 0) -> Point:
    """Of a layer's content, or of one tile in it."""
    if layer.cells is not None:
        for row, column in np.argwhere(layer.cells == gid if gid else layer.cells)[:1].tolist():
            x, y = layer.origin
            return x + (column + 0.5) * level.tile_width, y + (row + 0.5) * level.tile_height
    return layer.objects[0].feet if layer.objects else layer.origin
