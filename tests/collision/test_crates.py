"""Crates and see-saws."""

import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, play, ticks_with


def settled(scene, ticks):
    simulation = scene.simulation()
    play(simulation, f"wait:{ticks}")
    return simulation.world.bodies


def test_a_stack_falls_into_place_and_stays():
    scene = Scene()
    for level in range(5):
        scene.rect(300, 380 - 18 * level, 16, 16, "crate")
    for level, crate in enumerate(reversed(settled(scene, 400))):
        assert (crate.dx, crate.home_y + crate.dy) == approx((0, 392 - 16 * level), abs=0.5)


@pytest.mark.parametrize("size", [4, 16])
@pytest.mark.parametrize("role", ["solid", "oneway"])
def test_a_long_drop_never_goes_through_a_line(role, size):
    scene = Scene(floor=False).line((0, FLOOR), (2000, FLOOR), role=role)
    for number in range(20):
        scene.rect(200 + 60 * number, -300 - 37.3 * number, size, size, "crate")
    assert [crate.home_y + crate.dy for crate in settled(scene, 200)] == approx([FLOOR - size / 2] * 20, abs=0.1)


def test_a_crate_thrown_up_passes_a_two_way_platform_and_lands_on_it():
    simulation = Scene().rect(300, 384, 16, 16, "crate").rect(250, 340, 100, 4, "oneway").simulation()
    crate = simulation.world.body(2)
    crate.apply_impulse(0, -500, 308, 392)
    play(simulation, "wait:120")
    assert crate.dy == approx(-60, abs=0.1)


def test_a_crate_slides_over_seams_without_catching():
    scene = Scene(floor=False).rect(200, 384, 16, 16, "crate")
    for x in range(0, 1600, 16):
        scene.rect(x, FLOOR, 16, 16, friction=0)
    simulation = scene.simulation()
    crate = simulation.world.body(1)
    crate.apply_impulse(200, 0, 208, 392)
    play(simulation, "wait:300")
    assert (crate.dx, crate.dy, crate.angle) == (approx(1000, abs=3), approx(0, abs=0.1), approx(0, abs=1e-3))


@pytest.mark.parametrize("by", [(0, -200), (200, 0)])
def test_a_crate_rides_a_mover_and_a_character_rides_the_crate(behaviour, by):
    scene = Scene(100, 344).rect(92, 344, 16, 16, "crate").mover(60, 360, 80, 8, by, 40)
    trace = scene.run("wait:150", behaviour=behaviour)
    assert all(frame.grounded for frame in trace)
    assert (trace[-1].x, trace[-1].y) == approx((100 + by[0] / 2, 344 + by[1] / 2), abs=1.5)


@pytest.mark.parametrize("conveyor", [50, -50])
def test_a_conveyor_carries_a_crate(conveyor):
    scene = Scene(floor=False).rect(0, FLOOR, 2000, 16, conveyor=conveyor).rect(500, 384, 16, 16, "crate")
    assert settled(scene, 120)[0].dx == approx(2 * conveyor, abs=3)


def test_a_crate_blocks_it_and_holds_it_perfectly_still(behaviour):
    scene = Scene().rect(150, 384, 16, 16, "crate")
    assert scene.run("right:90", behaviour=behaviour)[-1].x == approx(144, abs=0.05)
    on_top = Scene(158, 384).rect(150, 384, 16, 16, "crate").run("wait:200", behaviour=behaviour)
    assert is_still(on_top[20:]) and on_top[-1].y == approx(384, abs=0.05)


def test_walks_along_a_row_of_crates_with_no_step_height(behaviour):
    scene = Scene(108, 384)
    for index in range(8):
        scene.rect(100 + 16 * index, 384, 16, 16, "crate", mass=1 + index % 3 * 5)
    trace = scene.run("wait:10 right:40", behaviour=behaviour)
    assert all(frame.grounded for frame in trace) and trace[-1].x > 180


def test_a_falling_crate_comes_to_rest_on_its_head_and_falls_when_it_leaves(behaviour):
    simulation = Scene().rect(92, 100, 16, 16, "crate").simulation(behaviour=behaviour)
    crate = simulation.world.body(2)
    assert not ticks_with(play(simulation, "wait:90"), "crush") and crate.dy == approx(260, abs=0.05)
    play(simulation, "right:60")
    assert crate.dy == approx(284, abs=0.1)


def test_a_see_saw_gives_under_its_weight_and_levels_out_again(behaviour):
    simulation = Scene(140, 340).rect(50, 340, 100, 6, "seesaw", limit=20).simulation(behaviour=behaviour)
    plank = simulation.world.body(2)
    trace = play(simulation, "wait:120")
    assert math.degrees(plank.angle) == approx(20, abs=0.5) and all(frame.grounded for frame in trace)
    assert (plank.dx, plank.dy) == approx((0, 0), abs=0.1) and trace[-1].y > 350
    play(simulation, "right:40 wait:200")
    assert math.degrees(plank.angle) == approx(0, abs=0.5)
