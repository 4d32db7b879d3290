"""The mouse on the map: click to teleport, drag a crate or the view, turn the wheel to zoom, hover to inspect."""

import math
from collections.abc import Callable

import pygame

from platformer.sandbox.run.run import Run
from platformer.sandbox.ui.inspector import describe
from platformer.sandbox.ui.ruler import Ruler
from platformer.view import style

CLICK_SLOP = 5  # px that a click may wander
HOVER_TIMES = 0.25, 6.0  # s that the pointer has rested, between which it tells what is under it


class Pointer:
    """Give `handle` the mouse's events. `before_change` is called before anything is done to the run."""

    def __init__(
        self, before_change: Callable[[], None], ruler: Ruler, claim: Callable[[tuple[int, int]], bool]
    ) -> None:
        """`claim` is offered each click, and says whether it has acted on it."""
        self._claim = claim
        self.pick: Callable[[float, float, float], None] | None = (
            None  # takes a click, and its reach, in place of the teleport
        )
        self._ruler, self._measuring = ruler, False
        self._before_change = before_change
        self._at: tuple[int, int] | None = None
        self._rested = 0.0  # s
        self._pressed_at: tuple[int, int] | None = None
        self._panning = False
        self._crate: tuple[int, float, float] | None = None  # its id, and its centre from the pointer

    @property
    def busy(self) -> bool:
        """Whether a button that went down on the map is still down."""
        return self._pressed_at is not None

    def handle(self, event: pygame.Event, run: Run) -> None:
        """Acts on an event."""
        size = run.viewport.width, run.viewport.height
        if event.type == pygame.MOUSEWHEEL:
            run.camera.zoom_by(size, event.y, self._at or (size[0] // 2, size[1] // 2))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at = self._at = event.pos
            self._panning = event.button != pygame.BUTTON_LEFT
            self._measuring = False
            if not self._panning and not self.pick:
                self._grab(run, *run.viewport.to_map(*event.pos))
        elif event.type == pygame.MOUSEMOTION:
            before, self._at, self._rested = self._at or event.pos, event.pos, 0.0
            if self._pressed_at and not self._crate:
                if not (self._panning or self._measuring) and math.dist(self._pressed_at, event.pos) > CLICK_SLOP:
                    self._measuring = self._ruler.overlay.name in run.overlays.on
                    self._panning = not self._measuring
                if self._measuring:
                    self._ruler.measure(run.level, *(run.viewport.to_map(*at) for at in (self._pressed_at, event.pos)))
                elif self._panning:
                    run.camera.pan(size, event.pos[0] - before[0], event.pos[1] - before[1])
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT and self._pressed_at:
            is_click = not (self._panning or self._measuring or self._crate)
            if is_click and self.pick:
                self.pick(*run.viewport.to_map(*event.pos), CLICK_SLOP / run.viewport.zoom)
            elif is_click and not self._claim(event.pos):
                self._teleport(run, *run.viewport.to_map(*event.pos))
            self.leave(run)

    def leave(self, run: Run) -> None:
        """Lets go of everything."""
        run.session.drop()
        self._at = self._pressed_at = self._crate = None

    def update(self, run: Run, seconds: float) -> None:
        """Keeps a dragged crate under the pointer, also while the view scrolls."""
        self._rested += seconds
        if self._crate and self._at:
            (number, dx, dy), (x, y) = self._crate, run.viewport.to_map(*self._at)
            run.session.drag(number, x + dx, y + dy)

    def draw(self, surface: pygame.Surface, run: Run) -> None:
        """Tells what is under it."""
        if self._at and not self.busy and HOVER_TIMES[0] < self._rested < HOVER_TIMES[1]:
            x, y = run.viewport.to_map(*self._at)
            lines: list[pygame.Surface] = []
            for thing in describe(run.simulation.world, x, y, CLICK_SLOP / run.viewport.zoom, run.simulation.things):
                lines.append(style.text(thing.title, 13, thing.colour, "bold", 320))
                lines += [style.text(detail, 12, wrap=320) for detail in thing.details]
            if lines:
                lines.append(style.text(f"{x:.0f}, {y:.0f}", 11, style.MUTED))
                style.place(surface, style.card(style.column(lines, 0)), topleft=(self._at[0] + 16, self._at[1] + 16))

    def _grab(self, run: Run, x: float, y: float) -> None:
        for body in run.simulation.world.bodies:
            if body.enabled and body.dynamic and not body.pivoted and body.contains(x, y):
                self._before_change()
                self._crate = body.id, body.home_x + body.dx - x, body.home_y + body.dy - y

    def _teleport(self, run: Run, x: float, y: float) -> None:
        left, top, right, bottom = run.level.bounds
        self._before_change()
        run.session.teleport(min(max(x, left), right), min(max(y + run.player.height / 2, top), bottom))
        run.camera.free = False
        run.jumped()
