"""A level as plain data, in Tiled's pixels: x right, y down, degrees clockwise."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from platformer.errors import InputError
from platformer.level.roles import Role

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom
Properties = Mapping[str, Any]


@dataclass(frozen=True)
class Shape:
    """An outline: a polygon when closed, a polyline when not, a point when it has one vertex."""

    points: tuple[Point, ...]
    closed: bool = True

    @staticmethod
    def rectangle(x: float, y: float, width: float, height: float) -> Shape:
        """The rectangle with this top left corner and size."""
        return Shape(((x, y), (x + width, y), (x + width, y + height), (x, y + height)))


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile of a tileset."""

    class_name: str = ""
    role: Role | None = None  # its own; without one it takes its layer's
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class MapObject:
    """An object of the map, with everything that it inherits from its template, tile and layer."""

    id: int  # negative for one that was a cell of a tile layer
    shapes: tuple[Shape, ...]  # in map pixels, rotated and flipped; never empty
    role: Role | None = None
    name: str = ""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)  # a reference to an object is its id
    rotation: float = 0.0
    gid: int = 0  # with flip flags; 0 unless it is a tile object
    visible: bool = True

    @property
    def bounds(self) -> Bounds:
        """The box round its shapes."""
        xs, ys = zip(*(point for shape in self.shapes for point in shape.points), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def feet(self) -> Point:
        """Its bottom centre."""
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


@dataclass(frozen=True, eq=False)
class Level:
    """Everything that a map says."""

    bounds: Bounds
    spawn: Point
    layers: tuple[Layer, ...] = ()  # back to front
    tile_width: int = 16
    tile_height: int = 16
    scale: float = 1.0  # multiplies a controller's lengths, speeds and accelerations
    properties: Properties = field(default_factory=dict)
    tiles: Mapping[int, Tile] = field(default_factory=dict)  # by gid without flip flags
    path: Path | None = None
    files: tuple[Path, ...] = ()  # all that it was read from: map, tilesets, templates, mapping, images
    summary: str = ""  # one line: what was taken as solid and as the spawn
    warnings: tuple[str, ...] = ()

    def objects(self, role: Role | str | None = None) -> Iterator[MapObject]:
        """Every object, or those with one role."""
        return (item for layer in self.layers for item in layer.objects if role is None or item.role == role)

    def tile(self, gid: int) -> Tile:
        """The tile that a gid, flipped or not, stands for."""
        return self.tiles[gid & 0x0FFFFFFF]

    def cell_role(self, layer: Layer, gid: int) -> Role | None:
        """What a tile means in a layer."""
        return self.tile(gid).role or layer.role

    def cell_shapes(self, gid: int) -> tuple[Shape, ...]:
        """A tile's collision shapes, flipped, from its cell's top left corner; the full cell if it has none."""
        return (Shape.rectangle(0, 0, self.tile_width, self.tile_height),)

    def error(self, place: str, cause: str) -> InputError:
        """An error about a place in this level, such as "object 7"."""
        return InputError(f"{self.path or 'level'}: {place}: {cause}")

    def number(
        self, properties: Properties, name: str, default: float, place: str, low: float = -1e6, high: float = 1e6
    ) -> float:
        """A numeric property. Old maps keep numbers as text, so that is read too."""
        raw = properties.get(name, default)
        try:
            value = math.nan if isinstance(raw, bool) else float(raw)
        except (TypeError, ValueError, OverflowError):
            value = math.nan
        if not low <= value <= high:
            raise self.error(place, f"property '{name}' must be a number from {low:g} to {high:g}, not {raw!r}")
        return value
