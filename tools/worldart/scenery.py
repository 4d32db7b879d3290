"""Decoration: plants, ruins, water and fire. None of it has a role."""

import math
from random import Random

from PIL import Image, ImageOps

from tools.worldart.paint import (
    EARTH,
    GOLD,
    LEAF,
    PINK,
    RED,
    SHADE,
    STONE,
    TILE,
    WATER,
    WOOD,
    Ramp,
    block,
    canvas,
    clump,
    frond,
    outlined,
    tone,
)  # fmt: skip
from tools.worldart.sheet import Art, Sheet

WEATHERED = ("#2c454d", "#3f5d60", "#587873", "#769587", "#9bb39c")  # paler than solid stone, so it reads as behind


def _tuft(seed: int, petals: Ramp = ()) -> Image.Image:
    image, pen = canvas()
    random = Random(seed)
    for x in random.sample(range(1, 15), 6):
        pen.line((x, 15, x + random.choice((-1, 0, 1)), 15 - random.choice((0, 1, 1, 2, 4))), random.choice(LEAF[3:]))
    for x, y in ((4, 8), (11, 11)) if petals else ():
        pen.line((x, y, x, 15), LEAF[2])
        pen.point((x + 1, y + 4), LEAF[4])
        pen.ellipse((x - 2, y - 2, x + 2, y + 1), petals[1])
        pen.point(((x - 1, y - 2), (x - 2, y - 1)), petals[2])
        pen.point((x, y), GOLD[4])
    return image


def _mushrooms() -> Image.Image:
    image, pen = canvas()
    for x, y, radius in ((5, 8, 4), (12, 11, 2)):
        pen.rectangle((x - 1, y + 2, x, 15), STONE[6])
        pen.pieslice((x - radius, y, x + radius, y + radius * 2), 180, 360, RED[2])
        pen.point(((x - 1, y + 1), (x + radius - 2, y + radius - 1)), GOLD[4])
    return outlined(image, EARTH[2])


def _fern(width: int, height: int) -> Image.Image:
    image, pen = canvas(width, height)
    for degrees, shade in ((-12, 1), (18, 1), (-35, 2), (40, 2), (-58, 3), (62, 3)):
        frond(pen, width / 2, height - 1, degrees, width * 0.52, LEAF[shade:])
    return image


