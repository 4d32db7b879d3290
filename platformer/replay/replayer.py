"""Plays a recording, and says whether it is still the run that was recorded."""

import os
from collections.abc import Sequence
from pathlib import Path

from platformer.assets import bundled_maps
from platformer.errors import InputError
from platformer.kcc.character.model import Moveset
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.controllers.tables import names_code, to_controller
from platformer.level.model import Level
from platformer.replay.fingerprints import CHECK_BYTES, map_hash, tick_check
from platformer.replay.recording import Recording
from platformer.replay.rule_tables import renumbered, to_rules, tuned
from platformer.replay.session import HISTORY, Session
from platformer.replay.trace import Pose, poses_of
from platformer.replay.track import impose
from platformer.simulation.things.rule_set import Rules
from platformer.tiled import load_level


class Replayer(Session):
    """A session whose timeline comes from a recording. `advance` plays it; `step` takes over from where it is."""

    def __init__(
        self,
        recording: Recording,
        level: Level | None = None,
        *,
        trusted: Sequence[Controller | Rules] = (),
        history: float = HISTORY,
        as_it_happened: bool = True,
    ) -> None:
        """Finds the map unless given a `level`. No code runs but that of what is `trusted`. Raises InputError.

        Once the run diverges, the players follow their recorded tracks, unless `as_it_happened` is off.
        """
        self._origin = origin = str(recording.path or "recording")
        rules = to_rules(recording.rules, f"{origin}: rules", [each for each in trusted if isinstance(each, Rules)])
        controllers = [each for each in trusted if isinstance(each, Controller)]
        for index, (_, kind, arguments) in enumerate(recording.commands):
            if kind == "rules":  # refused now, and not in the middle of the run
                tuned(rules, arguments[0], f"{origin}: commands[{index}]")
        self._swaps = {
            index: to_controller(arguments[0], f"{origin}: commands[{index}]", controllers)
            for index, (_, kind, arguments) in enumerate(recording.commands)
            if kind == "swap"
        }
        controller = to_controller(recording.controller, f"{origin}: controller", controllers)
        zones = {
            name: to_controller(table, f"{origin}: zone_controllers.{name}", ())
            for name, table in recording.zone_controllers.items()
        }
        others = [
            (to_controller(each.controller, f"{origin}: others[{index}]", controllers), each.at)
            for index, each in enumerate(recording.others)
        ]
        level = level or find_level(recording, rules)
        super().__init__(
            level,
            controller,
            tick_rate=recording.tick_rate,
            solid=recording.solid,
            history=history,
            zone_controllers=zones,
            others=others,
            rules=rules,
            start=recording.start,
        )
        if len(self.simulation.players) != len(others) + 1:
            raise InputError(f"{origin}: damaged recording: start: it has another number of players")
        self.map_changed = map_hash(level, rules) != recording.map_hash
        self.diverged_at: int | None = None  # the first tick so far that is not as recorded
        self._commands, self._checks = list(recording.commands), bytearray(recording.checks)
        self.inputs += renumbered(recording.inputs, recording.buttons, rules.bits)
        self._inputs[1:] = [renumbered(each.inputs, recording.buttons, rules.bits) for each in recording.others]
        if as_it_happened and recording.tracks:
            self._tracks = [track.until(len(track)) for track in recording.tracks]
        self._tracked = min(map(len, self._tracks))  # how many ticks the recording has a track for
        played = controller, *self._swaps.values(), *(each for each, _ in others)
        self._has_code = ":" in rules.name or any(map(names_code, played))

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
            words = f"the run diverges from the recording at tick {self.diverged_at}"
            if not self.map_changed:
                cause = "a change to your code, or " * self._has_code + "a later correction to the simulation"
                words += f". The map is unchanged, so the likely cause is {cause}"
            if self.diverged_at <= self._tracked:
                words += ". From there, the player is shown as it was recorded"
            found.append(words)
        return [f"{self._origin}: {problem}" for problem in found]

    @property
    def poses(self) -> list[Pose]:
        """Each player on the present tick."""
        if self._is_on_track():
            return [track.at(self.tick) for track in self._tracks]
        return poses_of(self.simulation)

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
            self._movesets[index] = self._swaps[index].build(
                self.simulation.level.scale, self.simulation.level.body_scale
            )
        return self._movesets[index]

    def _repeat_tick(self) -> None:
        super()._repeat_tick()
        if self.diverged_at is None:
            start = (self.tick - 1) * CHECK_BYTES
            if tick_check(self.simulation) != self._checks[start : start + CHECK_BYTES]:
                self.diverged_at = self.tick
        if self._is_on_track():
            for player, pose in zip(self.simulation.players, self.poses, strict=True):
                impose(player, pose)
        self._extend_tracks()
        self._keep_keyframe()

    def _is_on_track(self) -> bool:
        return self.diverged_at is not None and self.diverged_at <= self.tick <= self._tracked

    def _drop_after(self, tick: int) -> None:
        super()._drop_after(tick)
        self._tracked = min(self._tracked, tick)


def find_level(recording: Recording, rules: Rules) -> Level:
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
        if map_hash(levels[-1], rules) == recording.map_hash:
            return levels[-1]
    if levels:
        return levels[0]
    if errors:
        raise errors[0]
    name = recording.map_paths[0] if recording.map_paths else "(made in code)"
    advice = "put it beside the recording, or name it with --map"
    raise InputError(f"{recording.path or 'recording'}: cannot find its map {name}; {advice}")
