"""Coyote time, the buffer, variable height, air jumps, the shape of the arc, and corner correction."""

import pytest
from pytest import approx
from scenes import APEX, FLOOR, Scene, play, ticks_with

from platformer.kcc.input import JUMP, Input

OFFSETS = (0, 0.3, 0.77)


def on(*names, **tuned):
    return {name: {} for name in names} | tuned


def jumps(scene, script, behaviour, abilities, **settings):
    return ticks_with(scene.run(script, behaviour=behaviour, abilities=abilities, **settings), "jump")


def height(trace):
    return FLOOR - min(frame.y for frame in trace)


def air_time(trace):
    return ticks_with(trace, "land")[0]


@pytest.mark.parametrize("rate", [30, 60, 240])
def test_coyote_time_lasts_exactly_its_time(behaviour, rate):
    scene, ticks = Scene(100, 200).rect(0, 200, 130, 16), rate // 10
    leaves = next(f.tick for f in scene.run(f"right:{rate}", rate=rate, behaviour=behaviour) if not f.grounded)
    for late, abilities, count in [(0, on(), 0), (ticks - 1, on("coyote"), 1), (ticks, on("coyote"), 0)]:
        assert len(jumps(scene, f"right:{leaves + late} jump:1", behaviour, abilities, rate=rate)) == count


@pytest.mark.parametrize(
    ("scene", "script", "count"),
    [
        (Scene(), "jump:1 wait:1 jump:1", 1),
        (Scene(100, 200).rect(0, 200, 200, 4, "oneway"), "wait:1 down+jump:1 wait:1 jump:1", 0),
        (Scene().rect(90, FLOOR - 4, 20, 4, "spring"), "wait:2 jump:1", 0),
        (Scene(), "wait:1 up+dash:1 wait:1 jump:1", 0),
    ],
    ids=["jump", "drop", "spring", "dash"],
)
def test_leaving_the_ground_on_purpose_gives_no_coyote_time(behaviour, scene, script, count):
    assert len(jumps(scene, script, behaviour, on("coyote", "dash"))) == count


def test_the_buffer_keeps_a_press_for_exactly_its_time(behaviour):
    scene = Scene(y=300)
    lands = air_time(scene.run("wait:60", behaviour=behaviour))
    for early, abilities, expected in [(0, on(), []), (5, on("jump_buffer"), [lands + 1]), (6, on("jump_buffer"), [])]:
        assert jumps(scene, f"wait:{lands - early - 1} jump:1 wait:70", behaviour, abilities) == expected


def test_a_tap_between_ticks_is_exactly_one_jump(behaviour):
    simulation = Scene().simulation(behaviour=behaviour, abilities=on("jump_buffer", "coyote", "air_jump"))
    simulation.step(Input(taps=JUMP))
    assert "jump" in simulation.player.events
    assert ticks_with(play(simulation, "wait:90"), "jump") == []


def test_a_longer_press_jumps_higher_up_to_the_full_apex(behaviour):
    runs = [
        Scene().run(f"jump:{n} wait:40", behaviour=behaviour, abilities=on("variable_jump")) for n in (1, 5, 12, 25)
    ]
    heights = [height(trace) for trace in runs]
    assert heights == sorted(set(heights))
    assert (heights[0], heights[-1]) == (approx(18.7, abs=0.1), approx(APEX))


@pytest.mark.parametrize("script", ["jump:3 wait:60", "jump:2 wait:2 jump:1 wait:60"])
def test_neither_letting_go_nor_an_air_jump_cuts_a_spring(behaviour, script):
    scene = Scene().rect(90, FLOOR - 30, 20, 2, "spring", speed=700)
    free = scene.run(script, behaviour=behaviour)
    assert height(free) > 200
    assert height(scene.run(script, behaviour=behaviour, abilities=on("variable_jump", "air_jump"))) == height(free)


def test_letting_go_does_not_cut_a_blast(behaviour):
    scene = Scene().rect(98, FLOOR, 4, 4, "blast", period=0.05, damage=40, radius=40)
    free = scene.run("jump:3 wait:35", behaviour=behaviour)
    assert ticks_with(free, "blast") == [3]
    assert height(scene.run("jump:3 wait:35", behaviour=behaviour, abilities=on("variable_jump"))) == height(free)


def test_letting_go_keeps_most_of_what_a_lift_gave(behaviour):
    scene = Scene(y=380).mover(80, 380, 40, 8, (0, -300), 300)
    trace = scene.run("wait:5 jump:1 wait:1", behaviour=behaviour, platform_momentum=1, abilities=on("variable_jump"))
    assert trace[-1].vy == approx(-280 - 400 * 0.45 + 20)


def test_apex_hang_lengthens_a_jump_but_not_a_step_off_an_edge(behaviour):
    plain, hung = (Scene().run("jump:60", behaviour=behaviour, abilities=each) for each in (on(), on("apex_hang")))
    assert air_time(hung) - air_time(plain) == approx(6, abs=1)
    falls = [Scene(y=200).run("wait:30", behaviour=behaviour, abilities=each) for each in (on(), on("apex_hang"))]
    assert falls[0] == falls[1]


def test_apex_hang_can_need_the_button(behaviour):
    abilities = on(apex_hang={"needs_jump": True})
    assert Scene().run("jump:1 wait:50", behaviour=behaviour, abilities=abilities) == Scene().run(
        "jump:1 wait:50", behaviour=behaviour
    )


