"""Chunk borders cannot be felt, and a world reached by edits is the world loaded fresh."""

import contextlib
import dataclasses
import random
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from random_levels import check_room, random_controller, random_hills, random_inputs, random_room, rock
from scenes import Scene, play

from platformer import InputError, Simulation
from platformer.level.art import FLIP_X, FLIP_Y
from platformer.level.builder import LevelBuilder
from platformer.level.model import Level, Shape, Tile
from platformer.level.roles import Role
from platformer.world.terrain import chunks, terrain

randoms = st.integers(0, 2**32).map(random.Random)
TILES = {
    1: Tile(role=Role.SOLID),
    2: Tile(role=Role.SOLID, properties={"friction": 0.1}),
    3: Tile(role=Role.SOLID, shapes=(Shape(((0, 16), (16, 0), (16, 16))),)),
    4: Tile(role=Role.ONEWAY),
    5: Tile(role=Role.ONEWAY, shapes=(Shape(((0, 16), (16, 0)), closed=False),)),
    6: Tile(role=Role.LADDER),
    7: Tile(role=Role.BACKWALL),
    8: Tile(role=Role.SOLID, shapes=(Shape.rectangle(-6, 4, 40, 8),)),  # larger than its cell
    9: Tile(),  # only art
}
GIDS = [0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 3 | FLIP_X, 3 | FLIP_Y, 4, 5, 5 | FLIP_X, 6, 7, 8, 9]


@contextlib.contextmanager
def chunks_of(side):
    with mock.patch.multiple(chunks, CHUNK_TILES=0, LEAST_SIDE=side):
        yield


def tile_level(cells, objects=()):
    builder = LevelBuilder()
    builder.cells, builder.tiles, builder.objects = cells, TILES, list(objects)
    return Level.from_builder(builder, (200, 20))


def random_cells(rng):
    cells = np.zeros((24, 36), np.uint32)
    for _ in range(40):
        row, column = rng.randrange(3, 24), rng.randrange(36)
        cells[row : row + rng.choice([1, 1, 2, 18]), column : column + rng.choice([1, 1, 3, 20])] = rng.choice(GIDS)
    cells[-1] = 1
    return cells


def collision(game):
    """All that a character could feel of what stands still."""
    world = game.world
    faces = [
        (
            (f.ax, f.ay, f.bx, f.by, f.oneway, f.ladder_top, f.rises_on, f.oneway and world.regions.platform(f)),
            [f.solid.friction, *((round(at, 6), solid.friction) for at, solid in f.later_solids)],
        )
        for f in world.terrain.faces
    ]
    return faces, [(zone.id, zone.role, zone.source.bounds) for zone in world.tile_zones]


def path(game, inputs):
    return [(game.step(controls), game.player.x, game.player.y, game.player.events) for controls in inputs]


@given(randoms)
def test_any_path_is_the_same_in_small_chunks_as_in_one(rng):
    make = rng.choice([random_room, lambda rng: random_hills(rng, 50), None])
    level = make(rng).level() if make else tile_level(random_cells(rng))
    control, inputs = random_controller(rng), random_inputs(rng.random(), 150)
    with chunks_of(rng.choice([32, 48, 100])):
        cut = Simulation(level, control)
    with chunks_of(4096):
        whole = Simulation(level, control)
    for ours, theirs in zip(path(cut, inputs), path(whole, inputs), strict=True):
        assert ours[1:3] == pytest.approx(theirs[1:3], abs=0.01) and ours[3] == theirs[3]


@given(randoms)
def test_never_in_a_solid_nor_through_a_wall_with_a_border_every_two_tiles(rng):
    with chunks_of(32):
        assert check_room(random_room(rng), random_controller(rng), [random_inputs(rng.random(), 150)])[0] > 0


