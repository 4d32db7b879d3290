"""Spares a crowd's views the work that nobody would see."""

from collections.abc import Iterable, Mapping

from platformer.kcc.character.model import Character
from platformer.view.character.view import CharacterView
from platformer.view.viewport import Viewport

MOST_DUSTY = 32  # characters in sight; a crowd's dust would cost more than the crowd


class Crowd:
    """A bot's view that has gone to sleep off screen is not touched again until the bot is near the view."""

    def __init__(self, views: Mapping[Character, CharacterView], players: Iterable[Character]) -> None:
        self._views, self._players = views, set(players)
        self._awake = dict(views)
        self._margin = 0.0  # map px that a sleeper's sprite may reach

    def update(self) -> None:
        """Follows the tick that has just run."""
        for index, (character, view) in enumerate(list(self._awake.items())):
            view.update(dust=index < MOST_DUSTY or character in self._players)
            if view.is_asleep and character not in self._players:
                self._margin = max(self._margin, view.reach)
                del self._awake[character]

    def near(self, viewport: Viewport) -> dict[Character, CharacterView]:
        """Those that may show, in their order."""
        left, right, awake = viewport.bounds[0] - self._margin, viewport.bounds[2] + self._margin, self._awake
        self._awake = {each: view for each, view in self._views.items() if left < each.x < right or each in awake}
        return self._awake
