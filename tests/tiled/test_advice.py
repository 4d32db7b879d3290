"""What the loader tells a designer, and that doing as it says works."""

import re

import numpy as np
import pytest
from PIL import Image
from tiled_files import layer, objects, properties, thing, tileset, tmx

from platformer import InputError, Simulation, load_level

FLOOR = [[0] * 8] * 7 + [[1] * 8]
SQUARE = '<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>'
PARTS = layer(FLOOR, "Terrain"), objects(thing('id="1" type="saw" name="door"', properties(kind="ice", weight=2)))


def follow(folder, level):
    """The level after adding the line that its one warning gives."""
    (warning,) = level.warnings
    if found := re.search(r"the line (.*) under (\[.*\]) in (.*)", warning):
        with open(found[3], "a") as file:  # noqa: PTH123
            file.write(f"\n{found[2]}\n{found[1]}\n")
    else:
        folder.write("platformer.toml", re.search(r"the line (.*) in a platformer.toml", warning)[1])
    mended = load_level(level.path)
    assert mended.warnings == ()
    return mended


def floor_at(level, x):
    return Simulation(level).cast_ray(x, 1, 0, 200).y


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ('layers.Terain = "oneway"', "layers.Terain matches no layer; did you mean 'Terrain'?"),
        ('layers."Lift*" = "mover"', "layers.Lift* matches no layer; choose from Terrain, things"),
        ('classes.fire = "hazard"', "classes.fire matches no class; choose from saw"),
        ('names.dor = "goal"', "names.dor matches no object's name; did you mean 'door'?"),
        ('objects.9 = "goal"', "objects.9 matches no object's id; choose from 1"),
        ('properties."kind=mud" = "solid"', "properties.kind=mud matches no property with that value"),
        ('rename.wieght = "mass"', "rename.wieght matches no property; did you mean 'weight'?"),
        ('tilesets.cave.collision = "pixels"', "tilesets.cave matches no tileset; choose from t"),
        ('tilesets.t.tiles."8-9" = "solid"', "tilesets.t.tiles.8-9 matches no tile: ids in 't' go up to 7"),
        ("maps.levl.map.scale = 2", "maps.levl matches no map; did you mean 'level'?"),
    ],
)
def test_a_rule_that_matches_nothing(folder, rule, said):
    mapping = folder.write("platformer.toml", rule)
    assert folder.load(*PARTS).warnings == (f"{folder.path / 'level.tmx'}: {mapping}: {said}",)


def test_rules_that_match_are_not_reported(folder):
    rules = [
        'layers."terr*" = "solid"\nclasses.SAW = "hazard"\nclasses.rocks = "oneway"\nnames.door.next = "x"',
        'properties."kind=ice".friction = 0.1\nrename.weight = "mass"\ntilesets.t.tiles."7-99" = "ladder"',
        'maps.level.objects.1 = "goal"\nmap.scale = 2',
    ]
    folder.write("platformer.toml", "\n".join(rules))
    level = folder.load(*PARTS, f'<group name="g" class="Rocks">{objects(thing())}</group>')
    assert level.warnings == () and [item.role for item in level.objects()] == ["goal", "oneway"]


@pytest.mark.parametrize(("name", "other"), [("level.tmx", "other.tmx"), ("world/level.tmx", "notes.txt")])
def test_a_shared_mapping_may_have_rules_for_other_maps(folder, name, other):
    folder.write(other, "")
    rules = 'classes.fire = "hazard"\nlayers.Terrain2 = "solid"\nmaps.level2.objects.5 = "goal"\n'
    folder.write("platformer.toml", rules + 'layers.Terain = "solid"\nmaps.level.classes.ice = "solid"')
    tiles = tileset(image=f'source="{folder.path / "sheet.png"}"')
    level = load_level(folder.write(name, tmx(*PARTS, tiles=tiles)))
    assert [re.search(r"(\S+) matches", w)[1] for w in level.warnings] == ["layers.Terain", "maps.level.classes.ice"]


@pytest.mark.parametrize("name", ["Tile Layer 1", "", 'é "x" [1].*'])
@pytest.mark.parametrize("has_mapping", [False, True])
def test_the_advice_for_nothing_solid_works_and_spares_layers_with_a_role(folder, name, has_mapping):
    if has_mapping:
        folder.write("platformer.toml", "[map]\nscale = 1")
    level = folder.load(layer([[1] * 8] * 8, "Ladders"), layer(FLOOR, name.replace('"', "&quot;")))
    assert [part.role for part in follow(folder, level).layers] == ["ladder", "solid"]


def test_a_layer_with_another_role_is_never_offered_as_ground(folder):
    (warning,) = folder.load(layer(FLOOR, "Spikes")).warnings
    assert "The layers are 'Spikes'. Draw some ground" in warning


def test_a_slope_that_is_only_in_the_art(folder):
    pixels = np.full((32, 64, 4), 255, np.uint8)
    pixels[:16, 16:32, 3] *= np.tri(16, dtype=np.uint8)[:, ::-1]
    Image.fromarray(pixels).save(folder.path / "sheet.png")
    assert folder.load(layer(FLOOR)).warnings == ()
    level = folder.load(layer([[0] * 8] * 6 + [[0, 2] + [0] * 6, [1] * 8]))
    assert floor_at(level, 24) == 96 and floor_at(follow(folder, level), 24) == pytest.approx(104, abs=1)


def test_a_few_tiles_without_shapes_among_many_with(folder):
    rows = [[0] * 8] * 5 + [[0, 4] + [0] * 6] + [[1] * 8] * 2
    assert folder.load(layer([*rows[:-1], [2] * 8]), tiles=tileset(SQUARE)).warnings == ()
    level = folder.load(layer(rows, "Terrain"), tiles=tileset(SQUARE))
    assert floor_at(level, 24) == 80 and floor_at(follow(folder, level), 24) == 96


def test_unmarked_pictures_among_marked_ones(folder):
    marked, art = (
        thing('gid="1"', properties(bodyType="static"), (0, 96, 64, 16)),
        thing('gid="2"', box=(0, 48, 64, 16)),
    )
    assert folder.load(objects(marked, art, name="Solid")).warnings == ()
    level = folder.load(objects(marked, art, name="ground"))
    assert floor_at(level, 24) == 32 and floor_at(follow(folder, level), 24) == 80


def test_a_path_by_name_and_two_way_in_other_words(folder):
    track = thing('id="2" name="track"', '<polyline points="0,0 60,0"/>', (0, 20, 0, 0))
    lift = thing('id="1" type="mover"', properties(path="track", speed=60, TwoWay=True), (0, 64, 16, 8))
    game = Simulation(folder.load(objects(lift, track, name="solid")))
    for _ in range(30):
        game.step()
    hit = game.cast_ray(38, 1, 0, 200)
    assert hit.y == 64 and hit.solid.oneway and game.pose(hit.solid.source)[0] == pytest.approx(30)


def test_another_engines_path_does_not_keep_a_map_from_opening(folder):
    level = folder.load(layer(FLOOR), objects(thing('id="1" name="elevator"', properties(path="up,down"))))
    assert "object 1: its path 'up,down' is no object" in level.warnings[0] and Simulation(level).objects("mover")
    with pytest.raises(InputError, match=r"level\.tmx: object 1: its path 'trak' is no object's id or name"):
        folder.load(objects(thing('id="1" type="mover"', properties(path="trak"))))
