"""Crates at rest stay exactly where they are, and wake when they should."""

import pytest
from pytest import approx
from scenes import FLOOR, Scene, is_still, play

AT_HOME = (0, 0, 0)


def stacked(scene, count, top=1, offset=0.37, floor=FLOOR, gap=0):
    for level in range(count):
        y = floor - 16 - (16 + gap) * level
        scene.rect(200 + offset * (level % 2), y, 16, 16, "crate", mass=top if level == count - 1 else 1)
    return scene


def poses(game):
    return [game.pose(crate) for crate in game.objects("crate")]


@pytest.mark.parametrize(("offset", "rate"), [(0, 60), (0.37, 30), (0.37, 60), (3, 60), (3, 240)])
@pytest.mark.parametrize(("count", "top"), [(2, 1000), (8, 1), (20, 200), (40, 1)])
def test_a_stack_never_moves_under_a_rider(count, top, offset, rate):
    game = stacked(Scene(208, FLOOR - 16 * count), count, top, offset).simulation(rate=rate)
    assert is_still(play(game, "wait:20")) and poses(game) == [AT_HOME] * count
    assert game.world.physics.state.awake == ()


def test_nothing_that_passes_or_is_edited_beside_a_stack_moves_it():
    game = stacked(Scene(20), 12, top=50).mover(216.5, 300, 8, 8, (0, 60), 200).simulation()
    for _ in range(90):
        game.remove_object(game.add_object("solid", (190, 390, 9.5, 10)))
        game.step()
    assert poses(game) == [AT_HOME] * 12


def test_a_stack_that_is_dropped_settles_and_sleeps():
    game = stacked(Scene(20), 8, top=20, gap=1).simulation()
    play(game, "wait:90")
    assert [(dx, dy) for dx, dy, _ in poses(game)] == [approx((0, level), abs=0.3) for level in range(8)]
    assert game.world.physics.state.awake == ()


@pytest.mark.parametrize("by", [(0, -50), (50, 0), (40, -30)])
@pytest.mark.parametrize("properties", [{}, {"wait": 0.3}, {"easing": "easeInOutSine"}, {"oneway": True}])
def test_a_stack_sleeps_on_a_mover_as_it_starts_stops_and_turns_back(by, properties):
    game = stacked(Scene(20).mover(160, 300, 100, 8, by, **properties), 4, top=9, floor=300).simulation()
    for _ in range(150):
        game.step()
        assert poses(game) == [approx(game.pose(game.objects("mover")[0]))] * 4 and not game.world.physics.state.awake


@pytest.mark.parametrize("by", [(0, -50), (50, 0)])
def test_a_stack_stays_on_a_mover_that_turns_back_at_running_speed(by):
    game = stacked(Scene(20).mover(160, 300, 100, 8, by, 150), 4, floor=300).simulation()
    play(game, "wait:90")
    assert poses(game) == [approx(game.pose(game.objects("mover")[0]))] * 4


def test_a_lift_that_stops_dead_from_a_great_speed_throws_its_crate():
    game = stacked(Scene(20).mover(160, 300, 100, 8, (0, -100), 400, wait=2), 1, floor=300).simulation()
    play(game, "wait:35")
    assert poses(game)[0][1] == approx(-100 - 400**2 / 2400, abs=4)


def test_a_crate_asleep_on_a_mover_is_stopped_by_a_wall():
    game = stacked(Scene(20).mover(100, 300, 130, 8, (80, 0)).rect(240, 200, 16, 99), 1, floor=300).simulation()
    play(game, "wait:75")
    assert poses(game) == [approx((24, 0, 0), abs=0.1)]


def test_a_mover_of_ice_slides_out_from_under_a_crate():
    game = stacked(Scene(20).mover(100, 300, 130, 8, (80, 0), friction=0), 1, floor=300).simulation()
    play(game, "wait:60")
    assert poses(game) == [approx(AT_HOME, abs=0.05)]


def test_a_crate_falls_beside_a_mover_that_it_was_not_on():
    game = stacked(Scene(20).mover(216.5, 280, 40, 8, (0, -80)), 1, floor=290).simulation()
    play(game, "wait:60")
    assert poses(game) == [approx((0, 110, 0), abs=0.05)]


@pytest.mark.parametrize("rate", [60, 5000])
@pytest.mark.parametrize("role", ["solid", "oneway", "mover", "crate"])
def test_a_stack_falls_when_what_holds_it_goes(role, rate):
    game = stacked(Scene(20).rect(190, 384, 36, 16, role), 2, floor=384).simulation(rate=rate)
    play(game, "wait:3")
    game.remove_object(game.objects()[1])
    play(game, f"wait:{rate // 10}")
    assert [dy for _, dy, _ in poses(game)] == approx([6, 6], abs=0.6)


def test_a_crate_that_overhangs_too_far_falls_off():
    game = Scene(20).rect(100, 384, 107, 16).rect(200, 368, 16, 16, "crate").simulation()
    play(game, "wait:120")
    assert poses(game)[0][1] == approx(16, abs=0.05)


def test_crates_that_fall_out_of_the_map_stop_and_sleep():
    game = stacked(Scene(20, floor=False), 3, gap=40).simulation()
    play(game, "wait:200")
    assert [crate.home_y + crate.dy for crate in game.world.bodies] == [1512] * 3
    assert not game.world.physics.state.awake and not any(crate.moved for crate in game.world.bodies)
