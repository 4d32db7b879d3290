"""What is picked up, opened, pressed, broken and dodged."""

import math

from PIL import Image, ImageDraw

from tools.worldart.motions import Figure, dotted, faded, flashed, pixels, raised, shatter, shifted, sparkle
from tools.worldart.paint import (
    EARTH,
    GOLD,
    INK,
    METAL,
    PINK,
    RED,
    STONE,
    WATER,
    WOOD,
    block,
    canvas,
    outlined,
    tone,
)

HEART = ".ooo...ooo. oOwOo.ooooR oOOoooooooR oOooooooooR ooooooooooR .oooooooRR. ..oooooRR.. ...oooRR... ....oRR.... .....R....."  # noqa: E501
GEM = "..wwTTTt.. .wTTwTTtt. wTTTwTTTtt ttttTttttd .tTtTtttd. ..tTTttd.. ...tTtd... ....td...."
BOB = (0, 0, -1, -2, -2, -1)  # px


def _coin(half_width: int) -> Image.Image:
    image, pen = canvas()
    pen.ellipse((8 - half_width, 3, 7 + half_width, 12), GOLD[2])
    pen.arc((8 - half_width, 3, 7 + half_width, 12), 150, 290, GOLD[4])
    if half_width > 2:
        pen.rectangle((7, 6, 8, 9), GOLD[1])
    return outlined(image, GOLD[0])


def _key() -> Image.Image:
    image, pen = canvas()
    pen.ellipse((1, 4, 7, 10), outline=GOLD[2], width=2)
    pen.rectangle((7, 7, 14, 8), GOLD[2])
    for x in (11, 14):
        pen.line((x, 8, x, 11), GOLD[1])
    pen.line((7, 7, 14, 7), GOLD[3])
    pen.arc((1, 4, 7, 10), 180, 300, GOLD[4])
    return outlined(image, GOLD[0])


def _door() -> Image.Image:
    image, pen = canvas(16, 32)
    pen.rectangle((0, 0, 15, 31), WOOD[0])
    for x in (1, 6, 11):
        block(pen, (x, 1, x + 3, 30), WOOD, 2)
    for y in (5, 24):
        block(pen, (1, y, 14, y + 2), METAL, 2)
    block(pen, (5, 12, 11, 19), GOLD, 2)
    pen.line((8, 14, 8, 17), INK)
    pen.line((7, 14, 8, 14), INK)
    return image


def _heart(full: bool) -> Image.Image:
    colours = dict(zip("RoOw", (*RED[1:], "#ffffff") if full else [METAL[1]] * 4, strict=True))
    return outlined(pixels(HEART, colours, (16, 16), (2, 3)), RED[0] if full else METAL[2])


def _gem() -> Image.Image:
    return outlined(pixels(GEM, dict(zip("dtTw", WATER, strict=True)), (16, 16), (3, 4)))


def _floating(image: Image.Image, ramp: tuple[str, ...], **more: tuple[list[Image.Image], int]) -> Figure:
    return Figure({"idle": ([shifted(image, 0, dy) for dy in BOB], 130), "vanish": sparkle(ramp), **more}, fit="float")


def _lever(down: bool) -> Image.Image:
    image, pen = canvas()
    x = 12 if down else 3
    pen.line((7 + down, 12, x, 5), WOOD[3], 2)
    pen.circle((x, 4), 2, WATER[2] if down else RED[2])
    pen.point((x - 1, 3), GOLD[4])
    pen.pieslice((4, 9, 11, 17), 180, 360, GOLD[2])
    block(pen, (2, 13, 13, 16), STONE, 4)
    return outlined(image)


def _clock(hand: int | None) -> Image.Image:
    """A button on a dial, whose hand goes round while it is down."""
    image, pen = canvas()
    block(pen, (5, 1 if hand is None else 3, 10, 5), RED if hand is None else WATER, 2)
    block(pen, (2, 13, 13, 16), STONE, 4)
    pen.ellipse((2, 4, 13, 15), GOLD[4], GOLD[1])
    angle = math.tau * (hand or 0) / 8
    pen.line((7.5, 9.5, 8 + 3.4 * math.sin(angle), 10 - 3.4 * math.cos(angle)), RED[1])
    pen.rectangle((7, 9, 8, 10), INK)
    return outlined(image)


