"""What `init` makes of other authors' maps, and how it writes that down."""

import json
import tomllib

import pytest
from PIL import Image, ImageDraw
from tiled_files import Folder, layer, objects, properties, thing, tileset, tmx

from platformer import Button, Input, InputError, Simulation, load_level
from platformer.assets import bundled_maps
from platformer.cli import main
from platformer.design.check import check
from platformer.design.init import apply, assign, propose, unread

BLOCK, SKY, GRASS, SLOPE, PLANK, LADDER, SPIKES, BALL, COIN, ARCH, TUFTS = range(1, 12)
LETTERS = dict(zip(".#_v/-H^o$nw", range(12), strict=True))
FLOOR = ["........"] * 6 + ["########"] * 2
PLAYER = thing('name="player"', "<point/>", (8, 96, 0, 0))


def grid(rows, name, *more):
    return layer([[LETTERS[letter] for letter in row] for row in rows], name, *more)


class Project(Folder):
    def __init__(self, path):
        self.path = path
        sheet = Image.new("RGBA", (176, 16))
        pen = ImageDraw.Draw(sheet)
        pen.rectangle((0, 0, 15, 15), "brown")
        pen.rectangle((16, 0, 31, 15), "skyblue")
        pen.rectangle((38, 10, 41, 15), "green")
        pen.polygon([(48, 15), (63, 0), (63, 15)], "brown")
        pen.rectangle((64, 0, 79, 3), "brown")
        for box in (81, 0, 82, 15), (93, 0, 94, 15), (81, 3, 94, 4), (81, 11, 94, 12):
            pen.rectangle(box, "brown")
        for x in 96, 104:
            pen.polygon([(x, 15), (x + 3, 6), (x + 4, 6), (x + 7, 15)], "grey")
        pen.ellipse((113, 2, 126, 15), "red")
        pen.ellipse((128, 0, 143, 15), "gold")
        pen.pieslice((144, 8, 159, 23), 180, 360, "brown")
        pen.rectangle((160, 14, 175, 15), "grey")
        pen.rectangle((163, 6, 164, 15), "grey")
        sheet.save(path / "sheet.png")

    def save(self, *parts, marks="", name="level.tmx", size=(8, 8)):
        tiles = tileset(marks, image='source="sheet.png" width="176" height="16"')
        return self.write(name, tmx(*parts, tiles=tiles, size=size))

    def init(self, *parts, **settings):
        path = self.save(*parts, **settings)
        apply(propose(path))
        level = load_level(path)
        assert propose(path).changes == (), "a second run adds nothing"
        assert not unread(level)
        assert not [warning for warning in level.warnings if "matches no" in warning]
        return level


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def roles(level):
    return [each.role for each in level.layers]


def test_the_only_tile_layer_is_the_ground_and_its_tiles_are_told_apart(project):
    level = project.init(grid([*FLOOR[:4], "--..H...", ".v./H^..", *FLOOR[6:]], "background"))
    found = [level.cell_role(level.layers[0], gid) for gid in (BLOCK, GRASS, SLOPE, PLANK, LADDER, SPIKES)]
    assert found == ["solid", None, "solid", "solid", "ladder", "hazard"]
    assert Simulation(level).cast_ray(56, 0, 0, 100).y == pytest.approx(88, abs=1)


def test_painted_sky_is_not_ground(project):
    level = project.init(grid([row.replace(".", "_") for row in FLOOR], "Layer 1"))
    assert Simulation(level).cast_ray(40, 1, 0, 120).y == 96


def test_the_ground_is_what_objects_rest_on(project):
    wall = grid(["........"] * 2 + ["####.###"] * 6, "a")
    bat = thing('type="slime"', box=(80, 80, 16, 16))
    assert roles(project.init(grid(FLOOR, "b"), wall, objects(PLAYER, bat)))[:2] == ["solid", None]


