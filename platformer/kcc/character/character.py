"""A character: plain data, and the few verbs that states and abilities share."""

from __future__ import annotations

from typing import Any, Final

from platformer.kcc.character.moveset import Moveset
from platformer.kcc.character.protocol import State
from platformer.kcc.solver.box import Box
from platformer.kcc.solver.ground import leave_ground
from platformer.world.parts import Zone
from platformer.world.world import World

NO_ZONES: Final[list[Zone]] = []


class Character(Box):
    """Everything about one character that changes. Its position is its feet."""

    def __init__(self, world: World, moveset: Moveset, dt: float, x: float, y: float) -> None:
        super().__init__(world.regions, moveset.config, x, y)
        self.world = world
        self.moveset = moveset
        self.dt = dt  # s per tick
        self.state: State = moveset.behaviour.jumping
        self.memory = moveset.initial_memory.copy()
        self.holds_ladder_tops = moveset.holds_ladder_tops
        self.previous_x, self.previous_y = x, y  # a tick ago, for drawing in between
        self.facing = 1
        self.max_speed = moveset.config.max_speed  # px/s; a game may change it while running
        self.input_speed = 0.0  # px/s along the ground, right being positive
        self.next_footstep = moveset.config.footstep_distance  # in px walked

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

    def emit(self, name: str, subject: object = None) -> None:
        """Makes an event happen: abilities hear it now, and subscribers at the end of the tick."""
        self.events += (name,)
        self.notices += ((name, subject),)
        for ability in self.moveset.on_event:
            ability.on_event(self, name)

    def enter(self, state: State) -> None:
        """Hands its movement to a state."""
        old = self.state
        if state is not old:
            self.state = state
            old.exit(self)
            state.enter(self)

    def release(self) -> None:
        """Hands its movement back to the behaviour."""
        behaviour = self.moveset.behaviour
        self.enter(behaviour.grounded if self.grounded else behaviour.jumping)

    def jump(self) -> None:
        """Takes off now, from anywhere."""
        self.wants_jump = False
        self.moveset.behaviour.jump(self)
        self._take_off()
        self.emit("jump")

    def launch(self, vx: float, vy: float) -> None:
        """Throws it with a velocity, as a spring or a blast does. It leaves the ground if that points away from it."""
        self.vx, self.vy = float(vx), float(vy)
        if not self.grounded or (vy < 0.0 and vx * self.ground_nx + vy * self.ground_ny > 1e-6):
            self._take_off()
        else:
            self.release()
        self.emit("launch")

    def _take_off(self) -> None:
        self.dropping = 0
        leave_ground(self)
        self.release()

    def numbers(self) -> tuple[float, ...]:
        """The numbers on which its future depends."""
        motion = (self.x, self.y, self.vx, self.vy, self.half_width, self.height, self.ground_nx, self.ground_ny)
        return (*motion, self.input_speed, self.max_speed, self.respawn_x, self.respawn_y, *self.memory)

    def save(self) -> tuple[object, ...]:
        """Its state, for `restore`."""
        return (
            (self.x, self.y, self.vx, self.vy, self.half_width, self.height, self.last_x, self.last_y),
            (self.grounded, self.ground, self.ground_nx, self.ground_ny, self.anchor, self.dropping),
            (self.carry_vx, self.carry_vy, self.walked, self.next_footstep, self.previous_x, self.previous_y),
            (self.moveset, self.state, self.facing, self.max_speed, self.input_speed, self.held, self.axis_x),
            (self.zones, self.checkpoint, self.respawn_x, self.respawn_y, self.alive, self.dead_for, self.finished),
            tuple(self.memory),
            self.events,
            self.query.save(),
        )

    def restore(self, saved: Any) -> None:
        """Takes back a saved state."""
        body, ground, travel, control, progress, memory, self.events, query = saved
        self.x, self.y, self.vx, self.vy, self.half_width, self.height, self.last_x, self.last_y = body
        self.grounded, self.ground, self.ground_nx, self.ground_ny, self.anchor, self.dropping = ground
        self.carry_vx, self.carry_vy, self.walked, self.next_footstep, self.previous_x, self.previous_y = travel
        self.moveset, self.state, self.facing, self.max_speed, self.input_speed, self.held, self.axis_x = control
        self.zones, self.checkpoint, self.respawn_x, self.respawn_y, self.alive, self.dead_for, self.finished = progress
        self.config, self.holds_ladder_tops = self.moveset.config, self.moveset.holds_ladder_tops
        self.memory = list(memory)
        self.query.restore(query)
        self.notices = ()
