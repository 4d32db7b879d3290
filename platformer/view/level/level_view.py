"""Draws a level's art, behind and in front of the characters."""

import itertools
from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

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
_STILL_AFTER = 2  # frames; a view that only creeps is not worth a copy


class _Step(NamedTuple):
    """One part of a frame, to be drawn above a row."""

    source: Stack | ObjectPainter
    canvas: Canvas
    still: Blits
    animated: Blits
    lowest: int

    def draw_still(self, surface: pygame.Surface) -> None:
        if isinstance(self.source, Stack) and self.source.base and not self.source.painters:
            surface.fill(self.source.base)
        else:
            surface.fblits(self.still)


class LevelView:
    """Call `draw_back`, draw the characters, then call `draw_front`. It needs no display and never changes the level.

    `poses` says where objects are now, by id: (px right, px down, degrees about the centre of its bounds) from its
    place in the map, or None to hide it. `time`, in seconds, drives animated tiles.
    """

    def __init__(self, level: Level, *, art_only: bool = False, sky: bool = True, without: Container[int] = ()) -> None:
        """With `art_only` it draws what Tiled would export: no parallax, no stand-in shapes and no default sky.

        The objects whose ids are in `without` are left to the caller.
        """
        self._without = without
        self.level = level
        self._art_only = art_only
        self._images = TileImages(level)
        self._chunks = Chunks(self._images)
        self._cover = None if art_only else ArtCover(level, self._images)
        self._tile_layers: dict[Layer, tuple[TilePainter, Stack]] = {}
        self._shown: object = None  # the last frame's scenery, as blits
        self._unchanged = 0  # frames
        self._copy: pygame.Surface | None = None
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
            kept = replace(layer, objects=tuple(item for item in layer.objects if item.id not in self._without))
            if (objects := ObjectPainter(self.level, kept, self._images, self._cover)).objects:
                plan.append(objects)
        return plan

    def _draw(self, plan: Pass, surface: pygame.Surface, viewport: Viewport, time: float, poses: Poses) -> None:
        left, top, right, bottom = viewport.bounds
        x, y = (left + right) / 2 - self.level.parallax_origin[0], (top + bottom) / 2 - self.level.parallax_origin[1]
        # From front to back, so that nothing is drawn below where the ground or a nearer backdrop would hide it.
        steps: list[_Step] = []
        lowest = surface.height
        for source in reversed(plan):
            (across, down), (own_x, own_y) = _scrolling(Look() if self._art_only else source.look)
            canvas = Canvas.of(surface, viewport, ((1 - across) * (x - own_x), (1 - down) * (y - own_y)))
            still: Blits = []
            animated: Blits = []
            hidden_from = lowest
            if isinstance(source, Stack) and source.painters:
                still, animated, hidden_from = self._chunks.gather(source, canvas, time, lowest)
            steps.insert(0, _Step(source, canvas, still, animated, lowest))
            if not (lowest := hidden_from):
                break
        clip = surface.get_clip()
        scenery = _scenery(steps) if plan and isinstance(plan[0], Stack) and plan[0].base else []
        if scenery:
            self._draw_scenery(scenery, surface, clip)
        for index, step in enumerate(steps):
            surface.set_clip(clip.clip(0, 0, surface.width, step.lowest))
            if isinstance(step.source, ObjectPainter):
                step.source.draw(step.canvas, time, poses)
            elif index >= len(scenery):
                step.draw_still(surface)
            if step.animated:
                surface.fblits(step.animated)
        surface.set_clip(clip)

    def _draw_scenery(self, steps: list[_Step], surface: pygame.Surface, clip: pygame.Rect) -> None:
        """While the view stands still, one copy serves for all the layers."""
        shown = clip, [(step.still, step.lowest) for step in steps]
        is_same, self._shown = shown == self._shown, shown
        if is_same and self._copy:
            surface.blit(self._copy)
            return
        for step in steps:
            surface.set_clip(clip.clip(0, 0, surface.width, step.lowest))
            step.draw_still(surface)
        self._unchanged = self._unchanged + 1 if is_same else 0
        self._copy = _plain_copy(surface) if self._unchanged >= _STILL_AFTER and len(steps) > 1 else None


def _plain_copy(surface: pygame.Surface) -> pygame.Surface:
    """One that replaces what it is blitted on, even if the game has made its own surface see-through."""
    copy = surface.copy()
    copy.set_alpha(None)
    copy.set_colorkey(None)
    return copy


def _scenery(steps: list[_Step]) -> list[_Step]:
    """The first stacks, up to and including any with animated tiles."""
    stacks = list(itertools.takewhile(lambda step: isinstance(step.source, Stack), steps))
    return stacks[: next((index + 1 for index, step in enumerate(stacks) if step.animated), len(stacks))]


def _scrolling(look: Look) -> tuple[Point, Point]:
    return look.parallax, look.parallax_origin


def sky_of(level: Level) -> Rgb:
    """The colour behind all of a level's layers."""
    red, green, blue, alpha = level.background or (*SKY, 255)
    return mix(SKY, (red, green, blue), alpha / 255)
