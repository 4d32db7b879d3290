"""The world as a character sees it whose gravity is turned. It is made when the first such character needs it."""

from platformer.geometry.frame import Frame
from platformer.level.model import Level
from platformer.world.hull import Hull
from platformer.world.parts import MovingSolid, Zone
from platformer.world.regions import Regions
from platformer.world.terrain.turned import TurnedTerrain
from platformer.world.twins import TurnedBody, TurnedHull, TurnedZone


class TurnedRegions(Regions):
    """Answers in a frame's coordinates, so that the solver needs to know of no other "down" than its own."""

    def __init__(self, level: Level, upright: Regions, frame: Frame) -> None:
        super().__init__(upright.cell, upright.dt, TurnedTerrain(level, upright.terrain, frame), self._zones_in)
        self.bodies, self.moving_zones = upright.bodies, upright.moving_zones
        self._level, self._upright, self._frame = level, upright, frame

    def catch_up(self) -> None:
        self.stamp = self.zone_edition = self._upright.stamp

    def moved(self, body: MovingSolid) -> None:
        self._upright.moved(body.real())
        self.catch_up()

    def twin(self, body: MovingSolid) -> MovingSolid:
        real, frame = body.real(), self._frame
        twin = real.twins.get(frame.name)
        if twin is None:
            twin = TurnedHull(real, frame) if isinstance(real, Hull) else TurnedBody(self._level, real, frame)
            real.twins[frame.name] = twin
        twin.follow()
        return twin

    def bodies_in(self, left: float, top: float, right: float, bottom: float) -> list[MovingSolid]:
        more = self._upright.two_way_radius  # a two-way body's bounds leave out the sides that hold only its twin
        area = self._frame.map_bounds(left - more, top - more, right + more, bottom + more)
        twins = [self.twin(body) for body in self.bodies.query(area[0], area[1], area[2], area[3])]
        return [t for t in twins if t.left <= right and t.right >= left and t.top <= bottom and t.bottom >= top]

    def _zones_in(self, left: float, top: float, right: float, bottom: float) -> list[Zone]:
        left, top, right, bottom = self._frame.map_bounds(left, top, right, bottom)
        return [TurnedZone(zone, self._frame) for zone in self._upright.zones_in(left, top, right, bottom)]
