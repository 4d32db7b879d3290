"""Steps, snapping, steep ground, two-way platforms, surfaces, and getting out of solids."""

import itertools
import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, controller, play, rise, ticks_with

from platformer.level.model import Shape


@pytest.mark.parametrize("speed", [5, 150, 3000])
@pytest.mark.parametrize(("height", "climbed"), [(3, True), (4, True), (4.1, False)])
def test_a_step_is_climbed_up_to_exactly_the_step_height(behaviour, speed, height, climbed):
    scene = Scene(192).rect(200, FLOOR - height, 1800, height)
    trace = scene.run("right:60", behaviour=behaviour, step_height=4, max_speed=speed, stop_speed=0)
    assert all(frame.grounded for frame in trace)
    assert (trace[-1].x > 194.1, trace[-1].y) == (climbed, approx(FLOOR - height * climbed))


@pytest.mark.parametrize("face", [[(200, 400), (201, 396)], [(200, 400), (200, 399), (200.5, 397), (201.3, 396)]])
def test_a_bevelled_or_rounded_step_is_climbed_and_descended(behaviour, face):
    trace = Scene(180).convex(*face, (400, 396), (400, 400)).run("right:30 left:60", behaviour=behaviour, step_height=4)
    assert all(frame.grounded for frame in trace) and (trace[29].y, trace[-1].y) == approx((396, FLOOR))


def test_no_step_up_into_a_roof(behaviour):
    trace = Scene().rect(200, 396, 100, 4).rect(150, 300, 200, 74).run("right:90", behaviour=behaviour, step_height=4)
    assert (trace[-1].x, trace[-1].y) == approx((194, FLOOR))


def test_a_step_height_does_not_climb_a_steep_slope(behaviour):
    scene = Scene().convex((150, 400), (200, 400 - rise(50, 60)), (200, 400))
    trace = scene.run("right:90", behaviour=behaviour, step_height=8)
    assert (trace[-1].x, trace[-1].y) == approx((144, FLOOR))


@pytest.mark.parametrize(("drop", "stays"), [(2, True), (6, True), (6.2, False)])
def test_a_drop_is_walked_down_up_to_the_step_height(behaviour, drop, stays):
    trace = (
        Scene(100, FLOOR - drop).rect(0, FLOOR - drop, 120, drop).run("right:60", behaviour=behaviour, step_height=6)
    )
    assert all(frame.grounded for frame in trace) == stays and trace[-1].y == approx(FLOOR)


def test_a_slope_exactly_at_the_limit_is_walked(behaviour):
    scene = Scene().convex((120, 400), (320, 400 - rise(200, 37)), (320, 400))
    assert scene.run("right:60", behaviour=behaviour, slope_angle=37)[-1].y < 360


@pytest.mark.parametrize("script", ["wait:150", "left:150"])
def test_ground_that_is_too_steep_is_slid_down_even_when_pressing_uphill(behaviour, script):
    scene = Scene(130, 280).convex((100, 400 - rise(90, 55)), (190, 400), (100, 400))
    trace = scene.run(script, behaviour=behaviour, air_acceleration=6000 if behaviour != "source" else 0)
    landing = next(frame for frame in trace if frame.grounded)
    if behaviour == "momentum":  # it runs down, once it is fast enough
        assert all(a.y <= b.y for a, b in itertools.pairwise(trace[:40]))
        landing = next(frame for frame in trace if frame.y == approx(FLOOR))
    assert landing.y == approx(FLOOR) and landing.tick < 60


def test_jumping_at_a_steep_slope_gains_no_height():
    scene = Scene(140).convex((150, 400), (300, 400 - rise(150, 55)), (300, 400))
    trace = scene.run("right+jump:100", behaviour="simple", max_speed=900, air_acceleration=9000)
    assert FLOOR - min(frame.y for frame in trace) == approx(400**2 / 2400, abs=0.2)


@pytest.mark.parametrize("held", ["", "+right", "+left"])
def test_drops_through_a_sloped_two_way_platform_and_lands_on_the_next(behaviour, held):
    scene = Scene(300, 200).line((100, 100), (500, 300), role="oneway").rect(0, 340, 900, 4, "oneway")
    trace = scene.run(f"wait{held}:20 down+jump{held}:1 wait{held}:60", behaviour=behaviour)
    assert trace[19].grounded and not ticks_with(trace, "jump") and trace[-1].y == approx(340)


def test_drops_through_two_platforms_that_it_straddles(behaviour):
    scene = Scene(100, 300).rect(50, 300, 48, 4, "oneway").rect(102, 300, 48, 4, "oneway")
    assert scene.run("down+jump:1 wait:40", behaviour=behaviour)[-1].y == approx(FLOOR)


def test_half_on_solid_ground_it_jumps_and_does_not_drop(behaviour):
    scene = Scene(98, 300).rect(50, 300, 50, 4, "oneway").rect(100, 300, 50, 100)
    trace = scene.run("down+jump:1 wait:60", behaviour=behaviour)
    assert ticks_with(trace, "jump") == [1] and trace[-1].y == approx(300)


def test_a_setting_makes_down_alone_drop(behaviour):
    scene = Scene(100, 300).rect(50, 300, 100, 4, "oneway")
    assert [scene.run("down:1 wait:40", behaviour=behaviour, drop_on_down=on)[-1].y for on in (False, True)] == approx(
        [300, FLOOR]
    )


def test_walks_under_a_two_way_ramp_from_its_high_side(behaviour):
    trace = Scene(300).line((150, 400), (200, 380), (250, 340), role="oneway").run("left:100", behaviour=behaviour)
    assert {frame.y for frame in trace} == {FLOOR} and trace[-1].x < 140


