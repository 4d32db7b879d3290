"""The ruler: a grid of tiles with their numbers, and a tape that the pointer pulls."""

import math
from functools import lru_cache

import pygame

from platformer.level.model import Level, Point
from platformer.view import style
from platformer.view.overlays import Overlay, Pen, Subject

CLOSEST_LINES = 12  # px on the screen
CLOSEST_NUMBERS = 36  # px on the screen
SNAP = 4  # steps in a tile


class Ruler:
    """Its overlay shows the last measurement until the next."""

    def __init__(self) -> None:
        self.tape: tuple[Point, Point] | None = None
        self.overlay = Overlay("ruler", "Ruler in tiles", ((style.GOLD, "drag to measure"),), self._draw)

    def measure(self, level: Level, start: Point, end: Point) -> None:
        """Lays the tape between the quarter tiles nearest to two points."""
        across, down = level.tile_width / SNAP, level.tile_height / SNAP
        first, last = ((round(x / across) * across, round(y / down) * down) for x, y in (start, end))
        self.tape = first, last

    def words(self, level: Level) -> str:
        """What the tape measures."""
        (ax, ay), (bx, by) = self.tape or ((0, 0), (0, 0))
        width, height = abs(bx - ax), abs(by - ay)
        tiles = f"{width / level.tile_width:g} across, {height / level.tile_height:g} {'up' if by <= ay else 'down'}"
        return f"{tiles}  ({width:g} x {height:g} px)"

    def _draw(self, pen: Pen, subject: Subject) -> None:
        level, (left, top, right, bottom) = subject.simulation.level, pen.viewport.bounds
        for axis, size, low, high in (0, level.tile_width, left, right), (1, level.tile_height, top, bottom):
            lines, numbers = (_step(size * pen.viewport.zoom, apart) for apart in (CLOSEST_LINES, CLOSEST_NUMBERS))
            for index in range(math.floor(low / size / lines) * lines, math.ceil(high / size), lines):
                x, y = pen.viewport.to_screen(index * size, index * size)
                strip = (0, y, pen.surface.width, 1) if axis else (x, 0, 1, pen.surface.height)
                pen.surface.blit(_grid_line(pen.surface.size), strip[:2], (0, 0, *strip[2:]))
                if index % numbers == 0:
                    tag = style.card(style.text(str(index), 10), pad=3)
                    pen.surface.blit(tag, (0, y + 1) if axis else (x + 1, 0))
        if self.tape:
            (ax, ay), (bx, by) = start, end = self.tape
            for colour, width in (style.NIGHT, 5), (style.GOLD, 2):
                pen.path(colour, (start, (bx, ay), end), width)
            pen.dot(style.GOLD, start)
            pen.dot(style.GOLD, end)
            pen.label(style.GOLD, ((ax + bx) / 2, min(ay, by)), self.words(level))


def _step(pitch: float, apart: int) -> int:
    """The fewest tiles, as a power of two, that are this far apart on the screen."""
    return 1 << max(0, math.ceil(math.log2(apart / pitch)))


@lru_cache(maxsize=1)
def _grid_line(size: tuple[int, int]) -> pygame.Surface:
    """Half-clear grey, which shows on dark and on light art. Its first row and first column are used."""
    line = pygame.Surface(size, pygame.SRCALPHA)
    line.fill((*style.MUTED, 90))
    return line
