"""Keys, time and the mouse."""

from pathlib import Path

import pygame
import pytest
from sandbox_driver import FLOOR, room, thing

from platformer.errors import InputError
from platformer.kcc.controllers.files import presets
from platformer.replay.recording import load_recording
from platformer.replay.replayer import Replayer
from platformer.replay.script import parse_script
from platformer.sandbox.actions import HELD, Actions
from platformer.sandbox.run.playback import Mode
from platformer.sandbox.settings.keys import ACTIONS
from platformer.sandbox.settings.preferences import Preferences, load_preferences, write_template
from platformer.sandbox.ui.inspector import describe
from platformer.view.viewport import Viewport


def test_every_action_has_a_verb_and_keys_of_its_own():
    assert all(name in HELD or name.startswith("overlay_") or hasattr(Actions, name) for name in ACTIONS)
    keys = [key for action in ACTIONS.values() for key in action.keys]
    assert len(keys) == len(set(keys))


def test_the_manual_lists_every_action_and_overlay(start):
    pages = (Path(__file__).parents[2] / "docs" / name for name in ("playing.md", "reference/sandbox.md"))
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    names = [*(name for name in ACTIONS if not name.startswith("overlay_")), *start().run.overlays.known]
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_tab_goes_through_every_preset_in_mid_air_but_alt_tab_does_not(start):
    game, seen = start(), set()
    game.hold("space", 4)
    for _ in presets():
        game.press("tab")
        seen.add(game.player.moveset.controller.name)
        assert game.player.y < FLOOR
    game.key("tab", True, pygame.KMOD_LALT)
    game.frames(1)
    assert seen == set(presets())
    assert game.player.moveset.controller.name == "advanced"


def test_a_source_preset_explains_itself_and_leads_to_the_surf_map(start):
    game = start(controller="halflife")
    assert "crouch jump" in game.notices and "Press U for the surf map" in game.notices
    assert "speedometer" in game.run.overlays.on
    game.press("u")
    assert (game.run.name, game.tuning.slot.name) == ("surf", "halflife")
    assert "crouch jump" in game.notices and "Press U" not in game.notices


def test_bots_stay_grey_through_a_rewind_to_before_they_were_added(start):
    game = start()
    game.session.set_bots(3)
    game.frames(5)
    game.hold("backspace", 10)
    game.press(".", ".")
    bot, surface = game.run.simulation.characters[1], pygame.Surface((60, 60))
    game.run.renderer.view_of(bot).draw(surface, Viewport(bot.x - 30, bot.y - 50, 60, 60))
    red, _, blue, _ = pygame.transform.average_color(surface)
    assert 0 < red <= blue


def test_everything_draws_in_a_tiny_window(start):
    game = start(thing(3, "sign", 92, FLOOR - 16, text="Hello"), size=(64, 64), panel=True, overlays=["debug"])
    game.press("p", "h")
    assert (game.playback.mode, game.app.window.help_open, game.problems) == (Mode.PAUSED, True, "")


def test_pause_step_and_slow_motion(start):
    game = start()
    game.press("p")
    tick = game.session.tick
    game.hold("right", 5)
    assert game.session.tick == tick
    game.press(".", ".", ".", ",")
    assert game.session.tick == tick + 2
    game.press("l", "p")
    tick = game.session.tick
    game.frames(20)
    assert game.session.tick == tick + 5


def test_a_rewind_waits_for_the_player_and_the_resumed_run_replays(start, folder):
    game = start(thing(3, "crate", 130, FLOOR - 16), overlays=["arcs", "debug"])
    game.hold("right", 40)
    far = game.player.x
    game.hold("backspace", 15)
    game.frames(5)
    assert (game.playback.mode, game.session.tick, game.session.last_tick) == (Mode.WAITING, 26, 41)
    assert game.player.x < far and game.player.probes
    game.hold("space", 10)
    game.press("f6")
    replayer = Replayer(load_recording(folder / "room-run.json"))
    replayer.seek(replayer.last_tick)
    assert (replayer.tick, replayer.problems) == (36, [])


def test_tuning_outlives_a_rewind_to_before_it(start):
    game = start()
    game.frames(10)
    game.tuning.tune("max_speed", 50)
    game.hold("backspace", 8)
    game.hold("right", 10)
    assert game.player.vx == 50


def test_a_zones_controller_is_shown_and_a_rewind_undoes_it(start):
    game = start(thing(3, "area", 130, 0, 50, FLOOR, controller="floaty"))
    game.hold("right", 25)
    assert game.tuning.slot.name == "floaty"
    game.hold("backspace", 20)
    game.hold("left", 2)
    assert game.player.moveset.controller.name == "advanced"


def test_any_button_takes_over_from_a_script(start):
    game = start(script=parse_script("right:500"))
    game.frames(10)
    game.press("space")
    game.frames(15)
    assert game.player.x > 110 and game.player.vx == 0


def test_the_goal_keeps_its_time_and_leads_to_the_next_map_with_its_controller(start, folder):
    (folder / "second.tmx").write_text(room(controller="floaty"))
    game = start(thing(3, "goal", 130, FLOOR - 16, next="second"))
    game.press("return")
    game.key("right", True)
    game.until(lambda: game.player.finished, "the goal")
    seconds = game.session.tick / 60
    game.frames(5)
    assert game.run.goal[0] == pytest.approx(seconds)
    game.press("return")
    assert (game.run.name, game.tuning.slot.name) == ("second", "floaty")


