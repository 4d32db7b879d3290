"""Pickups, doors, switches, blocks, portals and things on paths."""

import math

import numpy as np
import pytest
from scenes import FLOOR, Scene, play, ticks_with

from platformer import InputError, Simulation, parse_script
from platformer.level.model import Layer, Level, Shape, Tile
from platformer.level.roles import Role
from platformer.simulation.things.loading import idle_things


def level(*arguments, **properties):
    return Scene(*arguments, rules="standard", **properties)


@pytest.mark.parametrize("rules", [None, "my own"])
def test_things_are_inert_until_rules_are_asked_for(rules):
    scene = Scene(rules=rules).thing("pickup", 150, 384).thing("door", 200, 200, 16, 200).thing("enemy", 250, 384)
    game = scene.rect(300, 384, 16, 16, "hazard", move_x=-200, damage=1).simulation()
    trace = play(game, "right:90")
    assert trace[ticks_with(trace, "death")[0] - 1].x == pytest.approx(295, abs=2.5) and game.player.items == {}
    assert idle_things(scene.level()) == ["pickup", "door", "enemy"]
    assert play(Simulation(scene.level(), rules="standard"), "right:60")[-1].x == 194


def test_a_pickup_is_taken_once_by_one_player_and_outlasts_a_death():
    game = level().thing("Pickup", 150, 384, 8, 8).thing("pickup", 200, 384, 8, 8, Item="gem", amount="5").simulation()
    second = game.add_character()
    for controls in parse_script("right:60 left:60 right:60"):
        game.step(controls, controls)
    game.kill(game.player)
    play(game, "wait:3")
    assert (game.player.items, second.items) == ({"coin": 1, "gem": 5}, {})


def test_a_door_takes_its_own_key():
    wrong = level().thing("key", 150, 384, item="blue").thing("door", 300, 200, 16, 200).run("right:150")
    right = (
        level()
        .thing("key", 150, 384)
        .thing("door", 300, 200, 16, 200)
        .thing("door", 380, 200, 16, 200)
        .run("right:150")
    )
    assert (wrong[-1].x, right[-1].x, len(ticks_with(right, "unlock"))) == (294, 374, 1)


def test_painted_tiles_are_things_and_a_painted_door_takes_one_key():
    cells = np.zeros((4, 20), np.uint32)
    cells[3], cells[2, 4:6], cells[2, 7], cells[:3, 10] = 1, 2, 3, 4
    tiles = {1: Tile(), 2: Tile("pickup"), 3: Tile("key"), 4: Tile("door")}
    painted = Level((0, 0, 320, 64), (20, 48), (Layer(name="all", role=Role.SOLID, cells=cells),), tiles=tiles)
    game = Simulation(painted, rules="standard")
    assert play(game, "right:150")[-1].x == 314 and game.player.items == {"coin": 2} and game.objects() == []
    assert play(Simulation(painted), "right:60")[-1].x == 58, "without rules they are the layer's solid tiles"


@pytest.mark.parametrize(("seconds", "end"), [(0, 590), (0.5, 494)])
def test_a_switch_takes_a_wall_away_for_a_time(seconds, end):
    trace = play(
        level().rect(500, 200, 16, 200).thing("switch", 150, 384, target=2, time=seconds).simulation(), "right:200"
    )
    assert len(ticks_with(trace, "switch")) == 1 and trace[-1].x == pytest.approx(end, abs=5)


def test_a_switch_brings_what_is_absent_and_flips_it_again():
    game = level().rect(500, 200, 16, 200, absent=True).thing("switch", 150, 384, target=2).simulation()
    wall, seen = game.level.layers[0].objects[1], []
    for script in "wait:1", "right:50", "left:60":
        play(game, script)
        seen.append(game.is_enabled(wall))
    assert seen == [False, True, False]


def test_a_held_switch_needs_a_character_or_a_crate():
    game = level(158).rect(500, 200, 16, 200).thing("switch", 150, 396, 16, 4, target=2, hold=True).simulation()
    wall, seen = game.level.layers[0].objects[1], []
    for script in "wait:30", "right:30", "wait:30":
        play(game, script)
        seen.append(game.is_enabled(wall))
        if script == "right:30":
            game.add_object("crate", (150, 370, 16, 16))
    assert seen == [False, True, False]


def test_a_crate_that_is_pushed_onto_a_held_switch_throws_it_once_and_holds_it_asleep():
    scene = level().rect(500, 200, 16, 200).thing("switch", 150, 396, 16, 4, target=2, hold=True)
    game = scene.rect(120, 384, 16, 16, "crate").simulation("advanced")
    trace = play(game, "right:28 left:20 wait:60")
    assert len(ticks_with(trace, "switch")) == 1 and max(frame.x for frame in trace) < 144
    assert not game.is_enabled(game.level.layers[0].objects[1]) and not game.world.physics.state.awake


