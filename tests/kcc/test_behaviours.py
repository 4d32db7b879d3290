"""The simple and advanced behaviours, and what their rays decide."""

import itertools
import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, controller, is_still, play, rise, ticks_with

from platformer.kcc.behaviours import advanced
from platformer.kcc.character.steering import apply_gravity
from platformer.kcc.input import JUMP, Input

both = pytest.mark.parametrize("behaviour", ["simple", "advanced"])


def steps(trace):
    return [math.dist((a.x, a.y), (b.x, b.y)) for a, b in itertools.pairwise(trace)]


def hill():
    return Scene().convex((151, 400), (251, 400 - rise(100, 40)), (300, 400 - rise(100, 40)), (400, 400))


@both
def test_the_four_rates_apply_on_the_ground_and_in_the_air(behaviour):
    rates = {"acceleration": 600, "braking": 300, "air_acceleration": 120, "air_braking": 60}
    trace = Scene().run("right:5 wait:2 right+jump:3 wait:4", behaviour=behaviour, **rates)
    assert [frame.vx for frame in trace] == approx([10, 20, 30, 40, 50, 45, 40, 42, 44, 46, 45, 44, 43, 42])


@both
def test_falling_speed_is_limited(behaviour):
    trace = Scene(100, 0).run("wait:30", behaviour=behaviour, max_vertical_speed=210)
    assert trace[-1].vy == 210 and trace[-1].y == approx(210 * 0.5 - 210**2 / 2400)


@both
def test_max_speed_can_be_changed_while_running_and_a_stick_scales_it(behaviour):
    simulation = Scene().simulation(behaviour=behaviour)
    simulation.player.max_speed = 300.0
    assert play(simulation, "right:30")[-1].vx == 300
    for _ in range(30):
        simulation.step(Input(axis=-0.5))
    assert (simulation.player.vx, simulation.player.facing) == (-150, -1)


@both
def test_a_roof_zeroes_vertical_speed_and_a_wall_horizontal(behaviour):
    roofed = Scene().rect(0, 300, 400, 72).run("right+jump:1", behaviour=behaviour)[0]
    walled = Scene().rect(106, 0, 16, 400).run("right+jump:1", behaviour=behaviour)[0]
    assert (roofed.vx, roofed.vy, walled.vx, walled.vy) == approx((25, 0, 0, -380))


@both
def test_a_tap_between_two_ticks_is_exactly_one_jump(behaviour):
    simulation = Scene().simulation(behaviour=behaviour)
    simulation.step(Input(taps=JUMP))
    assert simulation.player.events == ("jump",) and not ticks_with(play(simulation, "wait:90"), "jump")


@both
def test_only_a_fast_blocked_move_is_a_tunnelling_correction(behaviour):
    scene = Scene().rect(300, 0, 1, 400)
    slow, fast = (scene.run("right:40", behaviour=behaviour, max_speed=v, acceleration=9000) for v in (390, 410))
    assert (slow[-1].x, fast[-1].x) == approx((294, 294))
    assert (len(ticks_with(slow, "tunneling_corrected")), len(ticks_with(fast, "tunneling_corrected"))) == (0, 1)


def test_simple_keeps_its_horizontal_speed_over_a_hill_and_casts_no_ray():
    simulation = hill().simulation(behaviour="simple")
    simulation.player.probes = []
    assert {round(b.x - a.x, 9) for a, b in itertools.pairwise(play(simulation, "right:60")[6:])} == {2.5}
    assert {probe.kind for probe in simulation.player.probes} == {"box"}


def check_speed_along_a_hill(**settings):
    trace = hill().run("right:170", **settings)[6:]
    assert all(frame.grounded for frame in trace) and trace[-1].x > 410
    # A step round a bend is a chord, a little shorter than the way along the ground.
    assert sorted(steps(trace))[4:] == approx([2.5] * (len(trace) - 5), abs=1e-4)


def check_a_near_miss_lands_on_a_two_way_platform():
    assert Scene().rect(50, FLOOR - 68, 100, 4, "oneway").run("jump:60", two_way_assist=3)[-1].y == approx(FLOOR - 68)


def check_a_ledge_is_grabbed():
    assert Scene(294, 300).rect(300, 320, 100, 80).run("wait:40", ledge_grab=True)[-1].state == "grab_on_edge"


@pytest.mark.interpreted
@pytest.mark.parametrize(
    ("ray", "blind", "check"),
    [
        ("ground_ray", (0.0, -1.0), check_speed_along_a_hill),
        ("forward_ray", None, check_speed_along_a_hill),
        ("two_way_ray", None, check_a_near_miss_lands_on_a_two_way_platform),
        ("border_ray", None, check_a_ledge_is_grabbed),
    ],
)
def test_each_ray_decides_something(monkeypatch, ray, blind, check):
    check()
    monkeypatch.setattr(advanced, ray, lambda *_: blind)
    with pytest.raises(AssertionError):
        check()


