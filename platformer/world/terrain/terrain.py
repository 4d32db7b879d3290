"""All that stands still and blocks. A chunk is merged when it is first needed, and again after an edit touches it."""

import struct
import zlib
from collections.abc import Callable
from functools import lru_cache

from platformer.geometry.convex import Convex
from platformer.level.model import Bounds, Level, Shape
from platformer.world.grid import Grid
from platformer.world.parts import Face, Patch, Solid
from platformer.world.terrain.chunks import (
    ENDLESS,
    MARGIN,
    Chunk,
    Joined,
    Key,
    Layout,
    Part,
    crosses,
    grown,
    merge_parts,
)
from platformer.world.terrain.joining import join, retire
from platformer.world.terrain.outline import ends
from platformer.world.terrain.sources import holds
from platformer.world.terrain.tiles import TileLayer

MAP_EDGE = "map edge"  # the layer of the walls at the map's sides
FAR = 2.0**24  # px; how far the walls at the map's edges reach up and down
EVERYWHERE = -ENDLESS, -ENDLESS, ENDLESS, ENDLESS
MOST_PARTS = 200_000  # that are merged for something that needs the whole map at once
KEPT_MERGES = 128  # so that a door which opens and shuts, or a rewind, merges nothing anew


class Terrain:
    """Merged solids, two-way platforms and ladder tops. What it answers depends on its sources, not on its history."""

    def __init__(self, level: Level) -> None:
        """It starts with the level's tiles, and no objects."""
        self.edition = 0  # changes with every edit
        self.on_touch: list[Callable[[Bounds], None]] = []
        self.bounds = level.bounds
        self.layers = {i: TileLayer(level, i) for i, layer in enumerate(level.layers) if layer.cells is not None}
        self._level, self._layout = level, Layout(level)
        self._patches: Grid[Patch] = Grid(float(self._layout.side))
        self._chunks: dict[Key, Chunk] = {}
        self._platforms: dict[tuple[float, float, bool], int] = {}
        self._merge = lru_cache(KEPT_MERGES)(merge_parts)
        left, _, right, _ = map(float, level.bounds)
        self.edge = Solid(None, MAP_EDGE)
        walls = [Face(left, -FAR, left, FAR, self.edge), Face(right, FAR, right, -FAR, self.edge)]
        self._walls = Joined(
            walls, [Convex(Shape.rectangle(x, -FAR, FAR, 2 * FAR).points) for x in (left - FAR, right)]
        )

    @property
    def faces(self) -> list[Face]:
        """Every face of the map. Raises InputError if it has too many."""
        return self.within(*EVERYWHERE)[0]

    def within(
        self, left: float, top: float, right: float, bottom: float
    ) -> tuple[list[Face], list[Convex], list[Joined]]:
        """The faces and filling that meet a box, and what they stay true by: as long as each of those is `valid`."""
        keys = list(self._layout.keys_in(*grown((left, top, right, bottom), MARGIN)))
        if len(keys) > 256 and sum(key not in self._chunks for key in keys) > 256:
            self._check_size()
        shares = [join(self._chunk(key), self._chunk) for key in keys]
        faces: dict[Face, None] = {}
        pieces: list[Convex] = []
        for share in (*shares, self._walls):
            for f in share.faces:
                if f.left <= right and f.right >= left and f.top <= bottom and f.bottom >= top:
                    faces[f] = None
            pieces += [
                p for p in share.pieces if p.left <= right and p.right >= left and p.top <= bottom and p.bottom >= top
            ]
        return sorted(faces, key=self._rank), pieces, shares

    def parts_in(self, bounds: Bounds, all_sides: bool = False) -> list[Part]:
        """The sources that meet a box. Without `all_sides`, it may leave out sides of two-way tiles but their tops."""
        parts: list[Part] = [(patch.role, patch.points, patch.solid) for patch in self._patches.query(*bounds)]
        for layer in self.layers.values():
            parts += layer.parts_in(bounds, all_sides)
        return parts

    def switch(self, patches: list[Patch], present: bool) -> None:
        """Adds an object's parts, or takes them out."""
        for patch in patches:
            if present:
                self._patches.put(patch)
            else:
                self._patches.discard(patch)
            self.touch((patch.left, patch.top, patch.right, patch.bottom))

    def touch(self, bounds: Bounds) -> None:
        """To be called when a source in these bounds has changed."""
        self.edition += 1
        self._platforms.clear()
        for follower in self.on_touch:
            follower(bounds)
        for key in self._layout.keys_in(*grown(bounds, 2 * MARGIN)) if self._chunks else ():
            if key in self._chunks:
                retire(self._chunks.pop(key))

    def forget_merges(self) -> None:
        """Lets go of sources that will never be back."""
        self._merge.cache_clear()

    def platform(self, face: Face) -> int:
        """A number above 0 that two-way faces share if they join end to end, since they are dropped through as one."""
        passed = []
        while (start := (face.ax, face.ay, face.ladder_top)) not in self._platforms:
            passed.append(start)
            near = join(self._chunk(self._layout.key_at(face.ax, face.ay)), self._chunk).faces
            before = [each for each in near if each.oneway and (each.bx, each.by, each.ladder_top) == start]
            if before:
                face = min(before, key=ends)
            else:
                self._platforms[start] = (
                    1 + zlib.crc32(struct.pack("<dd?", face.ax + 0.0, face.ay + 0.0, start[2])) // 8
                )
        number = self._platforms[start]
        self._platforms.update(dict.fromkeys(passed, number))
        return number

    def _rank(self, face: Face) -> tuple[bool, bool, bool, float, float, float, float, int, str]:
        solid = face.solid
        return solid is self.edge, face.ladder_top, face.oneway, *ends(face), solid.id, solid.layer

    def _chunk(self, key: Key) -> Chunk:
        if key not in self._chunks:
            bounds = self._layout.bounds_of(key)
            parts = [part for part in self.parts_in(grown(bounds, MARGIN)) if holds(part[0], part[1])]
            parts.sort(key=lambda part: (part[1], part[2].id))
            faces, pieces = self._merge(tuple(parts))
            near = grown(bounds, MARGIN / 2)
            self._chunks[key] = Chunk(key, bounds, [face for face in faces if crosses(face, near)], pieces)
        return self._chunks[key]

    def _check_size(self) -> None:
        count = self._patches.count + sum(layer.count_parts() for layer in self.layers.values() if layer.has_terrain)
        if count > MOST_PARTS:
            cause = (
                f"it has {count:,} collision shapes, and the limit for looking at all of it at once is {MOST_PARTS:,}"
            )
            raise self._level.error("map", f"too large: {cause}")
