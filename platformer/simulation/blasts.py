"""Explosions, which throw characters and crates away from a point."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from platformer.kcc.character.model import Character
from platformer.level.model import Level
from platformer.level.roles import Role
from platformer.world.parts import Zone
from platformer.world.world import World

KNOCKBACK = 4.0  # px/s at scale 1 for each point of damage taken


@dataclass(frozen=True)
class Blast:
    """An explosion. Its damage falls in a straight line, to nothing at `radius` px; walls give no shelter."""

    x: float
    y: float
    damage: float
    radius: float
    period: float = 0.0  # s between the explosions of a map's blast

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not math.isfinite(value) or (value < 0 and name not in ("x", "y")):
                wanted = "a finite number" if name in ("x", "y") else "a finite number, 0 or more"
                raise ValueError(f"a blast's {name} must be {wanted}, not {value!r}")

    def go_off(self, world: World, characters: Sequence[Character]) -> None:
        """Adds to the velocity of everything whose centre is in range; a crate's gain is divided by its mass."""
        for character in characters:
            vx, vy = self._kick(*character.middle, world.level.scale)
            if (vx or vy) and character.alive and not character.state.intangible:
                character.shove(vx, vy)
                character.emit("blast", self)
        reach = self.radius
        for body in world.regions.bodies.query(self.x - reach, self.y - reach, self.x + reach, self.y + reach):
            x, y = body.home_x + body.dx, body.home_y + body.dy
            vx, vy = self._kick(x, y, world.level.scale)
            if vx or vy:
                body.apply_impulse(vx, vy, x, y)

    def _kick(self, x: float, y: float, scale: float) -> tuple[float, float]:
        distance = math.hypot(x - self.x, y - self.y)
        if distance >= self.radius:
            return 0.0, 0.0
        speed = self.damage * (1 - distance / self.radius) * KNOCKBACK * scale
        return ((x - self.x) / distance * speed, (y - self.y) / distance * speed) if distance else (0.0, -speed)


def read_blast(level: Level, zone: Zone) -> Blast:
    """The blast of a map's object, which goes off at its centre."""
    left, top, right, bottom = zone.source.bounds
    properties, place = zone.source.properties, f"object {zone.id}"
    return Blast(
        (left + right) / 2,
        (top + bottom) / 2,
        *(level.role_number(Role.BLAST, name, properties, place) for name in ("damage", "radius", "period")),
    )
