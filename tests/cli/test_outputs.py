"""No command loses a user's file or run, whatever its terminal and shell do."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from platformer.assets import bundled
from platformer.cli import main
from platformer.kcc.settings import PRESETS
from platformer.replay.recording import load_recording
from platformer.sandbox.run.controller_list import unused

COMMAND = [sys.executable, "-m", "platformer"]
FILES = {
    "level.tmx": f"""<map orientation="orthogonal" width="20" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/>
<layer name="rock" width="20" height="2"><data encoding="csv">{",".join("0" * 20 + "1" * 20)}</data></layer>
<objectgroup name="o"><object id="1" type="spawn" x="20" y="16"/><object id="2" template="goal.tx" x="200" y="0"/>
<object id="3" x="100" y="0" width="9" height="9">
<properties><property name="controller" value="zone.toml"/></properties></object></objectgroup></map>""",
    "tiles.tsx": '<tileset name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>',
    "goal.tx": '<template><object type="goal" width="16" height="16"/></template>',
    "platformer.toml": 'layers.rock = "solid"',
    "zone.toml": 'extends = "simple"',
    "base.toml": 'extends = "advanced"',
    "hero.toml": 'extends = "base.toml"\n[abilities."code.py:Idle"]',
    "code.py": "import hero_helper, platformer\nclass Idle(platformer.Ability): ...",
    "hero_helper.py": "",
    "script.txt": "right:10",
}
SIM = "sim level.tmx --controller hero.toml --input @script.txt --record"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delitem(sys.modules, "hero_helper", raising=False)
    for name, text in FILES.items():
        Path(name).write_text(text)
    Image.new("RGBA", (16, 16), "green").save("tiles.png")

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return stop.value.code, "".join(capsys.readouterr())

    assert run("sim level.tmx --input right:20 --record run.json")[0] == 0
    return run


def refuses(run, command, victim):
    before = Path(victim).read_bytes()
    status, said = run(command)
    assert Path(victim).read_bytes() == before
    assert status == 2 and victim in said and "the run reads this file" in said


@pytest.mark.parametrize("victim", [*FILES, "tiles.png"])
def test_a_recording_replaces_nothing_that_the_run_reads(run, victim):
    refuses(run, f"{SIM} {victim}", victim)


@pytest.mark.parametrize(
    "command",
    [
        "play level.tmx --frames 1 --record level.tmx",
        "play level.tmx --frames 1 --screenshot tiles.png",
        "reach level.tmx --ticks 300 --image tiles.png",
        "reach level.tmx --ticks 300 --record goal.tx",
        "render level.tmx -o tiles.png",
        "replay run.json --gif run.json",
        "replay run.json --gif level.tmx",
    ],
)
def test_every_command_has_the_guard(run, command):
    refuses(run, command, command.split()[-1])


def test_a_skin_is_guarded(run):
    for name in "monkey.json", "monkey.png":
        Path(name).write_bytes(next(bundled("sprites").rglob(name)).read_bytes())
    refuses(run, "play level.tmx --frames 1 --skin monkey.json --record monkey.json", "monkey.json")
    refuses(run, "replay run.json --skin monkey.json --gif monkey.png", "monkey.png")


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_the_guard_sees_through_links(run, link):
    link("level.tmx", "other.json")
    refuses(run, f"{SIM} other.json", "level.tmx")


def test_two_outputs_cannot_share_a_file_but_an_old_output_is_replaced(run):
    status, said = run("play level.tmx --frames 1 --record a.png --screenshot ./a.png")
    assert status == 2 and "both --record and --screenshot" in said and not Path("a.png").exists()
    assert run(f"{SIM} run.json")[0] == 0 and len(load_recording("run.json").inputs) == 10


@pytest.mark.parametrize("command", ["render level.tmx -o old.png", "replay run.json --gif old.gif", f"{SIM} old.json"])
def test_a_full_disk_keeps_the_old_file_and_leaves_no_other(run, monkeypatch, command):
    def full(_):
        raise OSError(28, "No space left on device")

    old = Path(command.split()[-1])
    old.write_text("old")
    before = set(Path().iterdir())
    monkeypatch.setattr(os, "fsync", full)
    status, said = run(command)
    assert status == 2 and said.endswith(f"platformer: {old}: cannot be written: No space left on device\n")
    assert old.read_text() == "old" and set(Path().iterdir()) - {Path("__pycache__")} == before


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["--version", "controllers", "sim level.tmx --input wait:900 --record run.json"])
def test_a_full_stdout_gives_one_line(run, command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    said = [line for line in result.stderr.splitlines() if not line.startswith("level.tmx")]
    assert result.returncode == 2
    assert said == ["platformer: standard output: cannot be written: No space left on device"]


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_run_that_is_stopped_is_saved(run, name):
    arguments = ["sim", "level.tmx", "--input", "wait:9999999", "--record", "cut.json"]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.Signals[name])
        process.communicate(timeout=30)
    assert process.returncode == 128 + signal.Signals[name]
    assert run("replay cut.json --headless")[0] == 0 and load_recording("cut.json").inputs


def test_a_wildcard_that_the_shell_left_alone_is_expanded(run):
    for name in "a[1].tmx", "a1.tmx":
        Path(name).write_text(FILES["level.tmx"])

    def checked(pattern):
        return [json.loads(line)["map"] for line in run(f"check {pattern} --json")[1].splitlines() if line[0] == "{"]

    assert checked("*.tmx") == ["a1.tmx", "a[1].tmx", "level.tmx"]
    assert checked("a[1].tmx") == checked("a[1]*") == ["a[1].tmx"]
    assert run("sim lev*.tmx --input wait:1")[0] == 0
    assert "*.tmx: matches 3 files" in run("sim *.tmx --input wait:1")[1]
    assert "*.tmj: no such file" in run("check *.tmj")[1]


def test_what_stdout_cannot_encode_is_spelled_out(run):
    Path("猿.toml").write_text(FILES["base.toml"])
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    result = subprocess.run([*COMMAND, "controllers", "猿.toml"], env=ascii_only, capture_output=True, check=True)
    assert rb"\u733f" in result.stdout


@pytest.mark.parametrize("name", ["../../up", "/etc/x", "C:\\x", "a\0b\x1b[2J", "猿" * 300, ".hidden"])
def test_no_name_leads_out_of_the_folder(tmp_path, name):
    path = unused(tmp_path, f"{name}-unsaved", ".toml")
    path.touch()
    assert list(tmp_path.glob("[!.]*-unsaved.toml")) == [path] and path.name.isprintable()


def test_a_recording_cannot_name_a_file_for_the_controller_to_be_saved_to(run):
    fields = json.loads(Path("run.json").read_text())
    Path("swipe.toml").write_bytes((PRESETS / "attacks" / "swipe.toml").read_bytes())
    fields["controller"]["settings"]["abilities"]["attack"] = {"tracks": "swipe.toml"}
    Path("run.json").write_text(json.dumps(fields))
    status, said = run("replay run.json --headless")
    assert status == 2 and "names the file" in said


@posix
@pytest.mark.parametrize(
    "command", ["controllers {}.toml", "controllers {}.toml --markdown", "metrics {}.toml", "check {}.tmx", "new {}"]
)
def test_no_name_reaches_the_terminal_as_escape_codes(run, command):
    name = "a\x1b[2J\x9b\a"
    Path(f"{name}.toml").write_text('extends = "simple"')
    Path(f"{name}.tmx").write_text(FILES["level.tmx"])
    said = run(command.format(name))[1]
    assert r"\x1b" in said and said.replace("\n", "").isprintable()


def test_replay_says_that_it_keeps_the_recordings_settings(run):
    assert "keeps the recording's settings" in run("replay run.json --headless --controller base.toml")[1]


@pytest.mark.parametrize("name", ["platformer.TOML", "Platformer.toml"])
def test_a_mapping_file_is_read_in_any_letter_case(run, name):
    expected = run("sim level.tmx --input right:9")[1].splitlines()[:9]
    Path("platformer.toml").rename(name)
    said = run("sim level.tmx --input right:9")[1]
    assert said.splitlines()[:9] == expected and name.lower() in said.lower()


def test_a_mapping_file_with_a_hidden_ending_is_pointed_out(run):
    Path("platformer.toml").rename("platformer.toml.txt")
    assert "platformer.toml.txt is not read" in run("sim level.tmx --input wait:1")[1]


@pytest.mark.parametrize("key", ["x", "y", "width", "rotation"])
def test_null_is_no_number(run, key):
    layer = {"type": "objectgroup", "objects": [{"id": 4, "name": None, "type": "solid", key: None}]}
    Path("a.tmj").write_text(json.dumps({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [layer]}))
    assert run("check a.tmj") == (2, f"platformer: a.tmj: object 4: '{key}' must be a number, not null\n")
