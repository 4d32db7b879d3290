import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play, ticks_with
from source_units import GRAVITY, HAMMER, JUMP

from platformer.errors import InputError
from platformer.simulation.blasts import Blast

CENTRE = 36 * HAMMER  # of the box, above its feet


def mined(**properties):
    return Scene().rect(98, FLOOR - 2, 4, 4, "blast", **{"damage": 50, "radius": 80, "period": 1} | properties)


def kick(distance):
    return 4 * 50 * (1 - distance / 80)


def height(trace):
    return FLOOR - min(frame.y for frame in trace)


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_blast_goes_off_every_period(rate):
    assert ticks_with(mined(damage=5, period=0.5).run(f"wait:{2 * rate}", "source", rate), "blast") == [
        rate // 2 * count for count in (1, 2, 3, 4)
    ]


def test_jumping_as_it_goes_off_adds_the_two_speeds():
    gravity, jump = GRAVITY["source"], JUMP["source"]
    standing, jumping, reacting, late = (
        height(mined(period=2).run(script, "source"))
        for script in ("wait:200", "wait:119 jump:80", "wait:120 jump:80", "wait:121 jump:80")
    )
    risen = jump / 60 - gravity / 7200
    assert standing == late == approx(kick(CENTRE) ** 2 / (2 * gravity), abs=0.05)
    assert jumping == approx(risen + (kick(CENTRE + risen) + jump - gravity / 60) ** 2 / (2 * gravity), abs=0.05)
    assert reacting == approx((kick(CENTRE) + jump) ** 2 / (2 * gravity), abs=0.05)


@pytest.mark.parametrize(("dx", "dy", "share"), [(30, -40, 3 / 8), (-30, -40, 3 / 8), (48, -64, 0), (40, 0, 1 / 2)])
def test_it_throws_away_from_its_centre_and_fades_to_its_radius(dx, dy, share):
    simulation = Scene().simulation("source")
    player, distance = simulation.player, math.hypot(dx, dy)
    Blast(player.x - dx, player.y - CENTRE - dy, 50, 80).go_off(simulation.world, simulation.characters)
    assert (player.vx, player.vy) == approx((200 * share * dx / distance, 200 * share * dy / distance))
    assert player.grounded == (share * dy == 0)


def test_a_blast_from_above_does_not_sink_a_character():
    simulation = Scene().simulation("source")
    Blast(100, FLOOR - 40, 500, 80).go_off(simulation.world, simulation.characters)
    assert {(frame.y, frame.grounded) for frame in play(simulation, "wait:5")} == {(FLOOR, True)}


def test_crates_are_thrown_by_their_mass():
    scene = Scene().rect(452, 92, 16, 16, "crate").rect(532, 92, 16, 16, "crate", mass=2)
    simulation = scene.simulation("source")
    Blast(500, 100, 50, 80).go_off(simulation.world, simulation.characters)
    play(simulation, "wait:6")
    speeds = [(body.dx - body.previous_dx) * 60 for body in simulation.world.bodies]
    assert speeds == approx([-kick(40), kick(40) / 2])


def test_bad_numbers_are_refused():
    with pytest.raises(ValueError, match="blast's radius must be a finite number, 0 or more, not -1"):
        Blast(0, 0, 50, -1)
    with pytest.raises(ValueError, match="blast's x"):
        Blast(math.nan, 0, 50, 80)
    with pytest.raises(InputError, match=r"object 2.*damage"):
        mined(damage="lots").simulation("source")


@pytest.mark.parametrize(("period", "due"), [(0, False), (1e-320, True), (1 / 60, True)])
def test_a_period_within_a_tick_goes_off_on_every_tick(period, due):
    game = Scene().rect(900, 0, 8, 8, "blast", period=period).simulation()
    assert {(game.step(), bool(game.game.blasts))[1] for _ in range(99)} == {due}


@pytest.mark.parametrize("preset", ["simple", "advanced", "explorer"])
def test_any_behaviour_can_jump_on_the_tick_after_a_blast(preset):
    reacting, late = (mined(period=2).run(f"wait:{wait} jump:80", preset) for wait in (120, 121))
    assert height(reacting) == approx((kick(12) + 400) ** 2 / 2400, abs=0.2)
    assert not ticks_with(reacting, "air_jump")
    assert ticks_with(late[:125], "jump") == ticks_with(late[:125], "air_jump")
