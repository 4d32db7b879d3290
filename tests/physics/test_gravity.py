"""Crates on maps, and in the hands of characters, whose gravity is turned."""

import pytest
from pytest import approx
from scenes import Scene, play

from platformer.geometry.frame import FRAMES

KEYS = {(1, 0): "right", (0, 1): "down", (0, -1): "up"}
TURNED = ["up", "left", "right"]


def turned(gravity, *rects):
    """A map of (role, left, top, right, bottom), in its own frame and from its middle, where the player starts."""
    scene = Scene(256, 256, floor=False, width=512, rules="standard", gravity=gravity)
    for role, *bounds in rects:
        left, top, right, bottom = FRAMES[gravity].map_bounds(*bounds)
        scene.rect(256 + left, 256 + top, right - left, bottom - top, role)
    return scene.simulation("advanced")


def own_poses(game, gravity):
    return [(*FRAMES[gravity].to_own(dx, dy), turn) for dx, dy, turn in map(game.pose, game.objects("crate"))]


@pytest.mark.parametrize("gravity", TURNED)
def test_a_crate_falls_the_maps_way_and_is_pushed_along_its_floor(gravity):
    game, frame = turned(gravity, ("solid", -200, 0, 200, 16), ("crate", 20, -46, 36, -30)), FRAMES[gravity]
    play(game, "wait:50")
    assert own_poses(game, gravity) == [approx((0, 30, 0), abs=0.05)]
    play(game, f"{KEYS[frame.right_x, frame.right_y]}:60")
    assert own_poses(game, gravity) == [(approx(61, abs=2), approx(30, abs=0.05), approx(0, abs=0.2))]


@pytest.mark.parametrize("gravity", TURNED)
def test_a_stack_never_moves(gravity):
    stack = [("crate", 40 + i % 2, -16 * i - 16, 56 + i % 2, -16 * i) for i in range(12)]
    game = turned(gravity, ("solid", -200, 0, 200, 16), *stack)
    play(game, "wait:20")
    assert own_poses(game, gravity) == [(0, 0, 0)] * 12 and not game.world.physics.state.awake


def test_one_that_falls_out_of_the_top_of_the_map_stops():
    game = turned("up", ("solid", -20, 0, 20, 16), ("crate", 40, -8, 56, 8))
    play(game, "wait:160")
    assert own_poses(game, "up") == [(0, 1256, 0)] and not game.world.physics.state.awake
