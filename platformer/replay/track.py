"""Where a player was on each tick. It shows a run as it happened, whatever has been corrected since."""

import itertools
import json
import math
import zlib
from array import array
from typing import Annotated, Any

import msgspec
import numpy as np

from platformer.arguments import LARGEST
from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character
from platformer.kcc.solver.casts import TOUCH
from platformer.kcc.solver.ground import find_ground, leave_ground
from platformer.replay.trace import Look, Pose, pose_of

STEPS = 1000  # in a px, and in a px/s: a file keeps motion to this
MOST_BYTES = 4096  # of JSON for each tick, so that a small file cannot unpack to a huge one

Column = list[Annotated[int, msgspec.Meta(ge=-(2**53), le=2**53)]]


class _Packed(msgspec.Struct):
    """Each column holds second differences, which steady acceleration keeps near 0."""

    x: Column
    y: Column
    vx: Column
    vy: Column
    looks: list[tuple[Annotated[int, msgspec.Meta(ge=1)], dict[str, Any]]]  # for how many ticks, and what is new


class Track:
    """A pose for each tick from 1."""

    def __init__(self) -> None:
        self._motion = array("d")  # x, y, vx, vy
        self._looks: list[Look] = []  # ticks that look alike share one

    def __len__(self) -> int:
        return len(self._looks)

    def at(self, tick: int) -> Pose:
        """The pose after a tick."""
        x, y, vx, vy = self._motion[4 * tick - 4 : 4 * tick]
        return Pose(x, y, vx, vy, self._looks[tick - 1])

    def add(self, pose: Pose) -> None:
        """Adds the next tick's."""
        self._motion.extend(pose[:4])
        self._looks.append(self._looks[-1] if self._looks and self._looks[-1] == pose.look else pose.look)

    def until(self, tick: int) -> "Track":
        """A copy that ends with a tick."""
        track = Track()
        track._looks = self._looks[:tick]
        track._motion = self._motion[: 4 * len(track)]
        return track

    def pack(self) -> bytes:
        """As a recording's file holds it: JSON, deflated."""
        motion = np.nan_to_num(np.array(self._motion).reshape(-1, 4).T).clip(-LARGEST, LARGEST)
        columns = np.diff(np.rint(motion * STEPS).astype(np.int64), 2, prepend=np.zeros((4, 2), np.int64))
        looks, before = [], dict[str, Any]()
        for look, ticks in itertools.groupby(self._looks):
            now = msgspec.structs.asdict(look)
            looks.append((len(list(ticks)), {key: value for key, value in now.items() if before.get(key) != value}))
            before = now
        packed = dict(zip(_Packed.__struct_fields__, (*columns.tolist(), looks), strict=True))
        return zlib.compress(json.dumps(packed, separators=(",", ":")).encode(), 9)

    @classmethod
    def unpack(cls, data: bytes, most_ticks: int) -> "Track":
        """The inverse of `pack`. Raises ValueError."""
        try:
            text = zlib.decompressobj().decompress(data, MOST_BYTES * (most_ticks + 1))
            packed = msgspec.convert(json.loads(text), _Packed)
        except (zlib.error, RecursionError) as error:
            raise ValueError(str(error)) from None
        columns = packed.x, packed.y, packed.vx, packed.vy
        ticks = sum(count for count, _ in packed.looks)
        if ticks > most_ticks or any(len(column) != ticks for column in columns):
            raise ValueError("its columns differ in length, or are longer than the run")
        track, fields = cls(), dict[str, Any]()
        motion = np.array(columns, np.float64).cumsum(axis=1).cumsum(axis=1) / STEPS
        track._motion.frombytes(motion.clip(-LARGEST, LARGEST).T.tobytes())
        for count, new in packed.looks:
            fields |= new
            track._looks += [msgspec.convert(fields, Look)] * count
        return track


def impose(character: Character, pose: Pose) -> None:
    """Makes a character what a track says, after a tick that may have left it otherwise."""
    now, look = pose_of(character, pose.look.health is not None), pose.look
    if now.look == look and math.dist(now[:4], pose[:4]) <= 1 / STEPS:
        return
    log, tick = character.log, character.world.tick
    if look.alive != character.alive:
        character.alive, character.dead_for = look.alive, 0.0
    character.half_width, character.height = look.width / 2, look.height
    character.turn(look.gravity, anyway=True)
    character.x, character.y = pose.x, pose.y
    with OwnFrame(character):
        character.y -= 1 / STEPS  # above the floor that rounding may have put it in
        leave_ground(character)
        if look.grounded:
            find_ground(character, TOUCH)
    character.enter(character.moveset.states.get(look.state, character.state))
    character.last_x, character.last_y = character.x, character.y = pose.x, pose.y
    character.vx, character.vy, character.facing, character.finished = pose.vx, pose.vy, look.facing, look.finished
    if look.health is not None:
        character.health, character.items = min(look.health, character.full_health), look.items or {}
    if "respawn" in look.events or "respawn" in now.look.events:  # no frame shows it on its way there
        character.previous_x, character.previous_y = pose.x, pose.y
    subjects = {name: subject for _, name, subject in log}
    character.log = tuple((tick, name, subjects.get(name)) for name in look.events)
