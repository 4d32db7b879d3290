"""Flat shapes for objects that matter to play but have no art."""

import math
import zlib
from collections.abc import Sequence
from itertools import pairwise

import pygame

from platformer.level.model import Bounds, Point, Shape
from platformer.level.roles import Role
from platformer.view.level.canvas import Canvas
from platformer.view.palette import ROLE_COLOURS, SKY, Rgb, mix

_STANDING = {Role.GOAL, Role.CHECKPOINT, Role.SIGN}
_ROUND = {Role.TARGET, Role.BLAST}
_INK: Rgb = (16, 18, 30)
_PAPER: Rgb = (245, 245, 250)
_MOST_DETAILS = 400  # rungs or spikes


def draw_stand_in(canvas: Canvas, role: Role, shape: Shape, scale: float) -> None:
    """Draws one of an object's shapes in its role's colour, with a detail or two that say what it is."""
    pen = _Pen(canvas, scale)
    colour = ROLE_COLOURS[role]
    body = mix(colour, SKY, {Role.SOLID: 0.62, Role.BACKWALL: 0.85}.get(role, 0.3))
    if role in _STANDING or role in _ROUND or len(shape.points) == 1:
        xs, ys = zip(*shape.points, strict=True)
        _draw_emblem(pen, role, (min(xs), min(ys), max(xs), max(ys)), scale)
    elif not shape.closed:
        pen.lines(colour, shape.points, 2)
    elif not (_is_rectangle(shape) and _draw_detailed(pen, role, _Frame(shape), body, scale)):
        pen.polygon(body, shape.points, None if role is Role.BACKWALL else colour)


def draw_unknown(canvas: Canvas, class_name: str, shape: Shape, scale: float) -> None:
    """Draws a shape of a game's own class, in a colour that is always that class's."""
    red, green, blue, _ = pygame.Color.from_hsva(zlib.crc32(class_name.encode(errors="replace")) % 360, 60, 95, 100)
    _Pen(canvas, scale).polygon(mix((red, green, blue), SKY, 0.3), shape.points, (red, green, blue))


class _Pen:
    """Draws in map pixels, with widths in pixels of a 16 px tile."""

    def __init__(self, canvas: Canvas, scale: float) -> None:
        self._canvas, self._unit = canvas, scale * canvas.zoom

    def lines(self, colour: Rgb, points: Sequence[Point], width: float = 1) -> None:
        surface, thickness = self._canvas.surface, min(max(1, round(width * self._unit)), 64)
        near = surface.get_rect().inflate(2 * thickness, 2 * thickness)
        pixels = [self._canvas.pixel(*point) for point in points]
        for start, end in pairwise(pixels):
            if visible := near.clipline(start, end):
                pygame.draw.line(surface, colour, *visible, thickness)

    def polygon(self, colour: Rgb, points: Sequence[Point], edge: Rgb | None = None) -> None:
        pixels = _between_rows([self._canvas.pixel(*point) for point in points], -1, self._canvas.surface.height + 1)
        if len(pixels) > 2:
            pygame.draw.polygon(self._canvas.surface, colour, pixels)
        if edge:
            self.lines(edge, (*points, points[0]), 0.7)

    def disc(self, colour: Rgb, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self._canvas.surface, colour, self._canvas.pixel(x, y), radius * self._canvas.zoom)


def _between_rows(points: Sequence[Point], top: int, bottom: int) -> Sequence[Point]:
    """A polygon cut off above and below, because pygame fills every row that it spans, seen or not."""
    for limit, side in ((top, 1), (bottom, -1)):
        kept: list[Point] = []
        for (ax, ay), (bx, by) in zip(points, [*points[1:], *points[:1]], strict=True):
            if (ay - limit) * side >= 0:
                kept.append((ax, ay))
            if (ay - limit) * (by - limit) < 0:
                kept.append((ax + (bx - ax) * (limit - ay) / (by - ay), limit))
        points = kept
    return points