def test_the_ground_bias_decides_which_crests_launch_it_and_never_its_speed():
    check_speed_along_a_hill(ground_bias=41)
    launched = next(frame for frame in hill().run("right:170", ground_bias=39) if not frame.grounded)
    assert launched.x == approx(246, abs=2) and launched.vy == approx(-150 * math.sin(math.radians(40)), abs=0.01)


def test_advanced_keeps_its_input_speed_into_a_jump_from_a_slope():
    assert hill().run("right:40 right+jump:1")[-1].vx == approx(150)


@pytest.mark.parametrize(
    ("left", "width", "edge"), [(50, 100, "none"), (98, 50, "left"), (50, 52, "right"), (98, 4, "both")]
)
def test_edge_status(left, width, edge):
    simulation = Scene(100, 300).rect(left, 300, width, 8).simulation()
    simulation.step()
    assert simulation.player.query.edge == edge


def test_a_slope_is_no_edge():
    simulation = hill().simulation()
    for _ in range(170):
        play(simulation, "right:1")
        assert simulation.player.query.edge == "none"


@both
def test_the_query_result_is_fresh_every_tick(behaviour):
    simulation = hill().rect(40, 384, 16, 16, "crate").simulation(behaviour=behaviour)
    query, player = simulation.player.query, simulation.player
    play(simulation, "left:40")
    assert (query.touching, query.dynamic, query.angle, query.normal) == (True, True, 0, (0, -1))
    play(simulation, "right:60")
    assert (query.dynamic, query.angle) == (False, approx(40, abs=1e-3))
    assert query.normal == approx((-math.sin(math.radians(40)), -math.cos(math.radians(40))), abs=1e-5)
    left, top, right, bottom = query.broad_phase
    assert left < player.x - 6 and player.x + 6 < right and top < player.y - 24 and player.y < bottom
    play(simulation, "jump:3")
    assert (query.touching, query.angle, query.normal) == (False, 0, (0, 0))


@both
def test_collision_fires_for_each_thing_touched_on_every_tick_resting_included(behaviour):
    simulation = Scene(194).rect(200, 0, 16, 400).simulation(behaviour=behaviour)
    heard = []
    simulation.on("collision", lambda event: heard.append((event.character, event.subject.solid.id, event.subject.nx)))
    assert is_still(play(simulation, "wait:3"))
    assert sorted(heard, key=lambda each: each[1]) == [(simulation.player, 1, 0)] * 3 + [(simulation.player, 2, -1)] * 3


def test_a_levels_scale_multiplies_lengths_speeds_and_accelerations_but_not_angles():
    moveset = controller().build(4)
    config = moveset.config
    assert (config.height, config.max_speed, config.gravity, config.slope_angle) == (96, 600, 4800, 50)


@both
@pytest.mark.parametrize(("script", "lost"), [("right:4", 25), ("wait:4", 100), ("left:4", 100)])
def test_holding_the_way_it_was_thrown_brakes_gently(behaviour, script, lost):
    simulation = Scene(100, 100).simulation(behaviour=behaviour, overspeed_braking=0.25)
    simulation.player.launch(500, 0)
    assert play(simulation, script)[-1].vx == approx(500 - lost)


@both
def test_scraping_down_a_wall_is_no_tunnelling_correction(behaviour):
    trace = Scene(7, 0).run("left:45", behaviour=behaviour)
    assert trace[-1].vy == 600 and not ticks_with(trace, "tunneling_corrected")


def test_upward_gravity_is_capped_as_a_fall_is():
    def fallen(scale):
        player, distance = Scene(100, 300).simulation().player, 0.0
        player.gravity_scale, player.max_fall = scale, 250.0
        for _ in range(30):
            distance += apply_gravity(player)
        return player.vy, distance

    assert fallen(1.0)[0] == 250
    assert fallen(-1.0) == (-250, -fallen(1.0)[1])


def test_a_hook_can_cast_rays_and_read_the_floor():
    player = Scene().rect(300, 300, 16, 100).rect(50, 390, 100, 4, "oneway").simulation().player
    assert player.floor_normal == (0, -1)
    assert player.cast_ray(100, 380, 500, 0)[1:] == (300, 380, -1, 0, 0.4)
    assert player.cast_ray(100, 380, 0, 50).y == 390 and player.cast_ray(100, 399, 0, -50) is None
    with pytest.raises(ValueError, match="ray must be a finite number"):
        player.cast_ray(100, 380, float("nan"), 0)
    player.jump()
    assert player.floor_normal is None
