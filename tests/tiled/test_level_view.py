"""Drawing a level in play."""

import numpy as np
import pygame
import pytest
from PIL import Image
from tiled_files import X, layer, objects, pixels_of, properties, thing, tileset, tmx

from platformer.cli import main
from platformer.level.roles import Role
from platformer.view.level import chunk
from platformer.view.level.level_view import LevelView
from platformer.view.palette import ROLE_COLOURS, SKY
from platformer.view.pictures.level import render_level
from platformer.view.viewport import Viewport


def frame(view, left=0, top=0, size=(64, 64), zoom=1, **arguments):
    surface, viewport = pygame.Surface(size), Viewport(left, top, *size, zoom)
    view.draw_back(surface, viewport, **arguments)
    view.draw_front(surface, viewport, **arguments)
    return pixels_of(surface)[..., :3]


def drawn(pixels):
    return (pixels != SKY).any(axis=2)


def art(folder, gid):
    return folder.sheet[:16, 16 * gid - 16 : 16 * gid, :3]


def test_pixel_art_stays_crisp(folder):
    pixels = frame(LevelView(folder.load(layer([[1, 2]]))), 16, 0, (48, 48), 3)
    assert (pixels == art(folder, 2).repeat(3, 0).repeat(3, 1)).all()


@pytest.mark.parametrize("zoom", [0.37, 1, 1.7, 2.5, 7.3])
def test_no_seams_at_any_zoom(folder, zoom):
    Image.new("RGB", (64, 32), "red").save(folder.path / "sheet.png")
    view = LevelView(folder.load(layer([[1] * 130] * 130, attributes='offsetx="-300.5" offsety="-300.25"')))
    assert (frame(view, -100.3, -77.7, (600, 600), zoom) == (255, 0, 0)).all()


def test_layers_after_the_spawn_are_in_front(folder):
    view = LevelView(folder.load(layer([[1]]), objects(thing('type="spawn"')), layer([[0, 2]], "leaves")))
    surface, viewport = pygame.Surface((32, 16)), Viewport(0, 0, 32, 16)
    view.draw_back(surface, viewport)
    assert drawn(pixels_of(surface)[..., :3]).any(axis=0).tolist() == [True] * 16 + [False] * 16
    surface.fill(SKY)
    view.draw_front(surface, viewport)
    assert drawn(pixels_of(surface)[..., :3]).any(axis=0).tolist() == [False] * 16 + [True] * 16


def test_animation_keeps_flips_and_loops(folder):
    frames = '<frame tileid="1" duration="100"/><frame tileid="2" duration="300"/>'
    view = LevelView(
        folder.load(layer([[1 | X]]), tiles=tileset(f'<tile id="0"><animation>{frames}</animation></tile>'))
    )
    for time, gid in [(0, 2), (0.15, 3), (0.39, 3), (0.45, 2)]:
        assert (frame(view, time=time)[:16, :16] == art(folder, gid)[:, ::-1]).all()


@pytest.mark.parametrize("zoom", [0.7, 1.3, 3])
def test_animated_tiles_between_other_layers_look_as_still_ones_do(folder, zoom):
    frames = '<frame tileid="1" duration="100"/><frame tileid="2" duration="100"/>'
    tiles, chance = tileset(f'<tile id="0"><animation>{frames}</animation></tile>'), np.random.default_rng(1)
    under, middle, over = (chance.random((30, 40)) < share for share in (0.5, 0.2, 0.3))

    def view(gid):
        layers = layer((under * 4).tolist()), layer((middle * gid).tolist(), "water", 'offsetx="5" offsety="-3"')
        return LevelView(folder.load(*layers, layer((over * 4).tolist(), "top", 'offsety="7"'), tiles=tiles))

    animated = view(1)
    for time, gid in [(0, 2), (0.15, 3), (0.25, 2)]:
        assert (frame(animated, 9, 9, (500, 400), zoom, time=time) == frame(view(gid), 9, 9, (500, 400), zoom)).all()


