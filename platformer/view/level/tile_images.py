"""Tiles, image layers and text as surfaces: cut, flipped, scaled, turned and tinted once."""

from __future__ import annotations

import math
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image, ImageChops, ImageDraw

from platformer.errors import printable
from platformer.level.art import FLIP_DIAGONAL, FLIP_X, FLIP_Y, FLIPS, WHITE, Colour, ImageFile, Sprite, Text
from platformer.level.model import Level
from platformer.tiled.read.images import read_pixels
from platformer.view.level.canvas import Canvas, Placed, Store, bytes_in
from platformer.view.style import east_asian_font

_MEGABYTE = 1024 * 1024
_LARGEST_KEPT = 2048 * 2048  # px; of anything larger only the visible part is made
_LARGEST_TEXT = 2048  # px a side
_LONGEST_TEXT = 4000  # characters
_PAINTED_TILE_SIZE = 64  # px; art from this size up is taken to be painted, not pixel art, and is scaled smoothly
_TRANSPOSES = (
    (FLIP_DIAGONAL, Image.Transpose.TRANSPOSE),
    (FLIP_X, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIP_Y, Image.Transpose.FLIP_TOP_BOTTOM),
)


class Picture(NamedTuple):
    """Something to fill a sprite with."""

    source: ImageFile | Text | None
    area: tuple[int, int, int, int]  # x, y, width, height
    flips: int = 0
    copies: tuple[int, int] = (1, 1)  # side by side, across and down


