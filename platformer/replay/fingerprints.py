"""The hashes in a recording. They cover only what a player could see, so that they outlast changes to the code."""

import json
import math
import struct
import zlib

from platformer.level.fingerprint import level_hash
from platformer.level.model import Level
from platformer.simulation.simulation import Simulation
from platformer.simulation.things.loading import with_things
from platformer.simulation.things.rule_set import Rules

CHECK_BYTES = 2


def tick_check(simulation: Simulation) -> bytes:
    """A short hash of where everything is. It misses one difference in 65,536, which the next tick's then finds."""
    player = simulation.player
    numbers = [player.vx, player.vy, player.width, player.height, player.facing]
    numbers += [player.grounded, player.alive, player.finished, len(simulation.world.edits.disabled)]
    numbers += [character.x for character in simulation.characters]
    numbers += [character.y for character in simulation.characters]
    for body in simulation.world.bodies:
        numbers += (body.dx, body.dy, body.angle)
    words = player.state.name
    if simulation.rules.on:
        zones, everyone = simulation.world.moving_zones.all, simulation.roster.everyone
        numbers += [len(simulation.world.edits.added), *(character.health for character in simulation.players)]
        numbers += [math.fsum(each.x + each.y for each in everyone), math.fsum(zone.dx + zone.dy for zone in zones)]
        words += json.dumps([character.items for character in simulation.players], sort_keys=True)
    packed = struct.pack(f"<{len(numbers)}d", *[number + 0.0 for number in numbers])  # -0.0 counts as 0.0
    return zlib.crc32(packed + words.encode()).to_bytes(4, "little")[:CHECK_BYTES]


def map_hash(level: Level, rules: Rules) -> str:
    """A hash of all in a map that affects play under these rules."""
    return level_hash(with_things(level, rules), rules.matching if rules.on else None)
