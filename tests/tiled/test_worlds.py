"""A `.world` is one level."""

import json

import pygame
import pytest
from tiled_files import X, layer, noise, objects, pixels_of, properties, thing, tileset, tmx

from platformer import Button, Input, InputError, Simulation
from platformer.tiled import load_level
from platformer.view.level.level_view import LevelView
from platformer.view.pictures.level import render_level
from platformer.view.viewport import Viewport

FLOOR = layer([[0] * 8] * 7 + [[1] * 8])  # of a room of 128 x 128 px, with its top at 112
SPAWN = thing('id="1" type="spawn"', box=(16, 96, 16, 16))


def world(folder, *maps, **more):
    """Each map is its name, x, y and text."""
    for name, _, _, text in maps:
        folder.write(name, text)
    listed = [{"fileName": name, "x": x, "y": y} for name, x, y, _ in maps]
    return folder.write("game.world", json.dumps({"maps": listed, "type": "world", **more}))


def two_rooms(folder, x=128, y=0, west=(FLOOR,), east=(FLOOR,)):
    return world(folder, ("west.tmx", 0, 0, tmx(*west, objects(SPAWN))), ("east.tmx", x, y, tmx(*east)))


def walk_right(path, ticks=200):
    game, trail = Simulation(load_level(path)), []
    for _ in range(ticks):
        game.step(Input(Button.RIGHT))
        trail.append((game.player.x, game.player.y, game.player.alive))
    return trail


@pytest.mark.parametrize("x", [128, 131, 144, 160, 123, 112])
@pytest.mark.parametrize("floor", [FLOOR, objects(thing('type="oneway"', box=(0, 112, 128, 4)), name="planks")])
def test_the_doorway_is_open_and_level_whatever_the_gap_or_overlap(folder, x, floor):
    trail = walk_right(two_rooms(folder, x, west=[floor], east=[floor]))
    assert {y for _, y, _ in trail} == {112}
    assert trail[-1][0] == x + 128 - 6


def test_a_side_with_no_map_beyond_is_a_wall_and_a_pit_kills(folder):
    path = two_rooms(folder, x=400)
    assert walk_right(path)[-1][0] == 122
    assert "no doorway leads from the spawn to east.tmx" in load_level(path).warnings[0]
    pit = layer([[0] * 8] * 7 + [[1, 1, 1, 0, 0, 0, 0, 0]])
    trail = walk_right(two_rooms(folder, 0, 400, west=[pit]))
    assert not all(alive for _, _, alive in trail)
    assert max(y for _, y, _ in trail) < 200
    assert walk_right(two_rooms(folder, 0, 128, west=[pit]))[-1] == (122, 240, True)


def test_patterns_place_the_files_beside_it(folder):
    for name in "room_-1_0.tmx", "room_0_0.tmx", "room_0_1.tmx":
        folder.write(name, tmx(FLOOR))
    folder.write("room_5_5.png", "a picture of a room")
    pattern = {"regexp": r"room_(?<x>-?\d+)_(\d+)", "multiplierX": 128, "multiplierY": 128, "offsetX": 16}
    level = load_level(world(folder, patterns=[pattern]))
    assert [part.origin for part in level.parts] == [(-112, 0), (16, 0), (16, 128)]
    assert (level.bounds, level.warnings) == ((-112, 0, 144, 256), ())
    assert level.layers[0].cells.shape == (16, 16)


def test_ids_and_references_stay_apart(folder):
    def lift(path):
        reference = f'<properties>{path}<property name="key" type="object" value="2"/></properties>'
        line = '<object id="2" name="rail" x="0" y="0"><polyline points="0,0 9,9"/></object>'
        return objects(line, thing('id="3" type="mover"', reference))

    by_id, by_name = '<property name="path" type="object" value="2"/>', '<property name="path" value="rail"/>'
    texts = [tmx(FLOOR, lift(path)) for path in (by_id, by_id, by_name)]
    level = load_level(world(folder, *((f"{n}.tmx", 128 * n, 0, text) for n, text in enumerate(texts))))
    found = [(item.id, item.properties["path"], item.properties["key"]) for item in level.objects("mover")]
    assert found == [(3, 2, 2), (1003, 1002, 1002), (2003, 2002, 2002)]
    assert [item.shapes[0].points[0] for item in level.objects() if item.name] == [(0, 0), (128, 0), (256, 0)]


def test_each_map_is_drawn_as_it_is_alone_and_tilesets_are_shared(folder):
    noise(folder.path / "other.png", 64, 32, seed=1)
    other = tileset('<tile id="0" type="hazard"/>', image='source="other.png"')
    art = layer([[1, 2 | X], [3, 4]]), objects(thing('gid="5"', box=(40, 40, 16, 16)))
    texts = tmx(*art), tmx(*art, tiles=other), tmx(*art)
    level = load_level(world(folder, *((f"{n}.tmx", 131 * n, 0, text) for n, text in enumerate(texts))))
    whole = pixels_of(render_level(level)[0])
    for n in range(3):
        alone = pixels_of(render_level(load_level(folder.path / f"{n}.tmx"))[0])
        assert (whole[:, 131 * n : 131 * n + 128] == alone).all()
    assert len(level.tiles) == 16
    assert [level.cell_role(each, int(each.cells[0, 0])) for each in level.layers[:3]] == ["solid", "hazard", "solid"]


