import pytest
from pytest import approx
from scenes import FLOOR, Scene, depth_in, is_still, play


@pytest.mark.parametrize("preset", ["source", "advanced"])
def test_it_flies_through_a_wall_and_hovers(preset):
    simulation = Scene().rect(150, 0, 50, FLOOR).simulation(preset, **{"abilities.noclip.speed": 240})
    trace = play(simulation, "noclip:1 right+up:60 jump:60")
    assert (trace[60].vx, trace[60].vy) == approx((240 / 2**0.5, -240 / 2**0.5), abs=0.01)
    assert trace[-1].x > 250 and is_still(trace[-10:])
    assert {frame.state for frame in trace} == {"noclip"}


def test_ending_it_inside_a_solid_frees_the_character():
    scene = Scene().rect(150, 200, 200, 200)
    trace = play(scene.simulation("source"), "noclip:1 right:40 wait:40 noclip:90")
    depths = [depth_in(f.x, f.y, f.width, f.height, scene.solids[1]) for f in trace]
    assert depths[80] > 10 and max(depths[81:]) <= 0.05
    assert trace[-1].state == "grounded"


def test_it_stays_within_the_map():
    last = play(Scene().simulation("source"), "noclip:1 left+down+sprint:120")[-1]
    assert (last.x, last.y, last.state) == (last.width / 2, 512, "noclip")


def test_nothing_in_the_world_touches_it():
    scene = Scene().rect(150, 300, 20, 100, "hazard").rect(180, 300, 20, 100, "spring").rect(210, 300, 200, 100)
    scene.mover(230, 360, 30, 30, by=(100, 0)).rect(250, 390, 4, 4, "blast", period=0.25, radius=200)
    trace = play(scene.simulation("source"), "noclip:1 right:45 wait:90")
    assert {(frame.state, frame.y, *frame.events) for frame in trace} == {("noclip", FLOOR)}
