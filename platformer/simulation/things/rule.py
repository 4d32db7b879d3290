"""A rule is to an object of the map what an ability is to a character. It holds no state."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.character.memory import EXPIRED, Kind
from platformer.kcc.character.model import Character
from platformer.kcc.input import NO_INPUT, Input
from platformer.kcc.settings import Setting, Values
from platformer.level.model import MapObject
from platformer.level.names import plain
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class RuleMemory:
    """One number that is kept on each thing, on each character, or on the game."""

    def __init__(self, name: str, initial: float, kind: Kind, on: str, game: Game) -> None:
        self.name, self.initial, self.kind, self.on = name, float(initial), kind, on
        self.index = -1  # among its rule's memories on a thing, or else among all rules' on its owner
        self.blank: tuple[float, ...] = ()  # the initial values of those
        self._game = game

    def get(self, owner: Thing | Character | Game) -> float:
        """Its value for an owner."""
        return self._numbers(owner)[self.index]

    def set(self, owner: Thing | Character | Game, value: float) -> None:
        """Changes its value for an owner."""
        old = self._numbers(owner)
        if old[self.index] == value:
            return
        if value != value:
            raise ValueError(f"the memory '{self.name}' must be a number, not {value}")
        new = (*old[: self.index], float(value), *old[self.index + 1 :])
        if isinstance(owner, Character):
            owner.rule_memory = new
        elif isinstance(owner, Game):
            owner.memory = new
        elif new == self.blank:
            self._game.memories = self._game.memories.discard(owner.key)
        elif owner.zone.reaction is not None and not owner.zone.reaction.freed:
            self._game.memories = self._game.memories.insert(owner.key, new)

    def count_down(self, owner: Thing | Character | Game) -> float:
        """Takes one tick off a time in seconds, stopping at 0, and returns what is left."""
        left = self.get(owner) - self._game.dt
        self.set(owner, 0.0 if left < EXPIRED else left)
        return 0.0 if left < EXPIRED else left

    def _numbers(self, owner: Thing | Character | Game) -> tuple[float, ...]:
        if isinstance(owner, Thing) and self.on == "thing":
            numbers: tuple[float, ...] = self._game.memories.get(owner.key, self.blank)
            return numbers
        if isinstance(owner, Character) and self.on == "character":
            return owner.rule_memory
        if isinstance(owner, Game) and self.on == "game":
            return owner.memory
        raise TypeError(f"the memory '{self.name}' is kept on a {self.on}, not on {owner!r}")


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule:
    """Says what the objects of one class do. Subclass it, give it a `name`, and override the hooks that you need.

    Its hooks run inside the tick, so rewind, saved games and the level tools all play by it. Things share one instance,
    so it must not change after `__init__`. Keep what changes in `self.remember`.

    Attributes:
        name: The class of the objects that it acts on.
        settings: Its `Setting`s. A property of an object overrides the setting of the same name.
        solid: True makes its objects block, and False keeps them from blocking. With None, the map decides.
        moves: Whether it moves its things. `game.move` and `game.embody` need this to be True.
        harmful: Whether the level tools should take its things for a danger.
        values: The `Values` of its settings, for objects that do not override them.
    """

    name: ClassVar[str] = ""  # the class of its objects
    settings: ClassVar[tuple[Setting, ...]] = ()
    solid: ClassVar[bool | None] = None  # whether its objects block; None leaves that to the map
    moves: ClassVar[bool] = False  # by `game.move` or `game.embody`
    harmful: ClassVar[bool] = False  # for what has to guess at danger, such as a search

    def __init__(self, game: Game, values: Values) -> None:
        self.values = values  # its settings where an object has no such property
        self.memories: list[RuleMemory] = []
        self._game = game

    def remember(self, name: str, initial: float = 0.0, kind: str = "number", on: str = "thing") -> RuleMemory:
        """Declares a number to keep on each "thing", on each "character", or on the "game". Call it from `__init__`.

        The result has `get(owner)`, `set(owner, value)` and `count_down(owner)`. `kind` tells the route search which
        differences matter. It is "flag", "counter", "timer", "position", "speed", or "tally" for a number on which no
        move depends.
        """
        if on not in ("thing", "character", "game"):
            raise ValueError(f"on must be 'thing', 'character' or 'game', not {on!r}")
        self.memories.append(RuleMemory(name, initial, Kind(kind), on, self._game))
        return self.memories[-1]

    @classmethod
    def matches(cls, item: MapObject) -> bool:
        """Whether an object is one of its things."""
        return item.class_name != "" and plain(item.class_name) == plain(cls.name)

    # What it says of a thing, from the thing's settings alone.

    def check(self, game: Game, thing: Thing) -> None:
        """Raises `game.level.error` if the thing's properties make no sense together. It must change no state."""

    def gives(self, thing: Thing) -> tuple[str, ...]:
        """Override it to name the items that a thing hands out, so that the route search knows to fetch them."""
        return ()

    def needs(self, thing: Thing) -> tuple[str, ...]:
        """Override it to name the items that change what a thing does, so that the route search keeps count of them."""
        return ()

    def period(self, thing: Thing) -> float:
        """Override it to give the seconds after which a thing that goes by the clock repeats, for the route search."""
        return 0.0

    def rests(self, thing: Thing) -> bool:
        """Override it to return True if `tick` need run only while the thing's memory differs from how it began."""
        return False

    # Hooks

    def start(self, game: Game, thing: Thing) -> None:
        """Runs once, when the level begins or the thing is added."""

    def tick(self, game: Game, thing: Thing) -> None:
        """Runs on each tick before characters move, while the thing is present or its memory has changed."""

    def decide(self, game: Game, thing: Thing, character: Character) -> Input:
        """Override it to return this tick's `Input` for the character that `game.embody` gave the thing."""
        return NO_INPUT

    def before(self, game: Game, thing: Thing, character: Character) -> None:
        """Runs just before a character that overlaps the thing moves. It may do what an ability's `before` does."""

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        """Runs when a player or a bot begins to overlap the thing."""

    def stay(self, game: Game, thing: Thing, character: Character) -> None:
        """Runs on each later tick on which that character still overlaps the thing."""

    def leave(self, game: Game, thing: Thing, character: Character) -> None:
        """Runs when that character no longer overlaps the thing."""

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        """Runs on every tick on which a living character overlaps the thing, or is against a solid one."""

    def hit(self, game: Game, thing: Thing, character: Character) -> None:
        """Runs when a character strikes the thing. Attacks aim at the things whose rule overrides this."""

    def update(self, game: Game) -> None:
        """Runs first on every tick, whether or not the rule has any things."""

    def after(self, game: Game, character: Character) -> None:
        """Runs on every tick for each living player and bot, after it has moved and met its things."""
