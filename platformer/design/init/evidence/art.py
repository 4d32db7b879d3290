"""What a tile's picture looks like: a block, a slope, a plank, a ladder, spikes, or a thing that stands about."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

import numpy as np
from numpy.typing import NDArray

from platformer.level.art import TILE_BITS
from platformer.level.model import Layer, Level, Point
from platformer.tiled.diagnostics.advice import is_slope
from platformer.tiled.read.images import read_pixels

Mask = NDArray[np.bool_]
_SEEN = 64  # alpha; the tiles of a collision layer are often half transparent
_FILLED = 0.85  # of a layer's cells: some of its tiles must be the sky
_LEAST_SKY = 0.1  # of such a layer's cells


class Form(Enum):
    """A picture's shape."""

    EMPTY = auto()
    BLOCK = auto()
    SLOPE = auto()
    PLANK = auto()
    LADDER = auto()
    SPIKES = auto()
    COIN = auto()
    ROUND = auto()  # a rock or a creature, which fills much of its cell but no edge of it
    PROP = auto()


GROUND_FORMS = (Form.BLOCK, Form.SLOPE, Form.PLANK)


@dataclass(frozen=True)
class Picture:
    """A tile as it is seen in one layer."""

    form: Form
    opaque: Mask  # unflipped

    @property
    def share(self) -> float:
        """How much of it is opaque."""
        return float(self.opaque.mean())


