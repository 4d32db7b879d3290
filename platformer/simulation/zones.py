"""What zones do to the characters in them."""

import math
from typing import Final

from platformer.kcc.character.data import NO_ZONES
from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.character.placing import kill, swap
from platformer.kcc.solver.casts import cover
from platformer.level.model import Level
from platformer.level.roles import Role
from platformer.world.parts import Zone

MOST_SAMPLES: Final = 256


def visit_zones(character: Character, switches: dict[str, Moveset]) -> None:
    """Finds the zones that it has overlapped on this tick, and lets them act. `switches` are the zones' presets."""
    before = character.zones
    now = _overlapped(character)
    if now is None:
        if len(before) == 0:
            return
        now = NO_ZONES
    for zone in before:
        if zone not in now:
            character.note("zone_exit", zone)
    character.zones = now
    for zone in now:
        entered = zone not in before
        if entered:
            character.note("zone_enter", zone)
            _enter(character, zone, switches)
        if zone.role == "spring" and (entered or character.grounded):
            _spring(character, zone, entered)
    if character.zone("hazard") is not None:
        kill(character)


def _overlapped(character: Character) -> list[Zone] | None:
    """A box that has moved farther than its own size is tried along the way too, so that it cannot skip a zone."""
    x, y, half, height = character.x, character.y, character.half_width, character.height
    dx, dy = character.previous_x - x, character.previous_y - y
    left, right = (x + dx if dx < 0.0 else x) - half, (x + dx if dx > 0.0 else x) + half
    top, bottom = (y + dy if dy < 0.0 else y) - height, y + dy if dy > 0.0 else y
    found: list[Zone] | None = None
    for zone in cover(character, left, top, right, bottom).zones:
        if zone.left > right or zone.right < left or zone.top > bottom or zone.bottom < top:
            continue
        samples = min(int(max(abs(dx) / (half + half), abs(dy) / height)) + 1, MOST_SAMPLES)
        for sample in range(samples):
            at_x, at_y = x + dx * sample / samples, y + dy * sample / samples
            if zone.overlaps_box(at_x - half, at_y - height, at_x + half, at_y):
                if found is None:
                    found = []
                found.append(zone)
                break
    return found


def _enter(character: Character, zone: Zone, switches: dict[str, Moveset]) -> None:
    if zone.role == "checkpoint" and zone != character.checkpoint:
        character.checkpoint = zone
        character.respawn_x, character.respawn_y = zone.source.feet
        character.emit("checkpoint", zone)
    elif zone.role == "goal" and not character.finished:
        character.finished = True
        character.emit("goal", zone)
    preset = zone.source.properties.get("controller")
    if preset and switches[str(preset)].controller.name != character.moveset.controller.name:
        swap(character, switches[str(preset)])
        character.emit("swap", zone)


def spring_speed(level: Level, zone: Zone) -> float:
    """In px/s. Raises InputError if the map's value is no use."""
    return level.role_number(Role.SPRING, "speed", zone.source.properties, f"object {zone.id}")


def _spring(character: Character, zone: Zone, entered: bool) -> None:
    """Sets the speed along the spring, and keeps the speed across it."""
    angle = math.radians(zone.source.rotation)
    ux, uy = round(math.sin(angle), 12), round(-math.cos(angle), 12)
    if entered or uy < 0.0:
        gain = spring_speed(character.world.level, zone) - (character.vx * ux + character.vy * uy)
        character.launch(character.vx + ux * gain, character.vy + uy * gain)
        character.emit("spring", zone)