def test_a_layer_called_ground_is_art_beside_colliders_of_the_same_name(project):
    colliders = objects(thing(box=(0, 96, 128, 16)), name="ground")
    assert roles(project.init(grid(FLOOR, "Ground"), colliders)) == [None, "solid"]


def test_shapes_are_solid_where_they_follow_the_art(project):
    art = grid([*FLOOR[:4], "....##..", "....##..", *FLOOR[6:]], "art")
    parts = [("floor", (0, 96, 128, 32)), ("tubes", (64, 64, 32, 32)), ("wisps", (16, 16, 16, 16))]
    level = project.init(art, *(objects(thing(box=box), name=name) for name, box in parts))
    assert roles(level) == [None, "solid", "solid", None]


@pytest.mark.parametrize(
    "marks",
    [f'<tile id="0">{properties(collides=True)}</tile>', f'<tile id="1">{properties(sensor=True)}</tile>'],
)
def test_marks_on_tiles_narrow_a_solid_layer(project, marks):
    level = project.init(grid([*FLOOR[:5], "..__....", *FLOOR[6:]], "Platforms"), marks=marks)
    assert [level.cell_role(level.layers[0], gid) for gid in (BLOCK, SKY)] == ["solid", None]


@pytest.mark.parametrize(
    ("attributes", "body", "role", "class_name"),
    [
        ('name="LevelChange"', "", "goal", ""),
        ('type="door"', "", "goal", "goal"),
        ("", properties(trigger="next_level"), "goal", ""),
        ("", properties(TileType="Geometry"), "solid", ""),
        ("", properties(damaging=True), "hazard", ""),
        ('type="spawn" name="Gem"', "", None, "pickup"),
        ('type="sawfish"', "", None, "enemy"),
        ('name="enemy_wall"', "", None, ""),
        ('type="FallingPlatform"', "", "solid", "crumble"),
        ('name="platformFalling"', "", "solid", "crumble"),
        ('name="Plattform"', "", "solid", ""),
        ('name="lvlend"', "", "goal", ""),
        ('name="me.LevelEntity"', properties(to="level2"), "goal", ""),
        ('type="switch" name="exit_switch"', "", "goal", "goal"),
        ('type="item" name="goal"', "", "goal", "item"),
        ('name="west_lift_trigger"', "", None, ""),
        ('name="Resetpoint"', "", "hazard", ""),
        ('name="trap_activator"', "", None, ""),
        ('name="KillingZone"', "", "hazard", ""),
        ('name="BackDoor"', properties(win="yes"), "goal", ""),
        ('type="ground"', properties(semisolid="down"), "oneway", "ground"),
        ("", properties(room="7"), None, ""),
        ("", properties(room="cellar"), "goal", ""),
        ('name="ufo"', "", "goal", ""),
        ('name="StartPlatform"', "", "solid", ""),
        ('type="weapon_laser"', "", None, "pickup"),
    ],
)
def test_objects_by_their_words(project, attributes, body, role, class_name):
    level = project.init(grid(FLOOR, "solid"), objects(PLAYER, thing(attributes, body, (104, 80, 16, 16))))
    assert [(item.role, item.class_name) for item in level.objects()][1] == (role, class_name)


def test_a_start_and_an_end_among_the_colliders(project):
    ends = thing('name="start"', box=(32, 80, 16, 16)), thing('name="end"', box=(112, 80, 16, 16))
    level = project.init(objects(thing(box=(0, 96, 128, 16)), *ends, name="Collisions"))
    assert [item.role for item in level.objects()] == ["solid", "spawn", "goal"]
    assert level.spawn == (40, 96)


def test_boxes_called_coins_over_blocks_in_a_painted_sky_are_solid(project):
    art = grid([*["________"] * 3, "_#_#_#__", *["________"] * 4], "art")
    coins = objects(*(thing(box=(x, 48, 16, 16)) for x in (16, 48, 80)), name="Coins")
    assert roles(project.init(art, objects(thing(box=(0, 96, 128, 32)), name="Ground"), coins))[2] == "solid"


