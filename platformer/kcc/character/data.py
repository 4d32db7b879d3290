"""What changes about a character, apart from the hooks that move it."""

from typing import Final

from platformer.kcc.config import Config
from platformer.kcc.solver.box import Box
from platformer.world.parts import Zone
from platformer.world.world import World

NO_ZONES: Final[list[Zone]] = []


class CharacterData(Box):
    """Its position is its feet."""

    def __init__(self, world: World, config: Config, dt: float, x: float, y: float) -> None:
        super().__init__(world.regions, config, x, y)
        self.world = world
        self.dt = dt  # s per tick
        self.memory: list[float] = []
        self.previous_x, self.previous_y = x, y  # a tick ago, for drawing in between
        self.facing = 1
        self.max_speed = config.max_speed  # px/s; a game may change it while running
        self.input_speed = 0.0  # px/s along the ground, right being positive
        self.next_footstep = config.footstep_distance  # in px walked

        self.shoved = False  # off the ground, since the last tick

        self.held = 0  # buttons, as bits
        self.pressed = 0
        self.axis_x = 0.0  # -1 to 1
        self.axis_y = 0.0

        # Reset as each tick begins; abilities change them in `before`.
        self.wants_jump = False
        self.speed_scale = 1.0
        self.gravity_scale = 1.0
        self.max_fall = 0.0  # px/s

        self.zones = NO_ZONES  # those that it overlaps; replaced, never changed in place
        self.checkpoint: Zone | None = None
        self.respawn_x, self.respawn_y = x, y
        self.alive = True
        self.dead_for = 0.0  # s
        self.finished = False  # it has reached a goal

        # Tuples, because a crowd then shares one empty one, where a list each would cost two cache misses a tick.
        self.events: tuple[str, ...] = ()  # what happened on this tick
        self.notices: tuple[tuple[str, object], ...] = ()  # signals yet to be sent, each with what it is about

    def holds(self, buttons: int) -> bool:
        """Whether any of these buttons is down."""
        return self.held & buttons != 0

    def presses(self, buttons: int) -> bool:
        """Whether any of these buttons went down on this tick."""
        return self.pressed & buttons != 0

    def zone(self, role: str) -> Zone | None:
        """A zone with this role that it overlaps."""
        for zone in self.zones:
            if zone.role == role:
                return zone
        return None
