"""Checkpoints, hazards, goals, the map's edges, and bots."""

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play, ticks_with


def test_a_hazard_kills_and_it_respawns_at_the_last_checkpoint():
    trace = Scene().rect(150, 368, 16, 32, "checkpoint").rect(200, 392, 16, 8, "hazard").run("right:70")
    death = ticks_with(trace, "death")[0]
    assert len(ticks_with(trace, "checkpoint")) == 1 and ticks_with(trace, "respawn")[0] == death + 1
    assert (trace[death].x, trace[death].y, trace[death].vx, trace[death].grounded) == (158, FLOOR, 0, True)


def test_a_respawn_can_be_delayed():
    trace = Scene().rect(120, 392, 16, 8, "hazard").run("right:45", respawn_delay=0.5)
    assert ticks_with(trace, "respawn")[0] - ticks_with(trace, "death")[0] == 31


def test_touching_a_hazards_edge_is_harmless():
    assert not ticks_with(Scene().rect(150, FLOOR, 50, 8, "hazard").run("right:70"), "death")


def test_no_speed_skips_a_thin_hazard():
    trace = Scene().rect(333, 0, 1, 400, "hazard").run("right:1", max_speed=30_000, acceleration=1e8)
    assert "death" in trace[0].events


def test_a_goal_fires_once():
    assert len(ticks_with(Scene().rect(130, 368, 16, 32, "goal").run("right:40 left:40"), "goal")) == 1


def test_the_maps_sides_are_walls_and_its_bottom_kills():
    trace = Scene(width=200).run("left:60 right+jump:120")
    assert (trace[59].x, trace[-1].x) == approx((6, 194))
    fall = Scene(floor=False).run("wait:40")
    assert fall[ticks_with(fall, "death")[0] - 1].y - 24 == approx(512, abs=10)


@pytest.mark.parametrize("preset", ["simple", "advanced"])
def test_bots_spread_out_turn_at_walls_jump_every_50_ticks_and_leave_the_player_alone(preset):
    scene = Scene(width=400)
    simulation = scene.simulation(preset)
    bots = simulation.add_bots(20)
    assert len({round(bot.x / 40) for bot in bots}) >= 9 and all(bot.grounded for bot in bots)
    jumps, facings = {bot: [] for bot in bots}, {bot: set() for bot in bots}
    simulation.on("jump", lambda event: jumps[event.character].append(simulation.tick))
    trace = []
    for _ in range(300):
        trace += play(simulation, "right:1")
        for bot in bots:
            facings[bot].add(bot.facing)
    assert trace == scene.run("right:300", preset)
    assert all(len(seen) == 2 for seen in facings.values())
    assert all(ticks == list(range(ticks[0], 301, 50)) for ticks in jumps.values())
