"""Remembers broad-phase queries: one costs as much as many ticks of a character."""

import math
from collections.abc import Callable
from typing import Any, Final

from platformer.geometry.convex import Convex
from platformer.geometry.edge import CastResult
from platformer.world.grid import Grid
from platformer.world.hull import Hull
from platformer.world.parts import Face, MovingSolid, Zone
from platformer.world.terrain.chunks import Joined
from platformer.world.terrain.terrain import Terrain

MOST_REGIONS: Final = 50_000  # bounds memory on a huge map; regions are refilled on demand
COARSEST: Final = 3  # a box too large for this grid gets a region of just its size, which is not kept

ZoneQuery = Callable[[float, float, float, float], list[Zone]]


class Region:
    """Everything in a square of the world, shared by all characters in it. Its lists are replaced, never changed."""

    def __init__(self, left: float, top: float, right: float, bottom: float) -> None:
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.still_faces: list[Face] = []
        self.faces = self.still_faces  # with those of `bodies`
        self.pieces: list[Convex] = []
        self.zones: list[Zone] = []
        self.bodies: list[MovingSolid] = []
        self.stirred = False  # one of `bodies` moved on this tick
        self.shares: list[Joined] = []  # of the terrain, which `still_faces` came from
        self.stamp = self.terrain_edition = self.zone_edition = -1

    def without(self, hull: Hull) -> "Region":
        """A copy for a solid character, which neither its own hull nor those of its riders block."""
        region = Region(self.left, self.top, self.right, self.bottom)
        region.pieces, region.zones, region.faces = self.pieces, self.zones, self.still_faces.copy()
        for body in self.bodies:
            if body.real() is not hull and not (isinstance(body, Hull) and body.carrier is hull):
                region.bodies.append(body)
                region.faces.extend(body.faces)
                region.stirred = region.stirred or body.moved
        return region


class Regions:
    """Hands out the region round a box."""

    def __init__(self, cell: float, dt: float, terrain: Terrain, zones: ZoneQuery) -> None:
        self.dt = dt  # s between two poses of a body
        self.terrain = terrain
        self.bodies: Grid[MovingSolid] = Grid(cell * 4.0)  # the enabled ones
        self.two_way_radius = 0.0  # px; of the largest two-way body so far
        self.moving_zones: Grid[Any] = Grid(cell * 2.0)  # in the map's frame
        self.stamp = 0  # changes whenever anything does
        self.zone_edition = 0
        self.scratch = CastResult(), CastResult()  # shared, so that a crowd takes less of the processor's cache
        self.cell = cell  # px
        self.zones_in = zones
        self._known: dict[int, Region] = {}

    def around(self, left: float, top: float, right: float, bottom: float) -> Region:
        """A region that covers the box: the grid cell of its centre and the eight around, on a grid coarse enough."""
        cell, coarseness = self.cell, 0
        while cell + cell < max(right - left, bottom - top) and coarseness <= COARSEST:
            cell, coarseness = cell + cell, coarseness + 1
        column, row = math.floor((left + right) * 0.5 / cell), math.floor((top + bottom) * 0.5 / cell)
        key = (column * 0x4000000 + row) * 8 + coarseness
        region = Region(left, top, right, bottom) if coarseness > COARSEST else self._known.get(key)
        if region is None:
            if len(self._known) >= MOST_REGIONS:
                self._known.clear()
            region = Region((column - 1) * cell, (row - 1) * cell, (column + 2) * cell, (row + 2) * cell)
            self._known[key] = region
        if region.stamp != self.stamp:
            self.refresh(region)
        return region

    def moved(self, body: MovingSolid) -> None:
        """To be called when a body's pose has changed."""
        if body.enabled:
            self.bodies.put(body)
            if body.oneway:
                self.two_way_radius = max(self.two_way_radius, body.radius)
        self.stamp += 1

    def zones_changed(self) -> None:
        """To be called when a still zone has come or gone."""
        self.zone_edition += 1
        self.stamp += 1

    def platform(self, face: Face) -> int:
        """A number other than 0 that two-way faces share if they are dropped through as one."""
        body = face.body
        return self.terrain.platform(face) if body is None else -1 - body.order

    def catch_up(self) -> None:
        """To be called before turned regions are used, which do not hear of changes."""

    def twin(self, body: MovingSolid) -> MovingSolid:
        """A body as these regions have it."""
        return body.real()

    def bodies_in(self, left: float, top: float, right: float, bottom: float) -> list[MovingSolid]:
        """The enabled bodies whose bounds meet a box, in order."""
        return self.bodies.query(left, top, right, bottom)

    def refresh(self, region: Region) -> None:
        """Brings a region up to date, asking again only for what has changed."""
        left, top, right, bottom = region.left, region.top, region.right, region.bottom
        if region.terrain_edition != self.terrain.edition:
            if region.terrain_edition < 0 or not all(share.valid for share in region.shares):
                region.still_faces, region.pieces, region.shares = self.terrain.within(left, top, right, bottom)
            region.terrain_edition = self.terrain.edition
        if region.zone_edition != self.zone_edition:
            region.zones, region.zone_edition = self.zones_in(left, top, right, bottom), self.zone_edition
        region.stamp, region.faces, region.stirred = self.stamp, region.still_faces, False
        if self.bodies.count > 0 or len(region.bodies) > 0:
            region.bodies = self.bodies_in(left, top, right, bottom)
            if len(region.bodies) > 0:
                region.faces = region.faces.copy()
            for body in region.bodies:
                region.faces.extend(body.faces)
                region.stirred = region.stirred or body.moved
