"""Things that are placed as objects."""

import math

from PIL import Image, ImageDraw

from tools.worldart.loop import loop_props
from tools.worldart.paint import GOLD, INK, LEAF, METAL, RED, STONE, WATER, WOOD, block, canvas, outlined
from tools.worldart.sheet import Art, rectangle
from tools.worldart.things import figures, thing_props


def _crate(size: int) -> Image.Image:
    image, pen = canvas(size, size)
    last = size - 1
    pen.rectangle((0, 0, last, last), WOOD[2], WOOD[0])
    for x in range(5, last, 4):
        pen.line((x, 1, x, last - 1), WOOD[1])
    pen.line((3, last - 2, last - 2, 3), WOOD[0], 3)
    pen.line((2, last - 3, last - 3, 2), WOOD[3], 3)
    pen.rectangle((3, 3, last - 3, last - 3), outline=WOOD[1])
    pen.rectangle((1, 1, last - 1, last - 1), outline=WOOD[3], width=2)
    pen.line((1, 1, last - 1, 1), WOOD[4])
    for x in (1, last - 3):
        for y in (1, last - 3):
            block(pen, (x, y, x + 2, y + 2), METAL, 2)
    return image


def _spring() -> Image.Image:
    image, pen = canvas()
    block(pen, (2, 13, 13, 15), METAL, 2)
    pen.line(((5, 8), (10, 9), (5, 11), (10, 12)), METAL[4])
    pen.rounded_rectangle((1, 3, 14, 7), 2, RED[2])
    pen.line((2, 7, 13, 7), RED[1])
    pen.line((3, 3, 12, 3), RED[3])
    pen.polygon(((5, 6), (7, 4), (8, 4), (10, 6)), GOLD[4])
    return outlined(image)


def _sign() -> Image.Image:
    image, pen = canvas(16, 20)
    block(pen, (7, 1, 9, 20), WOOD, 2)
    block(pen, (1, 3, 14, 12), WOOD, 3)
    pen.line((3, 6, 7, 6), WOOD[1])
    pen.line((9, 6, 12, 6), WOOD[1])
    pen.line((3, 9, 10, 9), WOOD[1])
    return outlined(image, WOOD[0])


def _target() -> Image.Image:
    image, pen = canvas()
    for inset, colour in ((1, RED[2]), (3, GOLD[4]), (5, RED[2]), (7, GOLD[3])):
        pen.ellipse((inset, inset, 15 - inset, 15 - inset), colour)
    pen.arc((1, 1, 14, 14), 0, 130, RED[1])
    pen.arc((1, 1, 14, 14), 200, 270, RED[3])
    return outlined(image)


def _barrel(frame: int) -> Image.Image:
    image, pen = canvas()
    pen.rounded_rectangle((2, 3, 13, 16), 2, RED[2])
    pen.rectangle((11, 4, 13, 14), RED[1])
    pen.line((4, 4, 4, 14), RED[3])
    for y in (5, 13):
        pen.line((2, y, 13, y), METAL[1])
    pen.polygon(((8, 7), (10, 11), (6, 11)), GOLD[3])
    pen.point((8, 2), WOOD[4])
    image = outlined(image)
    ImageDraw.Draw(image).point((((9, 1), (10, 0), (8, 0)), ((9, 1), (9, 0), (10, 1)))[frame], GOLD[3 + frame])
    return image


def _checkpoint(frame: int) -> Image.Image:
    image, pen = canvas(24, 48)
    for x in range(12):
        wave = math.sin(x * 0.6 - frame * math.pi / 2)
        top = 7 + x * 0.35 + wave * min(1.3, x / 3)
        pen.line((11 + x, top, 11 + x, top + 10 - x * 0.75), RED[3 if wave > 0.75 else 1 if wave < -0.6 else 2])
    pen.rectangle((13, 11, 14, 13), GOLD[3])
    pen.line((9, 5, 9, 42), WOOD[4])
    pen.line((10, 5, 10, 42), WOOD[2])
    pen.ellipse((8, 2, 11, 5), GOLD[3])
    block(pen, (7, 40, 13, 44), STONE, 4)
    block(pen, (5, 44, 15, 48), STONE, 4)
    return outlined(image)


def _goal(frame: int) -> Image.Image:
    """A golden banana that floats over an altar."""
    image, pen = canvas(32, 48)
    block(pen, (3, 43, 28, 48), STONE, 4)
    block(pen, (8, 34, 23, 42), STONE, 3)
    block(pen, (5, 30, 26, 34), STONE, 5)
    pen.polygon(((15, 36), (18, 39), (15, 41), (13, 39)), WATER[2])
    fruit, brush = canvas(24, 24)
    brush.ellipse((-2, 0, 20, 20), GOLD[1])
    brush.ellipse((-2, 0, 19, 18), GOLD[2])
    brush.ellipse((-2, 0, 17, 16), GOLD[3])
    brush.ellipse((-7, -5, 15, 14), (0, 0, 0, 0))
    brush.arc((-4, -1, 16, 15), 0, 50, GOLD[4])
    brush.rectangle((14, 0, 16, 2), WOOD[1])
    image.alpha_composite(fruit, (6, 4 + (0, 1, 2, 1)[frame]))
    image = outlined(image)
    pen = ImageDraw.Draw(image)
    for index, (x, y) in enumerate(((7, 9), (28, 22), (14, 4), (3, 24))):
        if size := (2, 1, 0, 0)[(frame + index) % 4]:
            pen.line((x - size, y, x + size, y), GOLD[4])
            pen.line((x, y - size, x, y + size), GOLD[4])
    return image


