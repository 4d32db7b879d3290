"""`platformer new`."""

import json
import os
import re
import shlex
import shutil
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from platformer.cli import main
from platformer.design.starter.classes import CLASSES
from platformer.design.starter.project import write_starter
from platformer.design.starter.xml import add, add_properties
from platformer.errors import InputError
from platformer.level.roles import THING_PROPERTIES, Role
from platformer.replay.fingerprints import tick_check
from platformer.replay.script import parse_script
from platformer.simulation.simulation import Simulation
from platformer.tiled.loader import load_level


@pytest.fixture
def project(tmp_path):
    write_starter(tmp_path / "my game")
    return tmp_path / "my game"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def place(project, role, x, y, properties=None):
    """Drops a template into the level, as Tiled does."""
    tree = ET.parse(project / "level.tmx")
    number = int(tree.getroot().get("nextobjectid"))
    item = add(tree.find("objectgroup"), "object", id=number, template=f"templates/{role}.tx", x=x, y=y)
    add_properties(item, properties or {})
    tree.getroot().set("nextobjectid", str(number + 1))
    tree.write(project / "level.tmx")
    return number


def play(project, script):
    simulation, states = Simulation(load_level(project / "level.tmx")), []
    for controls in parse_script(script):
        simulation.step(controls)
        states.append(tick_check(simulation))
    return simulation.player, states


def test_the_command_says_how_to_play(tmp_path, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["new", str(tmp_path / "a b" / "c")])
    assert stop.value.code == 0
    assert Path(shlex.split(capsys.readouterr().out.splitlines()[0])[-1]) == tmp_path / "a b" / "c" / "level.tmx"


def test_the_project_needs_nothing_outside_its_folder(project):
    moved = project.rename(project.with_name("moved"))
    level = load_level(moved / "level.tmx")
    assert not level.warnings and not level.missing_images
    assert len(level.files) > 5 and all(moved in path.resolve().parents for path in level.files)


def test_the_controller_file_drives_the_level_and_its_suggestions_work(project):
    assert play(project, "right:20")[0].vx == 150
    path = project / "controller.toml"
    path.write_text(re.sub(r"(?m)^# \[", "[", path.read_text()).replace("max_speed = 150", "max_speed = 90"))
    assert play(project, "right:20")[0].vx == 90
    assert "dash" in play(project, "right+dash:1")[0].events


def test_every_role_has_a_template_and_a_class(project):
    numbers = {place(project, role, 320, 64): role for role in Role}
    roles = {item.id: item.role for item in load_level(project / "level.tmx").objects()}
    assert {number: roles[number] for number in numbers} == numbers
    types = json.loads((project / "game.tiled-project").read_text())["propertyTypes"]
    assert {kind["name"] for kind in types if kind["type"] == "class"} == {*Role, *THING_PROPERTIES}
    assert {kind.get("name") for kind in ET.parse(project / "objecttypes.xml").getroot()} == {*Role, *THING_PROPERTIES}


@pytest.mark.parametrize("role", [Role.SOLID, Role.MOVER, Role.CRATE, Role.SEESAW, Role.SPRING, Role.BLAST])
def test_the_values_that_tiled_shows_are_those_that_the_game_uses(role, tmp_path):
    runs = []
    for name, members in (("absent", None), ("implied", {}), ("stated", CLASSES[role].members)):
        write_starter(tmp_path / name)
        if members is not None:
            place(tmp_path / name, role, 76, 296, {**members, "move_y": -40})
        runs.append(play(tmp_path / name, "right+jump:10 wait:130 right:30")[1])
    assert runs[0] != runs[1] == runs[2]


RULES_OF_TEMPLATES = {
    **dict.fromkeys(("coin", "gem", "heart"), "pickup"),
    **dict.fromkeys(("switch", "timed_switch", "plate"), "switch"),
    **{"saw": "hazard", "spike_ball": "hazard", "tortoise": "walker", "bridge": "absent"},
    **{name: name for name in ("key", "door", "crumble", "breakable", "portal", "water", "wind", "gravity")},
    **{name: name for name in ("walker", "chaser", "flyer", "turret")},
}


def test_every_thing_has_a_template_that_works_as_it_is_dropped(project):
    numbers = {name: place(project, name, 320, 64) for name in RULES_OF_TEMPLATES}
    game = Simulation(load_level(project / "level.tmx"))
    things = {name: game.things.pairs(number)[0].thing for name, number in numbers.items()}
    assert {name: thing.rule for name, thing in things.items()} == RULES_OF_TEMPLATES
    assert (things["saw"].on_path, things["saw"].number("damage"), things["plate"].flag("hold")) == (True, 1, True)
    assert "speed" not in things["walker"].source.properties, "a class's default must leave the rule's setting in force"


def test_scenery_painted_in_the_solid_layer_does_not_collide(project):
    level = load_level(project / "level.tmx")
    layers = {layer.name: layer for layer in level.layers}
    assert {level.cell_role(layers["Solid"], gid) for gid in layers["Trees"].cells.flat if gid} == {None}


def test_it_never_overwrites_and_writes_nothing_when_it_refuses(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates" / "goal.tx").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"goal\.tx: already exists"):
        write_starter(tmp_path)
    assert contents(tmp_path) == before


def test_it_leaves_other_files_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    write_starter(tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine" and (tmp_path / "level.tmx").is_file()


@pytest.mark.parametrize(("obstacle", "target"), [("game", "game"), ("game", "game/deeper"), ("sprites", ".")])
def test_a_file_in_the_way_of_a_folder_is_named(tmp_path, obstacle, target):
    (tmp_path / obstacle).write_text("mine")
    with pytest.raises(InputError, match=f"{obstacle}: is a file"):
        write_starter(tmp_path / target)
    assert list(contents(tmp_path).values()) == [b"mine"]


def test_a_failed_write_leaves_no_half_project(tmp_path, monkeypatch):
    real_replace = Path.replace

    def full_disk(draft, path):
        if path.name == "tiles.png":
            raise OSError(28, "No space left on device", str(path))
        return real_replace(draft, path)

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(InputError, match=r"tiles\.png: cannot be written: No space"):
        write_starter(tmp_path)
    assert not contents(tmp_path)


def test_the_projects_play_command_plays_the_map(project):
    command = json.loads((project / "game.tiled-project").read_text())["commands"][0]
    arguments = [str(project / "level.tmx") if word == "%mapfile" else word for word in command["arguments"].split()]
    headless = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    arguments += ["--frames", "2", "--screenshot", "shot.png"]
    subprocess.run([command["command"], *arguments], cwd=project, env=headless, check=True)
    assert (project / "shot.png").stat().st_size > 10_000


def test_the_projects_commands_leave_the_controller_to_the_map(project):
    commands = json.loads((project / "game.tiled-project").read_text())["commands"]
    arguments = [command["arguments"].split() for command in commands]
    assert [each[2] for each in arguments] == ["play", "check", "reach", "playtest"]
    assert all(each[-1] == "%mapfile" and "--controller" not in each for each in arguments)


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_reads_the_level_and_every_template(project, tmp_path):
    numbers = {place(project, role, 320, 64): role for role in Role}
    numbers |= {place(project, "turret", 320, 64): "enemy", place(project, "water", 320, 64): "water"}
    export = ["tiled", "--detach-templates", "--export-map", "json", "level.tmx", "out.json"]
    headless = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
    subprocess.run(export, cwd=project, env=headless, check=True, capture_output=True)
    objects = json.loads((project / "out.json").read_text())["layers"][-1]["objects"]
    assert {item["id"]: item.get("type") or item["class"] for item in objects if item["id"] in numbers} == numbers
