"""Casts, overlaps, and changes to the world."""

import random
from pathlib import Path

import pygame
import pymunk
import pytest
from scenes import FLOOR, Scene, play

from platformer import Button, Input, Simulation, load_level

TREASURE = Path(__file__).parents[2] / "examples" / "treasure.tmx"


def test_a_ray_gives_the_point_the_normal_and_the_solid():
    game = Scene().convex((200, 400), (300, 300), (300, 400)).simulation()
    hit = game.cast_ray(250, 250, 0, 200)
    assert hit.solid.source is game.objects()[1]
    assert hit[1:] == pytest.approx((250, 350, -(0.5**0.5), -(0.5**0.5), 0.5))
    assert game.cast_ray(250, 250, 0, 99) is None and game.cast_ray(250, 250, 0, 0) is None
    assert game.cast_ray(400, 390, 1e9, 0).x == pytest.approx(2000)


def test_a_two_way_platform_stops_casts_only_from_above():
    game = Scene().rect(200, 300, 50, 8, "oneway").simulation()
    assert game.cast_ray(220, 200, 0, 150).y == pytest.approx(300) and game.cast_ray(220, 350, 0, -150) is None
    assert game.cast_box((220, 200, 8, 8), 0, 150).y == pytest.approx(292)
    assert game.cast_box((220, 350, 8, 8), 0, -150) is None


def test_a_box_slides_along_the_floor_to_a_wall_and_leaves_the_player_alone():
    game = Scene().rect(200, 300, 50, 100).simulation()
    game.player.probes = []
    hit = game.cast_box(pygame.Rect(90, 380, 10, 20), 200, 0)
    assert (hit.solid.id, *hit[1:]) == (2, 190, 380, -1, 0, 0.5)
    assert game.player.probes == []


def test_overlaps_are_more_than_touches():
    scene = Scene().rect(200, 300, 50, 100).rect(250, 300, 50, 100).rect(90, 380, 5, 5, "checkpoint")
    game = scene.rect(500, 336, 64, 64, "crate").simulation()
    near, _ = game.add_character(at=(111, FLOOR)), game.add_character(at=(88, FLOOR))
    found = game.overlapping(game.player)
    assert (found.characters, [zone.role for zone in found.zones], found.solids) == ([near], ["checkpoint"], [])

    def solids(*rect):
        return [solid.id for solid in game.overlapping(rect).solids]

    assert solids(210, 290, 10, 10) == []
    assert solids(210, 295, 10, 10) == [2] and sorted(solids(245, 295, 10, 10)) == [2, 3]
    assert solids(280, 330, 4, 4) == [3], "buried"
    assert solids(520, 360, 4, 4) == solids(495, 360, 9, 4) == [5]


def test_a_solid_is_added_toggled_and_removed():
    game = Scene().simulation()
    wall = game.add_object("solid", (150, 300, 10, 100), name="gate")
    assert game.objects("gate") == [wall] and game.cast_ray(100, 390, 99, 0).solid.source is wall
    assert play(game, "right:40")[-1].x == 144
    game.set_enabled(wall, False)
    assert play(game, "right:20")[-1].x > 170 and not game.is_enabled(wall)
    game.set_enabled(wall, True)
    assert play(game, "left:40")[-1].x == 166
    game.remove_object(wall)
    assert play(game, "left:40")[-1].x < 100 and game.objects("gate") == [] and not game.is_enabled(wall)


def test_a_character_is_freed_from_a_new_solid_and_falls_when_its_floor_goes():
    game = Scene().simulation()
    block = game.add_object("solid", (60, 394, 80, 6))
    assert play(game, "wait:1")[-1].y == pytest.approx(394, abs=0.05)
    game.remove_object(block)
    assert play(game, "wait:20")[-1].y == FLOOR


def test_tiles_change_collision():
    game = Simulation(load_level(TREASURE))
    x, y = game.player.x, game.player.y
    column, row = game.cell_at("Solid", x, y + 1)
    earth = game.get_tile("Solid", column, row)
    game.set_tile("Solid", column, row, 0)
    assert game.get_tile("Solid", column, row) == game.get_tile("Solid", -1, 999) == 0
    assert play(game, "wait:30")[-1].y == y + 16
    game.set_tile("Solid", column, row - 3, earth)
    assert game.cast_ray(x, y, 0, -100).y == y - 32
    with pytest.raises(ValueError, match="did you mean 'Solid'"):
        game.set_tile("solid", 0, 0, 0)
    with pytest.raises(IndexError, match="no cell"):
        game.set_tile("Solid", -1, 0, 0)


