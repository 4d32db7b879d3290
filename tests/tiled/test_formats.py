"""Every way that Tiled saves something is read the same."""

import base64
import gzip
import json
import sys
import zlib

import pytest
from tiled_files import SLOPE, D, X, Y, corners, csv, layer, noise, objects, packed, properties, thing, tileset, tmx

from platformer.level.art import Frame
from platformer.level.roles import Role
from platformer.tiled import load_level

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

ROWS = [[0, 1, 2 | X], [3 | Y, 4 | D, 8 | X | Y | D]]
GIDS = [gid for row in ROWS for gid in row]
JSON_TILES = {"name": "t", "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}


def json_map(folder, *layers, tiles=JSON_TILES, **more):
    document = {"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": layers, **more}
    return load_level(folder.write("level.tmj", json.dumps(document | {"tilesets": [tiles | {"firstgid": 1}]})))


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">\r\n{csv(ROWS)},\r\n</data>',
        f'<data encoding="base64">\n  {packed(ROWS)}\n</data>',
        f'<data encoding="base64" compression="zlib">{packed(ROWS, zlib.compress)}</data>',
        f'<data encoding="base64" compression="gzip">{packed(ROWS, gzip.compress)}</data>',
        f'<data encoding="base64" compression="zstd">{packed(ROWS, zstd.compress)}</data>',
        "<data><tile/>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS[1:]) + "</data>",
    ],
    ids=["csv", "base64", "zlib", "gzip", "zstd", "xml"],
)
def test_cell_encodings(folder, data):
    assert folder.load(layer(ROWS, data=data)).layers[0].cells.tolist() == ROWS


@pytest.mark.parametrize(
    "data",
    [
        {"data": GIDS},
        {"data": packed(ROWS, zstd.compress), "encoding": "base64", "compression": "zstd"},
        {"chunks": [{"x": 0, "y": y, "width": 3, "height": 1, "data": row} for y, row in enumerate(ROWS)]},
    ],
)
def test_json_cells(folder, data):
    level = json_map(folder, {"type": "tilelayer", "name": "solid", "width": 3, "height": 2, **data})
    assert level.layers[0].cells.tolist() == ROWS


def test_the_hexagonal_flag_is_dropped(folder):
    assert folder.load(layer([[0x10000001, X]])).layers[0].cells.tolist() == [[1, 0]]


def test_infinite_map_with_negative_chunks_and_an_empty_layer(folder):
    chunks = '<chunk x="-4" y="-2" width="2" height="1">1,2</chunk><chunk x="0" y="0" width="2" height="1">3,4</chunk>'
    level = folder.load(
        layer(ROWS, data=f'<data encoding="csv">{chunks}</data>'),
        layer(ROWS, "empty", data='<data encoding="csv"/>'),
        objects('<object type="spawn" x="-60" y="-32"/>'),
        attributes='infinite="1"',
    )
    assert level.layers[0].origin == (-64, -32)
    assert level.layers[0].cells.tolist() == [[1, 2, 0, 0, 0, 0], [0] * 6, [0, 0, 0, 0, 3, 4]]
    assert level.bounds == (-64, -160, 32, 16)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files(folder, encoding):
    noise(folder.path / "Größe" / "Sheet.png", 32, 16)
    folder.write("sets/ü.tsx", tileset(attributes="", image='source="..\\größe\\sheet.PNG"'))
    text = tmx(layer([[2]], "Ground é"), tiles='<tileset firstgid="1" source="sets\\ü.tsx"/>')
    text = text.replace(' encoding="UTF-8"', "").replace("\n", "\r\n")
    level = load_level(folder.write("地图.tmx", text.encode(encoding)), solid=["ground é"])
    assert (level.warnings, level.tile(2).area) == ((), (16, 0, 16, 16))


