"""The bundled art of things."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import pygame

from platformer.assets import bundled
from platformer.level.parts import Tile
from platformer.view.character.animation import default_machine
from platformer.view.character.clips import Clip, Frame
from platformer.view.character.skin import Skin


class Figure(NamedTuple):
    """A skin, and how it is fitted to an object's box."""

    skin: Skin
    #: "stand" and "float" keep its shape, on the bottom or at the centre, and "tall" stands it at the height of the
    #: box. "stretch" fills the box with it, and "repeat" with copies.
    fit: str
    width: float  # px of the skin that the box covers, as its height is
    fills_picture: bool = True  # else its tile has a collision shape of that size


@cache
def figures() -> Mapping[str, Figure]:
    """By name. `python -m tools.worldart` draws them."""
    sheet = pygame.image.load(bundled("sprites/things.png"))
    index = json.loads(bundled("sprites/things.json").read_bytes())
    return {name: _figure(name, entry, sheet) for name, entry in index.items()}


def name_of(tile: Tile) -> str:
    """The figure that a tile is the still of, in any copy of the bundled tileset; "" if it has been painted over."""
    image = tile.image
    if image is None or image.path.parent.name != "props" or image.path.stem not in figures():
        return ""
    original = bundled("sprites/props") / image.path.name
    try:
        return image.path.stem if original.read_bytes() == (image.embedded or image.path.read_bytes()) else ""
    except OSError:
        return ""


def _figure(name: str, entry: Mapping[str, Any], sheet: pygame.Surface) -> Figure:
    (left, top, right, bottom), size = entry["box"], entry["clips"]["idle"]["first"][2:]
    middle = pygame.Vector2(size) / 2 - ((left + right) / 2, bottom)  # of every frame, from the feet
    clips = {}
    for clip, strip in entry["clips"].items():
        x, y, width, height = strip["first"]
        images = [sheet.subsurface(x + width * index, y, width, height) for index in range(strip["count"])]
        corner = middle.x - width / 2, middle.y - height / 2
        clips[clip] = Clip([Frame(image, *corner, strip["ms"] / 1000) for image in images])
    skin = Skin(name, clips, bottom - top, default_machine())
    return Figure(skin, entry["fit"], right - left, [right - left, bottom - top] == size)