@pytest.mark.parametrize("seed", range(10))
def test_a_world_reached_by_edits_collides_as_the_same_world_loaded_fresh(seed):
    rng, added = random.Random(seed), []
    cells, control = random_cells(rng), random_controller(rng, top_speed=600)
    edited = Simulation(tile_level(cells.copy()), control)
    start, before = edited.snapshot(), collision(edited)
    for _ in range(60):
        column, row = rng.choice([15, 16, 17, rng.randrange(36)]), rng.choice([15, 16, rng.randrange(3, 24)])
        cells[row, column] = gid = rng.choice(GIDS)
        edited.set_tile("tiles", column, row, gid)
        if rng.random() < 0.2:
            added.append(edited.add_object(rng.choice(["solid", "oneway", "ladder"]), rock(rng)))
        if added and rng.random() < 0.1:
            edited.remove_object(added.pop(rng.randrange(len(added))))
        edited.overlapping((column * 16 + rng.randint(-200, 200), row * 16, 20, 20))  # fills caches, to go stale
    fresh = Simulation(tile_level(cells, added), control)
    assert collision(edited) == collision(fresh)
    inputs = random_inputs(seed, 200)
    assert path(edited, inputs) == path(fresh, inputs)
    edited.restore(start)
    assert collision(edited) == before


def test_a_floor_a_ladder_and_a_pool_are_each_one_across_many_chunks():
    cells = np.zeros((60, 60), np.uint32)
    cells[-1], cells[-1, 40], cells[2:59, 16], cells[10:40, 20:50] = 1, 2, 6, 7
    world = Simulation(tile_level(cells)).world
    floor = next(face for face in world.terrain.faces if face.top == 944 and face.ny == -1)
    assert (floor.left, floor.right, [at for at, _ in floor.later_solids]) == (0, 960, [640, 656])
    assert [zone.source.rect for zone in world.tile_zones] == [(256, 32, 16, 912), (320, 160, 480, 480)]


def test_a_hole_dug_far_along_the_floor_is_there_when_the_runner_comes():
    cells = np.zeros((4, 60), np.uint32)
    cells[-1] = 1
    game = Simulation(tile_level(cells))
    play(game, "wait:20")
    for column in range(40, 44):
        game.set_tile("tiles", column, 3, 0)
    assert next(frame.x for frame in play(game, "right:200") if not frame.grounded) == pytest.approx(646, abs=2.5)


def test_an_edit_merges_only_its_own_chunk_and_art_merges_none():
    game = Simulation(tile_level(np.ones((64, 64), np.uint32) * (np.arange(64) > 3)[:, None].astype(np.uint32)))
    before = game.world.terrain.within(*terrain.EVERYWHERE)[2]
    game.set_tile("tiles", 40, 1, 9)
    assert all(share.valid for share in before) and game.world.disturbed is None
    game.set_tile("tiles", 40, 40, 0)
    assert sum(not share.valid for share in before) == 1


def test_a_snapshot_after_an_edit_shares_the_other_edits():
    game = Simulation(tile_level(np.ones((64, 64), np.uint32)))
    game.set_tile("tiles", 1, 1, 0)
    before = game.world.edits
    game.set_tile("tiles", 40, 40, 0)
    assert game.world.edits.tiles[0, 0, 0] is before.tiles[0, 0, 0] and game.world.edits.added is before.added


def test_a_huge_map_of_slopes_plays_but_is_refused_to_what_needs_all_of_it():
    cells = np.full((600, 600), 3, np.uint32)
    cells[:3] = 0
    game = Simulation(tile_level(cells))
    assert play(game, "wait:30")[-1].grounded
    with pytest.raises(InputError, match=r"too large.*200,000"):
        game.add_bots(1)


def test_what_lies_far_beyond_the_map_still_collides():
    level = Scene(floor=False).rect(-1e6, 400, 2e6, 9e5).level()
    game = Simulation(dataclasses.replace(level, spawn=(100, 300)))
    assert play(game, "wait:40")[-1].y == 400 and game.cast_ray(500, 1e6, 0, -2e5).y == 900_400
