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
from platformer.simulation.things.loading import default_rules, with_things
from platformer.view.level.canvas import Canvas
from platformer.view.level.level_view import LevelView
from platformer.view.palette import ROLE_COLOURS
from platformer.view.viewport import Viewport

_MOST_PIXELS = 16384 * 16384
_LONGEST_SIDE = 1 << 17  # px
_FILL_ALPHA = 110
_ART_LIGHT = (90, 90, 90)  # what white becomes under the collision
_PAPER = (16, 16, 16)  # where there is no art
_THING = (255, 64, 255)
_UNDERNEATH: dict[Role | None, int] = {Role.BACKWALL: 0, Role.SOLID: 1}  # the order of what would hide other roles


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
    """The art goes dark and grey first, so that the only colours in the picture are those of the roles."""
    pygame.transform.grayscale(surface, surface)
    surface.fill(_ART_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
    art = surface.copy()
    surface.fill(_PAPER)
    surface.blit(art)
    art.fill((0, 0, 0, 0))
    canvas, unit = Canvas.of(art, viewport), level.scale * viewport.zoom
    found = sorted(_shapes_by_role(level), key=lambda each: _UNDERNEATH.get(each[0], len(_UNDERNEATH)))
    shapes = [
        (ROLE_COLOURS[role] if role else _THING, shape.closed, [canvas.pixel(*p) for p in shape.points])
        for role, shape in found
    ]
    for colour, closed, points in shapes:
        if closed and len(points) > 2:
            pygame.draw.polygon(art, (*colour, _FILL_ALPHA), points)
    for colour, closed, points in shapes:
        if len(points) == 1:
            pygame.draw.circle(art, colour, points[0], max(3, 3 * unit))
        else:
            pygame.draw.lines(art, colour, closed, points, max(1, round(unit / 2)) * (1 if closed else 2))
    surface.blit(art)


def _shapes_by_role(level: Level) -> Iterator[tuple[Role | None, Shape]]:
    """A thing of the level's own rules has None, unless it has a role too."""
    rules = default_rules(level)
    level = with_things(level, rules)
    for layer in level.layers:
        if layer.cells is None:
            continue
        for gid in np.unique(layer.cells[layer.cells != 0]).tolist():
            if role := level.cell_role(layer, gid):
                shapes = level.cell_shapes(gid)
                for row, column in np.argwhere(layer.cells == gid).tolist():
                    x, y = layer.origin[0] + column * level.tile_width, layer.origin[1] + row * level.tile_height
                    yield from ((role, shape.placed(x, y)) for shape in shapes)
    for item in level.objects():
        if item.role or any(rules.matching(item)):
            yield from ((item.role, shape) for shape in item.shapes)
    yield Role.SPAWN, Shape((level.spawn,))
