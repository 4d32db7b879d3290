"""Fits a figure to an object's box."""

import math

import pygame

from platformer.level.art import Colour
from platformer.level.model import MapObject
from platformer.simulation.things.binding import Pair
from platformer.view.character.sprites import draw_frame
from platformer.view.level.object_painter import Pose
from platformer.view.things.figures import Figure
from platformer.view.viewport import Viewport

CRISP_WITHIN = 0.3  # a scale this near the level's is taken as the level's, so that all pixels are of one size
MOST_CELLS = 4000  # of a repeated figure, in view


class Fitting:
    """`x` and `y` are the box's centre, as the map has it."""

    def __init__(self, figure: Figure, item: MapObject, pairs: list[Pair], level_scale: float) -> None:
        self.skin, self._figure, self._level_scale = figure.skin, figure, level_scale
        left, top, self._width, self._height = pairs[0].thing.rect if pairs else item.rect  # a point's thing has a size
        self.x, self.y = left + self._width / 2, top + self._height / 2
        if item.sprite and figure.fills_picture:
            self.x, self.y, self._width, self._height = (
                item.sprite.x,
                item.sprite.y,
                item.sprite.width,
                item.sprite.height,
            )
        self._cells = 1, 1
        if figure.fit == "repeat":
            columns, rows = self._width / figure.width / level_scale, self._height / self.skin.height / level_scale
            self._cells = max(round(columns), 1), max(round(rows), 1)
        self.scale = self._scale(self._width / self._cells[0], self._height / self._cells[1])
        self.reach = self.skin.reach * max(self.scale)  # px beyond the box

    def draw(
        self,
        surface: pygame.Surface,
        viewport: Viewport,
        chosen: tuple[str, float, bool],
        pose: Pose,
        tilt: float,
        facing: int,
        colour: Colour | None,
    ) -> None:
        """Draws a clip, some seconds in and looping or not. `tilt` stands it on another side of its box."""
        (name, time, loop), (dx, dy, degrees), (columns, rows) = chosen, pose, self._cells
        width, height, scale = self._width / columns, self._height / rows, self.scale
        if tilt % 180:
            height, scale = width, self._scale(height, width)
        drop = self.skin.height * scale[1] / 2 if self._figure.fit == "float" else height / 2
        for column, row in self._cells_in(viewport, dx, dy, degrees):
            clip = self.skin.clip("top" if row == 0 and name == "idle" and self.skin.has("top") else name)
            arm = pygame.Vector2((column - (columns - 1) / 2) * width, (row - (rows - 1) / 2) * height + drop)
            arm = arm.rotate(degrees + tilt)
            frame, feet = clip.frame_at(time / clip.duration, loop), (self.x + dx + arm.x, self.y + dy + arm.y)
            draw_frame(surface, viewport, frame, feet, scale, facing, degrees + tilt, colour)

    def _scale(self, width: float, height: float) -> tuple[float, float]:
        usual, fit = self._level_scale, self._figure.fit
        across, down = width / self._figure.width, height / self.skin.height
        if fit in ("stretch", "repeat"):
            return across or down or usual, down or usual
        even = (down if fit == "tall" else min(math.sqrt(across * down), 1.5 * min(across, down))) or usual
        return (usual, usual) if fit != "tall" and abs(even / usual - 1) < CRISP_WITHIN else (even, even)

    def _cells_in(self, viewport: Viewport, dx: float, dy: float, degrees: float) -> list[tuple[int, int]]:
        if self._cells == (1, 1):
            return [(0, 0)]
        left, top, right, bottom = viewport.bounds
        margin = self.reach + (self._width + self._height if degrees else 0.0)
        columns = _span(left - margin, right + margin, self.x + dx, self._width, self._cells[0])
        rows = _span(top - margin, bottom + margin, self.y + dy, self._height, self._cells[1])
        return [(column, row) for row in rows[: MOST_CELLS // max(len(columns), 1) + 1] for column in columns]


def _span(low: float, high: float, middle: float, size: float, count: int) -> range:
    """Which of the equal parts of a side lie between two places."""
    start, part = middle - size / 2, size / count or 1.0
    return range(max(math.floor((low - start) / part), 0), min(math.ceil((high - start) / part), count))