def test_art_may_have_the_colour_that_stands_for_transparent(folder):
    Image.new("RGB", (64, 32), chunk._KEY).save(folder.path / "sheet.png")
    assert (frame(LevelView(folder.load(layer([[1]]))))[:16, :16] == chunk._KEY).all()


def test_a_view_that_stands_still_follows_animations_and_edits(folder):
    frames = '<frame tileid="1" duration="100"/><frame tileid="2" duration="100"/>'
    tiles = tileset(f'<tile id="0"><animation>{frames}</animation></tile>')
    far, near = layer([[4] * 4], "far", 'parallaxx="0.5"'), layer([[0, 0, 0, 4]], "near", 'parallaxx="1.5"')
    level = folder.load(far, layer([[1, 0, 1, 1]]), near, tiles=tiles)
    view, gid = LevelView(level), 0
    for step in range(16):
        gid = 3 if step == 8 else gid
        fresh = LevelView(level)
        for each in (fresh, view) if step == 8 else (fresh,):
            each.set_tile("solid", 1, 0, gid)
        assert (frame(view, time=step * 0.06) == frame(fresh, time=step * 0.06)).all()


def test_parallax_is_measured_from_the_origin(folder):
    level = folder.load(layer([[0, 1]], "far", 'parallaxx="0.5"'), attributes='parallaxoriginx="32"')
    for left, column in [(0, 16), (20, 6)]:
        assert (frame(LevelView(level), left)[:16, column : column + 16] == art(folder, 1)).all()


@pytest.mark.parametrize("top", [-40, 0, 100, 250, 300])
def test_what_shows_through_the_ground_is_drawn(folder, top):
    ground = [[0] * 4] * 10 + [[1] * 4] * 8 + [[1, 0, 1, 1]] + [[1] * 4] * 20
    level = folder.load(
        layer([[2] * 4] * 40, "far", 'parallaxx="0.5"'), layer(ground), attributes='parallaxoriginx="32"'
    )
    expected = np.vstack([np.hstack([art(folder, gid or 2) for gid in row]) for row in ground])
    surface = pygame.Surface((64, 300))
    surface.set_clip(0, 0, 60, 300)
    LevelView(level).draw_back(surface, Viewport(0, top, 64, 300))
    pixels = pixels_of(surface)[max(0, -top) :, :, :3]
    assert (pixels[:, :60] == expected[max(0, top) : top + 300, :60]).all()
    assert not pixels[:, 60:].any() and surface.get_clip() == (0, 0, 60, 300)


def test_set_tile_changes_the_view_and_not_the_level(folder):
    level = folder.load(layer([[1, 1]]))
    view = LevelView(level)
    frame(view)
    view.set_tile(level.layers[0], 0, 0, 3)
    view.set_tile("solid", 1, 0, 0)
    pixels = frame(view)
    assert (pixels[:16, :16] == art(folder, 3)).all()
    assert not drawn(pixels)[:, 16:].any()
    assert level.layers[0].cells.tolist() == [[1, 1]]
    with pytest.raises(ValueError, match="gid 99"):
        view.set_tile("solid", 0, 0, 99)
    with pytest.raises(IndexError):
        view.set_tile("solid", -1, 0, 1)


def test_poses_move_turn_and_hide(folder):
    view = LevelView(folder.load(objects(thing('id="1" gid="1"', box=(500, 16, 16, 16)))))
    assert (frame(view, poses={1: (-490, 5, 0)})[5:21, 10:26] == art(folder, 1)).all()
    assert (frame(view, poses={1: (-500, 0, 90)})[:16, :16] == np.rot90(art(folder, 1), -1)).all()
    assert drawn(frame(view, 490)).any()
    assert not drawn(frame(view, 490, poses={1: None})).any()


