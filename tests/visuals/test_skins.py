import copy
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from scenes import Scene, controller

from platformer.assets import bundled
from platformer.errors import InputError
from platformer.simulation.simulation import Simulation
from platformer.view.character import Effects, load_skin

BODY = {"name": "Body", "keys": [{"frame": 0, "bounds": {"x": 8, "y": 14, "w": 10, "h": 12}}]}


def numbers(clip):
    return [frame.image.get_at((0, 0)).r for frame in clip.frames]


@pytest.mark.parametrize("hashed", [False, True])
@pytest.mark.parametrize("trimmed", [False, True])
def test_every_layout_stands_on_its_feet(export, actor, hashed, trimmed):
    skin = load_skin(export(count=12, hashed=hashed, trimmed=trimmed))
    assert numbers(skin.clip("idle")) == list(range(12))
    assert actor(Scene().simulation(), skin=skin).bounds() == (-4, -24, 8, 24)


@pytest.mark.parametrize(
    ("tag", "order"),
    [
        ({"direction": "forward"}, [1, 2, 3]),
        ({"direction": "reverse"}, [3, 2, 1]),
        ({"direction": "pingpong"}, [1, 2, 3, 2]),
        ({"direction": "pingpong_reverse"}, [3, 2, 1, 2]),
        ({"direction": "pingpong", "repeat": "2"}, [1, 2, 3, 2, 1]),
    ],
)
def test_tag_directions(export, tag, order):
    assert numbers(load_skin(export([("idle", 1, 3, tag)])).clip("idle")) == order


def test_durations_and_repeats(export):
    path = export([("idle", 0, 1, {"repeat": "2"})], edit=lambda d: d["frames"][0].update(duration=300))
    clip = load_skin(path).clip("idle")
    assert [clip.frames.index(clip.frame_at(at, True)) for at in (0, 0.7, 0.8, 1.1, 2.1)] == [0, 0, 1, 0, 1]


def test_the_body_slice_gives_feet_and_height(export):
    skin = load_skin(export(slices=[BODY]))
    frame = skin.clip("idle").frames[0]
    assert (skin.height, frame.left, frame.top) == (12, -3, -20)


def test_a_pivot_holds_until_its_next_key(export):
    keys = [
        {"frame": n, "bounds": {"x": x, "y": 0, "w": 4, "h": 4}, "pivot": {"x": 2, "y": 30}}
        for n, x in ((0, 10), (2, 14))
    ]
    skin = load_skin(export(slices=[{"name": "origin", "keys": keys}]))
    assert [frame.left for frame in skin.clip("idle").frames] == [-2, -2, -6, -6]
    assert skin.height == 24


def test_a_missing_clip_falls_back_to_the_nearest(export):
    skin = load_skin(export([("Idle", 0, 0), ("Running", 1, 1), ("JUMP", 2, 2), ("Wall-Slide", 3, 3)]))
    wanted = {"teeter": 0, "attack": 0, "walk": 1, "dash": 1, "push": 1, "landing": 2, "fall": 2, "ledge_hang": 3}
    assert {name: numbers(skin.clip(name))[0] for name in wanted} == wanted


def test_the_monkey_has_a_clip_for_every_state():
    skin = load_skin()
    assert [name for name in skin.machine.states if not skin.has(name)] == []


def test_the_sheet_is_found_despite_the_artists_path(export):
    path = export(edit=lambda d: d["meta"].update(image="C:\\Users\\art\\sheet.png"))
    path.with_suffix(".png").rename(path.with_name("sheet.png"))
    assert load_skin(path).height == 24


def test_the_sheet_can_be_named_in_place_of_the_json(export):
    assert load_skin(export().with_suffix(".png")).name == "hero"


