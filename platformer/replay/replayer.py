"""Plays a recording, and says whether it is still the run that was recorded."""

import os
from collections.abc import Sequence
from pathlib import Path

from platformer.assets import bundled_maps
from platformer.errors import InputError
from platformer.kcc.character.model import Moveset
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.tables import to_controller
from platformer.level.fingerprint import level_hash
from platformer.level.model import Level
from platformer.replay.fingerprints import CHECK_BYTES, tick_check
from platformer.replay.recording import Recording
from platformer.replay.session import HISTORY, Session
from platformer.tiled import load_level


class Replayer(Session):
    """A session whose timeline comes from a recording. `advance` plays it; `step` takes over from where it is."""

    def __init__(
        self,
        recording: Recording,
        level: Level | None = None,
        *,
        trusted: Sequence[Controller] = (),
        history: float = HISTORY,
    ) -> None:
        """Finds the map unless given a `level`. Only code that a `trusted` controller names runs. Raises InputError."""
        self._origin = origin = str(recording.path or "recording")
        self._swaps = {
            index: to_controller(arguments[0], f"{origin}: commands[{index}]", trusted)
            for index, (_, kind, arguments) in enumerate(recording.commands)
            if kind == "swap"
        }
        controller = to_controller(recording.controller, f"{origin}: controller", trusted)
        zones = {
            name: to_controller(table, f"{origin}: zone_controllers.{name}", ())
            for name, table in recording.zone_controllers.items()
        }
        level = level or find_level(recording)
        super().__init__(
            level,
            controller,
            tick_rate=recording.tick_rate,
            solid=recording.solid,
            history=history,
            zone_controllers=zones,
        )
        self.map_changed = level_hash(level) != recording.map_hash
        self.diverged_at: int | None = None  # the first tick so far that is not as recorded
        self.inputs, self._commands = list(recording.inputs), list(recording.commands)
        self._checks = bytearray(recording.checks)

    @property
    def finished(self) -> bool:
        """Whether the last tick has been played."""
        return self.tick >= self.last_tick

    @property
    def problems(self) -> list[str]:
        """What to tell the user: that the map has changed, and where the run has diverged."""
        found = []
        if self.map_changed:
            found.append(f"the map {self.simulation.level.path or ''} has changed since it was recorded")
        if self.diverged_at is not None:
            found.append(f"the run diverges from the recording at tick {self.diverged_at}")
        return [f"{self._origin}: {problem}" for problem in found]

    def advance(self) -> bool:
        """Plays the next tick, signals and all; False if there is none."""
        if self.finished:
            return False
        with self._undone_on_error():
            self._repeat_commands()
            self._repeat_tick()
        return True

    def _moveset(self, index: int) -> Moveset:
        if index not in self._movesets:
            self._movesets[index] = self._swaps[index].build(self.simulation.level.scale)
        return self._movesets[index]

    def _repeat_tick(self) -> None:
        super()._repeat_tick()
        if self.diverged_at is None:
            start = (self.tick - 1) * CHECK_BYTES
            if tick_check(self.simulation) != self._checks[start : start + CHECK_BYTES]:
                self.diverged_at = self.tick
        self._keep_keyframe()


def find_level(recording: Recording) -> Level:
    """Loads its map from where it was, or from beside the recording or the working folder. An unchanged one wins."""
    folders = [recording.path.parent, Path()] if recording.path else [Path()]
    places = [bundled_maps().get(path, Path(path)) for path in recording.map_paths]
    places += [
        folder / path.replace("\\", "/").rpartition("/")[2] for path in recording.map_paths for folder in folders
    ]
    levels, errors = [], []
    for place in dict.fromkeys(place.resolve() for place in places if os.path.isfile(place)):  # noqa: PTH113 (never raises)
        try:
            levels.append(load_level(place, solid=recording.solid))
        except InputError as error:
            errors.append(error)
            continue
        if level_hash(levels[-1]) == recording.map_hash:
            return levels[-1]
    if levels:
        return levels[0]
    if errors:
        raise errors[0]
    name = recording.map_paths[-1] if recording.map_paths else "(made in code)"
    advice = "put it beside the recording, or name it with --map"
    raise InputError(f"{recording.path or 'recording'}: cannot find its map {name}; {advice}")
