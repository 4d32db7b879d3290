"""Every bundled level is sound and can be finished."""

import itertools

import pytest

from platformer.assets import bundled, bundled_maps
from platformer.design.check import check
from platformer.design.reach import Question, reach
from platformer.design.starter.project import write_starter
from platformer.kcc.controllers.files import load_controller
from platformer.level.roles import Role
from platformer.replay.script import parse_script
from platformer.simulation.simulation import Simulation
from platformer.tiled.loader import load_level

TOUR = ["playground", "gauntlet", "mechanics", "surf", "moves", "temple"]
ROOM_TICKS = 20_000
NEEDED = ["crouch", "dash", "air_jump", "wall_jump", "wall_slide", "ladder", "variable_jump", "coyote"]
NEEDED += ["corner_correction", "ledge_climb", "push", "apex_hang", "heavy_fall"]


@pytest.fixture(scope="module")
def levels():
    return {name: load_level(name) for name in bundled_maps()}


def events_of(simulation, script):
    events = []
    for controls in parse_script(script):
        simulation.step(controls)
        events += simulation.player.events
    return events


@pytest.mark.parametrize("route", [*bundled_maps(), "playground.simple"])
def test_the_committed_script_finishes_the_level(route, levels):
    name, _, preset = route.partition(".")
    simulation = Simulation(levels[name], load_controller(preset) if preset else None)
    events = events_of(simulation, f"@{bundled('maps')}/routes/{route}.txt")
    assert "goal" in events and "death" not in events, "if a controller was tuned, see tools/routes.py"


@pytest.mark.parametrize("name", bundled_maps())
def test_check_finds_nothing(name, levels):
    assert not levels[name].warnings
    assert not check(levels[name]).problems


def test_the_goals_lead_round_every_map(levels):
    assert sorted(TOUR) == sorted(levels)
    for name, following in itertools.pairwise([*TOUR, TOUR[0]]):
        assert [goal.properties["next"] for goal in levels[name].objects(Role.GOAL)] == [f"{following}.tmx"]


@pytest.mark.parametrize("name", bundled_maps())
def test_one_can_stand_safely_at_every_checkpoint_and_sign(name, levels):
    simulation = Simulation(levels[name])
    for item in (*levels[name].objects(Role.CHECKPOINT), *levels[name].objects(Role.SIGN)):
        simulation.teleport(simulation.player, *item.feet)
        assert "death" not in events_of(simulation, "wait:10"), item.feet
        assert (simulation.player.x, simulation.player.y) == pytest.approx(item.feet, abs=0.1)


@pytest.mark.parametrize("ability", NEEDED)
def test_a_mechanics_room_needs_its_ability(ability, levels):
    level = levels["mechanics"]
    rooms = [item.name for item in sorted(level.objects(Role.CHECKPOINT), key=lambda item: item.feet)] + [None]
    room = {"start": ability, "target": rooms[rooms.index(ability) + 1], "seconds": None, "ticks": ROOM_TICKS}
    assert reach(level, None, Question(**room, tidy=False)).found
    assert not reach(level, None, Question(**room, without=(ability,))).found


def test_the_starter_level_is_sound_and_can_be_finished(tmp_path):
    write_starter(tmp_path)
    level = load_level(tmp_path / "level.tmx")
    assert not check(level).problems
    assert reach(level, None, Question(seconds=None, ticks=200_000, tidy=False)).found


def test_two_dashes_do_not_stand_in_for_the_air_jump(levels):
    simulation = Question(start="air_jump", without=("air_jump",)).simulation(levels["mechanics"])
    events = events_of(simulation, "right:56 right+dash:1 right:6 right+jump:38 right+up+dash:1 right:70")
    assert [event for event in events if event in ("dash", "jump", "death")] == ["dash", "jump", "dash", "death"]


def test_the_route_through_moves_uses_each_way_of_moving(levels):
    simulation, seen = Simulation(levels["moves"]), set()
    player = simulation.player
    for controls in parse_script(f"@{bundled('maps')}/routes/moves.txt"):
        simulation.step(controls)
        seen |= {player.moveset.controller.name, player.state.name, player.gravity, *player.events}
        seen |= {"loop"} if player.grounded and player.ground_ny > 0.9 else set()
    assert seen >= {"plumber", "climber", "hedgehog", "flip", "borealis", "up", "right"}
    assert seen >= {"dash", "wall_climb", "loop", "rope", "stroke"}
