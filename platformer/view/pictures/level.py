"""A whole level as one picture."""

import io
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame

from platformer.errors import InputError
from platformer.files import PICTURE_SUFFIXES, write_whole
from platformer.level.model import Level, Shape
from platformer.level.roles import Role
from platformer.view.level.canvas import Canvas
from platformer.view.level.level_view import LevelView
from platformer.view.palette import ROLE_COLOURS
from platformer.view.viewport import Viewport

_MOST_PIXELS = 16384 * 16384
_LONGEST_SIDE = 1 << 17  # px
_FILL_ALPHA = 110


def render_level(level: Level, zoom: float = 1.0, *, collision: bool = False) -> tuple[pygame.Surface, Viewport]:
    """The level's art as Tiled exports it, and the viewport for drawing more on top."""
    left, top, right, bottom = level.canvas or level.bounds
    width, height = max(1, math.ceil((right - left) * zoom)), max(1, math.ceil((bottom - top) * zoom))
    excess = max(math.sqrt(width * height / _MOST_PIXELS), max(width, height) / _LONGEST_SIDE)
    if excess > 1:
        cause = f"{width:,} x {height:,} px is too large; try --zoom {0.9 * zoom / excess:.2g}"
        raise level.error("picture", cause)
    surface, viewport = pygame.Surface((width, height), pygame.SRCALPHA), Viewport(left, top, width, height, zoom)
    view = LevelView(level, art_only=True)
    view.draw_back(surface, viewport)
    view.draw_front(surface, viewport)
    if collision:
        _draw_collision(level, surface, viewport)
    return surface, viewport


def save_picture(surface: pygame.Surface, path: Path) -> None:
    """Writes a picture in the format that its name asks for."""
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        raise InputError(f"{path}: a picture's name must end in .png, .jpg, .bmp or .tga")
    encoded = io.BytesIO()
    try:
        pygame.image.save(surface, encoded, path.suffix.lower())
    except pygame.error as error:
        raise InputError(f"{path}: cannot be written: {error}") from None
    write_whole(path, encoded.getvalue())


def _draw_collision(level: Level, surface: pygame.Surface, viewport: Viewport) -> None:
    overlay = pygame.Surface(surface.size, pygame.SRCALPHA)
    canvas, unit = Canvas.of(overlay, viewport), level.scale * viewport.zoom
    thickness = max(1, round(unit / 2))
    for role, shape in _shapes_by_role(level):
        colour, points = ROLE_COLOURS[role], [canvas.pixel(*point) for point in shape.points]
        if len(points) == 1:
            pygame.draw.circle(overlay, colour, points[0], max(2, 3 * unit))
            continue
        if shape.closed and len(points) > 2:
            pygame.draw.polygon(overlay, (*colour, _FILL_ALPHA), points)
        pygame.draw.lines(overlay, colour, shape.closed, points, thickness)
    surface.blit(overlay)


def _shapes_by_role(level: Level) -> Iterator[tuple[Role, Shape]]:
    for layer in level.layers:
        if layer.cells is None:
            continue
        for gid in np.unique(layer.cells[layer.cells != 0]).tolist():
            if role := level.cell_role(layer, gid):
                shapes = level.cell_shapes(gid)
                for row, column in np.argwhere(layer.cells == gid).tolist():
                    x, y = layer.origin[0] + column * level.tile_width, layer.origin[1] + row * level.tile_height
                    yield from ((role, shape.placed(x, y)) for shape in shapes)
    yield from ((item.role, shape) for item in level.objects() if item.role for shape in item.shapes)
    yield Role.SPAWN, Shape((level.spawn,))
