"""Remembers broad-phase queries: one costs as much as many ticks of a character."""

import math
from collections.abc import Callable
from typing import Final

from platformer.geometry.convex import Convex
from platformer.geometry.edge import CastResult
from platformer.world.parts import Face, MovingSolid, Zone

MOST_REGIONS: Final = 50_000  # bounds memory on a huge map; regions are refilled on demand
QUERIED_COARSENESS: Final = 3  # pymunk fills regions 8 cells wide; finer ones are cut from those

Found = tuple[list[Face], list[Convex], list[Zone]]


class Region:
    """Everything in a square of the world, shared by all characters in it."""

    def __init__(self, left: float, top: float, right: float, bottom: float, found: Found) -> None:
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.still_faces, self.pieces, self.zones = found
        self.faces = self.still_faces  # with those of `bodies`
        self.bodies: list[MovingSolid] = []
        self.stirred = False  # one of `bodies` moved on this tick
        self.stamp = -1
        self.edition = -1

    def within(self, left: float, top: float, right: float, bottom: float) -> Found:
        """The still things of a part of it."""
        return (
            [
                f
                for f in self.still_faces
                if f.left <= right and f.right >= left and f.top <= bottom and f.bottom >= top
            ],
            [p for p in self.pieces if p.left <= right and p.right >= left and p.top <= bottom and p.bottom >= top],
            [z for z in self.zones if z.left <= right and z.right >= left and z.top <= bottom and z.bottom >= top],
        )


class Regions:
    """Hands out the region round a box."""

    def __init__(self, cell: float, dt: float, query: Callable[[float, float, float, float], Found]) -> None:
        self.dt = dt  # s between two poses of a body
        self.bodies: list[MovingSolid] = []
        self.stamp = 0  # changes whenever a body moves
        self.edition = 0  # changes whenever still things do
        self.scratch = CastResult(), CastResult()  # shared, so that a crowd takes less of the processor's cache
        self._cell = cell  # px
        self._query = query
        self._known: dict[int, Region] = {}

    def forget(self) -> None:
        """To be called when still things change."""
        self._known.clear()
        self.edition += 1
        self.stamp += 1

    def around(self, left: float, top: float, right: float, bottom: float) -> Region:
        """A region that covers the box: the grid cell of its centre and the eight around, on a grid coarse enough."""
        cell, coarseness = self._cell, 0
        while cell + cell < max(right - left, bottom - top) and coarseness < 63:
            cell, coarseness = cell + cell, coarseness + 1
        region = self._region((left + right) * 0.5, (top + bottom) * 0.5, cell, coarseness)
        if region.stamp != self.stamp:
            self.refresh(region)
        return region

    def _region(self, x: float, y: float, cell: float, coarseness: int) -> Region:
        column, row = math.floor(x / cell), math.floor(y / cell)
        key = (column * 0x4000000 + row) * 64 + coarseness
        region = self._known.get(key)
        if region is None:
            if len(self._known) >= MOST_REGIONS:
                self._known.clear()
            left, top, right, bottom = (column - 1) * cell, (row - 1) * cell, (column + 2) * cell, (row + 2) * cell
            if coarseness >= QUERIED_COARSENESS:
                found = self._query(left, top, right, bottom)
            else:
                outer = self._region(x, y, self._cell * (1 << QUERIED_COARSENESS), QUERIED_COARSENESS)
                found = outer.within(left, top, right, bottom)
            region = self._known[key] = Region(left, top, right, bottom, found)
            region.edition = self.edition
        return region

    def refresh(self, region: Region) -> None:
        """Gathers the moving solids that are in a region now."""
        region.stamp = self.stamp
        if len(region.bodies) > 0:
            region.bodies, region.faces, region.stirred = [], region.still_faces, False
        for body in self.bodies:
            if body.right < region.left or body.left > region.right or not body.enabled:
                continue
            if body.bottom >= region.top and body.top <= region.bottom:
                region.bodies.append(body)
                region.faces = region.faces + body.faces
                region.stirred = region.stirred or body.moved
