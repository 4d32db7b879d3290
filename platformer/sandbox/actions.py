"""What the sandbox's keys do. Each method has the name of its action in `keys`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from platformer.assets import bundled_maps
from platformer.kcc.controllers.files import load_controller
from platformer.kcc.input import BUTTONS
from platformer.replay.recording import FORMAT, load_recording
from platformer.sandbox.run.controller_list import Slot, unused
from platformer.sandbox.settings.preferences import remember
from platformer.view import style
from platformer.view.character import load_skin
from platformer.view.overlays import DEBUG
from platformer.view.pictures.level import save_picture

if TYPE_CHECKING:
    from platformer.sandbox.app import Sandbox

HELD = (*BUTTONS, "rewind")  # read on every tick or frame, and not when pressed


class Actions:
    """The verbs of one sandbox."""

    def __init__(self, app: Sandbox) -> None:
        self._app, self._bench = app, app.bench
        self._playback, self._messages = app.bench.playback, app.bench.messages

    def perform(self, action: str) -> None:
        """Does what a key has asked for."""
        if action.startswith("overlay_"):
            self._bench.stage.overlays.toggle(action.removeprefix("overlay_"))
        elif action not in HELD:
            if action != "back":
                self._messages.mend("action")
            getattr(self, action)()

    def open_file(self, path: Path) -> None:
        """Opens a map, a controller file or a recording that was dropped on the window."""
        if path.suffix.lower() == ".toml":
            self._bench.choose(Slot(load_controller(path)))
        elif _is_recording(path):
            self._bench.replay(load_recording(path))
        else:
            self._bench.open_map(path)

    def next_controller(self) -> None:
        self._bench.choose(self._bench.shelf.after(self._bench.slot))

    def next_map(self) -> None:
        self._bench.open_map(self._bench.maps.after(self._bench.stage.level))

    def surf_map(self) -> None:
        self._bench.open_map("surf", keep_controller=self._bench.slot.controller.behaviour == "source")

    def go_on(self) -> None:
        goal, here = self._bench.stage.goal, self._bench.stage.level.path
        if goal and here and (name := str(goal[1].source.properties.get("next") or "").replace("\\", "/")):
            beside = [here.parent / f"{name}{suffix}" for suffix in ("", ".tmx", ".tmj", ".json")]
            bundled = name if name.removesuffix(".tmx") in bundled_maps() else beside[0]
            self._bench.open_map(next(filter(Path.is_file, beside), bundled))
        elif goal:
            self.restart()

    def respawn(self) -> None:
        self._playback.take_over()
        self._bench.stage.session.respawn()
        self._bench.stage.camera.free = False
        self._bench.stage.jumped()

    def restart(self) -> None:
        self._bench.restart()

    def help(self) -> None:
        self._app.helping = not self._app.helping

    def back(self) -> None:
        app = self._app
        if app.helping:
            app.helping = False
        elif self._messages.problems:
            self._messages.problems.popitem()
        elif app.panel:
            app.show_panel(None)
        elif any(notice.topic == "quit" for notice in self._messages.notices):
            app.running = False
        else:
            self._messages.say("quit", f"{self._bench.preferences.bindings.label('back')} again to quit")

    def pause(self) -> None:
        self._playback.toggle_pause()

    def step(self) -> None:
        self._playback.step(1)

    def step_back(self) -> None:
        self._playback.step(-1)

    def slow_motion(self) -> None:
        self._playback.cycle_speed()

    def tune(self) -> None:
        panel = self._app.panel
        self._app.show_panel(None if panel and panel.page_name != "Overlays" else "Movement")

    def overlays(self) -> None:
        panel = self._app.panel
        self._app.show_panel(None if panel and panel.page_name == "Overlays" else "Overlays")

    def debug(self) -> None:
        overlays = self._bench.stage.overlays
        overlays.on = set() if overlays.on >= set(DEBUG) else overlays.on | {*DEBUG, "timing"}

    def save_controller(self) -> None:
        self._bench.save()

    def save_recording(self) -> None:
        stage = self._bench.stage
        path = unused(Path(), f"{stage.name}-run", ".json")
        stage.session.recording().save(path)
        self._messages.log("record", f"Recorded {stage.session.last_tick} ticks to {path.resolve()}", style.GREEN)

    def replay(self) -> None:
        self._bench.replay()

    def ghosts(self) -> None:
        if self._bench.stage.ghosts:
            self._bench.stage.ghosts = []
        else:
            self._bench.replay(ghosts=True)

    def route(self) -> None:
        self._app.wants_route = not self._app.wants_route
        if self._app.wants_route:
            self._bench.stage.overlays.on.add("reach")
            self._messages.say("route", "The route will play as soon as it is found")
        else:
            self._messages.say("route", "The route will not play")

    def recentre(self) -> None:
        self._bench.stage.camera.recentre()

    def skin(self) -> None:
        renderer, own = self._bench.stage.renderer, self._bench.skin
        renderer.skin = load_skin("box") if not renderer.skin.is_box else load_skin() if own.is_box else own

    def shake(self) -> None:
        preferences = self._bench.preferences
        on = not preferences.effects.shake.enabled
        self._bench.prefer(replace(preferences, effects=preferences.effects.changed({"shake": on})))
        self._messages.say("shake", f"Camera shake {'on' if on else 'off'}")
        self._remember("effects.shake", on)

    def mute(self) -> None:
        muted = not self._bench.preferences.muted
        self._bench.prefer(replace(self._bench.preferences, muted=muted))
        self._remember("muted", muted)

    def full_screen(self) -> None:
        self._app.display.toggle_full_screen()

    def screenshot(self) -> None:
        path = unused(Path(), self._bench.stage.name, ".png")
        save_picture(self._app.display.surface, path)
        self._messages.log("screenshot", f"Saved {path.resolve()}", style.GREEN)

    def _remember(self, key: str, value: bool) -> None:
        if self._app.settings_file and self._app.settings_file.is_file():
            remember(self._app.settings_file, key, value)


def _is_recording(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return FORMAT.encode() in file.read(200)
    except OSError:
        return False
