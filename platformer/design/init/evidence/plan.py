"""A coarse picture of a level, a few dots to a tile, on which layers and shapes can be laid over each other."""

from collections.abc import Collection, Iterable, Mapping

import numpy as np
from PIL import Image, ImageDraw

from platformer.design.init.evidence.art import Mask, Picture
from platformer.level.art import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TILE_BITS
from platformer.level.model import Layer, Level, Point, Shape

_MOST_DOTS = 4_000_000


class Plan:
    """Makes masks that cover one level."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._left, self._top, right, bottom = level.bounds
        columns, rows = (right - self._left) / level.tile_width, (bottom - self._top) / level.tile_height
        self.dots = 4 if columns * rows * 16 <= _MOST_DOTS else 1  # along a tile's side
        # Objects far outside an infinite map's tiles stretch its bounds without limit.
        width = min(max(round(columns * self.dots), 1), 1 << 16)
        self._shape = min(max(round(rows * self.dots), 1), 16 * _MOST_DOTS // width), width

    def blank(self) -> Mask:
        """Nothing anywhere."""
        return np.zeros(self._shape, bool)

    def dot(self, x: float, y: float) -> Point:
        """Where a map pixel is."""
        level = self._level
        return (x - self._left) * self.dots / level.tile_width, (y - self._top) * self.dots / level.tile_height

    def cells(self, layer: Layer, gids: Collection[int]) -> Mask:
        """The cells of a layer that hold these tiles."""
        mask = self.blank()
        if layer.cells is not None and gids:
            chosen = np.isin(layer.cells & TILE_BITS, list(gids))
            self._lay(mask, chosen.repeat(self.dots, 0).repeat(self.dots, 1), *self.dot(*layer.origin))
        return mask

    def art(self, layer: Layer, pictures: Mapping[int, Picture]) -> Mask:
        """Where a layer shows these tiles' pixels."""
        mask, level = self.blank(), self._level
        assert layer.cells is not None
        gids, indices = np.unique(layer.cells, return_inverse=True)
        stamps = np.zeros((len(gids), self.dots, self.dots), bool)
        for index, gid in enumerate(gids.tolist()):
            if picture := pictures.get(gid & TILE_BITS):
                opaque = picture.opaque.T if gid & FLIP_DIAGONAL else picture.opaque
                opaque = opaque[:: -1 if gid & FLIP_Y else 1, :: -1 if gid & FLIP_X else 1]
                box = level.cell_sprite(gid)
                size = (
                    round(box.width / level.tile_width * self.dots),
                    round(box.height / level.tile_height * self.dots),
                )
                stamp = (
                    np.asarray(
                        Image.fromarray(opaque * np.uint8(255)).resize(
                            (max(size[0], 1), max(size[1], 1)), Image.Resampling.BOX
                        )
                    )
                    > 100
                )
                if size == (self.dots, self.dots):
                    stamps[index] = stamp
                    continue
                for row, column in np.argwhere(layer.cells == gid).tolist():
                    x = layer.origin[0] + column * level.tile_width + box.x - box.width / 2
                    y = layer.origin[1] + row * level.tile_height + box.y - box.height / 2
                    self._lay(mask, stamp, *self.dot(x, y))
        rows, columns = layer.cells.shape
        laid = stamps[indices.reshape(rows, columns)].swapaxes(1, 2).reshape(rows * self.dots, columns * self.dots)
        self._lay(mask, laid, *self.dot(*layer.origin))
        return mask

    def shapes(self, shapes: Iterable[Shape]) -> Mask:
        """What outlines cover. A line is one dot thick."""
        image = Image.new("1", self._shape[::-1])
        pen = ImageDraw.Draw(image)
        for shape in shapes:
            points = np.array([self.dot(*point) for point in shape.points]).round().clip(-(1 << 17), 1 << 17)
            if shape.closed:  # the pen fills its last row and column too
                points = np.minimum(points, np.maximum(points.max(axis=0) - 1, points.min(axis=0)))
            if len(points) > 1:
                (pen.polygon if shape.closed else pen.line)(points.ravel().tolist(), fill=1)
        return np.array(image)

    def coarse(self, mask: Mask) -> Mask:
        """One dot to a tile."""
        return mask[self.dots // 2 :: self.dots, self.dots // 2 :: self.dots]

    def has(self, mask: Mask, x: float, y: float) -> bool:
        """Whether a map pixel is in a mask."""
        column, row = self.dot(x, y)
        return 0 <= row < mask.shape[0] and 0 <= column < mask.shape[1] and bool(mask[int(row), int(column)])

    def holds_up(self, floor: Mask, x: float, y: float, drop: float) -> bool:
        """Whether there is floor under a pair of feet: a little above them, or up to `drop` tiles below."""
        column, row = self.dot(x, y)
        rows = slice(max(round(row - self.dots / 2), 0), max(round(row + drop * self.dots) + 1, 0))
        return bool(floor[rows, max(int(column) - 1, 0) : max(int(column) + 2, 0)].any())

    def length(self, floor: Mask) -> float:
        """Of a floor, in tiles."""
        return np.count_nonzero(floor) / self.dots

    def near(self, mask: Mask, tiles: float) -> Mask:
        """What is in a mask, or that far above or below it."""
        grown = mask.copy()
        for step in range(1, max(round(tiles * self.dots), 1) + 1):
            grown[step:] |= mask[:-step]
            grown[:-step] |= mask[step:]
        return grown

    @staticmethod
    def _lay(mask: Mask, part: Mask, x: float, y: float) -> None:
        column, row = round(x), round(y)
        part = part[max(-row, 0) :, max(-column, 0) :]
        target = mask[max(row, 0) :, max(column, 0) :][: part.shape[0], : part.shape[1]]
        target |= part[: target.shape[0], : target.shape[1]]


def floor_of(mask: Mask) -> Mask:
    """The dots of a mask that have air above them."""
    floor = mask.copy()
    floor[1:] &= ~mask[:-1]
    floor[0] = False
    return floor


def flood(free: Mask, row: int, column: int) -> Mask:
    """The free cells that are joined to one. It fills whole rows and columns at a time."""
    reached = np.zeros_like(free)
    reached[row, column] = free[row, column]
    # Each run of free cells has a number of its own, along the rows and along the columns.
    runs = [np.cumsum(~free | (np.indices(free.shape)[1] == 0)).reshape(free.shape)]
    runs.append(np.cumsum((~free | (np.indices(free.shape)[0] == 0)).T).reshape(free.shape[::-1]).T)
    count = 0
    while count < (count := int(reached.sum())):
        for numbers in runs:
            reached = free & np.isin(numbers, numbers[reached])
    return reached


def share(part: Mask, whole: Mask) -> float:
    """How much of `whole` is in `part` too."""
    return int(np.count_nonzero(part & whole)) / max(int(np.count_nonzero(whole)), 1)