class Art:
    """The pictures of one map's tiles. Each image is decoded once."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._image = cache(read_pixels)
        self.picture = cache(self._picture)

    def of_layer(self, layer: Layer, actors: list[Point]) -> dict[int, Picture]:
        """A tile layer's pictures by gid. Where sky is painted, it counts as empty; `actors` are in the open."""
        counts = gid_counts(layer)
        sky = self._sky(layer, counts, actors)
        colour = self._plain_colour(sky) if sky else None
        pictures = {gid: self.picture(gid, colour) for gid in counts}
        return pictures | ({sky: Picture(Form.EMPTY, np.zeros((1, 1), bool))} if sky else {})

    def _sky(self, layer: Layer, counts: Counter[int], actors: list[Point]) -> int:
        assert layer.cells is not None
        level, (rows, columns) = self._level, layer.cells.shape
        left, top, right, bottom = level.bounds
        cells = (right - left) * (bottom - top) / (level.tile_width * level.tile_height)
        if counts.total() < _FILLED * cells:
            return 0
        if any(self.picture(gid).form is Form.EMPTY for gid, _ in counts.most_common(3)):
            return 0
        places = [
            ((y - layer.origin[1]) // level.tile_height, (x - layer.origin[0]) // level.tile_width) for x, y in actors
        ]
        behind = [
            layer.cells[int(row), int(column)] for row, column in places if 0 <= row < rows and 0 <= column < columns
        ]
        behind = [gid for gid in behind if not gid or counts[gid & TILE_BITS] >= _LEAST_SKY * cells]
        sample = np.array(behind) if len(behind) > 2 else layer.cells[: rows // 2 + 1, :].ravel()
        return int(Counter((sample & TILE_BITS).tolist()).most_common(1)[0][0])

    def _pixels(self, gid: int) -> NDArray[np.uint8] | None:
        tile = self._level.tile(gid)
        image = self._image(tile.image) if tile.image else None
        if image is None or tile.area is None:
            return None
        x, y, width, height = tile.area
        if not (width and height) or x + width > image.width or y + height > image.height:
            return None
        return np.asarray(image.crop((x, y, x + width, y + height)))

    def _plain_colour(self, gid: int) -> tuple[int, ...] | None:
        pixels = self._pixels(gid)
        if pixels is None:
            return None
        middle = pixels[len(pixels) // 2, pixels.shape[1] // 2]
        return tuple(middle.tolist()) if (pixels == middle).all(axis=2).mean() > 0.9 else None

    def _picture(self, gid: int, sky: tuple[int, ...] | None = None) -> Picture:
        pixels = self._pixels(gid)
        if pixels is None:
            return Picture(Form.BLOCK, np.ones((1, 1), bool))
        opaque = pixels[..., 3] >= _SEEN
        if sky:
            opaque &= (np.abs(pixels.astype(int) - sky) > 4).any(axis=2)
        if not opaque.any():
            return Picture(Form.EMPTY, opaque)
        return Picture(_form(opaque, *pixels[opaque][:, :3].mean(axis=0).tolist()), opaque)


def gid_counts(layer: Layer) -> Counter[int]:
    """How often a layer has each tile, however it is flipped."""
    if layer.cells is None:
        return Counter()
    gids, counts = np.unique(layer.cells[layer.cells != 0] & TILE_BITS, return_counts=True)
    return Counter(dict(zip(gids.tolist(), counts.tolist(), strict=True)))


def _form(opaque: Mask, red: float, green: float, blue: float) -> Form:
    height, width = opaque.shape
    share, rows, columns = opaque.mean(), opaque.mean(axis=1), opaque.mean(axis=0)
    if share > 0.9:
        return Form.BLOCK
    if min(height, width) < 4:
        return Form.BLOCK if share > 0.4 else Form.PROP
    if _is_ladder(opaque):
        return Form.LADDER
    is_green, is_gold = green > 1.1 * max(red, blue), red > 140 and 0.6 * red < green <= red and blue < 0.6 * green
    if is_disc(opaque):
        return Form.COIN if is_gold else Form.ROUND if share > 0.5 else Form.PROP
    if not is_green and share < 0.75 and (_has_teeth(opaque) or _has_teeth(opaque[::-1])):
        return Form.SPIKES
    if rows[-1] > 0.85 and max(columns[0], columns[-1]) > 0.4 and is_slope(opaque):
        return Form.SLOPE
    if rows[: height // 4 + 1].max() > 0.8 and rows[height * 2 // 3 :].mean() < 0.25:
        return Form.PLANK
    has_edge = max(rows[0], columns[0], columns[-1]) > 0.75  # where it joins the next tile
    is_slab = rows[-1] > 0.9 and columns.min() > 0.25 and share > 0.35
    is_beam = rows.max() == 1 and share > 0.25 and rows[-1] < 0.5 and np.ptp(columns) < 0.2
    is_frame = rows[: height // 6 + 1].max() > 0.7 and rows[-height // 6 :].max() > 0.7 and columns.max() > 0.7
    if has_edge or is_slab or is_beam or is_frame:
        return Form.BLOCK
    return Form.ROUND if share > 0.5 else Form.PROP


def is_disc(opaque: Mask) -> bool:
    """Round or upright oval, and so joined to no tile beside it."""
    rows, columns = np.nonzero(opaque)
    body = opaque[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    height, width = body.shape
    y, x = (np.linspace(-1, 1, 2 * size + 1)[1::2] for size in body.shape)
    is_oval = (body == (np.hypot(y[:, None], x) <= 1)).mean() > 0.88 and body.mean() < 0.88
    return bool(is_oval and width - 1 <= height <= 2 * width and height >= len(opaque) / 3)


def is_arch(upper: Mask, lower: Mask) -> bool:
    """Whether two pictures, one on the other, have straight sides and a round top."""
    if upper.shape != lower.shape or len(upper) < 8:
        return False
    top, body = upper.mean(axis=1), lower.mean(axis=1)
    rise = top[top > 0]
    is_straight = body.min() > 0.6 and np.ptp(body) < 0.1 and abs(top[-1] - body[0]) < 0.1
    is_rounded = len(rise) >= len(top) / 4 and rise[0] < 0.8 * rise[-1] < rise[len(rise) // 2]
    return bool(is_straight and is_rounded and np.diff(top).min() >= 0 and (upper == upper[:, ::-1]).mean() > 0.95)


def _is_ladder(opaque: Mask) -> bool:
    """Two rails from top to bottom, and rungs with air between them."""
    width = opaque.shape[1]
    rails, middle = opaque.mean(axis=0) > 0.95, opaque[:, width // 2]
    if not (rails[: width * 2 // 5].any() and rails[-width * 2 // 5 :].any() and 0.1 < middle.mean() < 0.8):
        return False
    is_box = middle[0] and middle[-1] and np.count_nonzero(np.diff(middle)) == 2
    return not is_box and (opaque == opaque[:, ::-1]).mean() > 0.9


def _has_teeth(opaque: Mask) -> bool:
    """Several points of one height on a base."""
    heights = opaque.mean(axis=0)
    if opaque[-1].mean() < 0.7 or np.ptp(heights) < 0.15 or (opaque[1:] >= opaque[:-1]).mean() < 0.98:
        return False
    tips, halves = (
        np.count_nonzero(np.diff(heights >= heights.max() - np.ptp(heights) * part, prepend=False, append=False)) // 2
        for part in (0.2, 0.5)
    )
    return bool(2 <= tips == halves <= 6 and (heights >= heights.max() - np.ptp(heights) * 0.2).mean() <= 0.55)
