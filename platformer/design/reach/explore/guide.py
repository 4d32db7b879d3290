"""A rough distance to the target from anywhere. It only decides what is tried first, and never rules anything out."""

import itertools
import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from platformer.kcc.config import Config
from platformer.level.model import Bounds
from platformer.world.world import World

MOST_CELLS = 60_000
THROUGH_A_WALL = 5000.0  # cells' worth of cost; finite, since the grid can miss a narrow way
THROUGH_A_HAZARD = 4.0
UP_FROM_NOTHING = 6.0  # rising where no jump from the ground below gets
OVER_NOTHING = 1.5
DOWNWARD = 0.5
FAR = 1e12  # px
MOST_ROUNDS = 500  # each takes the distances round one or two more bends

Distance = Callable[[float, float], float]  # px from a point to what is looked for
Link = tuple[Bounds, Bounds]  # a thing, and a place to which it may take the player
View = Callable[[NDArray[np.float64]], NDArray[np.float64]]


class Guide:
    """Distances in px round walls, on a grid. Rising is dear where there is nothing to rise from."""

    def __init__(self, world: World, config: Config, links: Sequence[Link], most_cells: int = MOST_CELLS) -> None:
        left, top, right, bottom = world.level.bounds
        jump = config.jump_impulse**2 / (2 * config.gravity) if config.gravity > 0 else math.inf
        self._jump = min(jump + config.height, bottom - top)  # px
        self._left, self._top = left, top - self._jump
        self._cell = max(8 * config.scale, math.sqrt((right - left) * (bottom - self._top) / most_cells))
        self._columns = max(math.ceil((right - left) / self._cell), 1)
        self._rows = max(math.ceil((bottom - self._top) / self._cell), 1)
        self._links = [(self._area(*entrance), self._area(*way_out)) for entrance, way_out in links]
        # For each way that a distance spreads: a view in which that is along the rows, and the costs summed along them.
        views: list[View] = [np.fliplr, np.asarray, lambda grid: np.fliplr(grid.T), np.transpose]
        self._sweeps = [
            (view, np.cumsum(view(costs), axis=1) - view(costs))
            for view, costs in zip(views, self._step_costs(world), strict=True)
        ]
        self._distances = [0.0] * (self._rows * self._columns)

    def aim(self, targets: Sequence[Bounds]) -> None:
        """Makes it lead to the nearest of these."""
        distances = self._grid() + (FAR if targets else 0.0)
        for target in targets:
            distances[self._area(*target)] = 0.0
        for _ in range(MOST_ROUNDS):
            before = distances.copy()
            for view, summed in self._sweeps:
                view(distances)[:] = np.minimum.accumulate(view(distances) - summed, axis=1) + summed
            for entrance, way_out in self._links:
                distances[entrance] = np.minimum(distances[entrance], distances[way_out].min())
            if (before - distances).max() < self._cell:
                break
        self._distances = distances.round(2).ravel().tolist()

    def distance(self, x: float, y: float) -> float:
        """From a point to the target."""
        return self._distances[self._row(y) * self._columns + self._column(x)]

    def _column(self, x: float) -> int:
        return min(max(int((x - self._left) / self._cell), 0), self._columns - 1)

    def _row(self, y: float) -> int:
        return min(max(int((y - self._top) / self._cell), 0), self._rows - 1)

    def _area(self, left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
        last_row, last_column = self._row(max(bottom - 0.01, top)), self._column(max(right - 0.01, left))
        return slice(self._row(top), last_row + 1), slice(self._column(left), last_column + 1)

    def _grid(self) -> NDArray[np.float64]:
        return np.zeros((self._rows, self._columns))

    def _step_costs(self, world: World) -> list[NDArray[np.float64]]:
        """The cost in px of coming to each cell from the left, from the right, from above and from below."""
        walls, floors, ceilings, footing, harm = (self._grid() for _ in range(5))
        for face in world.terrain.faces:
            ax, bx = (face.ax - self._left) / self._cell, (face.bx - self._left) / self._cell
            ay, by = (face.ay - self._top) / self._cell, (face.by - self._top) / self._cell
            _mark_crossings(floors.T, ay, ax, by, bx)
            if not face.oneway:
                _mark_crossings(ceilings.T, ay, ax, by, bx)
                _mark_crossings(walls, ax, ay, bx, by)
        footing[:-1] = floors[1:]
        for zone in [*world.tile_zones, *world.zones]:
            if not zone.enabled:
                continue
            if zone.harmful:
                harm[self._area(zone.left, zone.top, zone.right, zone.bottom)] = THROUGH_A_HAZARD
            elif zone.role in ("ladder", "spring", "blast"):
                lift = 0.0 if zone.role == "ladder" else 2 * self._jump
                footing[self._area(zone.left, zone.top - lift, zone.right, zone.bottom)] = 1
        for route in world.routes:
            body = route.body
            for (ax, ay), (bx, by) in itertools.pairwise([route.points[0], *route.points]):
                left, right = body.left - body.dx + min(ax, bx), body.right - body.dx + max(ax, bx)
                footing[self._area(left, body.top - body.dy + min(ay, by), right, body.top - body.dy + max(ay, by))] = 1
        held = self._within_a_jump((footing > 0) & (harm == 0), ceilings > 0)
        across = np.where(held, 1.0, OVER_NOTHING) + harm
        from_left = across + walls * THROUGH_A_WALL
        from_right = across + np.roll(walls, -1, axis=1) * THROUGH_A_WALL
        from_above = DOWNWARD + harm + ceilings * THROUGH_A_WALL
        from_below = np.where(held, 1.0, UP_FROM_NOTHING) + harm + np.roll(ceilings, -1, axis=0) * THROUGH_A_WALL
        return [costs * self._cell for costs in (from_left, from_right, from_above, from_below)]

    def _within_a_jump(self, footing: NDArray[np.bool_], ceilings: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """The cells in a cone above some footing."""
        held = footing.copy()
        for _ in range(min(round(self._jump / self._cell), 40)):
            risen = held[1:] & ~ceilings[1:]
            held[:-1] |= risen
            held[:-1, 1:] |= risen[:, :-1]
            held[:-1, :-1] |= risen[:, 1:]
        return held


def _mark_crossings(grid: NDArray[np.float64], ax: float, ay: float, bx: float, by: float) -> None:
    """Marks each cell that a segment, given in cells, parts from its left neighbour, centre to centre."""
    rows, columns = grid.shape
    for row in range(max(math.ceil(min(ay, by) - 0.5), 0), min(math.ceil(max(ay, by) - 0.5), rows)):
        column = math.ceil(ax + (bx - ax) * (row + 0.5 - ay) / (by - ay) - 0.5)
        if 0 <= column < columns:
            grid[row, column] = 1