@pytest.mark.parametrize(("class_name", "shown"), [("spawn", True), ("hero", False)])
def test_the_character_replaces_a_picture_of_the_player(folder, class_name, shown):
    level = folder.load(objects(thing(f'type="{class_name}" gid="1"', box=(0, 16, 16, 16))))
    assert drawn(frame(LevelView(level))).any() == shown
    assert pixels_of(render_level(level)[0]).any()


def test_a_hugely_stretched_object_is_drawn(folder):
    view = LevelView(folder.load(objects(thing('gid="1"', box=(0, 1_600_000, 1_600_000, 1_600_000)))))
    assert (frame(view, 150_000, 50_000) == folder.sheet[0, 1, :3]).all()


@pytest.mark.parametrize("role", sorted(set(Role) - {Role.SPAWN}))
def test_objects_without_art_get_stand_ins_in_play_only(folder, role):
    level = folder.load(objects(thing(f'id="1" type="{role}"', box=(16, 32, 32, 16))))
    assert drawn(frame(LevelView(level))).sum() > 50
    assert not drawn(frame(LevelView(level), poses={1: None})).any()
    assert not pixels_of(render_level(level)[0]).any()


def test_hidden_solids_and_those_that_back_art_get_none(folder):
    tiles, solid = [[1, 1], [1, 1]], thing(box=(0, 0, 32, 32))
    hidden = objects(thing(box=(40, 0, 16, 16)), name="solid", attributes='visible="0"')
    plain = frame(LevelView(folder.load(layer(tiles, "art"))))
    assert (frame(LevelView(folder.load(layer(tiles, "art"), objects(solid, name="solid"), hidden))) == plain).all()


@pytest.mark.parametrize("sky", [0, 1], ids=["clear", "painted"])
@pytest.mark.parametrize("ground", [2, 1], ids=["ground", "only sky"])
def test_a_background_takes_the_place_of_stand_ins_if_it_shows_the_ground(folder, sky, ground):
    Image.fromarray(np.array([[(90, 160, 250)] * 16 + [(90, 60, 20)] * 48] * 32, np.uint8)).save(
        folder.path / "sheet.png"
    )
    background = layer([[sky] * 4] * 2 + [[ground] * 4] * 2, "Background")
    alone = frame(LevelView(folder.load(background)))
    marked = frame(LevelView(folder.load(background, objects(thing(box=(0, 32, 64, 32)), name="solid"))))
    assert (marked == alone).all() == (sky != ground)


def test_a_tile_larger_than_the_grid_covers_all_that_it_is_drawn_over(folder):
    large, rock = tileset(size=(32, 32)), layer([[0] * 4] * 3 + [[1, 0, 2, 0]], "rock")
    alone = frame(LevelView(folder.load(rock, tiles=large)))
    marked = folder.load(
        rock, objects(thing(box=(0, 32, 64, 32)), thing(box=(0, 0, 64, 16)), name="solid"), tiles=large
    )
    assert (frame(LevelView(marked))[32:] == alone[32:]).all()
    assert (frame(LevelView(marked))[:16] != alone[:16]).all()


@pytest.mark.parametrize("colour", [(255, 255, 255), (0, 0, 0), ROLE_COLOURS[Role.SOLID], ROLE_COLOURS[Role.HAZARD]])
def test_collision_stands_out_from_art_of_any_colour(folder, colour):
    Image.new("RGB", (64, 32), colour).save(folder.path / "sheet.png")
    level = folder.load(layer([[1, 1, 1]], "art"), layer([[1, 0, 0]]), layer([[0, 1, 0]], "hazard"))
    solid, hazard, art = pixels_of(render_level(level, collision=True)[0])[8, 8:48:16, :3].astype(int)
    assert np.ptp(art) == 0
    assert solid[2] - solid[0] > 60 and hazard[0] - hazard[2] > 60


