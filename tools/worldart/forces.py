"""Tiles that show where water, wind and turned gravity are. They are scenery: an object of the map does the work."""

import math

from PIL import Image

from tools.worldart.motions import Figure
from tools.worldart.paint import PINK, TILE, WATER, canvas
from tools.worldart.sheet import Art, Sheet

FRAMES = 4
QUARTER_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}


def _pool(frame: int, surface: bool) -> Image.Image:
    image, pen = canvas()
    for x in range(TILE):
        top = round(2 + math.sin((x / TILE + frame / FRAMES) * math.tau)) if surface else 0
        pen.line((x, top, x, TILE), WATER[0] + "b8")
        if surface:
            pen.point((x, top), WATER[3])
            pen.point((x, top + 1), WATER[2])
    if not surface:
        pen.point((4 + frame % 2, 14 - 4 * frame), WATER[2] + "c0")
    return image


def _gust(frame: int) -> Image.Image:
    image, pen = canvas()
    for x, start, length in ((3, 0, 6), (11, 9, 4)):
        for step in range(length):
            pen.point((x, (start + step - 4 * frame) % TILE), WATER[3] + ("d0" if step < 2 else "70"))
    return image


def _pull(frame: int) -> Image.Image:
    image, pen = canvas()
    pen.rectangle((0, 0, TILE, TILE), PINK[0] + "48")
    for y in (8 - 4 * frame, 24 - 4 * frame):
        pen.line(((5, y + 3), (8, y), (11, y + 3)), PINK[2] + "a0")
    return image


def _runs() -> dict[str, tuple[list[Image.Image], int]]:
    runs = {
        name: ([_pool(frame, name != "water") for frame in range(FRAMES)], 200) for name in ("water", "water surface")
    }
    for direction, turns in QUARTER_TURNS.items():
        for name, draw, ms in (("wind", _gust, 60), ("gravity", _pull, 160)):
            runs[f"{name} {direction}"] = [draw(frame).rotate(90 * turns) for frame in range(FRAMES)], ms
    return runs


def add_forces(sheet: Sheet) -> None:
    """Adds "water", "water surface", and "wind" and "gravity" in each direction."""
    for name, (frames, ms) in _runs().items():
        sheet.add(name, Art(frames, frame_ms=ms))


def force_figures() -> dict[str, Figure]:
    """The same pictures, for a zone that a map has not painted. The clip "top" is for its first row."""
    runs = _runs()
    water = {"idle": runs.pop("water"), "top": runs.pop("water surface")}
    return {
        name: Figure(clips, fit="repeat")
        for name, clips in [("water", water), *((n, {"idle": r}) for n, r in runs.items())]
    }
