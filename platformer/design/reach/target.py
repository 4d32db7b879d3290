"""What a search is to get to."""

import math

from platformer.design.reach.question import find_target
from platformer.level.model import Bounds, MapObject, Point
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation

TOUCH = 1.0  # px at scale 1, within which a solid or a point counts as reached


class Target:
    """The goals, or else one object or point."""

    def __init__(self, simulation: Simulation, name: str | None) -> None:
        self._player, self._touch = simulation.player, TOUCH * simulation.level.scale
        wanted = None if name is None else find_target(simulation.level, name)
        world = simulation.world
        self._zones = [zone for zone in world.zones if (zone.source is wanted if name else zone.role == Role.GOAL)]
        self._body = next((body for body in world.bodies if body.source is wanted), None)
        self.areas: list[Bounds] = [(zone.left, zone.top, zone.right, zone.bottom) for zone in self._zones]
        if wanted is not None and not any(right > left and bottom > top for left, top, right, bottom in self.areas):
            self._zones, self.areas = [], [wanted.bounds if isinstance(wanted, MapObject) else (*wanted, *wanted)]

    def is_reached(self) -> bool:
        """Whether the player is there now. A goal counts even on the tick of a death, as it does in the game."""
        player = self._player
        if self._zones or not self.areas:
            return bool(player.zones) and any(
                zone in self._zones and (player.alive or zone.role == Role.GOAL) for zone in player.zones
            )
        (left, top, right, bottom), body = self.areas[0], self._body
        x, y = (player.x, player.y) if body is None else (player.x - body.dx, player.y - body.dy)
        across = player.half_width + self._touch
        return (
            player.alive
            and left - across <= x <= right + across
            and (top - self._touch <= y <= bottom + player.height + self._touch)
        )

    def distance(self, feet: Point) -> float:
        """In px, in a straight line; infinite if there is no target."""
        x, y = feet
        gaps = ((max(left - x, x - right, 0), max(top - y, y - bottom, 0)) for left, top, right, bottom in self.areas)
        return min((math.hypot(*gap) for gap in gaps), default=math.inf)
