"""The sandbox's window and its frame loop."""

from __future__ import annotations

import signal
import sys
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from platformer.errors import InputError, printable
from platformer.replay.script import parse_script
from platformer.sandbox.actions import Actions
from platformer.sandbox.display import Display
from platformer.sandbox.launch import Launch
from platformer.sandbox.reload.reloader import Reloader
from platformer.sandbox.run.background_search import BackgroundSearch
from platformer.sandbox.run.playback import Mode
from platformer.sandbox.settings.preferences import Preferences, config_folder, load_preferences, write_template
from platformer.sandbox.ui.gauges import Stopwatch, reach_overlay
from platformer.sandbox.ui.help_screen import draw_help
from platformer.sandbox.ui.hud import Hud
from platformer.sandbox.ui.pointer import Pointer
from platformer.sandbox.workbench import Workbench
from platformer.view import style
from platformer.view.clock import LONGEST_FRAME
from platformer.view.overlays import built_in
from platformer.view.pictures.level import save_picture

if TYPE_CHECKING:
    from platformer.sandbox.ui.panel import Panel

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
SYSTEM_KEYS = pygame.KMOD_LALT | pygame.KMOD_GUI  # so that Alt+Tab swaps no controller
REPEATING = ("step", "step_back")
REPEAT_DELAY = 0.35  # s
FAILED = "That could not be done"


