"""Ledge grabs."""

import itertools

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, ticks_with


def run(scene, script, **settings):
    return scene.run(script, ledge_grab=True, **settings)


def hangs(frame):
    return frame.state == "grab_on_edge"


@pytest.mark.parametrize("fall_speed", [30, 600, 6000])
@pytest.mark.parametrize("start", [100, 100.37, 250])
def test_grabs_at_any_falling_speed_and_hangs_still(fall_speed, start):
    trace = run(
        Scene(293, start, floor=False).rect(300, 320, 100, 80),
        "wait:520",
        max_vertical_speed=fall_speed,
        gravity=90_000,
    )
    assert hangs(trace[-1]) and is_still(trace[-20:]) and len(ticks_with(trace, "ledge_grab")) == 1
    assert (trace[-1].x, trace[-1].y - trace[-1].height) == approx((294, 320))


def test_jump_leaves_with_the_full_impulse_and_down_lets_go_for_good():
    scene = Scene(294, 300).rect(300, 320, 100, 80)
    jumped, dropped = run(scene, "wait:30 jump:1"), run(scene, "wait:30 down:1 right:40")
    assert hangs(jumped[-2]) and (jumped[-1].vy, jumped[-1].events) == (approx(-380), ["jump"])
    assert not any(map(hangs, dropped[30:])) and dropped[-1].y == approx(FLOOR)


def test_no_grab_while_rising_facing_away_or_with_the_setting_off():
    scene = Scene(294).rect(300, 360, 100, 40)
    assert not any(map(hangs, run(scene, "jump:20")))
    assert any(map(hangs, run(scene, "jump:60")))
    assert not any(map(hangs, run(scene, "left:1 jump:60")))
    assert not any(map(hangs, scene.run("jump:60", ledge_grab=False)))


def test_no_grab_on_a_sloping_top():
    scene = Scene(294, 300).convex((300, 320), (400, 310), (400, 400), (300, 400))
    assert not any(map(hangs, run(scene, "right:60")))


@pytest.mark.parametrize("order", list(itertools.permutations(range(4)))[::5])
def test_each_of_four_stacked_ledges_is_grabbed_in_any_order_of_creation(order):
    scene = Scene(294, 100)
    for index in order:
        scene.rect(300, 120 + 40 * index, 50, 8)
    trace = run(scene, "wait:40 down:1 " * 4)
    assert [trace[tick - 1].y - 24 for tick in ticks_with(trace, "ledge_grab")] == approx([120, 160, 200, 240])


def test_no_grab_from_inside_a_two_way_platform():
    thick = Scene().rect(50, 330, 100, 40, "oneway")
    beside_a_wall = Scene(294).rect(200, 325, 100, 40, "oneway").rect(300, 320, 100, 80)
    for scene in (thick, beside_a_wall):
        assert not any(map(hangs, run(scene, "jump:60")))


def test_grabs_the_lip_of_a_concave_shape_and_under_a_low_roof():
    outline = [(300, 200), (400, 200), (400, 400), (340, 400), (340, 324), (300, 324), (300, 320), (380, 320)]
    frame = run(Scene(294, 300).polygon(*outline, (380, 310), (300, 310)), "wait:60")[-1]
    assert hangs(frame) and frame.y == approx(344)


def test_grabs_where_a_roof_keeps_it_from_rising_to_the_ledge():
    frame = run(Scene(294).rect(300, 320, 100, 80).rect(200, 300, 98, 22), "jump:60")[-1]
    assert hangs(frame) and frame.y == approx(346)


@pytest.mark.parametrize("by", [(0, -100), (100, 0), (-100, 0), (0, 40)])
def test_rides_a_moving_ledge(by):
    trace = run(Scene(293.5, 243).mover(300, 220, 100, 40, by, 20), "wait:100")
    assert all(map(hangs, trace[10:]))
    assert (trace[-1].x - trace[-61].x, trace[-1].y - trace[-61].y) == approx([20 * v / max(map(abs, by)) for v in by])


def test_lets_go_when_a_roof_scrapes_it_off_a_rising_ledge():
    trace = run(Scene(294, 243).mover(300, 220, 100, 40, (0, -150), 60).rect(200, 150, 99, 30), "wait:120")
    assert hangs(trace[20]) and trace[-1].y == approx(FLOOR) and not ticks_with(trace, "crush")
