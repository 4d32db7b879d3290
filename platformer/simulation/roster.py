"""Who is in a simulation."""

from platformer.kcc.character.model import Character
from platformer.simulation.bots import Bot


class Actor:
    """The character of a thing, such as an enemy."""

    def __init__(self, character: Character, thing_id: int) -> None:
        self.character, self.thing_id = character, thing_id


class Roster:
    """Players, bots and actors. A list that it has handed out never changes, so a loop over it may add and remove."""

    def __init__(self) -> None:
        self.next_id = 1
        self._players: dict[int, Character] = {}  # by id
        self._bots: dict[int, Bot] = {}
        self._actors: dict[int, Actor] = {}
        self._by_thing: dict[int, Character] = {}
        self._actor_list: list[Actor] | None = None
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
    def actors(self) -> list[Actor]:
        """Those that rules steer."""
        if self._actor_list is None:
            self._actor_list = list(self._actors.values())
        return self._actor_list

    @actors.setter
    def actors(self, actors: list[Actor]) -> None:
        if actors != self.actors:
            self._actors, self._actor_list = {actor.character.id: actor for actor in actors}, None
            self._by_thing = {actor.thing_id: actor.character for actor in actors}

    @property
    def everyone(self) -> list[Character]:
        """Actors, then players, then bots."""
        return [*self._by_thing.values(), *self.characters] if len(self._actors) > 0 else self.characters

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
        if identity in self._actors:
            return self._actors[identity].character
        return self._bots[identity].character if identity in self._bots else self._players.get(identity)

    def character_of(self, thing_id: int) -> Character | None:
        """A thing's character."""
        return self._by_thing.get(thing_id)

    def thing_of(self, character: Character) -> int | None:
        """The id of the thing whose character it is."""
        return self._actors[character.id].thing_id if character.id in self._actors else None

    def add(self, character: Character, driver: Bot | Actor | None = None) -> None:
        """Takes a character in, and gives it its id."""
        character.id, self.next_id, self._lists = self.next_id, self.next_id + 1, None
        if driver is None:
            self._players[character.id] = character
        elif isinstance(driver, Bot):
            self._bots[character.id] = driver
        else:
            self._actors[character.id], self._by_thing[driver.thing_id], self._actor_list = driver, character, None

    def remove(self, character: Character) -> None:
        """Takes a character out."""
        self._players.pop(character.id, None)
        self._bots.pop(character.id, None)
        if character.id in self._actors:
            del self._by_thing[self._actors.pop(character.id).thing_id]
            self._actor_list = None
        self._lists = None

    def _list(self) -> tuple[list[Character], list[Bot], list[Character]]:
        players, bots = list(self._players.values()), list(self._bots.values())
        self._lists = players, bots, [*players, *(bot.character for bot in bots)]
        return self._lists