def test_a_heavy_fall_keeps_the_apex_and_lands_sooner(behaviour):
    trace = Scene().run("jump:60", behaviour=behaviour, abilities=on(heavy_fall={"gravity_scale": 4}))
    assert (height(trace), air_time(trace)) == (approx(APEX), approx(31, abs=1))


def test_down_raises_the_top_falling_speed(behaviour):
    settings = {"behaviour": behaviour, "max_vertical_speed": 200, "abilities": on(heavy_fall={"dive_scale": 1.5})}
    assert [Scene(y=50).run(f"{held}:30", **settings)[-1].vy for held in ("wait", "down")] == [200, 300]


def test_air_jumps_start_full_are_counted_and_come_back_on_landing(behaviour):
    script = "jump:1 wait:3 " * 4 + "wait:90 " + "jump:1 wait:3 " * 4
    assert jumps(Scene(y=380), script, behaviour, on(air_jump={"count": 2})) == [1, 5, 107, 111, 115]


def test_an_air_jump_out_of_a_fall_has_its_full_height(behaviour):
    abilities = on("heavy_fall", air_jump={"strength": 0.5})
    trace = Scene(y=100).run("wait:20 jump:20", behaviour=behaviour, abilities=abilities)
    assert trace[19].y - min(frame.y for frame in trace[20:]) == approx(APEX / 4)


def test_an_air_jump_can_need_a_vertical_speed(behaviour):
    abilities = on(air_jump={"min_vertical_speed": 0})
    assert jumps(Scene(), "jump:1 wait:9 jump:1 wait:14 jump:1", behaviour, abilities) == [1, 26]


def test_coyote_time_is_spent_before_an_air_jump(behaviour):
    scene = Scene(100, 200).rect(0, 200, 110, 16)
    leaves = next(f.tick for f in scene.run("right:40", behaviour=behaviour) if not f.grounded)
    assert len(jumps(scene, f"right:{leaves + 2} " + "jump:1 wait:3 " * 3, behaviour, on("coyote", "air_jump"))) == 2


@pytest.mark.parametrize("start", [250, 330.4, 385.7])
def test_a_press_near_the_floor_is_never_lost_and_spares_the_air_jump(behaviour, start):
    scene, abilities = Scene(y=start), on("air_jump", "jump_buffer")
    fall = scene.run("wait:60", behaviour=behaviour)
    for frame in fall[: air_time(fall) - 1][-9:]:
        trace = scene.run(f"wait:{frame.tick} jump:10", behaviour=behaviour, abilities=abilities)
        assert len(ticks_with(trace, "jump")) == 1
        if FLOOR - frame.y < min(12, frame.vy * 0.1):
            assert ticks_with(trace, "air_jump") == []
        elif FLOOR - frame.y > 12:
            assert ticks_with(trace, "air_jump") == [frame.tick + 1]


def test_an_air_jump_just_above_spikes_is_not_put_off(behaviour):
    scene = Scene(y=370).rect(0, FLOOR - 3, 200, 3, "hazard")
    trace = scene.run("wait:11 jump:10", behaviour=behaviour, abilities=on("air_jump", "jump_buffer"))
    assert (ticks_with(trace, "air_jump"), ticks_with(trace, "death")) == ([12], [])


@pytest.mark.parametrize("offset", OFFSETS)
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("headroom", [0, 1, 30])
def test_a_jump_that_clips_a_corner_slips_round_it(behaviour, offset, side, headroom):
    def jump(overlap, abilities):
        near = 100 + offset + side * (6 - overlap)
        scene = Scene(100 + offset).rect(min(near, near + side * 50), 200, 50, FLOOR - 24 - headroom - 200)
        return scene.run("jump:25", behaviour=behaviour, abilities=abilities)

    for overlap in (0.2, 4):
        trace = jump(overlap, on("corner_correction"))
        assert (height(trace), trace[-1].x) == (approx(APEX), approx(100 + offset - side * overlap))
    assert height(jump(2, on())) == approx(headroom, abs=0.05)
    assert jump(4.2, on("corner_correction")) == jump(4.2, on())


def test_corner_correction_finds_a_shaft_of_exactly_its_width_and_no_narrower(behaviour):
    for width, expected in [(12, APEX), (11.9, 26)]:
        scene = Scene().rect(0, 200, 96.5, 150).rect(96.5 + width, 200, 100, 150)
        assert height(scene.run("jump:25", behaviour=behaviour, abilities=on("corner_correction"))) == approx(expected)


def test_corner_correction_never_throws_a_runner_back():
    for ticks in range(10, 24):
        scene = Scene().rect(160, 200, 200, 150)
        trace = scene.run(f"right:{ticks} right+jump:12", abilities=on("corner_correction"))
        assert [frame.x for frame in trace] == sorted(frame.x for frame in trace)


def test_a_jump_along_a_wall_slips_round_its_lip(behaviour):
    scene = Scene().rect(106, 200, 50, 200).rect(103, 340, 3, 4)
    assert height(scene.run("jump:25", behaviour=behaviour, abilities=on("corner_correction"))) == approx(APEX)


@pytest.mark.parametrize("rate", [30, 60, 144, 240])
def test_apex_hang_adds_the_same_height_at_any_tick_rate(behaviour, rate):
    trace = Scene().run(f"jump:{rate}", rate=rate, behaviour=behaviour, abilities={"apex_hang": {}})
    assert FLOOR - min(frame.y for frame in trace) == approx((400**2 - 60**2) / 2400 + 60**2 / 1200, abs=0.2)