def _slab(width: int, height: int) -> Image.Image:
    image, pen = canvas(width, height)
    pen.rectangle((0, 0, width - 1, height - 1), INK)
    block(pen, (1, 0, width - 2, height - 2), STONE, 4)
    pen.line((1, 0, width - 2, 0), STONE[6])
    for left in (1, width - 5):
        block(pen, (left, 0, left + 3, height - 2), GOLD, 2)
    for x in range(8, width - 8, 6):
        pen.line((x, height // 2 - 1, x + 2, height // 2 - 1), WATER[2])
        pen.line((x, height // 2, x + 2, height // 2), WATER[0])
    return image


def _dressed_stone(width: int, height: int) -> Image.Image:
    image, pen = canvas(width, height)
    pen.rectangle((0, 0, width - 1, height - 1), STONE[1])
    for x in range(0, width, 16):
        for y in range(0, height, 8):
            block(pen, (x, y, min(x + 16, width) - 2, min(y + 8, height) - 2), STONE, 5)
    return image


def _monolith() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image, pen = canvas(32, 32)
    pen.rectangle((0, 0, 31, 31), INK)
    block(pen, (1, 1, 30, 30), STONE, 4)
    pen.rectangle((3, 3, 28, 28), outline=STONE[3])
    return image, pen


def _floating_block() -> Image.Image:
    image, pen = _monolith()
    for radius, colour in ((10, STONE[2]), (8, WATER[1]), (5, STONE[2]), (3, WATER[3])):
        pen.regular_polygon((16, 16, radius), 4, 45, colour)
    for x in (1, 26):
        block(pen, (x, 1, x + 4, 5), GOLD, 2)
    return image


def _crusher() -> Image.Image:
    image, pen = _monolith()
    for outer, inner in ((6, 13), (25, 18)):
        pen.polygon(((outer, 8), (inner, 12), (inner, 15), (outer, 15)), STONE[1])
        pen.rectangle(((outer + inner) // 2, 12, (outer + inner) // 2 + 1, 14), RED[3])
    pen.rectangle((7, 20, 24, 26), STONE[1])
    for x in range(8, 24, 4):
        pen.rectangle((x, 21, x + 2, 25), STONE[6])
    pen.line((7, 23, 24, 23), STONE[1])
    return image


def _spike_rail() -> Image.Image:
    image, pen = canvas(96, 7)
    for x in range(2, 94, 5):
        pen.polygon(((x - 1, 0), (x + 2, 0), (x, 5)), METAL[2])
        pen.line((x - 1, 0, x, 4), METAL[4])
        pen.line((x, 4, x, 5), RED[2])
    return outlined(image)


def _beam() -> Image.Image:
    image, pen = canvas(96, 6)
    pen.rectangle((0, 0, 95, 5), WOOD[0])
    block(pen, (1, 0, 94, 4), WOOD, 3)
    for x in range(9, 90, 13):
        pen.line((x, 2, x + 5, 2), WOOD[2])
    for x in (1, 45, 89):
        block(pen, (x, 0, x + 5, 4), METAL if x == 45 else RED, 2)
    return image


def _raft() -> Image.Image:
    image, pen = canvas(48, 6)
    for x in range(0, 48, 8):
        pen.rectangle((x, 1, x + 7, 5), WOOD[0])
        block(pen, (x, 0, x + 6, 4), WOOD, 3)
    pen.line((0, 2, 47, 2), LEAF[2])
    return image


def props() -> dict[str, Art]:
    """Every prop by name. New ones go at the end, so that ids stay as they are."""
    wood, stone = {"surface": "wood"}, {"surface": "stone"}
    return {
        "crate": Art([_crate(16)], "crate", wood),
        "big_crate": Art([_crate(32)], "crate", wood),
        "spring": Art([_spring()], "spring", shape=rectangle(1, 4, 15, 16)),
        "sign": Art([_sign()], "sign"),
        "target": Art([_target()], "target"),
        "barrel": Art([_barrel(frame) for frame in range(2)], "blast"),
        "checkpoint": Art([_checkpoint(frame) for frame in range(4)], "checkpoint", frame_ms=140),
        "goal": Art([_goal(frame) for frame in range(4)], "goal", frame_ms=180),
        "platform": Art([_slab(48, 8)], "mover", stone),
        "long_platform": Art([_slab(80, 8)], "mover", stone),
        "raft": Art([_raft()], "mover", {**wood, "oneway": True}),
        "crusher": Art([_crusher()], "mover", stone),
        "seesaw": Art([_beam()], "seesaw", wood),
        "coin": Art(figures()["coin"].clips["idle"][0], "coin"),
        "key": Art([figures()["key"].still], "key"),
        "door": Art([figures()["door"].still], "door", wood),
        "step": Art([_dressed_stone(32, 4)], "solid", stone),
        "slab": Art([_dressed_stone(32, 8)], "solid", stone),
        "post": Art([_dressed_stone(4, 32)], "solid", stone),
        "block": Art([_floating_block()], "mover", stone),
        "spike_rail": Art([_spike_rail()], "hazard", shape=rectangle(1, 0, 95, 4)),
        **loop_props(),
        **thing_props(),
    }
