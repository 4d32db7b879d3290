"""The exported names, characters and signals."""

import json
import math
import os
import re
import subprocess
import sys

import pytest
from scenes import FLOOR, Scene, controller, play, ticks_with

import platformer
from platformer import Button, Input, Simulation


def python(code):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=environment, check=True)
    return json.loads(done.stdout)


def test_importing_loads_nothing_heavy_and_drawing_needs_no_display():
    loaded, drawn = python("""
import json, sys, platformer as p
loaded = [name for name in sys.modules if name.startswith(("platformer.", "pygame", "numpy", "pymunk"))]
import pygame
game = p.Simulation(p.load_level("playground"))
surface = pygame.Surface((64, 64))
p.Renderer(game).draw(surface, p.Camera(game.level).viewport(surface.size))
print(json.dumps([loaded, any(surface.get_at((9, 9))[:3]) and not pygame.display.get_init()]))
""")
    assert loaded == [] and drawn


def test_every_export_exists():
    for name in platformer.__all__:
        assert callable(getattr(platformer, name))
    assert re.fullmatch(r"\d+\.\d+\.\d+.*", platformer.__version__)
    assert not hasattr(platformer, "Simulaton")


@pytest.mark.interpreted  # mypyc drops docstrings; editors read them from the source beside each compiled module
def test_every_export_has_a_docstring():
    assert [name for name in platformer.__all__ if not getattr(platformer, name).__doc__] == []


def test_inputs_go_to_players_in_order():
    game = Scene().simulation()
    second, third = game.add_character(at=(300, FLOOR)), game.add_character(at=(500, FLOOR))
    game.step(Input(Button.RIGHT), Input(Button.LEFT | Button.JUMP))
    assert [each.vx for each in game.players] == [25, -25, 0] and second.events == ("jump",)
    game.remove_character(game.player)
    assert game.player is second and game.characters == [second, third]


def test_an_impulse_adds_to_a_characters_velocity():
    game = Scene().simulation()
    game.apply_impulse(game.player, 0, -200)
    game.apply_impulse(game.player, 0, -100)
    assert min(frame.y for frame in play(game, "wait:30")) == pytest.approx(FLOOR - 300**2 / 2400)


def test_an_impulse_on_a_crate_is_divided_by_its_mass():
    game = Scene().rect(300, 100, 16, 16, "crate", mass=4).simulation()
    (crate,) = game.objects("crate")
    game.apply_impulse(crate, 240, 0)
    game.step()
    start = game.pose(crate)[0]
    play(game, "wait:10")
    assert game.pose(crate)[0] - start == pytest.approx(10)


def test_a_blast_throws_on_the_next_tick_and_is_in_snapshots():
    game = Scene().simulation()
    game.blast(90, FLOOR, 80, 64)
    armed = game.snapshot()
    trace = play(game, "wait:5")
    assert ticks_with(trace, "blast") == [1] and trace[-1].x > 105
    game.restore(armed)
    assert play(game, "wait:5") == trace


def test_a_kill_between_ticks_is_reported_once_with_the_character_still_dead():
    game, heard = Scene().simulation(), []
    game.on("death", lambda event: heard.append((game.tick, event.character.alive, event.character.x)))
    game.teleport(game.player, 300, FLOOR)
    game.kill(game.player)
    game.kill(game.player)
    assert not game.player.alive
    game.restore(game.snapshot())
    trace = play(game, "wait:3")
    assert heard == [(1, False, 300)]
    assert [frame.events for frame in trace] == [["death"], ["respawn"], []] and trace[-1].x == 100


def test_zones_are_entered_and_left_and_a_listener_may_remove_them():
    game, heard = Scene().rect(150, 380, 20, 20, None, worth=5).simulation(), []
    game.on("zone_enter", lambda event: game.remove_object(event.subject.source))
    for name in ("zone_enter", "zone_exit"):
        game.on(name, lambda event: heard.append((event.name, event.subject.source.properties["worth"])))
    play(game, "right:60 left:60")
    assert heard == [("zone_enter", 5), ("zone_exit", 5)]


