"""The presets that follow a known game, against its published figures."""

import pytest
from pytest import approx
from scenes import FLOOR, Scene


def run(script, preset, rate=60):
    return Scene(width=6000).run(script, preset, rate)


def apex(script, preset, rate=60):
    return FLOOR - min(frame.y for frame in run(script, preset, rate))


def gains(trace, name):
    """In px/s², over the last tick."""
    return (getattr(trace[-1], name) - getattr(trace[-2], name)) * 60


RUN = "right+sprint:60 "


@pytest.mark.parametrize(
    ("preset", "script", "name", "speed"),
    [
        ("plumber", "right:60", "vx", 90),
        ("plumber", RUN, "vx", 150),
        ("plumber", "jump:1", "vy", -240 + 450 / 60),
        ("plumber", RUN + "right+sprint+jump:1", "vy", -300 + 562.5 / 60),
        ("climber", "right:10", "vx", 180),
        ("climber", "jump:12", "vy", -210),
        ("climber", "right:10 right+jump:1", "vx", 260 - 520 / 60),
        ("climber", "dash:9", "vx", 480),
        ("hedgehog", "right:140", "vx", 360),
        ("hedgehog", "jump:1", "vy", -390 + 787.5 / 60),
        ("hedgehog", "jump:1 wait:1", "vy", -240 + 787.5 / 60),
    ],
)
def test_speeds(preset, script, name, speed):
    assert getattr(run(script, preset)[-1], name) == approx(speed)


@pytest.mark.parametrize(
    ("preset", "script", "name", "rate"),
    [
        ("plumber", "right:10", "vx", 133.6),
        ("plumber", "right+sprint:10", "vx", 200.4),
        ("plumber", "jump:10", "vy", 450),
        ("plumber", "jump:10 wait:2", "vy", 1575),
        ("plumber", "jump:38", "vy", 1575),
        ("plumber", RUN + "jump:10", "vy", 562.5),
        ("plumber", RUN + "jump:38", "vy", 2025),
        ("climber", "right:3", "vx", 2000),
        ("climber", "jump:2 jump+right:3", "vx", 1300),
        ("climber", "jump:14", "vy", 1800),
        ("climber", "jump:20", "vy", 900),
        ("climber", "jump:18 wait:2", "vy", 1800),
        ("hedgehog", "right:10", "vx", 168.75),
        ("hedgehog", "jump:2 jump+right:3", "vx", 337.5),
        ("hedgehog", "right:100 left:3", "vx", -1800),
        ("hedgehog", "jump:10", "vy", 787.5),
    ],
)
def test_accelerations(preset, script, name, rate):
    assert gains(run(script, preset), name) == approx(rate)


@pytest.mark.parametrize("rate", [30, 60, 144])
@pytest.mark.parametrize(
    ("preset", "run_up", "height"),
    [("plumber", "wait", 64), ("plumber", "right+sprint", 80), ("climber", "wait", 56.06), ("hedgehog", "wait", 96.57)],
)
def test_a_full_jump_at_any_tick_rate(preset, run_up, height, rate):
    assert apex(f"{run_up}:{rate} jump:{rate}", preset, rate) == approx(height, abs=0.5)


def test_the_climber_falls_at_320():
    assert max(frame.vy for frame in Scene(100, 50).run("wait:40", "climber")) == 320