def test_the_joint_of_a_two_way_ramp_is_no_foothold_from_below(behaviour):
    scene = Scene(200).line((100, 395), (200, 336), (210, 324), role="oneway")
    assert scene.run("jump:60", behaviour=behaviour)[-1].y == approx(FLOOR)


def test_a_two_way_ramp_leads_onto_solid_ground_and_into_a_wall(behaviour):
    scene = Scene().line((120, 400), (200, 360), role="oneway").rect(200, 360, 40, 40)
    trace = (
        scene.line((240, 360), (280, 340), role="oneway").rect(280, 0, 16, 400).run("right:150", behaviour=behaviour)
    )
    assert all(frame.grounded for frame in trace) and (trace[-1].x, trace[-1].y) == approx((274, 340))


@pytest.mark.parametrize("behaviour", ["simple", "advanced"])
def test_ice_scales_acceleration_and_braking(behaviour):
    trace = Scene(floor=False).rect(0, FLOOR, 2000, 16, friction=0.1).run("right:20 wait:4", behaviour=behaviour)
    assert (trace[19].vx, trace[-1].vx) == approx((50, 40))


def test_a_patch_of_ice_in_a_merged_floor_is_ice_only_there():
    simulation = Scene().rect(200, FLOOR, 50, 8, friction=0.1, surface="ice").simulation()
    for x, surface in ((195, ""), (205, "ice"), (255, "")):
        simulation.teleport(simulation.player, x, FLOOR)
        assert simulation.player.floor.surface == surface


def test_a_conveyor_carries_it_without_changing_its_own_speed_until_a_wall(behaviour):
    scene = Scene(floor=False).rect(0, FLOOR, 400, 16, conveyor=60).rect(150, 300, 16, 100)
    trace = scene.run("wait:60", behaviour=behaviour)
    assert (trace[29].x, trace[29].vx, trace[-1].x) == approx((130, 0, 144))


@pytest.mark.parametrize("rotation", [0, 30, -90])
def test_a_spring_launches_along_its_rotation(behaviour, rotation):
    scene = Scene(100, 200).add("spring", Shape.rectangle(90, 190, 20, 10), rotation=rotation, speed=800)
    frame = scene.run("wait:1", behaviour=behaviour)[0]
    angle = math.radians(rotation)
    assert frame.vx * math.sin(angle) - frame.vy * math.cos(angle) == approx(800) and "spring" in frame.events


def test_a_spring_on_the_floor_throws_it_as_high_as_its_speed_says(behaviour):
    trace = Scene().rect(90, 396, 20, 4, "spring", speed=800).run("wait:60", behaviour=behaviour)
    assert FLOOR - min(frame.y for frame in trace) == approx(800**2 / 2400, abs=0.2)


@pytest.mark.parametrize(
    ("spawn", "freed"),
    [
        ((100, 410), (100, 400)),
        ((197, 380), (194, 380)),
        ((197, 402), (194, 400)),  # out of a corner, both ways at once
        ((290, 380), (306, 380)),  # wholly inside
        ((250, 225), (250, 200)),
        ((2, 400), (6, 400)),  # the map's edge
    ],
)
def test_a_buried_spawn_is_moved_out_by_the_shortest_way(spawn, freed):
    player = Scene(*spawn).rect(200, 200, 100, 200).simulation().player
    assert (player.x, player.y) == approx(freed)


def test_a_spawn_on_a_slope_keeps_its_x_and_can_jump_at_once(behaviour):
    simulation = Scene(150, 350).convex((100, 400), (200, 300), (200, 400)).simulation(behaviour=behaviour)
    assert (simulation.player.x, simulation.player.y) == approx((150, 344))
    assert ticks_with(play(simulation, "jump:1"), "jump") == [1]


def test_a_box_that_grows_beside_a_wall_is_pushed_out_and_gains_no_jump(behaviour):
    simulation = Scene(194, 200).rect(200, 0, 16, 400).simulation(behaviour=behaviour, abilities={"coyote": {}})
    play(simulation, "wait:5")
    falling = simulation.player.vy
    simulation.swap(simulation.player, controller(behaviour, {"coyote": {}}, shape_extents=[8, 12]))
    assert (simulation.player.x, simulation.player.vy) == approx((192, falling))
    assert not ticks_with(play(simulation, "jump:3"), "jump")


def test_a_box_that_outgrows_a_tunnel_comes_out_of_its_nearer_end():
    simulation = Scene(260).rect(200, 0, 600, 376).simulation()
    simulation.swap(simulation.player, controller(shape_extents=[6, 20]))
    assert (simulation.player.x, simulation.player.y) == approx((194, FLOOR))


def test_walled_in_deep_it_goes_back_to_where_it_last_fitted():
    simulation = Scene().rect(300, 0, 400, 400).simulation()
    play(simulation, "wait:1")
    simulation.player.x = 500.0
    simulation.swap(simulation.player, controller())
    assert (simulation.player.x, simulation.player.y) == (100, FLOOR)


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("far_y", [397, 370])
def test_the_end_of_a_line_is_a_step_like_any_other(direction, far_y):
    scene = Scene(500).line((500 + 20 * direction, 397), (500 + 200 * direction, far_y))
    trace = scene.run("right:30" if direction > 0 else "left:30", behaviour="simple", step_height=4)
    assert trace[-1].x == approx(500 + 68.75 * direction) and trace[-1].y <= 397
