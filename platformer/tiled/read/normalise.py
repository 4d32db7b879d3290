"""Checks any Tiled map and rewrites it into the subset of TMX that pytmx reads correctly.

What comes out is one document with no groups, templates or external tilesets. Every layer is an object layer, which
keeps pytmx from sorting them by kind. What pytmx has no place for travels beside the document, as notes.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from platformer.level.art import FLIPS, TILE_BITS, WHITE, Colour, ImageFile, Look, Text
from platformer.tiled.read import limits
from platformer.tiled.read.cells import LARGEST_GID, read_cells
from platformer.tiled.read.data import Area, LayerData, TilesetData
from platformer.tiled.read.documents import Documents
from platformer.tiled.read.images import Images
from platformer.tiled.read.node import LAYER_TAGS, Node, excerpt, is_file
from platformer.tiled.read.polygons import checked_points
from platformer.tiled.read.project import Project
from platformer.tiled.read.properties import PropertyWriter, members

_SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "bottom": 1.0}
_UNKNOWN_SHEET_TILES = 4096  # for a missing sheet whose size the map does not remember


@dataclass(eq=False)
class TilesetNotes:
    """A tileset's tiles, by local id: the image that each shows, and which part unless pytmx cuts it from a sheet."""

    first_gid: int
    pictures: dict[int, tuple[ImageFile | None, Area | None]] = field(default_factory=dict)
    own_properties: dict[int, Collection[str]] = field(default_factory=dict)  # the names written in each tile
    like: dict[int, int] = field(default_factory=dict)  # an earlier tile that says the same; pytmx reads only that
    data: TilesetData | None = None  # once pytmx has read it


@dataclass
class Shared:
    """What the maps of a world have read so far, so that a tileset is read once. Only the first reports its files."""

    tilesets: dict[object, TilesetNotes] = field(default_factory=dict)
    references: dict[str, str] = field(default_factory=dict)


