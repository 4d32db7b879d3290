"""Platforms that give way."""

from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting, Values
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Crumble(Rule):
    """Solid. It goes some time after it is stood on, and comes back once nobody is in its place."""

    name = "crumble"
    solid = True
    settings = (
        Setting("delay", 0.5, "s", "How long it holds.", high=1e6),
        Setting("respawn", 2.0, "s", "How long it is gone; 0 for ever.", high=1e6),
    )

    def __init__(self, game: Game, values: Values) -> None:
        super().__init__(game, values)
        self.holding = self.remember("holding", kind="timer")
        self.gone = self.remember("gone", kind="timer")
        self.stood_on_by = self.remember("stood_on_by", kind="tally")  # a character's id

    def rests(self, thing: Thing) -> bool:
        return True

    def touch(self, game: Game, thing: Thing, character: Character) -> None:
        if character.grounded and not self.holding.get(thing) and thing.side(character) == "top":
            self.holding.set(thing, max(thing.number("delay"), game.dt))
            self.stood_on_by.set(thing, character.id)

    def tick(self, game: Game, thing: Thing) -> None:
        if self.holding.get(thing):
            if not self.holding.count_down(thing):
                self._fall(game, thing)
        elif self.gone.get(thing) > game.dt * 1.5 or not game.overlapping(thing.rect).characters:
            game.set_present(thing, not self.gone.count_down(thing))

    def _fall(self, game: Game, thing: Thing) -> None:
        character = game.roster.find(int(self.stood_on_by.get(thing)))
        self.stood_on_by.set(thing, 0.0)
        self.gone.set(thing, thing.number("respawn"))
        game.set_present(thing, False)
        if character is not None:
            character.emit("crumble", thing.zone)
