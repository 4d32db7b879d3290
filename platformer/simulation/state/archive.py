"""A captured state as bytes, and as a hash."""

import hashlib
import zlib
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

import msgspec

from platformer.errors import InputError, printable
from platformer.kcc.character.model import Moveset
from platformer.level.fingerprint import level_hash
from platformer.simulation.state.declared import SIMULATION
from platformer.simulation.state.references import Reader, SavedObject, Writer
from platformer.simulation.things.things import Things

MAGIC = b"platformer save\n"  # then two bytes of version, four of CRC-32, and MessagePack
VERSION = 1


class _Controller(msgspec.Struct):
    name: str
    settings: dict[str, Any]


class _Saved(msgspec.Struct):
    level: str
    rules: str
    tick_rate: float
    controllers: list[_Controller]
    objects: dict[int, SavedObject]
    state: dict[str, Any]


class Archive:
    """Writes and reads the states of one simulation."""

    def __init__(self, things: Things, tick_rate: float) -> None:
        self._things, self._world, self._tick_rate = things, things.game.world, float(tick_rate)
        self._rules = things.rules.name.rpartition(":")[2]  # a class is the same in any file

    def digest(self, captured: list[Any], named: Collection[str]) -> str:
        """A hash of all of a state. A controller's name counts only if it is among those that zones have `named`."""
        writer = Writer(self._things, exact=False)
        state = SIMULATION.encode(captured, writer)
        controllers = [(each["name"] in named and each["name"], each["settings"]) for each in writer.controllers]
        return hashlib.blake2b(msgspec.msgpack.encode((state, controllers, writer.objects)), digest_size=8).hexdigest()

    def write(self, captured: list[Any]) -> bytes:
        """A state as bytes. Raises TypeError if an added object has a property that is not plain data."""
        writer = Writer(self._things, exact=True)
        state = SIMULATION.encode(captured, writer)
        controllers = [_Controller(**each) for each in writer.controllers]
        body = msgspec.msgpack.encode(
            _Saved(self._level, self._rules, self._tick_rate, controllers, writer.objects, state)
        )
        return MAGIC + VERSION.to_bytes(2) + zlib.crc32(body).to_bytes(4) + body

    def read(self, data: bytes, at_hand: Iterable[Moveset]) -> list[Any]:
        """The inverse of `write`, which changes nothing. Raises InputError."""
        body = body_of(data)
        try:
            saved = msgspec.msgpack.decode(body, type=_Saved)
            if saved.rules != self._rules:
                raise InputError(f"saved game: its rules are {printable(saved.rules)}, and these are {self._rules}")
            if saved.level != self._level:
                name = self._world.level.path or "this level"
                raise InputError(f"saved game: it is not of {name}, or the level has changed since it was saved")
            if saved.tick_rate != self._tick_rate:
                raise InputError(f"saved game: it ran at {saved.tick_rate:g} Hz, and this runs at {self._tick_rate:g}")
            controllers = [msgspec.structs.asdict(each) for each in saved.controllers]
            reader = Reader(self._things, at_hand, controllers, saved.objects)
            return list(SIMULATION.decode(saved.state, reader).values())
        except (msgspec.DecodeError, AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
            raise InputError(f"saved game: damaged: {error}") from None

    @cached_property
    def _level(self) -> str:
        """The level's hash leaves out objects with no role, but a game may have taken those."""
        level = self._world.level
        zones = sorted(
            (item.id, *map(float, item.bounds)) for item in level.objects() if self._world.placed[item.id].zone
        )
        return f"{level_hash(level)}{zlib.crc32(msgspec.msgpack.encode(zones)):08x}"


def body_of(data: bytes) -> bytes:
    """What follows a save's header, once that shows it to be whole. Raises InputError."""
    head, body = data[len(MAGIC) : len(MAGIC) + 6], data[len(MAGIC) + 6 :]
    if not data.startswith(MAGIC):
        raise InputError("saved game: not one that save() made")
    if (version := int.from_bytes(head[:2])) > VERSION:
        raise InputError(
            f"saved game: version {version} is newer than this program reads ({VERSION}); upgrade platformer"
        )
    if version != VERSION or head[2:] != zlib.crc32(body).to_bytes(4):
        raise InputError("saved game: damaged or cut short")
    return body
