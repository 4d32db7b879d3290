"""The level linter: each fault is found where it is, and its sound twin raises no alarm."""

import math
from dataclasses import replace

import pytest
from scenes import Scene, controller, rise

from platformer.assets import bundled_maps
from platformer.design.check import check
from platformer.level.model import Shape
from platformer.tiled import load_level


def found(scene, **settings):
    return [(p.severity, p.kind, p.x, p.y, p.object) for p in check(scene.level(), controller(**settings)).problems]


def kinds(scene, **settings):
    return [kind for _, kind, *_ in found(scene, **settings)]


@pytest.mark.parametrize("name", sorted(bundled_maps()))
def test_the_bundled_maps_are_sound(name):
    assert check(load_level(name)).problems == ()


def test_a_missing_spawn():
    problems = check(replace(Scene().level(), spawn_guessed=True)).problems
    assert [(p.severity, p.kind) for p in problems] == [("error", "no_spawn")]


@pytest.mark.parametrize(
    ("scene", "expected"),
    [
        (Scene().rect(40, 300, 120, 100), [("error", "buried", 100, 400, None)]),
        (Scene(y=408), [("error", "buried", 100, 408, None)]),
        (Scene(y=401), []),
        (Scene(y=100), []),
        (Scene().rect(102, 300, 50, 100), [("warning", "buried", 100, 400, None)]),
        (Scene(x=-50), [("error", "outside", -50, 400, None)]),
        (Scene(floor=False), [("warning", "deadly", 100, 400, None)]),
        (Scene().rect(300, 300, 99, 100).rect(320, 368, 16, 32, "goal"), [("error", "buried", 328, 400, 3)]),
        (Scene().rect(300, 300, 99, 100).rect(296, 368, 16, 32, "goal"), []),
        (
            Scene().rect(300, 390, 99, 10, "hazard").rect(320, 368, 16, 32, "checkpoint"),
            [("error", "deadly", 328, 400, 3)],
        ),
        (
            Scene().rect(300, 390, 99, 10, "hazard").rect(320, 268, 16, 32, "checkpoint"),
            [("warning", "deadly", 328, 300, 3)],
        ),
        (Scene().rect(320, 368, 16, 40, "checkpoint"), []),
        (Scene().rect(300, 300, 99, 100).rect(320, 384, 16, 16, "crate"), [("warning", "buried", 328, 400, 3)]),
        (Scene().rect(320, 386, 16, 16, "crate"), []),
    ],
)
def test_spawns_checkpoints_goals_and_crates(scene, expected):
    assert found(scene) == expected


def test_movers_that_do_not_move():
    assert found(Scene().rect(300, 300, 40, 8, "mover")) == [("warning", "no_path", 320, 308, 2)]
    assert found(Scene().rect(300, 300, 40, 8, "mover", path=77)) == [("error", "no_path", 320, 308, 2)]
    assert found(Scene().rect(300, 200, 40, 8, "mover", spin=30)) == []


@pytest.mark.parametrize(
    ("crusher", "safe"),
    [
        (lambda **more: Scene().mover(300, 300, 40, 8, (0, 80), **more), Scene().mover(300, 300, 40, 8, (0, 68))),
        (
            lambda **more: Scene().mover(300, 340, 40, 8, (0, -130), **more).rect(280, 180, 80, 20),
            Scene().mover(300, 340, 40, 8, (0, -110)).rect(280, 180, 80, 20),
        ),
        (
            lambda **more: Scene().mover(300, 360, 20, 40, (75, 0), 300, **more).rect(400, 300, 20, 100),
            Scene().mover(300, 360, 20, 40, (66, 0), 300).rect(400, 300, 20, 100),
        ),
    ],
    ids=["floor", "roof", "wall"],
)
def test_crushers(crusher, safe):
    assert [(kind, item) for _, kind, _, _, item in found(crusher())] == [("crush", 2)]
    assert found(safe) == found(crusher(intended=True)) == []


