"""The Level page, the ruler, and tile units, used with the mouse."""

import json
import tomllib

import pytest
from sandbox_driver import FLOOR, Driver, room, thing
from tiled_files import layer, noise, objects, tmx

from platformer.assets import bundled_maps
from platformer.level.roles import THING_COLOURS

ROCK = layer([[0] * 8] * 6 + [[0, 0, 0, 0, 0, 2, 0, 0], [1] * 8], "rock")
SPAWN = objects(thing(1, "spawn", 16, 96))


def open_page(game):
    game.app.window.show_panel("Movement")
    game.frames(2)
    game.click(game.app.window.panel.buttons["Level"].rect.center)
    return game


def chips(game):
    rows = (row for row in game.app.window.panel.page.rows if hasattr(row, "chips"))
    return [(chip, row.rect_of(index)) for row in rows for index, chip in enumerate(row.chips)]


def press(game, label):
    game.click(next(rect for chip, rect in chips(game) if chip.label.startswith(label)).center)


def click_map(game, x, y):
    game.click(game.run.viewport.to_screen(x, y))


def mapping(folder):
    return tomllib.loads((folder / "platformer.toml").read_text())


@pytest.fixture
def rocks(start, folder):
    noise(folder / "sheet.png", 64, 32)
    return lambda: open_page(start(text=tmx(ROCK, SPAWN), size=(900, 800)))


def test_a_layer_and_a_tile_take_a_role_at_once_and_undo_takes_it_back(rocks, folder):
    game = rocks()
    press(game, "layer rock")
    press(game, "solid")
    game.press("r")
    game.frames(20)
    assert (game.player.y, game.player.grounded) == (112, True)
    click_map(game, 88, 104)
    assert [(chip.label, chip.note) for chip, _ in chips(game)[:2]] == [
        ("tile 1 of t", "solid · 1"),
        ("layer rock", "solid · 9"),
    ]
    assert game.player.x == 24, "the click picked, and did not teleport"
    press(game, "hazard")
    rules = {"layers": {"rock": "solid"}, "tilesets": {"t": {"tiles": {"1": "hazard"}}}}
    assert mapping(folder) == {"maps": {"room.tmx": rules}}
    assert game.run.level.cell_role(game.run.level.layers[0], 2) == "hazard"
    press(game, "Undo")
    assert game.run.level.cell_role(game.run.level.layers[0], 2) == "solid"
    press(game, "Undo")
    assert not (folder / "platformer.toml").exists()


def test_a_tile_of_an_art_layer_can_have_a_role_for_every_map(rocks, folder):
    (folder / "platformer.toml").write_text('# mine\nlayers.rock = "none"\n')
    game = rocks()
    game.press("p")
    click_map(game, 24, 120)
    press(game, "For every map")
    press(game, "oneway")
    level = game.run.level
    assert [level.cell_role(level.layers[0], gid) for gid in (1, 2)] == ["oneway", None]
    assert mapping(folder)["maps"]["*"]["tilesets"] == {"t": {"tiles": {"0": "oneway"}}}
    assert (folder / "platformer.toml").read_text().startswith('# mine\nlayers.rock = "none"\n')


def test_an_objects_rule_keeps_its_properties_and_can_be_removed(start, folder):
    (folder / "platformer.toml").write_text(
        '[maps."room.tmx"]\nobjects.3 = { role = "mover", speed = 70, move_x = 9 }\n'
    )
    game = open_page(start(thing(3, "Pad", 140, FLOOR - 16), size=(900, 800)))
    click_map(game, 148, FLOOR - 10)
    press(game, "spring")
    assert [item.properties for item in game.run.level.objects("spring")] == [{"speed": 70}]
    press(game, "Remove its rule")
    assert not list(game.run.level.objects("spring"))
    press(game, "class Pad")
    press(game, "goal")
    assert mapping(folder)["maps"]["room.tmx"]["classes"] == {"Pad": "goal"}


def test_a_change_that_breaks_the_map_is_taken_back(start, folder):
    game = open_page(start(thing(3, "Pad", 140, FLOOR - 16, speed="fast"), size=(900, 800)))
    click_map(game, 148, FLOOR - 10)
    press(game, "spring")
    assert "'speed' must be a number" in game.problems
    assert not (folder / "platformer.toml").exists()


def test_undo_spares_what_was_typed_since(rocks, folder):
    game = rocks()
    press(game, "layer rock")
    press(game, "solid")
    (folder / "platformer.toml").write_text('layers.rock = "oneway"\n')
    press(game, "Undo")
    assert "edited since" in game.problems
    assert mapping(folder) == {"layers": {"rock": "oneway"}}


