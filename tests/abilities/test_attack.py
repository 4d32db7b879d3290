"""The attack: its tracks, its aim, and what it hits."""

import json
import math

import pytest
from pytest import approx
from scenes import FLOOR, Scene, play, rise, ticks_with

from platformer.errors import InputError
from platformer.kcc.controllers.controller import from_table
from platformer.kcc.controllers.files import load_controller
from platformer.simulation.simulation import Simulation

SPEAR = "duration = 0.5\n[[track]]\nkeys = [{ time = 0.3, front = 60 }, { time = 0.4, front = 80 }]\n"


def armed(scene, behaviour="advanced", rate=60, extents=(6, 12), **settings):
    return scene.simulation(rate=rate, behaviour=behaviour, shape_extents=extents, abilities={"attack": settings})


def hits(scene, script="attack:30", **settings):
    return ticks_with(play(armed(scene, **settings), script), "hit")


def target(x, y=FLOOR - 14, size=4, scene=None):
    return (scene or Scene()).rect(x, y, size, size, "target")


def test_the_timeline_and_what_it_shows(behaviour):
    simulation = armed(Scene(), behaviour)
    attack, player = simulation.player.moveset.abilities["attack"], simulation.player
    seen = [(play(simulation, "attack:1")[0], attack.progress(player), attack.hitboxes(player)) for _ in range(20)]
    assert [frame.tick for frame, _, _ in seen if "attack" in frame.events] == [1]
    assert [progress for _, progress, _ in seen] == approx([n / 18 for n in range(1, 19)] + [-1, -1])
    assert [frame.tick for frame, _, boxes in seen if boxes] == list(range(5, 12))
    assert attack.cone(player) == approx((100, FLOOR - 12, 0, math.radians(40), 30))


def test_it_leaves_movement_alone(behaviour):
    paths = [play(armed(Scene(), behaviour), f"right:5 right+jump{also}:50") for also in ("", "+attack")]
    assert [(f.x, f.y) for f in paths[0]] == [(f.x, f.y) for f in paths[1]]


@pytest.mark.parametrize("half_height", [6, 12, 40])
@pytest.mark.parametrize("share", [0.25, 0.75])
@pytest.mark.parametrize("rate", [5, 60, 240])
def test_it_reaches_24_px_over_the_middle_half_of_any_box(half_height, share, rate):
    scene = target(123.5, FLOOR - 2 * half_height * share - 0.25, 0.5)
    assert len(hits(scene, f"attack:{rate // 2}", rate=rate, extents=(6, half_height), aim_angle=0)) == 1


def test_it_breaks_each_target_ahead_once_and_none_behind_or_beyond(behaviour):
    simulation = armed(target(140, scene=target(85, scene=target(120, scene=target(110)))), behaviour)
    struck = []
    simulation.on("hit", lambda event: struck.append(event.subject.id))
    play(simulation, "attack:1 wait:30 attack:30")
    assert (sorted(struck), set(simulation.world.edits.disabled)) == ([2, 3], {2, 3})


def test_it_can_be_turned_until_it_strikes():
    assert len(hits(target(78), "attack:2 left:1 wait:20")) == 1
    assert hits(target(78), "attack:6 left:1 wait:20") == []


def test_only_a_press_near_the_end_starts_another_swing():
    trace = play(armed(Scene()), "attack:1 wait:4 attack:1 wait:24 attack:1 wait:14 attack:1 wait:30")
    assert ticks_with(trace, "attack") == [1, 31, 49]


@pytest.mark.parametrize("degrees", [20, 45])
@pytest.mark.parametrize(("held", "side"), [("right", 1), ("left", -1)])
def test_it_goes_along_a_slope(behaviour, degrees, held, side):
    feet = FLOOR - rise(106, degrees)
    scene = Scene(200, feet).convex((100, FLOOR), (400, FLOOR - rise(300, degrees)), (400, FLOOR))
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    target(200 + side * 27 * cos - 9 * sin, feet - 12 - side * 27 * sin - 9 * cos, 0.5, scene)
    simulation = armed(scene, behaviour, aim_angle=0)
    simulation.player.facing = side
    assert len(ticks_with(play(simulation, "attack:15"), "hit")) == 1
    attack = simulation.player.moveset.abilities["attack"]
    assert (attack.tilt(simulation.player), attack.side(simulation.player)) == (approx(-degrees), side)


