"""Crouching and ladders."""

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, play, rise, ticks_with

OFFSETS = (0, 0.3, 0.77)
USUAL = {"crouch": {}, "ladder": {}, "coyote": {}, "jump_buffer": {}}


def run(scene, script, behaviour, **settings):
    return scene.run(script, behaviour=behaviour, **{"abilities": USUAL} | settings)


def ladder(x=100, y=FLOOR):
    return Scene(x, y).rect(92, 300, 16, 100, "ladder")


def test_down_crouches_and_halves_the_walk(behaviour):
    trace = Scene().run("down+right:60 right:1", behaviour=behaviour, abilities={"crouch": {}}, roll_speed=100)
    assert [(frame.height, frame.vx) for frame in trace[58:60]] == [(14, approx(75))] * 2
    assert trace[-1].height == 24


@pytest.mark.parametrize("offset", OFFSETS)
@pytest.mark.parametrize("speed", [90, 150, 600])
@pytest.mark.parametrize("clearance", [14, 23.9])
def test_it_stays_crouched_under_a_roof_and_stands_once_clear(behaviour, offset, speed, clearance):
    simulation = (
        Scene(100 + offset)
        .rect(110, 300, 40, 100 - clearance)
        .simulation(behaviour=behaviour, abilities=USUAL, max_speed=speed)
    )
    while simulation.player.x < 110:
        play(simulation, "down+right:1")
    trace = play(simulation, "right+jump:1 right:80")
    assert {frame.height for frame in trace if frame.x < 155.9} == {14}
    assert (trace[-1].height, ticks_with(trace, "death")) == (24, [])


def test_it_does_not_crouch_in_the_air_nor_grow_to_a_crouch(behaviour):
    assert run(Scene(y=200), "down:5", behaviour)[-1].height == 24
    assert run(Scene(), "down:5", behaviour, shape_extents=[4, 5])[-1].height == 10


@pytest.mark.parametrize("offset", OFFSETS)
def test_escaping_an_overlap_does_not_restore_the_jump(behaviour, offset):
    simulation = Scene(194, 200 + offset).rect(200, 0, 16, 400).simulation(behaviour=behaviour, abilities=USUAL)
    play(simulation, "right:5")
    simulation.swap(simulation.player, simulation.controller.changed({"shape_extents": [7, 12]}))
    trace = play(simulation, "jump:5")
    assert (trace[-1].x, ticks_with(trace, "jump")) == (approx(193, abs=0.05), [])


def test_it_climbs_at_its_speed_and_hangs_still(behaviour):
    trace = run(ladder(), "up:40 wait:10 down:20", behaviour)
    assert (trace[39].y, trace[-1].y) == approx((340, 370))
    assert is_still(trace[39:50])
    assert {(frame.state, frame.height) for frame in trace} == {("ladder", 24)}


@pytest.mark.parametrize("speed", [47, 90, 700])
@pytest.mark.parametrize("offset", [-13, 0.3])
def test_it_steps_onto_the_top_and_goes_back_down_to_the_floor(behaviour, speed, offset):
    trace = run(ladder(100 + offset), "up:140 down:140", behaviour, abilities={"ladder": {"speed": speed}})
    assert min(frame.y for frame in trace) >= 300 - 0.05
    assert is_still(trace[132:140])
    assert [(f.state, f.x, f.y) for f in (trace[139], trace[-1])] == [
        ("grounded", approx(100), approx(300)),
        ("grounded", approx(100), approx(FLOOR)),
    ]
    assert len(ticks_with(trace, "ladder_grab")) == 2


def test_without_the_ability_a_ladder_is_nothing(behaviour):
    assert ladder(y=280).run("up:60", behaviour=behaviour)[-1].y == FLOOR


@pytest.mark.parametrize("x", [88, 100, 111.5])
def test_it_is_drawn_into_a_hatch_from_above_and_below(behaviour, x):
    def hatch(y):
        return ladder(x, y).rect(0, 300, 92, 16).rect(108, 300, 92, 16)

    assert run(hatch(300), "down:90", behaviour)[-1].y == approx(FLOOR)
    assert run(hatch(FLOOR), "up:90", behaviour)[-1].y == approx(300)


def test_a_ladder_under_a_solid_floor_or_crossed_crouching_is_not_taken(behaviour):
    assert run(ladder(y=300).rect(0, 300, 200, 16), "down:5", behaviour)[-1].height == 14
    crossing = run(ladder(80, 300).rect(0, 300, 92, 16).rect(108, 300, 92, 16), "down+right:60", behaviour)
    assert {frame.y for frame in crossing} == {300}


