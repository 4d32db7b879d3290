"""Finds the zones that a character has met on this tick, and tells their rules."""

from typing import Final

from platformer.kcc.character.data import NO_ZONES
from platformer.kcc.character.model import Character
from platformer.kcc.solver.casts import TOUCH
from platformer.simulation.things.binding import Binding
from platformer.simulation.things.things import Things
from platformer.world.parts import Zone

MOST_SAMPLES: Final = 1024


def meet_things(things: Things, character: Character) -> None:
    """Runs `leave`, then `enter` or `stay`, then `touch`."""
    x, y, half, height = character.upright_box()
    half, dx, dy = half + TOUCH, character.previous_x - character.x, character.previous_y - character.y
    left, right = (x + dx if dx < 0.0 else x) - half, (x + dx if dx > 0.0 else x) + half
    top, bottom = (y + dy if dy < 0.0 else y) - height - TOUCH, (y + dy if dy > 0.0 else y) + TOUCH
    before, now, against = character.zones, NO_ZONES, NO_ZONES
    for zone in character.zones_near(left, top, right, bottom):
        if zone.left > right or zone.right < left or zone.top > bottom or zone.bottom < top or not zone.enabled:
            continue
        binding = things.binding(zone)
        if not binding.solid and _overlapped(character, zone, dx, dy):
            now = [*now, zone]
        elif len(binding.touchers) > 0 and _is_against(things, binding, character):
            against = [*against, zone]
    if len(before) + len(now) + len(against) == 0:
        return
    character.zones = now
    for zone in before:
        if zone not in now:
            character.note("zone_exit", zone)
            things.binding(zone).leave(character)
    for zone in now:
        entered = zone not in before
        if entered:
            character.note("zone_enter", zone)
        if zone.enabled:
            things.binding(zone).overlap(character, entered)
    for zone in now:
        things.binding(zone).touch(character)
    for zone in against:
        things.binding(zone).touch(character)


def _is_against(things: Things, binding: Binding, character: Character) -> bool:
    thing = binding.pairs[0].thing
    own = things.game.character_of(thing)
    return (binding.solid or (own is not None and own.solid_sides != 0)) and thing.side(character) != ""


def _overlapped(character: Character, zone: Zone, dx: float, dy: float) -> bool:
    """If they have moved farther than the box's size, they are tried along the way too, so no speed skips a zone."""
    x, y, half, height = character.upright_box()
    samples = min(int(max((abs(dx) + zone.travel) / (half + half), (abs(dy) + zone.travel) / height)) + 1, MOST_SAMPLES)
    for sample in range(samples):
        at_x, at_y = x + dx * sample / samples, y + dy * sample / samples
        if zone.overlapped_box(sample / samples, at_x - half, at_y - height, at_x + half, at_y):
            return True
    return False
