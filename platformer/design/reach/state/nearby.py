"""The things that matter only while the player is near them: enemies, shots, and ground that has given way."""

from typing import Final, NamedTuple

from platformer.design.reach.state.charges import MODULUS
from platformer.level.model import Bounds
from platformer.simulation.simulation import Simulation
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import Zone

NEAR: Final = 56.0  # px at scale 1
WITHIN_A_BLOW: Final = 32.0  # px at scale 1


class Sight(NamedTuple):
    """What is round a point."""

    roamers: list[MovingZone]
    holes: int  # solids that are gone
    timers: list[tuple[float, tuple[float, ...]]]  # what things remember, each with its px to the side

    def digest(self, size: float, step: float) -> int:
        """With places in cells of this size, and timers in steps of so many s."""
        digest = 0
        for zone in self.roamers:
            digest = (digest * 1009 + int(zone.left // size) * 2 + (zone.dx > zone.previous_dx)) % MODULUS
        for aside, numbers in self.timers:  # they have no order, so each is added
            if aside < size:
                digest += 31 * sum(int(min(abs(number), 99.0) / step) for number in numbers)
        return digest + self.holes


NOTHING: Final = Sight([], 0, [])


class Nearby:
    """Looks round a point."""

    def __init__(self, simulation: Simulation) -> None:
        self._world, self._game, self._scale = simulation.world, simulation.game, simulation.level.scale
        self._active = simulation.rules.on
        self._disabled: object = None  # what `_holes` was read from
        self._holes: list[Zone] = []

    def roamers(self, area: Bounds) -> list[MovingZone]:
        """What moves near an area with no path to follow."""
        near = NEAR * self._scale
        left, top, right, bottom = area[0] - near, area[1] - near, area[2] + near, area[3] + near
        return [
            zone
            for zone in self._world.moving_zones.all
            if zone.left < right and zone.right > left and zone.top < bottom and zone.bottom > top
            if zone.enabled and zone.path is None and zone.body is None
        ]

    def look(self, x: float, y: float) -> Sight:
        """What is round a point now."""
        if not self._active:
            return NOTHING
        world, near = self._world, NEAR * self._scale
        if (disabled := world.edits.disabled) is not self._disabled:
            placed = [world.placed[identity] for identity in disabled]
            self._disabled, self._holes = disabled, [each.zone for each in placed if each.solid and each.zone]
        holes = sum(z.left - near < x < z.right + near and z.top - near < y < z.bottom + near for z in self._holes)
        timers = []
        for (identity, _), numbers in self._game.memories.items():
            zone = world.placed[identity].zone
            if zone is not None and abs(zone.top - y) < near:
                timers.append((max(zone.left - x, x - zone.right), numbers))
        return Sight(self.roamers((x, y, x, y)), holes, timers)

    def can_strike(self, x: float, y: float) -> bool:
        """Whether something that takes blows is at hand."""
        if not self._active:
            return False
        near = WITHIN_A_BLOW * self._scale
        zones = self._world.zones_in(x - near, y - near, x + near, y + near)
        return any(zone.enabled and zone.reaction is not None and zone.reaction.hittable for zone in zones)
