"""Tile maps of any width with the same density everywhere: hills of 45 degree slopes, ledges above, caves below."""

import random
from pathlib import Path

from PIL import Image, ImageDraw

HEIGHT = 200  # tiles
BLOCK, SLOPE_UP, SLOPE_DOWN = 1, 2, 3


def write_map(folder: Path, width: int) -> Path:
    sheet = Image.new("RGBA", (48, 16))
    draw = ImageDraw.Draw(sheet)
    draw.rectangle((0, 0, 15, 15), "sienna", "black")
    draw.polygon([(16, 15), (31, 0), (31, 15)], "green")
    draw.polygon([(32, 0), (47, 15), (32, 15)], "green")
    sheet.save(folder / "sheet.png")
    slopes = "".join(
        f'<tile id="{gid - 1}"><objectgroup><object id="1" x="0" y="0"><polygon points="{points}"/></object>'
        "</objectgroup></tile>"
        for gid, points in ((SLOPE_UP, "0,16 16,0 16,16"), (SLOPE_DOWN, "0,0 16,16 0,16"))
    )
    (folder / "sheet.tsx").write_text(
        '<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="3" columns="3">'
        f'<image source="sheet.png" width="48" height="16"/>{slopes}</tileset>'
    )
    cells = ",\n".join(",".join(map(str, row)) for row in _cells(width))
    path = folder / f"{width}.tmx"
    path.write_text(
        f'<map version="1.10" orientation="orthogonal" width="{width}" height="{HEIGHT}" tilewidth="16" '
        'tileheight="16"><tileset firstgid="1" source="sheet.tsx"/>'
        f'<layer id="1" name="solid" width="{width}" height="{HEIGHT}"><data encoding="csv">{cells}</data></layer>'
        '<objectgroup id="2"><object id="1" type="spawn" x="24" y="1600"><point/></object></objectgroup></map>'
    )
    return path


def _cells(width: int) -> list[list[int]]:
    rng, rows, ground = random.Random(0), [[0] * width for _ in range(HEIGHT)], HEIGHT // 2
    for column in range(width):
        if column % 4 == 0:
            rise = rng.choice([0, 0, 1 if ground > HEIGHT // 2 - 8 else -1, -1 if ground < HEIGHT // 2 + 8 else 1])
        if column >= 4 and rise > 0:
            ground -= 1
            rows[ground][column] = SLOPE_UP
        elif column >= 4 and rise < 0:
            rows[ground][column] = SLOPE_DOWN
        for row in range(ground, HEIGHT):
            rows[row][column] = rows[row][column] or BLOCK
        ground += column >= 4 and rise < 0
    for _ in range(width // 4):
        for top, bottom, gid, height in ((20, 85, BLOCK, 1), (115, 190, 0, rng.randint(2, 6))):
            left, row, length = rng.randrange(width - 10), rng.randrange(top, bottom), rng.randint(3, 10)
            for cells in rows[row : row + height]:
                cells[left : left + length] = [gid] * length
    return rows
