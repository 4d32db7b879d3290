"""Takes crushed crates out of the world, and puts each back at its place in the map once that is free."""

import math

from platformer.kcc.character.model import Character
from platformer.level.model import Point
from platformer.simulation.roster import Roster
from platformer.world.parts import MovingSolid
from platformer.world.physics.crushing import has_room
from platformer.world.world import World


def crush_and_return(world: World, roster: Roster) -> None:
    """To be called after the characters have moved, so that none loses its floor in the middle of a tick."""
    for identity in sorted(world.physics.crushed):
        crate = world.body(identity)
        if crate.enabled:
            world.set_enabled(identity, False)
            world.physics.crushed.add(identity)
            tell_nearest(roster, (crate.home_x + crate.dx, crate.home_y + crate.dy), "crate_crush", crate)
            crate.resume(0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        elif has_room(crate, world.regions, world.level.scale) and not any(_is_in(c, crate) for c in roster.everyone):
            world.set_enabled(identity, True)


def tell_nearest(roster: Roster, point: Point, event: str, subject: object) -> None:
    """Every event is some character's. What a crate does or suffers is that of the nearest player, or else bot."""
    if characters := roster.players or roster.characters:
        min(characters, key=lambda each: math.dist((each.x, each.y), point)).emit(event, subject)


def _is_in(character: Character, crate: MovingSolid) -> bool:
    return character.alive and any(piece.overlaps_box(*character.bounds) for piece in crate.pieces)
