"""What version 2 adds: tracks that outlive corrections, several players, and no absolute path."""

import base64
import json
import random
import shutil
import zlib
from dataclasses import replace

import pygame
import pytest
from recorded_runs import YARD, new_session, pusher, replay, run, state

from platformer import Button, Input, InputError, Renderer, load_controller, load_level
from platformer.kcc.controllers.files import presets
from platformer.replay.recording import load_recording
from platformer.replay.replayer import Replayer
from platformer.replay.session import Session
from platformer.replay.trace import pose_of
from platformer.view.camera import Camera

SCRIPT = "right:30 right+jump:25 right:60 left+jump:20 left:30"


def correct(path):
    """Other settings in the file do to a run what a correction to the code does."""
    fields = json.loads(path.read_text())
    fields["controller"]["settings"]["gravity"] *= 0.8
    path.write_text(json.dumps(fields))


def mashing(seed, ticks):
    chance = random.Random(seed)
    buttons = [Button.RIGHT, Button.RIGHT, *list(Button)[:8]]
    inputs = [[Input(sum({*chance.sample(buttons, 3)}))] * chance.randint(4, 30) for _ in range(ticks // 4)]
    return [each for held in inputs for each in held][:ticks]


def test_a_run_that_diverges_is_shown_as_it_happened(command, tmp_path):
    played = command("sim", YARD, "--input", SCRIPT, "--player", "wait:9 right+jump:50", "--record", "run.json")[1]
    correct(tmp_path / "run.json")
    status, shown, said = command("replay", "run.json", "--headless")
    assert status == 0 and "at tick 31" in said and "a later correction" in said and "as it was recorded" in said
    assert len(shown) == 2 * 165 and [line.pop("events") for line in shown] == [line.pop("events") for line in played]
    assert shown == [pytest.approx(line, abs=0.00051) for line in played]
    status, again, said = command("replay", "run.json", "--headless", "--resimulate")
    assert status == 2 and again[100]["y"] < played[100]["y"] - 5 and "as it was recorded" not in said


def test_version_2_is_shown_as_it_happened_for_good(command, tmp_path):
    """Never remake this file: it stands for those that users have kept."""
    shutil.copy(YARD, tmp_path)
    correct(shutil.copy(YARD.with_name("version_2.json"), tmp_path / "old.json"))
    status, shown, _ = command("replay", "old.json", "--headless")
    assert status == 0 and len(shown) == 2 * 90
    assert [line[axis] for line in shown[118:120] for axis in "xy"] == [159.496, 141.333, 128.332, 208.0]


def test_a_version_1_run_that_diverges_plays_to_its_end(command, tmp_path):
    shutil.copy(YARD, tmp_path)
    correct(shutil.copy(YARD.with_name("version_1.json"), tmp_path / "old.json"))
    status, shown, said = command("replay", "old.json", "--headless")
    assert status == 0 and len(shown) == 238 and "likely cause is a later correction" in said
    assert "as it was recorded" not in said


@pytest.mark.parametrize("preset", presets())
def test_the_character_that_is_drawn_keeps_to_its_track(preset):
    level = load_level("mechanics")
    session, poses = Session(level, load_controller(preset)), []
    for controls in mashing(preset, 400):
        session.step(controls)
        poses.append(pose_of(session.simulation.player))
    replayer = Replayer(replace(session.recording(), inputs=mashing("other", 400)), level)
    player, renderer, surface = replayer.simulation.player, Renderer(replayer.simulation), pygame.Surface((8, 8))
    for pose in poses:
        replayer.advance()
        renderer.update()
        assert pose_of(player)[:4] == pytest.approx(pose[:4], abs=0.001)
        assert (player.state.name, player.events, player.alive) == (pose.look.state, pose.look.events, pose.look.alive)
    renderer.draw(surface, Camera(level).viewport(surface.size))
    replayer.seek(250)
    assert replayer.diverged_at < 50 and pose_of(player)[:4] == pytest.approx(poses[249][:4], abs=0.001)


def test_a_run_on_its_track_can_be_taken_over_and_rewound(tmp_path):
    session = new_session()
    run(session, SCRIPT)
    session.recording().save(tmp_path / "run.json")
    correct(tmp_path / "run.json")
    replayer = Replayer(load_recording(tmp_path / "run.json"))
    replayer.seek(50)
    states = run(replayer, "left:40")
    replayer.seek(40)
    assert replay(replayer)[10:] == states and len(replayer.recording().tracks[0]) == 90


def test_several_players_are_rewound_and_replayed(tmp_path):
    session = new_session(others=[(load_controller("floaty"), (90.0, 208.0))])
    session.set_bots(1)
    states = []
    for inputs in zip(mashing(1, 120), mashing(2, 120), strict=True):
        session.step(*inputs)
        states.append(state(session))
    session.seek(70)
    assert state(session) == states[69]
    session.swap(pusher(max_speed=90))
    states[70:] = run(session, "right:20")
    assert [each.moveset.controller.name for each in session.simulation.players] == ["advanced", "floaty"]
    session.recording().save(tmp_path / "run.json")
    replayer = Replayer(load_recording(tmp_path / "run.json"))
    assert replay(replayer) == states and replayer.problems == []


@pytest.mark.parametrize("home", ["ada", "elsewhere"])
def test_the_file_holds_no_absolute_path(tmp_path, monkeypatch, home):
    monkeypatch.setenv("HOME", str(tmp_path / home))
    game = tmp_path / "ada" / "game"
    game.mkdir(parents=True)
    (game / "own.py").write_text("import platformer\nclass Own(platformer.Ability): pass")
    own = pusher(abilities={f"{game}/own.py:Own": {}})
    session = Session(load_level(shutil.copy(YARD, game)), own, others=[(own, (90.0, 208.0))])
    session.swap(pusher())
    session.swap(own)
    states = run(session, "right:5")
    session.recording().save(tmp_path / "run.json")
    text = (tmp_path / "run.json").read_text()
    assert '"/' not in text.partition('"checks"')[0] and tmp_path.name not in text
    assert json.loads(text)["map"]["paths"] == ["~/game/yard.tmx" if home == "ada" else "./ada/game/yard.tmx"]
    assert replay(Replayer(load_recording(tmp_path / "run.json"), trusted=[own])) == states


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"x": [0]}, "differ in length"),
        ({"y": "abc"}, r"\$\.y"),
        ({"looks": [[3, {"width": -1}]]}, r"\$\.width"),
        ({"looks": [[10**12, {}]]}, "longer than the run"),
        ({"spare": " " * 10**6}, "Unterminated"),
    ],
)
def test_a_damaged_track_is_refused(tmp_path, change, words):
    session = new_session()
    run(session, "right:3")
    session.recording().save(tmp_path / "run.json")
    fields = json.loads((tmp_path / "run.json").read_text())
    track = json.loads(zlib.decompress(base64.b64decode(fields["tracks"][0]))) | change
    fields["tracks"] = [base64.b64encode(zlib.compress(json.dumps(track).encode())).decode()]
    (tmp_path / "run.json").write_text(json.dumps(fields))
    with pytest.raises(InputError, match=f"run.json: damaged recording: tracks: .*{words}"):
        load_recording(tmp_path / "run.json")
