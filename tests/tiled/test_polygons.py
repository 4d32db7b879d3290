"""Polygons that would take minutes to triangulate are refused; those that are only large are not."""

import cmath
import random

import pytest
from tiled_files import objects, thing

from platformer.errors import InputError


def star(count):
    return [cmath.rect(900 if index % 2 else 200, cmath.tau * index / count) for index in range(count)]


def spiral(count, turns):
    wall = [(2 * turns * index / count, cmath.tau * 2 * turns * index / count) for index in range(count // 2)]
    outer, inner = ([cmath.rect(start + 100 * turn, angle) for turn, angle in wall] for start in (150, 100))
    return outer + inner[::-1]


def scribble(count):
    generator = random.Random(0)
    return [complex(generator.uniform(0, 900), generator.uniform(0, 900)) for _ in range(count)]


def load(folder, points, tag="polygon"):
    shape = f'<{tag} points="{" ".join(f"{p.real:.2f},{p.imag:.2f}" for p in points)}"/>'
    return folder.load(objects(thing('id="7" type="solid"', shape), thing('type="spawn"')))


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        (star(20_002), "has 20,002 points, and the limit is 20,000; split it"),
        (spiral(4000, 40), "80,000 points in spirals"),
        (scribble(5000), "2,500 places where a polygon crosses itself"),
    ],
    ids=["star", "spiral", "scribble"],
)
def test_a_slow_polygon_is_refused_but_not_the_same_line(folder, points, cause):
    with pytest.raises(InputError, match=f"object 7: too large: .*{cause}"):
        load(folder, points)
    assert len(next(load(folder, points, "polyline").objects()).shapes[0].points) == len(points)


@pytest.mark.parametrize("points", [star(3000), spiral(4000, 10), scribble(100)], ids=["star", "spiral", "scribble"])
def test_a_quick_polygon_is_read(folder, points):
    assert len(next(load(folder, points).objects()).shapes[0].points) == len(points)