def _bush(width: int, height: int, blossoms: int) -> Image.Image:
    image, pen = canvas(width, height)
    random = Random(width)
    for x, lift, radius in ((0.5, 0.42, 0.25), (0.26, 0.18, 0.19), (0.73, 0.14, 0.2)):
        clump(pen, x * width, height * (1 - lift), radius * width, LEAF[:5], random)
    for _ in range(blossoms):
        x, y = random.randrange(9, width - 9), random.randrange(height // 2, height - 3)
        pen.ellipse((x - 1, y - 1, x + 1, y + 1), PINK[1])
        pen.point((x, y), GOLD[4])
    return image


def _palm() -> Image.Image:
    image, pen = canvas(80, 96)
    for y in range(26, 96):
        x, half = 33 + 9 * ((96 - y) / 70) ** 1.8, 2 + (y / 96) ** 4 * 2
        pen.line((x - half - 1, y, x + half + 1, y), WOOD[0])
        pen.line((x - half, y, x + half, y), WOOD[1])
        if y % 5:
            pen.line((x - half, y, x + (y % 5 < 3), y), WOOD[3 if y % 5 == 1 else 2])
    for degrees, length, shade in ((-115, 24, 0), (120, 24, 0), (-8, 26, 1), (22, 28, 1), (-88, 34, 1), (92, 34, 1),
                                   (-35, 34, 2), (45, 35, 2), (-62, 38, 3), (70, 37, 3)):  # fmt: skip
        frond(pen, 42, 26, degrees, length, LEAF[shade:])
    for x, y in ((38, 29), (43, 30)):
        pen.ellipse((x, y, x + 4, y + 4), GOLD[2], GOLD[0])
    return image


def _tree() -> Image.Image:
    image, pen = canvas(112, 128)
    random = Random(4)
    for end in ((26, 46), (88, 44), (44, 30)):
        pen.line(((56, 84), ((56 + end[0]) / 2, end[1] + 16), end), EARTH[2], 5)
    for y in range(40, 128):
        x, half = 56 + 3 * math.sin(y / 17), 6 + (y / 128) ** 12 * 10
        for px in range(round(x - half), round(x + half) + 1):
            across = (px - x) / half
            groove = math.sin(across * 7 + math.sin(y / 9) * 1.5) > 0.6
            pen.point((px, y), tone(EARTH, 1 if abs(across) > 0.92 else 3.6 - across * 1.2 - groove - (y < 68)))
    for x in (17, 29, 80, 95):
        for y in range(50, random.randrange(72, 100)):
            pen.line((x, y, x + (y % 6 == 0) * 2 - (y % 6 == 3) * 2, y), LEAF[2 if y % 3 else 3])
    for x, y, radius in ((38, 48, 15), (74, 49, 16), (56, 42, 16)):
        clump(pen, x, y, radius, LEAF[:3], random)
    for x, y, radius in ((56, 17, 19), (33, 26, 17), (80, 27, 18), (18, 43, 14), (95, 44, 13), (55, 34, 15)):
        clump(pen, x, y, radius, LEAF, random)
    return image


def _vine(tip: bool) -> Image.Image:
    image, pen = canvas()
    for y in range(11 if tip else TILE):
        x = round(8 + 1.4 * math.sin(y * math.tau / TILE))
        pen.point((x, y), LEAF[1])
        if y % 4 == 1:
            side = 1 if y % 8 == 1 else -1
            pen.polygon(((x + side, y), (x + 3 * side, y), (x + 3 * side, y + 2), (x + side, y + 1)), LEAF[2])
            pen.line((x + side, y, x + 2 * side, y), LEAF[4])
    return image


def _column(rows: int, broken: bool) -> Image.Image:
    image, pen = canvas(TILE, rows * TILE)
    bottom = image.height - 1
    for x, level in enumerate((0, 3, 4, 3, 2, 3, 3, 2, 1, 2, 1, 0), 2):
        pen.line((x, (3, 2, 2, 4, 5, 5, 8, 7, 9, 9, 8, 10)[x - 2] * broken, x, bottom), WEATHERED[level])
    for y in range(14, bottom - 6, 13):
        pen.line((3, y, 12, y), WEATHERED[1])
    for top in (bottom - 4,) if broken else (0, bottom - 4):
        block(pen, (0, top, 15, top + 4), WEATHERED, 3)
    for y in range(8, bottom, 2):
        x = 7 + 5 * math.sin(y / 5)
        if math.cos(y / 5) > -0.3:
            pen.rectangle((x, y, x + 1, y + 1), LEAF[2 + y // 2 % 2])
    return image


def _idol() -> Image.Image:
    """A stone monkey's head, sunk in the ground."""
    image, pen = canvas(48, 48)
    for x in (1, 36):
        pen.ellipse((x, 20, x + 10, 33), WEATHERED[2])
        pen.ellipse((x + 3, 24, x + 7, 30), WEATHERED[0])
    pen.rounded_rectangle((8, 10, 39, 54), 9, WEATHERED[1])
    pen.rounded_rectangle((8, 10, 36, 54), 9, WEATHERED[2])
    pen.ellipse((12, 29, 35, 46), WEATHERED[3])
    for x in (12, 23):
        pen.ellipse((x, 19, x + 12, 33), WEATHERED[3])
        pen.arc((x, 19, x + 12, 33), 200, 320, WEATHERED[4])
        pen.rectangle((x + 4, 25, x + 8, 28), WEATHERED[0])
        pen.rectangle((x + 5, 26, x + 7, 27), WATER[2])
    pen.point(((22, 33), (25, 33)), WEATHERED[0])
    pen.arc((16, 31, 31, 40), 20, 160, WEATHERED[0])
    for x in range(10, 36, 7):
        block(pen, (x, 4 if 12 < x < 30 else 7, x + 6, 14), WEATHERED, 3)
    image = outlined(image, WEATHERED[0])
    moss, brush = canvas(48, 48)
    for x, y, radius in ((11, 13, 5), (8, 45, 6), (40, 46, 5)):
        clump(brush, x, y, radius, LEAF[1:5], Random(x))
    return Image.alpha_composite(image, moss)


def _rock() -> Image.Image:
    image, pen = canvas()
    pen.polygon(((1, 15), (3, 10), (8, 8), (12, 11), (14, 15)), WEATHERED[2])
    pen.polygon(((2, 13), (3, 10), (8, 8), (9, 11)), WEATHERED[4])
    return outlined(image, WEATHERED[0])


def _pivot() -> Image.Image:
    image, pen = canvas(32, 16)
    pen.polygon(((8, 15), (15, 1), (16, 1), (23, 15)), WEATHERED[2])
    pen.polygon(((8, 15), (15, 1), (15, 15)), WEATHERED[4])
    return outlined(image, WEATHERED[0])


def _torch(frame: int) -> Image.Image:
    image, pen = canvas()
    pen.ellipse((0, -1, 15, 14), GOLD[2] + "22")
    pen.ellipse((3, 1, 12, 11), GOLD[2] + "44")
    for half, top, colour in ((2, 1 + frame % 2, RED[2]), (1, 3 + frame % 2, GOLD[2]), (0, 6, GOLD[4])):
        pen.polygon(((7 - half, 6), ((6, 7, 9, 8)[frame], top), (8 + half, 6), (8 + half, 8), (7 - half, 8)), colour)
    block(pen, (7, 10, 8, 15), WOOD, 2)
    block(pen, (5, 9, 10, 10), GOLD, 1)
    return image


def _waterfall(frame: int, foam: bool) -> Image.Image:
    image, pen = canvas()
    random = Random(2)
    for x in range(TILE):
        start, length = random.randrange(TILE), random.randrange(3, 9)
        for y in range(TILE):
            phase = (y - frame * 4 - start) % TILE
            pen.point((x, y), WATER[1 if phase > length else 3 if phase == length and x % 3 == 0 else 2] + "d8")
    for index, x in enumerate(range(0, TILE + 1, 4) if foam else ()):
        pen.circle((x, 15), 3 + (index % 4 + frame) % 4 * 0.7, WATER[3])
    return image


def _butterfly(frame: int) -> Image.Image:
    image, pen = canvas()
    x, y = round(8 + 4 * math.cos(frame * math.tau / 8)), round(8 + 2 * math.sin(frame * math.tau / 4))
    for side in (-1, 1):
        pen.polygon(((x, y), (x + side * 2, y - 2 + frame % 2 * 3), (x + side * 3, y - 1 + frame % 2)), GOLD[3])
    pen.line((x, y - 1, x, y + 1), SHADE[0])
    return image


def add_scenery(sheet: Sheet) -> None:
    """Adds it all to the sheet."""
    still = {
        "tree": _tree(),
        "palm": _palm(),
        "palm left": ImageOps.mirror(_palm()),
        "idol": _idol(),
        "column": _column(4, broken=False),
        "broken column": _column(2, broken=True),
        "big bush": _bush(48, 32, 6),
        "bush": _bush(32, 16, 0),
        "big fern": _fern(48, 32),
        "fern": _fern(32, 16),
        "pivot": _pivot(),
        **{f"tuft {seed}": _tuft(seed) for seed in range(3)},
        "pink flowers": _tuft(3, PINK),
        "gold flowers": _tuft(4, GOLD[1:]),
        "mushrooms": _mushrooms(),
        "rock": _rock(),
        "vine": _vine(tip=False),
        "vine tip": _vine(tip=True),
    }
    for name, image in still.items():
        sheet.add(name, Art([image]))
    sheet.add("torch", Art([_torch(frame) for frame in range(4)]))
    sheet.add("waterfall", Art([_waterfall(frame, foam=False) for frame in range(4)], frame_ms=70))
    sheet.add("foam", Art([_waterfall(frame, foam=True) for frame in range(4)], frame_ms=70))
    sheet.add("butterfly", Art([_butterfly(frame) for frame in range(8)], frame_ms=150))
