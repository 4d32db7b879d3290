"""A chart of jump arcs that compares controllers."""

import math
from collections.abc import Sequence

import pygame

from platformer.design.metrics import TILE, Metrics
from platformer.view import style
from platformer.view.arcs import ARC_COLOURS, draw_arcs
from platformer.view.palette import mix
from platformer.view.viewport import Viewport

_CHART_WIDTH = 1000  # px
_TALLEST_CHART = 500  # px
_MOST_ZOOM = 4.0
_GUTTER = 30  # px for the numbers on the axes


def arcs_picture(measured: Sequence[Metrics]) -> pygame.Surface:
    """A chart for each controller, all to one scale, on a grid of tiles."""
    points = [point for each in measured for arc in each.arcs for point in arc.points]
    columns = math.ceil(max([TILE * 8, *(x for x, _ in points)]) / TILE) + 1
    rows = math.ceil(max([*(each.box[1] for each in measured), *(-y for _, y in points)]) / TILE) + 1
    zoom = min(_CHART_WIDTH / (columns * TILE), _TALLEST_CHART / (rows * TILE), _MOST_ZOOM)
    charts = [style.column([_heading(each), _chart(each, columns, rows, zoom)], 4) for each in measured]
    content = style.column([*charts, style.text("The path of the feet. The grid is in tiles.", 12, style.MUTED)], 10)
    picture = pygame.Surface((content.width + 2 * style.MARGIN, content.height + 2 * style.MARGIN))
    picture.fill(style.NIGHT)
    picture.blit(content, (style.MARGIN, style.MARGIN))
    return picture


def _heading(measured: Metrics) -> pygame.Surface:
    names = [style.text(arc.name, 14, ARC_COLOURS[arc.name]) for arc in measured.arcs]
    return style.row([style.text(measured.name, 18, face="bold"), *names], 16)


def _chart(measured: Metrics, columns: int, rows: int, zoom: float) -> pygame.Surface:
    below = max([0.0, *(y for arc in measured.arcs for _, y in arc.points)])
    left, top = -TILE - _GUTTER / zoom, -rows * TILE - 10 / zoom
    size = round((columns * TILE - left) * zoom) + 12, round((below - top) * zoom) + _GUTTER
    chart, viewport = pygame.Surface(size, pygame.SRCALPHA), Viewport(left, top, *size, zoom)
    at, faint, every = viewport.to_screen, mix(style.NIGHT, style.SLATE, 0.6), math.ceil(28 / (TILE * zoom))
    for column in range(0, columns + 1, every):
        pygame.draw.line(chart, faint, at(column * TILE, -rows * TILE), at(column * TILE, below))
        style.place(chart, style.text(str(column), 12, style.MUTED), midbottom=(at(column * TILE, 0)[0], size[1] - 6))
    for row in range(0, rows + 1, every):
        pygame.draw.line(chart, faint if row else style.MUTED, at(-TILE, -row * TILE), at(columns * TILE, -row * TILE))
        style.place(chart, style.text(str(row), 12, style.MUTED), midright=(_GUTTER - 6, at(0, -row * TILE)[1]))
    width, height = measured.box
    pygame.draw.rect(chart, style.SLATE, (at(-width / 2, -height), (width * zoom, height * zoom)))
    draw_arcs(chart, viewport, measured.arcs[::-1])
    return chart
