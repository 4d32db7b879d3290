import shutil

import pygame
import pytest
from scenes import FLOOR, Scene

from platformer.assets import bundled
from platformer.errors import InputError
from platformer.replay.script import parse_script
from platformer.view.sound import Sounds


@pytest.fixture(autouse=True)
def silent_device(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    pygame.mixer.quit()


def heard(sounds, surface="", script="right:15 jump:50"):
    simulation, names = Scene(floor=False).rect(0, FLOOR, 900, 9, surface=surface).simulation(), []
    for controls in parse_script(script):
        simulation.step(controls)
        names += sounds.play(simulation.player)
    return names


@pytest.mark.parametrize("surface", ["grass", "stone", "wood", "ice", "Metal"])
def test_each_surface_has_its_sounds(surface):
    assert heard(Sounds(), surface) == [f"footstep_{surface.lower()}", "jump", f"land_{surface.lower()}"]
    assert pygame.mixer.get_busy()


def test_an_unknown_surface_has_the_default_sounds():
    assert heard(Sounds(), "jelly") == ["footstep", "jump", "land"]


def test_muting_silences_at_once_and_can_be_undone():
    sounds = Sounds(muted=True)
    assert heard(sounds) == [] and pygame.mixer.get_init() is None
    sounds.muted = False
    assert len(heard(sounds)) == 3
    sounds.muted = True
    assert not pygame.mixer.get_busy()


def test_no_audio_device_is_no_error(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert heard(Sounds()) == []


def test_a_folder_adds_sounds_and_a_bad_one_is_named(tmp_path):
    shutil.copy(bundled("sprites/sounds/hit.wav"), tmp_path / "land_jelly.wav")
    assert heard(Sounds(folder=tmp_path), "jelly")[-1] == "land_jelly"
    (tmp_path / "jump.wav").write_text("no sound")
    with pytest.raises(InputError, match=r"jump\.wav: cannot be played"):
        Sounds(folder=tmp_path)
