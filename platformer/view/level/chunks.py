"""Neighbouring layers that scroll together, flattened into cached squares of the zoomed map."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import pygame

from platformer.level.art import Look
from platformer.level.model import Bounds, Level
from platformer.view.level.canvas import Canvas, Store, bytes_in
from platformer.view.level.layer_painters import ImagePainter, TilePainter
from platformer.view.level.tile_images import TileImages
from platformer.view.palette import Rgb

_WIDTH, _HEIGHT = 512, 256  # surface px
_STRIP = 32  # rows; a strip fits in a processor's cache, so one that repeats is blitted at twice the speed
_AHEAD = 64  # surface px
_MOST_TRANSLUCENT = 0.2  # the share of such pixels past which a plain blit beats a run-length one
_LEAST_MEMORY, _MOST_MEMORY = 64 * 1024 * 1024, 384 * 1024 * 1024
_SCREENS_KEPT = 16

Blits = list[tuple[pygame.Surface, tuple[int, int]]]
Style = tuple[float, bool]  # the zoom, and whether chunks may be run-length encoded


class _Chunk(NamedTuple):
    strips: list[tuple[pygame.Surface, int]]  # those that are not empty, each with its y
    x: int  # zoomed px from the map's origin
    y: int
    open_rows: int  # below this many rows, every pixel is opaque
    frames: dict[int, int]  # what each of its animated gids showed when it was painted


class Stack:
    """Layers that are flattened together, over a colour if they are the first to be drawn."""

    def __init__(self, look: Look, base: Rgb | None = None) -> None:
        self.look, self.base = look, base  # the look of its first layer says how it scrolls
        self.painters: list[TilePainter | ImagePainter] = []


class Chunks:
    """Cuts stacks into chunks, and keeps as many chunks as would fill a few screens."""

    def __init__(self, level: Level, images: TileImages) -> None:
        self._level, self._images = level, images
        self._store: Store[_Chunk] = Store(_LEAST_MEMORY, _weigh)
        self._strips: WeakValueDictionary[tuple[bytes, bool], pygame.Surface] = WeakValueDictionary()  # by content
        self._painted_ahead: dict[Stack, object] = {}
        self._styles: list[Style] = []  # the latest two, such as a game's and its minimap's

    @property
    def memory(self) -> int:
        """Bytes kept, at most: a strip counts once for each place that shows it."""
        return self._store.size

    def gather(self, stack: Stack, canvas: Canvas, time: float, bottom: int) -> tuple[Blits, int]:
        """The blits that draw a stack above a row of a canvas, and the row from which they hide what is behind."""
        zoom, (width, height) = canvas.zoom, canvas.surface.size
        # SDL's run-length blits are by far the quickest, but they take what is under them for opaque.
        style = zoom, not canvas.surface.get_masks()[3]
        if style not in self._styles:
            if len(self._styles) == 2:
                self._store.clear()
                self._styles = []
            self._styles.append(style)
        self._store.limit = min(max(self._store.limit, _SCREENS_KEPT * 4 * width * height), _MOST_MEMORY)
        left, top = canvas.left, canvas.top
        blits: Blits = []
        hidden_from = top
        for square in _squares(left, top, left + width - 1, top + bottom - 1):
            key = stack, style, square
            chunk = self._store.get(key)
            if chunk is None or (chunk.frames and self._is_stale(chunk, time)):
                chunk = self._store.put(key, self._paint(stack, square, style, time))
            x = chunk.x - left
            blits += [(strip, (x, y - top)) for strip, y in chunk.strips if -_STRIP < y - top < bottom]
            if chunk.open_rows:
                hidden_from = max(hidden_from, chunk.y + chunk.open_rows)
        self._paint_ahead(stack, (left, top, left + width, top + bottom), style, time)
        return blits, min(hidden_from - top, bottom)

    def forget(self, stack: Stack, changed: Bounds) -> None:
        """Drops the chunks that show a part of the map."""
        for style in self._styles:
            left, top, right, bottom = (side * style[0] for side in changed)
            for square in _squares(left - 1, top - 1, right + 1, bottom + 1):
                self._store.forget((stack, style, square))

    def _paint_ahead(self, stack: Stack, seen: Bounds, style: Style, time: float) -> None:
        """Paints one chunk that is nearly in sight, so that a whole column is not due on the same frame."""
        left, top, right, bottom = seen
        near = left - _AHEAD, top, right + _AHEAD, bottom - 1
        reach = style, near[0] // _WIDTH, near[1] // _HEIGHT, near[2] // _WIDTH, near[3] // _HEIGHT
        if self._painted_ahead.get(stack) == reach:
            return
        for square in _squares(*near):
            if self._store.get((stack, style, square)) is None:
                self._store.put((stack, style, square), self._paint(stack, square, style, time))
                return
        self._painted_ahead[stack] = reach

    def _is_stale(self, chunk: _Chunk, time: float) -> bool:
        return any(self._images.frame(gid, time) != shown for gid, shown in chunk.frames.items())

    def _paint(self, stack: Stack, square: tuple[int, int], style: Style, time: float) -> _Chunk:
        (zoom, run_length), left, top = style, square[0] * _WIDTH, square[1] * _HEIGHT
        surface = pygame.Surface((_WIDTH, _HEIGHT), pygame.SRCALPHA, 32)
        if stack.base:
            surface.fill(stack.base)
        canvas = Canvas(surface, left, top, zoom)
        gids = {gid for painter in stack.painters for gid in painter.paint(canvas, time)}
        frames = {gid: self._images.frame(gid, time) for gid in gids if self._level.tile(gid).frames}
        pixels = pygame.surfarray.pixels2d(surface).T
        rows: Sequence[int] = range(0, _HEIGHT, _STRIP)
        open_rows = translucent = 0
        if not stack.base:
            alpha = pixels >> surface.get_shifts()[3]
            translucent = int(np.count_nonzero(alpha) - np.count_nonzero(alpha == 255))
            open_rows = int(np.flatnonzero(alpha.min(axis=1) < 255).max(initial=-1)) + 1
            rows = [row for row in rows if alpha[row : row + _STRIP].any()]
        strips, encoded = [], run_length and translucent < _MOST_TRANSLUCENT * pixels.size
        for row in rows:
            key = hashlib.sha256(pixels[row : row + _STRIP].data).digest(), encoded
            if (strip := self._strips.get(key)) is None:
                strip = self._strips[key] = surface.subsurface(0, row, _WIDTH, _STRIP).copy()
                if encoded:
                    strip.set_alpha(255, pygame.RLEACCEL)
            strips.append((strip, top + row))
        return _Chunk(strips, left, top, open_rows, frames)


def _weigh(chunk: _Chunk) -> int:
    return bytes_in(None) + sum(bytes_in(strip) for strip, _ in chunk.strips)


def _squares(left: float, top: float, right: float, bottom: float) -> Iterator[tuple[int, int]]:
    columns = range(math.floor(left / _WIDTH), math.floor(right / _WIDTH) + 1)
    rows = range(math.floor(top / _HEIGHT), math.floor(bottom / _HEIGHT) + 1)
    return ((column, row) for row in rows for column in columns)
