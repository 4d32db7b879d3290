"""Makes one stack of the layers of all the maps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np

from platformer.level.model import Layer, Level

_SPARSEST = 16  # cells in a joined layer for each cell of its parts; maps further apart keep their own layers

Slot = list[Layer]  # layers of one name, from different maps


def stacked(maps: Sequence[Level], start: Level) -> tuple[list[Layer], list[Layer]]:
    """The layers behind the characters, and those in front. `start` is the map that has the world's spawn."""
    behind = len(start.layers) if start.spawn_layer is None else start.spawn_layer + 1
    front_names = {layer.name for layer in start.layers[behind:]} - {layer.name for layer in start.layers[:behind]}
    back: list[Slot] = []
    front: list[Slot] = []
    for level in maps:
        in_front = (index for index, layer in enumerate(level.layers) if layer.name in front_names)
        split = next(in_front, len(level.layers)) if level.spawn_layer is None else level.spawn_layer + 1
        back, front = _aligned(back, level.layers[:split]), _aligned(front, level.layers[split:])
    repeats: set[object] = set()
    back_layers, front_layers = (
        [layer for slot in slots for layer in _joined(slot, start) if not _is_repeated(layer, repeats)]
        for slots in (back, front)
    )
    return back_layers, front_layers


def _aligned(slots: list[Slot], layers: Sequence[Layer]) -> list[Slot]:
    """`slots` with one more map's layers, each beside those of its name, so that every map keeps its own order."""
    matcher = SequenceMatcher(None, [slot[0].name for slot in slots], [layer.name for layer in layers], autojunk=False)
    result: list[Slot] = []
    for tag, first, end, own_first, own_end in matcher.get_opcodes():
        pairs = slots[first:end], layers[own_first:own_end]
        if tag == "equal":
            result += [[*slot, layer] for slot, layer in zip(*pairs, strict=True)]
        else:
            added = [*pairs[0], *([layer] for layer in pairs[1])]
            # A backdrop that repeats across the world goes first, or it would cover the other maps.
            result += added if result else sorted(added, key=lambda slot: not any(slot[0].look.repeat))
    return result


def _is_repeated(layer: Layer, seen: set[object]) -> bool:
    """Whether an earlier map has already laid this image across the whole world."""
    if not (layer.look.image and any(layer.look.repeat)):
        return False
    key = layer.name, layer.look.image, None if layer.look.parallax != (1, 1) else layer.origin[layer.look.repeat[0]]
    is_known = key in seen
    seen.add(key)
    return is_known


def _joined(slot: Slot, level: Level) -> Iterator[Layer]:
    """One layer for those that mean and look the same, if their cells share a grid and do not overlap."""
    groups: list[tuple[object, Slot]] = []
    for layer in slot:
        key = [value for name, value in vars(layer).items() if name not in ("id", "objects", "cells", "origin")]
        if layer.cells is not None:
            key += [layer.origin[0] % level.tile_width, layer.origin[1] % level.tile_height]
        fits = (group for known, group in groups if known == key and not layer.look.image)
        if group := next((group for group in fits if not any(_overlap(layer, each, level) for each in group)), None):
            group.append(layer)
        else:
            groups.append((key, [layer]))
    for _, group in groups:
        yield from _as_one(group, level)


def _area(layer: Layer, level: Level) -> tuple[int, int, int, int]:
    """Its first column and row in the world, and those after its last."""
    rows, columns = (0, 0) if layer.cells is None else layer.cells.shape
    column, row = int(layer.origin[0] // level.tile_width), int(layer.origin[1] // level.tile_height)
    return column, row, column + columns, row + rows


def _overlap(first: Layer, second: Layer, level: Level) -> bool:
    a, b = _area(first, level), _area(second, level)
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _as_one(group: Slot, level: Level) -> Slot:
    joined = replace(group[0], objects=tuple(item for layer in group for item in layer.objects))
    if joined.cells is None:
        return [joined]
    areas = np.array([_area(layer, level) for layer in group])
    corner = areas[:, :2].min(axis=0)
    columns, rows = (areas[:, 2:].max(axis=0) - corner).tolist()
    if columns * rows > _SPARSEST * np.prod(areas[:, 2:] - areas[:, :2], axis=1).sum():
        return group
    cells = np.zeros((rows, columns), np.uint32)
    for layer, (left, top, right, bottom) in zip(group, areas - np.tile(corner, 2), strict=True):
        cells[top:bottom, left:right] = layer.cells
    origin = min(layer.origin[0] for layer in group), min(layer.origin[1] for layer in group)
    return [replace(joined, cells=cells, origin=origin)]