def test_pictures_of_blocks_in_a_layer_named_for_them(project):
    pictures = (thing(f'gid="{gid}"', box=(16 * gid, 48, 16, 16)) for gid in (BLOCK, GRASS))
    level = project.init(grid(FLOOR, "solid"), objects(*pictures, name="Bricks"))
    assert [item.role for item in level.objects()] == ["solid", None]


def test_coins_painted_among_the_ground_are_pickups(project):
    game = Simulation(project.init(grid([*FLOOR[:5], "..$$....", *FLOOR[6:]], "a"), objects(PLAYER)))
    for _ in range(40):
        game.step(Input(Button.RIGHT))
    assert game.player.items == {"coin": 2}


def test_a_layer_of_nothing_but_spikes(project):
    level = project.init(grid(FLOOR, "solid"), grid([*FLOOR[:5], "..^^....", *FLOOR[:2]], "x"))
    assert level.cell_role(level.layers[1], SPIKES) == "hazard"


def test_a_wall_that_objects_stand_in_front_of(project):
    rows = [*FLOOR[:3], *["______.."] * 3, *FLOOR[6:]]
    level = project.init(grid(rows, "ground"), objects(PLAYER, thing('type="slime"', box=(64, 80, 16, 16))))
    assert [level.cell_role(level.layers[0], gid) for gid in (BLOCK, SKY)] == ["solid", None]


@pytest.mark.parametrize(("row", "role"), [("###--###", "oneway"), ("###--##.", "solid")])
def test_planks_are_two_way_if_they_would_shut_the_player_in(project, row, role):
    ends = objects(PLAYER, thing('type="goal"', box=(0, 16, 16, 16)))
    level = project.init(grid([*FLOOR[:2], row, *FLOOR[3:]], "solid"), ends)
    assert level.cell_role(level.layers[0], PLANK) == role


@pytest.mark.parametrize(
    ("first", "second", "role"),
    [({"estSolide": True}, {}, None), ({"type": "solid"}, {"type": "platform"}, "oneway")],
)
def test_tiles_by_their_properties(project, first, second, role):
    marks = f'<tile id="0">{properties(**first)}</tile><tile id="1">{properties(**second)}</tile>'
    level = project.init(grid([*FLOOR[:3], "..__....", *FLOOR[4:]], "walls"), marks=marks)
    assert [level.cell_role(level.layers[0], gid) for gid in (BLOCK, SKY)] == ["solid", role]


def test_the_only_figure_is_the_player(project):
    figure = objects(thing(f'gid="{BALL}"', box=(80, 96, 16, 16)), name="objects")
    level = project.init(grid(FLOOR, "solid"), figure)
    assert (level.spawn, next(level.objects()).class_name) == ((88, 96), "player")


def test_balls_that_float_are_coins_and_those_that_lie_are_scenery(project):
    for row, class_name in (3, "pickup"), (5, ""):
        level = project.init(grid([*FLOOR[:row], ".ooooo..", *FLOOR[row + 1 :]], "a"), name=f"{row}.tmx")
        assert (level.cell_role(level.layers[0], BALL), level.tile(BALL).class_name) == (None, class_name)


LONG_FLOOR = [row * 5 for row in FLOOR]


def goals(level):
    return sorted(each.feet for each in level.objects("goal"))


@pytest.mark.parametrize("name", ["player", "player_startend"])
@pytest.mark.parametrize(("gap", "found"), [(30, [(520, 96)]), (3, [])])
def test_two_tiles_far_apart_in_the_players_layer_are_the_start_and_the_end(project, name, gap, found):
    marks = grid([*["." * 40] * 5, f".n{'.' * gap}v".ljust(40, "."), *["." * 40] * 2], name)
    level = project.init(grid(LONG_FLOOR, "solid"), marks, size=(40, 8))
    assert level.spawn == (24, 96)
    assert goals(level) == found


