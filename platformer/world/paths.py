"""Where something on a path is at any time: a pure function, so that a rewind needs only the tick."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from platformer.world.parts import MovingSolid
from platformer.world.regions import Regions


def has_motion(properties: Mapping[str, Any]) -> bool:
    """Whether an object's properties ask for it to move."""
    return any(properties.get(name) not in (None, "", "0", 0) for name in ("path", "orbit", "move_x", "move_y", "spin"))


class Path:
    """A trip along `points` and back, or round them, with a wait at each end or at the start of each lap."""

    def __init__(
        self,
        points: list[tuple[float, float]],
        loop: bool,
        speed: float,
        wait: float,
        easing: Callable[[float], float] | None,
        spin: float,
        even: bool = False,
    ) -> None:
        """If its legs are `even`, as an orbit's many are, it finds the right one without walking along them."""
        self._even = even
        self.speed = speed  # px/s
        self.points = [*points, points[0]] if loop else points  # displacements, px; the first is (0, 0)
        self.loop = loop
        self._lengths = [math.dist(self.points[i], self.points[i + 1]) for i in range(len(self.points) - 1)]
        self._length = math.fsum(self._lengths)
        self._travel = self._length / speed if speed > 0.0 else 0.0  # s, one way
        self._wait = wait  # s
        self._easing = easing
        self._spin = math.radians(spin)  # per second
        #: Seconds until it is back at its start; 0 if it stays there.
        self.period = (self._travel + wait) * (1.0 if loop else 2.0) if self._travel > 0.0 else 0.0

    def pose(self, time: float) -> tuple[float, float, float]:
        """Displacement and angle after `time` seconds. It sets off at once, and waits on arriving."""
        angle = self._spin * time
        if self.period == 0.0:
            return 0.0, 0.0, angle
        time %= self.period
        returning = time >= self._travel + self._wait
        share = min((time - self._travel - self._wait if returning else time) / self._travel, 1.0)
        if self._easing is not None:
            share = float(self._easing(max(share, 0.0)))
        distance = self._length * (1.0 - share if returning else share)
        leg = min(max(int(distance / self._lengths[0]), 0), len(self._lengths) - 1) if self._even else 0
        distance -= leg * self._lengths[0]
        while leg < len(self._lengths) - 1 and distance > self._lengths[leg]:
            distance -= self._lengths[leg]
            leg += 1
        (ax, ay), (bx, by) = self.points[leg], self.points[leg + 1]
        share = distance / self._lengths[leg]
        return ax + (bx - ax) * share, ay + (by - ay) * share, angle


class Route:
    """A mover and its path."""

    def __init__(self, body: MovingSolid, path: Path) -> None:
        self.body, self.path, self.order = body, path, body.order
        self.points, self.period = path.points, path.period

    def pose(self, time: float) -> tuple[float, float, float]:
        """Displacement and angle after `time` seconds."""
        return self.path.pose(time)


def follow_routes(routes: list[Route], time: float, driven: Any, regions: Regions) -> None:
    """Moves each mover to its pose at a time, or to the one that `driven`, a mapping or None, has for its id."""
    for route in routes:
        body = route.body
        dx, dy, angle = driven[body.id] if driven is not None and body.id in driven else route.pose(time)
        body.advance(dx, dy, angle)
        regions.moved(body)