@pytest.mark.parametrize(("rules", "colour"), [("standard", [255, 64, 255]), ("none", [16, 16, 16])])
def test_collision_shows_the_things_of_the_levels_rules(folder, rules, colour):
    level = folder.load(properties(rules=rules), objects(thing('type="pickup"', box=(16, 16, 16, 16))))
    assert pixels_of(render_level(level, collision=True)[0])[16, 24, :3].tolist() == colour


@pytest.mark.parametrize("damage", [lambda png: b"", lambda png: png[:200]], ids=["empty", "cut short"])
def test_an_unreadable_image_is_a_placeholder(folder, damage):
    folder.write("sheet.png", damage((folder.path / "sheet.png").read_bytes()))
    red, green, blue = frame(LevelView(folder.load(layer([[1]]))))[3, 8]
    assert red > 150 and blue > 150 and green < 50


def test_text_objects_are_drawn(folder):
    level = folder.load(objects(thing("", '<text color="#ffffff" halign="right">Hi</text>', (0, 0, 64, 20))))
    columns = np.flatnonzero(drawn(frame(LevelView(level))).any(axis=0))
    assert columns.min() > 40 and columns.max() > 58


def test_the_cache_is_bounded(folder):
    view = LevelView(folder.load(layer([[1]])))
    surface = pygame.Surface((512, 512))
    for step in range(100):  # 100 MB of different chunks
        view.draw_back(surface, Viewport(512 * step, 0, 512, 512))
    assert 32 << 20 < view.cached_bytes <= 64 << 20


def test_the_render_command(folder, capsys):
    path = folder.write("level.tmx", tmx(layer([[1]], "art"), objects(thing('type="hazard"', box=(32, 32, 16, 16)))))
    output = folder.path / "out.png"

    def run(*flags):
        with pytest.raises(SystemExit) as leaving:
            main(["render", str(path), *map(str, flags)])
        return leaving.value.code, capsys.readouterr().err

    assert "nothing is recognisably solid" in run("-o", output)[1]
    assert (Image.open(output).size, Image.open(output).getbbox()) == ((128, 128), (0, 0, 16, 16))
    assert run("-o", output, "--collision", "--solid", "art")[0] == 0
    assert Image.open(output).getpixel((32, 40))[:3] == ROLE_COLOURS[Role.HAZARD]
    status, message = run("-o", folder.path / "no" / "out.png")
    assert status == 2 and "out.png: cannot be written" in message


def test_render_never_writes_over_the_maps_own_art(folder, capsys):
    sheet = folder.path / "sheet.png"
    before = sheet.read_bytes()
    with pytest.raises(SystemExit) as stop:
        main(["render", str(folder.load(layer([[1]])).path), "-o", str(sheet)])
    assert stop.value.code == 2 and "sheet.png" in capsys.readouterr().err and sheet.read_bytes() == before


@pytest.mark.parametrize("left", [0, 90, 700, 765, 860])
def test_a_pit_shows_the_backdrop_wherever_it_is_in_a_chunk(folder, left):
    ground = [[0 if column in (5, 6, 47, 48, 60) else 1 for column in range(64)]] * 4
    far = layer([[2] * 64] * 4, "far", 'parallaxy="0.5"')
    level = folder.load(far, layer(ground), attributes='parallaxoriginy="32"')
    expected = np.vstack([np.hstack([art(folder, gid or 2) for gid in row]) for row in ground])
    for width in 7, 101:
        assert (frame(LevelView(level), left, 0, (width, 64)) == expected[:, left : left + width]).all()


@pytest.mark.parametrize("zoom", [1, 3, 5, 7])
def test_an_image_layer_is_enlarged_to_the_pixel_across_chunks(folder, zoom):
    level = folder.load('<imagelayer offsetx="-3" offsety="1" repeatx="1"><image source="sheet.png"/></imagelayer>')
    expected = np.tile(folder.sheet[..., :3], (1, 30, 1))[:, 3:].repeat(zoom, 0).repeat(zoom, 1)[:, :1600]
    assert (frame(LevelView(level), 0, 1, expected.shape[1::-1], zoom) == expected).all()
