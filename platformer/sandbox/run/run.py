"""One run on one map, and how it is shown."""

from collections.abc import Iterable, Sequence

import pygame

from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.replay.session import Session
from platformer.sandbox.run.ghosts import Ghost, make_ghosts
from platformer.view import style
from platformer.view.camera import Camera
from platformer.view.character import Effects
from platformer.view.character.skin import Skin
from platformer.view.overlays import DEBUG, Overlay, Overlays
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport
from platformer.world.parts import Zone

FARTHEST_GLIDE = 400.0  # px at scale 1; the camera cuts to a respawn that is further off


class Run:
    """Call `ticked` after the session runs a tick, and `jumped` after it seeks or teleports."""

    def __init__(
        self, session: Session, skin: Skin, effects: Effects, overlays: Iterable[str] = (), more: Iterable[Overlay] = ()
    ) -> None:
        """`overlays` names those to show, of the built-in ones and `more`."""
        self.session, self._more = session, tuple(more)
        self.simulation = simulation = session.simulation
        self.level, self.player = simulation.level, simulation.player
        self.player.probes = []  # always, so that rays can be switched on while paused
        self.renderer = Renderer(simulation, skin, effects, bot_colour=style.MUTED)
        self.camera = Camera(self.level)
        try:
            names = [name for each in overlays for name in (DEBUG if each == "debug" else [each])]
            self.overlays = Overlays(simulation, names, renderer=self.renderer, more=self._more)
        except ValueError as error:
            raise InputError(f"--overlay: {error}") from None
        self.ghosts: list[Ghost] = []
        self.viewport = Viewport(0, 0, 1, 1)  # as last drawn
        self._goal: tuple[float, Zone] | None = None

    @property
    def name(self) -> str:
        """The map's."""
        return self.level.name

    @property
    def goal(self) -> tuple[float, Zone] | None:
        """The seconds that it took to reach a goal, and which, once the player has."""
        return self._goal if self.player.finished else None

    def followed_by(self, session: Session) -> "Run":
        """A run of another session, shown as this one is."""
        run = Run(session, self.renderer.skin, self.renderer.effects, self.overlays.on, self._more)
        if run.level is self.level:
            run.camera.magnification = self.camera.magnification
        return run

    def add_ghosts(self, controllers: Sequence[Controller]) -> None:
        """Plays this run's input on each of these controllers as well."""
        if controllers:
            self.ghosts = make_ghosts(self.session.recording(), self.simulation, controllers, self.renderer.skin)

    def ticked(self) -> None:
        """Follows one tick."""
        self.renderer.update()
        self._update_followers()

    def jumped(self) -> None:
        """Follows a leap in time or place."""
        self.renderer.reset()
        self._update_followers()

    def draw(self, surface: pygame.Surface, seconds: float, alpha: float, *, shaking: bool = True) -> None:
        """Draws a frame of some length: the level, its characters and the ghosts."""
        self.camera.follow(self.player, seconds, alpha)
        shake = self.renderer.shake if shaking else (0.0, 0.0)
        self.viewport = self.camera.viewport(surface.size, shake)
        self.renderer.draw(surface, self.viewport, alpha, behind=self._draw_ghosts)

    def _draw_ghosts(self, surface: pygame.Surface, viewport: Viewport, alpha: float) -> None:
        for ghost in self.ghosts:
            ghost.draw(surface, viewport, alpha)

    def _update_followers(self) -> None:
        player = self.player
        self.overlays.update()
        if "goal" in player.events and (zone := player.zone("goal")):
            self._goal = self.simulation.tick * self.simulation.dt, zone
        if "respawn" in player.events and abs(player.x - self.camera.x) > FARTHEST_GLIDE * self.level.scale:
            self.camera.cut()
        for ghost in self.ghosts:
            ghost.keep_up(self.session.tick)
