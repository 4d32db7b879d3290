"""A level as plain data, in Tiled's pixels: x right, y down, degrees clockwise."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from platformer.errors import InputError
from platformer.level.art import TILE_BITS, Colour, MissingImage, Sprite
from platformer.level.builder import LevelBuilder
from platformer.level.grid import Legend, Rows, add_grid
from platformer.level.names import with_standard_names
from platformer.level.parts import Bounds, Layer, MapObject, Point, Properties, Shape, Tile, union
from platformer.level.roles import ROLES, Role

__all__ = [
    "SCALES",
    "USUAL_HEIGHT",
    "Bounds",
    "Layer",
    "Level",
    "MapObject",
    "Part",
    "Point",
    "Properties",
    "Shape",
    "Tile",
    "union",
]

USUAL_HEIGHT = 24.0  # of a character, px at scale 1; it is half as wide
SCALES = 1 / 16, 1024


@dataclass(frozen=True)
class Part:
    """One of the maps of a world."""

    path: Path
    origin: Point  # where its (0, 0) is in the world
    first_id: int  # added to the id of each of its objects


@dataclass(frozen=True, eq=False)
class Level:
    """A map, ready to play. Make one with `load_level`, `Level.from_grid` or `Level.from_rects`.

    It never changes, so simulations can share one. Lengths are in the map's pixels, with x to the right and y down.

    Attributes:
        bounds: Its left, top, right and bottom. The sides are walls, and a character that falls below the bottom dies.
        spawn: The point at which a player's feet start.
        tile_width, tile_height: The size of a cell.
        scale: The factor on a controller's lengths and speeds, which are written for 16 px tiles.
        properties: The map's own properties, by name.
        path: Its Tiled file, or None if it was made in code.
        summary: One line that says what was taken as solid and as the spawn.
        warnings: Sentences about whatever looked wrong as it was read.
    """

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
    spawn_layer: int | None = None  # characters are drawn just after this index of `layers`; None is after all
    spawn_guessed: bool = False
    missing_images: tuple[MissingImage, ...] = ()
    background: Colour | None = None
    parallax_origin: Point = (0.0, 0.0)
    render_order: str = "right-down"
    canvas: Bounds | None = None  # what Tiled's image export covers: the grid, widened by layer offsets
    body_scale: float = 1.0  # multiplies a controller's box on top of `scale`, and leaves its jumps as they are
    parts: tuple[Part, ...] = ()  # a world's maps
    file_patterns: tuple[str, ...] = ()  # regular expressions: a new file of such a name would be read with it
    read_again: Callable[[], Level] | None = None  # for one made in code from `files`

    @staticmethod
    def from_grid(rows: Rows, tile_size: int, legend: Legend, *, properties: Properties | None = None) -> Level:
        """Makes a level from a grid of letters, each of which is a square of `tile_size` px.

        `rows` is one string, a list of strings, rows of numbers, or the `Path` of a text file. `legend` maps each
        letter to a kind, which is a role such as "solid" or else a class, or to `(kind, properties)`. A space, "." and
        0 are empty. `properties` are the map's own, such as `rules` and `health`. An unknown letter or a missing spawn
        raises `InputError`.
        """
        builder = LevelBuilder(tile_size)
        add_grid(builder, rows, legend)
        level = Level.from_builder(builder, properties=properties)
        if not level.files:
            return level
        return replace(level, read_again=partial(Level.from_grid, rows, tile_size, legend, properties=properties))

    @staticmethod
    def from_rects(
        rects: Iterable[Any],
        spawn: Sequence[float] | None = None,
        *,
        objects: Iterable[Sequence[Any]] = (),
        bounds: Sequence[float] | None = None,
        tile_size: int = 16,
        properties: Properties | None = None,
    ) -> Level:
        """Makes a level from solids, each of which is a rectangle, a sprite with a `rect`, or a list of corners.

        `spawn` is where the player's feet start. Each of `objects` is `(kind, shape)` or `(kind, shape, properties)`,
        where the kind is a role such as "goal" or else a class. `bounds` are the left, top, right and bottom, and by
        default hold everything. `tile_size` scales the character, which is one and a half tiles tall. `properties` are
        the map's own, such as `rules` and `health`.
        """
        builder = LevelBuilder(tile_size)
        for rect in rects:
            builder.add(Role.SOLID, rect)
        for entry in objects:
            if not isinstance(entry, tuple | list) or len(entry) not in (2, 3):
                raise TypeError(f"an object must be (kind, shape) or (kind, shape, properties), not {entry!r:.80}")
            builder.add(*entry)
        return Level.from_builder(builder, spawn, bounds, properties)

    @staticmethod
    def from_builder(
        builder: LevelBuilder,
        spawn: Sequence[float] | None = None,
        bounds: Sequence[float] | None = None,
        properties: Properties | None = None,
    ) -> Level:
        """What a builder holds. Left out, the spawn is its spawn object's, and the bounds are round all of it."""
        size, at, given = builder.tile_size, builder.spawn(spawn), with_standard_names(properties or {})
        level = Level(builder.bounds(bounds, at), at, builder.layers(), size, size, 1.0, given, dict(builder.tiles))
        return replace(level, scale=level.number(given, "scale", size / 16, "map", *SCALES), files=builder.files)

    def __repr__(self) -> str:
        return f"<Level {self.path or 'made in code'}>"

    @property
    def name(self) -> str:
        """Its file's, without the suffix."""
        file = self.path or next((each for each in self.files[:1] if each.suffix == ".txt"), None)
        return file.stem if file else "level"

    def objects(self, role: Role | str | None = None) -> Iterator[MapObject]:
        """Every object, or those with one role."""
        return (item for layer in self.layers for item in layer.objects if role is None or item.role == role)

    def tile(self, gid: int) -> Tile:
        """The tile that a gid, flipped or not, stands for."""
        return self.tiles[gid & TILE_BITS]

    def cell_role(self, layer: Layer, gid: int) -> Role | None:
        """What a tile means in a layer."""
        return layer.role_of(self.tile(gid))

    def cell_sprite(self, gid: int) -> Sprite:
        """Where a tile's picture goes, from its cell's top left corner."""
        tile = self.tile(gid)
        size = tile.area[2:] if tile.area and not tile.fills_cell else (self.tile_width, self.tile_height)
        fitted = tile.fit(gid, *size)
        return Sprite(fitted.x, fitted.y + self.tile_height, fitted.width, fitted.height)

    def cell_shapes(self, gid: int) -> tuple[Shape, ...]:
        """A tile's collision shapes, flipped, from its cell's top left corner; the full cell if it has none."""
        tile = self.tile(gid)
        if tile.shapes:
            return tile.shapes_in(gid, self.cell_sprite(gid))
        return (Shape.rectangle(0, 0, self.tile_width, self.tile_height),)

    def error(self, place: str, cause: str) -> InputError:
        """An error about a place in this level, such as "object 7"."""
        return InputError(f"{self.path or 'level'}: {place}: {cause}")

    def role_number(self, role: Role, name: str, properties: Properties, place: str) -> float:
        """One of a role's numeric properties, or else its default. Raises InputError if it is outside its limits."""
        spec = ROLES[role].properties[name]
        default = float(spec.default) * (self.scale if spec.scaled else 1.0)
        return self.number(properties, name, default, place, spec.low, spec.high)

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
