"""Drives the real window, on an X server of its own, with real key presses and mouse moves."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from sandbox_driver import FLOOR, room, thing, wait_for

from platformer.kcc.controllers.files import load_controller

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
PLATFORMER = [sys.executable, "-m", "platformer"]


@pytest.fixture
def environment(folder):
    """Xvfb picks a free display, and writes its number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            own = {"DISPLAY": display, "XDG_CONFIG_HOME": str(folder / "real"), "SDL_VIDEO_WINDOW_POS": "0,0"}
            yield os.environ | own | {"SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


class Window:
    """What it is doing is read from its title and its stderr."""

    def __init__(self, process, environment, log):
        self.process, self.environment, self.log = process, environment, log
        self.id = wait_for(self.find, "the window")
        self.do("windowfocus", "--sync", self.id)

    def find(self):
        found = self.do("search", "--onlyvisible", "--class", ".").split()
        return next((each for each in found if self.do("getwindowname", each).endswith("- platformer")), None)

    def do(self, *words):
        assert self.process.poll() is None, self.log.read_text()
        done = subprocess.run(["xdotool", *map(str, words)], env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def titled(self, title):
        wait_for(lambda: self.do("getwindowname", self.id) == f"{title} - platformer", f"the title {title}")

    def said(self, words, times=1):
        wait_for(lambda: self.log.read_text().count(words) >= times, f"'{words}'")

    def trace(self, name):
        """Saves the run so far, and replays it with no window."""
        self.do("key", "F6")
        self.said(name)
        done = subprocess.run([*PLATFORMER, "replay", name, "--headless"], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return [json.loads(line) for line in done.stdout.splitlines()]


def test_tune_save_edit_break_mend_rewind_resume_record_and_replay(start, folder, environment):
    (own := folder / "own.toml").write_text('# my notes\nextends = "advanced"\n')
    layout = start(controller=own, panel=True)  # the same panel in this process says where its controls are
    track, save = layout.row("max speed").slider.rect, layout.app.window.panel.buttons["Save"].rect
    command = [*PLATFORMER, "room.tmx", "--controller", own, "--size", "800x600", "--panel"]
    with (folder / "log").open("w") as log, subprocess.Popen(command, env=environment, stderr=log) as process:
        try:
            window = Window(process, environment, folder / "log")
            window.do("mousemove", track.centerx, track.centery, "mousedown", 1)
            window.titled("room - own*")
            window.do("mousemove", track.centerx + 10, track.centery, "mouseup", 1)
            window.do("key", "p")
            window.titled("room - own* - paused")
            window.do("mousemove", *save.center, "click", 1, "key", "p")
            window.titled("room - own")
            speed = load_controller(own).build().config.max_speed
            assert speed > 200 and own.read_text().startswith("# my notes")

            edited = room(thing(3, "crate", 300, FLOOR - 16), floor=FLOOR + 8)
            (folder / "room.tmx").write_text(edited)
            window.said("Reloaded room.tmx")
            (folder / "room.tmx").write_text(edited[:150])
            window.titled("room - own - error")
            (folder / "room.tmx").write_text(edited)
            window.titled("room - own")

            window.do("key", "p", "keydown", "Right", "key", *["period"] * 20, "keyup", "Right", "key", "p")
            before = window.trace("room-run.json")
            assert max(tick["vx"] for tick in before) == speed
            assert before[-1]["y"] == pytest.approx(FLOOR + 8, abs=0.05)

            window.do("keydown", "BackSpace")
            window.titled("room - own - rewinding")
            window.do("keyup", "BackSpace")
            window.titled("room - own - waiting")
            window.do("key", "space")
            window.titled("room - own")
            after = window.trace("room-run-2.json")
            assert sum("jump" in tick["events"] for tick in after) == 1

            window.do("key", "F7", "p")
            window.titled("room - own - replay - paused")
            window.do("key", "Escape", "Escape", "Escape")
            assert process.wait(60) == 0
            assert "Traceback" not in (folder / "log").read_text()
        finally:
            process.kill()


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize(("layout", "labels"), [("ru", "ЦФЯБ"), ("fr", "ZQW;"), ("de", "WAY,"), ("us dvorak", ",A;W")])
def test_the_labels_are_those_of_the_layout(environment, layout, labels):
    subprocess.run(["setxkbmap", *layout.split()], env=environment, check=True)
    code = (
        "import pygame; from platformer.sandbox.settings.preferences import Preferences; pygame.display.init();"
        "print(ascii(''.join(Preferences().bindings.labels(each)[-1] for each in ('up', 'left', 'jump', 'step_back'))))"
    )
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert done.stdout.split()[-1] == ascii(labels), done.stderr
