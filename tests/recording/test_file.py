"""The recording's file, and replays of it."""

import json
import os
import shutil

import pytest
from recorded_runs import YARD, do_everything, new_session, pusher, replay, run, state
from scenes import Scene

from platformer import InputError, load_controller, load_level
from platformer.kcc.config import COMMON_SETTINGS
from platformer.kcc.controllers import files
from platformer.level.fingerprint import level_hash
from platformer.replay.recording import load_recording
from platformer.replay.replayer import Replayer
from platformer.replay.session import Session

VERSION_1 = YARD.with_name("version_1.json")
TREASURE = YARD.parents[2] / "examples" / "treasure.tmx"


def saved(session, folder):
    session.recording().save(folder / "run.json")
    return folder / "run.json"


def replayer_of(path, **options):
    return Replayer(load_recording(path), **options)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def yard(tmp_path):
    (tmp_path / "game").mkdir()
    return shutil.copy(YARD, tmp_path / "game" / "yard.tmx")


def test_version_1_plays_for_good():
    """Never remake this file: it stands for those that users have kept."""
    replayer = replayer_of(VERSION_1)
    path = [json.loads(line) for line, _ in replay(replayer)]
    (problem,) = replayer.problems  # its stack of crates sagged when it was made
    assert len(path) == 238 and "the likely cause is a later correction" in problem
    # Before it pushes them, and after it is teleported away, the player is where it was then.
    then = {24: (113.75, 208.0), 200: (586.4166666666667, 179.0333333333333), 216: (333.75, 165.33333333333334)}
    assert {tick: (path[tick - 1]["x"], path[tick - 1]["y"]) for tick in then} == then


@pytest.mark.parametrize("rate", [60, 144])
def test_everything_survives_the_file(tmp_path, rate):
    session = new_session(tick_rate=rate)
    states = do_everything(session)
    replayer = replayer_of(saved(session, tmp_path))
    assert replay(replayer) == states and replayer.problems == []
    assert replayer.inputs == session.inputs


@pytest.mark.parametrize("preset", files.presets())
def test_every_preset_is_kept_in_full(tmp_path, preset):
    session = Session(load_level(YARD), load_controller(preset))
    states = run(session, "right:20 right+jump:30 dash:10")
    path = saved(session, tmp_path)
    assert {setting.name for setting in COMMON_SETTINGS} <= load_recording(path).controller["settings"].keys()
    assert replay(replayer_of(path)) == states


def test_a_replay_can_be_scrubbed_and_taken_over():
    session = new_session()
    states = do_everything(session)
    replayer = Replayer(session.recording())
    replayer.seek(150)
    replayer.seek(60)
    assert state(replayer) == states[59] and replay(replayer) == states[60:]
    replayer.seek(100)
    states[100:] = run(replayer, "left:30")
    assert replay(Replayer(replayer.recording())) == states and replayer.problems == []


def test_a_zones_controller_file_is_no_longer_needed(yard, tmp_path):
    edit(yard, '"simple"', '"slow.toml"')
    yard.with_name("slow.toml").write_text("max_speed = 33")
    session = new_session(yard)
    session.teleport(380, 208)
    states = run(session, "right:40")
    yard.with_name("slow.toml").unlink()
    assert replay(replayer_of(saved(session, tmp_path))) == states and session.simulation.player.vx == 33


def test_a_minute_of_play_and_sliding_is_small(tmp_path):
    session = Session(Scene().level(), pusher())
    run(session, "left:20 jump:20 wait:20 " * 58)
    for speed in range(120):
        session.swap(session.simulation.controller.changed({"max_speed": speed + 0.5}))
        session.step()
    assert saved(session, tmp_path).stat().st_size < 24_000


def test_a_changed_map_is_reported_with_the_first_tick_that_differs(yard, tmp_path):
    session = new_session(yard)
    session.teleport(340, 208)
    states = run(session, "right:50")
    path = saved(session, tmp_path)
    edit(yard, 'id="9" type="sign" x="20"', 'id="9" type="hazard" x="380"')
    replayer = replayer_of(path)
    first = next(tick for tick, pair in enumerate(zip(replay(replayer), states, strict=True), 1) if len(set(pair)) > 1)
    assert replayer.diverged_at == first > 5
    assert "has changed" in replayer.problems[0] and f"tick {first}" in replayer.problems[1]


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [("Hello", "Bye", False), ("Objects", "Things", False), ("-60", "-61", True), ("120,-48", "120,-47", True)],
)
def test_the_maps_hash_covers_what_affects_play(yard, old, new, matters):
    edit(yard, old, new)
    assert (level_hash(load_level(yard)) != level_hash(load_level(YARD))) == matters