def test_a_driven_mover_carries_its_rider():
    game = Scene(y=300).mover(80, 300, 40, 8).simulation()
    (lift,) = game.objects("mover")
    for tick in range(1, 21):
        game.drive(lift, tick, -2 * tick)
        game.step()
    play(game, "wait:5")
    assert game.pose(lift) == (20, -40, 0) and (game.player.x, game.player.y) == pytest.approx((120, 260))
    game.release(lift)
    game.step()
    assert game.pose(lift) == (0, 0, 0)


def test_a_games_own_pymunk_body_lands_on_the_level():
    game = Scene().simulation()
    ball = pymunk.Body(1, 10)
    ball.position = 300, 380
    game.space.add(ball, pymunk.Circle(ball, 5))
    play(game, "wait:60")
    assert ball.position.y == pytest.approx(FLOOR - 5, abs=0.2)


def test_a_restore_undoes_edits_that_no_tick_has_seen():
    game = Scene().rect(90, 380, 20, 20, "goal").simulation()
    saved, before = game.snapshot(), game.objects()
    game.remove_object(before[1])
    game.add_object("hazard", (90, 380, 20, 20))
    game.restore(saved)
    assert game.objects() == before and play(game, "wait:1")[0].events == ["goal"]


def edit(game, dice):
    x, y = dice.uniform(20, 200), dice.uniform(150, 225)
    match dice.randrange(12):
        case 0:
            game.add_object(dice.choice(["solid", "oneway", "hazard", "spring", "coin"]), (x, y, 20, 8))
        case 1 | 2:
            game.add_object(dice.choice(["crate", "crate", "mover"]), (x, y - 60, 14, 14), properties={"move_x": 30})
        case 3:
            game.remove_object(dice.choice(game.objects()[-4:]))
        case 4:
            item = dice.choice(game.objects())
            game.set_enabled(item, False)
            game.step()
            game.set_enabled(item, True)
        case 5:
            game.set_tile(
                "Solid", dice.randrange(12), dice.choice([14, 15]), dice.choice([0, game.get_tile("Solid", 1, 17)])
            )
        case 6 if game.objects("mover"):
            game.drive(dice.choice(game.objects("mover")), dice.uniform(-9, 9), dice.uniform(-9, 9))
        case 7 if game.objects("crate"):
            game.apply_impulse(dice.choice(game.objects("crate")), 90, -200)
        case 8:
            game.blast(x, y, 60, 90)
        case 9:
            game.kill(game.player)


@pytest.mark.parametrize("seed", range(4))
def test_snapshots_are_exact_in_any_order_across_edits(seed):
    game, saved, hashes = Simulation(load_level(TREASURE)), [], []

    def play_part(number):
        dice = random.Random(seed * 1000 + number)
        for _ in range(2):
            edit(game, dice)
            controls = Input(dice.choice([Button.LEFT, Button.RIGHT]) | dice.choice([0, Button.JUMP]))
            for _ in range(dice.randrange(12)):
                game.step(controls)
        after = game.snapshot()
        return after, game.state_hash()

    saved.append(game.snapshot())
    for number in range(25):
        after, state = play_part(number)
        saved.append(after)
        hashes.append(state)
    for number in random.Random(seed).sample(range(25), 25):
        game.restore(saved[number])
        assert play_part(number)[1] == hashes[number], f"part {number}"


def test_kinds_and_properties_may_be_spelt_as_in_a_map():
    game = Scene().simulation()
    ledge = game.add_object("One_Way", pygame.Rect(200, 300, 50, 8), properties={"Friction": 0.5})
    solid = game.cast_ray(220, 200, 0, 150).solid
    assert solid.source is ledge and solid.oneway and solid.friction == 0.5
    assert game.objects("ONE WAY") == [ledge]
    with pytest.raises(ValueError, match="spawn"):
        game.add_object("Spawn", (0, 0, 8, 8))


def test_an_objects_rect_is_what_queries_take():
    game = Scene().simulation()
    coin = game.add_object("coin", (200, 300, 8, 6))
    game.add_object("coin", (220, 300, 8, 6))
    assert coin.rect == (200, 300, 8, 6) and [zone.source for zone in game.overlapping(coin.rect).zones] == [coin]
