"""The terrain in a turned frame."""

from dataclasses import replace

from platformer.geometry.frame import Frame
from platformer.level.model import Bounds, Level
from platformer.world.terrain.chunks import Part
from platformer.world.terrain.terrain import Terrain


class TurnedTerrain(Terrain):
    """Merges another's sources anew, so that two-way platforms, ladder tops and the map's edges turn with gravity."""

    def __init__(self, level: Level, upright: Terrain, frame: Frame) -> None:
        left, top, right, bottom = map(round, frame.own_bounds(*map(float, level.bounds)))
        super().__init__(replace(level, bounds=(left, top, right, bottom), layers=()))
        self._upright, self._frame = upright, frame
        upright.on_touch.append(lambda bounds: self.touch(frame.own_bounds(*map(float, bounds))))

    def parts_in(self, bounds: Bounds, all_sides: bool = False) -> list[Part]:
        frame, way = self._frame, round(self._frame.handedness)  # a mirror reverses the order of corners
        parts = self._upright.parts_in(frame.map_bounds(*bounds), all_sides=True)
        return [(role, tuple(frame.to_own(x, y) for x, y in points[::way]), solid) for role, points, solid in parts]
