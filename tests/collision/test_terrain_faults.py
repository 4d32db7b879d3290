"""Faults that players meet in other controllers, on still terrain: each at several speeds and sub-pixel offsets."""

import math

import pytest
from pytest import approx
from scenes import APEX, FLOOR, Scene, is_still, rise, ticks_with


@pytest.fixture(params=[(60, 0.0), (150, 0.37), (900, 0.81)], ids=lambda pair: f"{pair[0]}px/s")
def pace(request, behaviour):
    """Settings for a 16x32 box, and the sub-pixel offset that goes with them."""
    speed, offset = request.param
    if behaviour == "source":  # faster than this, it leaves a ramp by design
        speed = min(speed, 100)
    return {"behaviour": behaviour, "max_speed": speed, "acceleration": speed * 10, "shape_extents": [8, 16]}, offset


def test_an_acute_wedge_stops_it_at_the_first_contact_with_both_faces(pace):
    settings, offset = pace
    tip = 150 + 60 / math.tan(math.radians(70))
    scene = Scene(120 + offset).convex((150, 400), (tip, 340), (tip, 400)).convex((150, 280), (tip, 280), (tip, 340))
    trace = scene.run("right:240", slope_angle=80, grip_speed=1000, **settings)
    assert all(frame.grounded for frame in trace) and is_still(trace[-30:])
    assert trace[-1].y == approx(340 + 16, abs=0.01)


@pytest.mark.parametrize("right_face", [60, 90, 105])
def test_a_steep_v_supports_it_and_it_can_jump_out(pace, right_face):
    settings, offset = pace
    top = 400 - rise(60, 60)
    lean = (400 - top) / math.tan(math.radians(right_face))
    scene = Scene(160 + offset, 280).convex((140, top), (200, 400), (140, 400))
    trace = scene.convex((200, 400), (200 + lean, top), (300, top), (300, 400)).run("wait:80 jump:8", **settings)
    assert is_still(trace[60:80]) and trace[79].grounded and trace[79].y < 399
    assert ticks_with(trace, "jump") == [81] and trace[79].y - trace[-1].y > 20


def test_a_ramp_under_a_roof_stops_it(pace):
    settings, offset = pace
    scene = Scene(130 + offset).convex((150, 400), (350, 400 - rise(200, 30)), (350, 400)).rect(50, 330, 400, 22)
    trace = scene.run("right:120", **settings)
    assert trace[-1].y == approx(FLOOR - 16, abs=0.01)
    assert all(frame.grounded for frame in trace) and is_still(trace[-20:])


def test_a_sloped_ceiling_deflects_it(pace):
    settings, offset = pace
    trace = Scene(100 + offset).convex((80, 300), (180, 300), (180, 400)).run("right:8 right+jump:90", **settings)
    assert FLOOR - min(frame.y for frame in trace) < APEX - 10
    assert (trace[-1].x, trace[-1].y, trace[-1].grounded) == (approx(140, abs=0.01), approx(FLOOR), True)


def test_no_jitter_where_a_ramp_meets_a_wall(pace):
    settings, offset = pace
    trace = (
        Scene(130 + offset)
        .convex((150, 400), (190, 360), (190, 400))
        .rect(190, 0, 16, 400)
        .run("right:150", **settings)
    )
    assert is_still(trace[-40:]) and (trace[-1].x, trace[-1].y) == approx((182, 360), abs=0.01)


def test_grounded_all_the_way_down_a_ramp(pace):
    settings, offset = pace
    trace = Scene(90 + offset, 350).convex((50, 350), (100, 350), (150, 400), (50, 400)).run("right:120", **settings)
    assert all(frame.grounded for frame in trace) and trace[-1].y == approx(FLOOR)


def test_climbs_a_two_way_ramp_from_a_solid_floor(pace):
    settings, offset = pace
    top = 400 - rise(60, 30)
    trace = Scene(130 + offset).line((150, 400), (210, top), (2000, top), role="oneway").run("right:120", **settings)
    assert all(frame.grounded for frame in trace) and trace[-1].y == approx(top, abs=0.01)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("speed", [2, 150])
def test_a_joint_between_two_way_platforms_is_climbed_at_any_speed(behaviour, speed, order):
    scene = Scene(193, 300)
    for ends in [((100, 300), (200, 300)), ((200, 300), (500, 300 - rise(300, 30)))][::order]:
        scene.line(*ends, role="oneway")
    trace = scene.run("right:90", behaviour=behaviour, max_speed=speed, stop_speed=0)
    assert all(frame.grounded for frame in trace) and trace[-1].x > 194.5
    assert trace[-1].y == approx(300 - rise(trace[-1].x - 194, 30), abs=0.01)


def test_a_two_way_platform_overhead_does_not_block_a_ramp(pace):
    settings, offset = pace
    ramp = Scene(130 + offset).convex((150, 400), (270, 400 - rise(120, 30)), (2000, 400 - rise(120, 30)), (2000, 400))
    plain = ramp.run("right:200", **settings)
    assert ramp.rect(100, 352, 200, 4, "oneway").run("right:200", **settings) == plain and plain[-1].y < 340


