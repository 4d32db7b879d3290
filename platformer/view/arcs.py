"""Draws jump arcs, for the overlay and for the chart of `metrics`."""

from collections.abc import Sequence

import pygame

from platformer.design.arcs import Arc
from platformer.view import style
from platformer.view.palette import Rgb
from platformer.view.viewport import Viewport

ARC_COLOURS: dict[str, Rgb] = {
    "tap": style.BLUE,
    "full": style.GREEN,
    "running": style.GOLD,
    "longest gap": (244, 114, 182),
}


def draw_arcs(surface: pygame.Surface, viewport: Viewport, arcs: Sequence[Arc]) -> None:
    """Draws each arc as a line, with a dot where it ends."""
    for arc in arcs:
        points = [viewport.to_screen(*point) for point in arc.points]
        if len(points) > 1:
            pygame.draw.lines(surface, style.NIGHT, False, points, 4)
            pygame.draw.lines(surface, ARC_COLOURS[arc.name], False, points, 2)
            pygame.draw.circle(surface, ARC_COLOURS[arc.name], points[-1], 4)
