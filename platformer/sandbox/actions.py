"""What the sandbox's keys do. Each method has the name of its action in `keys`."""

from dataclasses import replace
from pathlib import Path

from platformer.assets import bundled_maps
from platformer.kcc.controllers.files import load_controller
from platformer.kcc.input import BUTTONS
from platformer.replay.recording import FORMAT, load_recording
from platformer.sandbox.run.controller_list import Slot, unused
from platformer.sandbox.settings.preferences import remember
from platformer.sandbox.ui.window import Window
from platformer.sandbox.workbench import Workbench
from platformer.view import style
from platformer.view.character import load_skin
from platformer.view.overlays import DEBUG
from platformer.view.pictures.level import save_picture

HELD = (*BUTTONS, "rewind")  # read on every tick or frame, and not when pressed


class Actions:
    """The verbs of one sandbox."""

    def __init__(self, workbench: Workbench, window: Window, settings_file: Path | None) -> None:
        self._workbench, self._window, self._settings_file = workbench, window, settings_file
        self._playback, self._messages = workbench.playback, workbench.messages
        self._tuning, self._launcher = workbench.tuning, workbench.launcher

    def perform(self, action: str) -> None:
        """Does what a key has asked for."""
        if action.startswith("overlay_"):
            self._workbench.run.overlays.toggle(action.removeprefix("overlay_"))
        elif action not in HELD and action not in self._workbench.rule_tuning.rules.bits:
            if action != "back":
                self._messages.resolve("action")
            getattr(self, action)()

    def open_file(self, path: Path) -> None:
        """Opens a map, a controller file or a recording that was dropped on the window."""
        if path.suffix.lower() == ".toml":
            self._tuning.choose(Slot(load_controller(path)))
        elif _is_recording(path):
            self._launcher.replay(load_recording(path))
        else:
            self._launcher.open_map(path)

    def next_controller(self) -> None:
        self._tuning.choose(self._tuning.controllers.after(self._tuning.slot))

    def next_map(self) -> None:
        self._launcher.open_map(self._launcher.maps.after(self._workbench.run.level))

    def surf_map(self) -> None:
        self._launcher.open_map("surf", keep_controller=self._tuning.slot.controller.behaviour == "source")

    def go_on(self) -> None:
        goal, here = self._workbench.run.goal, self._workbench.run.level.path
        if goal and here and (name := str(goal[1].source.properties.get("next") or "").replace("\\", "/")):
            beside = [here.parent / f"{name}{suffix}" for suffix in ("", ".tmx", ".tmj", ".json")]
            bundled = name if name.removesuffix(".tmx") in bundled_maps() else beside[0]
            self._launcher.open_map(next(filter(Path.is_file, beside), bundled))
        elif goal:
            self.restart()

    def respawn(self) -> None:
        self._playback.take_over()
        self._workbench.run.session.respawn()
        self._workbench.run.camera.free = False
        self._workbench.run.jumped()

    def restart(self) -> None:
        self._launcher.restart()

    def help(self) -> None:
        self._window.help_open = not self._window.help_open

    def back(self) -> None:
        window = self._window
        if window.help_open:
            window.help_open = False
        elif self._messages.problems:
            self._messages.problems.popitem()
        elif window.panel:
            window.show_panel(None)
        elif any(notice.topic == "quit" for notice in self._messages.notices):
            window.closing = True
        else:
            self._messages.say("quit", f"{self._workbench.preferences.bindings.label('back')} again to quit")

    def pause(self) -> None:
        self._playback.toggle_pause()

    def step(self) -> None:
        self._playback.step(1)

    def step_back(self) -> None:
        self._playback.step(-1)

    def slow_motion(self) -> None:
        self._playback.cycle_speed()

    def tune(self) -> None:
        panel = self._window.panel
        self._window.show_panel(None if panel and panel.page_name != "Overlays" else "Movement")

    def overlays(self) -> None:
        panel = self._window.panel
        self._window.show_panel(None if panel and panel.page_name == "Overlays" else "Overlays")

    def debug(self) -> None:
        overlays = self._workbench.run.overlays
        overlays.on = set() if overlays.on >= set(DEBUG) else overlays.on | {*DEBUG, "timing"}

    def save_controller(self) -> None:
        self._tuning.save()

    def save_recording(self) -> None:
        self._workbench.save_recording()

    def replay(self) -> None:
        self._launcher.replay()

    def ghosts(self) -> None:
        if self._workbench.run.ghosts:
            self._workbench.run.ghosts = []
        else:
            self._launcher.replay(ghosts=True)

    def route(self) -> None:
        self._workbench.wants_route = not self._workbench.wants_route
        if self._workbench.wants_route:
            self._workbench.run.overlays.on.add("reach")
            self._messages.say("route", "The route will play as soon as it is found")
        else:
            self._messages.say("route", "The route will not play")

    def recentre(self) -> None:
        self._workbench.run.camera.recentre()

    def skin(self) -> None:
        renderer, own = self._workbench.run.renderer, self._workbench.skin
        renderer.skin = load_skin("box") if not renderer.skin.is_box else load_skin() if own.is_box else own

    def shake(self) -> None:
        preferences = self._workbench.preferences
        on = not preferences.effects.shake.enabled
        self._workbench.set_preferences(replace(preferences, effects=preferences.effects.changed({"shake": on})))
        self._messages.say("shake", f"Camera shake {'on' if on else 'off'}")
        self._remember("effects.shake", on)

    def mute(self) -> None:
        muted = not self._workbench.preferences.muted
        self._workbench.set_preferences(replace(self._workbench.preferences, muted=muted))
        self._remember("muted", muted)

    def full_screen(self) -> None:
        self._window.display.toggle_full_screen()

    def screenshot(self) -> None:
        path = unused(Path(), self._workbench.run.name, ".png")
        save_picture(self._window.display.surface, path)
        self._messages.log("screenshot", f"Saved {path.resolve()}", style.GREEN)

    def _remember(self, key: str, value: bool) -> None:
        if self._settings_file and self._settings_file.is_file():
            remember(self._settings_file, key, value)


def _is_recording(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return FORMAT.encode() in file.read(200)
    except OSError:
        return False
