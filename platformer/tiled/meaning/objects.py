"""Makes a layer's objects: those of the file, and cells whose role needs an object."""

import itertools
import math
from dataclasses import replace

import numpy as np

from platformer.level.art import Sprite, flip
from platformer.level.model import Layer, Level, MapObject, Point, Properties, Shape, Tile
from platformer.level.names import plain
from platformer.level.roles import GRID_ROLES, Role
from platformer.tiled.meaning.conventions import role_named
from platformer.tiled.meaning.deadly import deadly_skins
from platformer.tiled.meaning.mapping import MappingFile
from platformer.tiled.meaning.roles import ALL_ROLES, Meaning, inherit, interpret
from platformer.tiled.meaning.rules import combine
from platformer.tiled.read.data import MapData, ObjectData
from platformer.tiled.read.node import Node, excerpt
from platformer.tiled.read.shapes import outline

_NEED_A_SIZE = GRID_ROLES | {Role.MOVER, Role.CRATE, Role.SEESAW}


class ObjectMaker:
    """Makes the objects of one map, and gives each its own id."""

    def __init__(self, level: Level, source: MapData, mapping: MappingFile) -> None:
        self._level, self._source, self._mapping = level, source, mapping
        self._used_ids: set[int] = {0}
        self._spare_ids = itertools.count(
            max((item.id for layer in source.layers for item in layer.objects), default=0) + 1
        )
        self._cell_ids = itertools.count(-1, -1)
        self.unclaimed: set[int] = set()  # objects whose role, if any, is only inherited or guessed

    def from_object(self, item: ObjectData, layer: Layer) -> MapObject:
        """An object of an object layer."""
        node, text = item.node, item.text
        tile = self._level.tile(item.gid) if item.gid else None
        sprite = None
        if tile:
            sprite = _tile_sprite(item, tile, layer.origin)
            shapes = tile.shapes_in(item.gid, sprite)
        else:
            shapes = (outline(item, *layer.origin),)
            if text:
                centre = _turned((item.width / 2, item.height / 2), item, layer.origin)
                sprite = Sprite(*centre, item.width, item.height, item.rotation, item.opacity, text)

        identity = next(self._spare_ids) if item.id in self._used_ids else item.id
        self._used_ids.add(identity)
        by_id = (self._mapping.rule("objects", str(number)) for number in dict.fromkeys((item.id, identity)))
        rule = combine((self._mapping.rule("names", item.name), *by_id))
        own = interpret(self._mapping, item.class_name, item.properties, rule)
        if tile:
            role = inherit(own, None if layer.inert else tile.role)
            own = Meaning(role, own.refuses | tile.refuses, {**tile.properties, **own.properties}, own.class_name)
        class_name = own.class_name or item.class_name or (tile.class_name if tile else "")
        is_settled = own.role or text or _is_mapped(class_name, own.properties)
        if not is_settled and _is_mapped(layer.class_name, layer.properties):
            class_name = layer.class_name
        given = layer.role_of(Tile(shapes=tile.shapes) if tile else Tile())
        if given is None and not (class_name or layer.inert or "controller" in own.properties):
            given = role_named(item.name)
        if (text and given is not Role.SIGN) or (len(shapes[0].points) == 1 and given in _NEED_A_SIZE):
            given = None
        role = inherit(own, given)
        if role in (Role.CRATE, Role.SEESAW) and not shapes[0].closed and role_named(class_name) is not role:
            role = None  # a line cannot be a rigid body, and only its class would be asking for that
        properties = {**layer.properties, **own.properties}
        if text:
            properties.setdefault("text", text.words)

        self._count_copies(layer, tile, node)
        if own.role is None and own.refuses != ALL_ROLES:
            self.unclaimed.add(identity)
        return MapObject(
            identity,
            shapes,
            role,
            item.name,
            class_name,
            properties,
            item.rotation + _spring_turn(role, item.gid),
            item.gid,
            item.visible and layer.look.visible,
            layer.name,
            sprite,
            item.y,
            item.class_name,
        )

    def lift_cells(self, layer: Layer, gids: list[int], node: Node) -> Layer:
        """`layer` with the cells of these gids made into objects."""
        if layer.cells is None or not gids:
            return layer
        level, objects = self._level, []
        rows, columns = np.nonzero(np.isin(layer.cells, gids))
        self._source.documents.budget.spend("objects", len(rows), node.error)
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
            gid = int(layer.cells[row, column])
            tile, sprite = level.tile(gid), level.cell_sprite(gid)
            self._count_copies(layer, tile, node)
            x, y = layer.origin[0] + column * level.tile_width, layer.origin[1] + row * level.tile_height
            sprite = replace(sprite, x=x + sprite.x, y=y + sprite.y)
            role = layer.role_of(tile) or Role.SPAWN  # with no role, it was picked for its spawn-like class
            objects.append(
                MapObject(
                    next(self._cell_ids),
                    tile.shapes_in(gid, sprite),
                    role,
                    "",
                    tile.class_name,
                    {**layer.properties, **tile.properties},
                    _spring_turn(role, gid),
                    gid,
                    layer.look.visible,
                    layer.name,
                    sprite,
                )
            )
        cells = layer.cells.copy()
        cells[rows, columns] = 0
        return replace(layer, objects=(*layer.objects, *objects), cells=cells)

    def with_deadly_skins(self, layer: Layer) -> Layer:
        """`layer` with an unseen hazard just round what the mapping calls both solid and deadly."""
        skins = (
            MapObject(next(self._cell_ids), (shape,), Role.HAZARD, visible=False, layer=layer.name)
            for shape in deadly_skins(self._level, layer)
        )
        return replace(layer, objects=(*layer.objects, *skins))

    def with_named_paths(self, layers: list[Layer]) -> list[Layer]:
        """`layers` with each mover's `path` made an id where it was a name, as in maps from before Tiled 1.4."""
        ids = {item.name: item.id for layer in layers for item in layer.objects if item.role is not Role.MOVER}
        ids |= {item.name: item.id for layer in layers for item in layer.objects if not item.shapes[0].closed}

        def resolved(item: MapObject) -> MapObject:
            name = item.properties.get("path")
            if item.role is not Role.MOVER or not isinstance(name, str) or not name or name.strip().isdecimal():
                return item
            if name not in ids:
                if plain(item.class_name) == Role.MOVER:
                    raise self._level.error(f"object {item.id}", f"its path {excerpt(name)} is no object's id or name")
                self._source.warnings.append(f"object {item.id}: its path {excerpt(name)} is no object, and is ignored")
            return replace(item, properties={**item.properties, "path": ids.get(name, 0)})

        return [replace(layer, objects=tuple(map(resolved, layer.objects))) for layer in layers]

    def without_path_roles(self, layers: list[Layer]) -> list[Layer]:
        """`layers` with every path freed of the role that it only has from its layer or its name."""
        paths = {str(item.properties.get("path")) for layer in layers for item in layer.objects}

        def is_path(item: MapObject) -> bool:
            if item.id not in self.unclaimed or item.gid:
                return False
            is_route = item.role is Role.MOVER and not item.shapes[0].closed
            return is_route or str(item.id) in paths or plain(item.class_name) == "path"

        return [
            replace(layer, objects=tuple(replace(o, role=None) if is_path(o) else o for o in layer.objects))
            for layer in layers
        ]

    def _count_copies(self, layer: Layer, tile: Tile | None, node: Node) -> None:
        """Counts what one object inherits against the map's limits."""
        budget = self._source.documents.budget
        budget.spend("properties", len(layer.properties) + (len(tile.properties) if tile else 0), node.error)
        budget.spend("polygon points", sum(len(shape.points) for shape in tile.shapes) if tile else 0, node.error)


def _is_mapped(class_name: str, properties: Properties) -> bool:
    """Whether a class was given by the mapping. Only such a class passes from a layer to its objects."""
    return properties.get("class") == class_name


def _turned(point: Point, item: ObjectData, origin: Point) -> Point:
    return Shape((point,)).placed(item.x + origin[0], item.y + origin[1], item.rotation).points[0]


def _tile_sprite(item: ObjectData, tile: Tile, origin: Point) -> Sprite:
    natural = tile.area[2:] if tile.area else (0, 0)
    width, height = abs(item.width) or natural[0], abs(item.height) or natural[1]
    fitted = tile.fit(item.gid, width, height)
    centre = fitted.x - tile.anchor[0] * width, fitted.y + (1 - tile.anchor[1]) * height
    return Sprite(*_turned(centre, item, origin), fitted.width, fitted.height, item.rotation, item.opacity)


def _spring_turn(role: Role | None, gid: int) -> float:
    """Degrees by which a gid's flips turn a spring from pointing up."""
    if role is not Role.SPRING:
        return 0.0
    x, y = flip(0, -1, gid)
    return math.degrees(math.atan2(x, -y))
