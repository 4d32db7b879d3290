"""Decodes a tile layer's data into an array. pytmx would spend several Python calls on every cell."""

import base64
import sys
import zlib
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from platformer.level.art import FLIPS, TILE_BITS
from platformer.tiled.read import limits
from platformer.tiled.read.node import Node, excerpt

Cells = NDArray[np.uint32]
LARGEST_GID = 0xFFFFFFFF


def read_cells(layer: Node, root: Node, budget: limits.Budget) -> tuple[Cells, int, int]:
    """A layer's gids by [row, column], and the map column and row of the first."""
    data = layer.find("data")
    if data is None:
        raise layer.error("the tile layer has no data")
    chunks = data.all("chunk")
    if not chunks:
        if root.flag("infinite") and not data.gids and not data.text.strip():
            return np.zeros((0, 0), np.uint32), 0, 0
        width, height = (layer.whole(side, root.whole(side)) for side in ("width", "height"))
        budget.spend("cells", width * height, layer.error)
        return _decode(data, data, width, height), 0, 0

    far = -limits.COORDINATE
    boxes = [(c.whole("x", 0, far), c.whole("y", 0, far), c.whole("width"), c.whole("height")) for c in chunks]
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    columns, rows = max(x + w for x, _, w, _ in boxes) - left, max(y + h for _, y, _, h in boxes) - top
    budget.spend("cells", max(columns * rows, sum(w * h for _, _, w, h in boxes)), layer.error)
    cells = np.zeros((rows, columns), np.uint32)
    for chunk, (x, y, width, height) in zip(chunks, boxes, strict=True):
        cells[y - top : y - top + height, x - left : x - left + width] = _decode(chunk, data, width, height)
    return cells, left, top


def read_base64(node: Node) -> bytes:
    """The bytes that a node's text spells."""
    try:
        return base64.b64decode("".join(node.text.split()), validate=True)
    except ValueError:
        raise node.error("the data is not valid base64") from None


def _decode(node: Node, data: Node, width: int, height: int) -> Cells:
    expected, encoding = width * height, data.get("encoding")

    def check_length(found: float) -> None:
        if found != expected:
            amount = "more" if found > expected else f"only {int(found):,}"
            raise node.error(f"wrong data length: {width} x {height} needs {expected:,} cells, but there are {amount}")

    if node.gids is not None or not encoding:
        check_length(len(node.gids or ()))
        gids = _from_list(node)
    elif encoding == "csv":
        text = node.text.encode(errors="replace").translate(None, b" \t\r\n").removesuffix(b",")
        check_length(text.count(b",") + 1 if text else 0)
        gids = _from_csv(node, text)
    elif encoding == "base64":
        packed = _decompress(node, read_base64(node), data.get("compression"), 4 * expected + 1)
        check_length(len(packed) / 4)
        gids = np.frombuffer(packed, "<u4")
    else:
        raise node.error(f"unknown encoding {excerpt(encoding)}")
    # One more flag turns hexagonal tiles, and lingers in maps that once were hexagonal.
    cells: Cells = (gids & (FLIPS | TILE_BITS)).astype(np.uint32, copy=False).reshape(height, width)
    cells[(cells & TILE_BITS) == 0] = 0
    return cells


def _from_csv(node: Node, text: bytes) -> NDArray[np.integer]:
    if text and not text.translate(None, b"0123456789,") and b",," not in b"," + text + b",":
        gids = np.fromstring(text, np.int64, sep=",")
        if gids.min() >= 0 and gids.max() <= LARGEST_GID:
            return gids
    node.gids = text.decode().split(",") if text else []
    return _from_list(node)


def _from_list(node: Node) -> NDArray[np.integer]:
    values = node.gids or []
    try:
        gids = np.array(values, np.float64)
        if gids.ndim == 1 and ((gids >= 0) & (gids <= LARGEST_GID) & (gids == np.floor(gids))).all():
            return gids.astype(np.uint32)
    except (ValueError, TypeError, OverflowError):
        pass
    index, value = next(((i, value) for i, value in enumerate(values) if not _is_gid(value)), (0, values[0]))
    raise node.error(f"value {index + 1:,} of the data is {excerpt(value)}, which is not a gid")


def _is_gid(value: object) -> bool:
    text = str(value)
    return text.isdecimal() and len(text) <= len(str(LARGEST_GID)) and int(text) <= LARGEST_GID


def _decompress(node: Node, packed: bytes, method: str, most: int) -> bytes:
    """At most `most` bytes, so that a few bytes of a map cannot fill the memory."""
    if not method:
        return packed
    inflater: Any
    damage: type[Exception]
    if method in ("zlib", "gzip"):
        inflater, damage = zlib.decompressobj(zlib.MAX_WBITS | 32), zlib.error  # either header
    elif method == "zstd":
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
        inflater, damage = zstd.ZstdDecompressor(), zstd.ZstdError
    else:
        raise node.error(f"unknown compression {excerpt(method)}")
    with suppress(damage):
        data: bytes = inflater.decompress(packed, most)
        if inflater.eof or len(data) == most:
            return data
    raise node.error(f"the {method} data is damaged")