@pytest.mark.parametrize(("x", "role"), [(160, "checkpoint"), (560, "goal")])
def test_the_only_checkpoint_is_the_goal_unless_the_level_goes_on(project, x, role):
    level = project.init(
        grid(LONG_FLOOR, "solid"), objects(PLAYER, thing('name="Checkpoint"', box=(x, 80, 16, 16))), size=(40, 8)
    )
    assert [item.role for item in level.objects()] == ["spawn", role]


def test_a_prize_is_no_worse_an_end_for_having_a_class(project):
    prizes = thing('name="end"', box=(160, 80, 16, 16)), thing('type="Trophy" name="end"', box=(560, 80, 16, 16))
    assert goals(project.init(grid(LONG_FLOOR, "solid"), objects(PLAYER, *prizes), size=(40, 8))) == [(568, 96)]


@pytest.mark.parametrize(("top", "found"), [("n", [(104, 80), (104, 96)]), ("#", [])])
def test_a_door_that_is_painted_among_the_ground(project, top, found):
    rows = [*FLOOR[:4], f"......{top}.", "......_.", *FLOOR[6:]]
    level = project.init(grid(rows, "Platforms"), objects(PLAYER))
    assert goals(level) == found


@pytest.mark.parametrize(("row", "role"), [("..^w^w^.", "hazard"), ("..w.w.^.", None)])
def test_uneven_spikes_are_known_by_their_neighbours(project, row, role):
    level = project.init(grid([*FLOOR[:5], row, *FLOOR[6:]], "a"))
    assert level.cell_role(level.layers[0], TUFTS) == role


def test_a_platform_moves_from_its_start_to_its_own_stop(project):
    ends = [("Start", 1, 16, 64), ("Stop", 2, 16, 48), ("Stop", 1, 80, 64)]
    things = (thing(f'type="Platform{end}"', properties(pair=pair), (x, y, 32, 8)) for end, pair, x, y in ends)
    level = project.init(grid(FLOOR, "solid"), objects(PLAYER, *things))
    assert [item.role for item in level.objects()] == ["spawn", "mover", None, None]
    assert Simulation(level).world.routes[0].points[-1] == (64, 0)


@pytest.mark.parametrize(("name", "class_name"), [("skeleton", "enemy"), ("enemy", "")])
def test_a_creature_among_the_floors(project, name, class_name):
    floors = objects(thing(box=(0, 96, 128, 16)), thing(f'name="{name}"', box=(64, 80, 16, 16)), name="floor")
    assert [(item.role, item.class_name) for item in project.init(floors).objects()][1] == (None, class_name)


def test_a_hero_on_tiles_of_one_pixel(project):
    rows = [*["...#...."] * 5, "........", *FLOOR[6:]]
    path = project.save(grid(rows, "solid"), objects(thing('name="player"', "<point/>", (1, 6, 0, 0))))
    path.write_text(path.read_text().replace('tilewidth="16" tileheight="16"', 'tilewidth="1" tileheight="1"', 1))
    assert [change.value for change in propose(path).changes if change.key == ("map", "hero_height")] == [1]


def test_a_property_that_says_yes_marks_the_player(project):
    knight = thing('name="knight"', properties(player="yes"), (80, 80, 16, 16))
    assert project.init(grid(FLOOR, "solid"), objects(knight)).spawn == (88, 96)


def test_a_tall_boundary_is_a_wall_and_a_short_one_is_not(project):
    edges = objects(thing(box=(112, 0, 16, 128)), thing(box=(64, 64, 16, 16)), name="Boundary")
    assert [item.role for item in project.init(grid(FLOOR, "solid"), edges).objects()] == ["solid", None]