def test_a_map_from_2010(folder):
    text = tmx(
        layer([[8]]),
        objects('<object x="1" y="2"/><object x="3" y="4"><properties><property name="Solid" value="true"/>'),
        tiles=tileset(image='source="sheet.png"'),
    )
    text = text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map').replace(
        "</objectgroup>", "</properties></object></objectgroup>"
    )
    level = load_level(folder.write("old.tmx", text))
    assert [(item.id, item.role) for item in level.objects()] == [(1, None), (2, Role.SOLID)]
    assert sorted(level.tiles) == list(range(1, 9))


def test_old_json_tilesets(folder):
    tiles = JSON_TILES | {
        "tiles": {"1": {"animation": [{"tileid": 2, "duration": 50}]}},
        "tileproperties": {"2": {"hazard": True, "heat": "3"}},
        "tilepropertytypes": {"2": {"heat": "int"}},
    }
    level = json_map(folder, tiles=tiles, properties={"title": "old"})
    assert level.tile(2).frames == (Frame(3, 0.05),)
    assert (level.tile(3).role, level.tile(3).properties["heat"], level.properties) == ("hazard", 3, {"title": "old"})


def test_repeated_object_ids_are_made_unique(folder):
    level = folder.load(objects(thing('id="5"'), thing('id="5"'), thing(), thing('id="6"')))
    assert [item.id for item in level.objects()] == [5, 7, 8, 6]


def test_margin_and_spacing(folder):
    level = folder.load(tiles=tileset(attributes='firstgid="5" margin="3" spacing="7"'))
    assert {gid: tile.area for gid, tile in level.tiles.items()} == {5: (3, 3, 16, 16), 6: (26, 3, 16, 16)}


def test_collections_sub_rectangles_and_embedded_images(folder):
    embedded = base64.b64encode((folder.path / "sheet.png").read_bytes()).decode()
    tiles = (
        '<tile id="3" x="4" y="2" width="10" height="20"><image source="sheet.png"/></tile>'
        f'<tile id="9"><image format="png"><data encoding="base64">{embedded}</data></image></tile>'
    )
    level = folder.load(tiles=tileset(tiles, image=""))
    assert {gid: tile.area for gid, tile in level.tiles.items()} == {4: (4, 2, 10, 20), 10: (0, 0, 64, 32)}
    assert not level.missing_images


def test_groups_reach_their_layers_and_order_is_kept(folder):
    inner = objects(thing(), name="b", attributes='offsetx="0.5" opacity="0.5" parallaxx="0.5" tintcolor="#ff8000"')
    group = '<group name="g" offsetx="2" offsety="3" opacity="0.5" visible="0" parallaxx="0.5" tintcolor="#80ffffff">'
    level = folder.load(
        objects(name="a"), group + properties(wind=2) + inner + '<imagelayer name="c"/></group>', layer([[1]], "d")
    )
    assert [part.name for part in level.layers] == ["a", "b", "c", "d"]
    look, (item,) = level.layers[1].look, level.objects()
    assert (look.visible, look.opacity, look.parallax, look.tint) == (False, 0.25, (0.25, 1), (255, 128, 0, 128))
    assert (item.bounds, item.properties, item.layer, item.visible) == ((2.5, 3, 18.5, 19), {"wind": 2}, "b", False)


EVERY_TYPE = {"x": 1.5, "type": "robot", "name": "two\nlines", "[": 3, "on": False, "who": 7, "none": {}}
EVERY_TYPE |= {"loot": {"kind": "gem", "odds": {"low": 2}}, "waves": [4, "boss", [True]]}


