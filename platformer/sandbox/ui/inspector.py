"""Says what is at a point of the map."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from platformer.level.art import TILE_BITS
from platformer.level.model import Level, MapObject, Properties
from platformer.level.roles import Role
from platformer.simulation.things.binding import Pair
from platformer.simulation.things.game import Game
from platformer.simulation.things.things import Things
from platformer.view import style
from platformer.view.overlays.things import colour_of, is_shown, state_of
from platformer.view.palette import ROLE_COLOURS, Rgb
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import MovingSolid
from platformer.world.world import World

MOST_DESCRIBED = 3
MOST_PROPERTIES = 10
LONGEST_VALUE = 120  # characters


class Description(NamedTuple):
    """An object or a tile, in words."""

    title: str
    colour: Rgb
    details: list[str]


def describe(world: World, x: float, y: float, reach: float, things: Things | None = None) -> list[Description]:
    """The objects, and the tiles with a role, that are within `reach` px of a point; those with a role first."""
    found, pairs = [], things.pairs if things and things.rules.on else lambda _: []
    for item in sorted(objects_at(world, x, y, reach), key=lambda item: bool(item.role or pairs(item.id)))[::-1]:
        name = " ".join(filter(None, (item.class_name if item.class_name != item.role else "", item.name)))
        title = f"object {item.id}" if item.id > 0 else "tile"
        if things and (pair := next(filter(is_shown, pairs(item.id)), None)):
            found.append(_thing(things.game, pair, f"{title}  {item.name}"))
        else:
            found.append(_description(item.role, f"{title}  {name}", item.layer, item.properties))
    return [*found, *_tiles_at(world.level, x, y)][:MOST_DESCRIBED]


def objects_at(world: World, x: float, y: float, reach: float) -> Iterator[MapObject]:
    """Those that are now within `reach` px of a point."""
    bodies: dict[int, MovingSolid | MovingZone] = {zone.id: zone for zone in world.moving_zones.all}
    bodies |= {body.id: body for body in world.bodies}
    scenery = {item for layer in world.level.layers if layer.look.parallax != (1, 1) for item in layer.objects}
    for item in world.objects:
        if item.role is None and item in scenery:  # it is not drawn where the map has it
            continue
        body = bodies.get(item.id)
        point = x, y
        if body:  # back to where the map has it
            arm_x, arm_y = x - body.home_x - body.dx, y - body.home_y - body.dy
            cos, sin = math.cos(body.angle), math.sin(body.angle)
            point = body.home_x + arm_x * cos + arm_y * sin, body.home_y - arm_x * sin + arm_y * cos
        if item.id not in world.edits.disabled and _is_near(item, *point, reach):
            yield item


def _is_near(item: MapObject, x: float, y: float, reach: float) -> bool:
    left, top, right, bottom = item.bounds
    if not (left - reach <= x <= right + reach and top - reach <= y <= bottom + reach):
        return False
    outlines = [
        shapely.Polygon(each.points) if each.closed and len(each.points) > 2 else shapely.LineString(each.points)
        for each in item.shapes
        if len(each.points) > 1
    ]
    return not outlines or any(outline.distance(shapely.Point(x, y)) <= reach for outline in outlines)


def _tiles_at(level: Level, x: float, y: float) -> Iterator[Description]:
    for layer in reversed(level.layers):
        if layer.cells is not None:
            column = math.floor((x - layer.origin[0]) / level.tile_width)
            row = math.floor((y - layer.origin[1]) / level.tile_height)
            inside = 0 <= row < layer.cells.shape[0] and 0 <= column < layer.cells.shape[1]
            if inside and (gid := int(layer.cells[row, column])) and (role := level.cell_role(layer, gid)):
                properties = {**layer.properties, **level.tile(gid).properties}
                yield _description(role, f"tile gid {gid & TILE_BITS}", layer.name, properties)


def _thing(game: Game, pair: Pair, title: str) -> Description:
    """Its settings as its rule has them, whether or not the map gives them, and what it remembers."""
    thing, state = pair.thing, state_of(game, pair)
    values = {setting.name: thing.value(setting.name) for setting in pair.rule.settings}
    values = {name: f"{value:g}" if isinstance(value, float) else value for name, value in values.items()}
    others = {name: value for name, value in thing.source.properties.items() if name not in values}
    details = _description(None, "", thing.source.layer, values | others).details
    details += [f"now: {', '.join(state)}"[:LONGEST_VALUE]] if state else []
    return Description(f"{thing.rule} · {title}"[:LONGEST_VALUE].rstrip(), colour_of(pair), details)


def _description(role: Role | None, title: str, layer: str, properties: Properties) -> Description:
    details = [f"layer: {layer}", *(f"{name} = {value}" for name, value in properties.items())]
    colour = ROLE_COLOURS[role] if role else style.MUTED
    shown = [detail[:LONGEST_VALUE] for detail in details[: MOST_PROPERTIES + 1]]
    return Description(f"{role or 'no role'} · {title}"[:LONGEST_VALUE].rstrip(), colour, shown)