@pytest.mark.parametrize(("row", "role"), [(".######.", "oneway"), (".####...", "solid")])
def test_a_layer_of_ledges_is_two_way_if_it_would_shut_the_player_in(project, row, role):
    shaft = ["#......#", "####...#", "#......#", "#......#", "#...####", *["#......#"] * 6, "########"]
    shaft[7] = "#.###..#"
    ledges = grid([*["........"] * 9, row, *["........"] * 2], "ledges")
    start = objects(thing('name="player"', "<point/>", (24, 176, 0, 0)))
    assert roles(project.init(grid(shaft, "ground"), ledges, start, size=(8, 12)))[1] == role


def test_a_painted_checkpoint_is_listed_by_its_place(project, capsys):
    path = project.save(
        grid(FLOOR, "solid"), grid([*FLOOR[:5], "...o....", *FLOOR[:2]], "checkpoints"), objects(PLAYER)
    )
    with pytest.raises(SystemExit):
        main(["reach", str(path), "--to", "72,96"])
    assert "reached: the tile at (56, 96)" in capsys.readouterr().out


def test_a_start_in_the_maps_properties_in_tiles(project):
    assert project.init(properties(startX=3, startY=5), grid(FLOOR, "solid")).spawn == (56, 96)


def test_a_tile_that_is_used_once_is_the_player(project):
    assert project.init(grid(FLOOR, "solid"), grid([*FLOOR[:5], "...o....", *FLOOR[:2]], "objects")).spawn == (56, 96)


@pytest.mark.parametrize(
    ("values", "shift"),
    [
        ({"boundary_left": 16, "boundary_right": 112, "change_x": 1}, (64, 0)),
        ({"boundary_top": 112, "boundary_bottom": 56}, (0, -48)),
        ({"distance": 3, "axis": "y"}, (0, -48)),
        ({"distance": 40, "startingDir": "left"}, (-40, 0)),
        ({"dx": 40}, (40, 0)),
        ({"endX": 80}, (64, 0)),
        ({"route": "rail"}, (0, -30)),
    ],
)
def test_ways_of_marking_a_moving_platform(project, values, shift):
    rail = thing('name="rail"', '<polyline points="0,0 0,-30"/>', (100, 40, 0, 0))
    lift = thing('type="MovingPlatform"', properties(**values), (16, 64, 32, 8))
    (route,) = Simulation(project.init(grid(FLOOR, "solid"), objects(lift, rail))).world.routes
    assert route.points[-1] == shift


def test_a_low_corridor_shrinks_the_hero_but_not_the_jump(project):
    rows = [*["...#...."] * 5, "........", *FLOOR[6:]]
    game = Simulation(project.init(grid(rows, "solid"), objects(PLAYER, thing('name="exit"', box=(112, 80, 16, 16)))))
    for _ in range(60):
        game.step(Input(Button.RIGHT))
    assert game.player.finished
    assert (game.player.height, game.level.scale) == (pytest.approx(14.4), 1)


def test_things_play_after_init(project):
    parts = [("Coin", 24), ("key_red", 40), ("door_red", 64), ("Exit", 112)]
    things = [thing(f'name="{name}"', box=(x, 64, 8, 32)) for name, x in parts]
    game, events = Simulation(project.init(grid(FLOOR, "solid"), objects(PLAYER, *things))), []
    for _ in range(60):
        game.step(Input(Button.RIGHT))
        events += [event for event in game.player.events if event in ("collect", "unlock", "goal")]
    assert events == ["collect", "collect", "unlock", "goal"]


def test_rules_stay_off_where_they_would_refuse_the_map(project):
    path = project.save(grid(FLOOR, "solid"), objects(thing('type="enemy"', properties(health="lots"))))
    proposal = propose(path)
    apply(proposal)
    assert not Simulation(load_level(path)).rules.on
    assert any("'health'" in doubt for doubt in proposal.doubts)


