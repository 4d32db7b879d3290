"""The surf map can be finished, and not without its three techniques."""

import itertools

import pytest
from scenes import play, ticks_with
from source_units import PRESETS
from surf_pilot import GROUND, HOP_PIT, LAST_PIT, RUN, SUMMIT, TILE, WALL, Pilot, Stuck

from platformer.assets import bundled
from platformer.kcc.input import DOWN, JUMP, RIGHT, STRAFE, TURN
from platformer.simulation.simulation import Simulation
from platformer.tiled import load_level


@pytest.fixture(scope="module")
def level():
    return load_level(bundled("maps") / "surf.tmx")


def pilot_at(preset, level, column, row):
    pilot = Pilot(preset, level)
    pilot.simulation.teleport(pilot.player, column * TILE, row * TILE)
    return pilot


def longest_jump(pilot, edge):
    """The column that the box's front gets to at ground level, on the best of its sprinting jumps from an edge."""
    player, simulation = pilot.player, pilot.simulation
    pilot.hold(RUN, lambda: player.x - player.half_width + player.vx / 60 >= edge * TILE)
    assert player.grounded and player.vx > 100
    start, reached = simulation.snapshot(), []
    for take_off, tuck_after in itertools.product((RUN, RUN | STRAFE, RUN | TURN | STRAFE), range(0, 80, 4)):
        simulation.restore(start)
        pilot.hold(take_off | JUMP)
        for tick in itertools.count():
            low = player.y + player.vy / 60 > GROUND * TILE
            if low and player.height < player.config.height:
                break
            pilot.hold(STRAFE | RUN | (DOWN if low or tick >= tuck_after else 0))
            assert not player.grounded
        reached.append(player.x + player.half_width + player.vx / 60)
    return max(reached) / TILE


def test_the_route_finishes_on_the_maps_own_controller(level):
    simulation = Simulation(level)
    trace = play(simulation, f"@{bundled('maps') / 'routes' / 'surf.txt'}")
    assert simulation.controller.name == "source"
    assert (ticks_with(trace, "goal"), ticks_with(trace, "death")) == ([len(trace)], [])
    assert (len(ticks_with(trace, "checkpoint")), len(ticks_with(trace, "blast"))) == (5, 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_both_presets_can_finish(preset, level):
    pilot = Pilot(preset, level)
    pilot.finish()
    assert pilot.player.finished


@pytest.mark.parametrize("preset", PRESETS)
def test_no_single_jump_crosses_the_hop_pit(preset, level):
    assert HOP_PIT[0] + 6 < longest_jump(pilot_at(preset, level, 80, GROUND), HOP_PIT[0]) < HOP_PIT[1]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_wall_needs_both_the_blast_and_a_jump(preset, level):
    with pytest.raises(Stuck, match="below the terrace"):
        pilot_at(preset, level, WALL - 1, GROUND).blasting(jump=0)
    defused = pilot_at(preset, level, WALL - 1, GROUND)
    world = defused.simulation.world
    world.set_enabled(next(zone.id for zone in world.zones if zone.role == "blast"), False)
    with pytest.raises(Stuck, match="below the terrace"):
        defused.blasting()


@pytest.mark.parametrize("preset", PRESETS)
def test_the_last_pit_needs_the_speed_of_the_surf(preset, level):
    assert LAST_PIT[0] + 8 < longest_jump(pilot_at(preset, level, 146, GROUND - 3), LAST_PIT[0]) < LAST_PIT[1]
    surfer = pilot_at(preset, level, 129, SUMMIT)
    surfer.go(RIGHT, LAST_PIT[1] + 3)
    assert surfer.player.grounded
