"""The momentum behaviour on slopes, curves and loops."""

import itertools
import math

import pytest
from pytest import approx
from scenes import FLOOR, TOLERANCE, Scene, depth_in, is_still, play, rise, ticks_with

from platformer.kcc.controllers.files import load_controller


def arc(x, y, radius, start, end, pieces):
    """Points of a circle, by degrees from its bottom toward the right."""
    angles = (math.radians(start + (end - start) * i / pieces) for i in range(pieces + 1))
    return [(x + radius * math.sin(angle), y + radius * math.cos(angle)) for angle in angles]


def half_pipe(start=100, radius=64, pieces=24):
    scene = Scene(start)
    for a, b in itertools.pairwise(arc(900, FLOOR - radius, radius, 0, 180, pieces)):
        scene.convex(a, b, (1100, b[1]), (1100, a[1]))
    return scene


def loop(start, radius=64):
    """Two two-way ramps that cross, under a solid arch."""
    scene, y = Scene(start), FLOOR - radius
    scene.line(*arc(984, y, radius, 0, 90, 12), role="oneway").line(*arc(1016, y, radius, 270, 360, 12), role="oneway")
    return scene.line(*arc(1000, y, radius - 16, 90, 270, 24))


def speed(frame):
    return math.hypot(frame.vx, frame.vy)


@pytest.mark.parametrize(("radius", "pieces"), [(40, 16), (64, 8), (64, 24), (80, 200)])
@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_held_direction_drives_it_round_a_half_pipe(radius, pieces, rate):
    trace = half_pipe(100.37, radius, pieces).run(f"right:{rate * 9 // 2}", "hedgehog", rate)
    run = list(itertools.takewhile(lambda frame: frame.grounded, trace))
    assert run[-1].y - 16 == approx(FLOOR - 2 * radius, abs=2)
    assert run[-1].vx < -200


def test_with_no_run_up_it_drops_off_the_wall():
    trace = half_pipe(880).run("right:300", "hedgehog")
    assert min(frame.y for frame in trace) > FLOOR - 40


def test_it_lets_go_of_a_wall_at_its_grip_speed():
    trace = half_pipe(radius=150).run("right:300", "hedgehog", max_speed=300, acceleration=150)
    last = [*itertools.takewhile(lambda frame: frame.grounded, trace)][-1]
    assert 140 <= speed(last) < 150 and last.y < FLOOR - 100


@pytest.mark.parametrize(("way", "start", "end"), [("right", 300, 1200), ("left", 1700, 800)])
def test_a_loop_crosses_itself_from_either_side(way, start, end):
    trace = loop(start).run(f"{way}:300", "hedgehog")
    assert all(frame.grounded for frame in trace)
    assert min(frame.y for frame in trace) == approx(FLOOR - 112 + 16, abs=1.5)
    turns = [key for key, _ in itertools.groupby(frame.vx > 0 for frame in trace if frame.vx)]
    assert len(turns) == 3 and (trace[-1].x > end) == (way == "right")


@pytest.mark.parametrize("top_speed", [960, 6000, 30_000])
def test_no_speed_takes_it_into_a_curve(top_speed):
    scene = half_pipe()
    trace = scene.run("right:90", "hedgehog", max_speed=top_speed, acceleration=top_speed * 60)
    assert max(frame.x for frame in trace) < 964


def ramp(degrees, length=300):
    return Scene(100).convex((600, FLOOR), (600 + length, FLOOR - rise(length, degrees)), (600 + length, FLOOR))


def test_a_slope_takes_its_sine_of_the_pull():
    trace = ramp(30).run("right:160 wait:20", "hedgehog")
    assert speed(trace[-11]) - speed(trace[-1]) == approx((168.75 + 450 * 0.5) / 6, abs=0.01)


def test_it_jumps_along_the_normal():
    before, after = ramp(30).run("right:165 jump:1", "hedgehog")[-2:]
    assert (after.vx - before.vx, after.vy - before.vy - 787.5 / 60) == approx((-195, -390 * 0.75**0.5), abs=0.01)


def test_it_flies_off_a_ramp_that_ends_in_a_drop():
    trace = ramp(30, 48).run("right:200", "hedgehog")
    first = next(frame for frame in trace if not frame.grounded)
    assert first.vy / first.vx == approx(-rise(1, 30))
    assert min(frame.y for frame in trace) < FLOOR - rise(48, 30) - 15


def test_it_can_stand_on_a_floor_and_trudge_up_it():
    simulation = ramp(45).simulation("hedgehog")
    simulation.teleport(simulation.player, 700, 292)
    assert is_still(play(simulation, "wait:30"))
    assert speed(play(simulation, "right:60")[-1]) == approx(30)


def test_a_roll_gains_more_downhill_and_cannot_be_sped_up():
    hill = Scene(50, 100).convex((0, 100), (300, 100), (300, FLOOR), (0, FLOOR))
    hill.convex((300, 100), (300 + 300 * 3**0.5, FLOOR), (300, FLOOR))
    trace = hill.run("right:115 right+down:20", "hedgehog")
    assert ticks_with(trace, "roll") == [116]
    assert speed(trace[-1]) - speed(trace[-11]) == approx((1125 * 0.5 - 84.375) / 6, abs=0.01)


@pytest.mark.parametrize("preset", ["simple", "advanced", "source"])
def test_another_behaviour_falls_off_the_roof(preset):
    scene = half_pipe()
    simulation = scene.simulation("hedgehog")
    player = simulation.player
    while player.floor_normal is None or player.floor_normal[1] < 0.5:
        play(simulation, "right:1")
    simulation.swap(player, load_controller(preset))
    assert not player.grounded
    for frame, solid in itertools.product(play(simulation, "wait:120"), scene.solids):
        assert depth_in(frame.x, frame.y, frame.width, frame.height, solid) <= TOLERANCE
    assert player.y > FLOOR - 20
