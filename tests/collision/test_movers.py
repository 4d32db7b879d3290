"""Moving solids carry, push and crush."""

import itertools
import math

import pytest
from pytest import approx
from scenes import APEX, FLOOR, Scene, play, ticks_with

from platformer.errors import InputError


def there_and_back(tick, speed, length):
    return length - abs(tick * speed / 60 % (2 * length) - length)


@pytest.mark.parametrize("oneway", [False, True])
@pytest.mark.parametrize("speed", [7, 120, 6000])
@pytest.mark.parametrize("by", [(0, -200), (200, 0), (120, -160)])
def test_an_idle_rider_keeps_its_place(behaviour, by, speed, oneway):
    trace = Scene(100.3, 360).mover(70, 360, 60, 8, by, speed, oneway=oneway).run("wait:230", behaviour=behaviour)
    for frame in trace:
        share = there_and_back(frame.tick, speed, 200) / 200
        assert (frame.x, frame.y) == approx((100.3 + by[0] * share, 360 + by[1] * share), abs=1e-6)
        assert frame.grounded and (frame.vx, frame.vy, frame.events) == (0, 0, [])


@pytest.mark.parametrize("gap", [0.5, 3, 3.9])
def test_a_rising_two_way_platform_catches_a_faller_on_that_tick(behaviour, gap):
    simulation = (
        Scene(100, 300 - gap).mover(70, 300, 60, 8, (0, -200), 240, oneway=True).simulation(behaviour=behaviour)
    )
    simulation.player.vy = 120.0
    trace = play(simulation, "wait:20")
    assert ticks_with(trace, "land") == [1]
    assert [frame.y for frame in trace] == approx([300 - 4 * frame.tick for frame in trace])


def test_two_blocks_carry_it_once(behaviour):
    scene = Scene(100, 360).mover(68, 360, 32, 8, (300, 0), 120).mover(100, 360, 32, 8, (300, 0), 120)
    assert scene.run("wait:60", behaviour=behaviour)[-1].x == approx(220)


@pytest.mark.parametrize("speed", [60, 120, 1200])
def test_a_wall_stops_a_rider_who_falls_when_the_platform_has_gone(behaviour, speed):
    scene = Scene(100, 340).mover(70, 340, 60, 8, (300, 0), speed, wait=9).rect(200, 200, 16, 138)
    trace = scene.run("wait:200", behaviour=behaviour)
    assert (trace[-1].x, trace[-1].y) == approx((194, FLOOR)) and not ticks_with(trace, "crush")


@pytest.mark.parametrize("wait", [49, 50, 51, 99, 100, 101])
def test_a_jump_fires_on_the_tick_that_a_lift_reverses(behaviour, wait):
    trace = Scene(100, 360).mover(70, 360, 60, 8, (0, -100), 120).run(f"wait:{wait} jump:10", behaviour=behaviour)
    assert ticks_with(trace, "jump") == [wait + 1] and not any(frame.grounded for frame in trace[wait:])


@pytest.mark.parametrize("speed", [60, 700])
def test_a_push_from_the_side_leaves_a_fall_unchanged(behaviour, speed):
    pushed = Scene(100, 100).mover(73.5, 0, 20, 399, (900, 0), speed).run("wait:35", behaviour=behaviour)
    assert [f.y for f in pushed] == approx([f.y for f in Scene(100, 100).run("wait:35", behaviour=behaviour)])
    assert pushed[-1].x == approx(99.5 + speed * 35 / 60)


def test_it_is_pushed_up_a_slope_and_crushed_only_against_a_wall(behaviour):
    scene = (
        Scene().mover(50, 200, 20, 200, (300, 0), 60).convex((120, 400), (200, 360), (200, 400)).rect(200, 0, 16, 400)
    )
    trace = scene.run("wait:120", behaviour=behaviour)
    assert ticks_with(trace, "crush") == ticks_with(trace, "death") == [119] and ticks_with(trace, "respawn") == [120]
    assert all(frame.grounded for frame in trace[:118]) and (trace[117].x, trace[117].y) == approx((194, 360))


@pytest.mark.parametrize(("oneway", "crushed"), [(False, True), (True, False)])
def test_a_lift_crushes_it_against_a_roof_unless_it_is_two_way(behaviour, oneway, crushed):
    scene = Scene(100, 360).mover(70, 360, 60, 8, (0, -200), 120, oneway=oneway).rect(0, 250, 200, 16)
    assert bool(ticks_with(scene.run("wait:50", behaviour=behaviour), "crush")) == crushed


def test_a_press_that_stops_at_exactly_its_height_does_not_crush(behaviour):
    trace = Scene().mover(70, 300, 60, 16, (0, 60), 120, wait=1).run("wait:80", behaviour=behaviour)
    assert not ticks_with(trace, "crush")


def test_two_movers_crush_it_between_them(behaviour):
    scene = Scene().mover(40, 300, 20, 100, (60, 0)).mover(140, 300, 20, 100, (-60, 0))
    assert ticks_with(scene.run("wait:35", behaviour=behaviour), "crush") == [35]


def test_a_lift_that_sinks_into_the_floor_leaves_it_standing_there(behaviour):
    trace = Scene(100, 360).mover(70, 360, 60, 8, (0, 100), 120).run("wait:100", behaviour=behaviour)
    assert all(frame.grounded for frame in trace) and max(frame.y for frame in trace) == approx(FLOOR)
    assert trace[-1].y == approx(360)