class Normalised:
    """A map that is ready for pytmx."""

    def __init__(self, path: Path, shared: Shared) -> None:
        self._shared = shared
        self.documents = Documents()
        self.images = Images(self.documents)
        self.root = root = self.documents.read(path, "map")
        self.layers: list[LayerData] = []  # in the order of pytmx's layers and tilesets
        self.tilesets: list[TilesetNotes] = []
        self.objects: list[tuple[Node, Text | None]] = []  # by an object's `note` attribute
        self.warnings: list[str] = []
        self._budget = self.documents.budget
        self._project = Project(path, self.documents, self.warnings)
        self._writer = PropertyWriter(path.parent, self._project, self._budget, shared.references)
        self._templates: dict[Path, list[Node]] = {}
        self._first_gids: dict[Path, int] = {}
        self._tileset_elements: list[Element] = []

        if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
            raise root.error(f"the map is {excerpt(orientation)}; only orthogonal maps can be played")
        self.tile_size = width, height = _tile_size(root, None)
        self.tree = self._element(
            Element("map"),
            self._properties(root),
            tilewidth=width,
            tileheight=height,
            width=root.whole("width", None, 0, limits.COORDINATE // width),
            height=root.whole("height", None, 0, limits.COORDINATE // height),
            renderorder=root.get("renderorder", "right-down"),
        )
        references = sorted(root.all("tileset"), key=_first_gid)
        ends = [*map(_first_gid, references[1:]), TILE_BITS]
        for reference, end in zip(references, ends, strict=False):
            self._tileset(reference, _first_gid(reference), end)
        self._layers(root, LayerData())
        # Last, because pytmx takes tiles' collision shapes for more layers of the map.
        self.tree.extend(self._tileset_elements)

    def _element(self, element: Element, properties: Mapping[str, Node], **attributes: object) -> Element:
        element.attrib.update((name, str(value)) for name, value in attributes.items())
        self._writer.write(element, properties)
        return element

    def _properties(self, *owners: Node) -> dict[str, Node]:
        """Those of each owner and of its class. Later owners win."""
        return {name: node for each in owners for name, node in (self._project.defaults(each) | members(each)).items()}

    def _tileset(self, reference: Node, first_gid: int, end_gid: int) -> None:
        if not reference.get("source"):
            self.tilesets.append(self._new_tileset(reference, first_gid, end_gid))
            return
        path, known = reference.path("source"), self._shared.tilesets
        key = path, first_gid, end_gid, self.tile_size, self.root.file.parent
        if key not in known:
            known[key] = self._new_tileset(self.documents.read(path, "tileset", reference), first_gid, end_gid)
        self._first_gids.setdefault(path.resolve(), first_gid)
        self.tilesets += [known[key]] * (known[key] not in self.tilesets)

    def _new_tileset(self, node: Node, first_gid: int, end_gid: int) -> TilesetNotes:
        sheet = self.images.of(node)
        width, height = _tile_size(node, self.tile_size, smallest=1 if sheet else 0)
        margin, spacing = node.whole("margin"), node.whole("spacing")
        element = self._element(
            Element("tileset"),
            members(node),
            firstgid=first_gid,
            name=node.get("name"),
            tilewidth=width,
            tileheight=height,
            margin=margin,
            spacing=spacing,
            **{name: node.get(name) for name in ("objectalignment", "tilerendersize", "fillmode")},
        )
        if offset := node.find("tileoffset"):
            SubElement(element, "tileoffset", x=str(offset.number("x")), y=str(offset.number("y")))
        notes = TilesetNotes(first_gid)
        if sheet:
            columns = max(0, sheet.width - margin + spacing) // (width + spacing)
            rows = max(0, sheet.height - margin + spacing) // (height + spacing)
            self._budget.spend("tiles", max(columns * rows, node.whole("tilecount")), node.error)
            count = max(columns * rows, node.whole("tilecount"))
            if sheet.missing and not count:
                self._budget.spend("tiles", count := _UNKNOWN_SHEET_TILES, node.error)
            notes.pictures.update(dict.fromkeys(range(min(count, end_gid - first_gid)), (sheet, None)))
            if columns * rows:
                # pytmx would let tiles overhang the sheet by one margin.
                size = {"width": str(sheet.width - margin), "height": str(sheet.height - margin)}
                SubElement(element, "image", size, source="sheet")
        tiles, firsts = node.all("tile"), dict[object, int]()
        are_distinct = len({tile.get("id") for tile in tiles}) == len(tiles)
        for tile in tiles:
            if first_gid + (local_id := tile.whole("id", None, 0, TILE_BITS)) < end_gid:
                self._budget.spend("tiles", local_id not in notes.pictures, tile.error)
                notes.pictures[local_id] = (sheet, None) if sheet else self._own_picture(tile, width, height)
                first = firsts.setdefault(_wording(tile), local_id) if are_distinct else local_id
                if first == local_id:
                    self._tile(element, tile, local_id)
                    notes.own_properties[local_id] = members(tile).keys()
                else:
                    notes.like[local_id], notes.own_properties[local_id] = first, notes.own_properties[first]
        self._tileset_elements.append(element)
        return notes

    def _own_picture(self, tile: Node, width: int, height: int) -> tuple[ImageFile | None, Area]:
        image = self.images.of(tile)
        if image and image.width and image.height:
            width, height = image.width, image.height
        x, y, part_width, part_height = (
            tile.whole(name, 0, 0, limits.IMAGE_SIDE) for name in ("x", "y", "width", "height")
        )
        width, height = part_width or width or self.tile_size[0], part_height or height or self.tile_size[1]
        return image, (x, y, width, height)

    def _tile(self, tileset: Element, node: Node, local_id: int) -> None:
        element = self._element(SubElement(tileset, "tile"), self._properties(node), id=local_id, type=node.class_name)
        if shapes := node.find("objectgroup"):
            holder = SubElement(element, "objectgroup")
            for shape in shapes.all("object"):
                self._object(holder, [shape])
        if animation := node.find("animation"):
            holder = SubElement(element, "animation")
            for frame in animation.all("frame"):
                timing = {"tileid": frame.whole("tileid", None, 0, TILE_BITS), "duration": frame.whole("duration")}
                self._element(SubElement(holder, "frame"), {}, **timing)

    def _layers(self, parent: Node, outer: LayerData) -> None:
        for node in parent.all(*LAYER_TAGS):
            self._budget.spend("layers", 1, node.error)
            notes = self._inside(outer, node)
            if node.tag == "group":
                self._layers(node, notes)
                continue
            if node.tag == "layer":
                notes = self._with_cells(notes, node)
            elif node.tag == "imagelayer":
                repeat = node.flag("repeatx"), node.flag("repeaty")
                notes = replace(notes, look=replace(notes.look, image=self.images.of(node), repeat=repeat))
            self.layers.append(notes)
            element = self._element(
                SubElement(self.tree, "objectgroup"),
                self._properties(*notes.nodes),
                id=node.whole("id"),
                name=node.get("name"),
                type=node.class_name,
                draworder=node.get("draworder", "topdown") if node.tag == "objectgroup" else "index",
            )
            for item in node.all("object"):
                self._object(element, [*self._template_of(item, ()), item])

    def _inside(self, outer: LayerData, node: Node) -> LayerData:
        if (mode := node.get("mode", "normal")) != "normal":
            self.warnings.append(f"layer {excerpt(node.get('name'))}: blend mode {excerpt(mode)} is drawn as normal")
        # Before Tiled 0.15 an image layer's offset was its x and y.
        x, y = (node.number("x"), node.number("y")) if node.tag == "imagelayer" else (0.0, 0.0)
        parallax = [node.number(name, 1.0, -1000, 1000) for name in ("parallaxx", "parallaxy")]
        look = Look(
            visible=outer.look.visible and node.flag("visible", True),
            opacity=outer.look.opacity * _opacity(node),
            tint=_multiply(outer.look.tint, node.colour("tintcolor") or WHITE),
            parallax=(outer.look.parallax[0] * parallax[0], outer.look.parallax[1] * parallax[1]),
        )
        offset = outer.offset[0] + node.number("offsetx", x), outer.offset[1] + node.number("offsety", y)
        return LayerData((*outer.nodes, node), look, offset)

    def _with_cells(self, notes: LayerData, node: Node) -> LayerData:
        cells, column, row = read_cells(node, self.root, self._budget)
        width, height = self.tile_size
        left, top = (column + node.number("x")) * width, (row + node.number("y")) * height
        grid = left, top, left + cells.shape[1] * width, top + cells.shape[0] * height
        if max(map(abs, grid)) > limits.COORDINATE:
            raise node.error(f"too large: it reaches past the limit of {limits.COORDINATE:,} px from the origin")
        return replace(notes, cells=cells, grid=grid)

    def _template_of(self, item: Node, within: tuple[Path, ...]) -> list[Node]:
        """The objects that `item` inherits from, the most distant first, with their gids made the map's."""
        if not item.get("template"):
            return []
        path = item.path("template")
        if path in within:
            raise item.error(f"template cycle: {path.name} inherits from itself")
        if path not in self._templates:
            template = self.documents.read(path, "template", item)
            if (model := template.find("object")) is None:
                raise template.error("the template has no object")
            if gid := model.whole("gid", 0, 0, LARGEST_GID):
                model.attributes["gid"] = str(self._map_gid(gid, template))
            self._templates[path] = [*self._template_of(model, (*within, path)), model]
        return self._templates[path]

    def _map_gid(self, gid: int, template: Node) -> int:
        reference = template.find("tileset")
        if reference is None or not reference.get("source") or gid & TILE_BITS < _first_gid(reference):
            raise template.error(f"gid {gid & TILE_BITS} is in no tileset")
        path = reference.path("source")
        first_gid = self._first_gids.get(path.resolve()) if is_file(path) else None
        if first_gid is None:  # the map itself does not list this tileset
            first_gid = max((t.first_gid + max(t.pictures, default=0) for t in self.tilesets), default=0) + 1
            self._tileset(reference, first_gid, TILE_BITS)
        return gid - _first_gid(reference) + first_gid

    def _object(self, parent: Element, lineage: list[Node]) -> None:
        own = lineage[-1]
        self._budget.spend("objects", 1, own.error)
        node = own
        if len(lineage) > 1:
            merged = {("type" if k == "class" else k): v for n in lineage for k, v in n.attributes.items() if v}
            node = Node("object", merged | {"id": own.get("id")}, own.parent, own.file, own.line)
        shape = next(filter(None, (ancestor.find(*_SHAPE_TAGS) for ancestor in reversed(lineage))), None)
        gid = _object_gid(node)
        defaults = self._project.defaults(node)
        for tileset in self.tilesets if gid and defaults else ():  # its tile comes before its class
            from_tile = tileset.own_properties.get((gid & TILE_BITS) - tileset.first_gid, ())
            defaults = {name: value for name, value in defaults.items() if name not in from_tile}
        element = self._element(
            SubElement(parent, "object"),
            defaults | {name: value for ancestor in lineage for name, value in members(ancestor).items()},
            id=own.whole("id", 0, 0, 2**31),
            name=node.get("name"),
            type=node.class_name,
            visible=node.flag("visible", True),
            opacity=_opacity(node),
            # Not as `gid`, which pytmx would renumber.
            tile=gid,
            shape=shape.tag if shape else "rectangle",
            note=len(self.objects),
            **{name: node.number(name) for name in ("x", "y", "width", "height", "rotation")},
        )
        self.objects.append((own, _text(shape) if shape and shape.tag == "text" else None))
        if shape and shape.tag in ("polygon", "polyline"):
            SubElement(element, shape.tag, points=checked_points(shape, self._budget))


def _wording(tile: Node) -> object:
    """Equal for tiles that have the same class and simple properties, and nothing else. Most of a sheet's are such."""
    properties = [each for holder in tile.children for each in holder.children]
    if any(child.tag != "properties" for child in tile.children) or any(each.children for each in properties):
        return tile
    return tile.class_name, *((each.tag, each.text, *each.attributes.items()) for each in properties)


def _first_gid(tileset: Node) -> int:
    return tileset.whole("firstgid", 1, 1, TILE_BITS)


def _object_gid(node: Node) -> int:
    gid = node.whole("gid", 0, 0, LARGEST_GID)
    return gid & (FLIPS | TILE_BITS) if gid & TILE_BITS else 0


def _tile_size(node: Node, default: tuple[int, int] | None, smallest: int = 1) -> tuple[int, int]:
    width, height = default or (None, None)
    return (
        node.whole("tilewidth", width, smallest, limits.TILE_SIZE),
        node.whole("tileheight", height, smallest, limits.TILE_SIZE),
    )


def _opacity(node: Node) -> float:
    return min(max(node.number("opacity", 1.0), 0.0), 1.0)


def _multiply(first: Colour, second: Colour) -> Colour:
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(first, second, strict=True))
    return red, green, blue, alpha


def _text(node: Node) -> Text:
    return Text(
        node.text,
        node.whole("pixelsize", 16, 1, limits.TILE_SIZE),
        node.colour("color") or (0, 0, 0, 255),
        node.flag("wrap"),
        node.flag("bold"),
        node.flag("italic"),
        (_ALIGNMENTS.get(node.get("halign"), 0.0), _ALIGNMENTS.get(node.get("valign"), 0.0)),
    )
