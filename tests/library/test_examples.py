"""Every example, and every snippet of the manual, is run."""

import itertools
import runpy
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from scenes import FLOOR, Scene, play

import platformer

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


@pytest.fixture
def hold(monkeypatch):
    """Has an example's loop see these keys go down, run for a second at 20 frames a second, and quit."""

    def press(*keys):
        frames = [[pygame.Event(pygame.KEYDOWN, key=key) for key in keys], *[[]] * 18, [pygame.Event(pygame.QUIT)]]
        monkeypatch.setattr(pygame.event, "get", iter(frames).__next__)
        monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=lambda rate: 50))

    return press


def colours_in(surface):
    return len({tuple(surface.get_at((x, y))) for x in range(0, 900, 9) for y in range(0, 350, 7)})


def test_the_minimal_game_plays(hold):
    hold(pygame.K_RIGHT)
    names = runpy.run_path(str(EXAMPLES / "minimal.py"))
    assert names["game"].tick == 60
    assert names["game"].player.x > names["level"].spawn[0] + 50
    assert colours_in(names["screen"]) > 10


def test_two_players_go_their_own_ways(hold):
    hold(pygame.K_d, pygame.K_LEFT)
    names = runpy.run_path(str(EXAMPLES / "two_players.py"))
    first, second = names["game"].players
    assert first.x > names["level"].spawn[0] + 50 and second.x < names["level"].spawn[0] - 50
    assert all(colours_in(half) > 10 for half in names["halves"])


def test_a_glide_slows_the_fall_until_its_time_is_up():
    game = platformer.Simulation(Scene(y=100).level(), platformer.load_controller(EXAMPLES / "glide.toml"))
    trace = play(game, "jump:110")
    assert {frame.vy for frame in trace[5:85]} == {40}
    assert trace[-1].vy > 200


def test_the_frog_hops_and_never_walks():
    game = platformer.Simulation(Scene().level(), platformer.load_controller(EXAMPLES / "frog.toml"))
    trace = play(game, "right:120")
    assert trace[-1].x > 300
    assert min(frame.y for frame in trace) == pytest.approx(FLOOR - 190**2 / 2400, abs=0.1)
    assert all(a.x == b.x for a, b in itertools.pairwise(trace) if a.grounded and b.grounded)


class TestTreasure:
    @pytest.fixture
    def rules(self):
        return runpy.run_path(str(EXAMPLES / "treasure.py"))["Treasure"]()

    def run(self, rules, script):
        events = []
        for controls in platformer.parse_script(script):
            rules.step(controls)
            events += rules.game.player.events
        return events

    def test_its_window_plays(self, hold):
        hold(pygame.K_RIGHT)
        assert runpy.run_path(str(EXAMPLES / "treasure.py"))["main"]().coins == 3

    def test_the_door_opens_only_to_the_key(self, rules):
        game = rules.game
        game.teleport(game.player, 440, 240)
        self.run(rules, "right:90")
        assert game.player.x == pytest.approx(544 - 6) and not rules.won
        game.teleport(game.player, *game.objects("key")[0].feet)
        self.run(rules, "right:200")
        assert rules.won and game.objects("door") == game.objects("key") == []

    def test_the_guard_keeps_to_its_hill(self, rules):
        places = []
        for _ in range(700):
            rules.step(platformer.Input())
            places.append((rules.guards[0].x, rules.guards[0].y))
        assert {y for _, y in places} == {224}
        assert min(places)[0] < 235 and max(places)[0] > 405

    def test_the_guard_kills_from_the_side_and_dies_from_above(self, rules):
        game, guard = rules.game, rules.guards[0]
        game.teleport(game.player, guard.x + 20, guard.y)
        assert self.run(rules, "wait:30").count("death") == 1
        game.teleport(game.player, guard.x, guard.y - 30)
        assert "death" not in self.run(rules, "wait:10")
        assert game.characters == [game.player] and game.player.vy < 0