def test_unsubscribing_ends_one_subscription_at_once():
    game, heard = Scene().simulation(), []
    game.on("jump", lambda event: stop())
    stop = game.on("jump", heard.append)
    game.on("jump", heard.append)
    play(game, "jump:1")
    assert len(heard) == 1


def test_a_misspelt_event_is_warned_of():
    with pytest.warns(UserWarning, match="did you mean 'zone_enter'"):
        Scene().simulation().on("zone_entered", print)


def test_a_snapshot_brings_back_removed_characters_and_drops_new_ones():
    game = Scene().simulation()
    first, (bot,) = game.player, game.add_bots(1)
    saved = game.snapshot()
    game.add_character()
    game.remove_character(first)
    game.remove_character(bot)
    game.restore(saved)
    assert game.characters == [first, bot] and game.players == [first]


def stranger():
    return Scene().simulation()


MISUSES = [
    (lambda game: Simulation("playground"), TypeError, "load_level"),
    (lambda game: Simulation(game.level, "simple"), TypeError, "load_controller"),
    (lambda game: Simulation(game.level, tick_rate=0), ValueError, "tick_rate"),
    (lambda game: game.step(Button.RIGHT), TypeError, r"Input\(Button.RIGHT\)"),
    (lambda game: game.step(Input(), Input()), ValueError, "2 inputs for 1 player"),
    (lambda game: game.teleport(game.player, math.nan, 0), ValueError, "x must be"),
    (lambda game: game.teleport(game.player, 0, "9"), TypeError, "y must be a number"),
    (lambda game: game.kill(stranger().player), ValueError, "not in this simulation"),
    (lambda game: game.swap(game.player, "floaty"), TypeError, "load_controller"),
    (lambda game: game.swap(controller(), controller()), TypeError, "simulation.player"),
    (lambda game: game.apply_impulse(game.player, math.inf, 0), ValueError, "x must be"),
    (lambda game: game.apply_impulse(game.objects()[0], 1, 0), ValueError, "not a crate"),
    (lambda game: game.blast(0, 0, 10, 0), ValueError, "radius"),
    (lambda game: game.restore(stranger().snapshot()), ValueError, "came from"),
    (lambda game: game.restore(None), TypeError, "snapshot"),
    (lambda game: game.on("jump", None), TypeError, "function"),
    (lambda game: game.add_bots(-1), ValueError, "0 or more"),
    (lambda game: game.drive(game.objects()[0], 1, 1), ValueError, "not a mover"),
    (lambda game: game.set_enabled(1, False), TypeError, "MapObject"),
    (lambda game: game.remove_object(stranger().objects()[0]), ValueError, "not in this simulation"),
    (lambda game: game.set_tile("Ground", 0, 0, 0), ValueError, "no tile layer"),
    (lambda game: game.cast_box((0, 0, 0, 5), 1, 1), ValueError, "above 0"),
    (lambda game: game.overlapping((1, 2, 3)), TypeError, "rectangle"),
    (lambda game: game.add_object("solid", [(0, 0), (9, 9), (0, 0)]), ValueError, "3 different corners"),
    (lambda game: game.add_object("solid", (0, 0, 9, 9), gid=7), ValueError, "no tileset"),
    *(
        (lambda game, k=kind, p=key: game.add_object(k, (0, 0, 9, 9), properties={p: "x"}), platformer.InputError, key)
        for kind, key in [("solid", "friction"), ("spring", "speed"), ("crate", "mass"), ("area", "controller")]
    ),
]


@pytest.mark.parametrize(("misuse", "error", "words"), MISUSES)
def test_misuse_is_named_and_changes_nothing(misuse, error, words):
    game, untouched = Scene().simulation(), Scene().simulation()
    with pytest.raises(error, match=words):
        misuse(game)
    assert play(game, "right:3") == play(untouched, "right:3")
    assert game.state_hash() == untouched.state_hash()


def test_a_level_prints_as_one_short_line():
    level = platformer.load_level("playground")
    assert repr(level) == f"<Level {level.path}>"
