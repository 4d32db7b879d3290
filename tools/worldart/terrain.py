"""Earth, masonry and background walls. Each pixel is shaded by its distance to open air, so any two tiles meet."""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from tools.worldart.paint import EARTH, GOLD, ICE, INK, LEAF, SHADE, STONE, TILE, WATER, block, canvas, tone
from tools.worldart.sheet import Art, Sheet

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # clockwise from the top
SURROUNDED = 0xFF
OPEN_ABOVE = 0b01111100
#: Width and rise in tiles. The curves are half a cosine wave, level at both ends.
SLOPES = {"gentle": (4, 1), "medium": (2, 1), "45": (1, 1), "surf": (2, 3), "steep": (1, 2), "curve": (6, 2),
          "bump": (3, 1)}  # fmt: skip
CURVES = ("curve", "bump")
ROOFS = ("medium", "45")
SURFACES = {"earth": {"surface": "grass"}, "stone": {"surface": "stone"}, "ice": {"surface": "ice", "friction": 0.1}}

GRASS_DEPTH = (5, 6, 7, 6, 4, 4, 5, 7, 8, 7, 5, 4, 6, 7, 6, 4)
MOSS_DEPTH = ((2, 2, 3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 2), (2, 3, 5, 6, 3, 2, 2, 3, 4, 2, 1, 0, 0, 1, 2, 2),
              (2, 1, 0, 0, 0, 0, 1, 2, 2, 4, 7, 5, 3, 2, 3, 2))  # fmt: skip


@dataclass(frozen=True)
class Ground:
    """Where the air is, seen from a picture's pixels."""

    depth: Callable[[float, float], float]  # to the nearest air; not above 0 in the air
    below_top: Callable[[float, float], float]  # to the air straight above


def significant(neighbours: int) -> int:
    """A corner neighbour only shows when both edges beside it are filled."""
    for corner in (1, 3, 5, 7):
        if not neighbours >> (corner - 1) & neighbours >> ((corner + 1) % 8) & 1:
            neighbours &= ~(1 << corner)
    return neighbours


def _cell_ground(neighbours: int, rounding: float) -> Ground:
    air = [offset for bit, offset in enumerate(AROUND) if not neighbours >> bit & 1]

    def depth(x: float, y: float) -> float:
        across, down = {-1: max(x, 0), 0: 0, 1: max(TILE - x, 0)}, {-1: max(y, 0), 0: 0, 1: max(TILE - y, 0)}
        nearest = min((math.hypot(across[dx], down[dy]) for dx, dy in air), default=TILE)
        for dx, dy in AROUND[1::2]:
            radius = rounding if dy > 0 else 2  # feet stand on the top corners, so those stay nearly square
            if (dx, 0) in air and (0, dy) in air and max(across[dx], down[dy]) < radius:
                nearest = radius - math.hypot(radius - across[dx], radius - down[dy]) - 0.01
        return nearest

    return Ground(depth, lambda _, y: y if (0, -1) in air else math.inf)


