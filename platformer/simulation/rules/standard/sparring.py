"""Attacks between characters."""

import itertools

from platformer.geometry.convex import Convex
from platformer.kcc.abilities.acting.attack import Attack
from platformer.kcc.character.framed import OwnFrame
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
        hitboxes, frame = [Convex(corners) for corners in attack.hitboxes(character)], character.frame
        for hitbox, other in itertools.product(hitboxes, game.characters):
            if other is character or not hitbox.overlaps_box(*frame.own_bounds(*other.bounds)):
                continue
            if _sees(game, character, other) and game.hurt(other, int(self.values.number("damage")), character):
                character.emit("hit", other)
                with OwnFrame(character):
                    attack.bounce_off(character, *frame.to_own(*other.middle))


def _sees(game: Game, character: Character, other: Character) -> bool:
    (x, y), (other_x, other_y) = character.middle, other.middle
    hit = game.cast_ray(x, y, other_x - x, other_y - y)
    return hit is None or hit.solid.oneway or hit.solid is other.hull
