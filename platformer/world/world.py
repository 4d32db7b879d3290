"""A level in motion: its terrain, moving solids and zones, and a game's changes to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import pymunk

from platformer.level.model import Level, MapObject
from platformer.level.roles import Role
from platformer.world.bodies import BODY_ROLES, make_body, make_route
from platformer.world.parts import MovingSolid, Request, Zone
from platformer.world.paths import Route
from platformer.world.physics.physics import Physics, PhysicsState
from platformer.world.physics.statics import Statics
from platformer.world.regions import Regions
from platformer.world.terrain.terrain import Terrain, TileEdits, build_terrain, make_zone

TERRAIN_ROLES = frozenset({Role.SOLID, Role.ONEWAY, Role.LADDER})
REGION_CELL = 32.0  # px at scale 1: a little more than a character

Space = pymunk.Space
Pose = tuple[float, float, float]  # displacement in px, angle in radians


@dataclass(frozen=True, eq=False)
class Edits:
    """How the world differs from its level. Never changed in place, so that snapshots can share it."""

    tiles: TileEdits = field(default_factory=dict)
    added: tuple[MapObject, ...] = ()
    disabled: frozenset[int] = frozenset()


class WorldState(NamedTuple):
    """A world at one tick."""

    edits: Edits
    terrain: Terrain
    poses: tuple[tuple[float, float, float, float, float, float], ...]  # each body's, then a tick earlier
    driven: Mapping[int, Pose]
    physics: PhysicsState
    requests: tuple[Request, ...]


class World:
    """What characters move through. With `frozen_crates`, crates and see-saws stay where the map has them."""

    def __init__(self, level: Level, dt: float, frozen_crates: bool = False) -> None:
        self.level = level
        self.frozen_crates = frozen_crates
        self.edits = Edits()
        self.objects: dict[int, MapObject] = {}
        self.bodies: list[MovingSolid] = []
        self.routes: list[Route] = []
        self.zones: list[Zone] = []  # those of objects; the terrain has those of tiles
        self._dt = dt
        self._layer_names = {item: layer.name for layer in level.layers for item in layer.objects}
        self._parts: dict[MapObject, MovingSolid | Zone] = {}
        self._routes: dict[MovingSolid, Route] = {}
        self._driven: Mapping[int, Pose] = {}
        self._requests: list[Request] = []
        self._physics = Physics(level, dt)
        self._statics = Statics(self._physics.space)
        self._settled = self.edits  # the edits that the parts below reflect
        self.regions = Regions(REGION_CELL * level.scale, dt, self._statics.query)
        self._gather()
        self.terrain = build_terrain(level, self._terrain_objects(self.edits), self.edits.tiles)
        self._statics.install(self.terrain, self.zones)
        self._physics.set_bodies(self.bodies, {})

    @property
    def space(self) -> pymunk.Space:
        """The pymunk space. Bodies that a game adds are stepped, but snapshots and characters know nothing of them."""
        self.settle()
        self._physics.shared = True
        self._physics.show_movers()
        return self._physics.space

    def body(self, object_id: int) -> MovingSolid:
        """The mover, crate or see-saw with this id."""
        self.settle()
        for body in self.bodies:
            if body.id == object_id:
                return body
        raise KeyError(f"object {object_id} is not a mover, crate or see-saw")

    def step(self, tick: int) -> None:
        """Moves everything but the characters to the end of a tick."""
        self.settle()
        if not self.bodies and not self._physics.shared:
            return
        time = tick * self._dt
        for route in self.routes:
            dx, dy, angle = self._driven[route.body.id] if route.body.id in self._driven else route.pose(time)
            route.body.advance(dx, dy, angle)
        if not self.frozen_crates:
            self._physics.step(self._requests)
        self._requests.clear()
        self.regions.stamp += 1

    def set_tile(self, layer: int, column: int, row: int, gid: int) -> None:
        """Changes a cell of `level.layers[layer]`; gid 0 clears it."""
        cells = self.level.layers[layer].cells
        if cells is None or not (0 <= row < cells.shape[0] and 0 <= column < cells.shape[1]):
            raise IndexError(f"layer '{self.level.layers[layer].name}' has no cell at column {column}, row {row}")
        if gid:
            self.level.tile(gid)
        self.edits = replace(self.edits, tiles={**self.edits.tiles, (layer, column, row): gid})

    def add(self, item: MapObject) -> None:
        """Adds an object, whose id must be new."""
        if item.id in self.objects:
            raise ValueError(f"there is already an object {item.id}")
        self._part(item)  # bad properties are refused before anything changes
        self.objects[item.id] = item
        self.edits = replace(self.edits, added=(*self.edits.added, item))

    def set_enabled(self, object_id: int, enabled: bool) -> None:
        """Takes an object out of the world, or puts it back."""
        if object_id not in self.objects:
            raise KeyError(f"there is no object {object_id}")
        if enabled == (object_id in self.edits.disabled):
            self.edits = replace(self.edits, disabled=self.edits.disabled ^ {object_id})
            part = self._parts.get(self.objects[object_id])
            if isinstance(part, Zone):
                part.enabled = enabled

    def drive(self, object_id: int, pose: Pose | None) -> None:
        """Sends a mover to a pose on the next tick, carrying and pushing on the way; None returns it to its route."""
        if self.body(object_id).dynamic:
            raise KeyError(f"object {object_id} is not a mover")
        others = {key: value for key, value in self._driven.items() if key != object_id}
        self._driven = others if pose is None else {**others, object_id: pose}

    def settle(self) -> None:
        """Makes the edits so far take effect. Put off until needed, so that many cost one merge."""
        before, edits = self._settled, self.edits
        if before is edits:
            return
        reshaped = edits.tiles != before.tiles or self._terrain_objects(edits) != self._terrain_objects(before)
        terrain = build_terrain(self.level, self._terrain_objects(edits), edits.tiles) if reshaped else self.terrain
        self._adopt(terrain)

    def save(self) -> WorldState:
        """Its state, for `restore`."""
        self.settle()
        poses = tuple([(b.dx, b.dy, b.angle, b.previous_dx, b.previous_dy, b.previous_angle) for b in self.bodies])
        return WorldState(self.edits, self.terrain, poses, self._driven, self._physics.state, tuple(self._requests))

    def restore(self, state: WorldState) -> None:
        """Goes back, or forward, to a saved state."""
        unchanged = self.edits is self._settled is state.edits
        self.edits = state.edits
        if not unchanged:
            self._adopt(state.terrain)
        for body, pose in zip(self.bodies, state.poses, strict=True):
            if pose != (body.dx, body.dy, body.angle, body.previous_dx, body.previous_dy, body.previous_angle):
                body.previous_dx, body.previous_dy, body.previous_angle = pose[3:]
                body.moved = pose[:3] != pose[3:]
                body.place(*pose[:3])
                self.regions.stamp += 1
        self._driven, self._physics.state = state.driven, state.physics
        self._requests[:] = state.requests

    def _adopt(self, terrain: Terrain) -> None:
        """Brings the parts, the space and the regions into line with the edits."""
        zones, active = self.zones, [body for body in self.bodies if body.enabled]
        self._settled = self.edits
        self._gather()
        still_changed = terrain is not self.terrain or zones != self.zones
        now_active = [body for body in self.bodies if body.enabled]
        if still_changed or now_active != active:
            velocities = self._physics.velocities()
            self._physics.set_bodies(now_active, velocities)
            if still_changed:
                self.terrain = terrain
                self._statics.install(terrain, self.zones)
            self.regions.forget()

    def _gather(self) -> None:
        items = [*self._layer_names, *self.edits.added]
        self.objects = {item.id: item for item in items}
        # By place and not by order in the file, which must not matter.
        parts = [self._part(item) for item in sorted(self._layer_names, key=_place)]
        parts += [self._part(item) for item in self.edits.added]
        self.zones = [part for part in parts if isinstance(part, Zone)]
        self.bodies = self.regions.bodies = [part for part in parts if isinstance(part, MovingSolid)]
        self.routes = [self._routes[body] for body in self.bodies if not body.dynamic]
        for order, body in enumerate(self.bodies):
            body.order = order
        for part in parts:
            if part is not None:
                part.enabled = part.id not in self.edits.disabled

    def _part(self, item: MapObject) -> MovingSolid | Zone | None:
        """An object's body or zone. Terrain has neither, nor has scenery: no role, class, name or property."""
        if item in self._parts:
            return self._parts[item]
        if item.role in BODY_ROLES:
            body = make_body(self.level, item, self._layer_names.get(item, ""), self._requests, -1 - len(self._parts))
            if not body.dynamic:
                self._routes[body] = make_route(self.level, item, body, self.objects)
            self._physics.prepare(body)
            self._parts[item] = body
        elif item.role not in (Role.SOLID, Role.ONEWAY, Role.SPAWN) and (
            item.role or item.class_name or item.name or item.properties
        ):
            self._parts[item] = make_zone(self.level, item)
        return self._parts.get(item)

    def _terrain_objects(self, edits: Edits) -> list[tuple[MapObject, str]]:
        return [
            (item, self._layer_names.get(item, ""))
            for item in [*self._layer_names, *edits.added]
            if item.role in TERRAIN_ROLES and item.id not in edits.disabled
        ]


def _place(item: MapObject) -> tuple[float, ...]:
    left, top, right, bottom = item.bounds
    return top, bottom, left, right
