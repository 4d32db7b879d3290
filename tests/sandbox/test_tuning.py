"""The panel, saving, and hot reload."""

import pytest
from sandbox_driver import FLOOR, room, thing
from scenes import Scene
from tiled_files import noise

from platformer.kcc.behaviours.source import Source
from platformer.kcc.controllers.files import load_controller, presets
from platformer.sandbox.run.playback import Mode
from platformer.sandbox.ui.panel.ranges import slider_range

ABILITY = """
from platformer import Ability, Setting

class Breeze(Ability):
    settings = (Setting("boost", 2.0, "", "<b>More</b> speed."),)

    def before(self, character):
        character.speed_scale = {}
"""


@pytest.fixture
def own(folder):
    """A user's controller, with an ability of the user's."""
    (folder / "breeze.py").write_text(ABILITY.format("self.values.number('boost')"))
    (folder / "own.toml").write_text('extends = "advanced"\nmax_speed = 100  # slow\n[abilities."breeze.py:Breeze"]\n')
    return folder / "own.toml"


@pytest.mark.parametrize("name", presets())
def test_every_slider_spans_its_presets_value_within_the_legal_range(name):
    for key, _, setting, value in load_controller(name).tunables():
        if type(value) in (int, float):
            span = slider_range(setting, value)
            assert setting.low <= span.low < span.high <= setting.high, key
            assert span.low <= value <= span.high or value in (setting.low, setting.high), key
            setting.check(span.snap(span.low + 0.37 * (span.high - span.low)))


def test_sliders_fields_and_reset_apply_at_once(start):
    game = start(panel=True)
    track = game.row("max speed").slider.rect
    game.click(track.center)
    assert game.player.max_speed == pytest.approx(225, abs=3)
    game.type_in("gravity", "987.5")
    assert game.player.config.gravity == 987.5
    assert not game.run.overlays.on  # the digits went to the field, not to their keys
    game.type_in("gravity", "lots")
    assert "gravity: must be a number" in game.notices and game.row("gravity").field.get_text() == "987.5"
    game.type_in("gravity", "5", end="escape")
    assert game.player.config.gravity == 987.5
    game.click(game.app.window.panel.buttons["Reset"].rect.center)
    assert (game.player.max_speed, game.player.config.gravity, game.tuning.slot.unsaved) == (150, 1200, False)


def test_a_users_ability_gets_its_controls_and_saving_keeps_comments(start, own):
    game = start(controller=own, panel=True)
    game.click(game.app.window.panel.buttons["Abilities"].rect.center)
    game.type_in("boost", "0.5")
    game.hold("right", 10)
    assert game.player.vx == 50
    game.click(game.app.window.panel.buttons["Save"].rect.center)
    assert "boost = 0.5" in own.read_text() and "# slow" in own.read_text()
    game.click(game.row("Breeze").button.rect.center)
    game.hold("right", 10)
    assert game.player.vx == 100


def test_saving_a_preset_makes_a_new_file_and_overwrites_nothing(start, folder):
    (folder / "my-advanced.toml").write_text("mine")
    game, before = start(), presets()["advanced"].read_bytes()
    game.tuning.tune("max_speed", 99)
    game.press("f5")
    assert load_controller(folder / "my-advanced-2.toml").build().config.max_speed == 99
    assert (presets()["advanced"].read_bytes(), (folder / "my-advanced.toml").read_text()) == (before, "mine")
    assert [slot.name for slot in game.tuning.controllers.slots[:2]] == ["advanced", "my-advanced-2"]


def test_tuning_survives_swapping_away_and_quitting(start, capsys):
    game = start()
    game.tuning.tune("max_speed", 99)
    game.press("tab")
    game.app.close()
    assert "advanced-unsaved.toml" in capsys.readouterr().err
    assert start().workbench.tuning.controllers.slots[-1].controller.build().config.max_speed == 99


def test_a_saved_map_takes_effect_in_place_and_a_broken_one_does_not(start, folder):
    game = start()
    game.hold("right", 20)
    game.frames(10)
    x = game.player.x
    (folder / "room.tmx").write_text(room()[:200])
    game.until(lambda: game.problems, "the error")
    assert "room.tmx" in game.problems and game.player.y == pytest.approx(FLOOR, abs=0.05)
    (folder / "new.tmp").write_text(room(floor=FLOOR + 20, spawn=40))
    (folder / "new.tmp").replace(folder / "room.tmx")
    game.until(lambda: game.player.y > FLOOR + 19, "the lower floor")
    assert (game.player.x, game.problems) == (x, "")
    game.press("r")
    assert game.player.x == 40