def _plate(down: bool) -> Image.Image:
    image, pen = canvas(24, 8)
    block(pen, (3, 5 if down else 2, 20, 7), WATER if down else RED, 2)
    for x in (1, 20):
        block(pen, (x, 5, x + 2, 8), GOLD, 2)
    return outlined(image)


def _gate() -> Image.Image:
    image, pen = canvas(16, 48)
    for x in (2, 7, 12):
        pen.line((x, 0, x, 47), METAL[3])
        pen.line((x + 1, 0, x + 1, 44), METAL[2])
    for y in (4, 20, 36):
        block(pen, (1, y, 14, y + 3), METAL, 2)
        pen.rectangle((7, y + 1, 8, y + 2), RED[3])
    return outlined(image)


def _rune_block() -> Image.Image:
    image, pen = canvas()
    pen.rectangle((0, 0, 15, 15), INK)
    block(pen, (1, 0, 14, 14), WATER, 1)
    pen.line(((4, 11), (4, 4), (11, 4), (11, 10), (7, 10), (7, 7), (8, 7)), WATER[3])
    return image


def _crumble(cracks: int) -> Image.Image:
    image, pen = canvas()
    pen.polygon(((0, 0), (15, 0), (15, 9), (12, 13), (9, 11), (6, 14), (3, 11), (0, 10)), EARTH[5], EARTH[2])
    pen.rectangle((1, 1, 14, 5), EARTH[6])
    pen.line((1, 0, 14, 0), WOOD[4])
    pen.point(((3, 8), (12, 9), (7, 11), (13, 3)), EARTH[4])
    for line in (((5, 0), (6, 3), (4, 6)), ((11, 12), (9, 8), (11, 5)), ((4, 6), (6, 9), (6, 13)), ((11, 5), (10, 0)))[
        :cracks
    ]:
        pen.line(line, EARTH[2])
    return image


def _breakable() -> Image.Image:
    image, pen = canvas()
    clay = (RED[0], "#8f4030", "#c0623c", "#e58f58")
    pen.rectangle((0, 0, 15, 15), EARTH[0])
    for box in ((1, 1, 8, 4), (10, 1, 14, 4), (1, 6, 4, 9), (6, 6, 14, 9), (1, 11, 9, 14), (11, 11, 14, 14)):
        block(pen, box, clay, 2)
    pen.line(((5, 1), (7, 5), (10, 8), (6, 12), (7, 14)), clay[0])
    return image


def _portal(step: int) -> Image.Image:
    image, pen = canvas(24, 36)
    glow = ("#38245c", "#5f3a94", PINK[1], PINK[2], GOLD[4])
    pen.rounded_rectangle((1, 1, 22, 48), 10, STONE[4], STONE[3])
    pen.arc((1, 1, 22, 22), 170, 290, STONE[6])
    for y in range(5, 34):
        for x in range(5, 19):
            u, v = (x - 11.5) / 7, (y - 19) / 14
            if y > 11 or math.hypot(x - 11.5, y - 11.5) < 7:
                radius = math.hypot(u, v)
                swirl = math.sin(2 * math.atan2(v, u) + 7 * radius + math.tau * step / 6)
                pen.point((x, y), tone(glow, 3.3 - 2.6 * radius + 0.9 * swirl))
    for y in (13, 20, 27):
        pen.point(((2, y), (3, y), (4, y), (19, y), (20, y), (21, y)), STONE[2])
    block(pen, (10, 1, 13, 5), GOLD, 2)
    block(pen, (1, 33, 22, 36), STONE, 5)
    return outlined(image)


def _star(image: Image.Image, points: int, inner: float, outer: float, turn: float, colour: str, hook: float) -> None:
    """Teeth round the middle of a picture. `hook` is how far through each tooth its tip is."""
    middle = (image.width - 1) / 2
    corners = [
        (middle + radius * math.sin(angle) + 0.5, middle - radius * math.cos(angle) + 0.5)
        for tooth in range(points)
        for radius, share in ((inner, 0.0), (outer, hook))
        for angle in [math.tau * (tooth + share + turn) / points]
    ]
    ImageDraw.Draw(image).polygon(corners, colour)