def test_every_property_type_and_name_in_xml(folder):
    body = """<properties><property name="x" type="float" value="1.5"/><property name="type" value="robot"/>
    <property name="name">two\nlines</property><property name="[" type="int" value="3"/>
    <property name="on" type="bool" value="false"/><property name="who" type="object" value="7"/>
    <property name="none" type="class" propertytype="None"/>
    <property name="loot" type="class"><properties><property name="kind" value="gem"/><property name="odds"
    type="class"><properties><property name="low" type="int" value="2"/></properties></property></properties></property>
    <property name="waves" type="list"><item type="int" value="4"/><item value="boss"/>
    <item type="list"><item type="bool" value="true"/></item></property></properties>"""
    level = folder.load(
        objects(thing(body=body)), layer([[1]], body=body), tiles=tileset(f'<tile id="0">{body}</tile>')
    )
    (item,) = level.objects()
    assert item.properties == level.layers[1].properties == level.tile(1).properties == EVERY_TYPE
    assert (item.bounds, item.name, item.class_name) == ((0, 0, 16, 16), "", "")


def test_every_property_type_in_json(folder):
    listed = [{"name": name, "value": value} for name, value in EVERY_TYPE.items() if name != "waves"]
    items = [{"type": "int", "value": 4}, {"value": "boss"}, {"type": "list", "value": [{"value": True}]}]
    level = json_map(folder, properties=[*listed, {"name": "waves", "type": "list", "value": items}])
    assert level.properties == EVERY_TYPE


@pytest.mark.parametrize("listed", [True, False])
def test_templates(folder, listed):
    next_map = '<properties><property name="next" type="file" value="../two.tmx"/></properties>'
    folder.write("sets/t.tsx", tileset('<tile id="1" class="goal"/>', "", 'source="../sheet.png"'))
    folder.write(
        "parts/door.tx",
        '<template><tileset firstgid="3" source="../sets/t.tsx"/>'
        f'<object name="door" gid="{4 | X}" width="8" height="20">{properties(a=1, b=1)}{next_map}</object></template>',
    )
    level = folder.load(
        objects(f'<object id="1" template="parts/door.tx" x="10" y="50" width="30">{properties(b=2)}</object>'),
        tiles=tileset() + '<tileset firstgid="9" source="sets/t.tsx"/>' * listed,
    )
    (item,) = level.objects()
    assert (item.name, item.role, item.gid, item.bounds) == ("door", Role.GOAL, 10 | X, (10, 30, 40, 50))
    assert item.properties == {"a": 1, "b": 2, "next": "two.tmx"}
    assert {file.name for file in level.files} == {"level.tmx", "t.tsx", "door.tx", "sheet.png"}


def test_a_json_template_and_tileset_in_an_xml_map(folder):
    folder.write("t.tsj", json.dumps(JSON_TILES))
    points = [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 0, "y": 4}]
    folder.write("a.tj", json.dumps({"type": "template", "object": {"class": "hazard", "polygon": points}}))
    level = folder.load(
        objects('<object template="a.tj" x="1" y="2"/>'), tiles='<tileset firstgid="1" source="t.tsj"/>'
    )
    (item,) = level.objects("hazard")
    assert (corners(item.shapes[0]), len(level.tiles)) == ({(1, 2), (5, 2), (1, 6)}, 8)


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (0, {(0, 16), (16, 8), (16, 16)}),
        (X, {(16, 16), (0, 8), (0, 16)}),
        (Y, {(0, 0), (16, 8), (16, 0)}),
        (D, {(16, 0), (8, 16), (16, 16)}),
        (D | X, {(0, 0), (8, 16), (0, 16)}),
        (D | X | Y, {(0, 16), (8, 0), (0, 0)}),
    ],
)
def test_cell_shapes_follow_flips(folder, flags, expected):
    level = folder.load(tiles=tileset(f'<tile id="0">{SLOPE.replace("16,-16", "16,-8")}</tile>'))
    assert corners(level.cell_shapes(1 | flags)[0]) == expected
    assert len(level.layers) == 0, "a tile's shapes are not a layer"


