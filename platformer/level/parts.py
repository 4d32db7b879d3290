"""What a level is made of: shapes, tiles, objects and layers."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from platformer.level.art import FLIP_DIAGONAL, Frame, ImageFile, Look, Sprite, flip
from platformer.level.roles import Role

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom
Properties = Mapping[str, Any]


def union(boxes: Iterable[Bounds]) -> Bounds:
    """The box round some boxes."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


@dataclass(frozen=True)
class Shape:
    """An outline: a polygon when closed, a polyline when not, a point when it has one vertex."""

    points: tuple[Point, ...]
    closed: bool = True

    @staticmethod
    def rectangle(x: float, y: float, width: float, height: float) -> Shape:
        """The rectangle with this top left corner and size."""
        return Shape(((x, y), (x + width, y), (x + width, y + height), (x, y + height)))

    def placed(self, x: float, y: float, degrees: float = 0.0) -> Shape:
        """This shape turned about (0, 0), then moved by (x, y)."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        if degrees % 90 == 0:  # exactly, so that a turned block still meets its neighbours
            cos, sin = round(cos), round(sin)
        return Shape(tuple((x + a * cos - b * sin, y + a * sin + b * cos) for a, b in self.points), self.closed)


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile of a tileset."""

    class_name: str = ""
    role: Role | None = None  # its own; without one it takes its layer's
    properties: Properties = field(default_factory=dict)
    refuses: frozenset[Role] = frozenset()  # roles that it does not take from its layer
    shapes: tuple[Shape, ...] = ()  # collision, from its picture's top left corner, unflipped
    image: ImageFile | None = None
    area: tuple[int, int, int, int] | None = None  # x, y, width and height in the image; None is one cell in size
    offset: Point = (0.0, 0.0)
    frames: tuple[Frame, ...] = ()
    fills_cell: bool = False  # drawn at the grid's size instead of its own
    keeps_aspect: bool = False
    anchor: Point = (0.0, 1.0)  # the point of a tile object that its position names, as a fraction of its size
    tileset: str = ""
    local_id: int = 0  # in its tileset
    is_plain: bool = False  # made in code with no picture, and so drawn as a flat shape

    def fit(self, gid: int, width: float, height: float) -> Sprite:
        """Where its picture goes when it is fitted to a box whose bottom left corner is (0, 0)."""
        scale_x, scale_y = (width / self.area[2], height / self.area[3]) if self.area else (1.0, 1.0)
        drawn = width, height
        if self.keeps_aspect and self.area:
            scale_x = scale_y = min(scale_x, scale_y)
            drawn = self.area[2] * scale_x, self.area[3] * scale_y
        if gid & FLIP_DIAGONAL:
            width, height, drawn = height, width, (drawn[1], drawn[0])
        return Sprite(width / 2 + self.offset[0] * scale_x, self.offset[1] * scale_y - height / 2, *drawn)

    def shapes_in(self, gid: int, sprite: Sprite) -> tuple[Shape, ...]:
        """Its collision shapes, or else its whole picture, flipped by a gid and laid over a sprite."""
        width, height = self.area[2:] if self.area else (sprite.width, sprite.height)
        across, down = (height, width) if gid & FLIP_DIAGONAL else (width, height)
        scale_x, scale_y = sprite.width / across, sprite.height / down
        placed = []
        for shape in self.shapes or (Shape.rectangle(0, 0, width, height),):
            flipped = (flip(x - width / 2, y - height / 2, gid) for x, y in shape.points)
            centred = Shape(tuple((x * scale_x, y * scale_y) for x, y in flipped), shape.closed)
            placed.append(centred.placed(sprite.x, sprite.y, sprite.rotation))
        return tuple(placed)


@dataclass(frozen=True, eq=False)
class MapObject:
    """An object of the map, with all that it inherits from its template, its tile and its layer.

    It never changes. `Simulation.pose` says how far it has moved.

    Attributes:
        id: Its id. That is negative for an object that was a cell of a tile layer.
        name: Its name. In a level from a grid, that is its letter.
        class_name: Its class.
        role: What the engine takes it for, such as "solid" or "goal", or None.
        properties: Its properties, by name. A reference to another object is that object's id.
        gid: The number of the tile that it is drawn with, or 0.
    """

    id: int  # negative for one that was a cell of a tile layer
    shapes: tuple[Shape, ...]  # in map pixels, rotated and flipped; never empty
    role: Role | None = None
    name: str = ""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)  # a reference to an object is its id
    rotation: float = 0.0
    gid: int = 0  # with flip flags; 0 unless it is a tile object
    visible: bool = True  # false too when its layer is hidden
    layer: str = ""  # its layer's name
    sprite: Sprite | None = None  # for a tile or text object
    sort_y: float = 0.0  # its y as saved, by which a layer may order its objects
    saved_class: str = ""  # its own class in the map, whatever the mapping file makes of it

    @property
    def bounds(self) -> Bounds:
        """The left, top, right and bottom of the box round it, as it is placed in the map."""
        xs, ys = zip(*(point for shape in self.shapes for point in shape.points), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """The same box as left, top, width and height, which is how casts, overlaps and pygame take it."""
        left, top, right, bottom = self.bounds
        return left, top, right - left, bottom - top

    @property
    def feet(self) -> Point:
        """Its bottom centre, as it is placed in the map."""
        left, _, right, bottom = self.bounds
        return (left + right) / 2, bottom


@dataclass(frozen=True, eq=False)
class Layer:
    """A layer, with its groups flattened into it."""

    id: int = 0
    name: str = ""
    role: Role | None = None
    properties: Properties = field(default_factory=dict)
    objects: tuple[MapObject, ...] = ()
    cells: NDArray[np.uint32] | None = None  # a tile layer's gids with flip flags, by [row, column]
    origin: Point = (0.0, 0.0)  # the top left corner of cells[0, 0], offsets included
    class_name: str = ""
    look: Look = field(default_factory=Look)
    inert: bool = False  # only art, whatever its tiles say
    shaped_tiles_solid: bool = False  # a tile with collision shapes needs no role to be solid
    sorted_by_y: bool = False  # objects are drawn from the top down, not in their order
    key: str | None = None  # what a mapping file calls it, if it is from a map

    def role_of(self, tile: Tile) -> Role | None:
        """What a tile means in this layer."""
        if self.inert:
            return None
        given = self.role or (Role.SOLID if self.shaped_tiles_solid and tile.shapes else None)
        return tile.role or (None if given in tile.refuses else given)
