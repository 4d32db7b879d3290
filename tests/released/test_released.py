"""Programs written against a release still run, and what was stored with it still opens.

The folder of each release holds its public names, its examples, the code of its manual and files that it saved.
Nothing in such a folder is ever edited or made again.
"""

import importlib
import inspect
import json
import operator
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import platformer
from platformer.assets import bundled
from platformer.cli import main
from platformer.sandbox.settings.preferences import load_preferences

STORED = Path(__file__).parent / "0.1.0"
SURFACE = json.loads((STORED / "surface.json").read_text())
PATHS = json.loads((STORED / "expected.json").read_text())

PLAY_AN_EXAMPLE = """
import runpy, sys, pygame
frames = iter([[pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT)], *[[]] * 18, [pygame.Event(pygame.QUIT)]])
pygame.event.get = lambda: next(frames)
pygame.time.Clock = type("Clock", (), {"tick": lambda self, rate: 50})
names = runpy.run_path(sys.argv[1])
assert eval(sys.argv[2], names)
"""
#: What the manual's fragments take as given.
SETTING = """
import pygame, platformer
simulation = platformer.Simulation(platformer.load_level("playground"), platformer.load_controller("source"))
character, controls, screen, alpha = simulation.player, platformer.Input(2), pygame.Surface((64, 64)), 1.0
viewport = platformer.Camera(simulation.level).viewport(screen.size)
simulation.step(controls)
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        out, err = capsys.readouterr()
        assert stop.value.code == 0, err
        return out

    return run


def trace(text):
    return [json.loads(line) for line in text.splitlines()]


def python(*arguments):
    result = subprocess.run([sys.executable, "-c", *arguments], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_every_name_is_there_and_takes_its_arguments():
    for name, old in SURFACE["names"].items():
        module, path = name.split(":")
        found = operator.attrgetter(path)(importlib.import_module(module))
        if old is None or not inspect.isfunction(found.__init__ if inspect.isclass(found) else found):
            continue  # compiled code has no signature to read
        now = [
            each.name + "=" * (each.default is not each.empty)
            for each in inspect.signature(found).parameters.values()
            if each.name != "self" and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        ]
        kept, added = now[: len(old)], now[len(old) :]
        assert len(kept) == len(old), name
        assert all(new in (was, f"{was}=") for was, new in zip(old, kept, strict=True)), name
        assert all(new.endswith("=") for new in added), name


def test_every_attribute_is_there():
    game = platformer.Simulation(platformer.load_level("playground"))
    game.step()
    owners = {"game": game, "level": game.level, "item": game.objects("goal")[0], "player": game.player}
    for owner, names in SURFACE["attributes"].items():
        operator.attrgetter(*names.split())(owners[owner])


def test_the_buttons_keep_their_bits():
    names = "LEFT RIGHT UP DOWN JUMP DASH ATTACK SPRINT STRAFE TURN NOCLIP"
    assert [platformer.Button[name] for name in names.split()] == [1 << bit for bit in range(11)]


@pytest.mark.parametrize("name", SURFACE["flags"])
def test_every_command_has_its_flags(command, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "200")
    assert set(SURFACE["flags"][name]) <= set(re.findall(r"--[a-z][a-z-]+", command(name, "--help")))


@pytest.mark.parametrize(
    ("example", "outcome"),
    [
        ("minimal", "game.player.x > level.spawn[0] + 50"),
        ("two_players", "game.players[1].x > level.spawn[0] + 50"),
        ("treasure", "main().coins == 3"),
    ],
)
def test_its_games_play(home, example, outcome):
    shutil.copytree(bundled("sprites"), "sprites")
    python(PLAY_AN_EXAMPLE, f"examples/{example}.py", outcome)


def test_its_behaviour_and_its_ability_work(home, command):
    assert trace(command("sim", "playground", "--controller", "examples/frog.toml", "--input", "right:9"))[-1]["vy"] < 0
    gliding = trace(command("sim", "playground", "--controller", "examples/glide.toml", "--input", "jump:40"))
    assert gliding[-1]["vy"] == 40


@pytest.mark.parametrize("page", ["library", "level-tools"])
def test_its_manuals_programs_run(home, page):
    python(Path(f"manual/{page}.py").read_text())


def test_its_manuals_fragments_run(home):
    for name in "monkey.json", "monkey.png":
        shutil.copy(next(bundled("sprites").rglob(name)), name.replace("monkey.json", "hero.json"))
    fragments = [Path(f"manual/{page}.py").read_text() for page in ("visuals", "source-movement")]
    assert python("\n".join([SETTING, *fragments])).split()[:2] == ["1.0", "0.0"]


@pytest.mark.parametrize("name", PATHS)
def test_its_recordings_play_as_they_did(home, command, name):
    """`gauntlet` meets crates and movers, so a correction may change its path; it must still play to its end."""
    lines = trace(command("replay", f"{name}.json", "--headless"))
    assert len(lines) == PATHS[name]["ticks"]
    for tick, place in PATHS[name]["path"].items():
        assert [lines[int(tick) - 1][axis] for axis in "xy"] == pytest.approx(place, abs=0.001)


def test_its_map_mapping_and_controller_mean_the_same(home, command):
    """The map's coin, enemy, door and water are the game's own business, as they were."""
    script = "right:120 right+jump:20 right:150 right+jump:25 right+dash:10 right:260"
    played = command("sim", "yard.tmx", "--controller", "hero.toml", "--input", script)
    assert played == command("replay", "yard.json", "--headless")


def test_its_settings_mean_the_same():
    preferences = load_preferences(STORED / "settings.toml", ["wish"])
    assert preferences.volume == 0.5 and not preferences.effects.shake.enabled
    assert preferences.bindings.labels("jump") == ["K"] and preferences.bindings.labels("jump", pad=True) == ["A"]
    assert preferences.bindings.labels("overlay_wish") == ["J"] and preferences.bindings.labels("noclip") == []
