"""Draws lines and boxes that are given in map pixels."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from platformer.geometry.frame import UPRIGHT, Frame
from platformer.level.model import Bounds, Point
from platformer.view import style
from platformer.view.palette import Rgb
from platformer.view.viewport import Viewport

OVERHANG = 8  # px beyond the surface at which lines are cut


class Pen:
    """A surface and the part of the map that it shows. Line widths are in the surface's pixels."""

    def __init__(self, surface: pygame.Surface, viewport: Viewport, frame: Frame = UPRIGHT) -> None:
        self.surface = surface
        self.viewport = viewport
        self._frame, self._bounds = frame, frame.own_bounds(*viewport.bounds)
        self._clip = surface.get_rect().inflate(2 * OVERHANG, 2 * OVERHANG)

    def turned(self, frame: Frame) -> "Pen":
        """A pen that takes points in a character's own frame, where its queries are made."""
        return self if frame is self._frame else Pen(self.surface, self.viewport, frame)

    def sees(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether any of a box is in view."""
        bounds = self._bounds
        return right >= bounds[0] and left <= bounds[2] and bottom >= bounds[1] and top <= bounds[3]

    def line(self, colour: Rgb, start: Point, end: Point, width: int = 2) -> None:
        """A line of any length."""
        if cut := self._clip.clipline(self._pixel(start), self._pixel(end)):
            pygame.draw.line(self.surface, colour, cut[0], cut[1], width)

    def dim(self) -> None:
        """Darkens all that is drawn so far, so that marks stand out from bright art."""
        self.surface.blit(_veil(self.surface.size))

    def path(self, colour: Rgb, points: Sequence[Point], width: int = 2, *, closed: bool = False) -> None:
        """Lines from point to point."""
        for index in range(0 if closed else 1, len(points)):
            self.line(colour, points[index - 1], points[index], width)

    def box(self, colour: Rgb, bounds: Bounds, width: int = 2) -> None:
        """An upright rectangle."""
        left, top, right, bottom = bounds
        self.path(colour, [(left, top), (right, top), (right, bottom), (left, bottom)], width, closed=True)

    def dot(self, colour: Rgb, point: Point, radius: int = 3) -> None:
        """A dot with a dark rim."""
        pygame.draw.circle(self.surface, style.NIGHT, self._pixel(point), radius + 1)
        pygame.draw.circle(self.surface, colour, self._pixel(point), radius)

    def arrow(self, colour: Rgb, start: Point, dx: float, dy: float, width: int = 2) -> None:
        """An arrow with a dark rim; nothing if it is too short to see."""
        length = math.hypot(dx, dy) * self.viewport.zoom
        if length >= 2:
            x, y, share = start[0] + dx, start[1] + dy, min(7 / length, 0.5)
            back, side = (dx * share, dy * share), (dy * share * 0.6, -dx * share * 0.6)
            barbs = [(x - back[0] + side[0] * way, y - back[1] + side[1] * way) for way in (1, -1)]
            for shade, thickness in (style.NIGHT, width + 2), (colour, width):
                self.line(shade, start, (x, y), thickness)
                self.path(shade, [barbs[0], (x, y), barbs[1]], thickness)

    def label(self, colour: Rgb, point: Point, words: str) -> None:
        """Words just above a point."""
        x, y = self._pixel(point)
        tag = style.card(style.text(words, 11, colour, "bold"), pad=4)
        self.surface.blit(tag, tag.get_rect(midbottom=(x, y - 4)))

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = self.viewport.to_screen(*(point if self._frame is UPRIGHT else self._frame.to_map(*point)))
        return min(max(x, -(2**30)), 2**30 - 1), min(max(y, -(2**30)), 2**30 - 1)  # SDL's coordinates are 32-bit


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int]) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((*style.NIGHT, 130))
    return veil