def test_aim_assist_turns_it_to_a_target_in_the_cone():
    assert hits(target(121, FLOOR - 31, 2), aim_angle=0) == []
    assert len(hits(target(121, FLOOR - 31, 2))) == 1
    assert hits(target(105, FLOOR - 39, 2)) == []


def test_aim_assist_keeps_to_a_target_dead_ahead():
    simulation = armed(target(112, FLOOR - 22, 2, target(126, FLOOR - 8, 2)))
    assert len([event for frame in play(simulation, "attack:15") for event in frame.events if event == "hit"]) == 2


@pytest.mark.parametrize("y", [FLOOR - 14, FLOOR - 31])
def test_neither_the_aim_nor_the_blow_goes_through_a_wall(y):
    simulation = armed(target(121, y, 2).rect(112, 300, 0.5, 100))
    assert ticks_with(play(simulation, "attack:15"), "hit") == []
    assert simulation.player.moveset.abilities["attack"].tilt(simulation.player) == 0


def test_a_two_way_platform_hides_nothing():
    assert len(hits(target(118, FLOOR - 5).rect(108, FLOOR - 8, 30, 2, "oneway"))) == 1


def test_a_crate_is_knocked_once_and_a_heavy_one_less_far(behaviour):
    flown = []
    for mass in (1, 5):
        simulation = armed(Scene().rect(110, FLOOR - 16, 16, 16, "crate", mass=mass), behaviour)
        assert ticks_with(play(simulation, "attack:60"), "hit") == [5]
        flown.append(simulation.world.bodies[0].dx)
    assert flown[0] > 25 > flown[1] > 0


def test_a_snapshot_in_mid_swing_brings_back_the_target_and_the_blow():
    simulation = armed(target(120).rect(108, FLOOR - 6, 6, 6, "crate"))
    play(simulation, "attack:2")
    snapshot = simulation.snapshot()
    first = play(simulation, "wait:30"), simulation.state_hash()
    simulation.restore(snapshot)
    assert ticks_with(first[0], "hit")
    assert (play(simulation, "wait:30"), simulation.state_hash()) == first


def test_no_swing_starts_while_hanging_from_a_ledge():
    trace = Scene(194, 320).rect(200, 300, 50, 80).run("right:20 attack:5", "advanced")
    assert (trace[-1].state, ticks_with(trace, "attack")) == ("grab_on_edge", [])


def test_a_track_file_lies_beside_its_controller_and_travels_in_its_table(tmp_path):
    (tmp_path / "spear.toml").write_text(SPEAR)
    (tmp_path / "hero.toml").write_text('[abilities.attack]\ntracks = "spear.toml"\n')
    controller = load_controller(tmp_path / "hero.toml")
    assert (tmp_path / "spear.toml").resolve() in controller.files
    (tmp_path / "spear.toml").unlink()
    for each in (controller, from_table(json.loads(json.dumps(controller.to_table())), "copy", {})):
        assert ticks_with(play(Simulation(target(171).level(), each), "attack:40"), "hit") == [22]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("front = 80", "frnt = 80", "track 1: key 2: frnt: unknown key; did you mean 'front'"),
        ("time = 0.4", "time = 0.2", "track 1: key 2: time: must be after the key before"),
        ("duration = 0.5", "duration = 0.35", "within the duration of 0.35 s"),
        ("front = 60", "front = -1", "track 1: key 1: front must be more than back"),
        (", { time = 0.4, front = 80 }", "", "track 1: keys: must list two or more"),
        ("[[track]]", "[track]", r"at least one \[\[track\]\]"),
        ("=", ":", "not valid TOML"),
    ],
)
def test_a_bad_track_file_is_refused_with_its_place(tmp_path, old, new, message):
    (tmp_path / "spear.toml").write_text(SPEAR.replace(old, new))
    with pytest.raises(InputError, match=f"abilities.attack.tracks: .*spear.toml: .*{message}"):
        load_controller("advanced", {"attack.tracks": str(tmp_path / "spear.toml")})
