"""Takes crushed crates out of the world, and puts each back at its place in the map once that is free."""

from platformer.kcc.character.model import Character
from platformer.level.model import MapObject
from platformer.world.parts import MovingSolid
from platformer.world.physics.crushing import has_room
from platformer.world.world import World


def crush_and_return(world: World, characters: list[Character]) -> None:
    """To be called after the characters have moved, so that none loses its floor in the middle of a tick."""
    for identity, tick in sorted(world.physics.crushed.items()):
        crate = world.body(identity)
        if crate.enabled:
            world.set_enabled(identity, False)
            world.physics.crushed[identity] = tick
            crate.resume(0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
        elif has_room(crate, world.regions, world.level.scale) and not any(_is_in(each, crate) for each in characters):
            world.set_enabled(identity, True)


def crushed_now(world: World) -> list[MapObject]:
    """The crates that were crushed on this tick."""
    crushed = world.physics.crushed
    return [world.placed[identity].item for identity in sorted(crushed) if crushed[identity] == world.tick]


def _is_in(character: Character, crate: MovingSolid) -> bool:
    left, right = character.x - character.half_width, character.x + character.half_width
    top, bottom = character.y - character.height, character.y
    return character.alive and any(piece.overlaps_box(left, top, right, bottom) for piece in crate.pieces)