def test_a_tileset_that_arrives_late_mends_the_map_and_its_image_is_watched(start, folder):
    game = start(size=(320, 200))
    tile = f'<object id="3" gid="1" x="130" y="{FLOOR}" width="16" height="16"/>'
    (folder / "room.tmx").write_text(room(tile).replace("<objectg", '<tileset firstgid="1" source="t.tsx"/><objectg'))
    game.until(lambda: "t.tsx" in game.problems, "the error")
    noise(folder / "t.png", 16, 16)
    (folder / "t.tsx").write_text('<tileset tilewidth="16" tileheight="16"><image source="t.png"/></tileset>')
    game.until(lambda: not game.problems, "the mended map")

    def colour():
        return game.app.display.surface.get_at(game.run.viewport.to_screen(138, FLOOR - 8))

    game.workbench.messages.notices.clear()
    game.frames(1)
    run, before = game.run, colour()
    noise(folder / "t.png", 16, 16, seed=1)
    game.until(lambda: game.run is not run, "the reload")
    game.workbench.messages.notices.clear()
    game.frames(1)
    assert colour() != before


def test_a_saved_controller_file_takes_effect_and_keeps_other_tuning(start, own):
    game = start(controller=own)
    game.tuning.tune("gravity", 900)
    game.tuning.tune("max_speed", 120)
    own.write_text(own.read_text().replace("100", '"fast"'))
    game.until(lambda: "max_speed" in game.problems, "the error")
    assert game.player.max_speed == 120
    own.write_text(own.read_text().replace('"fast"', "77"))
    game.until(lambda: game.player.max_speed == 77, "the new speed")
    assert (game.player.config.gravity, game.problems) == (900, "")


def test_an_error_in_the_users_code_pauses_with_its_own_traceback_until_it_is_mended(start, own, folder):
    game = start(controller=own, panel=True, overlays=["arcs"])
    (folder / "breeze.py").write_text(ABILITY.format("1 +"))
    game.until(lambda: "SyntaxError" in game.problems, "the syntax error")
    assert game.playback.mode is Mode.RUNNING
    game.hold("right", 3)
    game.frames(20)
    assert game.playback.mode is Mode.RUNNING  # the arcs too use the last good version
    (folder / "breeze.py").write_text(ABILITY.format("1 / 0"))
    game.until(lambda: "ZeroDivisionError" in game.problems, "the error")
    assert game.playback.mode is Mode.PAUSED
    assert game.problems.count('File "') == 1 and "speed_scale = 1 / 0" in game.problems
    (folder / "breeze.py").write_text(ABILITY.format("3.0"))
    game.until(lambda: game.playback.mode is Mode.RUNNING, "the run to go on")
    game.hold("right", 20)
    assert (game.player.vx, game.problems) == (300, "")


def test_a_velocity_that_is_not_a_number_pauses_before_it(start, own, folder):
    after = "1\n    def after(self, character):\n        if character.held: character.vx = float('nan')"
    (folder / "breeze.py").write_text(ABILITY.format(after))
    game = start(controller=own)
    game.hold("right", 3)
    assert (game.playback.mode, game.player.vx, game.session.last_tick) == (Mode.PAUSED, 0, 1)
    assert "nan" in game.problems


def test_a_controller_that_a_map_names_never_runs_code(start, folder):
    (folder / "breeze.py").write_text("open('ran', 'w')")
    (folder / "<b>a.b.toml").write_text("max_speed = 80")
    game = start(text=room(thing(3, "sign", 0, 0), controller="&lt;b&gt;a.b.toml"), panel=True)
    (folder / "<b>a.b.toml").write_text('behaviour = "breeze.py:Breeze"')
    game.until(lambda: "names code" in game.problems, "the refusal")
    game.press("f5")
    assert game.player.max_speed == 80 and not (folder / "ran").exists()


def test_the_panel_leaves_out_the_settings_that_do_nothing(start):
    game = start(controller="source", panel=True)
    labels = {row.label for row in game.app.window.panel.page.rows}
    assert {"max speed", "ground accelerate"} <= labels and not {"acceleration", "air braking"} & labels
    script = "right:30 right+jump:10 left:10 wait:40 left:20 wait:20"
    assert Scene().run(script, "source", **dict.fromkeys(Source.ignores, 0.1)) == Scene().run(script, "source")


def test_a_swap_says_what_is_added_and_which_keys_it_uses(start):
    game = start()
    game.press("tab")
    game.hold("right", 1)
    (line,) = [notice.words for notice in game.workbench.messages.notices if notice.topic == "swap"]
    assert line.startswith("explorer adds dash, wall slide, wall jump, air jump. Keys: ")
    assert f"{game.workbench.preferences.bindings.label('dash')} for dash" in line


def test_a_swap_to_flip_names_the_key_that_flips(start):
    game = start(controller="climber")
    game.press("tab")
    game.hold("right", 1)
    assert "flip adds gravity flip. Keys: Space for gravity flip." in game.notices
