"""The timeline of a simulation that a game runs, and changes as it likes."""

import bisect
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from platformer.kcc.input import Input
from platformer.replay.session import HISTORY, Session
from platformer.simulation.simulation import Simulation, Snapshot


class GuestSession(Session):
    """It keeps a snapshot of every tick, because running ticks again would lose what the game's own code did."""

    def __init__(self, simulation: Simulation) -> None:
        """It begins at whatever tick the simulation is at."""
        start = None
        with suppress(TypeError):  # an object has a property that cannot be saved
            start = simulation.save()
        self._begin(simulation, (), HISTORY, start)
        self._world, self._players, self._left_at = simulation.world, simulation.players, simulation.tick
        self._moments: deque[Snapshot] = deque([simulation.snapshot()], self._history + 1)  # up to `last_tick`

    @property
    def is_current(self) -> bool:
        """False once the game has changed level, loaded a state, or added or removed a player."""
        simulation = self.simulation
        return (simulation.world, simulation.players, simulation.tick) == (self._world, self._players, self._left_at)

    @property
    def first_tick(self) -> int:
        return self.last_tick - len(self._moments) + 1

    def step(self, *inputs: Input) -> None:
        self._drop_after(self.tick)
        with self._undone_on_error():
            self.simulation.step(*inputs)
        self._left_at += 1
        if self.is_current:  # or a listener has ended this timeline
            self._note_tick(inputs)

    def _go_to(self, tick: int, afresh: bool) -> None:
        if self.tick == self.last_tick:
            self._moments[-1] = self.simulation.snapshot()
        self.simulation.restore(self._moments[tick - self.first_tick])
        self._players, self._left_at = self.simulation.players, self.simulation.tick
        self._done = bisect.bisect_right(self._commands, tick, key=lambda command: command.tick)

    @contextmanager
    def _undone_on_error(self) -> Iterator[None]:
        self._moments[self.tick - self.first_tick] = before = self.simulation.snapshot()
        try:
            yield
        except Exception:
            if self.simulation.world is self._world:
                self.simulation.restore(before)
            raise

    def _drop_after(self, tick: int) -> None:
        for _ in range(self.last_tick - tick):
            self._moments.pop()
        super()._drop_after(tick)

    def _keep_keyframe(self) -> None:
        self._moments.append(self.simulation.snapshot())
