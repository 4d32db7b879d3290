"""One strip of the zoomed map, painted from the layers that scroll together, in a form that is quick to blit."""

import math
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from platformer.level.art import Look
from platformer.view.level.canvas import Canvas, Placed, bytes_in
from platformer.view.level.layer_painters import Animated, ImagePainter, TilePainter
from platformer.view.level.tile_images import TileImages
from platformer.view.palette import Rgb

# Surface px. Long rows are copied fastest, and a small area is painted within a frame. Both are whole tiles at the
# usual zooms, so that more chunks come out alike.
WIDTH, HEIGHT = 768, 96
BAND = 96  # px across, in which a chunk knows what it hides
_MOST_TRANSLUCENT = 0.2  # the share of such pixels past which a plain blit beats a run-length one
_KEY = (255, 1, 254)  # stands for transparent in a strip that has no such colour
_MOST_PICTURES = 16  # kept of one patch

Style = tuple[float, bool]  # the zoom, and whether strips may be run-length encoded
Strips = WeakValueDictionary[tuple[int, bool], pygame.Surface]  # by a hash of their pixels


class Stack:
    """Layers that are flattened together, over a colour if they are the first to be drawn."""

    def __init__(self, look: Look, base: Rgb | None = None) -> None:
        self.look, self.base = look, base  # the look of its first layer says how it scrolls
        self.painters: list[TilePainter | ImagePainter] = []

    def paint(self, area: pygame.Rect, zoom: float, time: float | None) -> tuple[pygame.Surface, list[Animated]]:
        """An area in zoomed px, and its animated tiles. Without a time, those are left out of the picture."""
        canvas = Canvas(pygame.Surface(area.size, pygame.SRCALPHA, 32), area.left, area.top, zoom)
        if self.base:
            canvas.surface.fill(self.base)
        return canvas.surface, [tile for painter in self.painters for tile in painter.paint(canvas, time)]


class Patch:
    """Animated tiles that touch, with whatever else of their stack is there. It fills a hole in its chunk."""

    def __init__(self, stack: Stack, zoom: float, area: pygame.Rect, gids: Iterable[int]) -> None:
        self.area = area
        self._stack, self._zoom, self._gids = stack, zoom, tuple(gids)
        self._pictures: dict[tuple[int, ...], pygame.Surface] = {}  # by the frames that they show

    def picture(self, images: TileImages, time: float) -> pygame.Surface:
        """As it looks at a time."""
        frames = tuple([images.frame(gid, time) for gid in self._gids])
        if frames not in self._pictures:
            if len(self._pictures) == _MOST_PICTURES:
                self._pictures.popitem()
            self._pictures[frames] = self._stack.paint(self.area, self._zoom, time)[0]
        return self._pictures[frames]


class Chunk(NamedTuple):
    """Its strip, and then its patches, draw it."""

    strip: Placed | None  # None if it is empty
    patches: list[Patch]
    horizon: list[float]  # for each band, the row from which every pixel is opaque; -inf if that is so from its top

    @property
    def size(self) -> int:
        """The bytes that it may come to take."""
        patches = sum(4 * patch.area.width * patch.area.height * _MOST_PICTURES for patch in self.patches)
        return bytes_in(self.strip[0] if self.strip else None) + min(patches, 4 * WIDTH * HEIGHT)


def paint_chunk(stack: Stack, square: tuple[int, int], style: Style, shared: Strips) -> Chunk:
    """A strip that looks like one in `shared` is that one."""
    (zoom, run_length), area = style, pygame.Rect(square[0] * WIDTH, square[1] * HEIGHT, WIDTH, HEIGHT)
    surface, animated = stack.paint(area, zoom, None)
    alpha = np.frombuffer(pygame.surfarray.pixels_alpha(surface).tobytes("F"), np.uint8).reshape(HEIGHT, WIDTH)
    is_open = alpha.reshape(HEIGHT, -1, BAND).min(axis=2) < 255
    open_rows = (is_open * np.arange(1, HEIGHT + 1)[:, None]).max(axis=0).tolist()
    horizon = [area.top + rows if rows else -math.inf for rows in open_rows]
    patches = []
    for hole, gids in _joined(animated):
        surface.fill(0, hole := hole.clip(surface.get_rect()))
        patches.append(Patch(stack, zoom, hole.move(area.topleft), gids))
    if not alpha.any():
        return Chunk(None, patches, horizon)
    key = hash(surface.get_buffer().raw), run_length
    if (strip := shared.get(key)) is None:
        strip = shared[key] = _encoded(surface, alpha) if run_length else surface
    return Chunk((strip, *area.topleft), patches, horizon)


def _encoded(part: pygame.Surface, alpha: NDArray[np.uint8]) -> pygame.Surface:
    """It, or a copy, in whichever of SDL's forms blits it quickest."""
    translucent = np.count_nonzero(alpha) - np.count_nonzero(alpha == 255)
    if translucent or part.map_rgb(_KEY) & 0xFFFFFFFF in pygame.surfarray.pixels2d(part).T:
        if translucent < _MOST_TRANSLUCENT * alpha.size:
            part.set_alpha(255, pygame.RLEACCEL)
        return part
    strip = pygame.Surface(part.size, 0, 32)
    strip.fill(_KEY)
    strip.blit(part)
    strip.set_colorkey(_KEY, pygame.RLEACCEL)
    return strip


def _joined(tiles: list[Animated]) -> list[tuple[pygame.Rect, set[int]]]:
    """Rectangles that do not touch each other, round all the tiles, each with their gids."""
    areas: list[pygame.Rect] = []
    contents: list[set[int]] = []
    for area, gid in tiles:
        gids = {gid}
        while (index := area.inflate(2, 2).collidelist(areas)) >= 0:
            area, gids = area.union(areas.pop(index)), gids | contents.pop(index)
        areas.append(area)
        contents.append(gids)
    return list(zip(areas, contents, strict=True))