@cache
def _clod(x: int, y: int, variant: int) -> tuple[float, float]:
    """The centre of the clod that a pixel belongs to. Only the middle ones vary, so variants join up."""
    middle = (((8, 6), (7, 11)), ((7, 8), (11, 7)), ((9, 9), (6, 6)))[variant % 3]
    seeds = ((1, 1), (9, 0), (15, 7), (3, 13), (12, 13), (3, 6), *middle)
    centres = [(x // TILE * TILE + sx + dx * TILE, y // TILE * TILE + sy + dy * TILE)
               for sx, sy in seeds for dx, dy in ((0, 0), *AROUND)]  # fmt: skip
    return min(centres, key=lambda c: (c[0] - x) ** 2 + 1.3 * (c[1] - y) ** 2)


def _earth(ground: Ground, x: int, y: int, variant: int) -> str:
    top, depth = ground.below_top(x + 0.5, y + 0.5), ground.depth(x + 0.5, y + 0.5)
    grass = GRASS_DEPTH[(x if x % TILE in (0, 15) else x + variant * 5) % TILE]
    if top < grass:
        if top > grass - 1 or (depth < 1 <= top):
            return LEAF[2]
        return LEAF[5] if top < 1 else LEAF[4] if top < grass - 3.2 or top < 2 else LEAF[3]
    if top < grass + 1:
        return LEAF[0]
    if depth < 1:
        return INK
    centre = _clod(x, y, variant)
    level = float(np.interp(ground.depth(*centre), (2, 8, 12, 15, 16), (4.6, 4, 3, 2, 0)))
    if top < grass + 2:
        level = min(level, 3)
    rim = _clod(x, y + 1, variant) != centre or _clod(x + 1, y, variant) != centre
    if level < 1:
        return EARTH[0 if rim else 1]
    if rim:
        return tone(EARTH, level - 2 if level > 3.5 else level - 1.4)
    return tone(EARTH, level + (_clod(x, y - 1, variant) != centre and level > 2.5))


def _brick(x: int, y: int, variant: int) -> tuple[int, int, int]:
    """The left, right and top of the brick that a pixel belongs to; every other course straddles the tiles."""
    origin = x // TILE * TILE
    joints = ((0, 16), (0, 11, 16), (0, 5, 16))[variant % 3] if y % TILE < 8 else (-8, 8, 24)
    left, right = next(pair for pair in itertools.pairwise(joints) if pair[0] <= x - origin < pair[1])
    return origin + left, origin + right, y // 8 * 8


def _masonry(x: int, y: int, variant: int) -> int:
    """How much lighter than its brick a pixel is."""
    left, right, top = _brick(x, y, variant)
    u, v, last = x - left, y - top, right - left - 1
    if v == 7 or u == last or (u in (0, last - 1) and v == 6):
        return -2
    if v == 0 and u < last - 2:
        return 1
    return -1 if (v == 6 and u > 3) or Random(x % TILE * 31 + y % TILE * 997 + variant).random() < 0.035 else 0


def _stone(ground: Ground, x: int, y: int, variant: int) -> str:
    top, depth = ground.below_top(x + 0.5, y + 0.5), ground.depth(x + 0.5, y + 0.5)
    moss = MOSS_DEPTH[variant % 3][x % TILE]
    if top < moss:
        return LEAF[4] if top < 1 else LEAF[2] if top > moss - 1 else LEAF[3]
    if top < 1:
        return STONE[6]
    if depth < 1:
        return INK
    left, right, brick_top = _brick(x, y, variant)
    buried = ground.depth((left + right) / 2, brick_top + 4)
    relief = _masonry(x, y, variant)
    if buried > 15 and depth > 6:
        return STONE[0] if relief == -2 else STONE[1]
    return tone(STONE, (4 if buried < 9 else 3) + relief)


def _wall(ground: Ground, x: int, y: int, variant: int) -> str | None:
    left, right, top = _brick(x, y, variant)
    fallen = ground.depth((left + right) / 2, top + 4) < (5 if variant % 3 and right - left < 12 else 1)
    if fallen:
        return None
    lit = ground.depth((left + right) / 2, top + 4) < 9 or right - left < 6
    return tone(SHADE, 2 + lit + max(-1, _masonry(x, y, variant)) * (lit or _masonry(x, y, variant) == -2))


def _ice(ground: Ground, x: int, y: int, variant: int) -> str:
    """A sheet as thick as an ice block, over masonry."""
    top = ground.below_top(x + 0.5, y + 0.5)
    if top >= TILE:
        return _stone(ground, x, y, variant)
    glint = 5 < top < 10 and (x + y) % TILE in (4, 5, 9)
    return ICE[4 if top < 1 else 3 if top < 3 or glint else 2 if top < 11 else 1 if top < 15 else 0]


SHADERS = {"earth": _earth, "stone": _stone, "wall": _wall, "ice": _ice}


def _shade(material: str, ground: Ground, variant: int = 0, columns: int = 1, rows: int = 1) -> Image.Image:
    image, pen = canvas(columns * TILE, rows * TILE)
    for x, y in itertools.product(range(image.width), range(image.height)):
        if ground.depth(x + 0.5, y + 0.5) > -1e-9 and (colour := SHADERS[material](ground, x, y, variant)):
            pen.point((x, y), colour)
    return image


def _bury(pen: ImageDraw.ImageDraw, material: str, variant: int) -> None:
    """Something to break up a deep tile: pebbles, a gem, a crack, a carving."""
    random = Random(variant)
    if material == "earth":
        for _ in range((0, 0, 0, 1, 2, 0, 0, 0)[variant]):
            x, y, size = random.randrange(1, 10), random.randrange(1, 11), random.randrange(2, 6)
            pen.rounded_rectangle((x, y, x + size, y + size * 2 // 3), 1, EARTH[2])
        if variant == 5:
            pen.rounded_rectangle((3, 5, 12, 11), 3, EARTH[0])
            pen.rounded_rectangle((3, 5, 11, 9), 2, STONE[2])
            pen.line((5, 5, 8, 5), STONE[3])
        if variant > 5:
            dark, light = (WATER[0], WATER[2]) if variant == 6 else (GOLD[0], GOLD[1])
            pen.polygon(((8, 5), (10, 8), (8, 10), (6, 8)), dark)
            pen.line((8, 6, 7, 7), light)
    elif variant > 4:
        ramp, level = (STONE, 1) if material == "stone" else (SHADE, 2)
        if variant == 5:
            pen.line(((4, 0), (6, 3), (5, 5), (8, 8), (11, 10), (11, 14)), ramp[level - 1])
        else:
            pen.rectangle((0, 0, 15, 15), ramp[level - 1])
            block(pen, (0, 0, 14, 14), ramp, level)
            spiral = ((3, 11), (3, 3), (11, 3), (11, 11), (6, 11), (6, 6), (8, 6), (8, 8))
            pen.line(spiral if variant == 6 else ((7, 3), (11, 7), (7, 11), (3, 7), (7, 3)), ramp[level + 1])


def _art(material: str, image: Image.Image, **details: object) -> Art:
    if material not in SURFACES:
        return Art([image], **details)
    return Art([image], "solid", SURFACES[material], **details)


def _cells(material: str) -> Iterator[tuple[int, Art]]:
    for neighbours in sorted({significant(bits) for bits in range(256)}):
        ground = _cell_ground(neighbours, 5 if material == "earth" else 2)
        straight = neighbours in (OPEN_ABOVE, 0b11110001, 0b11000111, 0b00011111, 0b01000100)
        for variant in range(8 if neighbours == SURROUNDED else 3 if straight else 1):
            image = _shade(material, ground, variant)
            if neighbours == SURROUNDED:
                _bury(ImageDraw.Draw(image), material, variant)
            yield neighbours, _art(material, image, probability=(1, 1, 1, 0.5, 0.3, 0.1, 0.03, 0.03)[variant])


def _slope(material: str, kind: str, rising: bool, roof: bool) -> Art:
    """A slope with the row of ground behind its face, into which the shading runs."""
    columns, rise = SLOPES[kind]
    width, height = columns * TILE, (rise + 1) * TILE
    xs = [float(x) for x in (range(0, width + 1, 8) if kind in CURVES else (0, width))]
    ease = (lambda t: (1 - math.cos(math.pi * t)) / 2) if kind in CURVES else (lambda t: t)
    ys = [round(4 * rise * TILE * ease(1 - x / width if rising else x / width)) / 4 for x in xs]

    def depth(x: float, y: float) -> float:
        overhang = 0 if kind in CURVES else (x - min(max(x, 0), width)) * (ys[-1] - ys[0]) / width
        return (height - y if roof else y) - float(np.interp(x, xs, ys)) - overhang

    image = _shade(material, Ground(depth, (lambda *_: math.inf) if roof else depth), 0, columns, rise + 1)
    outline = [*zip(xs, ys, strict=True), (width, height), (0, height)]
    return _art(material, image, shape=[(x, height - y) for x, y in outline] if roof else outline)


def add_terrain(sheet: Sheet) -> None:
    """Adds the three terrain sets, and slopes named like "earth 45 up" or "stone roof medium down"."""
    for material in ("earth", "stone", "wall"):
        sheet.new_section()
        for neighbours, art in _cells(material):
            sheet.add_terrain(material, neighbours, art)
    for material in ("earth", "stone"):
        sheet.new_section()
        for kind, direction in itertools.product(SLOPES, ("up", "down")):
            sheet.add(f"{material} {kind} {direction}", _slope(material, kind, direction == "up", roof=False))
    for kind, direction in itertools.product(ROOFS, ("up", "down")):
        sheet.add(f"stone roof {kind} {direction}", _slope("stone", kind, direction == "down", roof=True))


def add_ice_slopes(sheet: Sheet) -> None:
    """Adds slopes named like "ice medium up"."""
    for kind, direction in itertools.product(("gentle", "medium", "45", "surf"), ("up", "down")):
        sheet.add(f"ice {kind} {direction}", _slope("ice", kind, direction == "up", roof=False))
