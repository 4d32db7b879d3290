"""Decides where, and between which layers, the character starts."""

import re
from collections.abc import Collection
from dataclasses import replace

from platformer.level.model import Level, MapObject, Point
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.tiled.meaning.conventions import spawn_likeness
from platformer.tiled.meaning.floor import find_floor
from platformer.tiled.read.node import excerpt

_PLAYER = re.compile(r"\D*(player|hero)\D*1?\D*")


def place_spawn(level: Level, unclaimed: Collection[int], mapped: Point | None) -> tuple[Level, str]:
    """`level` with its spawn set, and a few words on what was taken. `unclaimed` objects have no role of their own."""
    if mapped:
        return replace(level, spawn=mapped), "the mapping's"
    chosen = max(level.objects(), key=lambda item: (_rank(item, item.id in unclaimed), _is_player(item)), default=None)
    if chosen is None or not _rank(chosen, chosen.id in unclaimed)[0]:
        floor = find_floor(level)
        left, top, right, bottom = level.bounds
        level = replace(level, spawn=floor or ((left + right) / 2, (top + bottom) / 2), spawn_guessed=True)
        return level, "none, so a floor" if floor else "none, so the middle"

    def settled(item: MapObject) -> MapObject:
        if item is chosen:
            return replace(item, role=Role.SPAWN)
        is_mistaken = item.role is Role.SPAWN and item.id in unclaimed and _is_another_thing(item)
        return replace(item, role=None) if is_mistaken else item

    index = next(index for index, layer in enumerate(level.layers) if chosen in layer.objects)
    layers = tuple(replace(layer, objects=tuple(map(settled, layer.objects))) for layer in level.layers)
    words = f"object {chosen.id}" if chosen.id > 0 else "tile"
    if label := chosen.name or chosen.class_name:
        words += f" {excerpt(label)}"
    return replace(level, spawn=chosen.feet, spawn_layer=index, layers=layers), words


def _is_player(item: MapObject) -> bool:
    """Whether its name or class is that of the first player, which settles a tie between spawns."""
    return any(spawn_likeness(name) == 2 and _PLAYER.fullmatch(plain(name)) for name in (item.name, item.class_name))


def _is_another_thing(item: MapObject) -> bool:
    """Whether an object in a layer such as "Spawns" is labelled as something other than the player."""
    return bool(item.class_name or item.name) and not (spawn_likeness(item.class_name) or spawn_likeness(item.name))


def _rank(item: MapObject, unclaimed: bool) -> tuple[int, int]:
    """How surely an object is the spawn; the first number is 0 if it is not."""
    likeness = max(spawn_likeness(item.class_name), spawn_likeness(item.name))
    if item.role is Role.SPAWN:
        if not unclaimed:
            return 4, likeness
        return 1 if _is_another_thing(item) else 3, likeness
    is_marker = item.sprite.text is None if item.sprite else len(item.shapes[0].points) == 1 or item.shapes[0].closed
    if not unclaimed or not is_marker or (item.role and likeness < 2):
        return 0, 0
    return likeness or int(spawn_likeness(item.layer) == 2), 0
