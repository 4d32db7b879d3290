"""A map that cannot be used raises InputError, which names the file, the place and the cause."""

import base64
import json
import random
import re
import tracemalloc
import zlib

import pygame
import pytest
from PIL import Image
from tiled_files import SLOPE, layer, objects, packed, properties, thing, tileset, tmx

from platformer.errors import InputError
from platformer.tiled import load_level
from platformer.tiled.read import limits
from platformer.view.level.level_view import LevelView
from platformer.view.viewport import Viewport

ROWS = [[1, 2], [3, 4]]
BOMB = base64.b64encode(zlib.compress(bytes(30_000_000))).decode()
FAR_CHUNKS = (
    '<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="99999" y="99999" width="1" height="1">1</chunk>'
)


def with_data(text, form='encoding="csv"'):
    return tmx(layer(ROWS, data=f"<data {form}>{text}</data>"))


BROKEN = {
    "empty": ("", "line 1: the file is empty"),
    "binary": ("\x89PNG", "not a Tiled map"),
    "cut short": (tmx(layer(ROWS))[:-20], "line 5: broken XML"),
    "a tileset": (tileset(), "not a Tiled map: it holds a 'tileset'"),
    "broken JSON": ('{\n"layers": [,]}', "line 2, column 12: broken JSON"),
    "JSON of another kind": ('{"a": 1}', "not a Tiled map"),
    "hexagonal": (tmx().replace("orthogonal", "hexagonal"), "line 2: the map is 'hexagonal'"),
    "no tile size": (tmx(tile=0), "'tilewidth' is '0'"),
    "no tileset": (tmx(tiles='<tileset firstgid="1" source="gone.tsx"/>'), "line 3: .*gone.tsx: no such tileset"),
    "too short": (with_data("1,2,3"), "layer 'solid': wrong data length: 2 x 2 needs 4 cells, but there are only 3"),
    "a word": (with_data("1,2,x,4"), "layer 'solid': value 3 of the data is 'x'"),
    "a gap": (with_data("1,,3,4"), "value 2 of the data is ''"),
    "a huge gid": (with_data("1,2,3," + "9" * 30), "value 4 of the data"),
    "LDtk project": ('{"jsonVersion": "1.5.3", "levels": []}', r"an LDtk file.*Export Tiled TMX"),
    "LDtk level": ('{"identifier": "Level_0", "layerInstances": []}', r"an LDtk file.*Export Tiled TMX"),
    "base64": (with_data("!!", 'encoding="base64"'), "not valid base64"),
    "zlib": (with_data(packed(ROWS), 'encoding="base64" compression="zlib"'), "zlib data is damaged"),
    "zstd": (with_data(packed(ROWS), 'encoding="base64" compression="zstd"'), "zstd data is damaged"),
    "nan": (tmx(objects(thing('id="4" rotation="nan"'))), "line 4, layer 'things', object 4: 'rotation' must be a fin"),
    "infinite point": (tmx(objects(thing("", '<polygon points="0,0 inf,1"/>'))), "the point 'inf,1'"),
    "infinite property": (tmx(properties(a=float("inf"))), "property 'a': 'value' must be a finite number"),
    "entities": (tmx().replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'), "line 2: XML entities are not"),
    "deep groups": (tmx("<group>" * 5000 + "</group>" * 5000), "too deeply nested"),
    "deep JSON": ('{"layers":' + "[" * 100_000, "too deeply nested"),
    "a bomb": (with_data(BOMB, 'encoding="base64" compression="zlib"'), "needs 4 cells, but there are more"),
    "a vast layer": (tmx(layer(ROWS).replace('"2"', '"99999"')), "limit for one map is 32,000,000 cells"),
    "far chunks": (with_data(FAR_CHUNKS), "limit for one map is 32,000,000 cells"),
    "a vast tileset": (tmx(tiles=tileset(attributes='tilecount="9999999"')), "limit for one map is 250,000 tiles"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_refusals_are_clear_and_take_little_memory(folder, case):
    text, words = BROKEN[case]
    path = folder.write("level.tmx", text)
    folder.write("warm.tmx", tmx())
    load_level(folder.path / "warm.tmx")
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=rf"level\.tmx: .*{words}"):
            load_level(path)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_a_fault_in_a_tileset_names_both_files(folder):
    folder.write("t.tsx", tileset('\n<tile id="2"><animation><frame tileid="x"/></animation></tile>', ""))
    with pytest.raises(InputError, match=r"level\.tmx: line 3: .*t\.tsx: line 2, tileset 't', tile 2: 'tileid'"):
        folder.load(tiles='<tileset firstgid="1" source="t.tsx"/>')


def test_a_template_cycle(folder):
    folder.write("a.tx", '<template><object template="b.tx"/></template>')
    folder.write("b.tx", '<template><object template="./a.tx"/></template>')
    with pytest.raises(InputError, match=r"level\.tmx: .*object 3: .*template cycle: a\.tx"):
        folder.load(objects('<object id="3" template="a.tx"/>'))


def test_too_large_an_image(folder):
    Image.new("1", (9000, 9000)).save(folder.path / "sheet.png")
    with pytest.raises(InputError, match=r"sheet\.png is too large"):
        folder.load()


def test_lifted_cells_count_as_objects(folder, monkeypatch):
    monkeypatch.setitem(limits.TOTALS, "objects", 3)
    with pytest.raises(InputError, match=r"layer 'crates': too large: .* 3 objects"):
        folder.load(layer(ROWS, "crates"))


def test_inherited_properties_count(folder, monkeypatch):
    monkeypatch.setitem(limits.TOTALS, "properties", 10)
    with pytest.raises(InputError, match=r"layer 'things': too large: .* 10 properties"):
        folder.load(objects(properties(a=1, b=2, c=3), *[thing()] * 3))


NASTY = ["", "0", "-1", "1.5", "nan", "1e308", "1e-300", "9999999", "4294967295", "x", "true", ".", "a.tx", "t.tsx"]
NASTY_JSON = [None, [], {}, [[]], [{}], {"a": None}, -1, 0, 1e308, 10**30, True, "x", "\0", "\ud800", "list", "class"]
RICH_TILES = tileset(
    f'<tileoffset x="1" y="2"/><tile id="1" type="crate">{SLOPE}{properties(mass=2.0)}'
    '<animation><frame tileid="2" duration="90"/></animation></tile>',
    'margin="0" spacing="0" tilecount="8"',
)
RICH_MAP = tmx(
    properties(scale=1.0),
    '<imagelayer name="sky" repeatx="1" parallaxx="0.5"><image source="sheet.png" trans="ff00ff"/></imagelayer>',
    f'<group name="g" offsetx="1" opacity="0.5" tintcolor="#ff0000">{layer(ROWS)}</group>',
    layer(ROWS, "b", data=f'<data encoding="base64" compression="zlib">{packed(ROWS, zlib.compress)}</data>'),
    objects(
        '<object id="1" template="a.tx" x="4" y="40" rotation="10"/>',
        thing('id="2" type="hazard"', '<polygon points="0,0 9,0 9,9"/>'),
        thing('id="3" type="ladder"', properties(path=2), (70, 0, 9, 30)),
        thing('id="4" type="target"', "<ellipse/>"),
        thing('id="5"', '<text wrap="1" pixelsize="9">Hi there</text>'),
    ),
    tiles='<tileset firstgid="1" source="t.tsx"/>',
    attributes='backgroundcolor="#102030" infinite="0"',
)
RICH_JSON = {
    "width": 2,
    "height": 2,
    "tilewidth": 16,
    "tileheight": 16,
    "properties": [{"name": "a", "type": "class", "value": {"b": 1}}, {"name": "c", "type": "file", "value": "d"}],
    "tilesets": [{"firstgid": 1, "image": "sheet.png", "tiles": [{"id": 1, "animation": [{"tileid": 0}]}]}],
    "layers": [
        {"type": "tilelayer", "name": "solid", "data": [1, 2, 3, 4]},
        {"type": "tilelayer", "chunks": [{"x": -1, "y": 0, "width": 1, "height": 1, "data": [1]}]},
        {"type": "objectgroup", "objects": [{"template": "a.tx"}, {"polygon": [{"x": 0, "y": 1}]}]},
        {"type": "objectgroup", "objects": [{"width": 20, "height": 20, "text": {"text": "Hi"}}]},
    ],
}
FILES = {
    "level.tmx": RICH_MAP,
    "t.tsx": RICH_TILES,
    "a.tx": '<template><tileset firstgid="1" source="t.tsx"/><object gid="2" width="9" height="9"/></template>',
}


def mutate_xml(text, rng):
    pattern, choices = rng.choice([(r'(?<==")[^"]*', NASTY)] * 4 + [(r'\w+="[^"]*"|<[^>]*/>', [""]), (".", '<>",&9')])
    spot = rng.choice(list(re.finditer(pattern, text)))
    return text[: spot.start()] + rng.choice(choices) + text[spot.end() :]


def mutate_json(value, rng):
    if not isinstance(value, list | dict) or not value or rng.random() < 0.1:
        return rng.choice(NASTY_JSON)
    changed = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed[key] = mutate_json(value[key], rng)
    return changed


def survives(folder, seed):
    """Whether a mutated map loads and draws. Anything but that or a refusal fails the test."""
    rng, files = random.Random(seed), dict(FILES)
    if seed % 3:
        for name in rng.choices(list(files), [6, 2, 1], k=rng.randint(1, 2)):
            files[name] = mutate_xml(files[name], rng)
    else:
        files["level.tmx"] = json.dumps(mutate_json(RICH_JSON, rng))
    for name, text in files.items():
        folder.write(name, text)
    try:
        view = LevelView(load_level(folder.path / "level.tmx"))
    except InputError as error:
        assert "level.tmx" in str(error), f"seed {seed}"
        return False
    surface, viewport = pygame.Surface((200, 100)), Viewport(0, 0, 200, 100, 2)
    view.draw_back(surface, viewport)
    view.draw_front(surface, viewport)
    return True


def test_mutated_maps_load_or_are_refused(folder):
    loaded = sum(survives(folder, seed) for seed in range(500))
    assert 100 < loaded < 400, "the mutations must reach both outcomes"
