"""Draws frames scaled, turned and tinted, through one bounded cache that all characters share."""

import math
from collections import OrderedDict
from typing import NamedTuple

import pygame

from platformer.view.character.clips import Frame
from platformer.view.viewport import Viewport

Rgba = tuple[int, int, int, int]

_ANGLE_STEP = 3  # degrees
_MAX_SIDE = 4096  # px; a sprite that the zoom would make larger is not drawn


class Look(NamedTuple):
    """How a frame is drawn. The cache's key."""

    frame: Frame
    width: int  # surface px, before it is turned
    height: int
    facing: int
    angle: int  # degrees clockwise
    tint: Rgba | None
    flat: bool  # a silhouette in the tint's colour


class Sprite(NamedTuple):
    """A frame that is ready to blit."""

    image: pygame.Surface
    left: int  # surface px from the feet
    top: int


class SpriteCache:
    """Keeps the most recently used sprites, up to a number of bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.size = 0
        self._sprites: OrderedDict[Look, Sprite] = OrderedDict()

    def get(self, look: Look) -> Sprite:
        sprite = self._sprites.get(look)
        if sprite is not None:
            self._sprites.move_to_end(look)
            return sprite
        sprite = self._sprites[look] = _render(look)
        self.size += _bytes(sprite)
        while self.size > self.budget:
            self.size -= _bytes(self._sprites.popitem(last=False)[1])
        return sprite


_shared = SpriteCache(64 << 20)


def draw_frame(
    surface: pygame.Surface,
    viewport: Viewport,
    frame: Frame,
    feet: tuple[float, float],
    scale: tuple[float, float],
    facing: int,
    angle: float = 0.0,
    tint: Rgba | None = None,
    flat: bool = False,
) -> Sprite | None:
    """Scales and turns the frame about the feet, and returns what it drew. `scale` is in map px per px of the frame."""
    (width, height), zoom = frame.image.size, viewport.zoom
    width, height = math.ceil(width * scale[0] * zoom - 0.01), math.ceil(height * scale[1] * zoom - 0.01)
    if 0 < width <= _MAX_SIDE and 0 < height <= _MAX_SIDE:
        sprite = _shared.get(Look(frame, width, height, facing, round(angle / _ANGLE_STEP) * _ANGLE_STEP, tint, flat))
        x, y = viewport.to_screen(*feet)
        surface.blit(sprite.image, (x + sprite.left, y + sprite.top))
        return sprite
    return None


def _bytes(sprite: Sprite) -> int:
    return 4 * sprite.image.width * sprite.image.height + 512  # with the surface's and the entry's own


def _render(look: Look) -> Sprite:
    frame = look.frame
    image = _tinted(frame.image, look.tint, look.flat) if look.tint else frame.image
    is_cut_out = pygame.mask.from_surface(image, 0).count() == pygame.mask.from_surface(image, 254).count()
    # Scaling first keeps the art's pixels square and whole when it is turned.
    resize = pygame.transform.scale if look.height >= image.height * 0.6 else pygame.transform.smoothscale
    image = resize(pygame.transform.flip(image, look.facing < 0, False), (look.width, look.height))
    centre = pygame.Vector2(
        (frame.left / frame.image.width + 0.5) * look.width * look.facing,
        (frame.top / frame.image.height + 0.5) * look.height,
    )
    if look.angle:
        image, centre = pygame.transform.rotate(image, -look.angle), centre.rotate(look.angle)
    if is_cut_out and resize is pygame.transform.scale:
        image.set_alpha(255, pygame.RLEACCEL)  # far quicker to blit, and exact where nothing is translucent
    return Sprite(image, round(centre.x - image.width / 2), round(centre.y - image.height / 2))


def _tinted(image: pygame.Surface, tint: Rgba, flat: bool) -> pygame.Surface:
    """Keeps the art's shading and swaps its hues: a plain multiply would turn brown fur to mud."""
    tinted = pygame.transform.grayscale(image.copy())  # it shears a subsurface
    if flat:
        tinted.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    else:
        brighter = tinted.copy()
        brighter.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
        tinted.blit(brighter, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    highlights = tinted.copy()
    tinted.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    if not flat:
        highlights.fill((185, 185, 185), special_flags=pygame.BLEND_RGB_SUB)
        tinted.blit(highlights, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return tinted