def test_a_ferry_that_docks_and_a_two_way_lift_crush_nobody():
    cliffs = Scene(floor=False).rect(0, 400, 200, 99).rect(400, 400, 200, 99)
    assert found(cliffs.mover(200, 400, 40, 8, (160, 0)).mover(120, 300, 40, 8, (0, 92), oneway=True)) == []


@pytest.mark.parametrize(("degrees", "expected"), [(45, []), (50, []), (51, ["slope"]), (54, ["slope"]), (63, [])])
def test_slopes(degrees, expected):
    scene = Scene().convex((300, 400), (340, 400 - rise(40, degrees)), (340, 400))
    assert kinds(scene) == expected
    assert kinds(scene, slope_angle=70) == []


def test_a_ball_on_the_floor_is_no_slope_tunnel_or_crack():
    ball = [(300 + 150 * math.cos(math.tau * n / 96), 250 + 150 * math.sin(math.tau * n / 96)) for n in range(96)]
    assert found(Scene().convex(*ball)) == []


@pytest.mark.parametrize(
    ("width", "expected"), [(0, []), (0.3, ["crack"]), (1, ["crack"]), (5, []), (11.5, ["gap"]), (12, [])]
)
def test_gaps_and_cracks(width, expected):
    scene = Scene(floor=False).rect(0, 400, 200, 32).rect(200 + width, 400, 200, 32)
    assert found(scene) == [("warning", kind, 200, 400, 1) for kind in expected]


def test_cracks_in_thin_floors_and_between_stacked_blocks():
    assert kinds(Scene().rect(200, 300, 50, 4, "oneway").rect(250.5, 300, 50, 4, "oneway")) == ["crack"]
    assert kinds(Scene().line((200, 300), (250, 300)).line((251, 300), (300, 280))) == ["crack"]
    assert kinds(Scene().rect(200, 367.6, 32, 32)) == ["crack"]
    assert kinds(Scene().rect(200, 300, 50, 4, "oneway").rect(250, 300, 50, 4, "oneway")) == []


@pytest.mark.parametrize(
    ("height", "standing", "crouching"), [(24, 0, 0), (23.5, 1, 1), (21, 1, 0), (16, 0, 0), (12, 0, 0), (11, 0, 1)]
)
def test_tunnels(height, standing, crouching):
    scene = Scene().rect(200, 300, 100, 100 - height)
    assert kinds(scene) == ["tunnel"] * standing
    assert kinds(scene, abilities={"crouch": {"height": 12}}) == ["tunnel"] * crouching


def test_a_shallow_notch_is_no_gap():
    assert found(Scene().rect(200, 396, 50, 4).rect(261, 396, 50, 4)) == []


def test_an_area_marks_warnings_as_intended_but_never_errors():
    scene = Scene().rect(200, 300, 100, 77).rect(0, 0, 400, 500, "", intended=True)
    assert found(scene) == []
    assert kinds(scene.rect(40, 300, 120, 100)) == ["buried"]


@pytest.mark.parametrize(
    ("class_name", "meant"),
    [("hazzard", "hazard"), ("Chekpoint", "checkpoint"), ("gaol", "goal"), ("soild", "solid"), ("one_wya", "oneway"),
     ("goat", None), ("coin", None), ("tower", None), ("spawner", None), ("enemy", None)],
)  # fmt: skip
def test_misspelt_roles(class_name, meant):
    scene = Scene().add("", Shape.rectangle(300, 300, 16, 16))
    scene.objects[-1] = replace(scene.objects[-1], class_name=class_name)
    problems = check(scene.level()).problems
    assert [(p.object, p.message.split("'")[-2]) for p in problems] == ([(2, meant)] if meant else [])


def test_misspelt_properties():
    assert kinds(Scene().rect(300, 392, 16, 8, "spring", sped=700)) == ["spelling"]
    assert kinds(Scene().rect(300, 392, 16, 8, "", hazrad=True)) == ["spelling"]
    assert kinds(Scene(controler="floaty")) == ["spelling"]
    assert kinds(Scene().rect(300, 392, 16, 8, "spring", Speed=700, colour="red", pth=1)) == []
