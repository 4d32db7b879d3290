"""Debug overlays, each switchable, with a legend."""

from collections.abc import Iterable, Iterator

import pygame

from platformer.errors import suggestion
from platformer.kcc.character.model import Character
from platformer.simulation.simulation import Simulation
from platformer.view import style
from platformer.view.cards import GAP, CardLayout, Rank
from platformer.view.overlays import motion, readouts, techniques, terrain, things
from platformer.view.overlays.arcs import arcs_overlay
from platformer.view.overlays.overlay import Overlay, Subject
from platformer.view.overlays.pen import Pen
from platformer.view.pixel_grid import PixelGrid
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport

__all__ = ["DEBUG", "Overlay", "Overlays", "Pen", "Subject"]

#: What a controller's `draw_debug` turns on.
DEBUG = ("collision", "paths", "things", "box", "broad_phase", "rays", "normals", "velocity", "hitboxes", "state")
LEGEND_WIDTH = 190  # px


class Overlays:
    """The sandbox's debug drawing, such as collision outlines, rays and jump arcs, for use in your own loop.

    Call `update` after each tick, and `draw` last in each frame. They show the player, unless another `character` is
    given. The overlay "animation" needs the `renderer`.

    Attributes:
        on: The names of the overlays that are shown.
    """

    def __init__(
        self,
        simulation: Simulation,
        on: Iterable[str] = DEBUG,
        *,
        character: Character | None = None,
        renderer: Renderer | None = None,
        more: Iterable[Overlay] = (),
    ) -> None:
        self.subject = Subject(simulation, character or simulation.player, renderer)
        self._records_queries = False
        self.character_rect = pygame.Rect()  # on the surface, with room for its sprite
        self.known = {overlay.name: overlay for overlay in (*built_in(), *more)}
        self.on: set[str] = set()
        for name in {on} if isinstance(on, str) else set(on):
            self.toggle(name)
        self.update()

    def toggle(self, name: str) -> None:
        """Switches the overlay of this name on or off."""
        if name not in self.known:
            raise ValueError(f"no overlay is called '{name}'; {suggestion(name, self.known)}")
        self.on ^= {name}
        self._record_queries()

    def update(self) -> None:
        """Takes note of the tick that has just run."""
        self.subject.take_sample()
        self._record_queries()

    def draw(self, surface: pygame.Surface, viewport: Viewport, alpha: float = 1.0) -> None:
        """Draws the overlays' marks on the map, and their readouts down the left side of the surface."""
        self.draw_marks(surface, viewport, alpha)
        layout = CardLayout(surface, self.character_rect)
        self.add_cards(layout, layout.area.top)
        layout.draw()

    def draw_marks(self, surface: pygame.Surface, viewport: Viewport, alpha: float = 1.0) -> None:
        """Draws only the marks on the map."""
        self.subject.alpha, self.subject.grid = alpha, PixelGrid(viewport)
        left, top, right, bottom = self.subject.box
        size = (right - left) * viewport.zoom, (bottom - top) * viewport.zoom
        rect = pygame.FRect(viewport.to_screen(left, top), size)
        self.character_rect = pygame.Rect(rect.inflate(size[0], size[1] / 4).clip(surface.get_rect()))
        pen = Pen(surface, viewport)
        for overlay in self._shown():
            if overlay.draw:
                overlay.draw(pen, self.subject)

    def add_cards(self, layout: CardLayout, top: int) -> None:
        """Adds the cards and the legend, in columns from a row down the left side."""
        contents = [overlay.card(self.subject) for overlay in self._shown() if overlay.card]
        x, y, right = layout.area.left, top, 0
        for content in filter(None, (*contents, self._legend())):
            card = style.card(content)
            if y > top and y + card.height > layout.area.bottom:
                x, y = right + GAP, top
            layout.add(card, Rank.READOUT, topleft=(x, y))
            y, right = y + card.height + GAP, max(right, x + card.width)

    def _shown(self) -> Iterator[Overlay]:
        return (overlay for name, overlay in self.known.items() if name in self.on)

    def _legend(self) -> pygame.Surface | None:
        return style.legend(tuple(entry for overlay in self._shown() for entry in overlay.legend), LEGEND_WIDTH)

    def _record_queries(self) -> None:
        character = self.subject.character
        if "rays" in self.on and character.probes is None:
            character.probes, self._records_queries = [], True
        elif "rays" not in self.on and self._records_queries:
            character.probes, self._records_queries = None, False


def built_in() -> list[Overlay]:
    """The overlays that need nothing but a simulation, in drawing order."""
    marks = [
        terrain.COLLISION,
        terrain.PATHS,
        things.THINGS,
        motion.TRAIL,
        arcs_overlay(),
        motion.BROAD_PHASE,
        motion.BOX,
        motion.RAYS,
    ]
    marks += [
        motion.NORMALS,
        motion.VELOCITY,
        techniques.WISH,
        techniques.HITBOXES,
        techniques.AIM_CONE,
        motion.ANIMATION,
    ]
    return [*marks, readouts.STATE, readouts.PLOTS, readouts.SPEEDOMETER, readouts.INPUT]
