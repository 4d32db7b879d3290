"""Attacks between characters."""

from platformer.geometry.convex import Convex
from platformer.kcc.abilities.attack import Attack
from platformer.kcc.character.model import Character
from platformer.kcc.settings import Setting
from platformer.level.model import MapObject
from platformer.simulation.things.game import Game
from platformer.simulation.things.rule import Rule


class Sparring(Rule):
    """A swing hurts the other players and bots that it reaches, once each."""

    name = "sparring"
    settings = (Setting("damage", 1, "", "The health that an attack takes from another character.", high=1e6),)

    @classmethod
    def matches(cls, item: MapObject) -> bool:
        return False

    def after(self, game: Game, character: Character) -> None:
        if len(game.characters) < 2:
            return
        attack = character.moveset.abilities.get("attack")
        if not isinstance(attack, Attack) or attack.progress(character) < 0.0:
            return
        for hitbox in map(Convex, attack.hitboxes(character)):
            for other in game.characters:
                x, y, half = other.x, other.y, other.half_width
                if other is character or not hitbox.overlaps_box(x - half, y - other.height, x + half, y):
                    continue
                if _sees(game, character, other) and game.hurt(other, int(self.values.number("damage")), character):
                    character.emit("hit", other)
                    attack.bounce_off(character, x, y - other.height / 2)


def _sees(game: Game, character: Character, other: Character) -> bool:
    y = character.y - character.height / 2
    hit = game.cast_ray(character.x, y, other.x - character.x, other.y - other.height / 2 - y)
    return hit is None or hit.solid.oneway or hit.solid is other.hull
