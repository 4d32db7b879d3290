"""Collects the parts of a level that is made in code."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from platformer.arguments import expect, finite, rectangle
from platformer.errors import FileError, InputError, suggestion
from platformer.files import read_bytes
from platformer.level.art import IMAGE_FORMATS, ImageFile, Sprite
from platformer.level.names import role_called, with_standard_names
from platformer.level.parts import Bounds, Layer, MapObject, Point, Properties, Shape, Tile, union
from platformer.level.roles import Role

#: Properties that hold another object: its id, or here its name.
REFERENCES = ("path", "target", "to")
_SIDES = ("left", "top", "right", "bottom")
_HEADROOM = 8  # tiles above the spawn that a level of loose shapes keeps in view


class LevelBuilder:
    """A layer of `cells`, if it is given any, and a layer of `objects`, whose ids count from 1.

    Two properties are the builder's own: `name`, and `image`, the file that a part is drawn with.
    """

    def __init__(self, tile_size: int = 16) -> None:
        if not isinstance(tile_size, int | np.integer):
            raise TypeError(f"tile_size must be a whole number of pixels, not {tile_size!r:.80}")
        self.tile_size: int = int(tile_size)
        if not 1 <= self.tile_size <= 4096:
            raise ValueError(f"tile_size must be from 1 to 4096 px, not {tile_size}")
        self.cells: NDArray[np.uint32] | None = None
        self.tiles: dict[int, Tile] = {}
        self.objects: list[MapObject] = []
        self.file: Path | None = None  # of the grid
        self._pictures: dict[Path, int] = {}  # the gid that shows each

    @property
    def files(self) -> tuple[Path, ...]:
        """Those that were read."""
        return tuple(filter(None, (self.file, *self._pictures)))

    def tile(self, role: Role, properties: Properties | None = None, shape: Shape | None = None) -> int:
        """Adds a kind of cell, and returns its gid. `shape` is what collides, from the cell's top left corner."""
        own = with_standard_names(properties or {})
        picture = self.tiles[self._picture(own.pop("image"))] if "image" in own else Tile(is_plain=True)
        if shape and picture.area:  # a tile's shapes are in its picture's pixels
            across, down = (side / self.tile_size for side in picture.area[2:])
            shape = Shape(tuple((x * across, y * down) for x, y in shape.points))
        return self._number(replace(picture, role=role, properties=own, shapes=(shape,) if shape else ()))

    def add(self, kind: str, shape: Any, properties: Properties | None = None, rotation: float = 0.0) -> MapObject:
        """Adds an object. `kind` is a role or a class; `shape` is a rectangle or a list of corners."""
        expect(kind, str, "a role or a class")
        expect(properties or {}, Mapping, "the object's properties")
        own, role = with_standard_names(properties or {}), role_called(kind)
        name, class_name = str(own.pop("name", "")), "" if kind == role else kind
        gid = self._picture(own.pop("image")) if "image" in own else 0
        item = MapObject(len(self.objects) + 1, (to_shape(shape),), role, name, class_name, own, rotation, gid)
        self.objects.append(replace(item, layer="objects", sprite=sprite_over(item) if gid else None))
        return self.objects[-1]

    def layers(self) -> tuple[Layer, ...]:
        """Back to front."""
        ids = {item.name: item.id for item in reversed(self.objects) if item.name}
        objects = Layer(2, "objects", objects=tuple(_with_ids(item, ids) for item in self.objects))
        return (objects,) if self.cells is None else (Layer(1, "tiles", cells=self.cells), objects)

    def spawn(self, given: Sequence[float] | None) -> Point:
        """The point given, or else the feet of the first spawn object."""
        if given is not None:
            if not isinstance(given, Iterable) or len(tuple(given)) != 2:
                raise TypeError(f"spawn must be the point (x, y) where the feet start, not {given!r:.80}")
            x, y = finite(x=given[0], y=given[1])
            return x, y
        for item in self.objects:
            if item.role is Role.SPAWN:
                return item.feet
        cure = "give spawn=(x, y)" if self.cells is None else "put in a letter that the legend maps to 'spawn'"
        raise InputError(f"{self.file or 'level'}: it has no spawn; {cure}")

    def bounds(self, given: Sequence[float] | None, spawn: Point) -> Bounds:
        """The bounds given; or else the grid's; or else those of the objects, the spawn and the origin."""
        size = self.tile_size
        if given is not None:
            sides = {side: getattr(given, side) for side in _SIDES if hasattr(given, side)}  # a pygame.Rect has them
            if len(given) != len(_SIDES):
                raise TypeError(f"bounds must be (left, top, right, bottom), not {given!r:.80}")
            left, top, right, bottom = finite(**(sides or dict(zip(_SIDES, given, strict=True))))
            if right <= left or bottom <= top:
                raise ValueError(f"bounds must be (left, top, right, bottom), not {given!r}")
            return left, top, right, bottom
        if self.cells is not None:
            return 0, 0, self.cells.shape[1] * size, self.cells.shape[0] * size
        x, y = spawn
        return union([(0, 0, x + size, y), (x, y - _HEADROOM * size, x, y), *(item.bounds for item in self.objects)])

    def _number(self, tile: Tile) -> int:
        self.tiles[len(self.tiles) + 1] = tile
        return len(self.tiles)

    def _picture(self, file: str | Path) -> int:
        if not isinstance(file, str | PathLike):
            raise TypeError(f"image must be the path of a picture's file, not {file!r:.80}")
        path = Path(file)
        if path not in self._pictures:
            image = _read_image(path)
            tile = Tile(image=image, area=(0, 0, image.width, image.height), fills_cell=True)
            self._pictures[path] = self._number(tile)
        return self._pictures[path]


def to_shape(shape: Any) -> Shape:
    """A polygon's (x, y) corners; or a rectangle in any form that pygame takes, such as a sprite with a `rect`."""
    if isinstance(shape, Shape):
        return shape
    shape = getattr(shape, "rect", shape)
    parts = list(shape) if isinstance(shape, Iterable) else []
    if not parts or not all(isinstance(part, Iterable) for part in parts):
        return Shape.rectangle(*rectangle(parts or shape))
    corners = [(x, y) for x, y in (finite(x=x, y=y) for x, y in parts)]
    if len(corners) == 2:  # a position and a size
        return Shape.rectangle(*rectangle((*corners[0], *corners[1])))
    if len(set(corners)) < 3:
        raise ValueError(f"a polygon needs at least 3 different corners, not {shape!r}")
    return Shape(tuple(corners))


def sprite_over(item: MapObject) -> Sprite:
    """The box in which a picture covers an object."""
    left, top, width, height = item.rect
    return Sprite(left + width / 2, top + height / 2, width, height)


def _with_ids(item: MapObject, ids: Mapping[str, int]) -> MapObject:
    names = {key: name for key in REFERENCES if isinstance(name := item.properties.get(key), str) and name}
    for key, name in names.items():
        if name not in ids:
            raise InputError(f"level: object {item.id}: its {key} {name!r} names no object; {suggestion(name, ids)}")
    return replace(item, properties={**item.properties, **{key: ids[names[key]] for key in names}}) if names else item


def _read_image(path: Path) -> ImageFile:
    from PIL import Image

    data = read_bytes(path)
    try:
        with Image.open(io.BytesIO(data), formats=IMAGE_FORMATS) as opened:
            return ImageFile(path, *opened.size, embedded=data)
    except Exception:  # Pillow's decoders raise errors of many types
        raise FileError(path, f"not a readable image ({', '.join(IMAGE_FORMATS)})") from None
