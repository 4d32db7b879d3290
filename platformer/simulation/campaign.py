"""Levels one after another, and a file to go on from."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec

from platformer.arguments import expect
from platformer.errors import FileError, InputError
from platformer.files import read_bytes, write_whole
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Level
from platformer.simulation.simulation import Simulation
from platformer.simulation.state.archive import body_of
from platformer.simulation.things.loading import RulesSource
from platformer.simulation.travel import equip, wounds_of

FORMAT = "platformer campaign"
VERSION = 1

_Count = Annotated[int, msgspec.Meta(ge=0, le=10**15)]


class _Carried(msgspec.Struct):
    items: dict[str, _Count]
    wounds: _Count


class _Header(msgspec.Struct):
    format: str
    version: int


class _Saved(_Header):
    level: _Count
    finished: bool
    carried: list[_Carried]  # what each player came into that level with
    tuning: str  # a digest of the settings that the program began with
    state: bytes


class Campaign:
    """Plays levels one after another, and saves and continues the whole game.

    The players stay the same objects from level to level, and keep their items and their health. Listeners stay too,
    and a renderer and a camera follow by themselves. What rules remember is left behind, so keep a score in `items`.

    Attributes:
        game: The one `Simulation` in which every level is played.
        levels: The list of levels.
        index: The place in `levels` of the one that is being played, from 0.
        finished: Whether the last level is done.
    """

    def __init__(
        self,
        levels: Iterable[Level],
        controller: Controller | None = None,
        *,
        rules: RulesSource | None = None,
        tick_rate: float = 60,
    ) -> None:
        self.levels = list(levels)
        if not self.levels:
            raise ValueError("a campaign needs at least one level")
        for level in self.levels:
            expect(level, Level, "as from load_level() or Level.from_grid(), for each of the levels")
        self.game = Simulation(self.levels[0], controller, rules=rules, tick_rate=tick_rate)
        self.index = 0  # of the level that is being played
        self.finished = False  # the last level is done
        self._carried = self._carrying()
        self._controller, self._rules = controller, None if rules is None else self.game.rules
        self._tuning = self._digest()

    def next_level(self) -> bool:
        """Begins the next level, and returns True. After the last level it sets `finished` and returns False."""
        if self.index + 1 == len(self.levels):
            self.finished = True
        else:
            self.go_to(self.index + 1)
        return not self.finished

    def go_to(self, index: int) -> None:
        """Begins the level at this place in `levels`. The players keep their items and their health."""
        if not -len(self.levels) <= index < len(self.levels):
            raise IndexError(f"index must be from 0 to {len(self.levels) - 1}, not {index}")
        index = range(len(self.levels))[index]
        self.levels[self.index] = self.game.given_level  # the workbench may have read it again
        self.game.change_level(self.levels[index])
        self.index, self.finished, self._carried = index, False, self._carrying()
        self._tuning = self._digest()

    def restart_level(self) -> None:
        """Begins this level again, with the items and the health that the players brought into it."""
        self._begin(self.index, self._carried)

    def save(self, path: str | Path) -> None:
        """Writes this very moment to a file, whole or not at all. If it cannot, it raises `InputError`."""
        saved = _Saved(FORMAT, VERSION, self.index, self.finished, self._carried, self._tuning, self.game.save())
        write_whole(Path(path), msgspec.json.encode(saved))

    def load(self, path: str | Path) -> bool:
        """Goes on from a saved file, and returns True. A missing or damaged file raises `InputError` and changes
        nothing.

        If you have changed that level, the controller or the rules since the save, it returns False. The level then
        begins again, with what the players brought into it.
        """
        saved = _read(Path(path))
        if saved.level >= len(self.levels):
            raise FileError(path, f"it was saved in level {saved.level + 1}, and this game has {len(self.levels)}")
        self._begin(saved.level, saved.carried)
        self.finished = saved.finished and saved.level + 1 == len(self.levels)
        if saved.tuning != self._tuning:  # the saved state would bring the old settings back for good
            return False
        try:
            self.game.load(saved.state)
        except InputError:
            return False
        return True

    def _begin(self, index: int, carried: list[_Carried]) -> None:
        self.go_to(index)
        for player, each in zip(self.game.players, carried, strict=False):
            equip(player, each.items, each.wounds)
        self._carried = carried

    def _digest(self) -> str:
        """Of the settings that the program gave, or else of the level's own. No swap or upgrade changes it."""
        controller, rules = self._controller or self.game.controller, self._rules or self.game.rules
        values = [(each.setting.name, each.value) for each in (*controller.tunables(), *rules.tunables())]
        return hashlib.sha256(repr((len(controller.abilities), values)).encode()).hexdigest()

    def _carrying(self) -> list[_Carried]:
        return [_Carried(player.items, wounds_of(player)) for player in self.game.players]


def _read(path: Path) -> _Saved:
    data = read_bytes(path)
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.format != FORMAT:
            raise FileError(path, "not a saved campaign")
        if header.version > VERSION:
            raise FileError(path, f"version {header.version} is newer than this program reads ({VERSION})")
        saved = msgspec.json.decode(data, type=_Saved)
        body_of(saved.state)
        return saved
    except FileError:
        raise
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, InputError) as error:
        raise FileError(path, f"not a saved campaign, or a damaged one: {error}") from None
