"""Finds, measures and decodes a map's images."""

from __future__ import annotations

import io
import struct
import warnings
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from platformer.files import note_read, read_bytes
from platformer.level.art import IMAGE_FORMATS, Colour, ImageFile
from platformer.tiled.read import limits
from platformer.tiled.read.cells import read_base64
from platformer.tiled.read.documents import Documents
from platformer.tiled.read.node import Node, is_file

if TYPE_CHECKING:
    from PIL import Image

_OPAQUE = 128  # alpha
_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"IEND\xaeB`\x82"
_PNG_HEADER = struct.Struct(">II5xI")  # width, height and a checksum


class Images:
    """The images of one map, each opened once."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._known: dict[tuple[Path, Colour | None], ImageFile] = {}
        self.missing: dict[ImageFile, str] = {}  # with what is wrong

    def of(self, owner: Node) -> ImageFile | None:
        """The image of a tileset, tile or image layer. A missing one has the size that the map remembers, or none."""
        node = owner.find("image")
        if node is None:
            return None
        if data := node.find("data"):
            return self._measure(node, Path(f"{node.file} (embedded at line {node.line})"), read_base64(data))
        if not node.get("source"):
            return None
        key = node.path("source"), node.colour("trans")
        if key not in self._known:
            note_read(key[0])
            self._documents.files[key[0]] = None
            self._known[key] = self._measure(node, key[0], None)
        return self._known[key]

    def _measure(self, node: Node, path: Path, embedded: bytes | None) -> ImageFile:
        fault = ""
        width, height = node.whole("width"), node.whole("height")
        too_large = f"image {path} is too large: the limits are {limits.IMAGE_SIDE:,} px a side"
        too_large += f" and {limits.IMAGE_PIXELS:,} pixels"
        if embedded is None and not is_file(path):
            fault = "is missing"
        elif embedded is None and (size := _png_size(path)):
            width, height = size
        else:
            from PIL import Image

            try:
                with _open(path, embedded) as opened:
                    width, height = opened.size
            except Image.DecompressionBombError:
                raise node.error(too_large) from None
            except Exception:  # Pillow's decoders raise errors of many types
                fault = f"is not a readable image ({', '.join(IMAGE_FORMATS)})"
        if max(width, height) > limits.IMAGE_SIDE or width * height > limits.IMAGE_PIXELS:
            raise node.error(too_large)
        self._documents.budget.spend("image pixels", width * height, node.error)
        if embedded is None and not fault:
            embedded = read_bytes(path)  # so that the level keeps its art while the file is being saved again
        image = ImageFile(path, width, height, node.colour("trans"), embedded, missing=bool(fault))
        if fault:
            self.missing[image] = fault
        return image


def _png_size(path: Path) -> tuple[int, int] | None:
    """The size of a PNG file whose two ends are whole. It spares a run that draws nothing the import of Pillow."""
    try:
        with path.open("rb") as file:
            start, header = file.read(len(_PNG_START)), file.read(_PNG_HEADER.size)
            file.seek(-len(_PNG_END), io.SEEK_END)
            end = file.read()
        width, height, checksum = _PNG_HEADER.unpack(header)
    except (OSError, ValueError, struct.error):
        return None
    is_whole = (start, end) == (_PNG_START, _PNG_END) and checksum == zlib.crc32(b"IHDR" + header[:-4])
    return (width, height) if is_whole and width and height else None


def _open(path: Path, embedded: bytes | None) -> Image.Image:
    from PIL import Image

    with warnings.catch_warnings(action="ignore"):
        return Image.open(path if embedded is None else io.BytesIO(embedded), formats=IMAGE_FORMATS)


def read_pixels(image: ImageFile) -> Image.Image | None:
    """An image as RGBA with its colour key cleared; None if it is missing or damaged."""
    from PIL import Image

    if image.missing:
        return None
    try:
        with _open(image.path, image.embedded) as opened:
            if opened.size != (image.width, image.height):
                return None
            pixels = opened.convert("RGBA")
    except Exception:  # Pillow's decoders raise errors of many types
        return None
    if image.colour_key is None:
        return pixels
    array = np.array(pixels)
    array[(array == image.colour_key).all(axis=2)] = 0
    return Image.fromarray(array)


def opaque_pixels(pixels: Image.Image | None, area: tuple[int, int, int, int]) -> NDArray[np.bool_] | None:
    """Which pixels of an area (x, y, width, height) are opaque; None if the image does not reach that far."""
    x, y, width, height = area
    if pixels is None or x + width > pixels.width or y + height > pixels.height:
        return None
    return np.asarray(pixels.crop((x, y, x + width, y + height)).getchannel("A")) >= _OPAQUE
