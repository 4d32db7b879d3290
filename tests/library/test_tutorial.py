"""Follows docs/first-game.md, step by step. tools/frozen_build.py does its last step."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

import platformer
from platformer import Button

write_files = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "tutorial.py"))["write_files"]
KEYS = {Button.RIGHT: pygame.K_RIGHT, Button.JUMP: pygame.K_SPACE}
ROUTES = (
    "right:36 right+jump:22 right:22 right+jump:35 right:24 right+jump:47 right:60",
    "right:20 right+jump:30 right:132 right+jump:52 right:60",
)


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(pygame.system, "get_pref_path", lambda *names: str(tmp_path))
    written = write_files(tmp_path)
    runpy.run_path("draw.py")
    yield written
    sys.modules.pop("world", None)


def play(monkeypatch, script):
    """Runs game.py at four ticks a frame, and closes its window when the script ends."""
    ticks, reader = list(platformer.parse_script(script))[::-1], platformer.InputReader.read

    def read(keys):
        held = ticks.pop().held if ticks else 0
        for button, key in KEYS.items():
            keys.handle(pygame.Event(pygame.KEYDOWN if held & button else pygame.KEYUP, key=key))
        return reader(keys)

    with monkeypatch.context() as patch:
        patch.setattr(platformer.InputReader, "read", read)
        patch.setattr(pygame.event, "get", lambda: [] if ticks else [pygame.Event(pygame.QUIT)])
        patch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=lambda rate: 4000 / 60))
        return SimpleNamespace(**runpy.run_path("game.py"))


def test_it_is_under_a_hundred_lines(files):
    assert 50 < sum(text.count("\n") for name, text in files.items() if name.endswith(".py")) < 100


def test_the_game_is_played_closed_continued_and_won(files, monkeypatch, capsys):
    first = play(monkeypatch, ROUTES[0])
    coins = first.game.player.items["coin"]
    assert (first.campaign.index, first.save.exists()) == (1, True)
    for colour in "orange", "limegreen", "hotpink":
        assert pygame.mask.from_threshold(first.screen, colour, (1, 1, 1)).count() > 100, colour

    second = play(monkeypatch, ROUTES[1])
    assert second.campaign.finished and not second.save.exists()
    assert second.game.player.items["coin"] > coins
    assert f"You won with {second.game.player.items['coin']} coins." in capsys.readouterr().out


@pytest.fixture
def short_playtest(monkeypatch):
    """A part of the page's budget finds the goal and the coins."""
    whole = platformer.playtest
    monkeypatch.setattr(platformer, "playtest", lambda level, rules, ticks: whole(level, rules=rules, ticks=ticks // 8))


def test_the_playtest_passes(files, short_playtest, capsys):
    runpy.run_path("test_levels.py")
    assert capsys.readouterr().out.count("no traps; 0 of 4 pickups missed") == 2


def test_without_the_balloon_it_fails(files, short_playtest, capsys):
    Path("levels/1.txt").unlink()
    Path("levels/2.txt").write_text(files["levels/2.txt"].replace("*", "."), encoding="utf-8")
    with pytest.raises(AssertionError):
        runpy.run_path("test_levels.py")
    assert "goal not found" in capsys.readouterr().out