def test_a_far_map_scrolls_as_it_does_alone(folder):
    hills = '<imagelayer name="hills" parallaxx="0.5" parallaxy="0.5"><image source="sheet.png"/></imagelayer>'
    east = ("east.tmx", 1000, 500, tmx(hills, attributes='parallaxoriginx="20"'))
    pictures = []
    for path, x, y in (world(folder, ("west.tmx", 0, 0, tmx(FLOOR)), east), 1000, 500), (folder.path / east[0], 0, 0):
        surface = pygame.Surface((128, 128))
        LevelView(load_level(path)).draw_back(surface, Viewport(x, y, 128, 128))
        pictures.append(pixels_of(surface))
    assert (pictures[0] == pictures[1]).all()
    assert len({tuple(pixel) for pixel in pictures[0].reshape(-1, 4)}) > 100


def test_no_maps_background_comes_in_front_of_the_characters(folder):
    sky, leaves = layer([[2]], "sky"), layer([[3]], "leaves")
    west = ("west.tmx", 0, 0, tmx(layer([[2]], "cave"), FLOOR, leaves))
    level = load_level(world(folder, west, ("east.tmx", 128, 0, tmx(sky, FLOOR, objects(SPAWN), leaves))))
    assert [each.name for each in level.layers] == ["cave", "sky", "solid", "things", "leaves"]
    assert (level.spawn, level.spawn_layer) == ((152, 112), 3)


def test_the_mapping_speaks_of_one_map_or_of_all(folder):
    rock, box = layer([[1]], "rock"), objects(thing('id="7"'))
    path = two_rooms(folder, west=[rock, box], east=[rock, box])
    assert ["nothing is recognisably solid" in warning for warning in load_level(path).warnings] == [True]
    assert load_level(path, solid=["rock"]).warnings == ()
    rules = '[maps.game]\nlayers.rock = "solid"\n[maps.east]\nobjects.7 = "goal"\nmap.spawn = [8, 0]'
    mapping = folder.write("platformer.toml", rules)
    level = load_level(path)
    assert [item.id for item in level.objects("goal")] == [1007]
    assert (level.layers[0].role, level.spawn, level.warnings) == ("solid", (136, 0), ())
    assert {path, mapping, folder.path / "east.tmx"} <= set(level.files)


def test_files_are_named_from_the_world(folder):
    folder.write("maps/hero.toml", "")
    level = load_level(world(folder, ("maps/a.tmx", 0, 0, tmx(properties(controller="hero.toml"), tiles=""))))
    assert level.properties["controller"] == "maps/hero.toml"


def test_a_map_with_larger_cells_looks_and_collides_as_it_does_alone(folder):
    east = tmx(layer([[0, 0], [1, 2]]), tiles=tileset(size=(32, 32)), tile=32, size=(2, 2))
    path = world(folder, ("west.tmx", 0, 0, tmx(FLOOR, objects(SPAWN))), ("east.tmx", 128, 80, east))
    assert walk_right(path)[-1] == (186, 112, True)
    alone = pixels_of(render_level(load_level(folder.path / "east.tmx"))[0])
    assert (pixels_of(render_level(load_level(path))[0])[80:, 128:] == alone).all()


def test_a_missing_map_is_a_warning_and_is_watched(folder):
    path = two_rooms(folder)
    (folder.path / "east.tmx").unlink()
    level = load_level(path)
    assert level.bounds == (0, 0, 128, 128)
    assert "east.tmx is missing" in level.warnings[0]
    assert folder.path / "east.tmx" in level.files


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{}", "the world has no maps"),
        ("[", "broken JSON"),
        ('{"maps": [{"fileName": "gone.tmx"}]}', r"its map .*gone\.tmx is missing"),
        ('{"maps": [{"fileName": "a.tmx", "x": "left"}]}', r"maps\[0\]\.x"),
        ('{"maps": [{"fileName": "a.tmx", "x": NaN}]}', r"maps\[0\]\.x"),
        ('{"maps": [{"fileName": "game.world"}]}', "not a Tiled map: it holds a 'world'"),
        ('{"patterns": [{"regexp": "("}]}', "no regular expression"),
        ('{"patterns": [{"regexp": "room"}]}', "must capture two numbers"),
    ],
)
def test_a_bad_world_is_refused(folder, text, cause):
    with pytest.raises(InputError, match=rf"game\.world: .*{cause}"):
        load_level(folder.write("game.world", text))


def test_a_name_means_the_object_of_its_own_map_if_there_is_one(folder):
    gate, switch = thing('id="5" name="gate"'), thing('id="6" type="switch"', properties(target="gate", to="far"))
    level = load_level(two_rooms(folder, west=[objects(gate, switch)], east=[objects(gate, switch)]))
    assert [(item.properties["target"], item.properties["to"]) for item in level.objects() if item.properties] == [
        (5, "far"),
        (1005, "far"),
    ]
