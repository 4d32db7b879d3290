"""Sorts a level's ground into what a search stood on and what it did not."""

import itertools
import math
from collections.abc import Iterator, Set

from platformer.design.reach.answer import Span
from platformer.design.reach.explore.context import FOOTPRINT, Footprint, footprint
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.casts import cover, fits
from platformer.level.model import Point
from platformer.simulation.simulation import Simulation
from platformer.world.parts import Face


class Ground:
    """All that a player could stand on and live, in short pieces. Things that move are where the map has them."""

    def __init__(self, simulation: Simulation) -> None:
        world, moveset = simulation.world, simulation.player.moveset
        self._step = FOOTPRINT * world.level.scale
        self._bounds = world.level.bounds
        self._box = Box(world.regions, moveset.config, *world.level.spawn)
        self._box.height = moveset.least_height
        faces = [*world.terrain.faces, *(face for body in world.bodies for face in body.faces)]
        self._pieces = [
            (face, column, start, end)
            for face in faces
            if face.ny <= moveset.config.floor_ny
            for column, start, end in self._cut(face)
        ]

    def pieces(self, footprints: Set[Footprint]) -> Iterator[Span]:
        """Each piece, and whether a box with one of these footprints covered it."""
        spread = math.ceil(self._box.half_width / self._step)
        for face, column, start, end in self._pieces:
            stood = any(footprint(face, near) in footprints for near in range(column - spread, column + spread + 1))
            yield Span(start, end, stood)

    def spans(self, footprints: Set[Footprint]) -> tuple[Span, ...]:
        """The same, with the pieces of a face joined where they are alike."""
        spans: list[Span] = []
        before = None
        for (face, *_), piece in zip(self._pieces, self.pieces(footprints), strict=True):
            if face is before and (spans[-1].end, spans[-1].reached) == (piece.start, piece.reached):
                piece = piece._replace(start=spans.pop().start)
            spans.append(piece)
            before = face
        return tuple(spans)

    def _cut(self, face: Face) -> Iterator[tuple[int, Point, Point]]:
        left, right = max(face.left, self._bounds[0]), min(face.right, self._bounds[2])
        first, slope = math.floor(left / self._step), -face.nx / face.ny
        cuts = [left, *(n * self._step for n in range(first + 1, math.ceil(right / self._step))), right]
        points = [(x, face.ay + (x - face.ax) * slope) for x in cuts]
        half = self._box.half_width
        for column, (start, end) in enumerate(itertools.pairwise(points if left < right else []), first):
            middle = (start[0] + end[0]) / 2
            stands = middle, start[0] + half, end[0] - half
            if any(self._is_safe(x, face.ay + (x - face.ax) * slope - abs(slope) * half) for x in stands):
                yield column, start, end

    def _is_safe(self, x: float, y: float) -> bool:
        box = self._box
        area = x - box.half_width, y - box.height, x + box.half_width, y
        if not self._bounds[1] < y <= self._bounds[3] or not fits(box, x, y, box.half_width, box.height):
            return False
        return not any(zone.role == "hazard" and zone.overlaps_box(*area) for zone in cover(box, *area).zones)