def _saw(step: int) -> Image.Image:
    image, pen = canvas(26, 26)
    _star(image, 8, 8.0, 11.6, step / 4, METAL[4], 0.9)
    pen.ellipse((5, 5, 20, 20), METAL[3])
    for start in (0, 180):
        pen.arc((7, 7, 18, 18), start + 45 * step, start + 45 * step + 80, METAL[2], 2)
    pen.ellipse((10, 10, 15, 15), RED[2], RED[0])
    return outlined(image)


def _spike_ball(glint: bool) -> Image.Image:
    image, pen = canvas(24, 24)
    _star(image, 8, 5.0, 10.8, 0.5, METAL[4], 0.5)
    pen.ellipse((5, 5, 18, 18), METAL[1], METAL[0])
    pen.ellipse((6, 6, 15, 15), METAL[2])
    pen.rectangle((8, 8, 9, 9), METAL[4])
    pen.ellipse((10, 10, 13, 13), RED[3 if glint else 2])
    return outlined(image)


def _stud(size: int, ramp: tuple[str, ...]) -> Image.Image:
    image, pen = canvas(size, size)
    pen.ellipse((0, 0, size - 1, size - 1), ramp[2], INK)
    pen.point((size // 2 - 1, size // 2 - 1), ramp[4])
    return image


def bumper() -> Image.Image:
    """For the example of a rule."""
    image, pen = canvas(24, 24)
    for inset, colour in ((1, PINK[1]), (4, GOLD[4]), (6, PINK[0])):
        pen.ellipse((inset, inset, 23 - inset, 23 - inset), colour)
    pen.arc((2, 2, 21, 21), 190, 280, PINK[2], 2)
    _star(image, 5, 2.0, 5.0, 0.5, GOLD[3], 0.5)
    return outlined(image)


def _comes_and_goes(image: Image.Image, colour: str) -> dict[str, tuple[list[Image.Image], int]]:
    appear = [faded(flashed(image), 0.5), flashed(image), Image.blend(flashed(image), image, 0.5)]
    return {"idle": ([image], 100), "appear": (appear, 50), "gone": ([dotted(image.size, colour)], 100)}


def devices() -> dict[str, Figure]:
    """Each by its name."""
    gate, rune, cracked = _gate(), _rune_block(), _crumble(4)
    chain = {"link": ([_stud(4, METAL)], 100), "pivot": ([_stud(8, GOLD)], 100)}
    return {
        "coin": Figure(
            {"idle": ([_coin(half_width) for half_width in (5, 4, 1, 3)], 120), "vanish": sparkle()}, fit="float"
        ),
        "key": _floating(_key(), GOLD),
        "gem": _floating(_gem(), WATER),
        "heart": _floating(_heart(full=True), PINK, empty=([_heart(full=False)], 100)),
        "door": Figure({"idle": ([_door()], 100), "vanish": (raised(_door()), 45)}, fit="stretch"),
        "switch": Figure({"idle": ([_lever(down=False)], 100), "down": ([_lever(down=True)], 100)}),
        "timed_switch": Figure({"idle": ([_clock(None)], 100), "down": ([*map(_clock, range(8))], 125)}),
        "plate": Figure(
            {"idle": ([_plate(down=False)], 100), "down": ([_plate(down=True)], 100)}, (2, 2, 22, 8), "stretch"
        ),
        "gate": Figure(
            {"idle": ([gate], 100), "vanish": (raised(gate), 35), "appear": (raised(gate)[::-1], 20)}, fit="stretch"
        ),
        "bridge": Figure(
            {**_comes_and_goes(rune, WATER[2]), "vanish": ([faded(rune, share) for share in (0.7, 0.4, 0.2)], 50)},
            fit="repeat",
        ),
        "crumble": Figure(
            {**_comes_and_goes(_crumble(2), EARTH[6]), "holding": ([cracked], 100), "vanish": shatter(cracked, 0.05)},
            fit="repeat",
        ),
        "breakable": Figure({"idle": ([_breakable()], 100), "vanish": shatter(_breakable(), 0.28)}, fit="repeat"),
        "portal": Figure({"idle": ([*map(_portal, range(6))], 90)}, (5, 4, 19, 36)),
        "saw": Figure({"idle": ([*map(_saw, range(4))], 35), **chain}, (4, 4, 22, 22), "float"),
        "spike_ball": Figure(
            {"idle": ([_spike_ball(False), _spike_ball(True)], 200), **chain}, (5, 5, 19, 19), "float"
        ),
    }
