"""Zones that move: saws, moving coins, enemies and shots."""

import math
from typing import Final

from platformer.geometry.convex import Convex
from platformer.world.grid import Grid
from platformer.world.parts import MovingSolid, Zone
from platformer.world.paths import Path

STRIDE: Final = 8.0  # px; a path that is followed farther in one tick may turn a corner within it
MOST_STRIDES: Final = 1024

Pose = tuple[float, float, float]


class MovingZone(Zone):
    """Its pose is a displacement from its place in the map and a turn about its centre. Its bounds cover the tick."""

    def __init__(self, still: Zone, path: Path | None, body: MovingSolid | None) -> None:
        """It follows a path or a body, or else goes where a rule puts it."""
        super().__init__(still.source, still.role, still.pieces)
        self.path, self.body = path, body
        self.home_left, self.home_top, self.home_right, self.home_bottom = self.left, self.top, self.right, self.bottom
        left, top, right, bottom = still.source.bounds
        self.home_x, self.home_y = (left + right) / 2.0, (top + bottom) / 2.0
        self.radius = math.hypot(
            max(self.right - self.home_x, self.home_x - self.left),
            max(self.bottom - self.home_y, self.home_y - self.top),
        )
        self.previous_dx = self.previous_dy = self.previous_angle = 0.0  # a tick ago
        self._trail: list[Pose] = []  # poses on the way through a fast tick, the latest first

    def resume(self, dx: float, dy: float, angle: float, old_dx: float, old_dy: float, old_angle: float) -> None:
        """Puts it at a pose, as if it had just come straight from another."""
        self.dx, self.dy, self.angle = dx, dy, angle
        self.previous_dx, self.previous_dy, self.previous_angle = old_dx, old_dy, old_angle
        left, top, right, bottom = self.home_left, self.home_top, self.home_right, self.home_bottom
        if angle != 0.0 or old_angle != 0.0:
            left, right = self.home_x - self.radius, self.home_x + self.radius
            top, bottom = self.home_y - self.radius, self.home_y + self.radius
        self.left, self.right = left + min(dx, old_dx), right + max(dx, old_dx)
        self.top, self.bottom = top + min(dy, old_dy), bottom + max(dy, old_dy)
        self.travel = abs(dx - old_dx) + abs(dy - old_dy) + abs(angle - old_angle) * self.radius
        if len(self._trail) > 0:
            self._trail = []

    def begin_tick(self, time: float, dt: float) -> None:
        """Goes to where its path or its body is at the end of the tick; with neither, it stays."""
        path, body = self.path, self.body
        dx, dy, angle = self.dx, self.dy, self.angle
        if body is not None:
            self.resume(body.dx, body.dy, body.angle, dx, dy, angle)
        elif path is not None:
            now = path.pose(time)
            self.resume(now[0], now[1], now[2], dx, dy, angle)
            if path.speed * dt > STRIDE:
                self._trace(path, time, dt)
        elif self.travel != 0.0:
            self.resume(dx, dy, angle, dx, dy, angle)

    def _trace(self, path: Path, time: float, dt: float) -> None:
        count = min(math.ceil(path.speed * dt / STRIDE), MOST_STRIDES)
        self._trail = [path.pose(time - dt * index / count) for index in range(count + 1)]
        self.travel += path.speed * dt
        for dx, dy, _ in self._trail:
            x, y = self.home_x + dx, self.home_y + dy
            self.left, self.right = min(self.left, x - self.radius), max(self.right, x + self.radius)
            self.top, self.bottom = min(self.top, y - self.radius), max(self.bottom, y + self.radius)

    def posed(self, x: float, y: float) -> tuple[float, float]:
        x, y = self._turned(x, y, self.angle)
        return x + self.dx, y + self.dy

    def overlaps_box(self, left: float, top: float, right: float, bottom: float) -> bool:
        return self.overlapped_box(0.0, left, top, right, bottom)

    def overlapped_box(self, ago: float, left: float, top: float, right: float, bottom: float) -> bool:
        if not self.enabled or left >= self.right or right <= self.left or top >= self.bottom or bottom <= self.top:
            return False
        late, early = (self.dx, self.dy, self.angle), (self.previous_dx, self.previous_dy, self.previous_angle)
        if len(self._trail) > 0:
            along = ago * (len(self._trail) - 1)
            late, early, ago = self._trail[int(along)], self._trail[int(along) + 1], along - int(along)
        dx, dy = late[0] + (early[0] - late[0]) * ago, late[1] + (early[1] - late[1]) * ago
        angle = late[2] + (early[2] - late[2]) * ago
        for piece in self.pieces:
            turned = piece if angle == 0.0 else Convex([self._turned(x, y, angle) for x, y in piece.points])
            if turned.overlaps_box(left - dx, top - dy, right - dx, bottom - dy):
                return True
        return False

    def _turned(self, x: float, y: float, angle: float) -> tuple[float, float]:
        x, y, cos, sin = x - self.home_x, y - self.home_y, math.cos(angle), math.sin(angle)
        return self.home_x + x * cos - y * sin, self.home_y + x * sin + y * cos


class MovingZones:
    """All of a world's, in a grid of their own, so that the regions of still things need not follow them."""

    def __init__(self, grid: Grid[MovingZone]) -> None:
        self.all: list[MovingZone] = []  # in order
        self.grid = grid

    def begin_tick(self, time: float, dt: float) -> None:
        """Moves those that follow something."""
        for zone in self.all:
            zone.begin_tick(time, dt)
            if zone.path is not None or zone.body is not None:
                self.grid.put(zone)

    def move(self, zone: MovingZone, dx: float, dy: float, angle: float) -> None:
        """Sends one to a pose within this tick."""
        zone.resume(dx, dy, angle, zone.previous_dx, zone.previous_dy, zone.previous_angle)
        self.grid.put(zone)

    @property
    def motions(self) -> tuple[tuple[float, float, float, float, float, float], ...]:
        """Where each is, and was a tick ago."""
        return tuple([(z.dx, z.dy, z.angle, z.previous_dx, z.previous_dy, z.previous_angle) for z in self.all])

    @motions.setter
    def motions(self, motions: tuple[tuple[float, float, float, float, float, float], ...]) -> None:
        for index, zone in enumerate(self.all):
            dx, dy, angle, old_dx, old_dy, old_angle = motions[index]
            zone.resume(dx, dy, angle, old_dx, old_dy, old_angle)
            self.grid.put(zone)