def test_an_empty_frame_draws_nothing(export, actor):
    path = export([("idle", 0, 1)], edit=lambda d: d["frames"][1]["frame"].update(w=0, h=0))
    player = actor(Scene().simulation(), skin=load_skin(path))
    player.play("wait:8")
    assert player.bounds().size == (0, 0)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda d: d.pop("frames"), "'frames' is missing"),
        (lambda d: d.update(frames=[]), "there are no frames"),
        (lambda d: d["frames"][2]["frame"].update(x=500), r"frames\[2\].frame: lies outside the 128x32 sheet"),
        (lambda d: d["frames"][1].update(duration=0), r"frames\[1\].duration: must be a whole number from 1"),
        (lambda d: d["frames"][1].update(rotated=True), "rotated frames"),
        (lambda d: d["meta"]["frameTags"][0].update(to=9), r"frameTags\[0\].to: .* from 0 to 3, not 9"),
        (lambda d: d["meta"]["frameTags"][0].update(direction="revers"), "did you mean 'reverse'"),
        (lambda d: d["meta"]["frameTags"][0].update(data="stride=far"), "stride must be a number"),
    ],
)
def test_a_bad_export_names_file_place_and_cause(export, edit, message):
    with pytest.raises(InputError, match=rf"hero\.json: .*{message}"):
        load_skin(export([("idle", 0, 1)], edit=edit))


@pytest.mark.parametrize(
    ("suffix", "content", "message"),
    [
        (".json", b'{"frames": [', "line 1, column 13: not JSON"),
        (".json", b"\xff\xfe\xfd", "line 1: not UTF-8 text"),
        (".png", b"no picture", "cannot be read"),
        (".png", None, "'hero.png' does not exist"),
        (".json", None, "no such file"),
    ],
)
def test_unreadable_files(export, suffix, content, message):
    path = export()
    path.with_suffix(suffix).unlink()
    if content:
        path.with_suffix(suffix).write_bytes(content)
    with pytest.raises(InputError, match=message):
        load_skin(path)


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'monkey'"):
        load_skin("monky")


def places(value, path=()):
    yield path
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        yield from places(member, (*path, key))


def test_any_wrong_value_is_refused_or_can_be_drawn(export, actor):
    tag = {"direction": "pingpong", "repeat": "1", "data": "stride=8"}
    path = export([("idle", 0, 1, tag)], count=2, slices=[BODY])
    original, refused, simulation = json.loads(path.read_text()), 0, Scene().simulation()
    for *parents, key in list(places(original))[1:]:
        for wrong in (None, "x", "a\0b", "x" * 5000, -1, 0, 999_999, 1e400, [], {}, [1]):
            node = document = copy.deepcopy(original)
            for parent in parents:
                node = node[parent]
            node[key] = wrong
            path.write_text(json.dumps(document))
            try:
                actor(simulation, skin=load_skin(path)).picture()
            except InputError:
                refused += 1
    assert refused > 200


@pytest.mark.parametrize("extents", [[6, 12], [8, 18], [12, 24]])
def test_a_skin_is_scaled_to_the_standing_box(export, actor, extents):
    bounds = actor(Scene().simulation(shape_extents=extents), skin=load_skin(export())).bounds()
    assert (bounds.top, bounds.bottom) == (-2 * extents[1], 0)


def test_the_skin_follows_the_levels_scale_and_the_offset(export, actor):
    simulation = Simulation(replace(Scene().level(), scale=2.0), controller(offset=[3, 0]))
    assert actor(simulation, skin=load_skin(export())).bounds() == (-14, -48, 16, 48)


def test_the_box_is_exactly_the_collision_box(actor):
    player = actor(
        Scene().simulation(shape_extents=[9, 10]), skin=load_skin("box"), effects=Effects().changed({"dust": False})
    )
    for _ in player.ticks("right:9 left+jump:9"):
        assert player.bounds() == (-9, -20, 18, 20)


def test_the_committed_sheet_is_what_the_rig_bakes(tmp_path):
    tool = Path(__file__).parents[2] / "tools" / "monkey" / "make_sheet.py"
    subprocess.run([sys.executable, tool, "--output", tmp_path], check=True)
    folders = tmp_path, bundled("sprites")
    assert len({(folder / "monkey.json").read_text() for folder in folders}) == 1
    assert len({pygame.image.tobytes(pygame.image.load(folder / "monkey.png"), "RGBA") for folder in folders}) == 1
