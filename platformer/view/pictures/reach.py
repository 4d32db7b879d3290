"""A search's answer, drawn over the map."""

import itertools
from dataclasses import replace

import pygame

from platformer.design.reach import Reach
from platformer.design.reach.words import headline
from platformer.level.model import Level, Point
from platformer.simulation.simulation import Simulation
from platformer.view import style
from platformer.view.level.level_view import LevelView
from platformer.view.palette import Rgb
from platformer.view.pictures.level import render_level
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport

REACHED: Rgb = (70, 255, 150)
UNREACHED: Rgb = (255, 70, 110)
ROUTE: Rgb = (255, 228, 92)
ATTEMPT: Rgb = (255, 255, 255)
_DIMMING = 110  # alpha of the dark laid over the art
_LEAST_WIDTH = 520  # px, for the caption


def reach_legend(answer: Reach) -> tuple[tuple[Rgb, str], ...]:
    """What the colours of `draw_reach` stand for."""
    unreached = (UNREACHED, "ground not reached") if answer.surveyed else (style.MUTED, "ground not searched")
    path = (ROUTE, "route") if answer.found else (ATTEMPT, "way to the nearest point")
    return (REACHED, "ground reached"), unreached, path


def draw_reach(surface: pygame.Surface, viewport: Viewport, answer: Reach) -> None:
    """Draws reached and unreached ground, the checkpoints, and the route or else the way to the nearest point."""
    (reached, _), (unreached, _), (path, _) = reach_legend(answer)
    at, view = viewport.to_screen, surface.get_rect().inflate(16, 16)
    for span in answer.ground:
        if line := view.clipline(at(*span.start), at(*span.end)):
            pygame.draw.line(surface, style.NIGHT, *line, 6)
            pygame.draw.line(surface, reached if span.reached else unreached, *line, 4)
    draw_path(surface, viewport, answer.path, path)
    marks = [(each.feet, reached if each.reached else unreached) for each in answer.checkpoints]
    for point, colour in [*marks, (answer.start, path), (answer.nearest, path)]:
        centre = _lifted((point,), viewport)[0]
        if view.collidepoint(centre):
            pygame.draw.circle(surface, style.NIGHT, centre, 7)
            pygame.draw.circle(surface, colour, centre, 5)


def draw_path(surface: pygame.Surface, viewport: Viewport, path: tuple[Point, ...], colour: Rgb) -> None:
    """Draws the way that the feet take."""
    for shown, points in itertools.groupby(_lifted(path, viewport), surface.get_rect().inflate(216, 216).collidepoint):
        if shown and len(stretch := list(points)) > 1:
            pygame.draw.lines(surface, style.NIGHT, False, stretch, 4)
            pygame.draw.lines(surface, colour, False, stretch, 2)


def dimmed_map(
    level: Level, path: tuple[Point, ...], zoom: float, start: Simulation | None = None
) -> tuple[pygame.Surface, Viewport]:
    """The whole map, dark enough to draw on, and tall enough for a path. With `start` it has the things too."""
    left, top, right, bottom = level.bounds
    top = max(min(top, min(y for _, y in path) - level.tile_height), 2 * top - bottom)  # jumps can leave the map
    art, viewport = render_level(replace(level, canvas=(left, top, right, bottom)), zoom)
    if start:
        Renderer(start).draw(art, viewport)
    else:
        view = LevelView(level)  # as the game shows it, with stand-ins for what has no art
        view.draw_back(art, viewport)
        view.draw_front(art, viewport)
    art.fill((255 - _DIMMING,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return art, viewport


def reach_picture(level: Level, answer: Reach, zoom: float = 1.0) -> pygame.Surface:
    """The whole map with the answer over it, and a caption."""
    art, viewport = dimmed_map(level, answer.path, zoom)
    draw_reach(art, viewport, answer)
    words = [style.text(name, 14, colour) for colour, name in reach_legend(answer)]
    caption = style.column([style.text(headline(answer).capitalize(), 16, face="bold"), style.row(words, 16)], 0)
    picture = pygame.Surface((max(art.width, _LEAST_WIDTH), art.height + caption.height + 2 * style.PAD))
    picture.fill(style.NIGHT)
    picture.blits(((art, (0, 0)), (caption, (style.MARGIN, art.height + style.PAD))))
    return picture


def _lifted(points: tuple[Point, ...], viewport: Viewport) -> list[tuple[int, int]]:
    """A little above the feet, so that a walk does not hide the ground."""
    return [(x, y - 7) for x, y in itertools.starmap(viewport.to_screen, points)]
