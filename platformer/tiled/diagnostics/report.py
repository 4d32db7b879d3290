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
    filled = [layer for layer in level.layers if _amount(layer)]
    names = ", ".join(excerpt(layer.name) for layer in level.layers)
    finding = "nothing is recognisably solid. " + (f"The layers are {names}." if names else "There are no layers.")
    if not filled:
        return f"{finding} Draw some ground in a layer named 'solid'"
    likeliest = max(filled, key=lambda layer: (not layer.look.backdrop, _amount(layer))).name
    line = mapping.line("layers", quoted(likeliest), "solid")
    return f"{finding} Pick one with --solid {shlex.quote(likeliest)}, or with {line}"


def _amount(layer: Layer) -> int:
    """How much of a layer might be ground: what has a size, and no role yet."""
    if layer.role:
        return 0
    shapes = sum(item.role is None and len(item.shapes[0].points) > 1 for item in layer.objects)
    return shapes + (0 if layer.cells is None else int(np.count_nonzero(layer.cells)))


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
