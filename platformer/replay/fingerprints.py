"""A tick's hash in a recording. It covers only what a player could see, so that it outlasts changes to the code."""

import struct
import zlib

from platformer.simulation.simulation import Simulation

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
    packed = struct.pack(f"<{len(numbers)}d", *[number + 0.0 for number in numbers])  # -0.0 counts as 0.0
    return zlib.crc32(packed + player.state.name.encode()).to_bytes(4, "little")[:CHECK_BYTES]
