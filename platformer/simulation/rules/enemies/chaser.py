"""Enemies that give chase."""

from platformer.kcc.character.model import Character
from platformer.kcc.input import NO_INPUT, Input
from platformer.kcc.settings import Setting
from platformer.simulation.rules.enemies.walker import GO_LEFT, GO_RIGHT, WALKER_SETTINGS, Walker, is_at_edge
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class Chaser(Walker):
    """A walker that runs at the nearest character in sight on its own level, as far as the ground goes."""

    name = "chaser"
    settings = (
        *WALKER_SETTINGS,
        Setting("chase_speed", 90.0, "px/s", "How fast it runs at one that it sees.", high=1e6),
        Setting("sight", 112.0, "px", "How far it sees.", high=1e6),
    )

    def decide(self, game: Game, thing: Thing, character: Character) -> Input:
        prey = _nearest_in_sight(game, character, thing.number("sight")) if character.grounded else None
        if prey is None:
            return super().decide(game, thing, character)
        character.max_speed = thing.number("chase_speed")
        ahead = character.frame.to_own(*prey.middle)[0] - character.x
        side = 1 if ahead > 0.0 else -1
        if is_at_edge(character, side):
            character.vx, character.facing = 0.0, side
        elif abs(ahead) > character.half_width:
            return GO_RIGHT if side > 0 else GO_LEFT
        return NO_INPUT


def _nearest_in_sight(game: Game, chaser: Character, sight: float) -> Character | None:
    nearest, eye = None, chaser.y - chaser.height / 2
    for each in game.characters:
        x, y = chaser.frame.to_own(*each.middle)
        dx, dy = x - chaser.x, y - eye
        if each.alive and abs(dx) < sight and abs(dy) < chaser.height + each.height:
            hit = game.cast_ray(*chaser.frame.to_map(chaser.x, eye), *chaser.frame.to_map(dx, dy))
            if hit is None or hit.solid is each.hull:
                nearest, sight = each, abs(dx)
    return nearest
