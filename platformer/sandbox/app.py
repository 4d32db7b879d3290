"""The sandbox's frame loop."""

import contextlib
import gc
import signal
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pygame

from platformer.errors import printable
from platformer.sandbox.actions import Actions
from platformer.sandbox.display import Display
from platformer.sandbox.launch import Launch
from platformer.sandbox.reload.reloader import Reloader
from platformer.sandbox.run.background_search import Searches
from platformer.sandbox.settings.preferences import Preferences, config_folder, load_preferences, write_template
from platformer.sandbox.ui.gauges import Stopwatch, playtest_overlay, reach_overlay
from platformer.sandbox.ui.ruler import Ruler
from platformer.sandbox.ui.window import Window
from platformer.sandbox.workbench import Workbench
from platformer.view.clock import LONGEST_FRAME
from platformer.view.input.bindings import Bindings
from platformer.view.overlays import built_in
from platformer.view.pictures.level import save_picture

SYSTEM_KEYS = pygame.KMOD_LALT | pygame.KMOD_GUI  # so that Alt+Tab swaps no controller
REPEATING = ("step", "step_back")
REPEAT_DELAY = 0.35  # s


class Sandbox:
    """Opens the window. `run` plays until it is closed; a test may call `frame` and `close` itself."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.settings_file = None if launch.frames else config_folder() / "settings.toml"
        searches, self._stopwatch = Searches(), Stopwatch()
        self.ruler = Ruler()
        found = reach_overlay(searches.route), playtest_overlay(searches.playtest)
        more = self._stopwatch.overlay, *found, self.ruler.overlay
        preferences = self._read_settings([overlay.name for overlay in (*built_in(), *more)])
        self.display = Display(launch.size, watched=not launch.frames)
        self.workbench = Workbench(launch, preferences, searches, more)
        self.window = Window(self.display, self.workbench, config_folder() / "settings.toml", self.ruler)
        self.actions = Actions(self.workbench, self.window, self.settings_file)
        self._reloader = None if launch.frames or launch.player_only else Reloader(self.workbench, self.settings_file)
        self._repeating_for = 0.0  # s
        if self.settings_file and not launch.player_only:
            self.workbench.tuning.offer_draft(config_folder() / "unsaved")
        self.window.show_panel("Movement" if launch.panel else None)

    def run(self) -> None:
        """Plays until the window is closed, or the frames asked for are done."""
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, self._interrupt)
        gc.freeze()  # or a full collection walks all that the imports made, and takes several frames
        gc.set_threshold(1000)  # collections that are frequent are too short to be seen
        frames, seconds = 0, 0.0
        try:
            while not self.window.closing and frames != self.launch.frames:
                began = time.perf_counter()
                self.frame(self.workbench.run.simulation.dt if self.launch.frames else seconds)
                frames, work = frames + 1, time.perf_counter() - began
                self.display.show()
                seconds = time.perf_counter() - began if self.launch.frames else self.display.pacer.wait()
                self._stopwatch.note(seconds, work, self.workbench.playback.tick_seconds)
            if self.launch.screenshot:
                save_picture(self.display.surface, self.launch.screenshot)
        finally:
            self.close()

    def frame(self, seconds: float) -> None:
        """Takes the events, lets time pass, and draws."""
        workbench = self.workbench
        for event in self.display.events():
            with workbench.guard():
                self._handle(event)
        if self._reloader:
            self._reloader.poll()
        with workbench.guard():
            self._update(seconds)
        self.window.draw(seconds)

    def close(self) -> None:
        """Keeps what would be lost, and ends the background work."""
        self.workbench.searches.close()
        if self._reloader:
            self._reloader.close()
        with contextlib.ExitStack() as keeping:  # each is tried, though another fails
            keeping.callback(self.workbench.attempts.close)
            if self.launch.record:
                keeping.callback(self.workbench.run.session.recording().save, self.launch.record)
            if self.settings_file:
                for words in self.workbench.tuning.controllers.keep_unsaved([config_folder() / "unsaved", Path()]):
                    print(printable(words), file=sys.stderr)

    def _read_settings(self, overlays: list[str]) -> Preferences:
        if not self.settings_file:
            return Preferences()
        write_template(self.settings_file)
        return load_preferences(self.settings_file, overlays)

    def _interrupt(self, *_: object) -> None:
        """The first Ctrl-C quits between frames; a second one breaks into code that is stuck."""
        self.window.closing = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def _handle(self, event: pygame.Event) -> None:
        if self.window.handle(event):
            return
        if event.type == pygame.QUIT:
            self.window.closing = True
        elif event.type == pygame.KEYMAPCHANGED:  # new bindings have the new layout's labels
            preferences = self.workbench.preferences
            self.workbench.set_preferences(replace(preferences, bindings=Bindings(preferences.bindings.names)))
        elif event.type == pygame.DROPFILE and not self.launch.player_only:
            self.workbench.messages.resolve("action")
            self.actions.open_file(Path(event.file))
        elif event.type != pygame.KEYDOWN or not getattr(event, "mod", 0) & SYSTEM_KEYS:
            for action in self.workbench.playback.reader.handle(event):
                self.actions.perform(action)

    def _update(self, seconds: float) -> None:
        workbench, playback = self.workbench, self.workbench.playback
        workbench.messages.age(min(seconds, LONGEST_FRAME))
        self.window.update(seconds)
        held = [action for action in REPEATING if playback.reader.holds(action)]
        self._repeating_for = self._repeating_for + seconds if held else 0.0
        if self._repeating_for > REPEAT_DELAY:
            self._repeating_for -= 3 * workbench.run.simulation.dt
            self.actions.perform(held[0])
        if self.window.help_open:
            playback.reader.read()
        else:
            playback.advance(seconds, whole_ticks=self.launch.frames is not None)
        workbench.update(seconds)
