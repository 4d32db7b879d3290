"""Saving a controller to a file."""

import os
import random

import pytest

from platformer.errors import InputError
from platformer.kcc.controllers.files import load_controller, presets
from platformer.kcc.controllers.saving import save_controller

MINE = """\
# My hero.
extends = "advanced"
max_speed = 170  # brisk

# Forgiving.
[abilities.coyote]
time = 0.20  # s
"""


def meaning(controller):
    return controller.behaviour, {each.key: each.value for each in controller.tunables()}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_what_changed_is_touched(tmp_path, newline):
    path = tmp_path / "hero.toml"
    path.write_text(MINE, newline=newline)
    path.chmod(0o640)
    before = path.read_bytes(), path.stat().st_mode
    save_controller(load_controller(path), path)
    assert (path.read_bytes(), path.stat().st_mode) == before
    save_controller(
        load_controller(path).changed({"max_speed": 180, "braking": 900.5, "dash": True, "push": False}), path
    )
    expected = MINE.replace("170  # brisk\n", "180  # brisk\nbraking = 900.5\n")
    expected += "\n[abilities.dash]\n\n[abilities.push]\nenabled = false\n"
    assert path.read_bytes() == expected.replace("\n", newline).encode()


def test_a_new_file_extends_the_preset_and_holds_the_difference(tmp_path):
    save_controller(load_controller("precision", {"gravity": 900}), tmp_path / "new.toml")
    assert (tmp_path / "new.toml").read_text() == 'extends = "precision"\ngravity = 900\n'


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Only a comment.\nledge_grab = false",
        "[abilities.dash]\n[abilities]\ncoyote.time = 1\npush = false\n[abilities.crouch]",
        MINE,
        'extends = "floaty"\njump_impulse = 300\nabilities.dash = true\nabilities.push = false\n'
        "abilities.crouch.height = 9",
        "jump_height = 30\nabilities = { dash = { speed = 200 }, coyote = false }",
        'extends = "source"\n[abilities]\nladder = false\n[abilities.dash]\nenabled = false\nspeed = 77',
    ],
    ids=["empty", "flag", "out of order", "tables", "dotted", "inline", "off"],
)
def test_any_controller_saved_over_any_file_loads_the_same(tmp_path, text):
    path, rng = tmp_path / "hero.toml", random.Random(text)
    for name in presets():
        controller = load_controller(name)
        flipped = rng.sample(sorted(controller.switches().items()), 4)
        controller = controller.changed({f"abilities.{ability}": not on for ability, on in flipped})
        controller = controller.changed({rng.choice(["gravity", "jump_height", "jump_impulse", "max_speed"]): 400})
        path.write_text(text)
        save_controller(controller, path)
        assert meaning(load_controller(path)) == meaning(controller)


def test_a_track_file_is_saved_by_name(tmp_path):
    (tmp_path / "spear.toml").write_text("[[track]]\nkeys = [{ time = 0 }, { time = 0.1 }]")
    spear = load_controller("advanced", {"attack.tracks": str(tmp_path / "spear.toml")})
    save_controller(spear, tmp_path / "hero.toml")
    assert 'tracks = "spear.toml"' in (tmp_path / "hero.toml").read_text()
    save_controller(load_controller("advanced"), tmp_path / "hero.toml")
    assert load_controller(tmp_path / "hero.toml").build().abilities["attack"].timeline.wind_up == 0.07


def test_a_bundled_preset_is_never_overwritten():
    path = presets()["simple"]
    with pytest.raises(InputError, match="never overwritten"):
        save_controller(load_controller("simple"), path.parent / ".." / "presets" / path.name)


@pytest.mark.parametrize("text", ["max_speed = ", "title = 'Not a controller'"])
def test_a_file_that_is_not_a_controller_is_left_alone(tmp_path, text):
    (tmp_path / "hero.toml").write_text(text)
    with pytest.raises(InputError, match=r"hero\.toml"):
        save_controller(load_controller(), tmp_path / "hero.toml")
    assert (tmp_path / "hero.toml").read_text() == text


def test_a_failed_write_leaves_the_file_whole_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "hero.toml").write_text(MINE)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        save_controller(load_controller("floaty"), tmp_path / "hero.toml")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("hero.toml", MINE)]
