"""Acceleration, friction, wall strafing and the wish."""

import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play
from source_units import HAMMER, METRE, PRESETS, RUN, moving

from platformer.kcc.behaviours.source import read_wish
from platformer.kcc.input import Input


def expected_speeds(ticks_held, ticks, top, stop, grip=1.0, rate=60):
    speed = 0.0
    for tick in range(ticks):
        speed = max(speed - max(speed, stop) * 4 * grip / rate, 0)
        if tick < ticks_held:
            speed += min(max(top - speed, 0), 10 * top * grip / rate)
        yield speed


@pytest.mark.parametrize("rate", [30, 60, 240])
@pytest.mark.parametrize("grip", [1.0, 0.25])
@pytest.mark.parametrize(
    ("preset", "buttons", "top", "stop"),
    [
        ("halflife", "right", 6 * METRE, 1.5 * METRE),
        ("halflife", "right+sprint", 6 * METRE, 1.5 * METRE),
        ("source", "right", 190 * HAMMER, 100 * HAMMER),
        ("source", "right+sprint", 320 * HAMMER, 100 * HAMMER),
    ],
)
def test_starts_and_stops_by_the_formula(preset, buttons, top, stop, grip, rate):
    scene = Scene(floor=False).rect(0, FLOOR, 2000, 32, friction=grip)
    trace = scene.run(f"{buttons}:40 wait:50", preset, rate)
    assert [frame.vx for frame in trace] == approx(list(expected_speeds(40, 90, top, stop, grip, rate)))


def test_input_is_450_clamped_to_max_speed():
    for tilt, settings, top in ((0.2, {}, 90), (0.6, {}, 190), (1.0, {"max_speed": 1000}, 450)):
        simulation = moving("source", 0, **settings)
        for _ in range(60):
            simulation.step(Input(axis=tilt))
        assert simulation.player.vx == approx(top * HAMMER)


def test_input_never_brakes_speed_above_the_limit():
    pushed, idle = (play(moving("halflife", 600), f"{button}:10") for button in ("right", "wait"))
    assert pushed[-1].vx == idle[-1].vx == approx(600 * (1 - 4 / 60) ** 10)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("direction", [1, -1])
def test_wall_strafing_settles_above_top_speed(preset, direction):
    """Friction's share f of the speed v is won back at the best angle: f v = step (top - step) / ((1 - f) v)."""
    scene = Scene(1000).rect(0, 300, 2000, 100, "backwall")
    trace = scene.run(f"{'right' if direction > 0 else 'left'}:20 turn:1 strafe:200", preset)
    top, share = RUN[preset], 4 / 60
    step = 10 * top / 60
    assert trace[-1].vx == approx(direction * math.sqrt(step * (top - step) / (share * (1 - share))))
    assert abs(trace[-1].vx) > 1.49 * top


@pytest.mark.parametrize("preset", PRESETS)
def test_strafe_does_nothing_on_open_ground(preset):
    assert Scene().run("right+strafe:60 strafe:60", preset) == Scene().run("right:60 wait:60", preset)


def test_turn_flips_the_facing_once_and_does_not_accelerate():
    trace = Scene().run("turn:5 wait:1 turn:1 left:1", "source")
    assert [frame.facing for frame in trace] == [-1] * 6 + [1, -1]
    assert {frame.x for frame in trace[:-1]} == {100}


def test_speed_is_limited_on_each_axis():
    simulation = moving("source", 0, Scene(y=100))
    simulation.player.launch(5000 * HAMMER, -5000 * HAMMER)
    frame = play(simulation, "strafe:1")[0]
    assert (frame.vx, frame.vy) == approx((3500 * HAMMER, -3490 * HAMMER))


def test_the_wish_is_what_acceleration_used():
    simulation = moving("halflife", 90)
    play(simulation, "left:1")
    assert read_wish(simulation.player) == approx((-1, 0, 120, -84))
    play(simulation, "jump+strafe:1")
    assert read_wish(simulation.player) == approx((0, 1, 12, 0))
    play(simulation, "noclip:1")
    assert read_wish(simulation.player) is None
    assert read_wish(Scene().simulation("simple").player) is None


def test_footsteps_carry_the_surface():
    scene = Scene(floor=False).rect(0, FLOOR, 200, 32, surface="grass").rect(200, FLOOR, 900, 32, surface="metal")
    simulation, heard = scene.simulation("source"), []
    simulation.on("footstep", lambda event: heard.append((simulation.player.x > 200, event.subject)))
    play(simulation, "right:200")
    assert set(heard) == {(False, "grass"), (True, "metal")}


def test_the_default_settings_run_jump_and_stop():
    trace = Scene().run("right:30 jump:60 wait:60", behaviour="source")
    assert trace[29].vx == approx(150)
    assert FLOOR - min(frame.y for frame in trace) == approx(400**2 / 2400, abs=0.05)
    assert (trace[-1].vx, trace[-1].grounded) == (0, True)
