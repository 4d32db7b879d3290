"""A crate that is left no room."""

import pytest
from pytest import approx
from scenes import Scene, play, rise, ticks_with


def press(speed=200, room=0, wall=16, **scene):
    """A long piston that comes to within `room` of a wall at x = 300, waits, and goes back."""
    made = Scene(**{"x": 20} | scene).rect(240.37, 384, 16, 16, "crate")
    made.mover(130, 360, 100, 40, (70 - room, 0), speed, wait=0.3)
    return made.rect(300, 200, wall, 200) if wall else made.line((300, 200), (300, 400))


def watch(game, seconds):
    """The events, and where the crate's centre was whenever it was in the world."""
    (crate,), events, centres = game.objects("crate"), [], []
    game.on("crate_crush", events.append)
    game.on("crush", events.append)
    body = game.world.body(crate.id)
    for _ in range(round(seconds * game.tick_rate)):
        game.step()
        centres += [(body.home_x + body.dx, body.home_y + body.dy)] * game.is_enabled(crate)
    assert all(event == ("crate_crush", game.player, body) for event in events)
    return events, centres


@pytest.mark.parametrize("wall", [0, 16])
@pytest.mark.parametrize("room", [0, 8, 14])
@pytest.mark.parametrize("speed", [60, 1000, 6000])
def test_it_is_crushed_once_on_its_own_side_of_the_wall_and_comes_back(speed, room, wall):
    game = press(speed, room, wall).simulation()
    events, centres = watch(game, (140 - 2 * room) / speed + 0.4)
    assert len(events) == 1 and all(x < 298 and y < 394 for x, y in centres)
    assert centres[-1] == approx((248.37, 392), abs=0.05)


@pytest.mark.parametrize("speed", [60, 1000])
@pytest.mark.parametrize("room", [16, 17])
def test_it_is_not_crushed_where_it_just_fits(speed, room):
    events, centres = watch(press(speed, room).simulation(), 70 / speed + 0.3)
    assert events == [] and centres[-1] == approx((292, 392), abs=1.05)


@pytest.mark.parametrize("speed", [30, 1500])
@pytest.mark.parametrize("floor", ["solid", "oneway"])
def test_under_a_crusher_it_stays_away_until_its_place_is_clear(speed, floor):
    scene = Scene(20, floor=False).rect(0, 400, 900, 16, floor).rect(296, 384, 16, 16, "crate")
    game = scene.mover(280, 360, 40, 20, (0, 20), speed, wait=0.5).simulation()
    (crate,) = game.objects("crate")
    events, centres = watch(game, 20 / speed + 0.4)
    assert len(events) == 1 and all(y < 398 for _, y in centres)
    assert game.objects("crate") == [] and game.cast_box((200, 384, 8, 8), 200, 0).solid.id == 3
    while not game.is_enabled(crate):
        game.step()
    assert game.pose(game.objects("mover")[0])[1] <= 4.25 and game.pose(crate) == (0, 0, 0)


@pytest.mark.parametrize("oneway", [False, True])
def test_a_lift_crushes_it_against_a_thin_roof(oneway):
    scene = Scene(20).line((200, 320), (400, 320)).rect(292, 344, 16, 16, "crate")
    events, centres = watch(scene.mover(280, 360, 40, 8, (0, -38), 200, wait=0.3, oneway=oneway).simulation(), 0.5)
    assert len(events) == 1 and min(y for _, y in centres) > 322


@pytest.mark.parametrize("speed", [100, 700])
@pytest.mark.parametrize("angle", [1, 5, 20])
def test_a_wedge_never_shoots_it_through_a_wall(angle, speed):
    scene = Scene(20).line((200, 200), (200, 400)).rect(300, 384, 16, 16, "crate")
    corners = (190, 250), (410, 250), (410, 370), (190, 370 - rise(220, angle))
    _, centres = watch(scene.convex(*corners, role="mover", move_y=100, speed=speed, wait=9).simulation(), 1.2)
    assert all(x > 202 and y < 398 for x, y in centres)


