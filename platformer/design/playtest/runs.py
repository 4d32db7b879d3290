"""People's attempts at a level, read from the recordings that `play --log` keeps."""

import math
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from platformer.errors import FileError, InputError
from platformer.level.model import Level, Point
from platformer.replay.fingerprints import map_hash
from platformer.replay.recording import Recording, load_recording
from platformer.replay.track import Track
from platformer.simulation.things.rule_set import Rules

TELEPORT = 64.0  # px at scale 1 in one tick, beyond which a path is broken


class Attempt(NamedTuple):
    """One player's run."""

    file: Path
    paths: tuple[tuple[Point, ...], ...]  # the feet, in a stretch for each life
    deaths: tuple[Point, ...]
    finished: float | None  # s that it took to get to the goal
    outdated: bool  # the map has changed since


class Runs:
    """The recordings in a folder and those under it. Their tracks are read: nothing is simulated, and no code runs."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise FileError(folder, "is not a folder; `platformer play --log` makes one")
        self.skipped: list[str] = []  # why, for each file that is of no use
        self._recordings: list[tuple[Path, Recording]] = []
        for path in sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".json"):
            try:
                recording = load_recording(path)
                if not recording.tracks:
                    raise FileError(path, "is from before recordings held the player's path")
                self._recordings.append((path, recording))
            except InputError as error:
                self.skipped.append(str(error))

    def on(self, level: Level, rules: Rules) -> list[Attempt]:
        """Those made on this level, or on an earlier version of a map of its name."""
        digest, name = map_hash(level, rules), level.path.stem if level.path else None
        return [
            _attempt(path, track, recording.tick_rate, level.scale, recording.map_hash != digest)
            for path, recording in self._recordings
            if recording.map_hash == digest or any(PurePosixPath(each).stem == name for each in recording.map_paths)
            for track in recording.tracks
        ]


def _attempt(file: Path, track: Track, tick_rate: float, scale: float, outdated: bool) -> Attempt:
    paths: list[list[Point]] = []
    deaths: list[Point] = []
    finished, alive = None, False
    for tick in range(1, len(track) + 1):
        pose = track.at(tick)
        feet = pose.x, pose.y
        if pose.look.alive and (not alive or math.dist(feet, paths[-1][-1]) > TELEPORT * scale):
            paths.append([feet])
        elif alive and feet != paths[-1][-1]:
            paths[-1].append(feet)
        if alive and not pose.look.alive:
            deaths.append(feet)
        if pose.look.finished and finished is None:
            finished = tick / tick_rate
        alive = pose.look.alive
    return Attempt(file, tuple(map(tuple, paths)), tuple(deaths), finished, outdated)


def summary(attempts: list[Attempt]) -> str:
    """How people fared."""
    times = sorted(each.finished for each in attempts if each.finished is not None)
    words = f"attempts: {len(attempts)}; finished: {len(times)}"
    words += f", the best in {times[0]:.1f} s" if times else ""
    words += f"; deaths: {sum(len(each.deaths) for each in attempts)}"
    outdated = sum(each.outdated for each in attempts)
    return words + (f"; on an earlier version of the map: {outdated}" if outdated else "")
