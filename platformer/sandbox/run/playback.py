"""Decides, frame by frame, whether time runs, stands or goes back, and where each tick's input comes from."""

import math
import time
from collections.abc import Callable, Iterator
from enum import StrEnum

from platformer.kcc.input import Input
from platformer.replay.replayer import Replayer
from platformer.sandbox.run.run import Run
from platformer.view.clock import FixedClock
from platformer.view.input.reader import InputReader

SLOW_SPEEDS = (1.0, 0.25, 0.1)
REWIND_SPEEDS = (1.0, 6.0)  # at first, and at most; it gains one each second
LONGEST_CATCH_UP = 0.05  # s of a frame spent on ticks; beyond it the game slows, so that the window still answers


class Mode(StrEnum):
    """What time is doing."""

    RUNNING = "running"
    PAUSED = "paused"
    REWINDING = "rewinding"
    WAITING = "waiting"  # stopped until the player moves, so that the future is not dropped by accident


class Playback:
    """Advances a run's session. Any of the character's buttons takes over from a script or a replay."""

    def __init__(self, run: Run, reader: InputReader, on_tick: Callable[[], None], on_live: Callable[[], None]):
        """`on_live` is called before each tick that is new to the timeline."""
        self.reader = reader
        self.clock = FixedClock()
        self.tick_seconds = 0.0  # what the last tick took to simulate
        self._on_tick, self._on_live = on_tick, on_live
        self._rewound_for = 0.0  # s
        self._was_paused = False
        self.begin(run)

    def begin(self, run: Run, script: Iterator[Input] | None = None) -> None:
        """Starts a run: its recording if it has one, or else a script, and then the player's input."""
        self.run, self.script = run, script
        self.replay = run.session if isinstance(run.session, Replayer) else None
        self.clock.tick_rate = 1 / run.simulation.dt
        self.mode = Mode.RUNNING

    @property
    def alpha(self) -> float:
        """How far between two ticks to draw."""
        return self.clock.alpha if self.mode is Mode.RUNNING else 1.0

    def advance(self, seconds: float, *, whole_ticks: bool = False) -> None:
        """Lets a frame's time pass. With `whole_ticks`, it runs every tick that is due however long that takes."""
        if self.reader.holds("rewind"):
            self._rewind(seconds)
            return
        if self.mode is Mode.REWINDING:
            self.mode = Mode.PAUSED if self._was_paused else Mode.WAITING
        if self.mode is Mode.WAITING and (controls := self.reader.read()).held:
            self.mode = Mode.RUNNING
            self._tick(controls)
        elif self.mode is Mode.RUNNING:
            deadline = time.perf_counter() + LONGEST_CATCH_UP
            for _ in range(self.clock.advance(seconds)):
                self._tick(self.reader.read())
                if self.mode is not Mode.RUNNING or (not whole_ticks and time.perf_counter() > deadline):
                    break

    def toggle_pause(self) -> None:
        """Stops, or goes on from the tick that is shown."""
        self.mode = Mode.PAUSED if self.mode is Mode.RUNNING else Mode.RUNNING
        self.reader.read()  # taps made during a pause are stale
        if self.mode is Mode.RUNNING and self.replay and self.replay.finished:
            self.replay = None

    def cycle_speed(self) -> None:
        """Goes to the next slower speed, or back to the full one."""
        self.clock.speed = SLOW_SPEEDS[(SLOW_SPEEDS.index(self.clock.speed) + 1) % len(SLOW_SPEEDS)]

    def step(self, direction: int) -> None:
        """Pauses, and goes one tick on or back. Past the end of the timeline it runs a new tick with what is held."""
        session = self.run.session
        self.mode = Mode.PAUSED
        if direction > 0 and session.tick == session.last_tick:
            self.replay = None
            self._tick(self.reader.read())
        else:
            self.seek(session.tick + direction)

    def seek(self, tick: int) -> None:
        """Goes to a tick of the timeline."""
        self.script = None
        self.run.session.seek(tick)
        self.run.jumped()

    def take_over(self) -> None:
        """Ends a script or a replay."""
        self.script = self.replay = None

    def _rewind(self, seconds: float) -> None:
        if self.mode is not Mode.REWINDING:
            self._was_paused, self._rewound_for, self.mode = self.mode is Mode.PAUSED, 0.0, Mode.REWINDING
        self._rewound_for += seconds
        self.reader.read()
        speed = min(REWIND_SPEEDS[0] + self._rewound_for, REWIND_SPEEDS[1])
        self.seek(self.run.session.tick - sum(self.clock.advance(seconds) for _ in range(int(speed))))

    def _undo_if_not_finite(self) -> None:
        """Undoes a tick in which the user's code has left numbers that cannot be drawn."""
        session, player = self.run.session, self.run.player
        motion = player.x, player.y, player.vx, player.vy
        if not math.isfinite(sum(motion)):
            self.seek(session.tick - 1)
            session.swap(player.moveset.controller)  # any command drops the bad tick from the timeline
            raise ArithmeticError(f"the controller set the character's x, y, vx, vy to {motion}")

    def _tick(self, controls: Input) -> None:
        if controls.held:
            self.take_over()
        if self.replay and self.replay.finished:
            self.mode = Mode.WAITING
            return
        started = time.perf_counter()
        if self.replay:
            self.replay.advance()
        else:
            self._on_live()
            scripted = next(self.script, None) if self.script else None
            if scripted is None:
                self.script = None
            self.run.session.step(scripted or controls)
            self._undo_if_not_finite()
        self.tick_seconds = time.perf_counter() - started
        self.run.ticked()
        self._on_tick()
