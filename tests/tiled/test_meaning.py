"""Roles, the spawn and the mapping file."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from tiled_files import SLOPE, D, X, Y, corners, layer, objects, properties, thing, tileset, tmx

from platformer.errors import InputError
from platformer.level.roles import Role
from platformer.tiled import load_level

FLOOR = [[0] * 8] * 7 + [[1] * 8]


def roles_in(level, index=0):
    part = level.layers[index]
    return [level.cell_role(part, gid) for gid in part.cells.ravel().tolist()]


@pytest.mark.parametrize(
    ("role", "names"),
    [
        *((role, [role.value, role.value.upper() + "S"]) for role in Role),
        ("solid", ["Collisions", "terrain", "Ground 2", "Platforms", "collision_layer", "CaveWalls"]),
        ("oneway", ["One Way", "one_way-platforms", "JumpThrough"]),
        ("backwall", ["Back Wall"]),
        ("mover", ["Moving Platforms"]),
        ("hazard", ["Spikes", "Player Death Zones", "KillZone", "danger", "lethal tiles"]),
        ("ladder", ["Climbable"]),
        ("goal", ["Exit", "red flag"]),
        (None, ["Background", "Back Ground", "foreground", "Ground Decor", "no collision", "Skills", "camera target"]),
    ],
)
def test_layer_names(folder, role, names):
    level = folder.load(*(objects(name=name) for name in names))
    assert [part.role for part in level.layers] == [role] * len(names)


def test_a_class_beats_a_property_which_beats_the_layer(folder):
    items = [
        thing('type="Hazard"', properties(ladder=True)),
        thing("", properties(ladder=True)),
        thing('gid="1"'),
        thing('type="rock"'),
        thing("", properties(solid=False)),
        thing('type="solid"', properties(One_Way=True)),
        "<object><point/></object>",
    ]
    level = folder.load(objects(*items, name="ground"), tiles=tileset('<tile id="0" type="crate"/>'))
    assert [item.role for item in level.objects()] == ["hazard", "ladder", "crate", "solid", None, "oneway", None]


def test_groups_and_layer_properties_give_roles(folder):
    group = f'<group name="Terrain">{layer([[1]], "rocks")}{layer([[1]], "decor")}</group>'
    level = folder.load(group, layer([[1]], "x", body=properties(collides=True)), layer([[1]], "y", 'class="ladder"'))
    assert [part.role for part in level.layers] == ["solid", None, "solid", "ladder"]


def test_movers_and_their_paths(folder):
    line, loop = '<polyline points="0,0 9,0"/>', '<polygon points="0,0 9,0 9,9"/>'
    items = [thing('id="1"', loop), thing('id="2"', properties(Path=1, OneWay="true")), thing('id="3"', line)]
    path, mover, spare = folder.load(objects(properties(SPEED=30), *items, name="Movers")).objects()
    assert (path.role, mover.role, spare.role) == (None, Role.MOVER, None)
    assert [mover.properties[name] for name in ("path", "oneway", "speed", "SPEED")] == [1, True, 30, 30]


def test_a_line_in_a_layer_of_crates_is_no_crate(folder):
    level = folder.load(objects(thing(), thing("", '<polyline points="0,0 9,0"/>'), name="Crates"))
    assert [item.role for item in level.objects()] == ["crate", None]


def test_tile_properties_mark_solids(folder):
    tiles = f'<tile id="0">{properties(collides=True)}</tile><tile id="1">{properties(collides=False)}</tile>'
    level = folder.load(layer([[1, 2, 3]], "World"), layer([[1, 2, 3]], "Ground"), tiles=tileset(tiles))
    assert (roles_in(level, 0), roles_in(level, 1)) == (["solid", None, None], ["solid", None, "solid"])


def test_collision_shapes_are_solid_only_when_nothing_else_is(folder):
    tiles = tileset(f'<tile id="0">{SLOPE}</tile>')
    level = folder.load(layer([[1, 2]], "Tile Layer 1"), layer([[1]], "Background"), tiles=tiles)
    assert (roles_in(level, 0), roles_in(level, 1)) == (["solid", None], [None])
    assert "tiles with collision shapes in 'Tile Layer 1'" in level.summary
    assert roles_in(folder.load(layer([[1]], "art"), layer([[2]], "Collision"), tiles=tiles)) == [None]


def test_cells_with_object_roles_are_lifted(folder):
    tiles = tileset('<tile id="1" type="spring"/><tile id="2" type="Player"/><tile id="3" type="ladder"/>')
    level = folder.load(layer([[2, 2 | Y, 2 | D | X, 3, 4]], "items"), tiles=tiles)
    assert level.layers[0].cells.tolist() == [[0, 0, 0, 0, 4]]
    assert [(item.id, item.rotation % 360) for item in level.objects("spring")] == [(-1, 0), (-2, 180), (-3, 90)]
    assert level.spawn == (56, 16)


@pytest.mark.parametrize("label", ['name="Player spawn"', 'type="hero"', 'name="playerStart"', 'name="StartPos2"'])
def test_spawn_names(folder, label):
    decoys = objects(thing('name="enemy spawn"'), thing('type="coin_spawner"'), thing('name="Player Death Zone"'))
    level = folder.load(layer(FLOOR), decoys, objects(thing(label, box=(32, 64, 16, 32))))
    assert (level.spawn, level.spawn_layer, level.spawn_guessed) == ((40, 96), 2, False)
    assert len(list(level.objects("spawn"))) == 1


def test_a_layer_of_spawns_may_hold_enemies(folder):
    level = folder.load(objects(thing('type="slime"'), thing('name="Player"', box=(0, 32, 16, 16)), name="Spawns"))
    assert ([item.role for item in level.objects()], level.spawn) == ([None, "spawn"], (8, 48))


def test_a_name_gives_a_role_only_when_nothing_else_speaks(folder):
    items = (
        thing('name="KillZone"'),
        thing('name="wall" type="decal"'),
        thing('name="floor"', properties(controller="a")),
    )
    assert [item.role for item in folder.load(objects(*items)).objects()] == ["hazard", None, None]


def test_the_spawn_class_beats_a_likely_name(folder):
    level = folder.load(objects(thing('name="player"'), thing('id="9" class="Spawn"', "<point/>", (5, 6, 0, 0))))
    assert level.spawn == (5, 6)
    assert "spawn: object 9 'Spawn' at (5, 6)" in level.summary


def test_a_guessed_spawn_avoids_roofs_walls_pits_and_hazards(folder):
    rows = [[1] * 8] + [[1, 0, 0, 0, 0, 0, 0, 1]] * 5 + [[1, 0, 2, 0, 0, 0, 0, 1], [1, 0, 1, 1, 1, 1, 1, 1]]
    level = folder.load(layer(rows), tiles=tileset('<tile id="1" type="spike"/>'))
    assert (level.spawn, level.spawn_guessed) == ((56, 112), True)


def test_a_guessed_spawn_inside_one_concave_polygon(folder):
    cave = thing('type="solid"', '<polygon points="0,0 128,0 128,10 10,10 10,100 128,100 128,128 0,128"/>')
    assert folder.load(objects(cave)).spawn == (24, 100)


def test_nothing_solid_names_the_fixes_and_both_work(folder):
    parts = layer([[1] * 8] * 8, "Sky"), layer(FLOOR, "Tile Layer 1")
    (warning,) = folder.load(*parts).warnings
    assert "'Sky', 'Tile Layer 1'" in warning
    assert "--solid 'Tile Layer 1'" in warning
    assert folder.load(*parts, solid=["tile layer 1"]).spawn == (24, 112)
    with pytest.raises(InputError, match="did you mean 'Tile Layer 1'"):
        folder.load(*parts, solid=["Tile Layer 2"])
    folder.write("platformer.toml", warning.split("the line ")[1].split(" in a ")[0])
    assert folder.load(*parts).warnings == ()


def test_scale(folder):
    assert folder.load(tile=128).scale == 8
    assert folder.load(properties(Scale="2.5")).scale == 2.5


def test_text_from_a_map_cannot_drive_a_terminal(folder):
    level = folder.load(objects(thing('type="solid"'), name="a&#x9b;31m&#10;b"))
    assert level.summary.isprintable()


def test_a_mapping_in_a_folder_above(folder):
    folder.write(
        "platformer.toml",
        """
        [layers]
        platforms = "one way"
        ground = "none"
        "Lift*" = { role = "mover", speed = 40, move_y = -64 }
        [classes]
        saw = "hazard"
        [names]
        door = { role = "goal", next = "two" }
        [properties]
        "kind=2" = "crate"
        bouncy = "spring"
        [rename]
        weight = "mass"
        [tilesets.t.tiles]
        "1-2, 5" = "ladder"
        3 = "none"
        [maps.one]
        map = { scale = 3, spawn = [7, 8] }
        objects.6 = "target"
        [maps.two]
        classes.saw = "sign"
        """,
    )
    items = [thing('type="Saw"'), thing('name="door"'), thing("", properties(kind=2.0, Weight=5))]
    items += [thing("", properties(kind=3, bouncy=False)), thing("", properties(bouncy=1)), thing('id="6"')]
    text = tmx(
        layer([[1, 2, 3, 4, 5, 6]], "Platforms"),
        layer([[1, 2]], "ground"),
        objects(*items, name="x"),
        objects(thing(), name="Lifts A"),
        tiles=tileset(image='source="../sheet.png"'),
    )
    level = load_level(folder.write("levels/one.tmx", text))
    assert roles_in(level, 0) == ["oneway", "ladder", "ladder", None, "oneway", "ladder"]
    assert roles_in(level, 1) == [None, None]
    found = list(level.objects())
    assert [item.role for item in found] == ["hazard", "goal", "crate", None, "spring", "target", "mover"]
    assert (found[1].properties["next"], found[2].properties["mass"]) == ("two", 5)
    assert found[6].properties == {"speed": 40, "move_y": -64}
    assert (level.scale, level.spawn, level.files[-1].name) == (3, (7, 8), "platformer.toml")


@pytest.mark.parametrize("bias", [0, 0.5, 1])
@pytest.mark.parametrize("size", [16, 128])
def test_slopes_from_pixels_meet_their_neighbours(folder, size, bias):
    ys, xs = np.mgrid[:size, :size] + 0.5
    fills = [ys + bias > size - xs, ys + bias > size - xs / 2, ys + bias > size / 2 - xs / 2, ys > size / 2, ys < 0]
    sheet = np.hstack(fills)[..., None].repeat(4, axis=2).astype(np.uint8) * 255
    Image.fromarray(sheet).save(folder.path / "sheet.png")
    folder.write("platformer.toml", 'tilesets.t.collision = "pixels"')
    level = folder.load(layer([[1, 2, 3, 4, 5]]), tiles=tileset(size=(size, size)), tile=size)
    for gid, (left, right) in enumerate([(1, 0), (1, 0.5), (0.5, 0), (0.5, 0.5)], 1):
        (shape,) = level.cell_shapes(gid)
        tops = [min((y for x, y in shape.points if x == side), default=size) for side in (0, size)]
        assert tops == [left * size, right * size], "a lip between two tiles would stop the character"
        assert len(shape.points) <= 5
        assert all(y == size or abs(y - left * size - (right - left) * x) <= 2 for x, y in shape.points)
    assert roles_in(level)[4] is None, "a tile with no opaque pixel does not collide"


def test_the_manuals_example_mapping_is_valid(folder):
    manual = (Path(__file__).parents[2] / "docs" / "other-maps.md").read_text(encoding="utf-8")
    folder.write("platformer.toml", manual.split("```toml")[-1].split("```")[0])
    assert folder.load(layer([[1]], "Platforms")).layers[0].role is Role.ONEWAY


def test_an_art_layer_keeps_the_objects_that_are_marked_themselves(folder):
    folder.write("platformer.toml", 'layers.ground = "none"')
    items = thing("", properties(bodyType="static")), thing('gid="1"'), thing('name="spikes"')
    level = folder.load(objects(*items, name="ground"), tiles=tileset('<tile id="0" type="solid"/>'))
    assert [item.role for item in level.objects()] == ["solid", None, None]


def test_slopes_from_height_properties(folder):
    folder.write("platformer.toml", 'tilesets.t.heights = ["leftY", "rightY"]')
    level = folder.load(tiles=tileset(f'<tile id="0">{properties(leftY="4", rightY=12)}</tile>'))
    assert corners(level.cell_shapes(1)[0]) == {(0, 12), (16, 4), (16, 16), (0, 16)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[layers]\na = "sollid"', "layers.a: unknown role 'sollid'; did you mean 'solid'"),
        ("[layer]", "did you mean 'layers'"),
        ("\n[layers\n", "line 2"),
        ('tilesets.t.tiles."9-2" = "solid"', "'9-2' is not a list of tile ids"),
        ('tilesets.t.collision = "alpha"', "tilesets.t.collision"),
        ("map.spawn = [1, nan]", "map.spawn"),
        ("map.scale = 0", "'scale' must be a number"),
        ("layers = 3", "layers: must be a table"),
        ("layers.a.speed = inf", "layers.a.speed"),
    ],
)
def test_a_broken_mapping_is_refused(folder, text, words):
    folder.write("platformer.toml", text)
    with pytest.raises(InputError, match=r"platformer\.toml") as refusal:
        folder.load()
    assert words in str(refusal.value)


def test_the_mapping_gives_classes_to_tiles_layers_and_objects(folder):
    folder.write(
        "platformer.toml",
        """
        layers.foes = { class = "enemy", speed = 9 }
        layers.coins = { class = "pickup" }
        names.gem = { class = "pickup", item = "gem" }
        tilesets.t.tiles.1 = { class = "key" }
        """,
    )
    foes = thing('type="bat"'), thing('name="gem"'), thing('gid="2"'), thing('type="checkpoint"')
    level = folder.load(objects(*foes, name="foes"), layer([[1]], "coins"))
    assert [item.class_name for item in level.objects()] == ["enemy", "pickup", "key", "checkpoint"]
    assert (level.layers[1].class_name, level.tile(2).class_name) == ("pickup", "key")
    assert [item.properties.get("item") for item in level.objects()] == [None, "gem", None, None]


def test_a_roles_number_has_its_default_and_limits(folder):
    level = folder.load(properties(scale=2))
    assert level.role_number(Role.SPRING, "speed", {}, "object 1") == 1200
    assert level.role_number(Role.SEESAW, "limit", {}, "object 1") == 25
    with pytest.raises(InputError, match="object 1: property 'limit' must be a number from 1 to 180"):
        level.role_number(Role.SEESAW, "limit", {"limit": 0}, "object 1")


def test_of_several_spawns_the_players_wins(folder):
    spawns = [thing(f'type="spawn" name="{name}"', box=(x, 0, 16, 16)) for x, name in enumerate(["coin", "Player 1"])]
    assert folder.load(objects(*spawns)).spawn == (9, 16)


def test_a_layer_that_fills_the_map_is_not_advised_as_the_ground(folder):
    (warning,) = folder.load(layer([[1] * 8] * 8, "Tile Layer 1"), layer(FLOOR, "Foreground")).warnings
    assert warning.endswith("--solid LAYER")


def test_objects_are_not_advised_as_the_ground_beside_tiles(folder):
    (warning,) = folder.load(layer(FLOOR, "background"), objects(thing(), thing('name="coin"'))).warnings
    assert "--solid background" in warning
