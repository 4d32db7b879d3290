"""`play` and `replay` from the command line."""

import pytest
from PIL import Image
from sandbox_driver import FLOOR, room, thing

from platformer.cli import main

SCRIPT = "right:20 right+jump:10"


@pytest.fixture
def run(folder, capsys):
    (folder / "room.tmx").write_text(room(thing(3, "crate", 130, FLOOR - 16)))

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as stop:
            main([str(each) for each in arguments])
        output = capsys.readouterr()
        assert stop.value.code == status, output.err
        return output

    return run


def test_frames_are_one_tick_each_the_same_every_time_and_leave_the_config_alone(run, folder):
    for name in "ab":
        flags = "--screenshot", f"{name}.png", "--record", "run.json", "--size", "400x300", "--set", "gravity=900"
        run("room.tmx", "--frames", 30, "--input", SCRIPT, "--bots", 3, *flags)
    assert (folder / "a.png").read_bytes() == (folder / "b.png").read_bytes()
    assert not (folder / "config").exists()
    simulated = run("sim", "room.tmx", "--input", SCRIPT, "--bots", 3, "--set", "gravity=900")
    assert run("replay", "run.json", "--headless").out == simulated.out


def test_a_replay_goes_to_a_gif_of_its_length_and_to_the_window(run, folder):
    run("sim", "room.tmx", "--input", "right:60", "--record", "run.json")
    run("replay", "run.json", "--gif", "run.gif", "--ghost", "floaty", "--start", 0.2, "--end", 0.8)
    with Image.open(folder / "run.gif") as gif:
        assert (gif.size, gif.n_frames, gif.info["duration"]) == ((420, 240), 16, 40)
    for frames in 1, 30:
        run("replay", "run.json", "--frames", frames, "--screenshot", f"{frames}.png", "--size", "400x300")
    assert (folder / "1.png").read_bytes() != (folder / "30.png").read_bytes()


def test_a_replay_on_a_changed_map_says_where_it_diverges(run, folder):
    run("sim", "room.tmx", "--input", SCRIPT, "--record", "run.json")
    (folder / "room.tmx").rename(folder / "moved.tmx")
    (folder / "room.tmx").write_text(room(floor=FLOOR + 5))
    assert "diverges from the recording at tick 1" in run("replay", "run.json", "--headless", status=2).err
    run("replay", "run.json", "--headless", "--map", "moved.tmx")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--size", "big"], "--size big"),
        (["--skin", "monky"], "did you mean 'monkey'"),
        (["--overlay", "ray"], "did you mean 'rays'"),
        (["--input", "right"], "input script"),
        (["--screenshot", "nowhere/a.png"], "no folder nowhere"),
        (["--record", "nowhere/a.json"], "no folder nowhere"),
    ],
)
def test_unusable_flags_are_refused(run, flags, message):
    assert message in run("play", "room.tmx", "--frames", 1, *flags, status=2).err


@pytest.mark.parametrize(("line", "kind"), [("1 / 0", "ZeroDivisionError"), ("def (", "SyntaxError")])
def test_an_error_in_the_users_code_at_start_up_shows_only_their_part(run, folder, line, kind):
    (folder / "mine.py").write_text(f"import math\n{line}\n")
    (folder / "mine.toml").write_text('behaviour = "mine.py:Mine"')
    said = run("room.tmx", "--controller", "mine.toml", "--frames", 1, status=1).err
    assert 'mine.py", line 2' in said and kind in said and said.count("File ") == 1
