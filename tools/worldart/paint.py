"""The palette and the few brushes that all the world's art is made with."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

TILE = 16
Ramp = Sequence[str]  # colours from dark to light

INK = "#1b1426"
EARTH = ("#33212e", "#3e2832", "#523236", "#70423b", "#955a40", "#b97c4c", "#d6a262")
LEAF = ("#123a3a", "#185844", "#237a45", "#43a047", "#7cc74a", "#c1e862")
STONE = ("#1f2233", "#2f3547", "#454f5c", "#65726f", "#8c9784", "#b5b99b", "#ddd9b4")
SHADE = ("#223842", "#29434c", "#315058", "#3b5e63", "#4b7372")
WOOD = ("#3a2226", "#6b3d2c", "#9c6136", "#c98f4c", "#ebc078")
GOLD = ("#7a3f1d", "#c97a1e", "#f2b62e", "#ffe264", "#fffbd0")
RED = ("#5c1a33", "#a02a3a", "#e0483e", "#ff8a5c")
ICE = ("#2f5c9c", "#4f93d0", "#7cc6ec", "#b4e9fa", "#f2fdff")
METAL = ("#262a3f", "#444c69", "#707c9c", "#a9b5cc", "#e6edf5")
WATER = ("#2a7f9c", "#3fa9b8", "#79d5d2", "#dcfaf0")
PINK = ("#8c2a63", "#e0528e", "#ffa3c0")


def canvas(width: int = TILE, height: int = TILE) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A clear image and a pen for it."""
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def tone(ramp: Ramp, level: float) -> str:
    """A ramp's colour at a level, held to its ends."""
    return ramp[max(0, min(len(ramp) - 1, round(level)))]


def outlined(image: Image.Image, colour: str = INK) -> Image.Image:
    """The image with a one pixel line round what is drawn in it."""
    padded = Image.new("L", (image.width + 2, image.height + 2))
    padded.paste(image.getchannel("A"), (1, 1))
    grown = padded.filter(ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=1))
    result = Image.new("RGBA", image.size)
    result.paste(colour, mask=grown.crop((1, 1, image.width + 1, image.height + 1)))
    result.alpha_composite(image)
    return result


def clipped(image: Image.Image, mask: Image.Image) -> Image.Image:
    """The image, only where the mask image is drawn."""
    result = image.copy()
    result.putalpha(ImageChops.darker(image.getchannel("A"), mask.getchannel("A")))
    return result


def block(pen: ImageDraw.ImageDraw, box: tuple[int, int, int, int], ramp: Ramp, level: int) -> None:
    """A bevelled block lit from the top left; the box includes its last row and column."""
    left, top, right, bottom = box
    pen.rectangle(box, tone(ramp, level - 1))
    pen.rectangle((left, top, right - 1, bottom - 1), tone(ramp, level))
    pen.line((left, top, right - 1, top), tone(ramp, level + 1))


def clump(pen: ImageDraw.ImageDraw, x: float, y: float, radius: float, ramp: Ramp, random: Random) -> None:
    """A mound of small leaves, lit from the top left."""
    pen.ellipse((x - radius, y - radius * 0.75, x + radius, y + radius * 0.7), ramp[0])
    leaves = []
    for _ in range(int(radius * radius * 0.9)):
        angle, reach = random.uniform(0, math.tau), math.sqrt(random.random())
        u, v = math.cos(angle) * reach, math.sin(angle) * reach
        light = 0.46 - 0.48 * v - 0.16 * u + random.uniform(-0.07, 0.07)
        leaves.append((light, round(x + u * radius), round(y + v * radius * 0.75), 1 if u > 0 else -1))
    for light, px, py, side in sorted(leaves):
        colour = tone(ramp, light * (len(ramp) - 1))
        pen.polygon(((px - side, py - 1), (px + side, py - 1), (px + 2 * side, py + 2), (px - side, py)), colour)


def frond(pen: ImageDraw.ImageDraw, x: float, y: float, degrees: float, length: float, ramp: Ramp) -> None:
    """A drooping palm or fern leaf that sets off at an angle from straight up."""
    dx, dy = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
    spine = []
    for step in range(int(length)):
        along = step / length
        x, y = x + dx, y + dy + along * (0.25 + 0.85 * abs(dx))
        spine.append((x, y))
        reach = math.sin(math.pi * (0.12 + 0.85 * along)) * length * 0.2 * (1.0 if step % 3 else 0.45)
        for side in (1, -1):
            tip_x, tip_y = (dx * 0.6 - dy * side) * reach * 0.7, (dx * side * 0.55 + 0.35) * reach
            pen.line((x, y, x + tip_x, y + tip_y), ramp[0] if dx * side > 0 else ramp[1])
    pen.line(spine, ramp[2])
