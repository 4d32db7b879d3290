"""A map's blasts."""

from platformer.level.roles import Role
from platformer.simulation.rules.roles.role_rule import RoleRule, settings_of
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing


class BlastRule(RoleRule):
    """Goes off at its centre, again and again."""

    name = "blast"
    settings = settings_of(Role.BLAST)

    def period(self, thing: Thing) -> float:
        return thing.number("period")

    def tick(self, game: Game, thing: Thing) -> None:
        if game.is_due(self.period(thing)):
            left, top, right, bottom = thing.source.bounds
            x, y = (left + right) / 2 + thing.zone.dx, (top + bottom) / 2 + thing.zone.dy
            game.blast(x, y, thing.number("damage"), thing.number("radius"))
