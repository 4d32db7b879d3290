"""Paints tile and image layers on a canvas, piece by piece. `chunks` keeps the results."""

import math

import numpy as np
import pygame

from platformer.level.art import TILE_BITS, ImageFile, Sprite
from platformer.level.model import Bounds, Layer, Level
from platformer.view.level.canvas import Canvas
from platformer.view.level.stand_ins import draw_stand_in
from platformer.view.level.tile_images import Picture, TileImages, faded

_SMALLEST_REPEAT = 64  # px; a smaller repeating image is first laid side by side, to save blits

Animated = tuple[pygame.Rect, int]  # where an animated tile is on a canvas, and its gid


class TilePainter:
    """A tile layer, with its own copy of the cells."""

    def __init__(self, level: Level, layer: Layer, images: TileImages) -> None:
        assert layer.cells is not None
        self._level, self._origin, self._images = level, layer.origin, images
        self._cells = layer.cells.copy()
        self._tint = faded(layer.look.tint, layer.look.opacity)
        self._boxes: dict[int, Sprite] = {}
        self._reach: Bounds = (0, 0, level.tile_width, level.tile_height)  # of any tile, from its cell's corner
        for gid in np.unique(self._cells[self._cells != 0]).tolist():
            self._admit(gid)

    def _admit(self, gid: int) -> None:
        box = self._boxes[gid] = self._level.cell_sprite(gid)
        left, top, right, bottom = self._reach
        self._reach = (
            min(left, box.x - box.width / 2),
            min(top, box.y - box.height / 2),
            max(right, box.x + box.width / 2),
            max(bottom, box.y + box.height / 2),
        )

    def set_tile(self, column: int, row: int, gid: int) -> Bounds:
        """Changes a cell, and returns the part of the map that may look different."""
        rows, columns = self._cells.shape
        if not (0 <= column < columns and 0 <= row < rows):
            raise IndexError(f"column {column}, row {row} is outside the layer's {columns} x {rows} cells")
        if gid:
            if gid & TILE_BITS not in self._level.tiles:
                raise ValueError(f"gid {gid & TILE_BITS} is in no tileset")
            self._admit(gid)
        self._cells[row, column] = gid
        x, y = self._origin[0] + column * self._level.tile_width, self._origin[1] + row * self._level.tile_height
        left, top, right, bottom = self._reach
        return x + left, y + top, x + right, y + bottom

    def paint(self, canvas: Canvas, time: float | None) -> list[Animated]:
        """Paints what falls on the canvas, and returns the animated tiles. Without a time, it leaves those out."""
        (x, y), width, height = self._origin, self._level.tile_width, self._level.tile_height
        left, top, right, bottom = canvas.bounds
        first_column = max(0, math.floor((left - x - self._reach[2]) / width) + 1)
        first_row = max(0, math.floor((top - y - self._reach[3]) / height) + 1)
        end_column = max(0, math.ceil((right - x - self._reach[0]) / width))
        end_row = max(0, math.ceil((bottom - y - self._reach[1]) / height))
        cells = self._cells[first_row:end_row, first_column:end_column]
        rows, columns = np.nonzero(cells)
        if not len(rows):
            return []
        order = self._level.render_order
        if order != "right-down":
            sequence = np.lexsort((-columns if "left" in order else columns, -rows if "up" in order else rows))
            rows, columns = rows[sequence], columns[sequence]
        gids = cells[rows, columns].tolist()
        xs, ys = x + (columns + first_column) * width, y + (rows + first_row) * height
        kinds = {gid: (self._level.tile(gid), self._images.picture(gid, time or 0.0)) for gid in set(gids)}
        animated = []
        for gid, cell_x, cell_y in zip(gids, xs.tolist(), ys.tolist(), strict=True):
            (tile, picture), box = kinds[gid], self._boxes[gid]
            if tile.frames and (area := canvas.area(box, cell_x, cell_y)).colliderect(canvas.surface.get_rect()):
                animated.append((area, gid))
            if tile.is_plain and tile.role:
                for shape in self._level.cell_shapes(gid):
                    draw_stand_in(canvas, tile.role, shape.placed(cell_x, cell_y), self._level.scale)
            elif not tile.frames or time is not None:
                self._images.draw(canvas, picture, box, self._tint, cell_x, cell_y)
        return animated


class ImagePainter:
    """An image layer."""

    def __init__(self, level: Level, layer: Layer, image: ImageFile, images: TileImages) -> None:
        self._origin, self._repeat, self._images = layer.origin, layer.look.repeat, images
        self._tint = faded(layer.look.tint, layer.look.opacity)
        size = image.width or 4 * level.tile_width, image.height or 4 * level.tile_height
        across, down = (math.ceil(_SMALLEST_REPEAT / size[axis]) if self._repeat[axis] else 1 for axis in (0, 1))
        self._picture = Picture(image, (0, 0, *size), copies=(across, down))
        width, height = size[0] * across, size[1] * down
        self._box = Sprite(width / 2, height / 2, width, height)

    def paint(self, canvas: Canvas, time: float | None) -> list[Animated]:
        """Paints what falls on the canvas. None of it is animated."""
        left, top, right, bottom = canvas.bounds
        if min(self._box.width, self._box.height) * canvas.zoom < 1:
            return []
        for y in self._starts(1, top, bottom, self._box.height):
            for x in self._starts(0, left, right, self._box.width):
                self._images.draw_part(canvas, self._picture, self._box, self._tint, x, y)
        return []

    def _starts(self, axis: int, low: float, high: float, size: float) -> list[float]:
        origin = self._origin[axis]
        copies = range(math.floor((low - origin) / size), math.ceil((high - origin) / size))
        return [origin + copy * size for copy in copies if copy == 0 or self._repeat[axis]]
