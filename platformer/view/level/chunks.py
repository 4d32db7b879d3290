"""Keeps the chunks that were seen lately, and paints those that soon will be."""

from typing import NamedTuple

import pygame

from platformer.level.model import Bounds
from platformer.view.level.canvas import Canvas, Placed, Store
from platformer.view.level.chunk import BAND, HEIGHT, WIDTH, Chunk, Patch, Stack, Strips, Style, paint_chunk
from platformer.view.level.tile_images import TileImages

_AHEAD = 192, 96  # surface px across and down, for a layer that scrolls with the map
_LEAST_MEMORY, _MOST_MEMORY = 64 * 1024 * 1024, 384 * 1024 * 1024
_SCREENS_KEPT = 16
_MOST_BLOCKS = 64

Blits = list[tuple[pygame.Surface, tuple[int, int]]]
Span = tuple[int, int, int, int]  # squares: the first column and row, and the last
Key = tuple[Stack, Style, tuple[int, int]]


class _Block(NamedTuple):
    """The chunks in sight, as one. It serves until the view crosses a chunk's border."""

    strips: list[Placed]
    patches: list[Patch]
    horizon: list[float]  # as a chunk's


class Chunks:
    """Cuts stacks into chunks, and keeps as many chunks as would fill a few screens."""

    def __init__(self, images: TileImages) -> None:
        self._images = images
        self._store: Store[Chunk] = Store(_LEAST_MEMORY, lambda chunk: chunk.size)
        self._strips = Strips()
        self._blocks: dict[tuple[Stack, Style, Span, Span], _Block] = {}
        self._due: dict[Stack, list[Key]] = {}  # nearly in sight
        self._styles: list[Style] = []  # the latest two, such as a game's and its minimap's

    @property
    def memory(self) -> int:
        """Roughly the bytes kept: a strip counts once for each place that shows it."""
        return self._store.size

    def gather(self, stack: Stack, canvas: Canvas, time: float, bottom: int) -> tuple[Blits, Blits, int]:
        """A stack's still and animated blits above a row of a canvas, and the row from which they hide the rest."""
        left, top, width = canvas.left, canvas.top, canvas.surface.width
        # SDL's run-length blits are by far the quickest, but they take what is under them for opaque.
        style = canvas.zoom, not canvas.surface.get_masks()[3]
        right, foot = left + width - 1, top + bottom - 1
        seen = _span(left, top, right, foot)
        # What is hidden now counts as near too, since a pit can uncover it all at once.
        across, down = _AHEAD[0] * min(abs(stack.look.parallax[0]), 1), _AHEAD[1] * min(abs(stack.look.parallax[1]), 1)
        near = _span(left - across, top - down, right + across, top + canvas.surface.height + down)
        block = self._blocks.get((stack, style, seen, near))
        if block is None:
            self._make_room(style, width * canvas.surface.height)
            block = self._blocks[stack, style, seen, near] = self._join(stack, style, seen)
            self._due[stack] = [(stack, style, square) for square in _squares(near)]
        blits = [(strip, (x - left, y - top)) for strip, x, y in block.strips]
        patches = [
            (patch.picture(self._images, time), (patch.area.x - left, patch.area.y - top))
            for patch in block.patches
            if patch.area.colliderect(left, top, width, bottom)
        ]
        hides_from = max(block.horizon[left % WIDTH // BAND : (left % WIDTH + width - 1) // BAND + 1], default=top)
        return blits, patches, int(min(max(hides_from - top, 0), bottom))

    def paint_ahead(self) -> None:
        """Paints one chunk that is nearly in sight, so that a whole row of them is not due on the same frame."""
        for due in self._due.values():
            while due:
                if self._store.get(key := due.pop()) is None:
                    self._chunk(key)
                    return

    def forget(self, stack: Stack, changed: Bounds) -> None:
        """Drops the chunks that show a part of the map."""
        self._blocks = {key: block for key, block in self._blocks.items() if key[0] is not stack}
        for style in self._styles:
            left, top, right, bottom = (side * style[0] for side in changed)
            for square in _squares(_span(left - 1, top - 1, right + 1, bottom + 1)):
                self._store.forget((stack, style, square))

    def _make_room(self, style: Style, pixels: int) -> None:
        if style not in self._styles:
            if len(self._styles) == 2:
                self._store.clear()
                self._styles, self._blocks, self._due = [], {}, {}
            self._styles.append(style)
        if len(self._blocks) >= _MOST_BLOCKS:
            self._blocks = {}
        self._store.limit = min(max(self._store.limit, _SCREENS_KEPT * 4 * pixels), _MOST_MEMORY)

    def _join(self, stack: Stack, style: Style, span: Span) -> _Block:
        chunks = [self._chunk((stack, style, square)) for square in _squares(span)]
        columns = span[2] - span[0] + 1
        return _Block(
            [chunk.strip for chunk in chunks if chunk.strip],
            [patch for chunk in chunks for patch in chunk.patches],
            [
                max(band)
                for column in range(columns)
                for band in zip(*(chunk.horizon for chunk in chunks[column::columns]), strict=True)
            ],
        )

    def _chunk(self, key: Key) -> Chunk:
        stack, style, square = key
        return self._store.get(key) or self._store.put(key, paint_chunk(stack, square, style, self._strips))


def _span(left: float, top: float, right: float, bottom: float) -> Span:
    return int(left // WIDTH), int(top // HEIGHT), int(right // WIDTH), int(bottom // HEIGHT)


def _squares(span: Span) -> list[tuple[int, int]]:
    return [(column, row) for row in range(span[1], span[3] + 1) for column in range(span[0], span[2] + 1)]
