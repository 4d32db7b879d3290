"""What a thing's art is, and the ways of coming and going that many things share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageOps

from tools.worldart.paint import GOLD, INK, STONE, Ramp, canvas, outlined

Frames = Sequence[Image.Image]
Box = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass
class Figure:
    """Clips, each with its frames' length in ms. All frames face right, and share their centre with the first."""

    clips: Mapping[str, tuple[Frames, int]]
    box: Box | None = None  # the part of the first frame that the object's box covers; none means all of it
    fit: str = "stand"  # or "float", "stretch" or "repeat"; see platformer/view/things/figures.py

    @property
    def still(self) -> Image.Image:
        """Its picture in Tiled."""
        return self.clips["idle"][0][0]


def pixels(rows: str, colours: Mapping[str, str], size: tuple[int, int], at: tuple[int, int]) -> Image.Image:
    """A picture written as a word of letters for each row; a dot is clear."""
    image, pen = canvas(*size)
    for y, row in enumerate(rows.split()):
        for x, letter in enumerate(row):
            if letter != ".":
                pen.point((at[0] + x, at[1] + y), colours[letter])
    return image


def shifted(image: Image.Image, dx: int, dy: int) -> Image.Image:
    """Moved within its frame."""
    moved, _ = canvas(*image.size)
    moved.paste(image, (dx, dy))
    return moved


def faded(image: Image.Image, opacity: float) -> Image.Image:
    """Partly clear."""
    result = image.copy()
    result.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return result


def flashed(image: Image.Image) -> Image.Image:
    """Its silhouette, in white."""
    result = Image.new("RGBA", image.size, GOLD[4])
    result.putalpha(image.getchannel("A"))
    return result


def sparkle(ramp: Ramp = GOLD) -> tuple[Frames, int]:
    """A ring of stars that spreads."""
    frames = []
    for step, (radius, size) in enumerate(((0, 4), (4, 2), (7, 2), (9, 1), (10, 1), (11, 0))):
        image, pen = canvas(32, 32)
        for ray in range(6):
            angle = math.tau * ray / 6 + step * 0.12
            x, y = round(16 + radius * math.sin(angle)), round(15 - step - radius * math.cos(angle))
            pen.line((x - size, y, x + size, y), ramp[-2])
            pen.line((x, y - size, x, y + size), ramp[-2])
            pen.point((x, y), ramp[-1])
        frames.append(image)
    return frames, 50


def shatter(image: Image.Image, burst: float, side: int = 4) -> tuple[Frames, int]:
    """It falls in pieces, which fly apart at `burst` times their distance from the middle in each frame."""
    random, pad = Random(1), 32
    corners = [(x, y) for y in range(0, image.height, side) for x in range(0, image.width, side)]
    pieces = [(x, y, random.uniform(0.6, 1.4)) for x, y in corners]
    frames = []
    for step in range(1, 9):
        frame, _ = canvas(image.width + 2 * pad, image.height + 2 * pad)
        for x, y, pace in pieces:
            size = side - step // 3
            dx = (x + (side - image.width) / 2) * burst * pace * step
            dy = (y - image.height * 0.9) * burst * pace * step + 0.42 * pace * step * step
            frame.alpha_composite(image.crop((x, y, x + size, y + size)), (round(pad + x + dx), round(pad + y + dy)))
        frames.append(faded(frame, min(1.0, (9 - step) / 3)))
    return frames, 50


def defeat(image: Image.Image) -> tuple[Frames, int]:
    """It flashes, is flattened, and goes up in smoke."""
    size = image.width + 24, image.height + 24
    frames = []
    for picture, across, down in ((flashed(image), 1.1, 0.7), (image, 1.25, 0.4), (image, 1.3, 0.3)):
        flat = picture.resize((round(image.width * across), round(image.height * down)), Image.Resampling.NEAREST)
        frames.append(canvas(*size)[0])
        frames[-1].paste(flat, ((size[0] - flat.width) // 2, 12 + image.height - flat.height))
    for step, radius in enumerate((4, 4, 3, 2, 1)):
        frame, pen = canvas(*size)
        for puff in range(5):
            angle, reach = math.tau * puff / 5, 3 + 2 * step
            x, y = size[0] / 2 + reach * math.sin(angle), 6 + image.height - step - reach * math.cos(angle) * 0.7
            pen.circle((x, y), radius, STONE[5])
            pen.circle((x - 0.5, y - 1), max(radius - 1, 0.5), GOLD[4])
        frames.append(frame)
    return frames, 55


def raised(image: Image.Image) -> list[Image.Image]:
    """It slides up out of its frame."""
    return [shifted(image, 0, -round(image.height * (step / 7) ** 1.5)) for step in range(1, 7)]


def dotted(size: tuple[int, int], colour: str) -> Image.Image:
    """The place of something that will come."""
    image, pen = canvas(*size)
    right, bottom = size[0] - 2, size[1] - 2
    pen.rectangle((1, 1, right, bottom), colour + "20")
    for x in range(1, right, 4):
        pen.point(((x, 1), (x + 1, 1), (x, bottom), (x + 1, bottom)), colour + "a0")
    for y in range(1, bottom, 4):
        pen.point(((1, y), (1, y + 1), (right, y), (right, y + 1)), colour + "a0")
    return image


def creature(clips: Mapping[str, tuple[Frames, int]], box: Box, fit: str = "stand") -> Figure:
    """An enemy, from clips with no outline."""
    drawn = {name: ([outlined(frame, INK) for frame in frames], ms) for name, (frames, ms) in clips.items()}
    still = drawn["idle"][0][0]
    return Figure({**drawn, "dazed": ([flashed(still), still], 75), "vanish": defeat(still)}, box, fit)


def facing_left(figure: Figure) -> tuple[Image.Image, Box]:
    """An enemy's picture and box as it first stands."""
    left, top, right, bottom = figure.box or (0, 0, *figure.still.size)
    return ImageOps.mirror(figure.still), (figure.still.width - right, top, figure.still.width - left, bottom)
