"""The tile set looks the way it collides, and the backdrops leave no hole."""

import xml.etree.ElementTree as ET

import numpy as np
import pygame
import pytest
import shapely
from PIL import Image

from platformer.assets import bundled, bundled_maps
from platformer.tiled.loader import load_level
from platformer.view.level.level_view import LevelView
from platformer.view.viewport import Viewport

TILESET = ET.parse(bundled("sprites/tiles.tsx")).getroot()
OPAQUE = np.array(Image.open(bundled("sprites/tiles.png")))[:, :, 3] > 0
SOLID_TILES = TILESET.findall("tile[@type='solid']")
#: For each bit of a Wang id, clockwise from the top, the pixel in the middle of that edge or in that corner.
EDGE_PIXELS = ((8, 0), (15, 0), (15, 8), (15, 15), (8, 15), (0, 15), (0, 8), (0, 0))


def picture(tile_id):
    row, column = divmod(int(tile_id), int(TILESET.get("columns")))
    return OPAQUE[row * 16 : row * 16 + 16, column * 16 : column * 16 + 16]


def collision(tile):
    outlines = [[point.split(",") for point in shape.get("points").split()] for shape in tile.iter("polygon")]
    return shapely.union_all(
        [shapely.Polygon(np.array(outline, float)) for outline in outlines] or [shapely.box(0, 0, 16, 16)]
    )


def test_solid_tiles_are_drawn_where_they_collide():
    ys, xs = np.mgrid[0:16, 0:16] + 0.5
    assert sum(tile.find("objectgroup") is not None for tile in SOLID_TILES) > 50
    for tile in SOLID_TILES:
        shape, drawn = collision(tile), picture(tile.get("id"))
        assert not (drawn & ~shapely.contains_xy(shape.buffer(0.1), xs, ys)).any(), tile.get("id")
        # Rounded corners leave a little of the shape bare.
        assert not (~drawn & shapely.contains_xy(shape.buffer(-1.6), xs, ys)).any(), tile.get("id")


def test_every_solid_tile_names_its_surface():
    surfaces = {tile.find("properties/property[@name='surface']").get("value") for tile in SOLID_TILES}
    assert surfaces == {"grass", "stone", "ice", "metal"}


@pytest.mark.parametrize("name", ["earth", "stone", "wall"])
def test_a_terrain_set_has_a_tile_for_every_neighbourhood(name):
    tiles = TILESET.findall(f"wangsets/wangset[@name='{name}']/wangtile")
    assert len({tile.get("wangid") for tile in tiles}) == 46  # the 47 of a blob set, less the lone cell
    for tile in tiles if name != "wall" else ():
        for joined, (x, y) in zip(tile.get("wangid").split(","), EDGE_PIXELS, strict=True):
            assert joined == "0" or picture(tile.get("tileid"))[y, x]


@pytest.mark.parametrize("name", bundled_maps())
def test_backdrops_cover_the_view_from_every_corner(name, tmp_path):
    hole = (255, 0, 255)
    root = ET.parse(bundled_maps()[name]).getroot()
    root.set("backgroundcolor", "#ff00ff")
    for element in root.iterfind(".//*[@source]"):
        element.set("source", str(bundled("maps") / element.get("source")))
    ET.ElementTree(root).write(tmp_path / "map.tmx")
    level = load_level(tmp_path / "map.tmx")
    assert level.parallax_origin == (0, 0), "Tiled 1.10 and 1.11 disagree about any other"
    view, (_, _, right, bottom) = LevelView(level), level.bounds
    for width, height in ((427, 240), (640, 360)):
        surface = pygame.Surface((width, height))
        for left, top in ((0, 0), (right - width, 0), (0, bottom - height), (right - width, bottom - height)):
            view.draw_back(surface, Viewport(left, top, width, height))
            assert not (pygame.surfarray.array3d(surface) == hole).all(axis=2).any()