def test_a_platform_crumbles_and_comes_back_only_when_its_place_is_free():
    game = level(100, 380).thing("crumble", 80, 380, 48, 8, delay=0.5, respawn=0.5).simulation()
    trace = play(game, "wait:120")
    assert next(f.tick for f in trace if not f.grounded) == ticks_with(trace, "crumble")[0] == 31
    assert trace[-1].y == FLOOR and game.objects("crumble") == []
    play(game, "right:30")
    assert len(game.objects("crumble")) == 1


@pytest.mark.parametrize(
    ("block", "script", "breaks"),
    [
        ((92, 340), "jump:20", True),
        ((120, 384), "right:40", False),
        ((120, 384), "right+dash:20", True),
        ((112, 384), "attack:20", True),
    ],
)
def test_a_block_breaks_from_below_under_a_dash_and_under_a_blow(block, script, breaks):
    trace = level().thing("breakable", *block).run(script, "explorer")
    assert len(ticks_with(trace, "break")) == breaks


def test_a_breakable_floor_bears_a_landing_and_a_dash_along_it():
    assert not ticks_with(
        level(100, 100).thing("breakable", 50, 300, 200, 16).run("wait:60 dash:20", "explorer"), "break"
    )


def test_a_portal_waits_until_it_is_left():
    scene = level().thing("portal", 150, 368, 16, 32, to=3).thing("portal", 800, 368, 16, 32, to=2)
    trace = scene.run("right:22 wait:60 right:20 left:30")
    there, back = ticks_with(trace, "portal")
    assert (trace[there - 1].x, trace[there - 1].vx, trace[back - 1].x) == (808, 150, 158) and back > 102


@pytest.mark.parametrize("speed", [600, 6000, 24_000, 120_000])
def test_no_speed_takes_a_saw_through_a_character(speed):
    trace = level().rect(20, 384, 4, 4, "hazard", move_x=200, speed=speed).run("wait:10")
    assert ticks_with(trace, "death")[0] == math.ceil(70.01 / speed * 60)


def test_things_go_round_an_orbit_or_swing_and_a_solid_with_a_path_carries():
    scene = (
        level(410, 300).add(None, Shape(((300, 200),))).thing("pickup", 332, 196, 16, 8, orbit=2, speed=math.tau * 40)
    )
    scene.rect(332, 226, 16, 8, "hazard", orbit=2, swing=True, speed=2 * 50 * math.atan2(40, 30))
    game = scene.rect(400, 300, 40, 8, move_x=100, speed=60).simulation()
    play(game, "wait:15")
    assert game.pose(game.objects("pickup")[0])[:2] == pytest.approx((-40, 40), abs=0.1)
    play(game, "wait:45")
    assert game.pose(game.objects("hazard")[0])[:2] == pytest.approx((-80, 0), abs=0.1)
    assert game.player.x == pytest.approx(470)


def test_a_hurt_knocks_back_stuns_and_makes_safe_for_a_second():
    game = level(health=3).rect(150, 300, 400, 100, "hazard", damage=1).simulation()
    trace = play(game, "right:160")
    first, second, third = ticks_with(trace, "hurt")
    assert (second - first, third - second, ticks_with(trace, "death")) == (60, 60, [third])
    assert trace[first + 10].x < trace[first].x - 10 and game.player.health == 3


@pytest.mark.parametrize(
    ("kind", "properties", "words"),
    [
        ("pickup", {"amount": "lots"}, "object 2: property 'amount' must be a number"),
        ("pickup", {"amount": 1.5}, "whole number"),
        ("switch", {"hold": "maybe"}, "true or false"),
        ("enemy", {"kind": "flier"}, "did you mean 'flyer'"),
        ("enemy", {"facing": "up"}, "left, right"),
        ("pickup", {"path": 99}, "its path is object 99"),
    ],
)
def test_a_bad_property_is_named_on_loading_and_on_adding(kind, properties, words):
    with pytest.raises(InputError, match=words):
        level().thing(kind, 0, 0, **properties).simulation()
    game = level().simulation()
    before = game.state_hash()
    with pytest.raises(InputError, match=words):
        game.add_object(kind, (0, 0, 9, 9), properties=properties)
    assert game.state_hash() == before


@pytest.mark.parametrize(("own", "moved"), [({}, 25), ({"path_speed": 20}, 10)])
def test_a_springs_speed_is_not_its_speed_along_a_path(own, moved):
    spring = ("spring", (96, 48, 16, 16), {"speed": 900, "move_x": 100, **own})
    game = Simulation(Level.from_rects([(0, 64, 320, 16)], (16, 64), objects=[spring]), rules="standard")
    play(game, "wait:30")
    assert game.pose(game.objects("spring")[0])[0] == pytest.approx(moved)
