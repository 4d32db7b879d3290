"""A recording, and its file. Reading one runs nothing: it is plain data until a `Replayer` plays it."""

import base64
import itertools
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from platformer.errors import InputError
from platformer.files import read_text, write_whole
from platformer.kcc.controllers.tables import Table, changed, changes, portable
from platformer.kcc.input import Input
from platformer.level.model import Point
from platformer.replay import layout, maps
from platformer.replay.commands import ARGUMENTS, Command
from platformer.replay.fingerprints import CHECK_BYTES
from platformer.replay.track import Track

FORMAT = "platformer recording"


class OtherPlayer(NamedTuple):
    """A player after the first."""

    controller: Table
    at: Point
    inputs: Sequence[Input]


@dataclass(frozen=True)
class Recording:
    """A run from its first tick. `inputs` has the first player's input for each."""

    map_paths: Sequence[str]  # where to look for the map, in order: paths, or a bundled map's name
    map_hash: str
    solid: Sequence[str]
    tick_rate: float
    controller: Table
    zone_controllers: Mapping[str, Table]
    inputs: Sequence[Input]
    commands: Sequence[Command]
    checks: bytes  # a hash of each tick's state
    others: Sequence[OtherPlayer] = ()
    tracks: Sequence[Track] = ()  # one for each player; version 1 has none
    rules: Table | None = None  # their name and settings
    buttons: Mapping[str, int] = field(default_factory=dict)  # the game's own, each with its bit in the input
    start: bytes | None = None  # the saved game that it begins from, if not from the level's beginning
    path: Path | None = None  # the file that it was read from

    def save(self, path: str | Path) -> None:
        """Writes its file, whole or not at all. Raises InputError."""
        path = Path(path)
        fields = {
            "format": FORMAT,
            "version": layout.VERSION,
            "map": {"paths": maps.as_written(self.map_paths, path), "hash": self.map_hash, "solid": list(self.solid)},
            "tick_rate": self.tick_rate,
            "rules": self.rules,
            "buttons": self.buttons,
            "controller": portable(self.controller),
            "zone_controllers": {name: portable(table) for name, table in self.zone_controllers.items()},
            "input": _runs(self.inputs),
            "others": [
                {"controller": portable(controller), "at": at, "input": _runs(inputs)}
                for controller, at, inputs in self.others
            ],
            "commands": _command_rows(self.controller, self.commands),
            "checks": base64.b64encode(self.checks).decode(),
            "tracks": [base64.b64encode(track.pack()).decode() for track in self.tracks],
        }
        fields |= {} if self.start is None else {"start": base64.b64encode(self.start).decode()}
        lines = [f'"{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in fields.items()]
        write_whole(path, "{\n" + ",\n".join(lines) + "\n}\n")


def load_recording(path: str | Path) -> Recording:
    """Reads a recording's file. Raises InputError for one that is missing, damaged or too new."""
    path = Path(path)
    try:
        fields = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a recording, or a damaged one: {error}") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InputError(f'{path}: not a recording: it lacks "format": "{FORMAT}"')
    version, newest = fields.get("version"), layout.VERSION
    if type(version) is int and version > newest:
        raise InputError(f"{path}: version {version} is newer than this program reads ({newest}); upgrade platformer")
    try:
        return _read(msgspec.convert(fields, layout.File), path)
    except (ValueError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: damaged recording: {error}") from None


def _runs(inputs: Sequence[Input]) -> list[list[float]]:
    return [
        [len(list(ticks)), each.held, *(() if each == Input(each.held) else (each.axis, each.taps))]
        for each, ticks in itertools.groupby(inputs)
    ]


def _command_rows(controller: Table, commands: Sequence[Command]) -> list[list[Any]]:
    """A swap that only changes values is written as a "tweak" of those: a slider makes one on every frame."""
    rows, controller = [], portable(controller)
    for tick, kind, arguments in commands:
        if kind == "swap":
            before, controller = controller, portable(arguments[0])
            differences = changes(before, controller)
            kind, arguments = (kind, (controller,)) if differences is None else ("tweak", (differences,))
        rows.append([tick, kind, *arguments])
    return rows


def _read(file: layout.File, path: Path) -> Recording:
    ticks = len(file.checks) // CHECK_BYTES
    controller = _table(file.controller, "controller")
    others = [
        OtherPlayer(_table(each.controller, f"others[{n}]"), each.at, _inputs(each.input, f"others[{n}]", file.checks))
        for n, each in enumerate(file.others)
    ]
    with _in("tracks"):
        if len(file.tracks) not in (0, len(others) + 1):
            raise ValueError(f"there are {len(file.tracks)} for {len(others) + 1} player(s)")
        tracks = [Track.unpack(track, ticks) for track in file.tracks]
    return Recording(
        maps.as_read(file.map.paths, path),
        file.map.hash,
        file.map.solid,
        file.tick_rate,
        controller,
        {name: _table(table, f"zone_controllers.{name}") for name, table in file.zone_controllers.items()},
        _inputs(file.input, "input", file.checks),
        _commands(file.commands, controller, ticks),
        file.checks,
        others,
        tracks,
        None if file.rules is None else msgspec.structs.asdict(file.rules),
        file.buttons,
        file.start,
        path,
    )


def _inputs(runs: list[layout.Run], place: str, checks: bytes) -> list[Input]:
    if (total := sum(run.ticks for run in runs)) * CHECK_BYTES != len(checks):
        raise ValueError(f"{place}: has {total} ticks, but there are checks for {len(checks) / CHECK_BYTES:g}")
    return [each for run in runs for each in [Input(run.held, run.axis, run.taps)] * run.ticks]


def _commands(rows: list[list[Any]], controller: Table, ticks: int) -> list[Command]:
    commands: list[Command] = []
    for index, row in enumerate(rows):
        with _in(f"commands[{index}]"):
            tick, kind = msgspec.convert(row[:2], tuple[int, str])
            if not (earliest := commands[-1].tick if commands else 0) <= tick <= ticks:
                raise ValueError(f"its tick must be from {earliest} to {ticks}, not {tick}")
            if kind in ("swap", "tweak"):
                (table,) = msgspec.convert(row[2:], tuple[Table])
                controller = _table(table if kind == "swap" else changed(controller, table), kind)
                commands.append(Command(tick, "swap", (controller,)))
            elif kind in ARGUMENTS:
                commands.append(Command(tick, kind, msgspec.convert(row[2:], ARGUMENTS[kind])))
            else:
                raise ValueError(f"there is no command {kind!r:.40}")
    return commands


def _table(table: Table, place: str) -> Table:
    """Only its outline is checked here. Its settings are checked as a controller file's are, when it is played."""
    with _in(place):
        msgspec.convert(table, layout.Controller)
    return table


@contextmanager
def _in(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.ValidationError) as error:
        raise ValueError(f"{place}: {error}") from None
