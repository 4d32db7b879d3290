"""Pushing crates."""

import math
from itertools import pairwise

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play, rise


def push(scene, behaviour, script="right:120", rate=60):
    simulation = scene.simulation(rate=rate, behaviour=behaviour, abilities={"push": {}})
    return play(simulation, script), next(body for body in simulation.world.bodies if body.dynamic)


def crate(size=16, **properties):
    return Scene().rect(120, FLOOR - size, size, size, "crate", **properties)


def speeds(trace, rate=60):
    return [(b.x - a.x) * rate for a, b in pairwise(trace)]


@pytest.mark.parametrize("size", [8, 32])
@pytest.mark.parametrize("mass", [0.3, 1, 4])
def test_a_crate_slides_evenly_and_the_heavier_the_slower(behaviour, size, mass):
    trace, body = push(crate(size, mass=mass), behaviour)
    steady = speeds(trace[40:])
    assert max(steady) - min(steady) < 1
    assert (steady[0], trace[-1].vx) == approx((140 / (1 + mass),) * 2, abs=0.5)
    assert (body.angle, trace[-1].x + 6) == (approx(0, abs=0.01), approx(120 + body.dx, abs=0.1))


@pytest.mark.parametrize("rate", [30, 240])
def test_the_pace_does_not_depend_on_the_tick_rate(behaviour, rate):
    trace, _ = push(crate(), behaviour, f"right:{2 * rate}", rate)
    assert speeds(trace[rate:], rate) == approx([70] * (rate - 1), abs=0.5)


def test_it_pushes_to_the_left_and_lets_go(behaviour):
    trace, body = push(Scene().rect(70, FLOOR - 16, 16, 16, "crate"), behaviour, "left:40 right:40")
    assert -45 < body.dx < -30
    assert trace[-1].x > 100


def test_without_the_ability_or_against_a_great_mass_the_crate_stays(behaviour):
    assert crate().run("right:60", behaviour=behaviour)[-1].x == approx(114, abs=0.05)
    assert push(crate(mass=50), behaviour)[0][-1].x == approx(114, abs=0.5)


def test_a_crate_against_a_wall_comes_to_rest(behaviour):
    trace, body = push(crate().rect(160, 300, 16, 100), behaviour, "right:180")
    assert body.dx == approx(24, abs=0.3)
    assert max(frame.x for frame in trace[90:]) - min(frame.x for frame in trace[90:]) < 0.05


def test_a_row_of_crates_is_pushed_as_one(behaviour):
    trace, _ = push(crate().rect(136, FLOOR - 16, 16, 16, "crate"), behaviour)
    assert 30 < min(speeds(trace[50:])) <= max(speeds(trace[50:])) < 70


def test_a_crate_goes_up_a_gentle_slope(behaviour):
    scene = crate().convex((150, FLOOR), (550, FLOOR - rise(400, 14)), (550, FLOOR))
    trace, body = push(scene, behaviour, "right:180")
    assert body.dy < -25
    assert min(speeds(trace[120:])) > 50


def test_a_crate_is_pushed_along_a_moving_platform(behaviour):
    scene = Scene(100, 300).mover(50, 300, 400, 16, (500, 0), 100).rect(120, 284, 16, 16, "crate")
    trace, _ = push(scene, behaviour)
    assert speeds(trace[60:]) == approx([170] * 59, abs=0.5)


def test_the_crate_underfoot_is_not_pushed(behaviour):
    _, body = push(Scene(125, FLOOR - 16).rect(120, FLOOR - 16, 60, 16, "crate"), behaviour, "right:20")
    assert body.dx == approx(0, abs=0.02)


@pytest.mark.parametrize("kinds", [("solid", "oneway"), ("solid", "mover"), ("oneway", "mover"), ("crate",)])
@pytest.mark.parametrize(("width", "height", "mass"), [(16, 16, 1), (16, 16, 8), (8, 8, 0.3), (12, 32, 2)])
def test_a_crate_slides_upright_and_evenly_over_joins(kinds, width, height, mass):
    scene = Scene(110, 384).rect(120.37, 384 - height, width, height, "crate", mass=mass)
    for index in range(16):
        scene.rect(96 + 16 * index, 384, 16, 16, kinds[index % len(kinds)])
    game, turns, places = scene.simulation(abilities={"push": {}}), [], []
    for _ in range(90):
        play(game, "right:1")
        dx, _, turn = game.pose(game.objects("crate")[0])
        turns.append(abs(turn))
        places.append(dx)
    steps = [(b - a) * 60 for a, b in pairwise(places[20:])]
    assert max(turns) < 3 and steps == approx([140 / (1 + mass)] * 69, abs=2)


@pytest.mark.parametrize("angle", [-45, -26.57, -14, 14, 26.57, 45])
@pytest.mark.parametrize("side", [1, -1])
def test_a_crate_stays_ahead_and_never_rolls_onto_a_slope_along_it_and_off_it(behaviour, angle, side):
    def at(x, y):
        return 500 + x * side, y

    end = FLOOR - rise(48, angle)
    scene = Scene(*at(-40, FLOOR), floor=False).rect(492 - 24 * side, FLOOR - 16, 16, 16, "crate")
    scene.polygon(at(-99, FLOOR), at(0, FLOOR), at(48, end), at(400, end), at(400, 500), at(-99, 500))
    game = scene.simulation(behaviour=behaviour, abilities={"push": {}}, step_height=6)
    body = game.world.body(1)
    for _ in range(150):
        play(game, "right:1" if side > 0 else "left:1")
        assert (body.home_x + body.dx - game.player.x) * side > 8 and game.player.grounded
        assert abs(math.degrees(body.angle)) < abs(angle) + 5
    assert (body.dx * side > 100, body.dy, body.angle) == (True, approx(end - FLOOR, abs=0.1), approx(0, abs=0.02))


def test_the_pusher_never_steps_onto_a_low_crate_as_it_tips_over_a_crest():
    scene = Scene(452, floor=False).rect(460, FLOOR - 12, 32, 12, "crate")
    game = scene.polygon((300, FLOOR), (500, FLOOR), (564, 464), (900, 464), (900, 510), (300, 510)).simulation(
        "advanced"
    )
    body = game.world.body(1)
    for _ in range(120):
        play(game, "right:1")
        assert body.home_x + body.dx - game.player.x > 12
    assert body.dy == approx(64, abs=0.1)


@pytest.mark.parametrize("role", ["solid", "mover"])
@pytest.mark.parametrize("start", [120, 120.37, 120.8])
def test_a_crate_rides_over_a_join_that_was_drawn_a_little_high(role, start):
    scene = Scene().rect(start, FLOOR - 16, 16, 16, "crate").rect(150, FLOOR - 0.4, 100, 0.4, role)
    game = scene.simulation("advanced")
    play(game, "right:60")
    body = game.world.body(2)
    assert (body.dx > 50, body.dy, body.angle) == (True, approx(-0.4, abs=0.05), approx(0, abs=0.01))


def test_what_stands_on_a_crate_comes_along_and_slows_it(behaviour):
    trace, _ = push(crate().rect(120, FLOOR - 32, 16, 16, "crate", mass=2), behaviour)
    assert speeds(trace[60:]) == approx([35] * 59, abs=0.5)


def test_a_crate_goes_through_a_tunnel_of_its_own_height(behaviour):
    _, body = push(crate(32).rect(170, 300, 40, 68), behaviour)
    assert body.dx > 125
