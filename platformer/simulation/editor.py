"""Checks a game's changes to objects and tiles, and passes them to the world."""

import math
import operator
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Protocol
from weakref import WeakSet

from platformer.arguments import expect, finite
from platformer.errors import suggestion
from platformer.level.art import TILE_BITS
from platformer.level.builder import sprite_over, to_shape
from platformer.level.model import MapObject
from platformer.level.names import plain, with_standard_names
from platformer.level.roles import GRID_ROLES, Role
from platformer.world.parts import MovingSolid
from platformer.world.placed import Placed
from platformer.world.terrain.tiles import TileKind
from platformer.world.world import World

_ROLES = {role.value: role for role in Role}


class Keeper(Protocol):
    """Whoever must know of the objects that a game adds and removes."""

    def adapt(self, item: MapObject) -> MapObject:
        """What is to be added in an object's place."""

    def check_tiles(self, kind: TileKind) -> None:
        """Raises InputError if the properties of these tiles are no use."""

    def added(self, placed: Placed) -> None:
        """An object has been added."""

    def removing(self, placed: Placed) -> None:
        """An object is about to go for good."""


class Editor:
    """The world by objects, layers' names and degrees. A wrong argument changes nothing."""

    keeper: Keeper

    def __init__(self, world: World) -> None:
        self.world, self.level = world, world.level
        self._removed: WeakSet[MapObject] = WeakSet()  # so that they are not taken for another simulation's
        self._layers = {self.level.layers[index].name: index for index in reversed(world.terrain.layers)}

    def objects(self, kind: str | None) -> list[MapObject]:
        """See `Simulation.objects`, as for each of the rest."""
        enabled = (item for item in self.world.objects if item.id not in self.world.edits.disabled)
        if kind is None:
            return list(enabled)
        expect(kind, str, "a role, class or name")
        return [item for item in enabled if plain(kind) in map(plain, (item.role or "", item.class_name, item.name))]

    def add_object(
        self, kind: str, shape: Iterable[Any], name: str, gid: int, properties: Mapping[str, Any] | None
    ) -> MapObject:
        if not isinstance(kind, str) or not kind or plain(kind) == Role.SPAWN:
            raise ValueError(f"kind must be a role other than 'spawn', or a class of your own, not {kind!r}")
        world, role, gid = self.world, _ROLES.get(plain(kind)), self._gid(gid)
        own = {**(self.level.tile(gid).properties if gid else {}), **with_standard_names(dict(properties or {}))}
        item = MapObject(world.edits.next_id, (to_shape(shape),), role, name, kind, own, gid=gid)
        if gid:
            item = replace(item, sprite=sprite_over(item))
        item = self.keeper.adapt(item)
        placed = world.prepare(item, world.path_of(item))
        world.add(placed)
        self.keeper.added(placed)
        return item

    def remove_object(self, item: MapObject) -> None:
        expect(item, MapObject, "as from objects() or a zone's source")
        if self._is_here(item) or item not in self._removed:
            self.keeper.removing(self.world.placed[self._checked(item).id])
            self.world.remove(item.id)
            self._removed.add(item)

    def set_enabled(self, item: MapObject, enabled: bool) -> None:
        self.world.set_enabled(self._checked(item).id, bool(enabled))

    def is_enabled(self, item: MapObject) -> bool:
        expect(item, MapObject, "as from objects() or a zone's source")
        return self._is_here(item) and item.id not in self.world.edits.disabled

    def pose(self, item: MapObject) -> tuple[float, float, float]:
        placed = self.world.placed[self._checked(item).id]
        part = placed.body or placed.zone
        return (0.0, 0.0, 0.0) if part is None else (part.dx, part.dy, math.degrees(part.angle))

    def drive(self, mover: MapObject, dx: float, dy: float, degrees: float) -> None:
        dx, dy, degrees = finite(dx=dx, dy=dy, degrees=degrees)
        self.world.drive(self.body(mover, Role.MOVER).id, (dx, dy, math.radians(degrees)))

    def place(self, mover: MapObject, dx: float, dy: float, degrees: float) -> None:
        self.drive(mover, dx, dy, degrees)
        self.world.arrive(mover.id)

    def release(self, mover: MapObject) -> None:
        self.world.drive(self.body(mover, Role.MOVER).id, None)

    def cell_at(self, layer: str, x: float, y: float) -> tuple[int, int]:
        (x, y), (left, top) = finite(x=x, y=y), self.level.layers[self._layer(layer)].origin
        return math.floor((x - left) / self.level.tile_width), math.floor((y - top) / self.level.tile_height)

    def get_tile(self, layer: str, column: int, row: int) -> int:
        cells, column, row = (
            self.world.terrain.layers[self._layer(layer)].cells,
            operator.index(column),
            operator.index(row),
        )
        return int(cells[row, column]) if 0 <= row < cells.shape[0] and 0 <= column < cells.shape[1] else 0

    def set_tile(self, layer: str, column: int, row: int, gid: int) -> None:
        index, gid = self._layer(layer), self._gid(gid)
        role = self.level.cell_role(self.level.layers[index], gid) if gid else None
        if role is not None and role not in GRID_ROLES:
            raise ValueError(f"gid {gid} is a {role}, which cannot be a cell; use add_object('{role}', gid={gid})")
        cell = self.world.terrain.layers[index].meaning(gid)
        if cell is not None:
            self.keeper.check_tiles(cell.kind)
        self.world.set_tile(index, operator.index(column), operator.index(row), gid)

    def body(self, item: MapObject, role: Role) -> MovingSolid:
        """The body of an object that must have this role."""
        if self._checked(item).role is not role:
            raise ValueError(f"object {item.id} is not a {role}")
        return self.world.body(item.id)

    def _is_here(self, item: MapObject) -> bool:
        return item.id in self.world.placed and self.world.placed[item.id].item is item

    def _checked(self, item: MapObject) -> MapObject:
        expect(item, MapObject, "as from objects() or a zone's source")
        if not self._is_here(item):
            raise ValueError(f"object {item.id} is not in this simulation: it was removed, or is tiles (see set_tile)")
        return item

    def _layer(self, name: str) -> int:
        if name not in self._layers:
            raise ValueError(f"no tile layer is called {name!r}; {suggestion(str(name), self._layers)}")
        return self._layers[name]

    def _gid(self, gid: int) -> int:
        gid = operator.index(gid)
        if gid and not (0 < gid < 2**32 and gid & TILE_BITS in self.level.tiles):
            raise ValueError(f"gid {gid} is in no tileset of this map")
        return gid
