"""Surfing, ramp sliding, and the collision faults that other controllers are known for."""

import itertools
import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, play, rise, ticks_with
from source_units import GRAVITY, HAMMER, JUMP, PRESETS, moving

pytestmark = pytest.mark.parametrize("preset", PRESETS)
STARTS = (100, 100.37, 101.81)


def ramp(scene, x, run, degrees, role="solid"):
    return scene.convex((x, FLOOR), (x + run, FLOOR - rise(run, degrees)), (x + run, FLOOR), role=role)


def surf_ramp(degrees):
    bottom = 50 + rise(400, degrees)
    return Scene(107, 50, floor=False).convex((100, 50), (500, bottom), (100, bottom))


def speed(frame):
    return math.hypot(frame.vx, frame.vy)


@pytest.mark.parametrize("degrees", [46, 60, 80])
def test_surfing_is_frictionless(preset, degrees):
    trace = surf_ramp(degrees).run("wait:70", preset)
    assert speed(trace[69]) - speed(trace[39]) == approx(GRAVITY[preset] * math.sin(math.radians(degrees)) / 2)
    assert trace[69].vy / trace[69].vx == approx(rise(1, degrees))
    assert not any(frame.grounded for frame in trace)


@pytest.mark.parametrize("degrees", [46, 56])
def test_steering_into_a_surf_ramp_holds_but_never_climbs(preset, degrees):
    trace = surf_ramp(degrees).run("wait:30 left:150", preset)
    assert all(b.y >= a.y - 1e-6 for a, b in itertools.pairwise(trace))
    assert trace[-1].y == approx(trace[-30].y)


@pytest.mark.parametrize("buttons", ["right", "right+strafe"])
def test_a_steep_ramp_cannot_be_climbed_from_its_foot(preset, buttons):
    trace = ramp(Scene(), 107, 200, 47).run(f"{buttons}+jump:1 {buttons}:300", preset)
    assert FLOOR - min(frame.y for frame in trace) < 2 * JUMP[preset] ** 2 / (2 * GRAVITY[preset])


@pytest.mark.parametrize("degrees", [20, 45, 60])
def test_a_fast_runner_slides_up_a_ramp_and_flies_off(preset, degrees):
    run, angle = 60 / rise(1, degrees), math.radians(degrees)
    trace = play(moving(preset, 900, ramp(Scene(), 110, run, degrees)), "wait:60")
    along = 900 * (1 - 4 / 60) * math.cos(angle)
    assert (trace[0].vx, trace[0].vy) == approx((along * math.cos(angle), -along * math.sin(angle)))
    assert speed(trace[2]) == approx(along - 2 * GRAVITY[preset] * math.sin(angle) / 60)
    assert not any(frame.grounded for frame in trace)
    assert trace[-1].y < FLOOR - 100


def test_a_ramp_slide_ends_below_the_launch_speed(preset):
    trace = play(moving(preset, 300, ramp(Scene(), 107, 600, 30)), "wait:240")
    (landing,) = ticks_with(trace, "land")
    assert -trace[landing - 2].vy == approx(180 * HAMMER, abs=GRAVITY[preset] / 4 / 60)
    assert is_still(trace[-30:])


def test_landing_downhill_turns_the_fall_into_speed(preset):
    trace = Scene(107, 200).convex((100, 300), (200, 400), (100, 400)).run("wait:70", preset)
    landing = ticks_with(trace, "land")[0]
    assert trace[landing - 1].vx == approx(GRAVITY[preset] * landing / 60 / 2)


def test_only_great_speed_leaves_a_crest(preset):
    for vx, leaves in ((200, False), (900, True)):
        hill = Scene(100, 300).convex((0, 300), (110, 300), (210, 400), (0, 400))
        assert any(not frame.grounded for frame in play(moving(preset, vx, hill), "wait:10")) == leaves


