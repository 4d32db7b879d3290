"""A turned level with turned input gives the turned path, whatever the controller."""

import dataclasses
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from random_levels import (
    check_room,
    random_bowl,
    random_controller,
    random_inputs,
    random_laps,
    random_room,
    random_runner,
)
from scenes import FLOOR, Scene, play, ticks_with
from turned_levels import TURNS, turned_input, turned_level

from platformer.errors import InputError
from platformer.kcc.controllers.files import load_controller
from platformer.kcc.input import LEFT, RIGHT, Input
from platformer.level.model import Level
from platformer.level.roles import Role
from platformer.simulation.simulation import Simulation

randoms = st.integers(0, 2**32).map(random.Random)


def assert_turns(level, control, inputs, gravity):
    """Returns the events that were seen."""
    plain, turned = (Simulation(each, control, rules="standard") for each in (level, turned_level(level, gravity)))
    seen = set()
    for controls in inputs:
        plain.step(controls)
        turned.step(turned_input(controls, gravity))
        one, other = plain.player, turned.player
        assert math.dist(TURNS[gravity][0](one.x, one.y), (other.x, other.y)) <= 0.01, f"tick {plain.tick}"
        assert (one.state.name, one.events, one.health) == (other.state.name, other.events, other.health)
        seen |= {*one.events, one.state.name}
    return seen


