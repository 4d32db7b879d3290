"""Draws a level's art, behind and in front of the characters."""

import pygame

from platformer.errors import suggestion
from platformer.level.art import Look
from platformer.level.model import Layer, Level, Point
from platformer.view.level.art_cover import ArtCover
from platformer.view.level.canvas import Canvas
from platformer.view.level.chunk import Stack
from platformer.view.level.chunks import Blits, Chunks
from platformer.view.level.layer_painters import ImagePainter, TilePainter
from platformer.view.level.object_painter import ObjectPainter, Poses
from platformer.view.level.tile_images import TileImages
from platformer.view.palette import SKY, Rgb, mix
from platformer.view.viewport import Viewport

Pass = list[Stack | ObjectPainter]


class LevelView:
    """Call `draw_back`, draw the characters, then call `draw_front`. It needs no display and never changes the level.

    `poses` says where objects are now, by id: (px right, px down, degrees about the centre of its bounds) from its
    place in the map, or None to hide it. `time`, in seconds, drives animated tiles.
    """

    def __init__(self, level: Level, *, art_only: bool = False, sky: bool = True) -> None:
        """With `art_only` it draws what Tiled would export: no parallax, no stand-in shapes and no default sky."""
        self.level = level
        self._art_only = art_only
        self._images = TileImages(level)
        self._chunks = Chunks(self._images)
        self._cover = None if art_only else ArtCover(level, self._images)
        self._tile_layers: dict[Layer, tuple[TilePainter, Stack]] = {}
        split = len(level.layers) if level.spawn_layer is None else level.spawn_layer + 1
        self._back, self._front = self._plan(level.layers[:split]), self._plan(level.layers[split:])
        if sky and (level.background or not art_only):
            if not self._back or not isinstance(self._back[0], Stack):
                self._back.insert(0, Stack(Look(parallax=(0.0, 0.0))))
            assert isinstance(self._back[0], Stack)
            self._back[0].base = sky_of(level)

    @property
    def cached_bytes(self) -> int:
        """The memory that its chunks take."""
        return self._chunks.memory

    def draw_back(
        self, surface: pygame.Surface, viewport: Viewport, time: float = 0.0, poses: Poses | None = None
    ) -> None:
        """Draws the background colour and the layers up to and including the spawn's."""
        self._draw(self._back, surface, viewport, time, poses or {})
        self._chunks.paint_ahead()

    def draw_front(
        self, surface: pygame.Surface, viewport: Viewport, time: float = 0.0, poses: Poses | None = None
    ) -> None:
        """Draws the layers after the spawn's."""
        self._draw(self._front, surface, viewport, time, poses or {})

    def set_tile(self, layer: Layer | str, column: int, row: int, gid: int) -> None:
        """Changes what a cell shows; gid 0 clears it. `column` and `row` index `layer.cells`."""
        found = next((known for known in self._tile_layers if layer in (known, known.name)), None)
        if found is None:
            name = layer if isinstance(layer, str) else layer.name
            raise ValueError(f"no tile layer {name!r}; {suggestion(name, (known.name for known in self._tile_layers))}")
        painter, stack = self._tile_layers[found]
        self._chunks.forget(stack, painter.set_tile(column, row, int(gid)))

    def _plan(self, layers: tuple[Layer, ...]) -> Pass:
        plan: Pass = []
        for layer in layers:
            look = layer.look
            last = plan[-1] if plan else None
            stack = last if isinstance(last, Stack) and _scrolling(last.look) == _scrolling(look) else Stack(look)
            painter: TilePainter | ImagePainter | None = None
            if layer.cells is not None:
                painter = TilePainter(self.level, layer, self._images)
                self._tile_layers[layer] = painter, stack
            elif look.image:
                painter = ImagePainter(self.level, layer, look.image, self._images)
            if not look.visible or not look.opacity:
                continue
            if painter:
                stack.painters.append(painter)
                if stack is not last:
                    plan.append(stack)
            if (objects := ObjectPainter(self.level, layer, self._images, self._cover)).objects:
                plan.append(objects)
        return plan

    def _draw(self, plan: Pass, surface: pygame.Surface, viewport: Viewport, time: float, poses: Poses) -> None:
        left, top, right, bottom = viewport.bounds
        x, y = (left + right) / 2 - self.level.parallax_origin[0], (top + bottom) / 2 - self.level.parallax_origin[1]
        # From front to back, so that nothing is drawn below where the ground or a nearer backdrop would hide it.
        drawing = []
        lowest = surface.height
        for step in reversed(plan):
            (across, down), (own_x, own_y) = _scrolling(Look() if self._art_only else step.look)
            canvas = Canvas.of(surface, viewport, ((1 - across) * (x - own_x), (1 - down) * (y - own_y)))
            blits: Blits = []
            hidden_from = lowest
            if isinstance(step, Stack) and step.painters:
                blits, hidden_from = self._chunks.gather(step, canvas, time, lowest)
            drawing.append((step, canvas, blits, lowest))
            if not (lowest := hidden_from):
                break
        clip = surface.get_clip()
        for step, canvas, blits, lowest in reversed(drawing):
            surface.set_clip(clip.clip(0, 0, surface.width, lowest))
            if isinstance(step, ObjectPainter):
                step.draw(canvas, time, poses)
            elif step.base and not step.painters:
                surface.fill(step.base)
            else:
                surface.fblits(blits)
        surface.set_clip(clip)


def _scrolling(look: Look) -> tuple[Point, Point]:
    return look.parallax, look.parallax_origin


def sky_of(level: Level) -> Rgb:
    """The colour behind all of a level's layers."""
    red, green, blue, alpha = level.background or (*SKY, 255)
    return mix(SKY, (red, green, blue), alpha / 255)
