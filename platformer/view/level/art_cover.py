"""Tells which objects only mark out what the map's art already shows."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from platformer.level.art import WHITE
from platformer.level.model import Bounds, Layer, Level, MapObject, Point
from platformer.level.roles import GRID_ROLES, Role
from platformer.view.level.canvas import Canvas
from platformer.view.level.layer_painters import ImagePainter, TilePainter
from platformer.view.level.tile_images import TileImages

_MAY_BACK_ART = GRID_ROLES | {Role.GOAL, Role.CHECKPOINT, Role.SIGN, Role.SPRING}
_SAMPLES = (0.2, 0.4, 0.6, 0.8)
_MOST_PROBES = 48
_PATCH = 8  # px at scale 1 that are compared above and below an object's top
_CONTRAST = 20  # of 255, in the mean of any channel


class ArtCover:
    """Where a level has art. Scenery, such as a layer called Background, counts only if it shows the ground."""

    def __init__(self, level: Level, images: TileImages) -> None:
        self._level, self._images = level, images
        self._grids: list[tuple[NDArray[np.bool_], Point]] = []
        self._boxes = np.zeros((4, 0))
        layers = [layer for layer in level.layers if layer.look.visible and layer.look.parallax == (1, 1)]
        for layer in layers:
            if not layer.look.backdrop:
                self._add(layer)
        scenery = [layer for layer in layers if layer.look.backdrop and layer.role is None]
        tops = self._bare_tops() if scenery else []
        for layer in scenery:
            if 3 * sum(self._edges(layer, tops)) > len(tops):
                self._add(layer)

    def needs_stand_in(self, item: MapObject) -> bool:
        """Whether nothing would show the player that an object is there."""
        if item.sprite or item.role is Role.SPAWN:
            return False
        if item.role is None:  # in a map it may be a trigger; a level made in code has no other way to show it
            return self._level.path is None and bool(item.class_name)
        if item.role not in _MAY_BACK_ART:
            return True
        # Just inside the outline, or just under a line, is where its art would be.
        shape, nudge = item.shapes[0], 2 * self._level.scale
        points = shape.points + shape.points[:1] * shape.closed
        middle_x, middle_y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
        covered = []
        for index in range(0, max(len(points) - 1, 1), len(points) // 8 + 1):
            (ax, ay), (bx, by) = points[index], points[(index + 1) % len(points)]
            for share in _SAMPLES:
                x, y = ax + (bx - ax) * share, ay + (by - ay) * share
                if shape.closed:
                    x, y = x + math.copysign(nudge, middle_x - x), y + math.copysign(nudge, middle_y - y)
                else:
                    y += nudge if len(points) > 1 else -nudge
                covered.append(self._covers(x, y))
        return 2 * sum(covered) < len(covered)

    def _add(self, layer: Layer) -> None:
        boxes: list[Bounds] = [o.bounds for o in layer.objects if o.gid and o.visible and o.role is None]
        (left, top), width, height = layer.origin, self._level.tile_width, self._level.tile_height
        if (image := layer.look.image) and not any(layer.look.repeat):
            boxes.append((left, top, left + image.width, top + image.height))
        if layer.cells is not None:
            self._grids.append((layer.cells != 0, layer.origin))
            for gid in np.unique(layer.cells[layer.cells != 0]).tolist():
                box = self._level.cell_sprite(gid)
                if box.width > width or box.height > height:
                    xs, ys = np.argwhere(gid == layer.cells.T).T * [[width], [height]] + [[left + box.x], [top + box.y]]
                    reach_x, reach_y = box.width / 2, box.height / 2
                    self._boxes = np.hstack([self._boxes, [xs - reach_x, ys - reach_y, xs + reach_x, ys + reach_y]])
        self._boxes = np.hstack([self._boxes, np.array(boxes, float).reshape(-1, 4).T])

    def _covers(self, x: float, y: float) -> bool:
        for cells, (left, top) in self._grids:
            row, column = int((y - top) // self._level.tile_height), int((x - left) // self._level.tile_width)
            if 0 <= row < cells.shape[0] and 0 <= column < cells.shape[1] and cells[row, column]:
                return True
        lefts, tops, rights, bottoms = self._boxes
        return bool(len(lefts) and ((lefts <= x) & (x <= rights) & (tops <= y) & (y <= bottoms)).any())

    def _bare_tops(self) -> list[Point]:
        """Points along the tops of the objects that have no art so far: of the floors, if there are any."""
        objects = [item for item in self._level.objects() if item.role in _MAY_BACK_ART and item.visible]
        objects = [item for item in objects if item.bounds[1] > self._level.bounds[1]]  # not roofs and side walls
        bare = [item for item in objects[:: len(objects) // _MOST_PROBES + 1] if self.needs_stand_in(item)]
        floors = [item for item in bare if item.role in (Role.SOLID, Role.ONEWAY)]
        return [point for item in floors or bare for point in _top_of(item)]

    def _edges(self, layer: Layer, tops: list[Point]) -> Iterator[bool]:
        """Whether a layer has art just below each point that differs from what it has just above."""
        level, images, zoom = self._level, self._images, 1 / self._level.scale
        painter: TilePainter | ImagePainter | None = None
        if layer.cells is not None and tops:
            painter = TilePainter(level, layer, images)
        elif layer.look.image:
            painter = ImagePainter(level, layer, layer.look.image, images)
        for x, y in tops:
            patch = pygame.Surface((_PATCH, 2 * _PATCH), pygame.SRCALPHA)
            canvas = Canvas(patch, round(x * zoom) - _PATCH // 2, round(y * zoom) - _PATCH, zoom)
            if painter:
                painter.paint(canvas, 0.0)
            for item in layer.objects:
                if item.gid and item.sprite and abs(item.sprite.x - x) < item.sprite.width:
                    images.draw(canvas, images.picture(item.gid, 0.0), item.sprite, WHITE)
            pixels = np.frombuffer(pygame.image.tobytes(patch, "RGBA"), np.uint8)
            above, below = pixels.reshape(2, -1, 4).mean(axis=1)
            yield bool(below[3] > 255 / 4 and np.abs(above - below).max() > _CONTRAST)


def _top_of(item: MapObject) -> Iterator[Point]:
    """Where some vertical lines first meet an object."""
    (left, _, right, _), shape = item.bounds, item.shapes[0]
    edges = list(pairwise(shape.points + shape.points[:1] * shape.closed))
    for x in (left + (right - left) * share for share in _SAMPLES):
        if ys := [ay + (by - ay) * (x - ax) / (bx - ax) for (ax, ay), (bx, by) in edges if (ax <= x) != (bx <= x)]:
            yield x, min(ys)
