"""Spares a crowd's views the work that nobody would see."""

from collections.abc import Container, Iterable, Mapping

import pygame

from platformer.kcc.character.model import Character
from platformer.view.character.view import CharacterView
from platformer.view.pixel_grid import PixelGrid, motion_of
from platformer.view.viewport import Viewport

THRONG = 48  # characters in sight
POSE_TIME = 0.06  # s, at most, that a bot in a throng holds a pose; about a frame of a clip


class Crowd:
    """A bot's view that has gone to sleep off screen is not touched again until the bot is near the view.

    In a throng, bots raise no dust, and take turns to change their pose. They still move on every frame, and answer an
    event at once. Players are spared nothing.
    """

    def __init__(self, views: Mapping[Character, CharacterView], players: Iterable[Character]) -> None:
        self._views, self._players = views, set(players)
        self._awake = dict(views)
        self._margin = 0.0  # map px that a sleeper's sprite may reach
        self._skipped: dict[Character, int] = {}  # ticks, of those that are holding a pose
        self._ticks = 0
        self._zoom = 0.0  # of the last frame

    def update(self) -> None:
        """Follows the tick that has just run."""
        self._ticks += 1
        is_throng, skipped, self._skipped = len(self._awake) > THRONG, self._skipped, {}
        for character, view in list(self._awake.items()):
            if character in self._players:
                view.update()
            elif is_throng and view.is_plain and not character.events and not self._has_turn(character):
                self._skipped[character] = skipped.get(character, 0) + 1
            else:
                view.update(dust=not is_throng, skipped=skipped.get(character, 0))
                if view.is_asleep:
                    self._margin = max(self._margin, view.reach)
                    del self._awake[character]

    def draw(
        self, surface: pygame.Surface, viewport: Viewport, alpha: float, grid: PixelGrid, hidden: Container[Character]
    ) -> None:
        """Draws those that may show, with the first on top."""
        left, right, awake = viewport.bounds[0] - self._margin, viewport.bounds[2] + self._margin, self._awake
        self._awake = {each: view for each, view in self._views.items() if left < each.x < right or each in awake}
        holding, self._zoom = self._skipped if viewport.zoom == self._zoom else (), viewport.zoom
        for character, view in reversed(self._awake.items()):
            if character in hidden:
                continue
            if character in holding and (sprite := view.sprite):
                x, y = viewport.to_screen(*grid.snap(motion_of(character, alpha)))
                surface.blit(sprite.image, (x + sprite.left, y + sprite.top))
            else:
                view.draw(surface, viewport, alpha, grid=grid)

    def _has_turn(self, character: Character) -> bool:
        return (self._ticks + character.id) % max(int(POSE_TIME / character.dt), 1) == 0