def test_the_maps_hash_covers_solid_tiles_and_not_scenery():
    level = load_level(TREASURE)
    layers, before = {layer.name: layer for layer in level.layers}, level_hash(level)
    layers["Trees"].cells.setflags(write=True)
    layers["Trees"].cells[:] = 0
    assert level_hash(level) == before
    layers["Solid"].cells.setflags(write=True)
    layers["Solid"].cells[16, 3] = 0
    assert level_hash(level) != before


@pytest.mark.parametrize("move", ["recording", "folder", "both into one"])
def test_the_map_is_found_after_a_move(yard, tmp_path, move, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    session = new_session(yard)
    states = run(session, "right:5")
    (yard.parent / "runs").mkdir()
    path = saved(session, yard.parent / "runs")
    if move == "folder":
        path = yard.parent.rename(tmp_path / "renamed") / "runs" / path.name
    else:
        path = path.rename(tmp_path / path.name)
    if move == "both into one":
        shutil.copy(yard, tmp_path)
        edit(yard, "-60", "-99")
    replayer = replayer_of(path)
    assert replay(replayer) == states and replayer.problems == []


def test_a_bundled_map_goes_by_name_and_a_lost_one_is_named(yard, tmp_path):
    assert load_recording(saved(new_session("playground"), tmp_path)).map_paths == ["playground"]
    path = saved(new_session(yard), tmp_path)
    yard.unlink()
    with pytest.raises(InputError, match=r"run.json: cannot find its map .*yard.tmx"):
        replayer_of(path)


@pytest.mark.parametrize("swapped_in", [False, True])
def test_named_code_runs_only_from_a_controller_that_the_user_passes(tmp_path, swapped_in):
    def own_ability(folder, extra=""):
        folder.mkdir(exist_ok=True)
        (folder / "own.py").write_text(f"import platformer\nclass Own(platformer.Ability): pass\n{extra}")
        return f"{folder / 'own.py'}:Own"

    own = pusher(abilities={own_ability(tmp_path): {}})
    session = Session(load_level(YARD), None if swapped_in else own)
    session.swap(own)
    states = run(session, "right:5")
    path = saved(session, tmp_path)
    own_ability(tmp_path, "raise AssertionError('it ran')")
    for trusted in ([], [pusher()]):
        with pytest.raises(InputError, match=r"own.py:Own.*--controller"):
            replayer_of(path, trusted=trusted)
    copy = pusher(abilities={own_ability(tmp_path / "elsewhere"): {}}, max_speed=1)
    assert replay(replayer_of(path, trusted=[copy])) == states


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 1', '"version": 3', "version 3 is newer"),
        ("platformer recording", "map", "not a recording"),
        ("\n}", "", "damaged"),
        ('"tick_rate": 60', '"tick_rate": NaN', "tick_rate"),
        ("[[70,2]", "[[69,2]", "has 237 ticks"),
        ("[[70,2]", "[[70000000000,2]", r"input\[0\]"),
        ("[[70,2]", "[[80,2]", "input: has 248 ticks, but there are checks for 238"),
        ('"checks": "', '"checks": "!', "base64"),
        ('"respawn"]', '"explode"]', "no command 'explode'"),
        ('"gravity":', '"gravty":', "gravty: unknown key"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(tmp_path, old, new, words):
    path = shutil.copy(VERSION_1, tmp_path / "run.json")
    edit(path, old, new)
    with pytest.raises(InputError, match=f"run.json: .*{words}"):
        replayer_of(path, level=load_level(YARD))


def test_a_wrong_value_anywhere_is_refused_or_plays(tmp_path):
    def places(holder, depth):
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            if isinstance(holder[key], dict | list) and depth > 1:
                yield from places(holder[key], depth - 1)

    fields, level, path, refused = json.loads(VERSION_1.read_text()), load_level(YARD), tmp_path / "run.json", 0
    fields["commands"] = list({row[1]: [0, *row[1:]] for row in fields["commands"]}.values())
    fields["input"] = fields["input"][:4]
    fields["input"][0][0], fields["input"][1][0], fields["checks"] = 3, 1, "A" * 16
    path.write_text(json.dumps(fields))
    assert len(replay(replayer_of(path, level=level))) == 6
    for number, (holder, key) in enumerate(places(fields, 3)):
        right, holder[key] = holder[key], (None, "x", -7, [], {"a": 1}, 1e300, 2)[number % 7]
        path.write_text(json.dumps(fields))
        holder[key] = right
        try:
            replay(replayer_of(path, level=level))
        except InputError:
            refused += 1
    assert refused > 80


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "run.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space"):
        saved(new_session(), tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
