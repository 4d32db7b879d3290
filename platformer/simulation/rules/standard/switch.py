"""Switches."""

from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting, Values
from platformer.simulation.crates import tell_nearest
from platformer.simulation.queries import overlaps
from platformer.simulation.things.binding import OBJECT
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule
from platformer.simulation.things.thing import Thing


class Switch(Rule):
    """Flips its target: that goes if it was there, and comes if it was not."""

    name = "switch"
    solid = False
    settings = (
        Setting("target", 0, OBJECT, "The object that it flips, or the name of several, or of their layer."),
        Setting("time", 0.0, "s", "How long until it flips back; 0 for never.", high=1e6),
        Setting("hold", False, "", "It stays down only under a character or a crate, and for `time` after."),
    )

    def __init__(self, game: Game, values: Values) -> None:
        super().__init__(game, values)
        self.down = self.remember("down", kind="flag")
        self.left = self.remember("left", kind="timer")

    def rests(self, thing: Thing) -> bool:
        return not thing.flag("hold")

    def enter(self, game: Game, thing: Thing, character: Character) -> None:
        latches = thing.number("time") == 0.0 and not thing.flag("hold")
        if latches or not self.down.get(thing):
            self._flip(game, thing)
            character.emit("switch", thing.zone)
        self.left.set(thing, thing.number("time"))

    def tick(self, game: Game, thing: Thing) -> None:
        if thing.flag("hold") and thing.present and self._is_weighed_down(game, thing):
            self.left.set(thing, thing.number("time"))
            if not self.down.get(thing):
                self._flip(game, thing)
                tell_nearest(game.roster, (thing.x, thing.y), "switch", thing.zone)
        elif self.down.get(thing) and (thing.flag("hold") or self.left.get(thing)) and not self.left.count_down(thing):
            self._flip(game, thing)

    def _is_weighed_down(self, game: Game, thing: Thing) -> bool:
        if any(thing.zone in character.zones for character in game.characters if character.alive):
            return True
        left, top, width, height = thing.rect
        near = game.world.regions.bodies.query(left, top, left + width, top + height)
        return any(body.dynamic and overlaps(body, thing.rect) for body in near)

    def _flip(self, game: Game, thing: Thing) -> None:
        self.down.set(thing, 1.0 - self.down.get(thing))
        for target in game.find(thing.value("target")):
            game.set_present(target, not game.editor.is_enabled(target))
