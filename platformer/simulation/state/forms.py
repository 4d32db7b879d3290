"""The forms in which values of the state are kept."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from rpds import HashTrieMap

from platformer.geometry.frame import FRAMES
from platformer.kcc.controllers.tables import short_name
from platformer.simulation.state.declaration import Form, Siblings, list_of, plain, referred
from platformer.simulation.state.references import Reader, Writer
from platformer.simulation.things.rule import RuleMemory
from platformer.world.edits import Edits, Pose, no_edits, with_tile
from platformer.world.moving_zones import MovingZone
from platformer.world.placed import Placed


def _number(data: Any, reader: Reader, siblings: Siblings) -> float:
    if math.isnan(number := msgspec.convert(data, float)):
        raise ValueError("not a number")
    return number


NUMBER = Form(lambda value, writer, siblings: float(value), _number)
WHOLE, FLAG = plain(int), plain(bool)
FACE, SOLID = referred(Writer.face, Reader.face), referred(Writer.solid, Reader.solid)
BODY, ZONE = referred(Writer.solid, Reader.body), referred(Writer.zone, Reader.zone)
ZONES = list_of(ZONE)
FRAME = Form(lambda frame, writer, siblings: frame.name, lambda name, reader, siblings: FRAMES[name])
MOVESET = referred(Writer.moveset, Reader.moveset)
STATE = Form(
    lambda state, writer, siblings: state.name, lambda name, reader, siblings: siblings["moveset"].states[name]
)


def _write_memory(memory: tuple[float, ...], writer: Writer, siblings: Siblings) -> dict[str, float]:
    return dict(zip(map(short_name, siblings["moveset"].memory_names), memory, strict=True))


def _read_memory(data: Any, reader: Reader, siblings: Siblings) -> tuple[float, ...]:
    """By name, so that an ability may gain a memory and older saves still load."""
    saved, moveset = msgspec.convert(data, dict[str, float]), siblings["moveset"]
    return tuple(map(saved.get, map(short_name, moveset.memory_names), moveset.initial_memory))


MEMORY = Form(_write_memory, _read_memory, tuple, list)

#: A subject may be any object of a game's, so only text is kept. Those of the last tick have been sent anyway.
LOG = Form(
    lambda log, writer, siblings: [
        (tick, name, about if isinstance(about, str) else None) for tick, name, about in log
    ],
    lambda data, reader, siblings: msgspec.convert(data, tuple[tuple[int, str, str | None], ...]),
)


class _SavedEdits(msgspec.Struct):
    tiles: list[tuple[int, int, int, int]]  # layer's index, column, row, gid
    added: list[int]
    disabled: list[int]
    driven: list[tuple[int, Pose]]
    next_id: int


def _write_edits(edits: Edits, writer: Writer, siblings: Siblings) -> _SavedEdits:
    tiles = sorted((*cell, gid) for square in edits.tiles.values() for cell, gid in square.items())
    added = [writer.item(edits.added[identity].item) for identity in sorted(edits.added)]
    return _SavedEdits(tiles, added, sorted(edits.disabled), sorted(edits.driven.items()), edits.next_id)


def _read_edits(data: Any, reader: Reader, siblings: Siblings) -> Edits:
    saved, world = msgspec.convert(data, _SavedEdits), reader.world
    edited = no_edits().tiles
    for layer, column, row, gid in saved.tiles:
        tiles = world.terrain.layers.get(layer)
        if tiles is None or not (0 <= row < tiles.cells.shape[0] and 0 <= column < tiles.cells.shape[1]):
            raise ValueError(f"the map has no cell at column {column}, row {row} of layer {layer}")
        tiles.meaning(gid)
        edited = with_tile(edited, (layer, column, row), gid)
    if unknown := {*saved.disabled} - {*saved.added} - world.own.keys():
        raise ValueError(f"the map has no object {min(unknown)}")
    if taken := world.own.keys() & {*saved.added, saved.next_id}:
        raise ValueError(f"the map has an object {min(taken)} of its own")
    return Edits(
        edited,
        HashTrieMap({identity: reader.placed(identity) for identity in saved.added}),
        HashTrieMap(dict.fromkeys(saved.disabled, True)),
        HashTrieMap(dict(saved.driven)),
        saved.next_id,
    )


EDITS = Form(_write_edits, _read_edits)


def _motions(moves: Callable[[Placed], bool]) -> Form:
    def read(data: Any, reader: Reader, siblings: Siblings) -> Any:
        motions = msgspec.convert(data, tuple[tuple[float, float, float, float, float, float], ...])
        world = reader.world
        present = [*(world.placed[identity] for identity in world.own), *siblings["edits"].added.values()]
        if len(motions) != sum(map(moves, present)):
            raise ValueError("the map has another number of moving things")
        if not all(math.isfinite(number) for motion in motions for number in motion):
            raise ValueError("not a finite number")
        return motions

    return Form(lambda motions, writer, siblings: motions, read)


BODY_MOTIONS = _motions(lambda placed: placed.body is not None)
ZONE_MOTIONS = _motions(lambda placed: isinstance(placed.zone, MovingZone))


def _by_name(memories: Mapping[str, RuleMemory], numbers: tuple[float, ...]) -> dict[str, float]:
    return dict(zip(memories, numbers, strict=True))


def _in_order(memories: Mapping[str, RuleMemory], data: Any) -> tuple[float, ...]:
    saved = msgspec.convert(data, dict[str, float])
    return tuple(saved.get(name, memory.initial) for name, memory in memories.items())


def _rule_memory(owner: str) -> Form:
    return Form(
        lambda numbers, writer, siblings: _by_name(getattr(writer.things, owner), numbers),
        lambda data, reader, siblings: _in_order(getattr(reader.things, owner), data),
    )


CHARACTER_MEMORY, GAME_MEMORY = _rule_memory("on_character"), _rule_memory("on_game")
THING_MEMORIES = Form(
    lambda kept, writer, siblings: [
        (*key, _by_name(writer.things.on_thing[key[1]], kept[key])) for key in sorted(kept)
    ],
    lambda data, reader, siblings: HashTrieMap(
        {
            (identity, rule): _in_order(reader.things.on_thing[rule], numbers)
            for identity, rule, numbers in msgspec.convert(data, list[tuple[int, str, Any]])
        }
    ),
)
RULES = Form(
    lambda rules, writer, siblings: rules.to_table(),
    lambda data, reader, siblings: reader.things.rules.changed(msgspec.convert(data, dict[str, Any])),
)
