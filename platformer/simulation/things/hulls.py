"""Keeps the hulls of solid characters where their characters are."""

from typing import Final

from platformer.kcc.character.model import Character
from platformer.simulation.roster import Roster
from platformer.world.hull import HULL_IDS, Hull
from platformer.world.world import World

SIDES: Final = (None, "top", "all")  # by `Character.solid_sides`


class Hulls:
    """A hull holds no state: its place and its motion are its character's."""

    def __init__(self, world: World, roster: Roster) -> None:
        self.characters: list[Character] = []  # the solid ones
        self._world, self._roster = world, roster
        self._placed: list[Hull] = []

    def set_solid(self, character: Character, sides: str | None) -> None:
        """See `Game.set_solid`."""
        if sides not in SIDES:
            raise ValueError(f"sides must be 'top', 'all' or None, not {sides!r}")
        character.solid_sides = SIDES.index(sides)
        if character.hull is None:
            character.hull = Hull(HULL_IDS - character.id)
        self.let_go(character)

    def let_go(self, character: Character) -> None:
        """To be called when a character has been removed, or is solid in another way."""
        if character.hull is not None:
            self._disturb(character)
            self.gather()

    def gather(self) -> None:
        """Finds the solid characters anew, after any has come or gone."""
        regions = self._world.regions
        for hull in self._placed:
            regions.bodies.discard(hull)
            hull.moved = False
            regions.stamp += 1
        self.characters = [each for each in self._roster.everyone if each.solid_sides != 0]
        self._placed = [each.hull for each in self.characters if each.hull is not None]
        for character in self.characters:
            self._fit(character, 0.0, 0.0)

    def follow_all(self) -> None:
        """Puts each hull round its character, at rest."""
        for character in self.characters:
            self.follow(character, 0.0, 0.0)

    def follow(self, character: Character, dx: float, dy: float) -> None:
        """Puts a hull round its character, which has come by (dx, dy) on this tick."""
        hull = character.hull
        if hull is not None:
            was_enabled = hull.enabled
            self._fit(character, dx, dy)
            if hull.enabled != was_enabled:
                self._disturb(character)

    def _fit(self, character: Character, dx: float, dy: float) -> None:
        hull, regions, ground = character.hull, self._world.regions, character.ground
        if hull is None or character.solid_sides == 0:
            return
        left, top, right, bottom = character.bounds
        hull.fit(left, top, right, bottom, dx, dy, character.solid_sides == 1)
        hull.carrier = None if ground is None or ground.body is None else ground.body.real()
        thing = self._roster.thing_of(character)
        away = thing is not None and thing in self._world.edits.disabled
        present = character.alive and not character.state.intangible and not away
        hull.enabled = present
        if not present:
            regions.bodies.discard(hull)
        regions.moved(hull)

    def _disturb(self, character: Character) -> None:
        self._world.unsettle(character.bounds)
