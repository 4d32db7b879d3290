"""Checks a game's changes to objects and tiles, and passes them to the world."""

import math
import operator
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from weakref import WeakSet

from platformer.errors import suggestion
from platformer.kcc.controllers.controller import Controller
from platformer.level.art import TILE_BITS
from platformer.level.builder import sprite_over, to_shape
from platformer.level.model import MapObject
from platformer.level.names import plain, with_standard_names
from platformer.level.roles import GRID_ROLES, Role
from platformer.simulation.arguments import expect, finite
from platformer.simulation.blasts import Blast, read_blast
from platformer.simulation.named_controllers import named_controller
from platformer.simulation.zones import spring_speed
from platformer.world.parts import MovingSolid, Zone
from platformer.world.placed import Placed
from platformer.world.terrain.tiles import ZONE_ROLES
from platformer.world.world import World

_ROLES = {role.value: role for role in Role}


class Editor:
    """The world by objects, layers' names and degrees. A wrong argument changes nothing."""

    def __init__(self, world: World, switches: Mapping[str, Controller]) -> None:
        self.world, self.level = world, world.level
        self.switches = {name: each.build(self.level.scale) for name, each in switches.items()}  # that zones name
        self.fuses: dict[int, tuple[Zone, Blast]] = {}  # by order
        self._added: WeakSet[MapObject] = WeakSet()  # tells one that was removed from one of another simulation
        layers = reversed(world.terrain.layers)
        self._layers = {self.level.layers[index].name: index for index in layers}
        for placed in world.placed.values():
            self._watch(placed, True)
        for tiles in world.terrain.layers.values():
            for kind in tiles.kinds.values():
                if kind.role in ZONE_ROLES:
                    self._read_switch(kind.properties, f"layer '{kind.solid.layer}'")
        world.watcher = self._watch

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
        placed = world.prepare(item, world.path_of(item))
        if placed.zone is not None:
            self._read_zone(placed.zone)
        world.add(placed)
        return item

    def remove_object(self, item: MapObject) -> None:
        expect(item, MapObject, "as from objects() or a zone's source")
        if self._is_here(item) or item not in self._added:
            self.world.remove(self._checked(item).id)

    def set_enabled(self, item: MapObject, enabled: bool) -> None:
        self.world.set_enabled(self._checked(item).id, bool(enabled))

    def is_enabled(self, item: MapObject) -> bool:
        expect(item, MapObject, "as from objects() or a zone's source")
        return self._is_here(item) and item.id not in self.world.edits.disabled

    def pose(self, item: MapObject) -> tuple[float, float, float]:
        body = self.world.placed[self._checked(item).id].body
        return (0.0, 0.0, 0.0) if body is None else (body.dx, body.dy, math.degrees(body.angle))

    def drive(self, mover: MapObject, dx: float, dy: float, degrees: float) -> None:
        dx, dy, degrees = finite(dx=dx, dy=dy, degrees=degrees)
        self.world.drive(self.body(mover, Role.MOVER).id, (dx, dy, math.radians(degrees)))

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
        if cell is not None and role in ZONE_ROLES:
            self._read_switch(cell.kind.properties, f"gid {gid}")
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

    def _watch(self, placed: Placed, present: bool) -> None:
        self.fuses.pop(placed.order, None)
        if present and placed.item.id not in self.world.own:
            self._added.add(placed.item)
        if present and placed.zone is not None and (blast := self._read_zone(placed.zone)):
            self.fuses[placed.order] = placed.zone, blast

    def _read_zone(self, zone: Zone) -> Blast | None:
        """Reads a zone's properties, so that a bad one is refused on loading and not in mid-run."""
        self._read_switch(zone.source.properties, f"object {zone.id}")
        if zone.role == "spring":
            spring_speed(self.level, zone)
        return read_blast(self.level, zone) if zone.role == "blast" else None

    def _read_switch(self, properties: Mapping[str, Any], place: str) -> None:
        preset = properties.get("controller")
        if preset and str(preset) not in self.switches:
            self.switches[str(preset)] = named_controller(self.level, str(preset), place).build(self.level.scale)