@pytest.mark.parametrize("gap", [0, 0.3, 1])
def test_a_two_way_platform_just_overhead_leaves_the_jump_whole(behaviour, gap):
    trace = Scene().rect(50, 376 - 4 - gap, 100, 4, "oneway").run("jump:60", behaviour=behaviour)
    assert FLOOR - min(frame.y for frame in trace) == approx(APEX, abs=0.2)


@pytest.mark.parametrize("spacing", [62, 63, 64, 65, 66])
def test_two_way_platforms_leave_the_arc_alone_until_it_descends(behaviour, spacing):
    scene = Scene().rect(50, FLOOR - spacing, 100, 4, "oneway").rect(50, FLOOR - 2 * spacing, 100, 4, "oneway")
    trace = scene.run("jump:60", behaviour=behaviour)
    assert trace[:20] == Scene().run("jump:20", behaviour=behaviour)
    assert ticks_with(trace, "jump") == [1] and trace[-1].y == approx(FLOOR - spacing)


@pytest.mark.parametrize("offset", [0, 0.37, 1e6 % 977 + 0.1])
def test_falls_through_a_gap_of_exactly_its_width(behaviour, offset):
    scene = Scene(308 + offset, 200).rect(200 + offset, 250, 100, 150).rect(316 + offset, 250, 100, 150)
    assert scene.run("wait:60", behaviour=behaviour, shape_extents=[8, 16])[-1].y == approx(FLOOR)


def test_walks_through_a_tunnel_of_exactly_its_height(pace):
    settings, offset = pace
    assert Scene(130 + offset).rect(150, 300, 40, 68).run("right:120", **settings)[-1].x > 200


def test_walks_over_a_gap_too_narrow_for_it_between_a_crate_and_a_wall(pace):
    settings, offset = pace
    scene = Scene(110 + offset, 368).rect(100, 368, 32, 32, "crate").rect(147, 200, 16, 200)
    trace = scene.run("right:90", **settings)
    assert all(frame.grounded and "crush" not in frame.events for frame in trace)
    assert (trace[-1].x, trace[-1].y) == approx((139, 368), abs=0.05)


def test_seams_in_a_wall_do_not_slow_a_fall(pace):
    settings, offset = pace
    whole, tiles, blocks = (Scene(190, 100 + offset) for _ in range(3))
    whole.rect(200, 0, 16, 400)
    for y in range(0, 400, 16):
        tiles.rect(200, y, 16, 16)
        blocks.mover(200, y, 16, 16)  # separate bodies, which no merge can join
    expected = [(approx(frame.x), approx(frame.y)) for frame in whole.run("right:60", **settings)]
    for scene in (tiles, blocks):
        assert [(frame.x, frame.y) for frame in scene.run("right:60", **settings)] == expected


def test_seams_between_separate_bodies_do_not_trip_a_runner_or_a_jumper(pace):
    settings, offset = pace
    blocks = Scene(100 + offset, floor=False)
    for x in range(0, 1200, 16):
        blocks.mover(x, FLOOR, 16, 16).mover(x, 340, 16, 16)
    whole = Scene(100 + offset).rect(0, 340, 2000, 16)
    script = "right:10 right+jump:10 " * 3
    assert [f.x for f in blocks.run(script, **settings)] == approx([f.x for f in whole.run(script, **settings)])


def test_overlapping_a_two_way_platform_never_moves_it_backward(pace):
    settings, offset = pace
    trace = Scene(100 + offset).rect(90, 380, 30, 20, "oneway").run("left:10", **settings)
    assert trace == Scene(100 + offset).run("left:10", **settings)


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
def test_the_apex_is_the_same_at_any_tick_rate(behaviour, rate):
    trace = Scene().run(f"jump:{rate}", rate=rate, behaviour=behaviour)
    assert FLOOR - min(frame.y for frame in trace) == approx(APEX, abs=0.2)


def test_the_same_path_far_from_the_origin(pace):
    settings, offset = pace

    def walk(x):
        scene = Scene(x + 100 + offset, width=x + 3000).convex((x + 150, 400), (x + 250, 350), (x + 330, 400))
        return [value for f in scene.run("right:50 right+jump:90", **settings) for value in (f.x - x, f.y)]

    assert walk(1_000_000) == approx(walk(0), abs=1e-4)


def test_walks_into_a_gap_of_exactly_its_width_at_the_foot_of_a_wall(pace):
    settings, offset = pace
    scene = Scene(180 + offset, 300).rect(100, 300, 100, 100).rect(216, 200, 16, 200)
    assert scene.run("right:90", **settings)[-1].y == approx(FLOOR)


def test_a_jump_into_the_very_middle_of_a_gable_favours_neither_side(behaviour):
    trace = Scene().line((20, 360), (100, 350), (180, 360)).run("jump:30", behaviour=behaviour)
    assert [frame.x for frame in trace] == approx([100] * 30) and trace[-1].grounded