@pytest.mark.parametrize(
    "text",
    [
        "# mine\n[map]\nscale = 1.5  # small",
        '[maps."level.tmx"]\r\nmap.scale = 2\r\n\r\n# the other\r\n[maps.two]\r\nmap.scale = 3\r\n',
        '[maps."level.tmx".layers]\nother = "none"\n',
    ],
)
def test_lines_are_only_added(project, text):
    file = project.write("platformer.toml", text)
    path = project.save(grid(FLOOR, "a"))
    apply(propose(path))
    assert roles(load_level(path)) == ["solid"]
    written = iter(file.read_bytes().decode().splitlines())
    assert all(line in written for line in text.splitlines())
    assert ("\r\n" in text) == (file.read_bytes().count(b"\r\n") == file.read_bytes().count(b"\n"))


def test_the_users_rule_stands(project):
    project.write("platformer.toml", 'layers.a = "none"\nnames.coin = "none"')
    assert propose(project.save(grid(FLOOR, "a"), objects(thing('name="coin"')))).changes == ()


def test_a_file_above_still_applies_and_a_map_beside_is_untouched(project):
    project.write("platformer.toml", "map.scale = 2")
    (project.path / "in").mkdir()
    inner = Project(project.path / "in")
    other = inner.save(grid(FLOOR, "a"), name="other.tmx")
    assert inner.init(grid(FLOOR, "a")).scale == 2
    assert roles(load_level(other)) == [None]


def test_a_name_cannot_break_out_of_its_line(project):
    level = project.init(grid(FLOOR, "a&quot;&#10;[x]\\ #"), objects(thing('name="coin&#10;[y]"')))
    assert roles(level)[0] == "solid"
    assert list(tomllib.loads((project.path / "platformer.toml").read_text())) == ["maps"]


def test_a_section_that_cannot_be_added_to_is_an_error(project):
    project.write("platformer.toml", "maps = {}")
    with pytest.raises(InputError, match="table in braces"):
        propose(project.save(grid(FLOOR, "a")))


def test_each_map_of_a_world(project):
    for name in "west.tmx", "east.tmx":
        project.save(grid(FLOOR, "a"), name=name)
    maps = [{"fileName": "west.tmx"}, {"fileName": "east.tmx", "x": 128}]
    world = project.write("game.world", json.dumps({"maps": maps}))
    assert unread(load_level(world))
    apply(propose(world))
    assert Simulation(load_level(world)).cast_ray(200, 0, 0, 128).y == 96


def test_assign_sets_replaces_and_removes_one_line(project):
    path = project.save(grid(FLOOR, "a"))
    for value in "solid", "ladder", None:
        assign(path, ("layers", "a"), value)
        assert roles(load_level(path)) == [value]


def test_unread_is_said_until_init_has_run(project, capsys):
    path = project.save(grid(FLOOR, "a"), objects(PLAYER))
    assert "unread" in [each.kind for each in check(load_level(path)).problems]
    assert not unread(load_level(path, solid=["a"]))
    for arguments in ["reach", str(path), "--time", "0.1"], ["init", str(path), "--dry-run"]:
        with pytest.raises(SystemExit):
            main(arguments)
    out, err = capsys.readouterr()
    assert err.count("may be misread") == 1
    assert 'layers.a = "solid"  # the only tile layer' in out
    assert not (project.path / "platformer.toml").exists()


@pytest.mark.parametrize("name", bundled_maps())
def test_the_bundled_maps_need_nothing(name):
    assert propose(name).changes == ()


def floor_at(level, x):
    return Simulation(level).cast_ray(x, 0, 0, 128).y


@pytest.mark.parametrize(("rows", "role"), [(1, "oneway"), (4, None)])
def test_a_thick_layer_that_is_passed_through_is_art(project, rows, role):
    shape = ["........"] * 2 + ["..###..."] * rows + ["........"] * (6 - rows)
    assert roles(project.init(grid(shape, "Passthrough"), grid(FLOOR, "Collision"))) == [role, "solid"]


