"""A run that can be rewound and recorded."""

import bisect
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from operator import attrgetter
from typing import Any

from platformer.arguments import finite
from platformer.errors import InputError
from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.tables import full_table
from platformer.kcc.input import NO_INPUT, Input
from platformer.level.model import Level, Point
from platformer.replay.commands import MOST_BOTS, Command, carry_out
from platformer.replay.fingerprints import CHECK_BYTES, map_hash, tick_check
from platformer.replay.maps import places_of
from platformer.replay.recording import OtherPlayer, Recording
from platformer.replay.rule_tables import differences, rules_table
from platformer.replay.trace import poses_of
from platformer.replay.track import Track
from platformer.simulation.simulation import Simulation, Snapshot
from platformer.simulation.things.loading import RulesSource
from platformer.simulation.things.rule_set import Rules

HISTORY = 60.0  # s
KEYFRAME_GAPS = 0.25, 2.0  # s: with few characters, and with a crowd, whose snapshots are large
CROWD = 400  # characters

_tick_of = attrgetter("tick")


class Session:
    """A simulation with a timeline. Change it only through these methods, or the replay will differ.

    `seek` moves along the timeline and loses nothing. A `step` or a command from the past drops all that came after.
    If one of those raises, as a user's behaviour may, the session is left as it was before the call.
    """

    def __init__(
        self,
        level: Level,
        controller: Controller | None = None,
        *,
        tick_rate: float = 60,
        solid: Sequence[str] = (),
        history: float = HISTORY,
        zone_controllers: Mapping[str, Controller] | None = None,
        others: Sequence[tuple[Controller, Point]] = (),
        rules: RulesSource | None = None,
        start: bytes | None = None,
    ) -> None:
        """`solid` is what the level was loaded with. At least `history` seconds can be rewound.

        `others` are the players after the first, each with its controller and starting point. `start` is a saved game
        to begin from; if it no longer fits the level, the level's own beginning stands in.
        """
        simulation = Simulation(level, controller, tick_rate=tick_rate, zone_controllers=zone_controllers, rules=rules)
        for each in others:
            simulation.add_character(*each)
        if start is not None:
            with suppress(InputError):
                simulation.load(start)
        self._begin(simulation, solid, history, start)

    def _begin(self, simulation: Simulation, solid: Sequence[str], history: float, start: bytes | None) -> None:
        self.simulation, self._start, self._ticks_before = simulation, start, simulation.tick
        self._others = [(full_table(each.moveset), (each.respawn_x, each.respawn_y)) for each in simulation.players[1:]]
        self._inputs: list[list[Input]] = [[] for _ in self.simulation.players]
        self._tracks = [Track() for _ in self.simulation.players]
        self.inputs = self._inputs[0]  # the first player's; that of tick N is at N - 1
        self._commands: list[Command] = []
        self._done = 0  # how many of the commands the simulation has had
        self._checks = bytearray()
        self._solid = tuple(solid)
        self._history = math.ceil(history * simulation.tick_rate)  # ticks
        self._first_table = full_table(self.simulation.player.moveset)
        self._first_rules = self.simulation.rules
        # Swaps are run again as they were built: the user's code may have changed on disk since.
        self._movesets: dict[int, Moveset] = {}  # by index of command
        self._keyframes = [self._snapshot()]  # each is from before its tick's commands
        self._waypoints: list[Snapshot] = []  # left by a seek, closer together near its end, for the next seek back
        self._drag: tuple[float, ...] | None = None  # the arguments of its command

    @property
    def tick(self) -> int:
        """The tick that the simulation is at, counted from the session's start."""
        return self.simulation.tick - self._ticks_before

    @property
    def first_tick(self) -> int:
        """The earliest that `seek` reaches."""
        oldest = self._keyframes[0].tick
        return oldest + 1 if oldest else 0

    @property
    def last_tick(self) -> int:
        """The end of the timeline; later than `tick` while rewound."""
        return len(self.inputs)

    @property
    def controls(self) -> Input:
        """The input of the present tick."""
        return self.inputs[self.tick - 1] if self.tick else NO_INPUT

    def step(self, *inputs: Input) -> None:
        """Runs a new tick, with one input for each player in order; those left out get none."""
        if self._drag is not None:
            self._command("drag", *self._drag)
        with self._undone_on_error():
            self._repeat_commands()
            self.simulation.step(*inputs)
        self._note_tick(inputs)

    def _note_tick(self, inputs: Sequence[Input]) -> None:
        self._drop_after(self.tick - 1)
        for earlier, controls in itertools.zip_longest(self._inputs, inputs):
            controls = controls or NO_INPUT
            earlier.append(earlier[-1] if earlier and earlier[-1] == controls else controls)
        self._extend_tracks()
        self._checks += tick_check(self.simulation)
        self._keep_keyframe()

    def seek(self, tick: int) -> None:
        """Goes to a tick, or the nearest in reach, with its events and probes as they were. No signal is sent."""
        tick = min(max(tick, self.first_tick), self.last_tick)
        if tick != self.tick:
            self._go_to(tick, afresh=False)

    def swap(self, controller: Controller) -> None:
        """Gives the player and the bots another controller, or a tweaked one."""
        moveset = controller.build(self.simulation.level.scale, self.simulation.level.body_scale)
        self._command("swap", full_table(moveset), moveset=moveset)

    def tune_rules(self, rules: Rules) -> None:
        """Takes the settings of a changed copy of the simulation's rules."""
        if settings := differences(self.simulation.rules, rules.to_table()):
            self._command("rules", settings)

    def teleport(self, x: float, y: float) -> None:
        """Puts the player's feet at a point, or as near as it fits."""
        self._command("teleport", *finite(x=x, y=y))

    def respawn(self) -> None:
        """Sends the player back to its last checkpoint."""
        self._command("respawn")

    def carry_over(self, old: Character) -> None:
        """Gives the player the place, velocity and respawn point of one from another session, as on reloading a map."""
        self._command("place", old.x, old.y, old.vx, old.vy, old.facing, old.respawn_x, old.respawn_y)

    def set_bots(self, count: int) -> None:
        """Adds or removes bots until there are this many."""
        if not 0 <= count <= MOST_BOTS:
            raise ValueError(f"the number of bots must be from 0 to {MOST_BOTS}, not {count}")
        if count != self.simulation.roster.bot_count:
            self._command("bots", count)

    def drag(self, object_id: int, x: float, y: float) -> None:
        """Pulls a crate's centre toward a point on every step, until `drop`."""
        self.simulation.world.body(object_id)
        self._drag = (object_id, *finite(x=x, y=y))

    def drop(self) -> None:
        """Lets go of the dragged crate."""
        self._drag = None

    def recording(self) -> Recording:
        """The whole timeline, from tick 0 to `last_tick`."""
        simulation = self.simulation
        ticks = len(self._checks) // CHECK_BYTES  # added last, and Ctrl+C may have come in the middle of a step
        return Recording(
            places_of(simulation.level),
            map_hash(simulation.level, simulation.rules),
            self._solid,
            simulation.tick_rate,
            self._first_table,
            {name: full_table(moveset) for name, moveset in simulation.switches.items()},
            self.inputs[:ticks],
            tuple(self._commands),
            bytes(self._checks),
            [OtherPlayer(*each, inputs[:ticks]) for each, inputs in zip(self._others, self._inputs[1:], strict=True)],
            [track.until(ticks) for track in self._tracks],
            rules_table(self._first_rules),
            simulation.rules.bits,
            self._start,
        )

    def _snapshot(self) -> Snapshot:
        return self.simulation.snapshot()._replace(tick=self.tick)

    def _command(self, kind: str, *arguments: Any, moveset: Moveset | None = None) -> None:
        command = Command(self.tick, kind, arguments)
        with self._undone_on_error():
            self._repeat_commands()
            carry_out(self.simulation, command, moveset)
        self._drop_after(self.tick)
        if moveset is not None:
            self._movesets[len(self._commands)] = moveset
        self._commands.append(command)
        self._done += 1

    def _moveset(self, index: int) -> Moveset:
        """What the swap at this index of the commands swaps to."""
        return self._movesets[index]

    def _repeat_commands(self) -> None:
        """Carries out those that the timeline has between the present tick and the next, unless that is done."""
        while self._done < len(self._commands) and self._commands[self._done].tick <= self.tick:
            command = self._commands[self._done]
            carry_out(self.simulation, command, self._moveset(self._done) if command.kind == "swap" else None)
            self._done += 1

    def _repeat_tick(self) -> None:
        """Runs the timeline's next tick, but not the commands after it."""
        self.simulation.step(*[inputs[self.tick] for inputs in self._inputs])

    def _extend_tracks(self) -> None:
        for track, pose in zip(self._tracks, poses_of(self.simulation), strict=True):
            if len(track) == self.tick - 1:
                track.add(pose)

    def _go_to(self, tick: int, afresh: bool) -> None:
        """Starts from before `tick` and runs it, since snapshots hold no probes."""
        simulation = self.simulation
        self._waypoints = [each for each in self._waypoints if tick - self._keyframe_gap() <= each.tick < tick]
        earlier = [each for each in (*self._keyframes, *self._waypoints) if each.tick < tick]
        start = max(earlier, key=_tick_of, default=self._keyframes[0])
        simulation.signals.muted = True
        try:
            if afresh or not start.tick <= self.tick < tick:
                simulation.restore(start)
                for character in simulation.characters:
                    character.probes = None if character.probes is None else []
                self._done = bisect.bisect_left(self._commands, start.tick, key=_tick_of)
            self._repeat_commands()
            while self.tick < tick:
                self._repeat_tick()
                if (tick - self.tick).bit_count() == 1:
                    self._waypoints.append(self._snapshot())
                self._repeat_commands()
        finally:
            simulation.signals.muted = False

    @contextmanager
    def _undone_on_error(self) -> Iterator[None]:
        tick = self.tick
        try:
            yield
        except Exception:
            self._go_to(tick, afresh=True)
            raise

    def _drop_after(self, tick: int) -> None:
        self._waypoints.clear()
        if tick < self.last_tick:
            del self._checks[tick * CHECK_BYTES :]
            for inputs in self._inputs:
                del inputs[tick:]
            self._tracks = [track.until(tick) for track in self._tracks]
            del self._commands[bisect.bisect_right(self._commands, tick, key=_tick_of) :]
            del self._keyframes[bisect.bisect_right(self._keyframes, tick, key=_tick_of) :]
            self._movesets = {index: each for index, each in self._movesets.items() if index < len(self._commands)}

    def _keyframe_gap(self) -> int:
        shortest, longest = KEYFRAME_GAPS
        seconds = min(max(longest * len(self.simulation.characters) / CROWD, shortest), longest)
        return math.ceil(seconds * self.simulation.tick_rate)

    def _keep_keyframe(self) -> None:
        keyframes = self._keyframes
        if self.tick >= keyframes[-1].tick + self._keyframe_gap():
            keyframes.append(self._snapshot())
            while keyframes[1].tick < self.tick - self._history:
                del keyframes[0]
            needed = bisect.bisect_left(self._commands, keyframes[0].tick, key=_tick_of)
            self._movesets = {index: each for index, each in self._movesets.items() if index >= needed}
