"""A surface placed on the zoomed map, and a bounded store for surfaces."""

from __future__ import annotations

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame

from platformer.level.art import Sprite
from platformer.level.model import Bounds
from platformer.view.viewport import HALF, Viewport, whole

Item = TypeVar("Item")
Placed = tuple[pygame.Surface, int, int]  # a picture, at zoomed px from the map's origin


@dataclass(frozen=True)
class Canvas:
    """Everything lands on one grid of zoomed pixels, so pieces drawn on different canvases meet without seams."""

    surface: pygame.Surface
    left: int  # zoomed px from the map's origin
    top: int
    zoom: float

    @staticmethod
    def of(surface: pygame.Surface, viewport: Viewport, shift: tuple[float, float] = (0.0, 0.0)) -> Canvas:
        """A viewport's canvas, on which things are drawn `shift` map px from their place."""
        zoom = viewport.zoom
        return Canvas(surface, whole((viewport.left - shift[0]) * zoom), whole((viewport.top - shift[1]) * zoom), zoom)

    @property
    def bounds(self) -> Bounds:
        """What it shows, in map pixels."""
        (width, height), zoom = self.surface.size, self.zoom
        return self.left / zoom, self.top / zoom, (self.left + width) / zoom, (self.top + height) / zoom

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """The surface pixel of a map point."""
        return math.floor(x * self.zoom + HALF) - self.left, math.floor(y * self.zoom + HALF) - self.top

    def area(self, box: Sprite, x: float, y: float) -> pygame.Rect:
        """The surface pixels of a box that is not turned, moved by (x, y)."""
        x, y = x + box.x, y + box.y
        left, top = self.pixel(x - box.width / 2, y - box.height / 2)
        right, bottom = self.pixel(x + box.width / 2, y + box.height / 2)
        return pygame.Rect(left, top, right - left, bottom - top)


class Store(Generic[Item]):
    """Keeps what was used last, up to a number of bytes."""

    def __init__(self, limit: int, weigh: Callable[[Item], int]) -> None:
        self.limit = limit
        self.size = 0
        self._weigh = weigh
        self._items: OrderedDict[Hashable, Item] = OrderedDict()

    def get(self, key: Hashable) -> Item | None:
        """The item under a key, if it is still kept."""
        item = self._items.get(key)
        if item is not None:
            self._items.move_to_end(key)
        return item

    def put(self, key: Hashable, item: Item) -> Item:
        """Keeps an item, and forgets the stalest others to make room."""
        self.forget(key)
        self._items[key] = item
        self.size += self._weigh(item)
        while self.size > self.limit and len(self._items) > 1:
            self.forget(next(iter(self._items)))
        return item

    def forget(self, key: Hashable) -> None:
        """Drops the item under a key, if there is one."""
        if (item := self._items.pop(key, None)) is not None:
            self.size -= self._weigh(item)

    def clear(self) -> None:
        """Drops everything."""
        self._items.clear()
        self.size = 0


def bytes_in(surface: pygame.Surface | None) -> int:
    """Roughly the memory that keeping a surface, or the lack of one, takes."""
    return 512 + (4 * surface.width * surface.height if surface else 0)