def test_it_passes_two_way_platforms_but_for_one_at_its_foot(behaviour):
    scene = Scene(100, 100).rect(92, 100, 16, 102, "ladder")
    for y in (100, 150, 200):
        scene.rect(50, y, 100, 4, "oneway")
    last = run(scene, "down:90", behaviour)[-1]
    assert (last.y, last.state) == (approx(200), "grounded")


def test_it_falls_off_the_end_of_a_hanging_ladder(behaviour):
    trace = run(Scene(100, 200).rect(92, 200, 16, 32, "ladder"), "down:90", behaviour)
    assert (trace[-1].y, len(ticks_with(trace, "ladder_grab"))) == (FLOOR, 1)


@pytest.mark.parametrize("offset", OFFSETS)
@pytest.mark.parametrize("speed", [30, 90, 500])
def test_holding_up_and_jump_gives_one_impulse_for_each_press(behaviour, offset, speed):
    scene = Scene(100 + offset).rect(92, -600, 16, 1000, "ladder")
    trace = run(scene, "up:5 up+jump:40 up:1 up+jump:40", behaviour, abilities=USUAL | {"ladder": {"speed": speed}})
    assert ticks_with(trace, "jump") == [6, 47]
    assert trace[-1].state == "ladder"
    assert trace[4].y - trace[44].y > 60


def test_it_leaves_sideways_by_a_jump_or_by_down_and_jump(behaviour):
    for script, events in [("right:50", []), ("right+jump:60", ["jump"]), ("down+jump:40", ["drop"])]:
        trace = run(ladder(), f"up:30 {script}", behaviour)[30:]
        assert [
            event for frame in trace for event in frame.events if event in ("jump", "drop", "ladder_grab")
        ] == events
        assert trace[-1].y == FLOOR


def test_it_catches_a_ladder_in_a_fall(behaviour):
    trace = run(Scene(100, 100).rect(92, 250, 16, 100, "ladder"), "up:60", behaviour, abilities={"ladder": {}})
    assert max(frame.y for frame in trace) < 262


def test_it_crosses_a_wide_net_and_a_slanted_top_holds_it_still(behaviour):
    net = run(Scene().rect(90, 200, 200, 200, "ladder"), "up:10 up+right:60 up:10", behaviour)
    assert (net[-1].x, net[-1].y, net[-1].state) == (approx(170), approx(280), "ladder")
    slanted = Scene().convex((92, 350), (108, 350 - rise(16, 20)), (108, FLOOR), (92, FLOOR), role="ladder")
    assert is_still(run(slanted, "up:80", behaviour)[50:])


def test_a_dash_leaves_a_ladder(behaviour):
    trace = run(ladder(), "up:10 right+dash:5", behaviour, abilities=USUAL | {"dash": {}})
    assert (trace[-1].state, trace[-1].x) == ("dash", approx(135))


@pytest.mark.parametrize("width", [6, 16, 48])
def test_a_diagonal_climbs_to_the_top_and_never_throws_it_off(behaviour, width):
    """Beside a leaning wall, one that fell off would slide back, take hold again, and so on for ever."""
    scene = Scene(60).rect(92, 300, width, 100, "ladder").convex((125 + width, 250), (200, FLOOR), (99 + width, FLOOR))
    trace = run(scene, "up+right:90", behaviour, abilities=USUAL | {"wall_slide": {}})
    arrival = ticks_with(trace, "land")[0]
    (grab,) = ticks_with(trace[:arrival], "ladder_grab")
    assert {frame.state for frame in trace[grab : arrival - 1]} == {"ladder"}
    assert (trace[arrival - 1].x, trace[arrival - 1].y) == approx((92 + width - min(6, width / 2), 300))


def test_a_diagonal_crosses_ladders_that_stand_side_by_side(behaviour):
    scene = Scene()
    for x in (92, 108, 124):
        scene.rect(x, 200, 16, 200, "ladder")
    assert {(frame.x, frame.state) for frame in run(scene, "up+right:60", behaviour)[40:]} == {(134, "ladder")}


def test_down_and_jump_drops_through_a_platform_at_a_ladders_top(behaviour):
    trace = run(ladder(y=300).rect(50, 300, 100, 8, "oneway"), "down+jump:30", behaviour)
    assert (trace[0].events, ticks_with(trace, "ladder_grab"), trace[-1].y) == (["drop"], [], FLOOR)


def test_a_lift_that_outruns_the_climb_is_ridden_past_a_ladder(behaviour):
    trace = run(ladder(y=380).mover(80, 380, 40, 8, by=(0, -200), speed=120), "wait:2 up:50", behaviour)
    assert {frame.state for frame in trace} == {"grounded"}
