import pytest
from pytest import approx
from scenes import FLOOR, Scene, ticks_with
from source_units import GRAVITY, HAMMER, JUMP, PRESETS


def test_going_down_takes_400_ms_and_standing_200():
    heights = [frame.height / HAMMER for frame in Scene().run("down:30 wait:15", "source")]
    assert heights[:30] == approx([max(72 - 36 * tick / 24, 36) for tick in range(1, 31)])
    assert heights[30:] == approx([min(36 + 36 * tick / 12, 72) for tick in range(1, 16)])


@pytest.mark.parametrize(("buttons", "top"), [("right", 190), ("right+sprint", 320)])
def test_crouched_speed_is_a_third(buttons, top):
    trace = Scene().run(f"{buttons}+down:90 {buttons}:40", "source")
    assert (trace[89].vx, trace[-1].vx) == approx((top / 3 * HAMMER, top * HAMMER))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_crouch_jump_lifts_the_feet_and_not_the_head(preset):
    plain, tucked = (Scene().run(f"jump:3 {button}:25", preset) for button in ("wait", "down"))
    assert [f.y - f.height for f in tucked] == approx([f.y - f.height for f in plain])
    apex = JUMP[preset] ** 2 / (2 * GRAVITY[preset]) + plain[0].height / 2
    assert FLOOR - min(frame.y for frame in tucked) == approx(apex, abs=0.05)


def test_only_a_crouch_jump_climbs_a_tile():
    scene = Scene().rect(107, FLOOR - 16, 100, 16)
    for script, y in (
        ("jump:1 right+down:60", FLOOR - 16),
        ("jump:1 right:60", FLOOR),
        ("down:30 right+down+jump:60", FLOOR),
    ):
        assert scene.run(script, "source")[-1].y == approx(y)


def test_tapping_down_in_the_air_gains_no_height():
    plain, tapped = Scene(y=200).run("wait:40", "source"), Scene(y=200).run("down:1 wait:1 " * 20, "source")
    assert (tapped[-1].y, tapped[-1].height) == approx((plain[-1].y, plain[-1].height))


@pytest.mark.parametrize("role", ["solid", "oneway"])
def test_the_feet_never_come_down_through_a_floor(role):
    trace = Scene(floor=False).rect(0, FLOOR, 400, 2, role).run("jump:1 down:34 wait:40", "source")
    assert max(frame.y for frame in trace) == approx(FLOOR)
    assert (len(ticks_with(trace, "land")), trace[-1].height) == (1, approx(72 * HAMMER))


def test_it_stays_down_and_slow_under_a_roof():
    trace = Scene().rect(110, FLOOR - 40, 40, 20).run("down:24 right+down:40 right:30 right+jump:1 right:150", "source")
    assert (trace[93].height, trace[93].vx) == approx((36 * HAMMER, 190 / 3 * HAMMER))
    assert (trace[-1].height, trace[-1].vx) == approx((72 * HAMMER, 190 * HAMMER))


def test_it_yields_to_crouch():
    script, crouch = "down:10 right+down:30 wait:20 jump:2 down:20 wait:40", {"abilities.crouch.height": 16}
    both = Scene().run(script, "source", **crouch)
    assert both == Scene().run(script, "source", **crouch, **{"abilities.duck.enabled": False})
    assert min(frame.height for frame in both) == 16


@pytest.mark.parametrize("behaviour", ["simple", "advanced"])
def test_it_works_on_the_other_behaviours(behaviour):
    last = Scene().run("right+down:60", behaviour=behaviour, abilities={"duck": {}})[-1]
    assert (last.height, last.vx) == approx((12, 50))
