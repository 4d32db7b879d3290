"""Jumps, bunny hops, air strafes and back hops."""

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play, ticks_with
from source_units import GRAVITY, HAMMER, JUMP, METRE, PRESETS, hop, moving


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("rate", [30, 60, 240])
def test_jump_height(preset, rate):
    apex = FLOOR - min(frame.y for frame in Scene().run(f"jump:{rate}", preset, rate))
    assert apex == approx(JUMP[preset] ** 2 / (2 * GRAVITY[preset]), abs=0.05)


@pytest.mark.parametrize(("window", "free"), [(0, 0), (0.05, 3), (0.06, 3)])
@pytest.mark.parametrize("late", [0, 1, 3, 4, 6])
def test_each_tick_past_the_window_costs_one_of_friction(window, free, late):
    simulation = moving("halflife", 300, hop_window=window)
    hop(simulation)
    trace = play(simulation, f"wait:{late} jump:1" if late else "jump:1")
    assert trace[-1].vx == approx(300 * (1 - 4 / 60) ** max(late - free, 0))


def test_holding_jump_hops_only_with_auto_hop():
    automatic, manual = (play(moving("halflife", 200, auto_hop=on), "jump:200") for on in (True, False))
    assert ticks_with(automatic, "jump") == [1] + [tick + 1 for tick in ticks_with(automatic[:-1], "land")]
    assert (len(ticks_with(automatic, "jump")), automatic[-1].vx) == (5, 200)
    assert (ticks_with(manual, "jump"), manual[-1].vx) == ([1], 0)


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("air", ["strafe", "strafe+left", "strafe+right"])
def test_bunny_hops_add_the_cap_squared_on_every_tick(direction, air):
    simulation = moving("halflife", direction * 6 * METRE)
    trace = [frame for _ in range(5) for frame in hop(simulation, "jump+strafe", air)]
    gained = [direction * (6**2 + frame.tick * 0.6**2) ** 0.5 * METRE for frame in trace]
    assert [frame.vx for frame in trace] == approx(gained)


def test_a_strafe_adds_no_more_than_the_acceleration_allows():
    trace = play(moving("source", 100, rate=240), "jump:1 strafe:20")
    assert trace[-1].vx == approx((100**2 + 20 * (1900 * HAMMER / 240) ** 2) ** 0.5)


def test_the_air_gives_only_the_cap_but_brakes_in_full():
    assert Scene().run("jump:1 right:20", "halflife")[-1].vx == approx(0.6 * METRE)
    braking = play(moving("halflife", 6 * METRE), "jump:1 left:8")
    assert [frame.vx / METRE for frame in braking] == approx([6, 5, 4, 3, 2, 1, 0, -0.6, -0.6])


@pytest.mark.parametrize(
    ("before", "buttons", "after"),
    [
        (0, "right", 95),
        (100, "right", 195),
        (190, "right", 285),
        (250, "right", 285),
        (600, "right", 285),
        (600, "strafe", (285**2 + 30**2) ** 0.5),
        (100, "right+sprint", 132),
        (340, "right+sprint", 352),
        (200, "turn", 200),
        (400, "turn", 400 + (400 - 285)),
        (400, "turn+sprint", 400 + (400 - 352)),
        (-400, "turn", -285),
    ],
)
def test_the_jump_boost_and_its_cap(before, buttons, after):
    assert play(moving("source", before * HAMMER), f"{buttons}+jump:1")[0].vx == approx(after * HAMMER)


def test_a_crouched_back_hop_uses_the_standing_cap():
    simulation = moving("source", 0)
    play(simulation, "down:30 down+turn:1")
    simulation.player.vx = 300 * HAMMER
    assert play(simulation, "down+jump:1")[0].vx == approx((600 - 190 * 1.1) * HAMMER)


@pytest.mark.parametrize(
    ("preset", "held", "before", "after"),
    [
        ("source", "down", 285, 209),
        ("borealis", "down", 285, 285),
        ("borealis", "wait", 400, 400),
        ("borealis", "wait", 190, 285),
    ],
)
def test_the_cap_on_a_forward_hop(preset, held, before, after):
    simulation = moving(preset, 0)
    play(simulation, f"{held}:30")
    simulation.player.vx = before * HAMMER
    assert play(simulation, f"right+jump{'+down' * (held == 'down')}:1")[0].vx == approx(after * HAMMER)


def test_back_hops_double_the_excess_and_strafing_adds_to_it():
    simulation, speed = moving("source", 0), 285
    play(simulation, "right:30")
    trace = hop(simulation, "right+jump", "turn+strafe")
    for _ in range(3):
        speed = (speed**2 + (len(trace) - 1) * 30**2) ** 0.5
        assert trace[-1].vx == approx(speed * HAMMER)
        trace, speed = hop(simulation, "jump", "strafe"), 2 * speed - 285
        assert (trace[0].vx, trace[0].facing) == (approx(speed * HAMMER), -1)


def test_lifting_the_cap_frees_forward_hops_and_keeps_back_hops():
    for buttons, after in (("right", 695), ("turn", 915)):
        simulation = moving("source", 600 * HAMMER, cap_forward_hops=False)
        assert play(simulation, f"{buttons}+jump:1")[0].vx == approx(after * HAMMER)


def test_halflife_has_no_boost_and_no_cap():
    for buttons in ("right", "turn"):
        assert play(moving("halflife", 500), f"{buttons}+jump:1")[0].vx == 500
