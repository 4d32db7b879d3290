"""The presets' ladders, pushing and attack."""

import pytest
from pytest import approx
from scenes import FLOOR, Scene, ticks_with
from source_units import HAMMER, PRESETS

pytestmark = pytest.mark.parametrize("preset", PRESETS)


def test_a_ladder_is_climbed_stood_on_and_descended_upright(preset):
    trace = Scene().rect(92, 300, 16, 100, "ladder").run("up:100 wait:10 down:70", preset)
    assert (trace[30].state, trace[30].vy) == ("ladder", approx(-200 * HAMMER))
    assert (trace[109].y, trace[109].grounded) == (approx(300, abs=0.05), True)
    assert (trace[-1].state, trace[-1].height) == ("ladder", trace[0].height)


def test_holding_up_and_jump_on_a_ladder_jumps_once(preset):
    trace = Scene().rect(92, 100, 16, 300, "ladder").run("up:20 up+jump:90", preset, auto_hop=True)
    assert ticks_with(trace, "jump") == [21]


def test_a_crate_is_pushed_steadily(preset):
    scene = Scene().rect(120, FLOOR - 16, 16, 16, "crate")
    trace, usual = scene.run("right:120", preset), scene.run("right:120", abilities={"push": {}})
    assert trace[-1].x - trace[-61].x == approx(usual[-1].x - usual[-61].x, abs=0.5)
    assert trace[-1].x > 200


def test_an_attack_strikes_the_way_that_turn_faces(preset):
    scene = Scene().rect(80, FLOOR - 20, 8, 12, "target")
    assert [len(ticks_with(scene.run(f"{first}:1 attack:40", preset), "hit")) for first in ("wait", "turn")] == [0, 1]
