"""What changes about a character, apart from the hooks that move it."""

from collections.abc import Iterable
from typing import Final

from platformer.arguments import finite, rectangle, rectangle_or_point
from platformer.geometry.frame import UPRIGHT
from platformer.kcc import casting
from platformer.kcc.casting import Filter
from platformer.kcc.character.framed import FramedBox
from platformer.kcc.config import Config
from platformer.kcc.solver.box import INFINITY, not_finite
from platformer.kcc.solver.casts import cover, first_hit
from platformer.kcc.solver.query import Hit
from platformer.world.parts import Zone
from platformer.world.twins import TurnedZone, original_of
from platformer.world.world import World

NO_ZONES: Final[list[Zone]] = []
NO_ITEMS: Final[dict[str, int]] = {}

Logged = tuple[int, str, object]  # the tick that reports an event, its name, and what it is about


class CharacterData(FramedBox):
    """Its position is its feet."""

    def __init__(self, world: World, config: Config, dt: float, x: float, y: float) -> None:
        super().__init__(world, config, x, y)
        self.id = 0  # given by its simulation, and never to another
        self.dt = dt  # s per tick
        self.memory: list[float] = []
        self.facing = 1
        self._max_speed = config.max_speed
        self.input_speed = 0.0  # px/s along the ground, right being positive
        self.next_footstep = config.footstep_distance  # in px walked

        self.shoved = False  # off the ground, since the last tick

        self.held = 0  # buttons, as bits
        self.pressed = 0
        self.axis_x = 0.0  # -1 to 1
        self.axis_y = 0.0

        # Reset as each tick begins; abilities change them in `before`.
        self.wants_jump = False
        self.in_water = False
        self._speed_scale = 1.0
        self.acceleration_scale = 1.0
        self._gravity_scale = 1.0
        self._max_fall = 0.0

        self.zones = NO_ZONES  # those that it overlaps; replaced, never changed in place
        self.checkpoint: Zone | None = None
        self._respawn_x, self._respawn_y = x, y
        self.alive = True
        self.dead_for = 0.0  # s
        self.finished = False  # it has reached a goal

        # Rules change these. `items` and `rule_memory` are replaced, never changed in place.
        self.health = self.full_health = 1
        self.safe_for = self.stunned_for = 0.0  # s
        self.items = NO_ITEMS  # how many of each
        self.rule_memory: tuple[float, ...] = ()
        self.solid_sides = 0  # to other characters: 0 none, 1 its top, 2 all

        # The last tick's events, then any that are for the next. A tuple, because a crowd then shares one empty one.
        self.log: tuple[Logged, ...] = ()

    @property
    def events(self) -> tuple[str, ...]:
        """The names of the events that happened to it on the last tick, apart from entering and leaving zones."""
        if len(self.log) == 0:
            return ()
        now = self.world.tick
        return tuple([name for tick, name, _ in self.log if tick == now and name not in ("zone_enter", "zone_exit")])

    @property
    def max_speed(self) -> float:
        """Its top running speed in px/s. A game may assign it at any time."""
        return self._max_speed

    @max_speed.setter
    def max_speed(self, value: float) -> None:
        if not -INFINITY < value < INFINITY:
            raise not_finite("max_speed", value)
        self._max_speed = value

    @property
    def respawn_x(self) -> float:
        """The x at which its feet come back after a death. A game may assign it."""
        return self._respawn_x

    @respawn_x.setter
    def respawn_x(self, value: float) -> None:
        if not -INFINITY < value < INFINITY:
            raise not_finite("respawn_x", value)
        self._respawn_x = value

    @property
    def respawn_y(self) -> float:
        """The y at which its feet come back after a death. A game may assign it."""
        return self._respawn_y

    @respawn_y.setter
    def respawn_y(self, value: float) -> None:
        if not -INFINITY < value < INFINITY:
            raise not_finite("respawn_y", value)
        self._respawn_y = value

    @property
    def speed_scale(self) -> float:
        """A factor on its top speed. A `before` hook may assign it, and it is 1 again on the next tick."""
        return self._speed_scale

    @speed_scale.setter
    def speed_scale(self, value: float) -> None:
        if not -INFINITY < value < INFINITY:
            raise not_finite("speed_scale", value)
        self._speed_scale = value

    @property
    def gravity_scale(self) -> float:
        """A factor on its gravity. A `before` hook may assign it, and it is 1 again on the next tick."""
        return self._gravity_scale

    @gravity_scale.setter
    def gravity_scale(self, value: float) -> None:
        if not -INFINITY < value < INFINITY:
            raise not_finite("gravity_scale", value)
        self._gravity_scale = value

    @property
    def max_fall(self) -> float:
        """Its top falling speed in px/s. A `before` hook may assign it for that tick. Infinity means no limit."""
        return self._max_fall

    @max_fall.setter
    def max_fall(self, value: float) -> None:
        if not -INFINITY < value <= INFINITY:
            raise not_finite("max_fall", value)
        self._max_fall = value

    def reset_scales(self) -> None:
        """Undoes what hooks asked for on the last tick."""
        self._speed_scale = self.acceleration_scale = self._gravity_scale = 1.0
        self._max_fall, self.in_water = self.config.max_vertical_speed, False

    def note(self, name: str, subject: object) -> None:
        """Logs an event. One between two ticks is for the next, as the last may have been drawn and heard already."""
        world = self.world
        if self.frame is not UPRIGHT:
            subject = original_of(subject)
        self.log += ((world.tick if world.ticking else world.tick + 1, name, subject),)

    def cast_ray(self, x: float, y: float, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """Returns the first solid between (x, y) and (x + dx, y + dy), or None. A hook may call it at any time.

        Two-way platforms stop a cast only from above. `where` is a function that is given a `Solid`, and says whether
        it counts.
        """
        if not abs(x) + abs(y) + abs(dx) + abs(dy) < INFINITY:
            raise not_finite("each part of a ray", x + y + dx + dy)
        if where is None:
            return first_hit(self, x, y, dx, dy)
        return casting.cast_ray(self.regions, x, y, dx, dy, where=where)

    def cast_box(self, rect: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """Returns the first solid that a rectangle meets as it moves by (dx, dy), or None."""
        return casting.cast_box(self.regions, rectangle(rect), *finite(dx=dx, dy=dy), where=where)

    def cast_all(self, area: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> list[Hit]:
        """Returns every hit of a point (x, y) or a rectangle as it moves by (dx, dy), the nearest first."""
        return casting.cast_all(self.regions, rectangle_or_point(area), *finite(dx=dx, dy=dy), where=where)

    def holds(self, buttons: int) -> bool:
        """Returns whether any of these buttons is down."""
        return self.held & buttons != 0

    def presses(self, buttons: int) -> bool:
        """Returns whether any of these buttons went down on this tick."""
        return self.pressed & buttons != 0

    def zones_near(self, left: float, top: float, right: float, bottom: float) -> list[Zone]:
        """The zones that meet a box near it, moving ones included, and perhaps others."""
        still, grid = cover(self, left, top, right, bottom).zones, self.regions.moving_zones
        if grid.count == 0:
            return still
        if self.in_frame and self.frame is not UPRIGHT:
            left, top, right, bottom = self.frame.map_bounds(left, top, right, bottom)
            return [*still, *[TurnedZone(zone, self.frame) for zone in grid.query(left, top, right, bottom)]]
        moving = grid.query(left, top, right, bottom)
        return still if len(moving) == 0 else [*still, *moving]

    def zone(self, role: str) -> Zone | None:
        """Returns a zone with this role that it overlaps, or None."""
        for zone in self.zones:
            if zone.role == role:
                return zone
        return None
