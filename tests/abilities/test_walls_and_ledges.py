"""Wall slides, wall jumps, and climbing up from a ledge."""

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, play, ticks_with

WALLS = {"wall_slide": {}, "wall_jump": {}}
CLIMBER = {"ledge_grab": True, "abilities": {"ledge_climb": {}}}
OFFSETS = (0, 0.3, 0.77)


def by_wall(gap=0, y=100):
    return Scene(194 - gap, y).rect(200, 0, 16, 400)


@pytest.mark.parametrize("speed", [5, 60, 200])
def test_it_slides_at_its_speed_only_while_holding_toward_the_wall(behaviour, speed):
    trace = by_wall().run("right:30 wait:5", behaviour=behaviour, abilities={"wall_slide": {"speed": speed}})
    assert (trace[29].state, trace[29].y - trace[28].y) == ("wall_slide", approx(speed / 60))
    assert (trace[30].state, trace[-1].vy) == ("jumping", approx(speed + 100))


def test_a_slide_leaves_a_rise_alone_and_ends_on_the_floor(behaviour):
    trace = by_wall(y=FLOOR).run("right+jump:100", behaviour=behaviour, abilities=WALLS)
    assert trace[:19] == by_wall(y=FLOOR).run("right+jump:19", behaviour=behaviour)
    assert (trace[40].state, trace[-1].state, len(ticks_with(trace, "land"))) == ("wall_slide", "grounded", 1)


def test_a_wall_of_tiles_is_slid_down_like_a_smooth_one(behaviour):
    tiled = Scene(194, 100)
    for y in range(0, 400, 16):
        tiled.rect(200, y, 16, 16)
    settings = {"behaviour": behaviour, "abilities": WALLS, "ledge_grab": True}
    assert tiled.run("right:90", **settings) == by_wall().run("right:90", **settings)


@pytest.mark.parametrize("way", [-1, 1])
def test_it_keeps_hold_of_a_moving_wall(behaviour, way):
    trace = (
        Scene(194, 100).mover(200, 0, 16, 390, (way * 100, 0), 40).run("right:60", behaviour=behaviour, abilities=WALLS)
    )
    assert {frame.state for frame in trace[20:]} == {"wall_slide"}
    assert trace[-1].x == approx(194 + way * 40, abs=0.05)


@pytest.mark.parametrize(
    "scene",
    [Scene(1994, 100), Scene(190, 100).convex((100, 270), (300, -76), (300, 270))],
    ids=["map edge", "60 degree slope"],
)
def test_what_is_not_a_wall_gives_no_hold(behaviour, scene):
    script = "right:20 right+jump:5"
    assert scene.run(script, behaviour=behaviour, abilities=WALLS) == scene.run(script, behaviour=behaviour)


@pytest.mark.parametrize(("gap", "count"), [(0, 1), (1.4, 1), (2.99, 1), (3.1, 0)])
def test_a_wall_jump_forgives_a_small_gap(behaviour, gap, count):
    trace = by_wall(gap).run("jump:1", behaviour=behaviour, abilities={"wall_jump": {}})
    assert trace[0].events == ["jump", "wall_jump"] * count
    assert (trace[0].vx < -150, trace[0].facing) == ((True, -1) if count else (False, 1))


def test_pressing_away_just_before_the_jump_still_wall_jumps():
    for ticks, count in [(5, 1), (7, 0)]:
        trace = by_wall().run(f"right:20 left:{ticks} left+jump:1", abilities=WALLS)
        assert 194 - trace[-2].x > 3
        assert len(ticks_with(trace, "wall_jump")) == count


def test_the_lock_carries_it_clear_though_the_wall_is_still_held(behaviour):
    trace = by_wall().run("right:20 right+jump:12", behaviour=behaviour, abilities=WALLS)
    assert all(frame.vx <= -150 and frame.facing == -1 for frame in trace[20:29])
    assert trace[-1].facing == 1


def test_the_lock_does_not_turn_a_dash_round(behaviour):
    trace = by_wall().run("right:20 right+jump:4 right+dash:1", behaviour=behaviour, abilities=WALLS | {"dash": {}})
    assert trace[-1].x > trace[-2].x


def test_a_wall_jump_is_preferred_and_leaves_the_air_jump(behaviour):
    trace = by_wall().run("jump:10 wait:1 jump:1", behaviour=behaviour, abilities=WALLS | {"air_jump": {}})
    assert (ticks_with(trace, "wall_jump"), ticks_with(trace, "air_jump")) == ([1], [12])


@pytest.mark.parametrize("offset", OFFSETS)
@pytest.mark.parametrize("speed", [60, 150, 400])
def test_touching_a_wall_does_not_refill_coyote_time(behaviour, offset, speed):
    abilities = {"coyote": {}, "jump_buffer": {}, "wall_slide": {}, "wall_jump": {"limit": 1, "push": 5, "lock": 0}}
    script = "right+jump:2 right:2 " * 25
    trace = by_wall(offset).run(script, behaviour=behaviour, abilities=abilities, max_speed=speed)
    assert trace[-1].state == "wall_slide"
    assert ticks_with(trace, "jump") == [1]


