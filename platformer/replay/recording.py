"""A recording, and its file. Reading one runs nothing: it is plain data until a `Replayer` plays it."""

import base64
import itertools
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from platformer.assets import bundled_maps
from platformer.errors import InputError
from platformer.files import read_text, write_whole
from platformer.kcc.controllers.tables import Table, changed, changes
from platformer.kcc.input import Input
from platformer.replay.fingerprints import CHECK_BYTES
from platformer.simulation.arguments import LARGEST
from platformer.simulation.simulation import TICK_RATES

FORMAT = "platformer recording"
VERSION = 1
MOST_BOTS = 100_000

#: The kinds of command that take numbers, and the type of each. "swap" takes a controller's table.
NUMBERS: dict[str, tuple[type, ...]] = {
    "teleport": (float, float),  # x, y
    "respawn": (),
    "drag": (int, float, float),  # object id, x, y
    "bots": (int,),  # how many there are from now on
    "place": (float, float, float, float, int, float, float),  # x, y, vx, vy, facing, respawn x, respawn y
}


class Command(NamedTuple):
    """Something other than input that was done after a tick and before the next."""

    tick: int
    kind: str
    arguments: tuple[Any, ...]


@dataclass(frozen=True)
class Recording:
    """A run from its first tick. `inputs` has the player's input for each."""

    map_paths: Sequence[str]  # where to look for the map, in order: paths, or a bundled map's name
    map_hash: str
    solid: Sequence[str]
    tick_rate: float
    controller: Table
    zone_controllers: Mapping[str, Table]
    inputs: Sequence[Input]
    commands: Sequence[Command]
    checks: bytes  # a hash of each tick's state
    path: Path | None = None  # the file that it was read from

    def save(self, path: str | Path) -> None:
        """Writes its file, whole or not at all. Raises InputError."""
        path = Path(path)
        fields = {
            "format": FORMAT,
            "version": VERSION,
            "map": _map_fields(self.map_paths, path) | {"hash": self.map_hash, "solid": list(self.solid)},
            "tick_rate": self.tick_rate,
            "controller": self.controller,
            "zone_controllers": self.zone_controllers,
            "input": [_run(controls, len(list(ticks))) for controls, ticks in itertools.groupby(self.inputs)],
            "commands": _command_rows(self.controller, self.commands),
            "checks": base64.b64encode(self.checks).decode(),
        }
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
    version = fields.get("version")
    if type(version) is int and version > VERSION:
        raise InputError(f"{path}: version {version} is newer than this program reads ({VERSION}); upgrade platformer")
    try:
        return _read(fields, path)
    except _DamageError as error:
        raise InputError(f"{path}: damaged recording: {error}") from None


def _map_fields(paths: Sequence[str], destination: Path) -> dict[str, Any]:
    """A bundled map goes by its name; any other by its path from the recording, and from the root."""
    if not paths or paths[0] in bundled_maps():
        return {"paths": list(paths)}
    whole = Path(next((path for path in paths if Path(path).is_file()), paths[0]))
    try:
        return {"paths": [f"./{Path(os.path.relpath(whole, destination.resolve().parent)).as_posix()}", str(whole)]}
    except ValueError:  # on another drive
        return {"paths": [str(whole)]}


def _run(controls: Input, ticks: int) -> list[float]:
    if controls == Input(controls.held):
        return [ticks, controls.held]
    return [ticks, controls.held, controls.axis, controls.taps]


def _command_rows(controller: Table, commands: Sequence[Command]) -> list[list[Any]]:
    """A swap that only changes values is written as a "tweak" of those: a slider makes one on every frame."""
    rows = []
    for tick, kind, arguments in commands:
        if kind == "swap":
            differences, controller = changes(controller, arguments[0]), arguments[0]
            if differences is not None:
                kind, arguments = "tweak", (differences,)
        rows.append([tick, kind, *arguments])
    return rows


class _DamageError(Exception):
    """Names the field and its fault."""


