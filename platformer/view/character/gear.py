"""What some abilities show besides a clip: the rope, and the stamina that is left."""

import math

import pygame

from platformer.kcc.abilities.climbing.rope import Swinging
from platformer.kcc.abilities.climbing.wall_climb import WallClimb
from platformer.kcc.character.model import Character
from platformer.level.model import Point
from platformer.view import style
from platformer.view.viewport import Viewport

ROPE, ROPE_SHADE, HOOK = (222, 184, 120), (74, 48, 34), (206, 214, 224)
ROPE_PIECES = 12
GAUGE_SIZE = (14.0, 2.0)  # px at scale 1
LOW_STAMINA = 0.25


def draw_rope(surface: pygame.Surface, viewport: Viewport, character: Character, feet: Point) -> None:
    """From the box's centre to the hook. A slack rope sags."""
    rope, frame = character.state, character.frame
    if not isinstance(rope, Swinging):
        return
    hook_x, hook_y = frame.to_map(rope.hook_x.get(character), rope.hook_y.get(character))
    x, y = feet[0] - frame.down_x * character.height / 2, feet[1] - frame.down_y * character.height / 2
    span = math.dist(character.middle, (hook_x, hook_y))
    sag = math.sqrt(max(rope.length.get(character) - span, 0.0) * span * 3 / 8)  # of a parabola of the rope's length
    points = []
    for piece in range(ROPE_PIECES + 1):
        along = piece / ROPE_PIECES
        drop = 4 * along * (1 - along) * sag
        at = x + (hook_x - x) * along + frame.down_x * drop, y + (hook_y - y) * along + frame.down_y * drop
        points.append(viewport.to_screen(*at))
    unit = max(round(character.config.scale * viewport.zoom), 1)
    for colour, width in (ROPE_SHADE, unit * 2 + 1), (ROPE, unit):
        pygame.draw.lines(surface, colour, False, points, width)
    for colour, radius in (ROPE_SHADE, unit * 3), (HOOK, unit * 2):
        pygame.draw.circle(surface, colour, points[-1], radius)


def draw_stamina(surface: pygame.Surface, viewport: Viewport, character: Character, feet: Point) -> bool:
    """A gauge beyond the head, while any is spent. Says whether it drew one."""
    climb = character.moveset.abilities.get("wall_climb")
    if not isinstance(climb, WallClimb) or climb.spent.get(character) == 0:
        return False
    left, scale, frame = climb.stamina_left(character), character.config.scale, character.frame
    beyond, unit = character.height + 8 * scale, max(round(scale * viewport.zoom), 1)
    gauge = pygame.Rect(0, 0, GAUGE_SIZE[0] * unit, GAUGE_SIZE[1] * unit)
    gauge.center = viewport.to_screen(feet[0] - frame.down_x * beyond, feet[1] - frame.down_y * beyond)
    pygame.draw.rect(surface, style.NIGHT, gauge.inflate(2 * unit, 2 * unit))
    gauge.width = math.ceil(GAUGE_SIZE[0] * left) * unit
    pygame.draw.rect(surface, style.GREEN if left > LOW_STAMINA else style.RED, gauge)
    return True
