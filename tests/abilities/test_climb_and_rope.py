"""Climbing walls, and the grappling rope."""

import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, play, ticks_with

CLIMB = {"abilities": {"wall_climb": {}}}
ROPE = {"abilities": {"grapple": {}}}


def wall(height):
    return Scene(194).rect(200, FLOOR - height, 100, height)


def test_it_climbs_at_its_speed_and_onto_the_top(behaviour):
    trace = wall(100).run("sprint+up:80", behaviour=behaviour, **CLIMB)
    assert (trace[29].state, trace[29].y) == ("wall_climb", approx(FLOOR - 45))
    assert (trace[-1].grounded, trace[-1].y) == (True, approx(FLOOR - 100))


def test_stamina_runs_out_sooner_climbing_than_holding_and_the_ground_gives_it_back():
    assert ticks_with(wall(380).run("sprint+up:360", **CLIMB), "tired")[0] == math.ceil(11 / 4.5 * 60)
    holding = wall(380).run("sprint+up:20 sprint:600 sprint+up:20", **CLIMB)
    assert is_still(holding[20:580]) and ticks_with(holding, "tired")[0] == approx(20 + 9.5 * 60, abs=1)
    assert holding[-1].state == "wall_climb"


def test_a_jump_up_the_wall_costs_stamina_and_one_away_is_a_wall_jump():
    up = wall(390).run("sprint+up:2 " + "sprint+jump:25 sprint:2 " * 5, "climber")
    assert len(ticks_with(up, "jump")) >= 4 and ticks_with(up, "tired") == [ticks_with(up, "jump")[3]]
    away = wall(390).run("sprint+up:20 sprint+left+jump:3", "climber")
    assert ticks_with(away, "wall_jump") == [21] and away[-1].vx < -200


def test_a_moving_wall_carries_a_climber():
    trace = Scene(194, 250).mover(200, 200, 40, 100, (100, -100), 60 * 2**0.5).run("sprint:40", **CLIMB)
    assert (trace[-1].x - trace[-21].x, trace[-1].y - trace[-21].y) == approx((20, -20))


def test_the_edge_of_the_map_gives_no_hold():
    trace = Scene(6).run("left:1 sprint+up+attack:20", abilities={"wall_climb": {}, "grapple": {}})
    assert {frame.state for frame in trace} == {"grounded"}


def roofed(**properties):
    return Scene(300, 212).rect(0, 100, 1000, 20, **properties)


HOOK = 300 + 80 * math.tan(math.radians(40)), 120


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_swing_keeps_its_length_and_its_height(behaviour, rate):
    trace = roofed().run(f"attack:{rate * 10}", rate=rate, behaviour=behaviour, **ROPE)
    assert ticks_with(trace, "grapple") == [1]
    assert [math.dist((frame.x, frame.y - 12), HOOK) for frame in trace] == approx(
        [math.dist((300, 200), HOOK)] * len(trace)
    )
    assert min(frame.y for frame in trace[-2 * rate :]) == approx(212, abs=0.5)
    assert max(frame.x for frame in trace) == approx(2 * HOOK[0] - 300, abs=0.5)


def test_letting_go_keeps_the_velocity_and_a_jump_adds_a_rise():
    held, free = roofed().run("attack:40 wait:1", air_braking=0, **ROPE)[-2:]
    assert (free.state, free.vx, free.vy) == ("jumping", held.vx, approx(held.vy + 20))
    jumped = roofed().run("attack:40 attack+jump:3", air_braking=0, **ROPE)
    assert (jumped[-1].state, jumped[-1].vx, jumped[-1].vy) == ("jumping", held.vx, approx(-280 + 60))


def test_up_reels_it_off_the_ground():
    trace = Scene(300).rect(0, 280, 1000, 20).run("attack+up:30", **ROPE)
    assert (trace[-1].x, trace[-1].y, trace[-1].grounded) == (300, approx(FLOOR - 40), False)


def test_a_surface_picks_what_holds():
    for surface, hooks in (("vine", [1]), ("stone", [])):
        trace = roofed(surface=surface).run("attack:9", abilities={"grapple": {"surface": "vine"}})
        assert ticks_with(trace, "grapple") == hooks


def test_a_mover_takes_the_hook_along():
    trace = Scene(300, 212).mover(250, 100, 100, 20, (0, -90), 30).run("attack+up:1 attack:60", **ROPE)
    assert trace[-1].y - trace[0].y == approx(-30)


def test_it_comes_loose_from_a_solid_that_goes():
    simulation = roofed().simulation(**ROPE)
    play(simulation, "attack:5")
    simulation.remove_object(simulation.objects("solid")[1])
    assert play(simulation, "attack:1")[-1].state == "jumping"


def test_it_catches_on_a_solid_that_comes_between():
    trace = roofed().rect(380, 120, 8, 40).run("attack:60", **ROPE)
    assert {frame.state for frame in trace} == {"rope"}
    assert math.dist((trace[-1].x, trace[-1].y - 12), (380, 160)) == approx(62, abs=3)
