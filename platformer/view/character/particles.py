"""What a character leaves behind. Each thing is a function of its age, so it costs nothing until it is drawn."""

import itertools
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

import pygame

from platformer.geometry import frame as gravity
from platformer.view.character.clips import Clip, Frame
from platformer.view.character.sprites import Rgba, draw_frame
from platformer.view.viewport import Viewport

_LARGEST_PUFF = 400  # surface px


@dataclass(slots=True)
class Particle:
    behind: ClassVar[bool] = False  # drawn before the character
    born: float  # s, on the view's clock
    lifetime: float  # s
    x: float  # map px
    y: float
    scale: float  # map px per px of its picture

    def draw(self, surface: pygame.Surface, viewport: Viewport, age: float, tint: Rgba | None) -> None:
        """`age` runs from 0 to 1."""
        raise NotImplementedError


class Puff(NamedTuple):
    """A ball of dust, or a spark, that flies out, slows and shrinks. It begins as a `Particle` does."""

    born: float
    lifetime: float
    x: float
    y: float
    scale: float
    dx: float  # map px covered in its life
    dy: float
    radius: float  # px of its picture
    spark: bool = False

    def turned(self, frame: gravity.Frame) -> "Puff":
        """One that was made in a character's own frame, on the map."""
        (x, y), (dx, dy) = frame.to_map(self.x, self.y), frame.to_map(self.dx, self.dy)
        return self._replace(x=x, y=y, dx=dx, dy=dy)


def draw_puffs(surface: pygame.Surface, viewport: Viewport, puffs: list[Puff], now: float, opacity: int) -> None:
    """A crowd has thousands of puffs, so they are drawn in one loop."""
    zoom, (left, top), blits = viewport.zoom, viewport.corner, []
    for born, lifetime, x, y, scale, dx, dy, radius, spark in puffs:
        if 0 <= (age := (now - born) / lifetime) < 1:
            diameter = round(2 * radius * (1 - age**1.6) * (0.6 + 3 * age if age < 0.13 else 1))
            if 0 < (side := round(diameter * scale * zoom)) <= _LARGEST_PUFF:
                gone, half = 1 - (1 - age) ** 2.5, side // 2
                place = round((x + dx * gone) * zoom) - left - half, round((y + dy * gone) * zoom) - top - half
                blits.append((_ball(diameter, side, spark, opacity), place))
    surface.fblits(blits)


@dataclass(slots=True)
class Afterimage(Particle):
    """A fading silhouette."""

    behind: ClassVar[bool] = True
    frame: Frame
    stretch: tuple[float, float]
    facing: int
    angle: float
    opacity: float

    def draw(self, surface: pygame.Surface, viewport: Viewport, age: float, tint: Rgba | None) -> None:
        red, green, blue, alpha = tint or (150, 230, 255, 255)
        fade = math.ceil((1 - age) * 6) / 6  # a few steps, to spare the cache
        scale = self.scale * self.stretch[0], self.scale * self.stretch[1]
        colour = red, green, blue, round(alpha * self.opacity * fade)
        draw_frame(surface, viewport, self.frame, (self.x, self.y), scale, self.facing, self.angle, colour, flat=True)


@dataclass(slots=True)
class Remains(Particle):
    """A clip that plays out where the character was."""

    clip: Clip
    facing: int
    angle: float

    def draw(self, surface: pygame.Surface, viewport: Viewport, age: float, tint: Rgba | None) -> None:
        frame, scale = self.clip.frame_at(age, loop=False), (self.scale, self.scale)
        draw_frame(surface, viewport, frame, (self.x, self.y), scale, self.facing, self.angle, tint)


@lru_cache(128)
def _ball(diameter: int, side: int, spark: bool, opacity: int) -> pygame.Surface:
    """A lit ball or a four-pointed star, as pixel art `diameter` px across, enlarged to `side`."""
    diameter |= spark  # a star needs a middle pixel
    image, radius = pygame.Surface((diameter, diameter), pygame.SRCALPHA), diameter / 2
    for column, row in itertools.product(range(diameter), repeat=2):
        x, y = column + 0.5 - radius, row + 0.5 - radius
        if spark and abs(x * y) <= (diameter > 5):
            image.set_at((column, row), "#ffffff" if abs(x) + abs(y) < radius / 2 else "#ffd23c")
        elif not spark and math.hypot(x, y) < radius - 0.05:
            lit = math.hypot(x + 0.4, y + 0.9) < max(radius - 0.2, 1.2)
            image.set_at((column, row), "#f6efdc" if lit else "#cdbfa5")
    image.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    image = pygame.transform.scale(image, (side, side))
    if opacity == 255:
        image.set_alpha(255, pygame.RLEACCEL)
    return image
