"""The space that a game puts its own bodies in."""

import gc
import random
import weakref

import pymunk
import pytest
from pytest import approx
from scenes import FLOOR, Scene, play

from platformer import Level, Simulation


def ball(game, x, y, vx=0, vy=0, mass=1):
    body = pymunk.Body(mass, mass * 10)
    body.position, body.velocity = (x, y), (vx, vy)
    shape = pymunk.Circle(body, 5)
    shape.friction = 1
    game.space.add(body, shape)
    return body


@pytest.mark.parametrize("role", ["solid", "oneway", "mover", "crate"])
def test_a_ball_rests_on_what_is_added_and_falls_when_that_goes(role):
    game = Scene().simulation()
    body = ball(game, 308, 360)
    item = game.add_object(role, (300, 384, 16, 16))
    play(game, "wait:40")
    assert body.position.y == approx(379, abs=0.1)
    game.remove_object(item)
    play(game, "wait:40")
    assert body.position.y == approx(FLOOR - 5, abs=0.1)


def test_a_ball_knocks_a_sleeping_crate_which_then_sleeps_again():
    game = Scene().rect(300, 384, 16, 16, "crate").simulation()
    play(game, "wait:5")
    body = ball(game, 270, 392, 300, mass=3)
    play(game, "wait:30")
    dx = game.pose(game.objects("crate")[0])[0]
    assert dx > 15 and body.position.x < 296 + dx
    game.space.remove(body, *body.shapes)
    play(game, "wait:60")
    assert not game.world.physics.state.awake


def test_a_crate_lands_on_a_games_own_ledge():
    game = Scene().rect(300, 300, 16, 16, "crate").simulation()
    game.space.add(pymunk.Segment(game.space.static_body, (280, 350), (340, 350), 0))
    play(game, "wait:60")
    assert game.pose(game.objects("crate")[0]) == approx((0, 34, 0), abs=0.1)


def test_a_lift_carries_a_ball():
    game = Scene().mover(280, 380, 40, 8, (0, -100)).simulation()
    body = ball(game, 300, 375)
    play(game, "wait:60")
    assert body.position == approx((300, 315), abs=0.6)


def test_a_space_that_is_held_follows_movers_crates_and_restores():
    game = Scene().mover(280, 300, 40, 8, (0, -100)).rect(500, 300, 16, 16, "crate").simulation()
    space, start = game.space, game.snapshot()

    def tops():
        return [space.segment_query_first((x, 0), (x, 500), 0, pymunk.ShapeFilter()).point.y for x in (300, 508)]

    play(game, "wait:60")
    assert tops() == approx([240, 384], abs=0.1)
    game.restore(start)
    game.step()
    assert tops() == approx([299, 300.2], abs=0.1)


def test_the_space_has_the_terrain_of_an_edited_map():
    level = Level.from_grid(["P" + " " * 39, *["#" * 40] * 23], 16, {"#": "solid", "P": "spawn"})
    game, dice = Simulation(level), random.Random(0)
    space, layer = game.space, next(layer.name for layer in level.layers if layer.cells is not None)
    rock = game.get_tile(layer, 1, 1)
    for _ in range(120):
        game.set_tile(layer, dice.randrange(12, 20), dice.randrange(1, 20), dice.choice([0, 0, rock]))
        game.step()
    for column in range(40):
        for row in range(24):
            inside = space.point_query((column * 16 + 8, row * 16 + 8), 0, pymunk.ShapeFilter())
            assert bool(inside) == bool(game.get_tile(layer, column, row))
    segments = sorted((*each.a, *each.b) for each in space.shapes if isinstance(each, pymunk.Segment))
    assert segments == sorted((face.ax, face.ay, face.bx, face.by) for face in game.world.terrain.faces)


@pytest.mark.parametrize("kind", ["solid", "mover", "crate"])
def test_what_is_removed_is_freed_from_a_space_that_is_held(kind):
    game, shapes = Scene().rect(300, 384, 16, 16, "crate").simulation(), []
    space = game.space
    own = set(space.shapes)
    for _ in range(10):
        item = game.add_object(kind, (300, 376, 8, 8))
        game.step()
        shapes += [weakref.ref(shape) for shape in space.shapes if shape not in own]
        game.remove_object(item)
        game.step()
    gc.collect()
    assert shapes and not any(shape() for shape in shapes)


def test_nothing_piles_up_in_pymunk_as_the_ground_round_a_crate_is_edited():
    game, counts = Scene().rect(300, 384, 16, 16, "crate").simulation(), []
    for _ in range(2):
        for _ in range(10):
            item = game.add_object("solid", (296, 394, 24, 6))  # which half buries it
            game.step()
            game.remove_object(item)
            play(game, "wait:10")
        gc.collect()
        counts.append(
            sum(isinstance(each, pymunk.Shape | pymunk.Body | pymunk.Constraint) for each in gc.get_objects())
        )
    assert counts[1] <= counts[0] + 5


def body_of_crate(game):
    (body,) = [each for each in game.space.bodies if each.body_type == pymunk.Body.DYNAMIC]
    return body


def test_a_crate_hangs_from_a_games_own_joint_until_that_is_cut():
    game = Scene().rect(300, 300, 16, 16, "crate").simulation()
    rope = pymunk.PinJoint(game.space.static_body, body_of_crate(game), (308, 200), (0, 0))
    game.space.add(rope)
    play(game, "wait:60")
    assert game.pose(game.objects("crate")[0]) == approx((0, 0, 0), abs=0.1)
    game.space.remove(rope)
    play(game, "wait:60")
    assert game.pose(game.objects("crate")[0]) == approx((0, 84, 0), abs=0.1)


def test_a_game_may_strike_move_and_read_a_crates_body():
    game = Scene().rect(300, 384, 16, 16, "crate").simulation()
    body, (crate,) = body_of_crate(game), game.objects("crate")
    play(game, "wait:5")
    body.apply_impulse_at_local_point((0, -300))
    play(game, "wait:5")
    assert (game.pose(crate)[1], body.velocity.y) == (approx(-21, abs=1), approx(-200, abs=10))
    body.position = 508, 300
    play(game, "wait:90")
    assert game.pose(crate) == approx((200, 0, 0), abs=0.1) and not game.world.physics.state.awake


def test_crates_fall_by_the_gravity_that_a_game_gives_the_space():
    game = Scene().rect(300, 200, 16, 16, "crate").simulation()
    game.space.gravity = 0, 100
    play(game, "wait:60")
    assert game.pose(game.objects("crate")[0])[1] == approx(50, abs=1)