def test_an_object_of_a_world_goes_by_its_own_map_and_id(folder):
    (folder / "east.tmx").write_text(room(thing(3, "Pad", 140, FLOOR - 16)))
    maps = [{"fileName": "room.tmx"}, {"fileName": "east.tmx", "x": 20}]
    (folder / "game.world").write_text(json.dumps({"maps": maps}))
    game = open_page(Driver(folder / "game.world", size=(900, 800)))
    try:
        click_map(game, 168, FLOOR - 10)
        press(game, "goal")
        assert [item.id for item in game.run.level.objects("goal")] == [1003]
        assert mapping(folder) == {"maps": {"east.tmx": {"objects": {"3": "goal"}}}}
    finally:
        game.app.close()


def test_inits_changes_are_offered_and_one_click_applies_them(rocks, folder):
    game = rocks()
    game.until(lambda: any(chip.label.startswith("Apply") for chip, _ in chips(game)), "the suggestions")
    assert not (folder / "platformer.toml").exists()
    assert any(row.label == 'layers.rock = "solid"' for row in game.app.window.panel.page.rows)
    press(game, "Apply")
    assert game.run.level.layers[0].role == "solid"
    game.until(lambda: any(row.label == "No suggestions" for row in game.app.window.panel.page.rows), "no more")


def test_a_painted_tile_becomes_a_pickup_and_the_rules_come_on(rocks, folder):
    (folder / "platformer.toml").write_text('layers.rock = "solid"\n')
    game = rocks()
    click_map(game, 88, 104)
    press(game, "pickup")
    assert [chip.note for chip, _ in chips(game)[:1]] == ["pickup · 1"]
    game.hold("right", 60)
    assert dict(game.player.items) == {"coin": 1}


def test_a_class_becomes_a_thing_and_one_of_its_objects_art_again(start):
    game = open_page(start(thing(3, "Gem", 140, FLOOR - 16), thing(4, "Gem", 180, FLOOR - 16), size=(900, 800)))
    click_map(game, 148, FLOOR - 10)
    press(game, "class Gem")
    press(game, "pickup")
    press(game, "object 3")
    press(game, "none")
    assert [chip.note for chip, _ in chips(game)[:2]] == ["none · 1", "mixed · 2"]
    game.hold("right", 60)
    assert dict(game.player.items) == {"coin": 1}


def test_a_rule_for_one_map_wins_over_one_for_all_whichever_came_first(rocks, folder):
    game = rocks()
    press(game, "layer rock")
    for role in "solid", "oneway", "ladder":
        press(game, role)
        assert game.run.level.layers[0].role == role
        press(game, "For every map")
    assert mapping(folder) == {
        "maps": {"*": {"layers": {"rock": "oneway"}}, "room.tmx": {"layers": {"rock": "ladder"}}}
    }


def test_a_bundled_map_offers_no_roles(folder):
    game = open_page(Driver(bundled_maps()["playground"], size=(900, 800)))
    try:
        press(game, "layer Solid")
        assert all(chip.label.startswith("layer ") for chip, _ in chips(game))
    finally:
        game.app.close()


def test_the_ruler_measures_in_tiles(start):
    game = start(overlays=["ruler"])
    first, last = (game.run.viewport.to_screen(*point) for point in ((129, FLOOR + 1), (208, FLOOR - 40)))
    game.button(first, True)
    game.move(last)
    game.button(last, False)
    game.frames(1)
    assert game.app.ruler.words(game.run.level) == "5 across, 2.5 up  (80 x 40 px)"
    assert game.player.x == 100


def test_sliders_give_their_values_in_the_maps_tiles(start, folder):
    (folder / "platformer.toml").write_text("map.scale = 2\n")
    game = start(panel=True)
    game.frames(2)
    assert [game.row(label).in_tiles for label in ("jump height", "max speed", "time to apex")] == [
        "8.3 tiles",
        "19 tiles/s",
        "",
    ]


def test_things_have_the_overlays_colours_on_the_page_and_on_the_map(start):
    game = open_page(start(thing(3, "Gem", 140, FLOOR - 48, 32, 32), size=(900, 800)))

    def is_outlined():
        x, y = game.run.viewport.to_screen(140, FLOOR - 32)
        return any(game.app.display.surface.get_at((x + dx, y))[:3] == THING_COLOURS["pickup"] for dx in (-1, 0, 1))

    assert not is_outlined()
    click_map(game, 148, FLOOR - 30)
    assert [chip.dots for chip, _ in chips(game) if chip.label == "enemy"] == [[THING_COLOURS["enemy"]]]
    press(game, "pickup")
    game.app.window.panel.editor.chosen = None
    game.frames(2)
    assert is_outlined()


def test_the_summary_in_the_window_leaves_out_the_mapping_files_path(start, folder):
    (folder / "platformer.toml").write_text('classes.Gem = "goal"')
    game = start(thing(3, "Gem", 140, FLOOR - 16))
    assert "mapping" in game.run.level.summary
    assert "spawn" in game.notices and "mapping" not in game.notices
