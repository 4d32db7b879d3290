"""The dash."""

import math
from itertools import pairwise

import pytest
from pytest import approx
from scenes import FLOOR, Scene, rise, ticks_with

DIAGONAL = math.sqrt(0.5)


def dash(scene, script, behaviour, others=(), rate=60, **settings):
    abilities = {"dash": {"speed": 600, "time": 0.2} | settings} | {name: {} for name in others}
    return scene.run(script, rate=rate, behaviour=behaviour, abilities=abilities)


@pytest.mark.parametrize(
    ("held", "x", "y"),
    [
        ("dash", 1, 0),
        ("left+dash", -1, 0),
        ("up+dash", 0, -1),
        ("down+dash", 0, 1),
        ("left+up+dash", -DIAGONAL, -DIAGONAL),
    ],
)
def test_it_goes_straight_at_a_constant_speed_whatever_is_held_later(behaviour, held, x, y):
    trace = dash(Scene(300, 200), f"{held}:1 right+down:11 wait:1", behaviour)
    for frame in trace[:12]:
        assert (frame.x, frame.y) == approx((300 + x * 10 * frame.tick, 200 + y * 10 * frame.tick))
    assert [frame.state for frame in trace] == ["dash"] * 12 + ["jumping"]
    assert ticks_with(trace, "dash") == [1]


@pytest.mark.parametrize("rate", [25, 60, 144])
def test_its_length_does_not_depend_on_the_tick_rate(behaviour, rate):
    trace = dash(Scene(100, 200), f"dash:{rate // 2}", behaviour, rate=rate, time=0.13, end_speed=0)
    assert trace[-1].x == approx(178)


def test_it_ends_at_its_end_speed(behaviour):
    assert dash(Scene(100, 300), "up+dash:13", behaviour, end_speed=200)[-1].vy == approx(-200 + 20)


@pytest.mark.parametrize("speed", [450, 600, 1e5])
@pytest.mark.parametrize("offset", [0, 0.3, 0.77])
def test_a_thin_wall_ends_it_on_the_tick_of_the_signal(behaviour, speed, offset):
    trace = dash(Scene(100 + offset, 200).rect(130, 0, 0.1, 400), "dash:12", behaviour, speed=speed)
    (tick,) = ticks_with(trace, "tunneling_corrected")
    assert (trace[tick - 1].state, trace[tick - 1].x, trace[tick - 1].vx) == ("jumping", approx(124), 0)


def test_air_charges_start_full_and_come_back_on_landing(behaviour):
    script = "dash:1 wait:4 " * 3 + "wait:60 jump:5 " + "dash:1 wait:4 " * 3
    trace = dash(Scene(100, 200), script, behaviour, time=0.05, cooldown=0, air_charges=2)
    assert ticks_with(trace, "dash") == [1, 6, 81, 86]


def test_a_dash_up_from_the_ground_spends_the_charge(behaviour):
    assert ticks_with(dash(Scene(), "up+dash:1 wait:20 dash:1", behaviour, cooldown=0), "dash") == [1]


def test_the_cooldown_runs_from_its_end_and_an_early_press_is_kept(behaviour):
    trace = dash(Scene(), "dash:1 wait:14 dash:1 wait:24 dash:1 wait:9", behaviour, cooldown=0.5)
    assert ticks_with(trace, "dash") == [1, 43]


@pytest.mark.parametrize("held", ["right", "right+down", "down"])
def test_on_the_ground_it_follows_a_slope(behaviour, held):
    scene = Scene(200, FLOOR - rise(106, 30)).convex((100, FLOOR), (500, FLOOR - rise(400, 30)), (500, FLOOR))
    trace = dash(scene, f"{held}+dash:12", behaviour)
    assert all(frame.grounded for frame in trace)
    assert [math.hypot(b.x - a.x, b.y - a.y) for a, b in pairwise(trace)] == approx([10] * 11)


def test_a_jump_out_of_it_keeps_only_the_end_speed(behaviour):
    trace = dash(Scene(), "right+dash:3 right+jump:1", behaviour, end_speed=150)
    assert (trace[-1].state, trace[-1].vx, trace[-1].vy) == ("jumping", 150, approx(-380))


def test_with_jump_on_the_same_tick_it_jumps_and_then_dashes(behaviour):
    trace = dash(Scene(), "right+jump+dash:13", behaviour, ["jump_buffer", "air_jump"])
    assert (ticks_with(trace, "jump"), ticks_with(trace, "dash"), trace[-1].state) == ([1], [2], "dash")


def test_a_spring_ends_it_and_gives_the_charge_back(behaviour):
    scene = Scene(100, 300).rect(140, 290, 8, 8, "spring", speed=500)
    trace = dash(scene, "dash:8 wait:1 dash:1", behaviour, cooldown=0)
    (tick,) = ticks_with(trace, "spring")
    assert (trace[tick - 1].vy, ticks_with(trace, "dash")) == (-500, [1, 10])


def test_a_diagonal_dash_against_a_wall_goes_along_it(behaviour):
    assert dash(Scene(100, 300).rect(106, 0, 16, 400), "right+up+dash:12", behaviour)[-1].y == approx(180)


@pytest.mark.parametrize("overlap", [0.3, 2, 4])
@pytest.mark.parametrize("way", [-1, 1])
def test_corner_correction_takes_it_over_or_under_a_block(behaviour, overlap, way):
    scene = Scene(100, 200).rect(150, 200 - overlap if way < 0 else 126 + overlap, 30, 50)
    trace = dash(scene, "dash:12", behaviour, ["corner_correction"])
    assert (trace[-1].x, trace[-1].y) == approx((220, 200 + way * overlap))
    assert dash(scene, "dash:12", behaviour)[-1].x == approx(144)


def test_corner_correction_takes_an_upward_dash_past_a_roof(behaviour):
    trace = dash(Scene(100, 300).rect(103, 200, 50, 20), "up+dash:12", behaviour, ["corner_correction"])
    assert (trace[-1].x, trace[-1].y) == approx((97, 180))


@pytest.mark.parametrize("role", ["solid", "oneway"])
@pytest.mark.parametrize("angle", [5, 26.57, 45])
def test_a_dash_that_grazes_a_ramp_goes_on_up_it(role, angle):
    def end(height):
        scene = Scene(185, FLOOR - height).polygon(
            (200, FLOOR), (500, FLOOR - rise(300, angle)), (500, FLOOR), role=role
        )
        return scene.run("right+dash:8", "explorer")[-1]

    assert end(1).state == "dash" and end(1).grounded
    assert end(1).x == approx(end(0).x, abs=2.5)


def test_a_dash_that_grazes_a_sloping_roof_goes_on_under_it():
    scene = Scene(185, 300).convex((100, 262), (400, 262), (400, 295))
    trace = scene.run("right+dash:8", "explorer")
    assert trace[-1].state == "dash" and trace[-1].y > 301 and not ticks_with(trace, "tunneling_corrected")
