"""Enemies, blows, and characters that are solid."""

import pytest
from scenes import FLOOR, Scene, play, ticks_with

from platformer import Button, Input, load_controller


def level(*arguments, **properties):
    return Scene(*arguments, rules="standard", **properties)


def places(game, ticks):
    """The enemy's displacement on each tick."""
    (enemy,) = game.objects("enemy")
    return [(game.step(), game.pose(enemy)[:2])[1] for _ in range(ticks)]


@pytest.mark.parametrize("kind", ["walker", "chaser", "flyer", "turret"])
def test_an_enemy_kills_from_the_side_and_dies_from_above(kind):
    still = {"kind": kind, "speed": 0, "chase_speed": 0, "period": 0}
    assert ticks_with(level().thing("enemy", 200, 384, **still).run("right:60"), "death")
    trace = level(208, 100).thing("enemy", 200, 384, **still).run("wait:120")
    (stomp,) = ticks_with(trace, "stomp")
    assert trace[stomp - 1].vy == -260 and trace[-1].grounded and not ticks_with(trace, "death")


def test_an_enemy_takes_as_many_stomps_as_it_has_health_and_two_can_be_stomped_at_once():
    trace = (
        level(208, 300).thing("enemy", 200, 384, speed=0, health=3).thing("enemy", 210, 384, speed=0).run("wait:200")
    )
    assert sum(frame.events.count("stomp") for frame in trace) == 4 and not ticks_with(trace, "hurt")


def test_running_down_a_slope_into_an_enemy_is_no_stomp():
    scene = level(110, 310).convex((100, 300), (200, 400), (100, 400)).thing("enemy", 160, 344, speed=0)
    trace = scene.run("wait:10 right:40")
    assert ticks_with(trace, "death") and not ticks_with(trace, "stomp")


def test_a_walker_turns_at_edges_and_walls():
    scene = level(900).rect(200, 300, 200, 8).rect(340, 280, 8, 20).thing("enemy", 240, 284, speed=60)
    xs, ys = zip(*places(scene.simulation(), 600), strict=True)
    assert (min(xs), max(xs), set(ys)) == (pytest.approx(-40, abs=1.5), 84, {0})


def test_a_walker_takes_slopes_and_rides_a_lift():
    hill = level(900).polygon((200, 400), (240, 360), (280, 360), (320, 400)).thing("enemy", 340, 384, speed=60)
    xs, ys = zip(*places(hill.simulation(), 240), strict=True)
    assert min(ys) == pytest.approx(-40) and xs[-1] < -180 and ys[-1] == pytest.approx(0)
    lift = level(900).mover(200, 300, 64, 8, (100, -100), 50).thing("enemy", 220, 284, speed=30)
    assert places(lift.simulation(), 150)[-1][1] == pytest.approx(-125 * 0.5**0.5)


def test_an_enemy_that_falls_out_of_the_map_is_gone():
    game = level(floor=False).rect(50, 400, 100, 8).thing("enemy", 300, 300).simulation()
    play(game, "wait:90")
    assert game.objects("enemy") == [] and game.roster.actors == []


def test_a_chaser_runs_at_what_it_sees_but_not_through_a_wall():
    def reached(scene):
        return ticks_with(scene.thing("enemy", 180, 384, kind="chaser", speed=0).run("wait:70"), "death")

    assert reached(level()) and not reached(level().rect(140, 300, 4, 100))


def test_a_flyer_swoops_about_its_place_or_follows_its_path():
    xs = [x for x, _ in places(level(900).thing("enemy", 200, 300, kind="flyer").simulation(), 192)]
    assert (min(xs), max(xs), xs[-1]) == pytest.approx((-32, 32, 0), abs=0.01)
    assert places(level(900).thing("enemy", 200, 300, kind="flyer", move_y=-90, speed=60).simulation(), 60)[-1] == (
        0,
        -60,
    )


@pytest.mark.parametrize("speed", [110, 30_000])
def test_a_turrets_shots_hurt_stop_at_walls_and_are_freed(speed):
    turret = {"kind": "turret", "period": 0.5, "shot_speed": speed}
    assert ticks_with(level().rect(60, 300, 4, 100).thing("enemy", 200, 384, **turret).run("wait:100"), "death")
    game = level().rect(140, 300, 4, 100).thing("enemy", 200, 384, **turret).simulation()
    assert not ticks_with(play(game, "wait:600"), "hurt") and len(game.world.edits.added) <= 2
    assert len(game.game.memories) <= 1 and game.world.edits.next_id == 24


def test_a_swing_hits_an_enemy_once_and_can_bounce_the_attacker():
    game = level().thing("enemy", 115, 384, speed=0, health=2).simulation("advanced", **{"attack.bounce": 200})
    trace = play(game, "attack:1 wait:40")
    (hit,) = ticks_with(trace, "hit")
    assert trace[hit - 1].vx == -200 and len(game.objects("enemy")) == 1
    game.teleport(game.player, 100, FLOOR)
    assert ticks_with(play(game, "attack:20"), "defeat") and game.objects("enemy") == []


@pytest.mark.parametrize(("rules", "health"), [("standard", 2), ("none", 1)])
def test_a_swing_hurts_another_character_only_under_rules(rules, health):
    game = Scene(rules=rules, health=3).simulation("advanced")
    other = game.add_character(at=(118, FLOOR))
    play(game, "attack:30")
    assert other.health == health and other.alive and (other.x > 120) == (rules == "standard")


@pytest.mark.parametrize("sides", ["top", "all"])
@pytest.mark.parametrize("carrier_first", [True, False])
def test_a_stack_of_solid_characters_moves_as_one(sides, carrier_first):
    game = Scene().convex((200, 400), (300, 370), (300, 400)).simulation()
    game.remove_character(game.player)
    heights = [400, 376, 352] if carrier_first else [352, 376, 400]
    stack = [game.add_character(at=(100, y - 0.5)) for y in heights]
    for character in stack:
        game.set_solid(character, sides)
    low, middle, high = sorted(stack, key=lambda each: -each.y)
    play(game, "wait:20")
    for tick in range(110):
        game.step(*(Input(Button.RIGHT) if each is low else Input() for each in stack))
        assert (middle.x, middle.y + 24, high.x, high.y + 48) == pytest.approx((low.x, low.y) * 2), tick
    assert low.x > 300


def test_a_character_blocks_from_the_side_only_if_it_is_solid_all_round():
    ends = []
    for sides in "all", "top", None:
        game = Scene().simulation()
        game.set_solid(game.add_character(load_controller("simple"), at=(150, FLOOR)), sides)
        ends.append(play(game, "right:40")[-1].x > 138.01)
    assert ends == [False, True, True]


def test_a_walker_that_blocks_is_a_platform_and_its_rider_falls_when_it_goes():
    game = level(208, 370).thing("enemy", 190, 384, 32, 16, speed=30, blocks="top").simulation()
    trace = play(game, "wait:60")
    assert trace[-1].x - trace[-31].x == pytest.approx(-15) and trace[-1].y == 384 and not ticks_with(trace, "hurt")
    saved, other = game.save(), level(208, 370).thing("enemy", 190, 384, 32, 16, speed=30, blocks="top").simulation()
    other.load(saved)
    assert play(other, "wait:20") == play(game, "wait:20")
    game.remove_object(game.objects("enemy")[0])
    assert play(game, "wait:20")[-1].y == FLOOR