class TileImages:
    """Draws a level's pictures. It needs no display."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._smooth = max(level.tile_height, 16 * level.scale) >= _PAINTED_TILE_SIZE
        self._decoded: Store[Image.Image] = Store(256 * _MEGABYTE, lambda image: 512 + 4 * image.width * image.height)
        self._surfaces: Store[pygame.Surface] = Store(96 * _MEGABYTE, bytes_in)
        self._unreadable: set[ImageFile] = set()
        self._frame_ends: dict[int, list[float]] = {}

    def frame(self, gid: int, time: float) -> int:
        """The gid that an animated tile shows at a time, with the same flips."""
        frames = self._level.tile(gid).frames
        if not frames:
            return gid
        if gid not in self._frame_ends:
            self._frame_ends[gid] = list(accumulate(frame.seconds for frame in frames))
        ends = self._frame_ends[gid]
        index = bisect_right(ends, time % ends[-1], hi=len(ends) - 1) if ends[-1] else 0
        return frames[index].gid | gid & FLIPS

    def picture(self, gid: int, time: float) -> Picture:
        """What a gid shows at a time."""
        tile = self._level.tile(self.frame(gid, time))
        return Picture(tile.image, tile.area or (0, 0, self._level.tile_width, self._level.tile_height), gid & FLIPS)

    def draw(
        self, canvas: Canvas, picture: Picture, box: Sprite, tint: Colour, x: float = 0, y: float = 0
    ) -> Placed | None:
        """Fills a box, moved by (x, y), with a picture. Returns the blit, if it serves any view at this zoom."""
        x, y, zoom = x + box.x, y + box.y, canvas.zoom
        if box.rotation % 360 == 0:
            left, top = canvas.pixel(x - box.width / 2, y - box.height / 2)
            right, bottom = canvas.pixel(x + box.width / 2, y + box.height / 2)
            width, height = right - left, bottom - top
            if width <= 0 or height <= 0:
                return None
            if width * height <= _LARGEST_KEPT:
                key = picture, width, height, tint
                surface = self._surfaces.get(key) or self._surfaces.put(key, self._scaled(*key))
                canvas.surface.blit(surface, (left, top))
                return surface, left + canvas.left, top + canvas.top
        if min(box.width, box.height) * zoom >= 0.5:
            self._draw_transformed(canvas, picture, box, tint, canvas.pixel(x, y))
        return None

    def draw_part(self, canvas: Canvas, picture: Picture, box: Sprite, tint: Colour, x: float, y: float) -> None:
        """As `draw`, for an upright picture far larger than the canvas: of pixel art, only what shows is enlarged."""
        area, pixels = canvas.area(box, x, y), self._pixels(picture)
        times = area.width // pixels.width
        if self._smooth or area.size != (pixels.width * times, pixels.height * times):
            self.draw(canvas, picture, box, tint, x, y)
        elif shown := area.clip(canvas.surface.get_rect()).move(-area.left, -area.top):
            left, top = shown.left // times, shown.top // times
            part = pixels.crop((left, top, math.ceil(shown.right / times), math.ceil(shown.bottom / times)))
            enlarged = pygame.transform.scale_by(_to_surface(part, tint), times)
            canvas.surface.blit(enlarged, (area.left + left * times, area.top + top * times))

    def _scaled(self, picture: Picture, width: int, height: int, tint: Colour) -> pygame.Surface:
        pixels = self._pixels(picture)
        smooth = self._smooth or width < pixels.width or isinstance(picture.source, Text)
        method = Image.Resampling.BILINEAR if smooth else Image.Resampling.NEAREST
        return _to_surface(pixels.resize((width, height), method), tint)

    def _draw_transformed(
        self, canvas: Canvas, picture: Picture, box: Sprite, tint: Colour, centre: tuple[int, int]
    ) -> None:
        width, height = box.width * canvas.zoom, box.height * canvas.zoom
        cos, sin = math.cos(math.radians(box.rotation)), math.sin(math.radians(box.rotation))
        reach_x = math.ceil((abs(width * cos) + abs(height * sin)) / 2)
        reach_y = math.ceil((abs(width * sin) + abs(height * cos)) / 2)
        part = pygame.Rect(-reach_x, -reach_y, 2 * reach_x, 2 * reach_y)  # about the centre
        if 4 * reach_x * reach_y > _LARGEST_KEPT:
            part = part.clip(canvas.surface.get_rect().move(-centre[0], -centre[1]))
            if not part:
                return
        key = picture, width, height, box.rotation, tint, tuple(part)
        surface = self._surfaces.get(key)
        if surface is None:
            pixels = self._pixels(picture)
            across, down = pixels.width / width, pixels.height / height
            # From a pixel of the result to the pixel of the picture that it shows.
            a, b, d, e = cos * across, sin * across, -sin * down, cos * down
            c, f = a * part.x + b * part.y + pixels.width / 2, d * part.x + e * part.y + pixels.height / 2
            smooth = self._smooth and pixels.width * pixels.height <= _LARGEST_KEPT
            method = Image.Resampling.BILINEAR if smooth else Image.Resampling.NEAREST
            turned = pixels.transform(part.size, Image.Transform.AFFINE, (a, b, c, d, e, f), method)
            surface = self._surfaces.put(key, _to_surface(turned, tint))
        canvas.surface.blit(surface, part.move(centre))

    def _pixels(self, picture: Picture) -> Image.Image:
        if (pixels := self._decoded.get(picture)) is not None:
            return pixels
        source, (x, y, width, height) = picture.source, picture.area
        if isinstance(source, Text):
            pixels = _lettering(source, width, height)
        elif source and x < source.width and y < source.height and (whole := self._whole(source)):
            area = x, y, min(x + width, whole.width), min(y + height, whole.height)
            pixels = whole if area == (0, 0, *whole.size) else whole.crop(area)
        else:
            pixels = _placeholder(width, height)
        for flag, transpose in _TRANSPOSES:
            if picture.flips & flag:
                pixels = pixels.transpose(transpose)
        if picture.copies != (1, 1):
            pixels = Image.fromarray(np.tile(np.asarray(pixels), (*picture.copies[::-1], 1)))
        return self._decoded.put(picture, pixels)

    def _whole(self, image: ImageFile) -> Image.Image | None:
        pixels = self._decoded.get(image)
        if pixels is None and image not in self._unreadable:
            if (pixels := read_pixels(image)) is None:
                self._unreadable.add(image)
            else:
                self._decoded.put(image, pixels)
        return pixels


def faded(tint: Colour, opacity: float) -> Colour:
    """A tint that also applies an opacity."""
    return tint if opacity == 1 else (*tint[:3], round(tint[3] * opacity))


def _to_surface(pixels: Image.Image, tint: Colour) -> pygame.Surface:
    if tint != WHITE:
        pixels = ImageChops.multiply(pixels, Image.new("RGBA", pixels.size, tint))
    # BGRA is how displays and new surfaces keep their pixels, so blits convert nothing.
    return pygame.image.frombytes(pixels.tobytes("raw", "BGRA"), pixels.size, "BGRA")


def _placeholder(width: int, height: int) -> Image.Image:
    """A crossed magenta box, which lets what is behind it show."""
    width, height = min(width, 256), min(height, 256)
    pixels = Image.new("RGBA", (width, height), (255, 0, 255, 150))
    pen, colour = ImageDraw.Draw(pixels), (40, 0, 40, 255)
    thickness = max(1, min(width, height) // 32)
    pen.rectangle((0, 0, width - 1, height - 1), outline=colour, width=thickness)
    pen.line((0, 0, width - 1, height - 1), colour, thickness)
    pen.line((0, height - 1, width - 1, 0), colour, thickness)
    return pixels


def _lettering(text: Text, width: int, height: int) -> Image.Image:
    """A text object in pygame's own font, larger than life so that it stays sharp when zoomed."""
    scale = min(3.0, _LARGEST_TEXT / max(width, height, text.size))
    page = pygame.Surface((math.ceil(width * scale), math.ceil(height * scale)), pygame.SRCALPHA)
    pygame.font.init()
    size = max(2, round(text.size * scale * 4 / 3))  # the font's letters are small for its nominal size
    other = east_asian_font(text.words[:_LONGEST_TEXT])
    font = pygame.font.Font(other, size * 3 // 4 if other else size)
    font.bold, font.italic = text.bold, text.italic
    font.align = (pygame.FONT_LEFT, pygame.FONT_CENTER, pygame.FONT_RIGHT)[round(text.align[0] * 2)]
    # Only as much as could fit in the box.
    columns, rows = 6 * page.width // size + 1, 2 * page.height // size + 1
    lines = printable(text.words[:_LONGEST_TEXT].expandtabs(4)).split("\n")[:rows]
    words = "\n".join(lines)[: columns * rows] if text.wrap else "\n".join(line[:columns] for line in lines)
    if words.strip():
        lettering = font.render(words, True, text.colour, wraplength=max(page.width, 2 * size) if text.wrap else 0)
        spare = page.width - lettering.width, page.height - lettering.height
        page.blit(lettering, (spare[0] * text.align[0], spare[1] * text.align[1]))
    return Image.frombytes("RGBA", page.size, pygame.image.tobytes(page, "RGBA"))
