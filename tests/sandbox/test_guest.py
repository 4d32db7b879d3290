"""The workbench in a game's own loop."""

import importlib
import time

import pygame
import pytest

from platformer import (
    Ability,
    Button,
    Input,
    Level,
    Renderer,
    Simulation,
    Viewport,
    Workbench,
    load_controller,
    load_skin,
    parse_script,
)
from platformer.replay.recording import load_recording
from platformer.replay.replayer import Replayer

LEGEND = {"#": "solid", "P": "spawn", "o": "coin", "g": "gem"}
ROWS = "\n\n.P..g..o..o.............\n########################\n"


class Game:
    """It removes gems itself, in a listener."""

    def __init__(self, folder, controller=None):
        self.folder, self.screen = folder, pygame.Surface((900, 500))
        (folder / "one.txt").write_text(ROWS)
        self.paint("red")
        self.level = Level.from_grid(folder / "one.txt", 16, LEGEND)
        self.game = game = Simulation(self.level, controller, rules="standard")
        self.player, self.renderer = game.player, Renderer(game, load_skin(folder / "hero.png"))
        self.bench = Workbench(game, self.renderer)

    def paint(self, colour):
        hero = pygame.Surface((12, 24))
        hero.fill(colour)
        pygame.image.save(hero, self.folder / "hero.png")

    def play(self, script):
        for controls in parse_script(script):
            self.bench.step(controls)
            self.renderer.update()

    def press(self, key, ticks=0):
        assert self.bench.handle(pygame.Event(pygame.KEYDOWN, key=key))
        self.play(f"wait:{ticks}" if ticks else "")
        self.bench.handle(pygame.Event(pygame.KEYUP, key=key))

    def draw(self):
        viewport = Viewport(0, -200, 900, 500)
        self.renderer.draw(self.screen, viewport)
        self.bench.draw(self.screen, viewport)

    def draw_until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.03)
            self.draw()


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pygame.init()
    pygame.display.set_mode((900, 500))
    games = []
    yield lambda controller=None: games.append(Game(tmp_path, controller)) or games[-1]
    for each in games:
        each.bench.close()


def test_rewind_takes_back_what_the_games_own_code_did(start):
    own = start()
    game = own.game
    game.on("zone_enter", lambda event: game.remove_object(event.subject.source))
    hashes = {}
    for _ in range(60):
        own.play("right:1")
        game.give(own.player, "step")
        hashes[game.tick] = game.state_hash()
    assert not game.objects("gem")
    for _ in range(5):
        own.press(pygame.K_BACKSPACE, 10)
        assert game.state_hash() == hashes[game.tick]
    own.play("wait:5")
    assert game.tick == 10 and game.objects("gem") and not own.bench.running
    own.play("right:1")
    assert game.tick == 11 and own.bench.running
    own.press(pygame.K_F7)
    own.play("wait:7")
    assert game.state_hash() == hashes[7]


def test_a_recording_begins_where_the_game_was(start):
    own = start()
    own.game.give(own.player, "key", 3)
    own.play("right:20")
    saved = own.game.save()
    own.play("left:9")
    own.game.load(saved)
    own.play("right:30 right+jump:20")
    own.press(pygame.K_F6)
    ended = own.game.state_hash()
    replayer = Replayer(load_recording("one-run.json"), own.level)
    while replayer.advance():
        pass
    assert (replayer.tick, replayer.problems, replayer.simulation.player.items["key"]) == (50, [], 3)
    replayer.seek(10)
    assert replayer.simulation.tick == 30
    later = start()
    later.bench.replay("one-run.json")
    later.play("wait:60")
    assert later.game.state_hash() == ended


def test_a_saved_level_and_a_saved_picture_show_at_once(start):
    own = start()
    own.play("right:45")
    own.draw()
    x, items = own.player.x, own.player.items
    (own.folder / "one.txt").write_text(ROWS.replace("....\n", "#...\n"))
    own.draw_until(lambda: own.game.cast_ray(x, 40, 999, 0).x == 320)
    assert (own.game.player, own.player.x, own.player.items) == (own.player, x, items) and items
    own.paint("blue")
    own.draw_until(lambda: own.renderer.skin.clip("idle").frames[0].image.get_at((0, 0)) == pygame.Color("blue"))
    (own.folder / "one.txt").write_text("P?")
    own.draw_until(lambda: own.bench._bench.messages.problems)
    assert own.bench.step(Input(Button.RIGHT))


def test_a_controller_file_is_read_again_with_the_games_own_changes(start, tmp_path):
    class Idle(Ability):
        pass

    (file := tmp_path / "hero.toml").write_text("max_speed = 100")
    own = start(load_controller(file, {"gravity": 900, Idle: True}))
    own.play("right:20")
    own.draw()
    file.write_text("max_speed = 50")
    own.draw_until(lambda: own.player.max_speed == 50)
    own.press(pygame.K_BACKSPACE, 10)
    own.play("right:1")
    assert (own.player.max_speed, own.player.config.gravity, len(own.player.moveset.abilities)) == (50, 900, 1)


def test_tuning_outlasts_a_level_and_the_games_own_swap_stands(start):
    own = start()
    own.press(pygame.K_F2)
    own.press(pygame.K_F3)
    own.draw()
    assert own.bench.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(890, 490), button=1))
    assert not own.bench.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
    own.bench._bench.tuning.tune("max_speed", 77)
    own.game.change_level(own.level)
    own.play("right:30")
    assert own.player.vx == 77
    own.game.swap(own.player, load_controller("floaty"))
    own.game.add_bots(1)
    own.play("right:5")
    own.draw()
    assert own.player.moveset.controller.name == "floaty" and not own.bench._bench.messages.problems


def test_a_listener_may_change_the_level_or_fail(start):
    own = start()
    end = own.game.on("collect", lambda event: own.game.change_level(own.level))
    own.play("right:50")
    assert own.game.tick < 30 and own.player.items == {"coin": 1} and not own.bench._bench.messages.problems
    end()
    own.game.on("jump", lambda event: 1 / 0)
    before = own.game.state_hash()
    own.play("jump:3")
    assert own.game.state_hash() == before and not own.bench.running


JET = """
from platformer import Ability

class Jet(Ability):
    def __init__(self, values):
        super().__init__(values)
        self.remember_charges({})
"""


def test_an_ability_given_as_a_class_is_reloaded_and_still_known_by_that_class(start, tmp_path, monkeypatch):
    (tmp_path / "kit").mkdir()
    (file := tmp_path / "kit" / "jet.py").write_text(JET.format(2))
    monkeypatch.syspath_prepend(tmp_path)
    jet = importlib.import_module("kit.jet").Jet
    own = start(load_controller("simple", {jet: True}))
    own.draw()
    assert own.player.charges(jet) == 2
    file.write_text(JET.format(30))
    own.draw_until(lambda: own.play("right:1") or own.player.charges("Jet") == 30)
    assert own.player.charges(jet) == 30
