"""Parallax layers. Each repeats sideways and is tall enough to cover the view from any place in a map."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw

from tools.worldart.paint import Ramp, canvas, clump, frond

WIDTH = 640
DEPTH = 400  # how far every layer goes below the horizon
SKY = ("#58b2d6", "#67bddb", "#79c8de", "#8ed3df", "#a5dddd", "#bde6d9", "#d5eed3", "#ebf4cd")


@dataclass(frozen=True)
class Backdrop:
    """One layer."""

    draw: Callable[[ImageDraw.ImageDraw, int, Random], None]  # given the horizon's y
    above: int  # how far it goes above the horizon
    parallax: tuple[float, float]

    def image(self) -> Image.Image:
        """Drawn on a canvas twice as wide and folded over, so that what leaves on the right comes back on the left."""
        wide, pen = canvas(2 * WIDTH, self.above + DEPTH)
        self.draw(pen, self.above, Random(self.above))
        halves = [wide.crop((left, 0, left + WIDTH, wide.height)) for left in (WIDTH, 0)]
        return Image.alpha_composite(*halves)


START = WIDTH // 2  # drawing runs from here for one WIDTH, which leaves room on both sides


def _bands(pen: ImageDraw.ImageDraw, top: int, step: int, colours: Ramp) -> None:
    for index, colour in enumerate(colours):
        y = top + index * step
        pen.rectangle((0, y, 2 * WIDTH, 4 * DEPTH), colour)
        pen.point([(x + row % 2, y - row) for row in (1, 2) for x in range(0, 2 * WIDTH, 2 * row)], colour)


def _sky(pen: ImageDraw.ImageDraw, horizon: int, random: Random) -> None:
    pen.rectangle((0, 0, WIDTH, horizon), SKY[0])
    _bands(pen, horizon - 200, 22, SKY)


def _clouds(pen: ImageDraw.ImageDraw, horizon: int, random: Random) -> None:
    for left, lift, width in ((0, 70, 130), (170, 112, 70), (290, 58, 150), (420, 150, 90), (510, 96, 84)):
        base = horizon - lift
        puffs = [(START + left + x, 3 + math.sin(math.pi * x / width) * width * random.uniform(0.05, 0.13))
                 for x in range(0, width, 8)]  # fmt: skip
        for colour, shift in (("#f8fdf0", 0), ("#dcf1ea", 1)):
            for x, radius in puffs:
                radius *= 1 - 0.5 * shift
                pen.pieslice(
                    (x - radius * 1.3, base - radius * 1.2, x + radius * 1.3, base + radius * 1.2), 180, 360, colour
                )


def _temple(pen: ImageDraw.ImageDraw, x: int, base: int, tiers: int, colours: Ramp) -> None:
    dark, middle, light = colours
    for tier in range(tiers):
        half, top = 12 + 6 * tier, base - 9 * (tiers - tier)
        pen.rectangle((x - half, top, x + half, top + 9), middle)
        pen.rectangle((x + half // 2 + 2, top, x + half, top + 9), dark)
        pen.line((x - half - 1, top, x + half // 2 + 2, top), light)
    top = base - 9 * tiers
    for y in range(top, base, 2):
        pen.line((x - 6 - (y - top) // 9, y, x + 2, y), light)
    pen.rectangle((x - 8, top - 12, x + 7, top), middle)
    pen.rectangle((x - 10, top - 14, x + 9, top - 12), light)
    pen.rectangle((x - 5, top - 19, x + 4, top - 15), middle)
    pen.rectangle((x - 3, top - 8, x + 1, top - 1), dark)


def _canopy(pen: ImageDraw.ImageDraw, y: int, radius: int, ramp: Ramp, random: Random) -> None:
    pen.rectangle((START, y + radius // 2, START + WIDTH, 4 * DEPTH), ramp[0])
    places = list(range(START, START + WIDTH, radius))
    random.shuffle(places)
    for x in places:
        swell = math.sin(x * math.tau * 3 / WIDTH + y) * 0.4 + random.uniform(-0.3, 0.3)
        pen.rectangle((x - radius // 2, y + swell * radius, x + radius // 2, y + radius), ramp[0])
        clump(pen, x, y + swell * radius, radius * random.uniform(0.85, 1.25), ramp, random)


def _mountains(pen: ImageDraw.ImageDraw, horizon: int, random: Random) -> None:
    ranges = (
        (("#94cbd3", "#a0d3d5", "#a8d8d2"), ((40, 70, 60), (150, 52, 80), (300, 84, 52), (450, 60, 90), (570, 76, 48))),
        (("#78b8bf", "#8ac5c2", "#93d0b0"), ((0, 46, 40), (95, 80, 34), (135, 48, 30), (370, 44, 44), (520, 66, 32))),
    )
    for (dark, light, green), peaks in ranges:
        for centre, height, half in peaks:
            for dx in range(-2 * half, 2 * half):
                x = START + centre + dx
                rise = (height + 40) / (1 + abs(dx / half) ** 3.2) + 2 * math.sin(dx / 3.1) + math.sin(dx / 1.3)
                top = horizon + 40 - round(rise)
                pen.line((x, top, x, horizon + 60), dark)
                if dx < half * 0.25:
                    pen.line((x, top, x, top + (half * 0.25 - dx) * (1.3 + 0.6 * math.sin(dx / 2.3))), light)
                pen.line((x, top, x, top + 4 + 2 * math.sin(dx * 1.1) + 2 * math.sin(dx / 4)), green)
    for drop in range(0, 90, 2):
        x, y, half = START + 101 + 2 * math.sin(drop / 14), horizon - 74 + drop, 0.5 + drop / 24
        pen.rectangle((x - half, y, x + half, y + 1), "#b4e2e0")
        streak = x + random.uniform(-half, half)
        pen.line((streak, y - 4, streak, y), "#dff5ee")
    _temple(pen, START + 250, horizon + 16, 6, ("#79b5b8", "#94c7bf", "#c0e0c8"))
    _canopy(pen, horizon + 18, 11, ("#72b9b0", "#7fc3b2", "#90ceb5"), random)


def _palm(pen: ImageDraw.ImageDraw, x: int, top: int, size: int, ramp: Ramp, random: Random) -> None:
    lean = random.choice((-14, 12))
    pen.line([(x + lean * math.sqrt(t / 10), top + t * 10) for t in range(11)], ramp[0], 2 + size // 20)
    for degrees in (-110, 115, -80, 85, -50, 55, -20, 15):
        frond(pen, x, top, degrees + random.uniform(-8, 8), size * random.uniform(0.85, 1.1), ramp)


def _jungle(pen: ImageDraw.ImageDraw, horizon: int, random: Random) -> None:
    ramp = ("#4f9f9a", "#5aaa9c", "#6bb8a0")
    _temple(pen, START + 540, horizon + 44, 4, ("#4f9598", "#68a9a2", "#93c6ac"))
    for x, lift in ((40, 22), (215, 36), (400, 14)):
        pen.line((START + x, horizon - lift, START + x + 3, horizon + 60), ramp[0], 5)
        for dx in (-20, 20):
            pen.line((START + x + dx, horizon - lift + 4, START + x, horizon - lift + 28), ramp[0], 2)
            pen.line(
                (START + x + dx * 1.3, horizon - lift, START + x + dx * 1.3, horizon - lift + 38 + dx / 2), ramp[0]
            )
        for dx, dy in ((0, -8), (-20, 0), (21, 1), (2, 2)):
            clump(pen, START + x + dx, horizon - lift + dy, 14, ramp, random)
    for x, drop in ((120, 4), (140, 16), (320, 8), (470, 14), (610, 6)):
        _palm(pen, START + x, horizon + drop, 19, ramp, random)
    _canopy(pen, horizon + 48, 16, ramp, random)


def _thicket(pen: ImageDraw.ImageDraw, horizon: int, random: Random) -> None:
    ramp = ("#357f82", "#3d8b85", "#4a9a8a")
    for x, drop in ((70, 30), (260, 44), (295, 26), (500, 38)):
        _palm(pen, START + x, horizon + drop, 28, ramp, random)
    _canopy(pen, horizon + 84, 20, ramp, random)
    _canopy(pen, horizon + 130, 22, ("#296a72", "#2f7478", "#367f7e"), random)
    _canopy(pen, horizon + 180, 24, ("#205562", "#255f68", "#2a696e"), random)


BACKDROPS = {
    "sky": Backdrop(_sky, 400, (0.0, 0.05)),
    "clouds": Backdrop(_clouds, 190, (0.05, 0.05)),
    "mountains": Backdrop(_mountains, 100, (0.12, 0.1)),
    "jungle": Backdrop(_jungle, 64, (0.28, 0.2)),
    "thicket": Backdrop(_thicket, 8, (0.5, 0.35)),
}
