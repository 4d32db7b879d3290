"""What a mover or a belt gives to a jump, and what happens at a belt's end."""

import pytest
from pytest import approx
from scenes import Scene, play, rise, ticks_with

PRESETS = ("advanced", "precision", "floaty", "source")


def platform(kind, speed):
    scene = Scene(1000, 300)
    if kind == "belt":
        return scene.rect(500, 300, 1000, 8, conveyor=speed)
    return scene.mover(700, 300, 600, 8, (600 if speed > 0 else -600, 0), abs(speed))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("kind", ["mover", "belt"])
@pytest.mark.parametrize("speed", [50, -120])
@pytest.mark.parametrize("runs", [False, True])
def test_a_jump_on_a_moving_floor_is_the_jump_on_a_still_one(preset, kind, speed, runs):
    way = ("right+" if speed > 0 else "left+") * runs
    if preset == "source" and way:
        return  # its air acceleration goes by the speed over the map, as in Valve's code
    script = f"wait:10 {way}jump:40 wait:60"
    still, moving = (scene.run(script, preset) for scene in (platform("belt", 0), platform(kind, speed)))
    assert ticks_with(moving, "land") == ticks_with(still, "land")
    assert moving[-1].x - moving[9].x - speed * 100 / 60 == approx(still[-1].x - still[9].x, abs=0.01)


@pytest.mark.parametrize("preset", ["floaty", "halflife", "climber"])
def test_a_rising_mover_that_catches_a_jump_takes_it_along_on_that_tick(preset):
    simulation = Scene(324, 300).mover(300, 300, 48, 8, (600, -200), 100).simulation(preset, platform_momentum=1)
    assert ticks_with(play(simulation, "wait:10 jump:110"), "land")
    assert simulation.player.x - simulation.world.body(2).dx == approx(324, abs=0.01)


def test_hop_after_hop_gains_nothing_from_a_mover():
    trace = platform("mover", 100).run("wait:10 jump:200", "source", auto_hop=True)
    assert len(ticks_with(trace, "jump")) > 4
    assert trace[-1].x == approx(1000 + 100 * 210 / 60, abs=0.01)


def test_steering_against_the_drift_reaches_full_speed():
    assert platform("belt", 200).run("wait:5 jump:5 left+jump:25", "advanced")[-1].vx == -150


def test_a_wall_ends_the_drift():
    trace = platform("belt", 120).rect(1040, 150, 16, 140).run("wait:5 jump:30", "advanced")
    assert not trace[-1].grounded and (trace[-1].x, trace[-1].vx) == (approx(1034), 0)


def test_a_restore_brings_back_the_drift():
    simulation = platform("mover", 100).simulation("advanced")
    play(simulation, "wait:5 jump:5")
    snapshot, rest = simulation.snapshot(), play(simulation, "jump:60")
    simulation.restore(snapshot)
    assert play(simulation, "jump:60") == rest


def shake(trace):
    return max(frame.x for frame in trace[-60:]) - min(frame.x for frame in trace[-60:])


@pytest.mark.parametrize("behaviour", ["simple", "advanced"])
@pytest.mark.parametrize("belt", [200, 330])
@pytest.mark.parametrize("angle", [-30, 0, 20, 45])
def test_a_walker_that_a_belt_outruns_stands_still_at_its_end(behaviour, belt, angle):
    scene = Scene(330.37, 250).rect(100, 300, 200, 16, conveyor=belt)
    trace = scene.convex((300, 300), (380, 300 - rise(80, angle)), (380, 390), (300, 390)).run(
        "wait:30 left:160", behaviour=behaviour
    )
    assert shake(trace) < 0.001
    assert trace[-1].x == approx(300, abs=9)


def test_two_belts_that_meet_hold_a_rider_still():
    scene = Scene(250.3, 300).rect(100, 300, 200, 16, conveyor=130).rect(300, 300, 200, 16, conveyor=-70)
    trace = scene.run("wait:120")
    assert shake(trace) < 0.001
    assert trace[-1].x == approx(300, abs=0.01)