@pytest.mark.parametrize("words", ["&lt;b&gt;{0} %s &amp;amp;", "tab&#9;and&#10;line &#x202e;", "w" * 100_000])
def test_a_sign_shows_any_text(start, words):
    blank = start(thing(3, "sign", 92, FLOOR - 16), frames=1).picture()
    game = start(thing(3, "sign", 92, FLOOR - 16, text=words), frames=1)
    assert game.picture() != blank and not game.problems


def test_a_sign_names_the_key_of_an_action(start):
    named, spelt = (thing(3, "sign", 92, FLOOR - 16, text=words) for words in ("Tap {dash}", "Tap X"))
    assert start(named, frames=1).picture() == start(spelt, frames=1).picture()


def test_a_click_teleports_and_a_drag_moves_a_crate_or_the_view(start):
    game = start(thing(3, "crate", 200, FLOOR - 16))
    at, crate = game.run.viewport.to_screen, game.run.simulation.world.body(3)
    game.button(at(208, FLOOR - 8), True)
    game.move(at(260, FLOOR - 60))
    game.frames(30)
    game.button(at(260, FLOOR - 60), False)
    assert (crate.dx, crate.dy, game.player.x) == pytest.approx((52, -52, 100), abs=3)
    game.click(at(150, FLOOR - 50))
    assert game.player.x == pytest.approx(150, abs=1)
    before = game.run.viewport
    game.button((400, 100), True)
    game.move((300, 100))
    game.button((300, 100), False)
    game.frames(1)
    assert game.run.viewport.left == pytest.approx(before.left + 100 / before.zoom)
    assert game.player.x == pytest.approx(150, abs=1)


def test_hovering_finds_a_mover_where_it_is_now(start):
    game = start(thing(7, "mover", 200, 200, move_x=100, speed=120))
    game.frames(29)
    world = game.run.simulation.world
    assert describe(world, 208, 208, 1) == []
    [found] = describe(world, 268, 208, 1)
    assert found.title == "mover · object 7" and "speed = 120" in found.details


def test_a_dropped_map_opens_and_a_broken_one_changes_nothing(start, folder):
    game = start()
    (folder / "bad.tmx").write_text("<map")
    (folder / "good.tmx").write_text(room(spawn=300))
    game.post(pygame.DROPFILE, file=str(folder / "bad.tmx"))
    game.frames(1)
    assert "bad.tmx" in game.problems and game.run.name == "room"
    game.post(pygame.DROPFILE, file=str(folder / "good.tmx"))
    game.frames(1)
    assert (game.run.name, game.player.x, game.problems) == ("good", 300, "")


def test_ghosts_run_the_same_input_on_the_other_controllers(start):
    game = start()
    game.hold("right", 30)
    end, slots = game.player.x, list(game.tuning.controllers.slots)
    game.press("g")
    game.until(lambda: game.playback.mode is Mode.WAITING, "the replay's end")
    ends = {ghost.name: ghost.replayer.simulation.player.x for ghost in game.run.ghosts}
    assert game.player.x == end and "advanced" not in ends
    assert 100 < ends["source"] < ends["precision"]
    game.press("space")
    game.tuning.tune("gravity", 900)
    assert game.tuning.controllers.slots == slots  # taking over goes back to the same controller, not to a copy


def test_the_route_key_plays_a_route_that_was_found_off_the_frame_loop(start):
    game = start(thing(3, "goal", 200, FLOOR - 16), thing(4, "solid", 150, FLOOR - 32, 16, 32), size=(320, 200))
    game.press("y")
    game.until(lambda: game.player.finished, "the route to reach the goal")
    assert game.workbench.searches.route.answer.found and not game.problems


def test_keys_are_rebound_by_the_settings_file_and_mute_is_kept_there(start, folder):
    path = folder / "config/platformer/settings.toml"
    path.parent.mkdir(parents=True)
    path.write_text('# mine\n[keys]\njump = "p"\noverlay_wish = ["j"]\n')
    game = start()
    game.press("p", "j", "m", "k")
    assert game.player.y < FLOOR and game.playback.mode is Mode.RUNNING and "wish" in game.run.overlays.on
    kept = load_preferences(path, ["wish"])
    assert kept.muted and not kept.effects.shake.enabled and "# mine" in path.read_text()
    assert kept.bindings.labels("jump") == ["P"] and kept.bindings.labels("pause") == []


def test_the_settings_template_holds_the_defaults(tmp_path):
    write_template(path := tmp_path / "settings.toml")
    path.write_text(path.read_text().replace("\n# ", "\n"))
    assert load_preferences(path).bindings.names == Preferences().bindings.names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[keys]\njmup = 'a'", "keys.jmup: no such action; did you mean 'jump'"),
        ("[keys]\njump = 3", "keys.jump: must be names"),
        ("[keys]\njump = 'pad:z'", "keys.jump: no key or gamepad control"),
        ("volume = 11", "volume: must be a number from 0 to 1"),
        ("keys = 1", "keys: must be a table"),
        ("[keys", "not valid TOML"),
    ],
)
def test_a_bad_settings_file_is_named_with_its_fault(tmp_path, text, message):
    (path := tmp_path / "settings.toml").write_text(text)
    with pytest.raises(InputError, match=f"settings.toml: {message}"):
        load_preferences(path)


def test_the_timeline_shows_slow_motion(start):
    game = start()

    def footer():
        return pygame.image.tobytes(game.app.display.surface.subsurface(0, 500, 800, 100), "RGB")

    game.press("p")
    at_full_speed = footer()
    game.press("l")
    assert footer() != at_full_speed
    game.press("l", "l")
    assert footer() == at_full_speed
