"""The things that matter only while the player is near them: enemies, shots, and ground that has given way."""

from typing import Final

from platformer.design.reach.state.charges import MODULUS
from platformer.level.model import Bounds
from platformer.simulation.simulation import Simulation
from platformer.world.moving_zones import MovingZone

NEAR: Final = 56.0  # px at scale 1
WITHIN_A_BLOW: Final = 32.0  # px at scale 1


class Nearby:
    """Looks round a point."""

    def __init__(self, simulation: Simulation) -> None:
        self._world, self._game, self._scale = simulation.world, simulation.game, simulation.level.scale
        self._active = simulation.rules.on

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

    def digest(self, x: float, y: float, size: float, step: float) -> int:
        """Where they are, in cells of this size; how many solids are gone; and their timers, in steps of so many s."""
        if not self._active:
            return 0
        digest, near = 0, NEAR * self._scale
        for zone in self.roamers((x, y, x, y)):
            digest = (digest * 1009 + int(zone.left // size) * 2 + (zone.dx > zone.previous_dx)) % MODULUS
        # These maps have no order, so each entry is added.
        for identity in self._world.edits.disabled:
            placed = self._world.placed[identity]
            if placed.solid is not None and (part := placed.zone) is not None:
                digest += part.left - near < x < part.right + near and part.top - near < y < part.bottom + near
        for (identity, _), numbers in self._game.memories.items():
            part = self._world.placed[identity].zone
            if part is not None and part.left - size < x < part.right + size and abs(part.top - y) < near:
                digest += 31 * sum(int(min(abs(number), 99.0) / step) for number in numbers)
        return digest

    def can_strike(self, x: float, y: float) -> bool:
        """Whether something that takes blows is at hand."""
        if not self._active:
            return False
        near = WITHIN_A_BLOW * self._scale
        zones = self._world.zones_in(x - near, y - near, x + near, y + near)
        return any(zone.enabled and zone.reaction is not None and zone.reaction.hittable for zone in zones)
