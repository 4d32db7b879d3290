"""A level in motion: its terrain, moving solids and zones, and a game's changes to them."""

import bisect
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from platformer.geometry.frame import UPRIGHT, Frame
from platformer.level.model import Bounds, Level, MapObject
from platformer.world.edits import CellKey, Edits, Pose, changed_keys, changed_tiles, no_edits, with_tile
from platformer.world.grid import Grid, order_of
from platformer.world.motion import guide_id
from platformer.world.moving_zones import MovingZone, MovingZones
from platformer.world.parts import MovingSolid, Request, Zone
from platformer.world.paths import Route, follow_routes
from platformer.world.physics.physics import Physics
from platformer.world.physics.shared import Space
from platformer.world.placed import ADDED_ORDER, Placed, Traits, place
from platformer.world.regions import Regions
from platformer.world.terrain.sources import TERRAIN_ROLES
from platformer.world.terrain.terrain import EVERYWHERE, Terrain
from platformer.world.terrain.tiles import ZONE_ROLES, Block
from platformer.world.turned import TurnedRegions
from platformer.world.zones import TileZones

REGION_CELL = 32.0  # px at scale 1: a little more than a character

Motion = tuple[float, float, float, float, float, float]  # a pose, then the one a tick earlier


class World:
    """What characters move through. With `frozen_crates`, crates and see-saws stay where the map has them."""

    def __init__(
        self,
        level: Level,
        dt: float,
        frozen_crates: bool = False,
        traits: Callable[[MapObject], Traits] = lambda item: Traits(),
        frame: Frame = UPRIGHT,
    ) -> None:
        self.level, self.dt, self.frozen_crates = level, dt, frozen_crates
        self.tick = 0
        self.ticking = False  # the tick has begun, and its events have not been sent
        self.disturbed: Bounds | None = None  # round the solids that have changed since characters last found footing
        self.terrain = Terrain(level)
        self.regions = Regions(REGION_CELL * level.scale, dt, self.terrain, self._still_zones_in)
        self._turned: dict[str, Regions] = {}
        self.placed: dict[int, Placed] = {}  # by id
        # Each in order, enabled or not.
        self.bodies: list[MovingSolid] = []
        self.routes: list[Route] = []
        self.zones: list[Zone] = []  # those of objects
        self.moving_zones = MovingZones(self.regions.moving_zones)
        self.bind: Callable[[Placed], object] = lambda placed: None  # may refuse an object that is to be added
        self._traits = traits
        self.watcher: Callable[[Placed, bool], object] = lambda placed, present: None  # told as objects come and go
        self.physics = Physics(level, self.regions, frame)
        self._requests: list[Request] = []
        self._zone_grid: Grid[Zone] = Grid(REGION_CELL * level.scale * 2)
        self._tile_zones = {i: TileZones(level, tiles, self._zone_grid) for i, tiles in self.terrain.layers.items()}
        layers = {item: layer.name for layer in level.layers for item in layer.objects}
        self.own = {item.id: item for item in layers}  # the map's
        self._edits = no_edits(max(0, 0, *self.own) + 1)
        for order, item in enumerate(sorted(layers, key=_position)):  # not by order in the file, which must not matter
            path = self.own.get(identity) if (identity := guide_id(level, item, traits(item).follows)) else None
            self._install(place(level, item, layers[item], order, path, traits(item), self._requests), True)

    @property
    def objects(self) -> list[MapObject]:
        """The map's objects and then the added ones, enabled or not."""
        return [*self.own.values(), *(self.placed[identity].item for identity in sorted(self._edits.added))]

    @property
    def tile_zones(self) -> list[Zone]:
        """The zones of all the tiles."""
        return [zone for zone in self.zones_in(*EVERYWHERE) if zone.id not in self.placed]

    @property
    def space(self) -> Space:
        """The pymunk space. Bodies that a game adds are stepped, but snapshots and characters know nothing of them."""
        return self.physics.share()

    def regions_in(self, frame: Frame) -> Regions:
        """The regions, up to date, in the coordinates of a frame."""
        if frame is UPRIGHT:
            return self.regions
        if frame.name not in self._turned:
            self._turned[frame.name] = TurnedRegions(self.level, self.regions, frame)
        self._turned[frame.name].catch_up()
        return self._turned[frame.name]

    def zones_in(self, left: float, top: float, right: float, bottom: float) -> list[Zone]:
        """The zones whose bounds meet a box, enabled or not."""
        zones = self._still_zones_in(left, top, right, bottom)
        moving = self.moving_zones.grid.query(left, top, right, bottom)
        return sorted([*zones, *moving], key=order_of) if moving else zones

    def _still_zones_in(self, left: float, top: float, right: float, bottom: float) -> list[Zone]:
        for tiles in self._tile_zones.values():
            tiles.make(left, top, right, bottom)
        return self._zone_grid.query(left, top, right, bottom)

    def body(self, object_id: int) -> MovingSolid:
        """The mover, crate or see-saw with this id."""
        body = self.placed[object_id].body if object_id in self.placed else None
        if body is None:
            raise KeyError(f"object {object_id} is not a mover, crate or see-saw")
        return body

    def step(self) -> None:
        """Begins the next tick by moving everything but the characters to the end of it."""
        self.tick += 1
        self.ticking = True
        if self.bodies or self.physics.shared:
            self._move_bodies()
        if self.moving_zones.all:
            self.moving_zones.begin_tick(self.tick * self.dt, self.dt)

    def _move_bodies(self) -> None:
        follow_routes(self.routes, self.tick * self.dt, self._edits.driven or None, self.regions)
        if not self.frozen_crates:
            self.physics.step(self._requests)
        self._requests.clear()
        self.regions.stamp += 1

    # Edits. Each takes effect at once, and costs only what it touches.

    def set_tile(self, layer: int, column: int, row: int, gid: int) -> None:
        """Changes a cell of `level.layers[layer]`; gid 0 clears it."""
        cells, key = self.level.layers[layer].cells, (layer, column, row)
        if cells is None or not (0 <= row < cells.shape[0] and 0 <= column < cells.shape[1]):
            raise IndexError(f"layer '{self.level.layers[layer].name}' has no cell at column {column}, row {row}")
        tiles = self.terrain.layers[layer]
        old = int(tiles.cells[row, column])
        if gid != old:
            if any(cell and cell.kind.role in TERRAIN_ROLES for cell in (tiles.meaning(gid), tiles.meaning(old))):
                self._disturb(tiles.reach_of(Block(column, row, 1, 1)))
            self._put_tile(key, gid)
            edited = with_tile(self._edits.tiles, key, None if gid == cells[row, column] else gid)
            self._edits = self._edits._replace(tiles=edited)

    def path_of(self, item: MapObject) -> MapObject | None:
        """The object that one would follow if it were added now."""
        identity = guide_id(self.level, item, self._traits(item).follows)
        return self.placed[identity].item if identity and identity in self.placed else None

    def prepare(self, item: MapObject, path: MapObject | None) -> Placed:
        """Makes the parts of an object that is to be added, and changes nothing."""
        placed = place(self.level, item, "", ADDED_ORDER + item.id, path, self._traits(item), self._requests)
        self.bind(placed)
        return placed

    def add(self, placed: Placed) -> None:
        """Adds an object, whose id must be `edits.next_id`."""
        edits = self._edits
        self._disturb_by(placed)
        self._edits = edits._replace(added=edits.added.insert(edits.next_id, placed), next_id=edits.next_id + 1)
        self._install(placed, True)

    def remove(self, object_id: int) -> None:
        """Frees an added object. One of the map's own is switched off, since its level keeps it anyway."""
        self.set_enabled(object_id, False)
        if object_id in self._edits.added:
            tiles, added, disabled, driven, next_id = self._edits
            self._edits = Edits(
                tiles, added.remove(object_id), disabled.remove(object_id), driven.discard(object_id), next_id
            )
            if self.placed[object_id].patches:
                self.terrain.forget_merges()
            self._uninstall(self.placed[object_id])

    def set_enabled(self, object_id: int, enabled: bool) -> None:
        """Takes an object out of the world, or puts it back."""
        placed, disabled = self.placed[object_id], self._edits.disabled
        self.physics.crushed.discard(object_id)  # it comes back, or stays away, by this call alone
        if enabled == (object_id in disabled):
            self._disturb_by(placed)
            disabled = disabled.remove(object_id) if enabled else disabled.insert(object_id, True)
            self._edits = self._edits._replace(disabled=disabled)
            self._switch(placed, enabled)

    def drive(self, object_id: int, pose: Pose | None) -> None:
        """Sends a mover to a pose on the next tick, carrying and pushing on the way; None returns it to its route."""
        driven = self._edits.driven
        driven = driven.discard(object_id) if pose is None else driven.insert(object_id, pose)
        self._edits = self._edits._replace(driven=driven)

    def arrive(self, object_id: int) -> None:
        """Puts a driven mover at its pose now, as if it had always been there."""
        placed, pose = self.placed[object_id], self._edits.driven[object_id]
        self._disturb_by(placed)
        self.body(object_id).resume(*pose, *pose)
        self.regions.moved(self.body(object_id))
        self.regions.stamp += 1
        self._disturb_by(placed)

    # The parts of its state that need more than an assignment to put back.

    @property
    def edits(self) -> Edits:
        """How it differs from its level."""
        return self._edits

    @edits.setter
    def edits(self, new: Edits) -> None:
        old, self._edits = self._edits, new
        if old is new:
            return
        for key, gid in changed_tiles(old.tiles, new.tiles).items():
            cells = self.level.layers[key[0]].cells
            assert cells is not None
            self._put_tile(key, int(cells[key[2], key[1]]) if gid is None else gid)
        swapped = changed_keys(old.added, new.added)
        for identity in sorted(swapped):
            if identity in old.added:
                self._uninstall(old.added[identity])
            if identity in new.added:
                self._install(new.added[identity], identity not in new.disabled)
        for identity in sorted(changed_keys(old.disabled, new.disabled) - swapped):
            self._switch(self.placed[identity], identity not in new.disabled)

    @property
    def motions(self) -> tuple[Motion, ...]:
        """Where each of `bodies` is, and was a tick ago."""
        return tuple(map(_motion, self.bodies))

    @motions.setter
    def motions(self, motions: tuple[Motion, ...]) -> None:
        for body, motion in zip(self.bodies, motions, strict=True):
            if motion != _motion(body):
                body.resume(*motion)
                self.regions.moved(body)

    @property
    def requests(self) -> tuple[Request, ...]:
        """What crates and see-saws are to feel on the next tick."""
        return tuple(self._requests)

    @requests.setter
    def requests(self, requests: tuple[Request, ...]) -> None:
        self._requests[:] = requests

    def _put_tile(self, key: CellKey, gid: int) -> None:
        layer, column, row = key
        tiles = self.terrain.layers[layer]
        roles = {cell.kind.role for cell in (tiles.meaning(gid), tiles.meaning(int(tiles.cells[row, column]))) if cell}
        tiles.set(column, row, gid)
        if not roles.isdisjoint(TERRAIN_ROLES):
            self.terrain.touch(tiles.reach_of(Block(column, row, 1, 1)))
        if not roles.isdisjoint(ZONE_ROLES):
            self._tile_zones[layer].forget(column, row)
            self.regions.zones_changed()
        self.regions.stamp += bool(roles)

    def _disturb_by(self, placed: Placed) -> None:
        if placed.body is not None:
            self._disturb((placed.body.left, placed.body.top, placed.body.right, placed.body.bottom))
        elif placed.patches:
            self._disturb(placed.item.bounds)

    def _disturb(self, bounds: Bounds) -> None:
        """To be called before a solid in these bounds comes or goes."""
        self.physics.disturb(bounds)
        self.unsettle(bounds)

    def unsettle(self, bounds: Bounds) -> None:
        """Has the characters in these bounds find their footing again before they move."""
        a, b = bounds, self.disturbed or bounds
        self.disturbed = float(min(a[0], b[0])), float(min(a[1], b[1])), float(max(a[2], b[2])), float(max(a[3], b[3]))

    def _install(self, placed: Placed, enabled: bool) -> None:
        self.placed[placed.item.id] = placed
        for parts, part in self._lists(placed):
            bisect.insort(parts, part, key=_order)
        if isinstance(placed.zone, MovingZone):
            self.moving_zones.grid.put(placed.zone)
        elif placed.zone is not None:
            self._zone_grid.put(placed.zone)
            self.regions.zones_changed()
        self._switch(placed, enabled)
        self.watcher(placed, True)

    def _uninstall(self, placed: Placed) -> None:
        self.watcher(placed, False)
        self._switch(placed, False)
        if placed.body is not None:  # or whoever still hangs from it would be carried
            placed.body.resume(0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        if isinstance(placed.zone, MovingZone):
            self.moving_zones.grid.discard(placed.zone)
        elif placed.zone is not None:
            self._zone_grid.discard(placed.zone)
            self.regions.zones_changed()
        for parts, _ in self._lists(placed):
            del parts[bisect.bisect_left(parts, placed.order, key=_order)]
        del self.placed[placed.item.id]

    def _lists(self, placed: Placed) -> list[tuple[list[Any], Any]]:
        pairs: list[tuple[list[Any], Any]] = [
            (self.bodies, placed.body),
            (self.routes, placed.route),
            (self.zones, placed.zone),
            (self.moving_zones.all, placed.zone if isinstance(placed.zone, MovingZone) else None),
        ]
        return [(parts, part) for parts, part in pairs if part is not None]

    def _switch(self, placed: Placed, enabled: bool) -> None:
        if placed.zone is not None:
            placed.zone.enabled = enabled
        if placed.body is not None:
            placed.body.enabled = enabled
            (self.regions.moved if enabled else self.regions.bodies.discard)(placed.body)
            self.physics.switch(placed.body, enabled)
        self.terrain.switch(placed.patches, enabled)
        self.regions.stamp += placed.solid is not None


_order = attrgetter("order")
_motion = attrgetter("dx", "dy", "angle", "previous_dx", "previous_dy", "previous_angle")


def _position(item: MapObject) -> tuple[float, ...]:
    left, top, right, bottom = item.bounds
    return top, bottom, left, right
