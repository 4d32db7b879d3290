"""The chain that a blade hangs from, or the track that it runs in, which shows where it will go."""

from __future__ import annotations

import math
from itertools import pairwise

import pygame

from platformer.level.model import Point
from platformer.view.character.sprites import draw_frame
from platformer.view.things.fitting import Fitting
from platformer.view.viewport import Viewport
from platformer.world.moving_zones import MovingZone
from platformer.world.placed import Placed

TRACK = (27, 20, 38)
LINK = 4.0  # px of the figure
MOST_LINKS = 200


class Rigging:
    """For a figure that has the clips "link" and "pivot"."""

    def __init__(self, fitting: Fitting, points: list[Point], pivot: Point | None) -> None:
        self._fitting, self._points, self._pivot = fitting, points, pivot
        places = [*points, pivot] if pivot else points
        self.reach = 2 * max(math.dist(place, points[0]) for place in places)  # px from the blade, wherever it is

    @staticmethod
    def of(placed: Placed, fitting: Fitting) -> Rigging | None:
        """None for what has none."""
        zone = placed.zone
        if not (fitting.skin.has("link") and isinstance(zone, MovingZone) and zone.path and zone.path.period):
            return None
        pivot = None
        if placed.path and placed.item.properties.get("orbit"):
            left, top, width, height = placed.path.rect
            pivot = left + width / 2, top + height / 2
        return Rigging(fitting, [(fitting.x + dx, fitting.y + dy) for dx, dy in zone.path.points], pivot)

    def draw(self, surface: pygame.Surface, viewport: Viewport, dx: float, dy: float) -> None:
        """For a blade that is (dx, dy) from its place."""
        fitting, scale = self._fitting, self._fitting.scale[1]
        if self._pivot is None:
            width = min(max(round(2 * scale * viewport.zoom), 1), 64)
            for ends in pairwise(viewport.to_screen(*point) for point in self._points):
                if cut := surface.get_rect().inflate(2 * width, 2 * width).clipline(*ends):
                    pygame.draw.line(surface, TRACK, *cut, width)
            studs = [("link", self._points[0]), ("link", self._points[-1])]
        else:
            start, end = pygame.Vector2(self._pivot), pygame.Vector2(fitting.x + dx, fitting.y + dy)
            count = min(round(math.dist(self._pivot, self._points[0]) / (LINK * scale)), MOST_LINKS)
            links = (start.lerp(end, index / count) for index in range(1, count))
            studs = [*(("link", (link.x, link.y)) for link in links), ("pivot", self._pivot)]
        for name, (x, y) in studs:
            feet = x, y + fitting.skin.height * scale / 2
            draw_frame(surface, viewport, fitting.skin.clip(name).frames[0], feet, fitting.scale, 1)
