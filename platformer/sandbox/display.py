"""The operating system's window."""

import os
import warnings

import pygame

from platformer.errors import InputError, printable
from platformer.view.character import load_skin

INVISIBLE_DRIVERS = ("offscreen", "dummy")
FASTEST_FRAMES = 240  # per second


class Display:
    """A resizable window, which is drawn at its own resolution so that pixels stay crisp."""

    def __init__(self, size: tuple[int, int], *, watched: bool) -> None:
        """If nobody is to watch it, no screen is needed."""
        try:
            pygame.display.init()
            pygame.font.init()
            hidden = pygame.display.get_driver() in INVISIBLE_DRIVERS and "SDL_VIDEODRIVER" not in os.environ
            if hidden and watched:
                raise pygame.error("there is no screen")
            if pygame.display.get_driver() in ("x11", *INVISIBLE_DRIVERS):
                # Shared memory is as quick as OpenGL, and far quicker where that has no graphics card behind it.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.display.set_icon(load_skin().clip("idle").frames[0].image)
            pygame.display.set_mode(size, pygame.RESIZABLE)
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}; `platformer sim` and --frames need none") from None
        self._windowed_size = size
        self.frame_rate = min(max(pygame.display.get_current_refresh_rate(), 60), FASTEST_FRAMES)

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It changes with the window's size."""
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def set_title(self, title: str) -> None:
        """Names the window."""
        if pygame.display.get_caption()[0] != (title := printable(title)):
            pygame.display.set_caption(title)

    def toggle_full_screen(self) -> None:
        """Fills the desktop at its own resolution, or goes back to a window."""
        if pygame.display.is_fullscreen():
            with warnings.catch_warnings(action="ignore"):  # of a size that was not granted
                if pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE).size != self._windowed_size:
                    pygame.display.set_mode(
                        self._windowed_size, pygame.RESIZABLE
                    )  # X11 may first only leave full screen
        else:
            self._windowed_size = self.surface.size
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
