"""Neighbouring layers that scroll together, flattened into cached squares of the zoomed map."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from platformer.level.model import Bounds, Level
from platformer.view.canvas import Canvas, Store, bytes_in
from platformer.view.layer_painters import ImagePainter, TilePainter
from platformer.view.palette import Rgb
from platformer.view.tile_images import TileImages

_SIZE = 256  # surface px
_LEAST_MEMORY, _MOST_MEMORY = 64 * 1024 * 1024, 384 * 1024 * 1024
_SCREENS_KEPT = 12


class _Chunk(NamedTuple):
    surface: pygame.Surface | None  # only the part that is not empty
    x: int  # zoomed px from the map's origin
    y: int
    frames: dict[int, int]  # what each of its animated gids showed when it was painted


class Stack:
    """Layers that are flattened together, over a colour if they are the first to be drawn."""

    def __init__(self, parallax: tuple[float, float], base: Rgb | None = None) -> None:
        self.parallax, self.base = parallax, base
        self.painters: list[TilePainter | ImagePainter] = []


class Chunks:
    """Draws stacks, and keeps as many chunks as would fill a few screens."""

    def __init__(self, level: Level, images: TileImages) -> None:
        self._level, self._images = level, images
        self._store: Store[_Chunk] = Store(_LEAST_MEMORY, lambda chunk: bytes_in(chunk.surface))
        self._zooms: list[float] = []  # the latest two, such as a game's and its minimap's

    @property
    def memory(self) -> int:
        """Bytes kept."""
        return self._store.size

    def draw(self, stack: Stack, canvas: Canvas, time: float) -> None:
        """Draws the part of a stack that a canvas shows."""
        zoom, (width, height) = canvas.zoom, canvas.surface.size
        if zoom not in self._zooms:
            if len(self._zooms) == 2:
                self._store.clear()
                self._zooms = []
            self._zooms.append(zoom)
        self._store.limit = min(max(self._store.limit, _SCREENS_KEPT * 4 * width * height), _MOST_MEMORY)
        blits = []
        for column, row in _squares(canvas.left, canvas.top, canvas.left + width - 1, canvas.top + height - 1):
            key = stack, zoom, column, row
            chunk = self._store.get(key)
            if chunk is None or any(self._images.frame(gid, time) != shown for gid, shown in chunk.frames.items()):
                chunk = self._store.put(key, self._paint(stack, column * _SIZE, row * _SIZE, zoom, time))
            if chunk.surface:
                blits.append((chunk.surface, (chunk.x - canvas.left, chunk.y - canvas.top)))
        canvas.surface.fblits(blits)

    def forget(self, stack: Stack, changed: Bounds) -> None:
        """Drops the chunks that show a part of the map."""
        left, top, right, bottom = changed
        for zoom in self._zooms:
            for column, row in _squares(left * zoom - 1, top * zoom - 1, right * zoom + 1, bottom * zoom + 1):
                self._store.forget((stack, zoom, column, row))

    def _paint(self, stack: Stack, left: int, top: int, zoom: float, time: float) -> _Chunk:
        surface = pygame.Surface((_SIZE, _SIZE), 0 if stack.base else pygame.SRCALPHA, 32)
        if stack.base:
            surface.fill(stack.base)
        canvas = Canvas(surface, left, top, zoom)
        gids = {gid for painter in stack.painters for gid in painter.paint(canvas, time)}
        frames = {gid: self._images.frame(gid, time) for gid in gids if self._level.tile(gid).frames}
        if stack.base:
            return _Chunk(surface, left, top, frames)
        alpha = pygame.surfarray.pixels_alpha(surface)
        columns, rows = (alpha.max(axis=axis).nonzero()[0] for axis in (1, 0))
        if not len(columns):
            return _Chunk(None, left, top, frames)
        used = pygame.Rect(
            int(columns[0]), int(rows[0]), int(columns[-1] - columns[0]) + 1, int(rows[-1] - rows[0]) + 1
        )
        opaque = alpha[used.left : used.right, used.top : used.bottom].min() == 255
        del alpha  # unlocks the surface
        trimmed = pygame.Surface(used.size, 0 if opaque else pygame.SRCALPHA, 32)  # an opaque blit is a plain copy
        trimmed.blit(surface, (0, 0), used)
        return _Chunk(trimmed, left + used.x, top + used.y, frames)


def _squares(left: float, top: float, right: float, bottom: float) -> Iterator[tuple[int, int]]:
    for row in range(math.floor(top / _SIZE), math.floor(bottom / _SIZE) + 1):
        for column in range(math.floor(left / _SIZE), math.floor(right / _SIZE) + 1):
            yield column, row
