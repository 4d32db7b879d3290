"""The world as a game sees it: objects and tiles to change, and casts to make."""

import math
import operator
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from platformer.errors import suggestion
from platformer.kcc.controllers.controller import Controller
from platformer.level.art import TILE_BITS, Sprite
from platformer.level.model import Level, MapObject, Point, Shape
from platformer.level.names import plain, with_standard_names
from platformer.level.roles import GRID_ROLES, Role
from platformer.simulation import queries
from platformer.simulation.arguments import expect, finite, rectangle
from platformer.simulation.blasts import Blast, read_blast
from platformer.simulation.named_controllers import named_controller
from platformer.simulation.queries import Hit
from platformer.simulation.zones import spring_speed
from platformer.world.bodies import BODY_ROLES
from platformer.world.parts import MovingSolid, Solid, Zone
from platformer.world.terrain.terrain import make_zone, read_surface
from platformer.world.world import Space, World


class Stage:
    """The part of a `Simulation` that is not its characters. Changes show at once in casts, drawing and snapshots."""

    def __init__(self, level: Level, dt: float, frozen_crates: bool, switches: Mapping[str, Controller]) -> None:
        self.level = level
        self.world = World(level, dt, frozen_crates)
        self.switches = {name: each.build(level.scale) for name, each in switches.items()}  # those that zones name
        self._blasts: list[tuple[Zone, Blast]] = []
        self._edition = self.world.regions.edition
        self._read_zones()

    @property
    def space(self) -> Space:
        """The pymunk space. Bodies that a game adds are stepped, but characters and snapshots ignore them."""
        return self.world.space

    def objects(self, kind: str | None = None) -> list[MapObject]:
        """The enabled objects, or those of them whose role, class or name is `kind`."""
        self.world.settle()
        enabled = (item for item in self.world.objects.values() if item.id not in self.world.edits.disabled)
        if kind is None:
            return list(enabled)
        expect(kind, str, "a role, class or name")
        return [item for item in enabled if plain(kind) in map(plain, (item.role or "", item.class_name, item.name))]

    def add_object(
        self,
        kind: str,
        shape: Iterable[float] | Iterable[Point],
        *,
        name: str = "",
        gid: int = 0,
        properties: Mapping[str, Any] | None = None,
    ) -> MapObject:
        """Adds a rectangle (left, top, width, height), or a polygon of (x, y) corners, drawn with tile `gid` if given.

        `kind` is a role, such as "solid" or "crate". Any other word is the class of a zone that is only reported.
        """
        if not isinstance(kind, str) or not kind or plain(kind) == Role.SPAWN:
            raise ValueError(f"kind must be a role other than 'spawn', or a class of your own, not {kind!r}")
        world, role = self.world, Role(plain(kind)) if plain(kind) in list(Role) else None
        inherited = self.level.tile(self._gid(gid)).properties if gid else {}
        identity, own = max(0, 0, *world.objects) + 1, {**inherited, **with_standard_names(dict(properties or {}))}
        item = MapObject(identity, (_shape(shape),), role, name, kind, own, gid=gid)
        if gid:
            left, top, right, bottom = item.bounds
            item = replace(item, sprite=Sprite((left + right) / 2, (top + bottom) / 2, right - left, bottom - top))
        read_surface(Solid(item, ""), self.level, own, f"object {identity}")
        self._read_zone(make_zone(self.level, item))
        world.add(item)
        return item

    def remove_object(self, item: MapObject) -> None:
        """Takes an object out for good. Use `set_enabled` for one that may come back."""
        world = self.world
        self._check(item)
        if item in world.edits.added and item.role not in BODY_ROLES:  # the solver knows bodies by their order
            added = tuple(other for other in world.edits.added if other is not item)
            world.edits = replace(world.edits, added=added, disabled=world.edits.disabled - {item.id})
            del world.objects[item.id]
        else:
            world.set_enabled(item.id, False)

    def set_enabled(self, item: MapObject, enabled: bool) -> None:
        """Switches an object's collision, effect and picture off or on."""
        self._check(item)
        self.world.set_enabled(item.id, bool(enabled))

    def is_enabled(self, item: MapObject) -> bool:
        """Whether an object is in the world now."""
        expect(item, MapObject, "as from objects() or a zone's source")
        return self.world.objects.get(item.id) is item and item.id not in self.world.edits.disabled

    def pose(self, item: MapObject) -> tuple[float, float, float]:
        """How far an object is from its place in the map: px right, px down, and degrees clockwise about its centre."""
        self._check(item)
        if item.role not in BODY_ROLES:
            return 0.0, 0.0, 0.0
        body = self.world.body(item.id)
        return body.dx, body.dy, math.degrees(body.angle)

    def drive(self, mover: MapObject, dx: float, dy: float, degrees: float = 0.0) -> None:
        """Sends a mover to a pose during the next tick, carrying and pushing on the way. It stays there."""
        dx, dy, degrees = finite(dx=dx, dy=dy, degrees=degrees)
        self.world.drive(self._body(mover, Role.MOVER).id, (dx, dy, math.radians(degrees)))

    def release(self, mover: MapObject) -> None:
        """Ends `drive`: on the next tick the mover is where its path would have taken it."""
        self.world.drive(self._body(mover, Role.MOVER).id, None)

    def cell_at(self, layer: str, x: float, y: float) -> tuple[int, int]:
        """The column and row of a tile layer's cell at a map point."""
        (x, y), (left, top) = finite(x=x, y=y), self.level.layers[self._layer(layer)].origin
        return math.floor((x - left) / self.level.tile_width), math.floor((y - top) / self.level.tile_height)

    def get_tile(self, layer: str, column: int, row: int) -> int:
        """The gid in a cell, with Tiled's flip flags; 0 if it is empty or outside the layer."""
        index, column, row = self._layer(layer), operator.index(column), operator.index(row)
        cells = self.level.layers[index].cells
        if cells is None or not (0 <= row < cells.shape[0] and 0 <= column < cells.shape[1]):
            return 0
        return self.world.edits.tiles.get((index, column, row), int(cells[row, column]))

    def set_tile(self, layer: str, column: int, row: int, gid: int) -> None:
        """Changes a cell; gid 0 clears it."""
        index, gid = self._layer(layer), self._gid(gid)
        role = self.level.cell_role(self.level.layers[index], gid) if gid else None
        if role is not None:
            if role not in GRID_ROLES:
                raise ValueError(f"gid {gid} is a {role}, which cannot be a cell; use add_object('{role}', gid={gid})")
            read_surface(Solid(None, layer), self.level, self.level.tile(gid).properties, f"gid {gid}")
        self.world.set_tile(index, operator.index(column), operator.index(row), gid)

    def cast_ray(self, x: float, y: float, dx: float, dy: float) -> Hit | None:
        """The first solid between (x, y) and (x + dx, y + dy). Two-way platforms stop it only from above."""
        self.world.settle()
        return queries.cast_ray(self.world, *finite(x=x, y=y, dx=dx, dy=dy))

    def cast_box(self, rect: Iterable[float], dx: float, dy: float) -> Hit | None:
        """The first solid that a rectangle (left, top, width, height) meets as it moves by (dx, dy)."""
        self.world.settle()
        return queries.cast_box(self.world, rectangle(rect), *finite(dx=dx, dy=dy))

    def _check(self, item: MapObject) -> None:
        expect(item, MapObject, "as from objects() or a zone's source")
        if self.world.objects.get(item.id) is not item:
            raise ValueError(f"object {item.id} is not in this simulation: it was removed, or is tiles (see set_tile)")

    def _body(self, item: MapObject, *roles: Role) -> MovingSolid:
        self._check(item)
        if item.role not in roles:
            raise ValueError(f"object {item.id} is not a {' or '.join(roles)}")
        return self.world.body(item.id)

    def _layer(self, name: str) -> int:
        layers = reversed(list(enumerate(self.level.layers)))
        indices = {layer.name: index for index, layer in layers if layer.cells is not None}
        if name not in indices:
            raise ValueError(f"no tile layer is called {name!r}; {suggestion(str(name), indices)}")
        return indices[name]

    def _gid(self, gid: int) -> int:
        gid = operator.index(gid)
        if gid and not (0 < gid < 2**32 and gid & TILE_BITS in self.level.tiles):
            raise ValueError(f"gid {gid} is in no tileset of this map")
        return gid

    def _read_zones(self) -> None:
        """Reads the zones' properties, so that a bad one is refused on loading and not in mid-run."""
        self._edition = self.world.regions.edition
        zones = [*self.world.zones, *self.world.terrain.tile_zones]
        self._blasts = [(zone, blast) for zone in zones if (blast := self._read_zone(zone))]

    def _read_zone(self, zone: Zone) -> Blast | None:
        level, preset = self.level, zone.source.properties.get("controller")
        if preset and str(preset) not in self.switches:
            self.switches[str(preset)] = named_controller(level, str(preset), f"object {zone.id}").build(level.scale)
        if zone.role == "spring":
            spring_speed(level, zone)
        return read_blast(level, zone) if zone.role == "blast" else None


def _shape(shape: Iterable[Any]) -> Shape:
    parts = list(shape) if isinstance(shape, Iterable) else []
    if not parts or not all(isinstance(part, Iterable) for part in parts):
        return Shape.rectangle(*rectangle(parts or shape))
    corners = [(x, y) for x, y in (finite(x=x, y=y) for x, y in parts)]
    if len(set(corners)) < 3:
        raise ValueError(f"a polygon needs at least 3 different corners, not {shape!r}")
    return Shape(tuple(corners))