def test_a_shaft_is_climbed_from_wall_to_wall(behaviour):
    scene = Scene(118).rect(60, 0, 16, 400).rect(124, 0, 16, 400)
    trace = scene.run(
        "right+jump:20 right:1 " + "left+jump:16 left:1 right+jump:16 right:1 " * 2,
        behaviour=behaviour,
        abilities=WALLS | {"jump_buffer": {}},
    )
    assert len(ticks_with(trace, "wall_jump")) == 4
    assert trace[-1].y < FLOOR - 250


@pytest.mark.parametrize("offset", OFFSETS)
def test_a_wall_slide_never_takes_it_past_a_ledge(offset):
    for start in (290, 305, 315):
        trace = Scene(194, start + offset).rect(200, 300, 200, 100).run("right:40", "explorer")
        assert (trace[-1].state, trace[-1].y) in [("grab_on_edge", approx(324)), ("grounded", approx(300))]


def at_ledge(side=1, offset=0, width=50):
    return Scene(200 - side * 6, 320).rect(200 if side > 0 else 200 - width, 300 + offset, width, 80)


@pytest.mark.parametrize("offset", OFFSETS)
@pytest.mark.parametrize("width", [3, 50])
@pytest.mark.parametrize(("side", "toward"), [(1, "right"), (-1, "left")])
def test_it_hangs_still_until_up_and_then_climbs_on(offset, width, side, toward):
    trace = at_ledge(side, offset, width).run(f"{toward}:30 up:1 wait:20", **CLIMBER)
    assert is_still(trace[10:30])
    assert [frame.state for frame in trace[29:46]] == ["grab_on_edge"] + ["ledge_climb"] * 14 + ["grounded"] * 2
    assert (trace[-1].x, trace[-1].y) == approx((200 + side * 3, 300 + offset))


def test_holding_toward_can_climb_too():
    assert at_ledge().run("right:30", ledge_grab=True, abilities={"ledge_climb": {"on_toward": True}})[-1].y == approx(
        300
    )


def test_under_a_low_roof_it_climbs_only_if_it_can_crouch():
    scene = at_ledge().rect(200, 200, 50, 84)
    assert scene.run("right:20 up:30", **CLIMBER)[-1].state == "grab_on_edge"
    last = scene.run("right:20 up:30", "advanced")[-1]
    assert (last.state, last.y, last.height) == ("grounded", approx(300), 14)


@pytest.mark.parametrize("by", [(100, 0), (-100, 0), (0, -100), (0, 60)])
def test_a_moving_ledge_carries_the_climb(by):
    simulation = Scene(194, 322).mover(200, 300, 50, 30, by, 30).simulation(**CLIMBER)
    last = play(simulation, "right:30 up:25")[-1]
    body = simulation.world.bodies[0]
    assert (last.grounded, last.x - body.dx, last.y - body.dy) == (True, approx(203, abs=0.1), approx(300, abs=0.05))


def test_a_ledge_that_is_taken_away_drops_the_climber():
    simulation = at_ledge().simulation(**CLIMBER)
    assert play(simulation, "right:20 up:5")[-1].state == "ledge_climb"
    simulation.world.set_enabled(2, False)
    assert play(simulation, "wait:60")[-1].y == FLOOR


def test_a_ledge_gives_back_the_air_jump():
    trace = (
        Scene(194, 330)
        .rect(200, 250, 50, 100)
        .run("right+jump:40 right:1 jump:5 wait:1 jump:1", "explorer", **{"wall_jump": False})
    )
    assert ticks_with(trace, "air_jump") == [1, 48]


@pytest.mark.parametrize("ability", ["crouch", "duck"])
def test_standing_up_for_a_slide_does_not_end_it(behaviour, ability):
    scene = Scene(193, 100).rect(150, 100, 50, 4, "oneway").rect(200, 99, 16, 301)
    trace = scene.run("down:30 down+right+jump:70", behaviour=behaviour, abilities={"wall_slide": {}, ability: {}})
    states = [frame.state for frame in trace]
    assert set(states[states.index("wall_slide") :]) == {"wall_slide"}


@pytest.mark.parametrize("speed", [90, 150])
def test_it_slides_down_a_sinking_wall_and_is_not_left_behind_at_its_top(behaviour, speed):
    scene = Scene(194, 70).mover(200, 40, 16, 200, by=(0, 300), speed=speed)
    trace = scene.run("right:70", behaviour=behaviour, abilities=WALLS)[30:]
    assert {frame.state for frame in trace} == {"wall_slide"}
    assert trace[-1].vy == approx(speed + 60)


@pytest.mark.parametrize(("gap", "unbroken"), [(1, True), (16, True), (23.5, True), (24, False), (40, False)])
def test_a_slide_carries_on_over_a_gap_smaller_than_the_box(gap, unbroken):
    scene = Scene(194, 150.37).rect(200, 0, 16, 180).rect(200, 180 + gap, 16, 220 - gap)
    trace = scene.run("right:110", "explorer")[10:]
    assert all(frame.state == "wall_slide" for frame in trace) == unbroken
