"""Packs pictures into a tile sheet and writes Tiled tilesets for it."""

import itertools
import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image
from shapely import Polygon, box, get_parts

from platformer.design.starter.xml import Value, add, add_properties, document
from tools.worldart.paint import TILE

COLUMNS = 24
Outline = Sequence[tuple[float, float]]


@dataclass
class Art:
    """A picture of any size, with what it means to the simulation."""

    frames: Sequence[Image.Image]
    role: str = ""
    properties: Mapping[str, Value] = field(default_factory=dict)
    shape: Outline = ()  # in the picture's pixels; none means all of it
    frame_ms: int = 120
    probability: float = 1.0  # how often Tiled's terrain brush picks it among its like


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    """A rectangular collision shape."""
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def _describe(tile: ET.Element, art: Art, outlines: Sequence[Outline], frames: Sequence[int]) -> None:
    if art.role:
        tile.set("type", art.role)
    if art.probability != 1:
        tile.set("probability", f"{art.probability:g}")
    # Scenery says that it is not solid, so that it stays scenery when it is painted in the wrong layer.
    add_properties(tile, art.properties if art.role else {"solid": False})
    if outlines:
        group = add(tile, "objectgroup", draworder="index")
        for number, outline in enumerate(outlines, 1):
            add(add(group, "object", id=number, x=0, y=0), "polygon", points=outline)
    if len(frames) > 1:
        animation = add(tile, "animation")
        for frame in frames:
            add(animation, "frame", tileid=frame, duration=art.frame_ms)


def _cell_outlines(shape: Outline, left: int, top: int) -> list[Outline]:
    """The part of a shape that lies in one cell; nothing when it fills the cell, which is the default."""
    if not shape:
        return []
    part = Polygon(shape).intersection(box(left, top, left + TILE, top + TILE)).simplify(1e-6)
    if part.area > TILE * TILE - 1e-6:
        return []
    pieces = [piece for piece in get_parts(part) if piece.area > 0]
    return [[(x - left, y - top) for x, y in piece.exterior.coords[:-1]] for piece in pieces]


class Sheet:
    """The tile sheet. Pictures keep their shape in it, so a designer can pick one up as a stamp."""

    def __init__(self) -> None:
        self.stamps: dict[str, dict[tuple[int, int], int]] = {}  # tile ids by name, then by (column, row)
        self.terrains: dict[str, dict[int, list[tuple[int, float]]]] = {}  # (id, probability) by name and neighbours
        self._taken: set[tuple[int, int]] = set()
        self._section = 0
        self._images: dict[int, Image.Image] = {}
        self._tiles: dict[int, ET.Element] = {}

    def new_section(self) -> None:
        """Starts a fresh row, so that things of a kind stay together."""
        self._section = COLUMNS * (max((row for _, row in self._taken), default=-1) + 1)

    def _claim(self, columns: int, rows: int) -> int:
        """The first free place that fits, so that adding a picture at the end renumbers nothing."""
        for first in itertools.count(self._section):
            top, left = divmod(first, COLUMNS)
            cells = set(itertools.product(range(left, left + columns), range(top, top + rows)))
            if left + columns <= COLUMNS and not cells & self._taken:
                self._taken |= cells
                break
        return first

    def add(self, name: str, art: Art) -> int:
        """Adds a picture, its frames side by side, and returns the id of its top left cell."""
        columns, rows = art.frames[0].width // TILE, art.frames[0].height // TILE
        first = self._claim(columns * len(art.frames), rows)
        self.stamps[name] = {}
        for row, column in itertools.product(range(rows), range(columns)):
            left, top = column * TILE, row * TILE
            cells = [frame.crop((left, top, left + TILE, top + TILE)) for frame in art.frames]
            if not any(cell.getbbox() for cell in cells):
                continue
            ids = [first + row * COLUMNS + column + index * columns for index in range(len(cells))]
            self.stamps[name][column, row] = ids[0]
            for tile_id, cell in zip(ids, cells, strict=True):
                self._images[tile_id] = cell
                self._tiles[tile_id] = ET.Element("tile", id=str(tile_id))
                # Every frame means the same, so it does not matter which one a designer picks.
                _describe(self._tiles[tile_id], art, _cell_outlines(art.shape, left, top), ids)
        return first

    def add_terrain(self, name: str, neighbours: int, art: Art) -> None:
        """Adds a tile for cells with these neighbours: one bit each, clockwise from the top."""
        choices = self.terrains.setdefault(name, {}).setdefault(neighbours, [])
        choices.append((self.add(f"{name} {neighbours} {len(choices)}", art), art.probability))

    def save(self, folder: Path, terrain_colours: Mapping[str, str]) -> None:
        """Writes tiles.png and tiles.tsx."""
        rows = max(row for _, row in self._taken) + 1
        image = Image.new("RGBA", (COLUMNS * TILE, rows * TILE))
        for tile_id, cell in self._images.items():
            image.paste(cell, (tile_id % COLUMNS * TILE, tile_id // COLUMNS * TILE))
        image.save(folder / "tiles.png", optimize=True)
        root = _tileset("tiles", TILE, TILE, COLUMNS * rows, COLUMNS)
        add(root, "image", source="tiles.png", width=image.width, height=image.height)
        root.extend(tile for _, tile in sorted(self._tiles.items()) if len(tile) or len(tile.attrib) > 1)
        sets = add(root, "wangsets")
        for name, tiles in self.terrains.items():
            icon = tiles[0b00011100][0][0]
            terrain = add(sets, "wangset", name=name, type="mixed", tile=icon)
            add(terrain, "wangcolor", name=name, color=terrain_colours[name], tile=icon, probability=1)
            for neighbours, choices in tiles.items():
                for tile_id, _ in choices if neighbours else ():
                    wang_id = ",".join(str(neighbours >> bit & 1) for bit in range(8))
                    add(terrain, "wangtile", tileid=tile_id, wangid=wang_id)
        (folder / "tiles.tsx").write_bytes(document(root))


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> ET.Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return add(None, "tileset", version="1.8", name=name, **sizes)


def prop_ids(props: Mapping[str, Art]) -> dict[str, int]:
    """The id of each prop's first frame in props.tsx."""
    return dict(zip(props, itertools.accumulate((len(art.frames) for art in props.values()), initial=0), strict=False))


def save_props(props: Mapping[str, Art], folder: Path) -> None:
    """Writes props.tsx, a collection of images for tile objects, and its images in props/."""
    (folder / "props").mkdir(exist_ok=True)
    frames = [frame for art in props.values() for frame in art.frames]
    root = _tileset("props", max(f.width for f in frames), max(f.height for f in frames), len(frames), 0)
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    for name, first in prop_ids(props).items():
        art = props[name]
        ids = range(first, first + len(art.frames))
        for index, frame in enumerate(art.frames):
            source = f"props/{name}{f'_{index}' if index else ''}.png"
            frame.save(folder / source, optimize=True)
            tile = add(root, "tile", id=ids[index])
            add(tile, "image", width=frame.width, height=frame.height, source=source)
            _describe(tile, art, [art.shape] if art.shape else [], ids)
    (folder / "props.tsx").write_bytes(document(root))