class _Frame:
    """A rectangle, turned or not. Calling it with (u, v) from (0, 0), top left, to (1, 1) gives a map point."""

    def __init__(self, shape: Shape) -> None:
        self.corners = shape.points
        self.width, self.height = (math.dist(self.corners[0], self.corners[index]) for index in (1, 3))

    def __call__(self, u: float, v: float) -> Point:
        (x, y), (across_x, across_y), _, (down_x, down_y) = self.corners
        return x + (across_x - x) * u + (down_x - x) * v, y + (across_y - y) * u + (down_y - y) * v


def _is_rectangle(shape: Shape) -> bool:
    if len(shape.points) != 4:
        return False
    a, b, c, d = shape.points
    return math.isclose(math.dist(a, c), math.dist(b, d)) and math.isclose(math.dist(a, b), math.dist(c, d))


def _draw_detailed(pen: _Pen, role: Role, at: _Frame, body: Rgb, scale: float) -> bool:
    """Draws a rectangle as what it stands for, and says whether its role has such a picture."""
    colour = ROLE_COLOURS[role]
    if role is Role.LADDER:
        rungs = min(max(1, round(at.height / (6 * scale))), _MOST_DETAILS)
        for rung in range(rungs):
            pen.lines(body, (at(0.15, (rung + 0.5) / rungs), at(0.85, (rung + 0.5) / rungs)), 1.5)
        for side in (0.15, 0.85):
            pen.lines(colour, (at(side, 0), at(side, 1)), 1.5)
    elif role is Role.HAZARD:
        spikes = min(max(1, round(at.width / (8 * scale))), _MOST_DETAILS)
        root = 8 * scale / max(at.height, 8 * scale)
        teeth = [at(step / (2 * spikes), 0 if step % 2 else root) for step in range(2 * spikes + 1)]
        pen.polygon(body, (*teeth, at(1, 1), at(0, 1)), colour)
    elif role is Role.SPRING:
        pen.lines(mix(_PAPER, SKY, 0.3), [at(0.75 if turn % 2 else 0.25, 1 - turn * 0.14) for turn in range(6)], 1.2)
        pen.polygon(body, (at(0, 0), at(1, 0), at(1, 0.3), at(0, 0.3)), colour)
    elif role is Role.ONEWAY:
        pen.polygon(mix(colour, SKY, 0.75), at.corners)
        pen.lines(colour, at.corners[:2], 1.5)
    elif role is Role.CRATE:
        pen.polygon(body, at.corners, colour)
        pen.lines(colour, at.corners[::2])
        pen.lines(colour, at.corners[1::2])
    elif role is Role.SEESAW:
        pen.polygon(body, at.corners, colour)
        pen.disc(_INK, *at(0.5, 0.5), 2 * scale)
    else:
        return False
    return True


def _draw_emblem(pen: _Pen, role: Role, bounds: Bounds, scale: float) -> None:
    left, top, right, bottom = bounds
    x, colour = (left + right) / 2, ROLE_COLOURS[role]
    if role is Role.SIGN:
        pen.lines(mix(colour, _INK, 0.45), ((x, bottom), (x, bottom - 8 * scale)), 2)
        pen.polygon(colour, Shape.rectangle(x - 7 * scale, bottom - 16 * scale, 14 * scale, 9 * scale).points)
        for height in (13, 10):
            y = bottom - height * scale
            pen.lines(mix(colour, _INK, 0.6), ((x - 4 * scale, y), (x + 4 * scale, y)))
    elif role in _STANDING:
        peak = bottom - (30 if role is Role.GOAL else 22) * scale
        pen.polygon(colour, ((x, peak), (x + 12 * scale, peak + 4.5 * scale), (x, peak + 9 * scale)))
        pen.lines(_PAPER, ((x, bottom), (x, peak)), 1.2)
    else:
        radius = min(min(right - left, bottom - top) / 2 or 6 * scale, 32 * scale)
        for share, ring in ((1, colour), (0.68, _INK if role is Role.BLAST else _PAPER), (0.34, colour)):
            pen.disc(ring, x, (top + bottom) / 2, radius * share)
