"""Draws a layer's objects, each frame, wherever they are now."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from platformer.level.art import Sprite
from platformer.level.model import Bounds, Layer, Level, MapObject, Shape
from platformer.level.roles import Role
from platformer.view.level.art_cover import ArtCover
from platformer.view.level.canvas import Canvas, Placed
from platformer.view.level.stand_ins import draw_stand_in, draw_unknown
from platformer.view.level.tile_images import Picture, TileImages, faded

Pose = tuple[float, float, float]  # px right, px down, and degrees about the centre of the object's bounds
Poses = Mapping[int, Pose | None]

_EMBLEM_REACH = 32  # px at scale 1 that a stand-in may stick out of its object
_NEAR = 256  # map px; the objects near the view are listed again when it crosses a line of this grid


class ObjectPainter:
    """The objects of one layer that there is something to draw for."""

    def __init__(self, level: Level, layer: Layer, images: TileImages, cover: ArtCover | None) -> None:
        """Without a `cover`, only art is drawn."""
        self._scale, self._images, self.look = level.scale, images, layer.look
        shown = [o for o in layer.objects if _is_shown(o, cover)]
        self.objects = sorted(shown, key=lambda item: item.sort_y) if layer.sorted_by_y else shown
        self.objects.sort(key=lambda item: item.sprite is not None or item.role is not Role.BACKWALL)
        self._indices = {item.id: index for index, item in enumerate(self.objects)}
        self._boxes = [self._extent(item) for item in self.objects]
        self._extents = np.array(self._boxes, float).reshape(-1, 4).T
        self._near_bounds: Bounds | None = None
        self._near: set[int] = set()
        self._drawn: dict[tuple[int, Pose, int, float], Placed | None] = {}  # the last frame's sprites

    def _extent(self, item: MapObject) -> Bounds:
        if item.sprite:
            x, y, reach = item.sprite.x, item.sprite.y, math.hypot(item.sprite.width, item.sprite.height) / 2
            return x - reach, y - reach, x + reach, y + reach
        (left, top, right, bottom), reach = item.bounds, _EMBLEM_REACH * self._scale
        return left - reach, top - reach, right + reach, bottom + reach

    def draw(self, canvas: Canvas, time: float, poses: Poses) -> None:
        """Draws those in sight."""
        bounds = canvas.bounds
        candidates = set(self._near_to(bounds))
        candidates.update(self._indices[identity] for identity in poses.keys() & self._indices.keys())
        before, self._drawn = self._drawn, {}
        for index in sorted(candidates):
            item = self.objects[index]
            pose = poses.get(item.id, (0.0, 0.0, 0.0))
            if pose is None or not _may_show(self._boxes[index], pose, bounds):
                continue
            if item.sprite:
                key = index, pose, item.gid and self._images.frame(item.gid, time), canvas.zoom
                if placed := before.get(key):
                    canvas.surface.blit(placed[0], (placed[1] - canvas.left, placed[2] - canvas.top))
                self._drawn[key] = placed or self._draw_sprite(canvas, item, item.sprite, pose, time)
            elif item.role:
                for shape in item.shapes:
                    draw_stand_in(canvas, item.role, _posed(shape, item, pose), self._scale)
            else:
                draw_unknown(canvas, item.class_name, _posed(item.shapes[0], item, pose), self._scale)

    def _near_to(self, view: Bounds) -> set[int]:
        left, top = view[0] // _NEAR * _NEAR, view[1] // _NEAR * _NEAR
        right, bottom = (view[2] // _NEAR + 1) * _NEAR, (view[3] // _NEAR + 1) * _NEAR
        if self._near_bounds != (left, top, right, bottom):
            lefts, tops, rights, bottoms = self._extents
            overlapping = (lefts < right) & (rights > left) & (tops < bottom) & (bottoms > top)
            self._near_bounds, self._near = (left, top, right, bottom), set(np.flatnonzero(overlapping).tolist())
        return self._near

    def _draw_sprite(self, canvas: Canvas, item: MapObject, box: Sprite, pose: Pose, time: float) -> Placed | None:
        if any(pose):
            x, y = _posed(Shape(((box.x, box.y),)), item, pose).points[0]
            # Whole pixels keep its size from flickering as it moves, and coarse angles let turned pictures be reused.
            width, height = (round(side * canvas.zoom) / canvas.zoom for side in (box.width, box.height))
            turn = round(pose[2] * 4) / 4
            box = replace(box, x=x, y=y, width=width, height=height, rotation=(box.rotation + turn) % 360)
        if box.text and item.sprite:
            picture = Picture(box.text, (0, 0, math.ceil(item.sprite.width), math.ceil(item.sprite.height)))
        else:
            picture = self._images.picture(item.gid, time)
        return self._images.draw(canvas, picture, box, faded(self.look.tint, self.look.opacity * box.opacity))


def _is_shown(item: MapObject, cover: ArtCover | None) -> bool:
    if cover is None:
        return item.visible and item.sprite is not None
    if item.role is Role.SPAWN and re.search("player|hero", item.name + item.class_name + item.layer, re.IGNORECASE):
        return False  # a picture of the character, which the real one replaces
    return item.visible and (item.sprite is not None or cover.needs_stand_in(item))


def _may_show(extent: Bounds, pose: Pose, view: Bounds) -> bool:
    (left, top, right, bottom), (dx, dy, degrees) = extent, pose
    swing = right - left + bottom - top if degrees else 0.0
    across = left + dx - swing < view[2] and right + dx + swing > view[0]
    return across and top + dy - swing < view[3] and bottom + dy + swing > view[1]


def _posed(shape: Shape, item: MapObject, pose: Pose) -> Shape:
    dx, dy, degrees = pose
    if not degrees:
        return shape.placed(dx, dy) if dx or dy else shape
    left, top, right, bottom = item.bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    return shape.placed(-x, -y).placed(x + dx, y + dy, degrees)