@pytest.mark.parametrize("x", STARTS)
@pytest.mark.parametrize("buttons", ["right", "right+sprint", "right+down"])
def test_a_hill_is_crossed_on_the_ground(preset, buttons, x):
    trace = Scene(x).convex((110, FLOOR), (140, FLOOR - 30), (170, FLOOR)).run(f"{buttons}:220", preset)
    assert all(frame.grounded for frame in trace)
    assert trace[-1].x > 180


def test_it_rests_on_the_steepest_walkable_slope(preset):
    trace = ramp(Scene(), 110, 200, 45.5).run("right:40 wait:90", preset)
    assert trace[-1].y < FLOOR - 20
    assert is_still(trace[-30:])


@pytest.mark.parametrize("x", STARTS)
def test_no_jitter_where_a_ramp_meets_a_wall_or_a_roof(preset, x):
    walled = ramp(Scene(x), 110, 30, 45).rect(140, 200, 20, 200).run("right+sprint:60", preset)
    roofed = ramp(Scene(x), 110, 100, 30).rect(50, FLOOR - 58, 200, 10).run("right+sprint:60", preset)
    assert is_still(walled[40:]) and is_still(roofed[40:])
    assert roofed[-1].y - roofed[-1].height == approx(FLOOR - 48, abs=0.05)


def test_a_v_supports_a_jump(preset):
    scene = Scene(103, 340).convex((50, 300), (100, 387), (50, 387)).convex((150, 300), (150, 387), (100, 387))
    trace = scene.run("wait:120 jump:5", preset)
    assert trace[119].grounded and is_still(trace[100:120])
    assert ticks_with(trace, "jump") == [121]


def test_an_overhang_deflects_a_jump(preset):
    scene = Scene().convex((120, 340), (180, 340), (180, 400))
    trace = scene.run("right+sprint:14 right+jump:60", preset)
    assert trace[-1].grounded and trace[-1].x == approx(180 - trace[-1].height - trace[-1].width / 2, abs=0.05)


def test_a_two_way_slope_is_climbed_and_one_overhead_is_passed(preset):
    scene = ramp(Scene(), 110, 200, 30, "oneway").rect(100, FLOOR - 48, 60, 4, "oneway")
    trace = scene.run("right:100", preset)
    assert all(frame.grounded for frame in trace)
    assert FLOOR - trace[-1].y == approx(rise(trace[-1].x + trace[-1].width / 2 - 110, 30), abs=0.05)


def test_wall_seams_do_not_slow_a_fall(preset):
    tiled = Scene(100, 100)
    for y in range(0, FLOOR, 16):
        tiled.rect(107, y, 16, 16)
    assert [f.y for f in tiled.run("right:60", preset)] == approx([f.y for f in Scene(100, 100).run("wait:60", preset)])


def test_steps_of_18_units_are_climbed_and_no_higher(preset):
    for units, climbed in ((18, True), (18.5, False)):
        trace = Scene().rect(120, FLOOR - units * HAMMER, 200, 20).run("right:60", preset)
        assert (trace[-1].x > 120) == climbed


def test_a_thin_wall_stops_the_greatest_speed(preset):
    for buttons in ("wait", "jump+turn"):
        last = play(moving(preset, 1e5, Scene().rect(150, 0, 0.5, FLOOR)), f"{buttons}:10")[-1]
        assert (last.x, last.vx) == (approx(150 - last.width / 2, abs=0.05), 0)


def test_a_lift_is_ridden_and_its_speed_kept_on_jumping(preset):
    trace = Scene(100, 300).mover(80, 300, 40, 8, by=(400, 0), speed=60).run("wait:30 jump:10", preset)
    assert trace[29].x == approx(130)
    assert trace[-1].vx == approx(60)


@pytest.mark.parametrize("max_speed", [400, 600, 3000])
def test_a_plain_run_keeps_to_the_ground_at_any_max_speed(preset, max_speed):
    hill = Scene(width=9000).convex((300, FLOOR), (500, FLOOR - 150), (700, FLOOR))
    trace = hill.run("right:120", preset, max_speed=max_speed, wish_speed=0)
    assert trace[-1].x > 700 and all(frame.grounded for frame in trace)