def test_of_a_row_only_as_many_are_crushed_as_must_be():
    game, events = press(60, 33).rect(257, 384, 16, 16, "crate").rect(274, 384, 16, 16, "crate").simulation(), []
    game.on("crate_crush", events.append)
    play(game, "wait:55")
    assert len(events) == 1


def test_a_slow_press_takes_the_top_of_a_stack_and_only_that():
    scene = Scene(20).mover(180, 311.5, 60, 40, (0, 20), 4)
    for level in range(3):
        scene.rect(200, 384 - 16 * level, 16, 16, "crate")
    game = scene.simulation()
    top = game.objects("crate")[-1]
    assert len(ticks_with(play(game, "wait:70"), "crate_crush")) == 1 and not game.is_enabled(top)


def test_it_is_crushed_against_a_character_who_is_against_a_wall():
    game = press(60, 14, x=294).simulation()
    trace = play(game, "wait:60")
    assert len(ticks_with(trace, "crate_crush")) == 1 and not ticks_with(trace, "crush")


def test_a_mover_drives_it_up_a_ramp_where_friction_alone_would_jam_it():
    scene = Scene(20).rect(264, 384, 16, 16, "crate").mover(160, 360, 100, 40, (70, 0))
    game = scene.convex((290, 400), (390, 350), (390, 400)).simulation()
    events, centres = watch(game, 1.1)
    assert events == [] and centres[-1][1] < 375


@pytest.mark.parametrize("door", [(300, 384, 16, 16), (296, 380, 24, 20), (200, 300, 200, 100)])
def test_a_solid_that_buries_it_crushes_it_until_that_goes(door):
    game = Scene(20).rect(300, 384, 16, 16, "crate").simulation()
    (crate,), solid = game.objects("crate"), game.add_object("solid", door)
    assert len(ticks_with(play(game, "wait:40"), "crate_crush")) == 1 and not game.is_enabled(crate)
    game.remove_object(solid)
    play(game, "wait:5")
    assert game.is_enabled(crate) and game.pose(crate) == (0, 0, 0)


def test_a_door_that_shuts_on_more_than_half_of_it_squeezes_it_out():
    game = Scene(20).rect(300, 384, 16, 16, "crate").simulation()
    game.add_object("solid", (306, 300, 32, 100))
    events, centres = watch(game, 1)
    assert events == [] and centres[-1] == approx((298, 392), abs=0.1)


@pytest.mark.parametrize("depth", [7, 8, 10, 16])
def test_one_that_is_drawn_deep_in_its_floor_comes_out_whole(depth):
    game = Scene(20).rect(300, 384 + depth, 16, 16, "crate").simulation()
    events, centres = watch(game, 1)
    assert events == [] and centres[-1] == approx((308, 392), abs=0.1)


def test_it_waits_for_a_character_to_leave_its_place():
    game = press().simulation()
    (crate,), (mover,) = game.objects("crate"), game.objects("mover")
    play(game, "wait:25")
    game.remove_object(mover)
    game.teleport(game.player, 248, 400)
    play(game, "wait:10")
    assert not game.is_enabled(crate) and game.player.x == 248
    play(game, "left:20")
    assert game.is_enabled(crate)


def test_one_that_a_game_switches_off_or_removes_while_it_is_away_stays_away():
    for take in (lambda game, crate: game.set_enabled(crate, False)), (lambda game, crate: game.remove_object(crate)):
        game = press().simulation()
        (crate,) = game.objects("crate")
        play(game, "wait:25")
        take(game, crate)
        play(game, "wait:60")
        assert not game.is_enabled(crate)


def test_a_game_saved_while_it_is_away_brings_it_back_on_the_same_tick():
    first, second = press().simulation(), press().simulation()
    while "crate_crush" not in first.player.events:
        first.step()
    second.load(first.save())
    assert "crate_crush" in second.player.events
    assert second.objects("crate") == []
    for _ in range(40):
        first.step()
        second.step()
        assert first.state_hash() == second.state_hash()
    assert len(second.objects("crate")) == 1