def test_boxes_round_painted_fruit_are_not_ground(project):
    art = grid([*FLOOR[:3], ".v.v.v..", *FLOOR[4:]], "art")
    fruit = objects(*(thing(box=(x, 56, 16, 8)) for x in (16, 48, 80)), name="Radish")
    assert floor_at(project.init(art, objects(thing(box=(0, 96, 128, 32)), name="Ground"), fruit), 24) == 96


@pytest.mark.parametrize(("name", "top"), [("nut", 96), ("block", 80)])
def test_an_object_with_a_sprite_that_collides_is_only_touched(project, name, top):
    item = thing(f'name="{name}"', properties(collision=True, image="a"), (32, 80, 16, 16))
    assert floor_at(project.init(grid(FLOOR, "collision"), objects(item)), 40) == top


def test_a_layer_marked_solid_is_solid_in_its_unmarked_tiles_too(project):
    ground = grid([*FLOOR[:4], "..__....", *FLOOR[5:]], "a", "", properties(solid=True))
    assert floor_at(project.init(ground, marks=f'<tile id="0">{properties(solid=True)}</tile>'), 40) == 64


def test_painted_moving_tiles_can_be_stood_on(project):
    lift = grid([*FLOOR[:3], "..##....", *["........"] * 4], "moving_tiles")
    assert floor_at(project.init(lift, objects(thing(box=(0, 96, 128, 32)), name="Ground")), 40) == 48


@pytest.mark.parametrize(("row", "top"), [("..n.....", 96), (".#n#....", 80)])
def test_a_lone_tile_on_a_narrow_foot_is_scenery(project, row, top):
    with Image.open(project.path / "sheet.png") as sheet:
        for box in (144, 0, 159, 7), (149, 8, 154, 15):
            ImageDraw.Draw(sheet).rectangle(box, "green")
        for box in (144, 8, 148, 15), (155, 8, 159, 15):
            ImageDraw.Draw(sheet).rectangle(box, (0, 0, 0, 0))
        sheet.save(project.path / "sheet.png")
    assert floor_at(project.init(grid([*FLOOR[:5], row, *FLOOR[6:]], "a")), 40) == top


def test_slopes_in_another_language(project):
    slope = objects(thing(body='<polygon points="0,0 32,0 32,-32"/>', box=(32, 96, 0, 0)), name="Pendientes")
    assert floor_at(project.init(objects(thing(box=(0, 96, 128, 32)), name="Ground"), slope), 48) == pytest.approx(80)


def test_water_in_a_deadly_layer_kills(project):
    level = project.init(grid(FLOOR, "ground"), objects(thing('name="water"', box=(32, 80, 32, 16)), name="dead zone"))
    assert [item.role for item in level.objects()] == ["hazard"]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([grid(FLOOR, "ground"), grid([*FLOOR[:5], "..#.....", *FLOOR[:2]], "collide")], "may be what hurts"),
        ([grid([*FLOOR[:6], "vvvvvvvv", "vvvvvvv#"], "a")], "look like scenery"),
        (
            [grid([*FLOOR[:6], *["###..###"] * 2], "a"), objects(thing('name="trap"', box=(48, 96, 32, 16)))],
            "gives way",
        ),
        ([grid(FLOOR, "a"), objects(thing('name="trap"', box=(48, 80, 32, 16)))], None),
    ],
)
def test_ground_that_the_map_cannot_settle_is_doubted(project, parts, words):
    doubts = [doubt for doubt in propose(project.save(*parts)).doubts if doubt.startswith("the ground")]
    assert [words in doubt for doubt in doubts] == [True] * bool(words)


def test_boxes_round_the_tiles_of_a_layer_of_pickups_are_not_ground(project):
    pickups = grid([*FLOOR[:3], "._......", *["........"] * 4], "pickups")
    boxes = objects(thing(box=(16, 48, 16, 16)), name="speed")
    level = project.init(grid(FLOOR, "art"), pickups, objects(thing(box=(0, 96, 128, 32)), name="Ground"), boxes)
    assert floor_at(level, 24) == 96
