"""What the loader tells a designer about a map."""

import shlex
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from platformer.level.art import ImageFile, MissingImage
from platformer.level.model import Layer, Level, Point
from platformer.level.roles import Role
from platformer.tiled.meaning.mapping import MappingFile
from platformer.tiled.meaning.rules import quoted
from platformer.tiled.read.node import excerpt

_MOST_NAMES = 6
_FULL = 0.85  # of a layer's cells


def solid_layers(level: Level, gids: list[list[int]]) -> list[str]:
    """A few words for each layer with something to stand on. `gids` lists those that each layer uses."""
    found = []
    for layer, used in zip(level.layers, gids, strict=True):
        roles = [level.cell_role(layer, gid) for gid in used] + [item.role for item in layer.objects]
        name = excerpt(layer.name)
        if Role.SOLID not in roles:
            found += [f"two-way platforms in {name}"] * (Role.ONEWAY in roles)
        elif layer.role is Role.SOLID:
            found.append(f"layer {name}")
        elif used:
            found.append(f"{'tiles with collision shapes' if layer.shaped_tiles_solid else 'marked tiles'} in {name}")
        else:
            count = roles.count(Role.SOLID)
            found.append(f"{count} object{'s' * (count > 1)} in {name}")
    return found


def summary(level: Level, solids: list[str], spawn: str, mapping: Path | None) -> str:
    """One line on what was taken as solid and as the spawn."""
    more = f" and {len(solids) - _MOST_NAMES} more" * (len(solids) > _MOST_NAMES)
    line = f"solid: {', '.join(solids[:_MOST_NAMES]) or 'nothing'}{more}"
    line += f"; spawn: {spawn} at ({round(level.spawn[0])}, {round(level.spawn[1])})"
    return f"{level.path.name if level.path else 'level'}: {line}" + (f"; mapping: {mapping}" if mapping else "")


def nothing_solid(level: Level, mapping: MappingFile) -> str:
    """The warning for a map with nothing to stand on, with the flag and the line that would fix it."""
    filled = [layer for layer in level.layers if _may_be_ground(layer)]
    names = ", ".join(excerpt(layer.name) for layer in level.layers)
    finding = "nothing is recognisably solid. " + (f"The layers are {names}." if names else "There are no layers.")
    if not filled:
        return f"{finding} Draw some ground in a layer named 'solid'"
    advice = f"{finding} `platformer init {shlex.quote(str(level.path))}` will work out which is the ground"
    # Names and sizes alone cannot choose among several, and objects with a tile layer beside them are seldom ground.
    tiled = [layer for layer in filled if layer.cells is not None]
    likely = [layer for layer in tiled if not _is_full(layer)] if tiled else filled
    if len(likely) != 1 or (likely[0].look.backdrop and len(tiled) > 1):
        return f"{advice}; or name it with --solid LAYER"
    line = mapping.line("layers", quoted(likely[0].name), "solid")
    return f"{advice}; or try --solid {shlex.quote(likely[0].name)}, or {line}"


def _is_full(layer: Layer) -> bool:
    """As a whole it would wall the player in."""
    return layer.cells is not None and bool(np.count_nonzero(layer.cells) > _FULL * layer.cells.size)


def _may_be_ground(layer: Layer) -> bool:
    """Whether it has tiles, or nameless objects with a size, and no role yet."""
    nameless = (item for item in layer.objects if not (item.role or item.name or item.class_name))
    has_shapes = any(len(item.shapes[0].points) > 1 for item in nameless)
    return not layer.role and (has_shapes or (layer.cells is not None and bool(layer.cells.any())))


def missing_images(level: Level, images: Iterable[ImageFile], gids: list[list[int]]) -> tuple[MissingImage, ...]:
    """Each missing image with the first place that shows it."""
    places: dict[ImageFile | None, Point] = {}
    for layer, used in zip(level.layers, gids, strict=True):
        places.setdefault(layer.look.image, layer.origin)
        for item in layer.objects:
            if item.gid and item.sprite:
                places.setdefault(level.tile(item.gid).image, (item.sprite.x, item.sprite.y))
        for gid in used:
            image = level.tile(gid).image
            if image and image.missing and image not in places:
                for row, column in np.argwhere(layer.cells == gid)[:1].tolist():
                    x, y = (column + 0.5) * level.tile_width, (row + 0.5) * level.tile_height
                    places[image] = layer.origin[0] + x, layer.origin[1] + y
    return tuple(MissingImage(image.path, places.get(image)) for image in images)
