"""What an overlay is, and what it may look at."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from platformer.kcc.character.model import Character
from platformer.level.model import Bounds, Point
from platformer.simulation.simulation import Simulation
from platformer.view.overlays.pen import Pen
from platformer.view.palette import Rgb
from platformer.view.pixel_grid import PixelGrid, motion_of
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport

KEPT_TICKS = 8192  # more than a rewind reaches


class Sample(NamedTuple):
    """A character on one tick."""

    tick: int
    x: float
    y: float
    vx: float
    vy: float
    grounded: bool


class Subject:
    """A character in a simulation, and its recent past."""

    def __init__(self, simulation: Simulation, character: Character, renderer: Renderer | None = None) -> None:
        self.simulation = simulation
        self.renderer = renderer
        self.character = character
        self.alpha, self.grid = 1.0, PixelGrid(Viewport(0, 0, 1, 1))  # of the frame that is being drawn
        self._samples: dict[int, Sample] = {}

    def take_sample(self) -> None:
        """Notes the present tick, in place of what a rewind has made untrue."""
        tick, each = self.simulation.tick, self.character
        self._samples[tick % KEPT_TICKS] = Sample(tick, each.x, each.y, each.vx, each.vy, each.grounded)

    def past(self, seconds: float) -> list[Sample]:
        """The last ticks, oldest first."""
        now = self.simulation.tick
        ticks = range(now - round(seconds / self.simulation.dt), now + 1)
        return [sample for tick in ticks if (sample := self._samples.get(tick % KEPT_TICKS)) and sample.tick == tick]

    @property
    def box(self) -> Bounds:
        """Its box where it is drawn."""
        (x, y), character = self.grid.snap(motion_of(self.character, self.alpha)), self.character
        x, y = character.own(x, y)
        return character.frame.map_bounds(x - character.half_width, y - character.height, x + character.half_width, y)

    @property
    def middle(self) -> Point:
        """The centre of its box where it is drawn."""
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


@dataclass(frozen=True)
class Overlay:
    """Marks on the map, a card beside it, or both."""

    name: str
    title: str
    legend: tuple[tuple[Rgb, str], ...] = ()
    draw: Callable[[Pen, Subject], None] | None = None
    card: Callable[[Subject], pygame.Surface | None] | None = None
    note: str = ""  # what its title and legend leave unsaid
