"""What a game may ask about the world."""

from collections.abc import Iterable

from platformer.kcc.casting import Filter
from platformer.kcc.character.model import Character
from platformer.kcc.solver.query import Hit
from platformer.simulation import queries
from platformer.simulation.queries import Overlaps
from platformer.simulation.things.game import Game
from platformer.world.world import World


class QuestionMethods:
    """The part of `Simulation` that casts and finds overlaps."""

    world: World
    game: Game

    def cast_ray(self, x: float, y: float, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """Returns the first solid between (x, y) and (x + dx, y + dy), or None.

        Two-way platforms stop a cast only from above. `where` is a function that is given a `Solid`, and says whether
        it counts.
        """
        return self.game.cast_ray(x, y, dx, dy, where=where)

    def cast_box(self, rect: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """Returns the first solid that a rectangle meets as it moves by (dx, dy), or None."""
        return self.game.cast_box(rect, dx, dy, where=where)

    def cast_all(self, area: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> list[Hit]:
        """Returns every hit of a point (x, y) or a rectangle as it moves by (dx, dy), the nearest first."""
        return self.game.cast_all(area, dx, dy, where=where)

    def overlapping(self, area: Character | Iterable[float]) -> Overlaps:
        """Returns what overlaps a rectangle (left, top, width, height), a point (x, y), or a character's box."""
        if not isinstance(area, Character):
            return self.game.overlapping(area)
        others = [character for character in self.game.characters if character is not area]
        x, y, half, height = area.upright_box()
        box = x - half, y - height, half * 2, height
        return queries.overlapping(self.world, others, box)
