"""What the window shows: the game and the HUD, with the panel beside them or the help over them."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from platformer.sandbox.display import Display
from platformer.sandbox.level.marks import draw_marks
from platformer.sandbox.run.playback import Mode
from platformer.sandbox.ui.help_screen import draw_help
from platformer.sandbox.ui.hud import Hud
from platformer.sandbox.ui.pointer import Pointer
from platformer.sandbox.ui.ruler import Ruler
from platformer.sandbox.workbench import Workbench
from platformer.view.overlays import Pen
from platformer.view.pictures.playtest import trap_at

if TYPE_CHECKING:
    from platformer.sandbox.ui.panel import Panel

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Window:
    """Each frame, give `handle` the events, then call `update` and `draw`."""

    def __init__(self, display: Display, workbench: Workbench, settings_file: Path, ruler: Ruler) -> None:
        """The help names the `settings_file`."""
        self.display = display
        self.closing = self.help_open = False
        self.panel: Panel | None = None  # while it is shown
        self._panel: Panel | None = None
        self._workbench, self._settings_file = workbench, settings_file
        self._pointer = Pointer(workbench.playback.take_over, ruler, self._click_trap)
        self._mouse = (0, 0)

    @property
    def typing(self) -> bool:
        """Whether the keyboard belongs to a field of the panel."""
        return self.panel is not None and self.panel.typing

    def show_panel(self, page: str | None) -> None:
        """Shows the panel at a page, or hides it."""
        if page and not self._panel:
            from platformer.sandbox.ui.panel import Panel  # pygame_gui is slow to import

            self._panel = Panel(self._workbench)
        if self._panel:
            self._panel.blur()
            self._panel.page_name = page or self._panel.page_name
        self.panel = self._panel if page else None
        if page:
            pygame.key.start_text_input()
        else:  # or a held key brings up the system's accents or input method
            pygame.key.stop_text_input()

    def handle(self, event: pygame.Event) -> bool:
        """Gives an event to the panel and the pointer, and says whether it is theirs alone."""
        panel, typing = self.panel, self.typing
        if event.type in MOUSE_EVENTS:
            if self._workbench.launch.player_only:
                return True
            self._mouse = getattr(event, "pos", self._mouse)
        on_panel = panel is not None and panel.area.collidepoint(self._mouse)
        zooms = event.type == pygame.MOUSEWHEEL and not on_panel  # pygame_gui would scroll what was last clicked
        if panel and not zooms and (typing or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT)):
            panel.handle(event)
        if event.type not in (*MOUSE_EVENTS, pygame.WINDOWLEAVE):
            return typing and event.type == pygame.KEYDOWN
        if self._pointer.busy or not (on_panel or self.help_open or typing or event.type == pygame.WINDOWLEAVE):
            self._pointer.handle(event, self._workbench.run)
        else:
            self._pointer.leave(self._workbench.run)
        return True

    def update(self, seconds: float) -> None:
        """Lets a frame's time pass."""
        if self.panel:
            self.panel.update(self.display.surface.size, seconds, self.display.mouse_scale)
        self._pointer.pick = self.panel.editor.pick if self.panel and self.panel.edits_level else None
        self._pointer.update(self._workbench.run, seconds)

    def draw(self, seconds: float) -> None:
        """Draws a frame of some length, and names the window."""
        workbench, whole = self._workbench, self.display.surface
        run, playback, bindings = workbench.run, workbench.playback, workbench.preferences.bindings
        run.camera.beside = min(self.panel.area.width, whole.width - 1) if self.panel else 0
        surface = whole.subsurface((0, 0, whole.width - run.camera.beside, whole.height))
        run.draw(surface, seconds, playback.alpha, shaking=playback.mode is Mode.RUNNING)
        if self.panel and self.panel.edits_level:
            draw_marks(Pen(surface, run.viewport), self.panel.editor, run.overlays)
        with workbench.guard():  # the arcs run the user's code
            run.overlays.draw_marks(surface, run.viewport, playback.alpha)
        slot, hud = workbench.tuning.slot, Hud(surface, run, bindings)
        hud.status(tuned=slot.unsaved, muted=workbench.preferences.muted)
        hud.footer(playback)
        hud.cards()
        hud.goal()
        hud.messages(workbench.messages)
        hud.sign()
        hud.draw()
        if not workbench.launch.frames:
            self._pointer.draw(surface, run)
        if self.panel:
            self.panel.draw(whole)
        if self.help_open:
            draw_help(whole, bindings, str(self._settings_file))
        mode = "error" if workbench.messages.problems else "" if playback.mode is Mode.RUNNING else playback.mode
        parts = run.name, slot.name + "*" * slot.unsaved, "replay" if playback.replay else "", mode
        self.display.set_title(f"{' - '.join(filter(None, parts))} - platformer")

    def _click_trap(self, position: tuple[int, int]) -> bool:
        trap = trap_at(self._workbench.traps, self._workbench.run.viewport, position)
        if trap:
            self._workbench.play_way_into(trap)
        return trap is not None
