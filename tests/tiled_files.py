"""Writes small Tiled files for the loader's tests."""

import base64
import struct

import numpy as np
import pygame
from PIL import Image

from platformer.tiled import load_level

X, Y, D = 0x80000000, 0x40000000, 0x20000000
SLOPE = '<objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup>'


def noise(path, width, height, seed=0, holes=False):
    """An image in which every pixel differs, so that any wrong flip or offset shows."""
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), dtype=np.uint8)
    pixels[..., 3] = np.where(pixels[..., 3] < 64, 0, 255) if holes else 255
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path)
    return pixels


def tileset(tiles="", attributes='firstgid="1"', image='source="sheet.png" width="64" height="32"', size=(16, 16)):
    head = f'<tileset {attributes} name="t" tilewidth="{size[0]}" tileheight="{size[1]}">'
    return head + (f"<image {image}/>" if image else "") + tiles + "</tileset>"


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    listed = "".join(
        f'<property name="{name}" type="{kinds[type(v)]}" value="{str(v).lower() if isinstance(v, bool) else v}"/>'
        for name, v in values.items()
    )
    return f"<properties>{listed}</properties>"


def csv(rows):
    return ",\n".join(",".join(map(str, row)) for row in rows)


def packed(rows, compress=bytes):
    gids = [gid for row in rows for gid in row]
    return base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode()


def layer(rows, name="solid", attributes="", body="", data=None):
    data = data or f'<data encoding="csv">{csv(rows)}</data>'
    return f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>{body}{data}</layer>'


def objects(*items, name="things", attributes=""):
    return f'<objectgroup name="{name}" {attributes}>{"".join(items)}</objectgroup>'


def thing(attributes="", body="", box=(0, 0, 16, 16)):
    return '<object x="{}" y="{}" width="{}" height="{}" '.format(*box) + f"{attributes}>{body}</object>"


def tmx(*parts, tiles=None, attributes="", size=(8, 8), tile=16):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="{size[0]}" height="{size[1]}" '
        f'tilewidth="{tile}" tileheight="{tile}" {attributes}>\n{tileset() if tiles is None else tiles}\n'
        + "\n".join(parts)
        + "\n</map>\n"
    )


class Folder:
    """A scratch folder that holds `sheet.png`, 4 by 2 tiles."""

    def __init__(self, path):
        self.path = path
        self.sheet = noise(path / "sheet.png", 64, 32)

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def load(self, *parts, solid=(), **settings):
        return load_level(self.write("level.tmx", tmx(*parts, **settings)), solid=solid)


def corners(shape):
    return {(round(x, 6), round(y, 6)) for x, y in shape.points}


def pixels_of(surface):
    """RGBA by [row, column]."""
    return np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(surface.height, surface.width, 4)