def test_shapes_drawn_by_hand_are_pulled_to_the_border(folder):
    slope = SLOPE.replace("0,0 16,-16 16,0", "0.1,-0.2 16.1,-15.8 15.9,0 8,-0.5")
    level = folder.load(tiles=tileset(f'<tile id="0">{slope}</tile>'))
    assert corners(level.cell_shapes(1)[0]) == {(0, 16), (16, 0), (16, 16), (8, 15.5)}


def test_an_oversized_tile_stands_on_its_cell(folder):
    tiles = tileset(f'<tileoffset x="2" y="1"/><tile id="0">{SLOPE}</tile>', size=(32, 32))
    level = folder.load(tiles=tiles)
    assert corners(level.cell_shapes(1)[0]) == {(2, 1), (18, -15), (18, 1)}
    assert corners(level.cell_shapes(2)[0]) == {(0, 0), (16, 0), (16, 16), (0, 16)}


def test_tiles_drawn_at_the_grid_size(folder):
    tiles = tileset(f'<tile id="0">{SLOPE}</tile>', 'firstgid="1" tilerendersize="grid"', size=(32, 32))
    assert corners(folder.load(tiles=tiles).cell_shapes(1)[0]) == {(0, 8), (8, 0), (8, 8)}


def test_a_tile_object_scales_flips_and_turns_its_shapes(folder):
    item = thing(f'gid="{1 | X}" rotation="90"', box=(100, 100, 32, 48))
    (item,) = folder.load(objects(item), tiles=tileset(f'<tile id="0">{SLOPE}</tile>')).objects()
    assert corners(item.shapes[0]) == {(100, 132), (148, 100), (100, 100)}


@pytest.mark.parametrize(
    ("alignment", "bounds"), [("", (50, 34, 66, 50)), ("center", (42, 42, 58, 58)), ("topright", (34, 50, 50, 66))]
)
def test_alignment_of_a_tile_object_with_no_size(folder, alignment, bounds):
    tiles = tileset(attributes=f'firstgid="1" objectalignment="{alignment}"')
    (item,) = folder.load(objects('<object gid="1" x="50" y="50"/>'), tiles=tiles).objects()
    assert item.bounds == bounds


def test_object_shapes(folder):
    box = (10, 20, 40, 20)
    bodies = ["<ellipse/>", "<capsule/>", "<point/>", '<polyline points="0,0 10,0"/>', "", "<text>Hi</text>"]
    level = folder.load(objects(*(thing('rotation="90"', body, box) for body in bodies)))
    ellipse, capsule, point, line, rectangle, text = level.objects()
    assert ellipse.bounds == capsule.bounds == rectangle.bounds == (-10, 20, 10, 60)
    assert all((x / 10) ** 2 + ((y - 40) / 20) ** 2 == pytest.approx(1) for x, y in ellipse.shapes[0].points)
    assert {(10, 30), (10, 50), (0, 60)} <= corners(capsule.shapes[0])
    assert point.shapes[0].points == ((10, 20),)
    assert (line.shapes[0].points, line.shapes[0].closed) == (((10, 20), (10, 30)), False)
    assert text.properties["text"] == "Hi"


def test_a_missing_image_is_a_warning_with_a_place(folder):
    level = folder.load(layer([[0, 0], [0, 70]]), tiles=tileset(image='source="gone.png"'))
    assert [(image.path.name, image.position) for image in level.missing_images] == [("gone.png", (24, 24))]
    assert "gone.png is missing" in level.warnings[0]


def test_a_tile_that_left_its_tileset_is_a_warning_and_keeps_its_place(folder):
    level = folder.load(layer([[1, 2], [98, 99 | X]]), objects(thing('id="4" gid="50"')))
    assert "layer 'solid', column 0, row 1: tile 97 of tileset 't' is gone, as are 1 more" in level.warnings[0]
    assert "layer 'things', object 4: tile 49 of tileset 't' is gone." in level.warnings[1]
    assert level.cell_role(level.layers[0], 99 | X) == "solid"
    assert "gid 3 is gone" in folder.load(layer([[3]]), tiles="").warnings[0]