class Sandbox:
    """Opens the window. `run` plays until it is closed; a test may call `frame` and `close` itself."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.settings_file = None if launch.frames else config_folder() / "settings.toml"
        self.surveyor, self._stopwatch = BackgroundSearch(), Stopwatch()
        more = self._stopwatch.overlay, reach_overlay(self.surveyor)
        preferences = self._read_settings([overlay.name for overlay in (*built_in(), *more)])
        self.display = Display(launch.size, watched=not launch.frames)
        self.bench = Workbench(launch, preferences, more)
        self.actions = Actions(self)
        self.running, self.helping, self.wants_route = True, False, False
        self.panel: Panel | None = None  # while it is shown
        self._panel: Panel | None = None
        self._pointer = Pointer(self.bench.playback.take_over)
        self._reloader = None if launch.frames else Reloader(self.bench, self.settings_file)
        self._mouse = (0, 0)
        self._repeating_for = 0.0  # s
        if self.settings_file:
            self.bench.offer_draft(config_folder() / "unsaved")
        self.show_panel("Movement" if launch.panel else None)

    def run(self) -> None:
        """Plays until the window is closed, or the frames asked for are done."""
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, self._interrupt)
        timer, frames, last = pygame.Clock(), 0, time.perf_counter()
        try:
            while self.running and frames != self.launch.frames:
                now = time.perf_counter()
                self.frame(self.bench.stage.simulation.dt if self.launch.frames else now - last)
                self._stopwatch.note(now - last, time.perf_counter() - now, self.bench.playback.tick_seconds)
                last, frames = now, frames + 1
                pygame.display.flip()
                if not self.launch.frames:
                    timer.tick(self.display.frame_rate)
            if self.launch.screenshot:
                save_picture(self.display.surface, self.launch.screenshot)
        finally:
            self.close()

    def frame(self, seconds: float) -> None:
        """Takes the events, lets time pass, and draws."""
        bench = self.bench
        for event in pygame.event.get():
            with bench.guard("action", FAILED):
                self._handle(event)
        if self._reloader:
            self._reloader.poll()
        with bench.guard("action", FAILED):
            self._update(seconds)
        self._draw(seconds)

    def close(self) -> None:
        """Keeps what would be lost, and ends the background work."""
        self.surveyor.close()
        if self._reloader:
            self._reloader.close()
        try:
            if self.settings_file:
                for words in self.bench.shelf.keep_unsaved([config_folder() / "unsaved", Path()]):
                    print(printable(words), file=sys.stderr)
        finally:
            if self.launch.record:
                self.bench.stage.session.recording().save(self.launch.record)

    def show_panel(self, page: str | None) -> None:
        """Shows the panel at a page, or hides it."""
        if page and not self._panel:
            from platformer.sandbox.ui.panel import Panel  # pygame_gui is slow to import

            self._panel = Panel(self.bench)
        if self._panel:
            self._panel.blur()
            self._panel.page_name = page or self._panel.page_name
        self.panel = self._panel if page else None
        if page:
            pygame.key.start_text_input()
        else:  # or a held key brings up the system's accents or input method
            pygame.key.stop_text_input()

    def _read_settings(self, overlays: list[str]) -> Preferences:
        if not self.settings_file:
            return Preferences()
        write_template(self.settings_file)
        return load_preferences(self.settings_file, overlays)

    def _interrupt(self, *_: object) -> None:
        """The first Ctrl-C quits between frames; a second one breaks into code that is stuck."""
        self.running = False
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def _handle(self, event: pygame.Event) -> None:
        bench, panel = self.bench, self.panel
        typing = panel is not None and panel.typing
        self._mouse = getattr(event, "pos", self._mouse) if event.type in MOUSE_EVENTS else self._mouse
        if panel and (typing or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT)):
            panel.handle(event)
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.DROPFILE:
            bench.messages.mend("action")
            self.actions.open_file(Path(event.file))
        elif event.type in MOUSE_EVENTS or event.type == pygame.WINDOWLEAVE:
            on_panel = panel is not None and panel.area.collidepoint(self._mouse)
            if self._pointer.busy or not (on_panel or self.helping or typing or event.type == pygame.WINDOWLEAVE):
                self._pointer.handle(event, bench.stage)
            else:
                self._pointer.leave(bench.stage)
        elif event.type != pygame.KEYDOWN or not (typing or getattr(event, "mod", 0) & SYSTEM_KEYS):
            for action in bench.playback.reader.handle(event):
                self.actions.perform(action)

    def _update(self, seconds: float) -> None:
        bench, playback = self.bench, self.bench.playback
        bench.messages.age(min(seconds, LONGEST_FRAME))
        if self.panel:
            self.panel.update(self.display.surface.size, seconds)
        self._pointer.update(bench.stage, seconds)
        held = [action for action in REPEATING if playback.reader.holds(action)]
        self._repeating_for = self._repeating_for + seconds if held else 0.0
        if self._repeating_for > REPEAT_DELAY:
            self._repeating_for -= 3 * bench.stage.simulation.dt
            self.actions.perform(held[0])
        if self.helping:
            playback.reader.read()
        else:
            playback.advance(seconds, whole_ticks=self.launch.frames is not None)
        self._survey(seconds)

    def _survey(self, seconds: float) -> None:
        bench, surveyor = self.bench, self.surveyor
        wanted = self.wants_route or "reach" in bench.stage.overlays.on
        surveyor.update(bench.stage.level, bench.chosen.controller, seconds, wanted=wanted)
        if self.wants_route and (not surveyor.busy or (surveyor.answer and surveyor.answer.found)):
            self.wants_route = False
            if not surveyor.answer:
                raise InputError(str(surveyor.error))
            words = "Playing the route" if surveyor.answer.found else "No route was found. This is the nearest it got"
            bench.messages.say("route", words, style.GREEN if surveyor.answer.found else style.GOLD)
            bench.restart(parse_script(surveyor.answer.script or surveyor.answer.nearest_script))

    def _draw(self, seconds: float) -> None:
        bench, window = self.bench, self.display.surface
        stage, playback, bindings = bench.stage, bench.playback, bench.preferences.bindings
        stage.camera.beside = min(self.panel.area.width, window.width - 1) if self.panel else 0
        surface = window.subsurface((0, 0, window.width - stage.camera.beside, window.height))
        stage.draw(surface, seconds, playback.alpha, shaking=playback.mode is Mode.RUNNING)
        with bench.guard("action", FAILED):  # the arcs run the user's code
            stage.overlays.draw_marks(surface, stage.viewport, playback.alpha)
        hud = Hud(surface, stage, bindings)
        hud.status(tuned=bench.slot.unsaved, muted=bench.preferences.muted)
        hud.footer(playback)
        hud.cards()
        hud.sign()
        hud.goal()
        hud.messages(bench.messages)
        if not self.launch.frames:
            self._pointer.draw(surface, stage)
        if self.panel:
            self.panel.draw(window)
        if self.helping:
            draw_help(window, bindings, str(config_folder() / "settings.toml"))
        mode = "error" if bench.messages.problems else "" if playback.mode is Mode.RUNNING else playback.mode
        parts = stage.name, bench.slot.name + "*" * bench.slot.unsaved, "replay" if playback.replay else "", mode
        self.display.set_title(f"{' - '.join(filter(None, parts))} - platformer")