def test_drops_through_a_two_way_lift_that_sinks_faster_than_it_starts_to_fall(behaviour):
    scene = Scene(100, 100).mover(70, 100, 60, 8, (0, 250), 200, oneway=True, wait=5)
    assert scene.run("wait:2 down+jump:1 wait:100", behaviour=behaviour)[-1].y == approx(FLOOR)


def test_it_is_handed_over_to_the_platform_under_its_middle(behaviour):
    scene = Scene(100, 360).mover(40, 360, 80, 8, (300, 0), 30).mover(120, 360, 300, 8, (300, 0), 20)
    trace = scene.run("right:40 wait:90", behaviour=behaviour)
    assert all(frame.grounded for frame in trace) and trace[-1].x - trace[-31].x == approx(10)


@pytest.mark.parametrize("oneway", [False, True])
def test_a_spinning_platform_carries_it_round_until_it_is_too_steep(behaviour, oneway):
    trace = Scene(230, 200).mover(100, 200, 200, 8, spin=20, oneway=oneway).run("wait:170", behaviour=behaviour)
    assert all(frame.grounded for frame in trace[:148]) and not trace[160].grounded
    for frame in trace[:148]:
        angle = math.radians(frame.tick / 3)
        height_over_pivot = (frame.x - 6 - 200) * math.sin(angle) - (frame.y - 204) * math.cos(angle)
        assert height_over_pivot == approx(4, abs=0.05)
        assert math.dist((frame.x - 6, frame.y), (200, 204)) == approx(math.hypot(24, 4), abs=0.5)


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_share_of_the_platforms_velocity_is_kept_on_jumping(share):
    scene = Scene(100, 360).mover(70, 360, 60, 8, (800, -600), 100)
    frame = scene.run("wait:5 jump:1", platform_momentum=share, air_braking=0)[-1]
    assert (frame.vx, frame.vy) == approx((80 * share, -380 - 60 * share))


def test_a_sinking_lift_takes_nothing_from_a_jump():
    trace = Scene(100, 100).mover(70, 100, 60, 8, (0, 250), 120).run("wait:5 jump:30", platform_momentum=1)
    assert trace[5].y + 400 / 60 - min(frame.y for frame in trace) == approx(APEX, abs=0.3)


def poses(scene, ticks):
    simulation = scene.simulation()
    body = simulation.world.bodies[0]
    return [simulation.step() or (body.dx, body.dy) for _ in range(ticks)]


def test_a_mover_sets_off_at_once_and_waits_at_each_end():
    xs = [x for x, _ in poses(Scene().mover(300, 100, 16, 16, (30, 0), 60, wait=0.25), 95)]
    assert xs == approx([*range(1, 31), *[30] * 15, *range(29, -1, -1), *[0] * 15, *range(1, 6)], abs=1e-9)


def test_a_polygon_path_goes_round_and_round():
    scene = Scene().polygon((500, 50), (530, 50), (530, 90), role="").mover(300, 100, 16, 16, path=2)
    path = poses(scene, 130)
    assert [*path[29], *path[69], *path[119], *path[129]] == approx([30, 0, 30, 40, 0, 0, 10, 0], abs=1e-9)
    assert all(math.dist(a, b) == approx(1) for a, b in itertools.pairwise(path))


@pytest.mark.parametrize("name", ["easeInOutSine", "ease_in_out_sine", "Sine", "ease-in-out"])
def test_easing_shapes_each_trip(name):
    path = poses(Scene().mover(300, 100, 16, 16, (60, 0), easing=name), 60)
    assert [path[14][0], path[29][0], path[59][0]] == approx([30 - 30 * math.cos(math.pi / 4), 30, 60])


@pytest.mark.parametrize(
    ("properties", "cause"),
    [
        ({"speed": "fast"}, "speed"),
        ({"easing": "easeInSin"}, "easeInSine"),
        ({"path": 99}, "99"),
        ({"wait": -1}, "wait"),
    ],
)
def test_a_bad_mover_is_refused_by_its_id(properties, cause):
    with pytest.raises(InputError, match=f"object 2: .*{cause}"):
        Scene().mover(300, 100, 16, 16, **properties).simulation()


@pytest.mark.parametrize(("overlap", "crushed"), [(2, False), (8, True)])
def test_a_press_that_only_nips_it_squeezes_it_out(behaviour, overlap, crushed):
    trace = Scene().mover(106 - overlap, 300, 60, 16, (0, 84), 120, wait=1).run("wait:45", behaviour=behaviour)
    assert bool(ticks_with(trace, "crush")) == crushed
    assert crushed or (trace[-1].x, trace[-1].y) == approx((100 - overlap, FLOOR))


@pytest.mark.parametrize("floor", ["conveyor", "mover"])
def test_running_into_a_wall_against_a_moving_floor_does_not_shake(behaviour, floor):
    scene = Scene(120, 300).rect(84, 250, 16, 49)
    scene.rect(0, 300, 400, 16, conveyor=80) if floor == "conveyor" else scene.mover(-300, 300, 600, 16, (500, 0), 80)
    assert [frame.x for frame in scene.run("left:90", behaviour=behaviour)[45:]] == approx([106] * 45)


def test_following_a_retreating_wall_is_smooth(behaviour):
    trace = Scene().mover(106, 300, 16, 100, (500, 0), 90).run("right:90", behaviour=behaviour)
    assert [frame.x for frame in trace[30:]] == approx([100 + 1.5 * frame.tick for frame in trace[30:]])
