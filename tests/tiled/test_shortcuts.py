"""The loader does less work on common files, and reads them no differently."""

import numpy as np
import pytest
from PIL import Image
from tiled_files import layer, properties, tileset

SQUARE = '<objectgroup><object width="16" height="16"/></objectgroup>'


def tile(local_id, class_name, body=""):
    return f'<tile id="{local_id}" type="{class_name}">{body}</tile>'


def test_tiles_that_say_the_same_keep_their_own_picture_and_rule(folder):
    ice = properties(friction=0.1)
    tiles = [tile(0, "solid", ice), tile(1, "solid", ice), tile(2, "solid", properties(friction=0.2))]
    tiles += [tile(3, "hazard", ice), tile(4, "solid", ice + SQUARE), tile(5, "solid", ice)]
    folder.write("platformer.toml", 'tilesets.t.tiles.5 = "oneway"')
    level = folder.load(layer([[1]]), tiles=tileset("".join(tiles)))
    read = [level.tile(gid) for gid in range(1, 7)]
    assert [each.role for each in read] == ["solid", "solid", "solid", "hazard", "solid", "oneway"]
    assert [each.properties["friction"] for each in read] == [0.1, 0.1, 0.2, 0.1, 0.1, 0.1]
    assert [len(each.shapes) for each in read] == [0, 0, 0, 0, 1, 0]
    assert [each.area[:2] for each in read] == [(0, 0), (16, 0), (32, 0), (48, 0), (0, 16), (16, 16)]
    assert read[0].properties is not read[1].properties


def test_a_tile_that_is_listed_twice_changes_no_other(folder):
    level = folder.load(layer([[1]]), tiles=tileset(tile(0, "solid") + tile(1, "solid") + tile(0, "hazard")))
    assert [level.tile(gid).role for gid in (1, 2)] == ["hazard", "solid"]


def test_a_png_is_measured_and_not_taken_at_the_maps_word(folder):
    image = folder.load(layer([[1]]), tiles=tileset(image='source="sheet.png" width="16" height="16"')).tile(1).image
    assert (image.width, image.height) == (64, 32)


@pytest.mark.parametrize("damage", [lambda png: png[:20], lambda png: png[:19] + b"\x20" + png[20:], lambda _: b""])
def test_a_png_with_a_damaged_header_is_reported(folder, damage):
    folder.write("sheet.png", damage((folder.path / "sheet.png").read_bytes()))
    assert "is not a readable image" in folder.load(layer([[1]])).warnings[0]


@pytest.mark.parametrize(
    ("tiles", "warns"),
    [(tile(0, "solid"), True), (tile(1, "", SQUARE), True), (tile(0, "solid") + tile(1, "", SQUARE), False)],
)
def test_a_sloping_picture_is_doubted_unless_its_author_draws_shapes_and_calls_it_solid(folder, tiles, warns):
    pixels = np.zeros((32, 64, 4), np.uint8)
    pixels[:16, :16, 3] = np.tri(16) * 255
    Image.fromarray(pixels).save(folder.path / "sheet.png")
    level = folder.load(layer([[1]]), tiles=tileset(tiles))
    assert any("collide as blocks" in each for each in level.warnings) == warns
