"""What a map's files say, as plain data. What it means is decided elsewhere."""

from dataclasses import dataclass, field
from typing import Any

from platformer.level.art import Frame, ImageFile, Look, Text
from platformer.level.model import Bounds, Point
from platformer.tiled.read.cells import Cells
from platformer.tiled.read.documents import Documents
from platformer.tiled.read.node import Node

Area = tuple[int, int, int, int]  # x, y, width and height in an image


@dataclass(frozen=True, slots=True)
class ObjectData:
    """An object of a layer or a tile's collision shape, with its template applied."""

    node: Node  # where it is written, for errors
    id: int
    name: str
    class_name: str
    properties: dict[str, Any]
    shape: str  # "rectangle", or the tag that says otherwise, such as "ellipse"
    x: float
    y: float
    width: float
    height: float
    rotation: float
    opacity: float
    visible: bool
    gid: int  # with flip flags; 0 unless it is a tile object
    points: tuple[Point, ...]  # a polygon's or polyline's, with x and y added, before rotation
    text: Text | None


@dataclass(frozen=True)
class LayerData:
    """A layer, with its groups applied."""

    nodes: tuple[Node, ...] = ()  # its groups, outermost first, then itself
    look: Look = field(default_factory=Look)
    offset: Point = (0.0, 0.0)
    cells: Cells | None = None
    grid: Bounds | None = None  # what the cells cover, without the offset
    id: int = 0
    name: str = ""
    class_name: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    objects: tuple[ObjectData, ...] = ()
    sorted_by_y: bool = False


@dataclass(frozen=True, slots=True)
class TileData:
    """A tile of a tileset."""

    image: ImageFile | None
    area: Area
    class_name: str
    properties: dict[str, Any]
    colliders: tuple[ObjectData, ...]
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class TilesetData:
    """A tileset, and its tiles by local id."""

    name: str
    first_gid: int
    tiles: dict[int, TileData]
    offset: Point = (0.0, 0.0)
    fills_cell: bool = False
    keeps_aspect: bool = False
    object_alignment: str = ""


@dataclass(frozen=True)
class MapData:
    """A map, with all the files that it names."""

    root: Node
    documents: Documents
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    render_order: str
    properties: dict[str, Any]
    layers: tuple[LayerData, ...]
    tilesets: tuple[TilesetData, ...]
    missing_images: dict[ImageFile, str]  # with what is wrong
    warnings: list[str]
    references: dict[str, str]  # "object" or "file", by the name of each property of that type
