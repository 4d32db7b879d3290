"""Who is in a simulation."""

from platformer.kcc.character.model import Character
from platformer.simulation.bots import Bot


class Roster:
    """Players and bots. A list that it has handed out never changes, so a game may add and remove as it loops."""

    def __init__(self) -> None:
        self.next_id = 1
        self._players: dict[int, Character] = {}  # by id
        self._bots: dict[int, Bot] = {}
        self._lists: tuple[list[Character], list[Bot], list[Character]] | None = None

    @property
    def players(self) -> list[Character]:
        """Those that `step` gives input to."""
        return (self._lists or self._list())[0]

    @players.setter
    def players(self, players: list[Character]) -> None:
        if players != self.players:
            self._players, self._lists = {player.id: player for player in players}, None

    @property
    def bots(self) -> list[Bot]:
        """Those that decide their own."""
        return (self._lists or self._list())[1]

    @bots.setter
    def bots(self, bots: list[Bot]) -> None:
        if bots or self._bots:
            self._bots, self._lists = {bot.character.id: bot for bot in bots}, None

    @property
    def characters(self) -> list[Character]:
        """Players, then bots."""
        return (self._lists or self._list())[2]

    @property
    def bot_count(self) -> int:
        """How many bots there are, without listing them."""
        return len(self._bots)

    def find(self, identity: int) -> Character | None:
        """The character with an id."""
        return self._bots[identity].character if identity in self._bots else self._players.get(identity)

    def add(self, character: Character, bot: Bot | None = None) -> None:
        """Takes a character in, and gives it its id."""
        character.id, self.next_id, self._lists = self.next_id, self.next_id + 1, None
        if bot is None:
            self._players[character.id] = character
        else:
            self._bots[character.id] = bot

    def remove(self, character: Character) -> None:
        """Takes a character out."""
        self._players.pop(character.id, None)
        self._bots.pop(character.id, None)
        self._lists = None

    def _list(self) -> tuple[list[Character], list[Bot], list[Character]]:
        players, bots = list(self._players.values()), list(self._bots.values())
        self._lists = players, bots, [*players, *(bot.character for bot in bots)]
        return self._lists
