"""Merging tiles and objects into outlines."""

import numpy as np
import pymunk
import pytest
from scenes import Scene

from platformer.level.model import Layer, Level, Tile
from platformer.level.roles import Role
from platformer.world.world import World


def faces(level):
    return [face for face in World(level, 1 / 60).terrain.faces if face.solid.layer != "map edge"]


def tile_level(rows, role=Role.SOLID):
    layer = Layer(name="ground", role=role, cells=np.array(rows, dtype=np.uint32))
    return Level((0, 0, 160, 160), (8, 0), (layer,), tiles={1: Tile(), 2: Tile(properties={"surface": "ice"})})


def test_tiles_merge_into_one_outline_that_remembers_each_surface():
    found = faces(tile_level([[1, 2, 1], [1, 1, 1]]))
    assert sorted((f.left, f.top, f.right, f.bottom) for f in found) == [
        (0, 0, 0, 32),
        (0, 0, 48, 0),
        (0, 32, 48, 32),
        (48, 0, 48, 32),
    ]
    top = next(face for face in found if face.ny == -1)
    assert [top.solid_at(x, 0).surface for x in (8, 24, 40)] == ["", "ice", ""]


def test_a_hole_faces_inward():
    inner = [f for f in faces(tile_level([[1, 1, 1], [1, 0, 1], [1, 1, 1]])) if f.left >= 16 and f.right <= 32]
    assert sorted((f.ny, f.top) for f in inner if f.nx == 0) == [(-1, 32), (1, 16)]


def test_each_stretch_of_a_face_keeps_its_objects_id():
    top = next(f for f in faces(Scene(floor=False).rect(0, 0, 10, 9).rect(10, 0, 10, 9).level()) if f.ny == -1)
    assert (top.left, top.right, top.solid_at(5, 0).id, top.solid_at(15, 0).id) == (0, 20, 1, 2)


def test_two_way_tiles_give_only_their_tops_and_a_ladder_only_its_highest():
    assert [(f.left, f.right, f.top) for f in faces(tile_level([[1, 1, 1]], Role.ONEWAY))] == [(0, 48, 0)]
    assert [(f.top, f.ladder_top) for f in faces(tile_level([[0], [1], [1]], Role.LADDER))] == [(16, True)]


@pytest.mark.parametrize(
    ("points", "inside", "outside"),
    [
        ([(0, 0), (30, 0), (30, 30), (20, 30), (20, 10), (0, 10)], (25, 25), (10, 20)),
        ([(0, 0), (30, 30), (30, 0), (0, 30)], (5, 15), (15, 5)),
        ([(0, 0), (15, 15), (30, 0), (30, 30), (15, 15), (0, 30)], (25, 15), (15, 25)),
    ],
    ids=["concave", "self-crossing", "self-touching"],
)
def test_any_polygon_is_filled_for_inside_tests_and_in_the_pymunk_space(points, inside, outside):
    world = World(Scene(floor=False).polygon(*points).level(), 1 / 60)
    for point, expected in ((inside, True), (outside, False)):
        assert any(piece.contains(*point) for piece in world.terrain.within(0, 0, 30, 30)[1]) == expected
        assert bool(world.space.point_query(point, 0, pymunk.ShapeFilter())) == expected


def test_a_polygon_with_no_area_is_a_line():
    assert Scene(100, 200).polygon((50, 300), (150, 300), (100, 300)).run("wait:40")[-1].y == pytest.approx(300)
