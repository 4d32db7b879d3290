"""`render` against Tiled's own exporter."""

import os
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from tiled_files import D, X, Y, layer, noise, objects, pixels_of, thing, tileset, tmx

from platformer.assets import bundled_maps
from platformer.tiled import load_level
from platformer.view.pictures.level import render_level

pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled's tmxrasterizer is not installed")

ROUNDING = 3  # of 255, by which two ways of blending may differ
FLIPPED = [[1 + (x + y) % 2 | flags for x, flags in enumerate(range(0, 1 << 32, D))] for y in range(8)]
SPARSE = [[gid * ((x + 2 * y) % 3 == 0) for x, gid in enumerate(row)] for y, row in enumerate(FLIPPED)]
CHUNK = '<chunk x="{}" y="-16" width="16" height="16">' + ",".join(str(n % 9) for n in range(256)) + "</chunk>"
TILE_OBJECTS = [
    thing(f'gid="{gid}" rotation="{turn}"', box=(20 + 22 * index, 100 - 9 * index, 32, 24))
    for index, (gid, turn) in enumerate([(1, 0), (2 | X, 0), (1 | Y, 90), (2, 180), (1 | X | Y, -90)])
]
MAPS = {
    "flips": tmx(layer(FLIPPED)),
    "margins": tmx(layer(FLIPPED), tiles=tileset(attributes='firstgid="1" margin="3" spacing="2"')),
    "colour key": tmx(layer(FLIPPED), tiles=tileset(image='source="keyed.png" trans="ff00ff"')),
    "offsets": tmx('<group offsetx="-7" opacity="0.5">', layer(FLIPPED, "a", 'offsety="5"'), "</group>"),
    "tint": tmx(layer(FLIPPED, "a", 'tintcolor="#ff8040"'), layer(SPARSE, "b", 'visible="0"')),
    "images": tmx(
        '<imagelayer offsetx="9" offsety="4" repeatx="1"><image source="sheet.png"/></imagelayer>',
        '<imagelayer offsetx="30" repeaty="1" opacity="0.6"><image source="holes.png"/></imagelayer>',
    ),
    "infinite": tmx(
        layer([[0]], data=f'<data encoding="csv">{CHUNK.format(-32)}{CHUNK.format(0)}</data>'),
        attributes='infinite="1"',
    ),
    **{
        f"oversized {order}": tmx(
            layer(SPARSE),
            tiles=tileset('<tileoffset x="-3" y="2"/>', image='source="holes.png"', size=(32, 24)),
            attributes=f'renderorder="{order}"',
        )
        for order in ("right-down", "right-up", "left-down", "left-up")
    },
    **{
        f"objects {alignment} {order}": tmx(
            objects(*TILE_OBJECTS, attributes=f'draworder="{order}"'),
            tiles=tileset('<tileoffset x="2" y="1"/>', f'firstgid="1" objectalignment="{alignment}"', size=(32, 24)),
        )
        for alignment, order in [("unspecified", "topdown"), ("center", "index"), ("topright", "topdown")]
    },
}


def share_alike(path, scratch):
    """The share of pixels on which the two agree, once the shapes that Tiled draws for editing are taken out."""
    tree = ElementTree.parse(path)
    for group in tree.iter("objectgroup"):
        group[:] = [item for item in group if item.get("gid") or item.get("template")]
    for element in tree.iter():
        for name in {"source", "template"} & set(element.attrib):
            element.set(name, str(path.parent / element.get(name)))
    tree.write(scratch / "art.tmx")
    command = ["tmxrasterizer", "--no-smoothing", scratch / "art.tmx", scratch / "theirs.png"]
    subprocess.run(command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True)
    level = load_level(path)
    pictures = Image.fromarray(pixels_of(render_level(level)[0])), Image.open(scratch / "theirs.png").convert("RGBA")
    assert pictures[0].size == pictures[1].size
    assert pictures[1].getbbox(), "the reference is empty"
    paper = Image.new("RGBA", pictures[0].size, level.background or "black")  # the exporter leaves the colour out
    ours, theirs = (np.asarray(Image.alpha_composite(paper, picture), np.int16) for picture in pictures)
    return (np.abs(ours - theirs).max(axis=2) <= ROUNDING).mean()


@pytest.mark.parametrize("name", bundled_maps())
def test_bundled_maps(name, tmp_path):
    assert share_alike(bundled_maps()[name], tmp_path) >= 0.99


@pytest.mark.parametrize("name", MAPS)
def test_small_maps(name, folder):
    noise(folder.path / "holes.png", 64, 32, holes=True)
    keyed = folder.sheet.copy()
    keyed[::2, ::3] = 255, 0, 255, 255
    Image.fromarray(keyed[..., :3]).save(folder.path / "keyed.png")
    assert share_alike(folder.write("level.tmx", MAPS[name]), folder.path) == 1