def _read(fields: dict[str, Any], path: Path) -> Recording:
    _number(fields.get("version"), "version", int, 1, VERSION)
    place = _typed(fields.get("map"), "map", dict)
    try:
        checks = base64.b64decode(_typed(fields.get("checks"), "checks", str), validate=True)
    except ValueError:
        raise _DamageError("checks: not base64") from None
    inputs = _inputs(_typed(fields.get("input"), "input", list), len(checks))
    controller = _table(fields.get("controller"), "controller")
    zones = _typed(fields.get("zone_controllers"), "zone_controllers", dict)
    folder = path.resolve().parent
    return Recording(
        [os.path.normpath(folder / p) if p.startswith("./") else p for p in _texts(place.get("paths"), "map.paths")],
        _typed(place.get("hash"), "map.hash", str),
        _texts(place.get("solid"), "map.solid"),
        _number(fields.get("tick_rate"), "tick_rate", float, *TICK_RATES),
        controller,
        {name: _table(table, f"zone_controllers.{name}") for name, table in zones.items()},
        inputs,
        _commands(_typed(fields.get("commands"), "commands", list), controller, len(inputs)),
        checks,
        path,
    )


def _inputs(runs: list[Any], check_bytes: int) -> list[Input]:
    held_for: list[tuple[Input, int]] = []
    for index, run in enumerate(runs):
        place = f"input[{index}]"
        if len(_typed(run, place, list)) not in (2, 4):
            raise _DamageError(f"{place}: expected [ticks, held] or [ticks, held, axis, taps]")
        ticks, held, axis, taps = (*run, 0.0, 0)[:4]
        buttons = [_number(bits, place, int, 0, 2**30) for bits in (held, taps)]
        controls = Input(buttons[0], _number(axis, place, float, -1, 1), buttons[1])
        held_for.append((controls, _number(ticks, f"{place}: ticks", int, 1, LARGEST)))
    if (total := sum(ticks for _, ticks in held_for)) * CHECK_BYTES != check_bytes:
        raise _DamageError(f"input: has {total} ticks, but there are checks for {check_bytes / CHECK_BYTES:g}")
    return [controls for controls, ticks in held_for for _ in range(ticks)]


def _commands(rows: list[Any], controller: Table, ticks: int) -> list[Command]:
    commands: list[Command] = []
    for index, row in enumerate(rows):
        place = f"commands[{index}]"
        if len(_typed(row, place, list)) < 2:
            raise _DamageError(f"{place}: expected a tick and a command")
        tick = _number(row[0], f"{place}: tick", int, commands[-1].tick if commands else 0, ticks)
        kind, given = _typed(row[1], place, str), row[2:]
        if kind in ("swap", "tweak") and len(given) == 1:
            table = _typed(given[0], place, dict)
            controller = _table(table if kind == "swap" else changed(controller, table), place)
            commands.append(Command(tick, "swap", (controller,)))
        elif kind in NUMBERS and len(given) == len(NUMBERS[kind]):
            limits = (0, MOST_BOTS) if kind == "bots" else (-LARGEST, LARGEST)
            numbers = [_number(value, place, of, *limits) for value, of in zip(given, NUMBERS[kind], strict=True)]
            commands.append(Command(tick, kind, tuple(numbers)))
        else:
            raise _DamageError(f"{place}: there is no command {kind!r:.40} with {len(given)} values")
    return commands


def _table(value: Any, place: str) -> Table:
    table: Table = _typed(value, place, dict)
    _typed(table.get("name"), f"{place}.name", str)
    settings = _typed(table.get("settings"), f"{place}.settings", dict)
    _typed(settings.get("behaviour"), f"{place}.settings.behaviour", str)
    _typed(settings.get("abilities"), f"{place}.settings.abilities", dict)
    _texts(settings.get("states"), f"{place}.settings.states")
    return table


def _texts(value: Any, place: str) -> list[str]:
    return [_typed(each, place, str) for each in _typed(value, place, list)]


def _typed(value: Any, place: str, kind: type) -> Any:
    if not isinstance(value, kind):
        wanted = "a table" if kind is dict else "a list" if kind is list else "text"
        raise _DamageError(f"{place}: expected {wanted}, not {value!r:.40}")
    return value


def _number(value: Any, place: str, kind: type, low: float, high: float) -> Any:
    if type(value) not in (int, kind) or not low <= value <= high:
        wanted = "a whole number" if kind is int else "a number"
        raise _DamageError(f"{place}: expected {wanted} from {low:g} to {high:g}, not {value!r:.40}")
    return kind(value)
