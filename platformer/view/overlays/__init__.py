"""Debug overlays, each switchable, with a legend."""

from collections.abc import Iterable, Iterator

import pygame

from platformer.errors import suggestion
from platformer.kcc.character.model import Character
from platformer.simulation.simulation import Simulation
from platformer.view import style
from platformer.view.overlays import motion, readouts, techniques, terrain
from platformer.view.overlays.arcs import arcs_overlay
from platformer.view.overlays.overlay import Overlay, Subject
from platformer.view.overlays.pen import Pen
from platformer.view.pixel_grid import PixelGrid
from platformer.view.renderer import Renderer
from platformer.view.viewport import Viewport

__all__ = ["DEBUG", "Overlay", "Overlays", "Pen", "Subject"]

#: What a controller's `draw_debug` turns on.
DEBUG = ("collision", "paths", "box", "broad_phase", "rays", "normals", "velocity", "hitboxes", "state")
SEE_THROUGH = 80  # the alpha of a card that the character is behind
LEGEND_WIDTH = 190  # px


class Overlays:
    """Call `update` after each tick, and `draw` last in each frame. `on` holds the names of those that are shown."""

    def __init__(
        self,
        simulation: Simulation,
        on: Iterable[str] = DEBUG,
        *,
        character: Character | None = None,
        renderer: Renderer | None = None,
        more: Iterable[Overlay] = (),
    ) -> None:
        """They show the player, or `character`. "animation" needs the `renderer`. `more` are a game's own."""
        self.subject = Subject(simulation, character or simulation.player, renderer)
        self._records_queries = False
        self._character_rect = pygame.FRect()  # on the surface
        self.known = {overlay.name: overlay for overlay in (*built_in(), *more)}
        self.on: set[str] = set()
        for name in {on} if isinstance(on, str) else set(on):
            self.toggle(name)
        self.update()

    def toggle(self, name: str) -> None:
        """Switches one on or off."""
        if name not in self.known:
            raise ValueError(f"no overlay is called '{name}'; {suggestion(name, self.known)}")
        self.on ^= {name}
        self._record_queries()

    def update(self) -> None:
        """Takes note of the tick that has just run."""
        self.subject.take_sample()
        self._record_queries()

    def draw(self, surface: pygame.Surface, viewport: Viewport, alpha: float = 1.0) -> None:
        """Draws the marks on the map, and the cards down the left side."""
        self.draw_marks(surface, viewport, alpha)
        self.draw_cards(surface, surface.get_rect().inflate(-2 * style.MARGIN, -2 * style.MARGIN))

    def draw_marks(self, surface: pygame.Surface, viewport: Viewport, alpha: float = 1.0) -> None:
        """Draws only the marks on the map."""
        self.subject.alpha, self.subject.grid = alpha, PixelGrid(viewport)
        left, top, right, bottom = self.subject.box
        size = (right - left) * viewport.zoom, (bottom - top) * viewport.zoom
        self._character_rect = pygame.FRect(viewport.to_screen(left, top), size)
        pen = Pen(surface, viewport)
        for overlay in self._shown():
            if overlay.draw:
                overlay.draw(pen, self.subject)

    def draw_cards(self, surface: pygame.Surface, area: pygame.Rect) -> int:
        """Draws only the cards and the legend, in columns from an area's top left corner; returns their right edge."""
        contents = [overlay.card(self.subject) for overlay in self._shown() if overlay.card]
        x, y, right = area.left, area.top, area.left
        for card in (style.card(content) for content in (*contents, self._legend()) if content):
            if y > area.top and y + card.height > area.bottom:
                x, y = right + 6, area.top
            if self._character_rect.colliderect((x, y), card.size):
                card.set_alpha(SEE_THROUGH)
            surface.blit(card, (x, y))
            y, right = y + card.height + 6, max(right, x + card.width)
        return right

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
