"""Water, wind and gravity zones."""

import dataclasses

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play, ticks_with

from platformer.kcc.controllers.files import load_controller, presets
from platformer.simulation.simulation import Simulation

JUMPERS = [name for name in presets() if name != "flip"]


def put(scene, kind, x, y, width, height, **properties):
    scene.rect(x, y, width, height, "", **properties)
    scene.objects[-1] = dataclasses.replace(scene.objects[-1], class_name=kind)
    return scene


def run(scene, script, preset="advanced", rules="standard"):
    return play(Simulation(scene.level(), load_controller(preset), rules=rules), script)


def pool(y):
    return put(Scene(100, y), "water", 0, 200, 300, 200).rect(300, 200, 300, 200)


@pytest.mark.parametrize("preset", JUMPERS)
def test_it_sinks_slowly_and_swims_out_onto_the_bank(preset):
    sinking = run(pool(100), "wait:90", preset)
    assert sinking[-1].vy == approx(70) and len(ticks_with(sinking, "splash")) == 1
    swimming = run(pool(380), "right+jump:6 right:6 " * 40, preset)
    assert any(frame.grounded and frame.y == approx(200) for frame in swimming)


def test_a_stroke_spends_no_air_jump_and_down_dives():
    trace = run(pool(300), "wait:5 jump:1 down:60", "explorer")
    assert trace[5].events == ["launch", "stroke"] and trace[5].vy == approx(-130 + 320 / 60)
    assert max(frame.vy for frame in trace) == approx(140)


def test_without_rules_water_is_nothing():
    assert run(pool(100), "wait:60", rules=None) == run(Scene(100, 100), "wait:60", rules=None)


def test_zones_side_by_side_act_as_one():
    for kind, properties in (("water", {}), ("wind", {"force_x": -200})):
        whole, cut = put(Scene(), kind, 0, 300, 600, 100, **properties), Scene()
        for x in range(0, 600, 20):
            put(cut, kind, x, 300, 20, 100, **properties)
        assert run(cut, "right:90")[-1].x == approx(run(whole, "right:90")[-1].x, abs=1.5)


@pytest.mark.parametrize("preset", presets())
def test_a_side_wind_carries_on_the_ground_and_in_the_air(preset):
    for y in (FLOOR, 100):
        assert run(put(Scene(100, y), "wind", 0, 0, 600, 400, force_x=240), "wait:21", preset)[-1].x == approx(120)


def test_an_updraught_lifts_only_if_it_beats_gravity_and_no_faster_than_a_fall():
    weak, strong = (run(put(Scene(), "wind", 0, -900, 600, 1300, force_y=force), "wait:90") for force in (-1100, -3000))
    assert all(frame.grounded for frame in weak)
    assert strong[11].vy - strong[10].vy == approx(-1800 / 60) and -600 <= strong[-1].vy < -570


def test_a_gravity_zone_holds_while_the_centre_is_in_it():
    scene = put(Scene(), "gravity", 150, 300, 200, 100, direction="up").rect(100, 280, 300, 20)
    trace = run(scene, "right:160")
    assert len(ticks_with(trace, "gravity")) == 2
    assert (trace[70].gravity, trace[70].y, trace[70].grounded) == ("up", approx(300), True)
    assert (trace[-1].y, trace[-1].grounded) == (approx(FLOOR), True)
