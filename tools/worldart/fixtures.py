"""Tiles that play a part: planks, ice, conveyors, ladders, spikes and the back wall."""

from PIL import Image, ImageOps

from tools.worldart.paint import GOLD, ICE, INK, METAL, RED, SHADE, TILE, WATER, WOOD, Ramp, block, canvas, outlined
from tools.worldart.sheet import Art, Sheet, rectangle
from tools.worldart.terrain import SURFACES

CONVEYOR_SPEEDS = {"conveyor": 60.0, "fast conveyor": 180.0}  # the fast one outruns a runner
PLANK = 5  # thickness
PLANK_SLOPES = {"medium": 2, "45": 1}  # width in tiles for a rise of one


def _plank(columns: int = 1, rise: int = 0, end: bool = False) -> Image.Image:
    image, pen = canvas(columns * TILE, TILE + rise)
    for x in range(image.width):
        top = round(rise * (1 - (x + 0.5) / image.width) - 0.01)
        column = (4, 3, 3, 2, 1, 0) if x % 8 < 7 else (3, 1, 1, 1, 0, 0)
        for down, level in enumerate(column):
            pen.point((x, top + down), WOOD[1 if (x % 8, down) == (3, 2) else level])
    if end:
        pen.line((0, 1, 0, PLANK), WOOD[0])
        pen.rectangle((3, 0, 5, 7), WOOD[1])
        pen.line((4, 0, 4, 9), GOLD[3])
        pen.line((3, 0, 3, 6), WOOD[4])
    return image


def _ice(variant: int) -> Image.Image:
    image, pen = canvas()
    pen.rectangle((0, 0, 15, 15), ICE[0])
    block(pen, (0, 0, 15, 14), ICE, 2)
    pen.rectangle((0, 11, 14, 14), ICE[1])
    pen.rectangle((0, 0, 15, 2), ICE[3])
    pen.line((0, 0, 15, 0), ICE[4])
    for x, length in (((3, 6), (7, 4)), ((7, 5), (2, 2)))[variant]:
        pen.line((x, 4 + length, x + length, 4), ICE[4 if length > 4 else 3])
    return image


def _conveyor(frame: int, paint: Ramp) -> Image.Image:
    image, pen = canvas()
    pen.rectangle((0, 0, 15, 15), INK)
    block(pen, (0, 5, 15, 14), METAL, 1)
    for x in range(-8 + frame * 2, TILE, 8):
        pen.rectangle((x, 0, x + 6, 3), METAL[2])
        pen.line((x, 0, x + 6, 0), METAL[4])
        pen.rectangle((x, 1, x + 1, 3), paint[2])
    for x in (5, 6, 7):
        pen.line(((x, 7), (x + 3, 10), (x, 13)), paint[2])
    return image


def _ladder() -> Image.Image:
    image, pen = canvas()
    for y in (1, 9):
        block(pen, (1, y, 14, y + 2), WOOD, 3)
    for x in (2, 12):
        pen.line((x, 0, x, 15), WOOD[3])
        pen.line((x + 1, 0, x + 1, 15), WOOD[2])
        for y in (1, 9):
            pen.line((x, y, x + 1, y + 1), GOLD[4])
    return outlined(image, WOOD[0])


def _spikes() -> Image.Image:
    image, pen = canvas()
    for x, top in ((2, 8), (7, 5), (12, 7)):
        pen.polygon(((x - 1, 15), (x, top), (x + 2, 15)), METAL[2])
        pen.line((x - 1, 15, x, top), METAL[4])
        pen.line((x, top, x, top + 2), RED[2])
    return outlined(image)


def _backwall() -> Image.Image:
    image, pen = canvas()
    pen.rectangle((0, 0, 15, 15), SHADE[0])
    block(pen, (0, 0, 14, 14), SHADE, 3)
    for x in (3, 4, 8, 9):
        pen.line(((x, 4), (x + 3, 7), (x, 10)), WATER[x % 5 == 3])
    return image


def _add_conveyors(sheet: Sheet, kind: str, paint: Ramp) -> None:
    belt, speed = [_conveyor(frame, paint) for frame in range(4)], CONVEYOR_SPEEDS[kind]
    for name, frames, sign in (("right", belt, 1), ("left", [ImageOps.mirror(frame) for frame in belt], -1)):
        properties = {"surface": "metal", "conveyor": sign * speed}
        sheet.add(f"{kind} {name}", Art(frames, "solid", properties, frame_ms=round(2000 / speed)))  # 2 px a frame


def add_fixtures(sheet: Sheet) -> None:
    """Adds them all to the sheet."""
    wood, flat = {"surface": "wood"}, rectangle(0, 0, TILE, PLANK)
    end = _plank(end=True)
    for name, image in (("plank left", end), ("plank", _plank()), ("plank right", ImageOps.mirror(end))):
        sheet.add(name, Art([image], "oneway", wood, flat))
    for kind, columns in PLANK_SLOPES.items():
        width, image = columns * TILE, _plank(columns, TILE)
        # What hangs into the row below is only art: a shape there would be a second, lower floor.
        top, trim = image.crop((0, 0, width, TILE)), image.crop((0, TILE, width, 2 * TILE))
        shape = ((0, TILE), (width, 0), (width, PLANK), (PLANK * columns, TILE))
        sheet.add(f"plank {kind} up", Art([top], "oneway", wood, shape))
        sheet.add(f"plank {kind} down", Art([ImageOps.mirror(top)], "oneway", wood, [(width - x, y) for x, y in shape]))
        sheet.add(f"plank {kind} up trim", Art([trim]))
        sheet.add(f"plank {kind} down trim", Art([ImageOps.mirror(trim)]))
    for variant in range(2):
        sheet.add(f"ice {variant}", Art([_ice(variant)], "solid", SURFACES["ice"]))
    _add_conveyors(sheet, "conveyor", GOLD)
    sheet.add("ladder", Art([_ladder()], "ladder", wood))
    # The shapes are smaller than the art, so that a graze is forgiven.
    sheet.add("spikes", Art([_spikes()], "hazard", shape=rectangle(2, 9, 14, 16)))
    sheet.add("spikes down", Art([ImageOps.flip(_spikes())], "hazard", shape=rectangle(2, 0, 14, 7)))
    sheet.add("backwall", Art([_backwall()], "backwall"))
    sheet.add("spikes left", Art([_spikes().rotate(90)], "hazard", shape=rectangle(9, 2, 16, 14)))
    sheet.add("spikes right", Art([_spikes().rotate(-90)], "hazard", shape=rectangle(0, 2, 7, 14)))
    _add_conveyors(sheet, "fast conveyor", RED)
