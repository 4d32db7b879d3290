"""What a character leaves behind. Each thing is a function of its age, so it costs nothing until it is drawn."""

import math
from dataclasses import dataclass
from functools import cache

import pygame

from platformer.view.character.clips import Clip, Frame
from platformer.view.character.sprites import Rgba, draw_frame
from platformer.view.viewport import Viewport


@dataclass(slots=True)
class Particle:
    born: float  # s, on the view's clock
    lifetime: float  # s
    x: float  # map px
    y: float
    scale: float  # map px per px of its picture

    def draw(self, surface: pygame.Surface, viewport: Viewport, age: float, tint: Rgba | None) -> None:
        """`age` runs from 0 to 1."""
        raise NotImplementedError


@dataclass(slots=True)
class Puff(Particle):
    """A ball of dust, or a spark, that flies out, slows and shrinks."""

    dx: float  # map px covered in its life
    dy: float
    radius: float  # px of its picture
    spark: bool = False

    def draw(self, surface: pygame.Surface, viewport: Viewport, age: float, tint: Rgba | None) -> None:
        gone = 1 - (1 - age) ** 2.5
        diameter = round(2 * self.radius * min(0.6 + 3 * age, 1.0) * (1 - age**1.6))
        if diameter > 0:
            place = self.x + self.dx * gone, self.y + self.dy * gone
            draw_frame(surface, viewport, _ball(diameter, self.spark), place, (self.scale, self.scale), 1, 0.0, tint)


@dataclass(slots=True)
class Afterimage(Particle):
    """A fading silhouette."""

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

    def draw(self, surface: pygame.Surface, viewport: Viewport, age: float, tint: Rgba | None) -> None:
        frame, scale = self.clip.frame_at(age, loop=False), (self.scale, self.scale)
        draw_frame(surface, viewport, frame, (self.x, self.y), scale, self.facing, 0.0, tint)


@cache
def _ball(diameter: int, spark: bool) -> Frame:
    image = pygame.Surface((diameter, diameter), pygame.SRCALPHA)
    light, shade = ("#fffbe0", "#ffc93c") if spark else ("#f6efdc", "#cdbfa5")
    radius = diameter / 2
    for row in range(diameter):
        for column in range(diameter):
            x, y = column + 0.5 - radius, row + 0.5 - radius
            inside = (
                abs(x) ** 0.7 + abs(y) ** 0.7 <= (radius + 0.6) ** 0.7 if spark else math.hypot(x, y) < radius - 0.1
            )
            if inside:
                image.set_at((column, row), light if math.hypot(x + 0.4, y + 0.9) < max(radius - 0.2, 1.2) else shade)
    return Frame(image, -radius, -radius, 1.0)