@pytest.mark.parametrize("gravity", TURNS)
@settings(max_examples=settings().max_examples // 3)
@given(rng=randoms)
def test_random_rooms(gravity, rng):
    control, level = random_controller(rng), random_room(rng).level()
    for mover in list(level.objects(Role.MOVER))[1:]:  # two that push at once do so in an order that turning changes
        mover.properties.update(move_x=0, move_y=0, spin=0)
    assert_turns(level, control, random_inputs(rng.random(), 200), gravity)


@pytest.mark.parametrize("gravity", TURNS)
def test_a_thick_two_way_mover_holds_on_the_side_that_faces_up(gravity):
    scene = Scene(100, 40).rect(0, 200, 400, 190, "mover", oneway=True)
    assert "land" in assert_turns(scene.level(), load_controller("simple"), [Input()] * 40, gravity)


@pytest.mark.parametrize("gravity", TURNS)
def test_curves(gravity):
    rng = random.Random(gravity)
    for _ in range(3):
        assert_turns(random_bowl(rng).level(), random_runner(rng), random_laps(rng)[:120], gravity)


def course():
    scene = Scene(40, width=900, health=3)
    for x, y, width, height, kind, properties in [
        (70, 390, 8, 8, "target", {}),
        (100, 384, 16, 16, "checkpoint", {}),
        (150, 384, 16, 16, "enemy", {}),
        (220, 394, 16, 6, "spring", {"speed": 300}),
        (260, 300, 90, 100, "water", {}),
        (370, 300, 60, 100, "wind", {"force_x": -200, "force_y": -1500}),
        (450, 384, 16, 16, "enemy", {"kind": "chaser", "blocks": "top"}),
        (500, 392, 32, 8, "crumble", {}),
        (560, 340, 16, 60, "portal", {"to": "exit"}),
        (700, 390, 16, 10, "hazard", {}),
    ]:
        is_role = kind in set(Role)
        scene.rect(x, y, width, height, kind if is_role else "", **properties)
        scene.objects[-1] = dataclasses.replace(scene.objects[-1], class_name="" if is_role else kind)
    scene.rect(640, 360, 16, 30, "")
    scene.objects[-1] = dataclasses.replace(scene.objects[-1], name="exit")
    return scene.level()


@pytest.mark.parametrize("gravity", TURNS)
def test_things_and_roles(gravity):
    seen = set()
    for seed in range(3):
        inputs = [Input(each.held & ~LEFT | RIGHT) for each in random_inputs(seed, 500)]
        seen |= assert_turns(course(), load_controller("explorer"), inputs, gravity)
    assert seen >= {"hit", "checkpoint", "hurt", "spring", "splash", "portal", "respawn"}


@settings(max_examples=settings().max_examples // 3)
@given(randoms)
def test_turning_at_any_moment_leaves_it_clear_and_in_the_room(rng):
    scene = random_room(rng, crates=True)

    def turn(simulation):
        if rng.random() < 0.05:
            rng.choice(simulation.players).turn(rng.choice(["down", *TURNS]))

    assert check_room(scene, random_controller(rng), [random_inputs(rng.random(), 150)], turn)[0] > 0


@pytest.mark.parametrize("gravity", TURNS)
def test_a_turned_rider_is_saved_and_restored(gravity):
    level = turned_level(Scene(300, 300).mover(280, 300, 60, 8, (90, -30), oneway=True, spin=5).level(), gravity)
    first, second = (Simulation(level, rules="standard") for _ in range(2))
    play(first, "wait:20")
    assert first.player.floor is first.world.body(2)
    second.load(first.save())
    snapshot, rest = first.snapshot(), play(first, "wait:20 jump:60")
    first.restore(snapshot)
    assert play(first, "wait:20 jump:60") == rest == play(second, "wait:20 jump:60")


@pytest.mark.parametrize(("gravity", "feet"), [("up", (40, 32)), ("right", (64, 44)), ("left", (16, 44))])
def test_two_way_tiles_hold_from_the_side_that_gravity_comes_from(gravity, feet):
    rows = ["......", ".=====", "=.P.==", "=...==", "======", "......"]
    simulation = Simulation(Level.from_grid(rows, 16, {"=": "oneway", "P": "spawn"}), load_controller("simple"))
    simulation.teleport(simulation.player, 40, 56)
    simulation.player.gravity = gravity
    last = play(simulation, "wait:30")[-1]
    assert (last.x, last.y, last.grounded, last.gravity) == (*map(approx, feet), True, gravity)


def test_an_edit_reaches_a_turned_character():
    simulation = Scene().rect(0, 300, 200, 16).rect(0, 200, 200, 16).simulation()
    simulation.player.gravity = "up"
    assert play(simulation, "wait:40")[-1].y == approx(316)
    assert (simulation.player.floor_normal, simulation.player.bounds) == ((0, 1), approx((94, 316, 106, 340)))
    simulation.remove_object(simulation.objects("solid")[1])
    assert play(simulation, "wait:40")[-1].y == approx(216)


def test_gravity_from_code_outlasts_a_death_and_a_flip_does_not():
    simulation = Scene().simulation("flip")
    trace = play(simulation, "jump:1 wait:5 jump:1 wait:120")
    assert trace[0].gravity == "up" and trace[0].vy < 0
    assert [event for frame in trace for event in frame.events] == ["launch", "gravity", "death", "respawn"]
    assert (simulation.player.gravity, simulation.player.y) == ("down", FLOOR)
    simulation.player.gravity = "up"
    simulation.respawn(simulation.player)
    assert (simulation.player.gravity, simulation.player.y) == ("up", FLOOR - 24)


@pytest.mark.parametrize(("top", "gravity", "y"), [(216, "up", 216), (300, "down", FLOOR), (384, "down", FLOOR)])
def test_a_flipper_respawns_on_the_roof_at_a_checkpoint_that_hangs_from_it(top, gravity, y):
    simulation = Scene().rect(0, 200, 600, 16).rect(92, top, 16, 16, "checkpoint").simulation("flip")
    play(simulation, "jump:60")
    simulation.kill(simulation.player)
    assert ticks_with(play(simulation, "wait:40"), "respawn")
    assert (simulation.player.gravity, simulation.player.y) == (gravity, approx(y))


def test_it_does_not_turn_where_it_has_no_room():
    simulation = Scene().rect(80, 300, 13, 100).rect(107, 300, 13, 100).simulation()
    assert not simulation.player.turn("left") and simulation.player.grounded
    assert simulation.player.turn("up")


def test_a_direction_that_there_is_not_is_refused():
    with pytest.raises(InputError, match=r"map.*property 'gravity': there is no 'upp'; did you mean 'up'"):
        Simulation(Scene(gravity="upp").level(), rules="standard")
    with pytest.raises(ValueError, match="gravity has no direction 'north'"):
        Scene().simulation().player.gravity = "north"
    for level, rules in ((Scene(gravity="up").level(), None), (Scene(gravity=9.8).level(), "standard")):
        assert Simulation(level, rules=rules).player.gravity == "down"
