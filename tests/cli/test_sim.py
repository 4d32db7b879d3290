"""`platformer sim`."""

import json

import pytest
from recorded_runs import YARD, replay

from platformer.cli import main
from platformer.replay.recording import load_recording
from platformer.replay.replayer import Replayer


@pytest.fixture
def sim(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(script, *flags, level=YARD):
        with pytest.raises(SystemExit) as stop:
            main(["sim", str(level), "--input", script, *flags])
        out, err = capsys.readouterr()
        return stop.value.code, [json.loads(line) for line in out.splitlines()], err

    return run


def test_the_trace_is_one_line_of_json_for_each_tick(sim):
    status, trace, _ = sim("right:1 jump:2", "--controller", "simple", "--set", "acceleration=600")
    assert status == 0 and [line["tick"] for line in trace] == [1, 2, 3]
    assert trace[0] == {
        **{"tick": 1, "x": pytest.approx(60 + 10 / 60), "y": 208, "vx": 10, "vy": 0, "width": 12, "height": 24},
        **{"facing": 1, "grounded": True, "state": "grounded", "events": []},
    }
    assert [(line["state"], line["events"]) for line in trace[1:]] == [("jumping", ["jump"]), ("jumping", [])]


def test_quiet_prints_the_last_line_and_an_empty_script_none(sim):
    assert sim("left:9", "--quiet")[1] == sim("left:9")[1][-1:]
    assert sim("", "--quiet")[:2] == (0, [])


def test_the_tick_rate_sets_a_ticks_length(sim):
    assert sim("right:1", "--tick-rate", "120", "--set", "acceleration=600")[1][0]["vx"] == 5


def test_a_script_is_read_from_a_file(sim, tmp_path):
    (tmp_path / "moves.txt").write_text("# warm up\nright:3\njump:2  # and go\n")
    assert sim("@moves.txt")[1] == sim("right:3 jump:2")[1]


def test_a_recording_has_the_flags_and_changes_nothing(sim, tmp_path):
    edited = tmp_path / "plain.tmx"
    edited.write_text(YARD.read_text().replace('id="1" type="solid"', 'id="1"'))
    (tmp_path / "run.json").write_text("overwritten")
    flags = "--tick-rate", "30", "--bots", "2", "--solid", "Objects", "--set", "max_speed=77"
    _, trace, _ = sim("left:20 jump:20", *flags, "--record", "run.json", level=edited)
    assert trace == sim("left:20 jump:20", *flags, level=edited)[1] and trace[19]["grounded"]
    replayer = Replayer(load_recording(tmp_path / "run.json"))
    assert [json.loads(line) for line, _ in replay(replayer)] == trace
    assert len(replayer.simulation.characters) == 3 and replayer.problems == []


@pytest.mark.parametrize(
    ("script", "flags", "words"),
    [
        ("right:5 jmup:2", [], "did you mean 'jump'"),
        ("right", [], "whole number of ticks"),
        ("right:-1", [], "'right:-1'"),
        ("@absent.txt", [], "absent.txt"),
        ("wait:1", ["--controller", "simpel"], "did you mean 'simple'"),
        ("wait:1", ["--controller", "absent.toml"], "absent.toml"),
        ("wait:1", ["--set", "gravity=nan"], "gravity"),
        ("wait:1", ["--set", "gravity"], "KEY=VALUE"),
        ("wait:1", ["--solid", "Absent"], "Absent"),
        ("wait:1", ["--tick-rate", "0"], "--tick-rate"),
        ("wait:1", ["--bots", "-1"], "--bots"),
        ("wait:1", ["--record", "absent/run.json"], "no folder absent"),
        ("wait:1", ["--record", "."], "is a folder"),
        ("wait:1", ["--record", "x" * 300], "cannot be written"),
    ],
)
def test_bad_input_exits_with_2_before_any_trace(sim, script, flags, words):
    status, trace, error = sim(script, *flags)
    assert (status, trace) == (2, []) and words in error


def test_a_bad_map_exits_with_2(sim, tmp_path):
    (tmp_path / "cut.tmx").write_text(YARD.read_text()[:300])
    for name in ("cut.tmx", "absent.tmx"):
        status, trace, error = sim("wait:1", level=name)
        assert (status, trace) == (2, []) and name in error


def test_a_recording_never_replaces_its_own_map(sim, tmp_path):
    (tmp_path / "own.tmx").write_text(YARD.read_text())
    assert sim("wait:1", "--record", "own.tmx", level="own.tmx")[0] == 2
    assert (tmp_path / "own.tmx").read_text() == YARD.read_text()


@pytest.mark.parametrize(
    ("preset", "assignment", "cause"),
    [
        ("source", "acceleration=5", "the source behaviour does not use it"),
        ("simple", "slope_pull=5", "it is a key of the momentum behaviour, and simple has simple"),
        ("precision", "ledge_climb.time=1", "ledge_climb needs the advanced behaviour's ledge_grab"),
        ("advanced", "abilities.duck.height=9", "duck does nothing while crouch is on"),
        ("hedgehog", "slope_pull=5", None),
        ("explorer", "dash=false", None),
    ],
)
def test_setting_a_key_that_the_controller_ignores_warns(sim, preset, assignment, cause):
    status, _, errors = sim("wait:1", "--controller", preset, "--set", assignment)
    warnings = [line for line in errors.splitlines() if "--set" in line]
    assert status == 0
    assert warnings == ([f"warning: --set {assignment.partition('=')[0]} has no effect: {cause}"] if cause else [])
