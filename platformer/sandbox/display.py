"""The operating system's window."""

import os
import sys
from pathlib import Path

import pygame

from platformer.errors import InputError, printable
from platformer.sandbox.pacing import FramePacer
from platformer.view.character import load_skin

INVISIBLE_DRIVERS = ("offscreen", "dummy")
FRAME_RATES = (60, 240)  # per second, at least and at most
GRAPHICS_CARDS = ("/dev/dri", "/dev/nvidia0")  # on Linux
#: After these, vsync may have begun to work, or the screen may be another.
RESYNC_EVENTS = (pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWSIZECHANGED)


class Display:
    """A resizable window. Draw on `surface`, then call `show`.

    Its size is in the system's points, but it has the screen's own pixels, so the system never stretches it. Where a
    point is about two pixels or more, `surface` is enlarged by a whole number, which keeps art crisp and text legible.
    """

    def __init__(self, size: tuple[int, int], *, watched: bool) -> None:
        """If nobody is to watch it, no screen is needed, and its size is in pixels."""
        try:
            if watched:
                os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # read as the display starts
            pygame.display.init()
            pygame.font.init()
            invisible = pygame.display.get_driver() in INVISIBLE_DRIVERS
            if invisible and watched and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no screen")
            _ask_for_vsync(watched and not invisible)
            self._window = pygame.Window("platformer", size, resizable=True, allow_high_dpi=watched)
            self._window.set_icon(load_skin().clip("idle").frames[0].image)
            self._window.get_surface()
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}; `platformer sim` and --frames need none") from None
        self._screen, self._is_full = 0, False
        self._small: pygame.Surface | None = None
        self.pacer = self._new_pacer()

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It changes with the window's size."""
        pixels, times = self._window.get_surface(), self._enlargement
        if times == 1:
            return pixels
        size = max(pixels.width // times, 1), max(pixels.height // times, 1)
        if not self._small or self._small.size != size:
            self._small = pygame.Surface(size, 0, pixels)
        return self._small

    @property
    def mouse_scale(self) -> float:
        """The surface's pixels in one of the points that the mouse is reported in."""
        return self._density / self._enlargement

    def events(self) -> list[pygame.Event]:
        """What has happened since the last frame, with the mouse's place in the surface's pixels."""
        events, scale = pygame.event.get(), self.mouse_scale
        for event in events:
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                event.pos = int(event.pos[0] * scale), int(event.pos[1] * scale)
            elif event.type in RESYNC_EVENTS:
                self._screen = getattr(event, "display_index", self._screen)
                self.pacer = self._new_pacer()
        return events

    def show(self) -> None:
        """Puts the surface on the screen. With vsync, that waits for the screen."""
        if (times := self._enlargement) > 1:
            pixels, small = self._window.get_surface(), self.surface
            area = pixels.get_rect().clip(0, 0, small.width * times, small.height * times)
            pygame.transform.scale(small, area.size, pixels.subsurface(area))
        self._window.flip()

    def set_title(self, title: str) -> None:
        """Names the window."""
        if self._window.title != (title := printable(title)):
            self._window.title = title

    def toggle_full_screen(self) -> None:
        """Fills the desktop at its own resolution, or goes back to a window."""
        self._is_full = not self._is_full
        self._window.set_fullscreen(desktop=True) if self._is_full else self._window.set_windowed()

    @property
    def _density(self) -> float:
        """Pixels to a point."""
        return self._window.get_surface().width / self._window.size[0]

    @property
    def _enlargement(self) -> int:
        return max(int(self._density + 0.55), 1)  # from 150% up, however the window's size was rounded

    def _new_pacer(self) -> FramePacer:
        rates = pygame.display.get_desktop_refresh_rates()
        rate = rates[self._screen] if self._screen < len(rates) else 0
        return FramePacer(min(max(rate, FRAME_RATES[0]), FRAME_RATES[1]))


def _ask_for_vsync(wanted: bool) -> None:
    """Only a graphics card gives it. Without one, X11's shared memory is far quicker than OpenGL done in software."""
    if sys.platform == "linux" and not any(Path(card).exists() for card in GRAPHICS_CARDS):
        wanted = False
    if wanted or pygame.display.get_driver() in ("x11", *INVISIBLE_DRIVERS):
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", str(int(wanted)))
    os.environ.setdefault("SDL_RENDER_VSYNC", str(int(wanted)))
