"""Draws an explosion: its fuse, a ball of fire that burns out from the middle, and a ring that shows its reach."""

import math

import pygame

from platformer.simulation.blasts import Blast
from platformer.view import style
from platformer.view.palette import Rgb, mix
from platformer.view.viewport import Viewport

BLAST_TIME = 0.35  # s
FUSE_TIME = 1.0  # s
FUSE_RADIUS = 36.0  # px at scale 1
FLASH: Rgb = (255, 246, 200)
FIRE: Rgb = (251, 130, 50)
SMOKE: Rgb = (84, 70, 76)
PUFFS = 9
LARGEST_RING = 4000  # surface px; a wider one takes long to draw, and is seldom in sight


def draw_fuse(surface: pygame.Surface, viewport: Viewport, blast: Blast, time: float, scale: float) -> None:
    """Draws a ring that closes on a map's blast as it comes due, so that a jump can be timed to it."""
    left = (blast.period - time % blast.period) / min(FUSE_TIME, blast.period)
    radius, centre = min(FUSE_RADIUS * scale * viewport.zoom * left, LARGEST_RING), viewport.to_screen(blast.x, blast.y)
    if left < 1 and -radius < centre[0] < surface.width + radius and -radius < centre[1] < surface.height + radius:
        pygame.draw.circle(surface, style.NIGHT, centre, radius + 1, 5)
        pygame.draw.circle(surface, mix(style.RED, style.GOLD, left), centre, radius, 3)


def draw_blast(surface: pygame.Surface, viewport: Viewport, blast: Blast, age: float) -> None:
    """Draws a blast that went off `age` seconds ago."""
    life, reach = age / BLAST_TIME, min(blast.radius * viewport.zoom, LARGEST_RING)
    x, y = viewport.to_screen(blast.x, blast.y)
    if not (0 <= life < 1 and -reach < x < surface.width + reach and -reach < y < surface.height + reach):
        return
    spread = 1 - (1 - life) ** 3
    if life < 0.7:
        pygame.draw.circle(surface, FLASH, (x, y), reach * spread, max(round(reach * 0.05 * (0.7 - life)), 1))
    for colour, size in ((mix(FIRE, SMOKE, life), 0.2), (mix(FLASH, FIRE, life), 0.15 * (1 - life))):
        for puff in range(PUFFS):
            angle, distance = math.tau * puff / PUFFS, reach * spread * (0.5 if puff % 2 else 0.32)
            centre = x + math.cos(angle) * distance, y + math.sin(angle) * distance - reach * 0.15 * life
            pygame.draw.circle(surface, colour, centre, reach * size * (1 - life))
    pygame.draw.circle(surface, FLASH, (x, y), reach * 0.3 * max(1 - life * 3, 0))
