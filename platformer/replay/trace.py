"""The trace: a character's state after each tick, as a line of JSON."""

import json

from platformer.kcc.character.model import Character


def trace_line(tick: int, character: Character) -> str:
    """One line. A tick with a footstep on a named surface also has `surface`."""
    line = {
        "tick": tick,
        "x": character.x,
        "y": character.y,
        "vx": character.vx + 0.0,  # turns -0.0 into 0.0
        "vy": character.vy + 0.0,
        "width": character.width,
        "height": character.height,
        "facing": character.facing,
        "grounded": character.grounded,
        "state": character.state.name,
        "events": list(character.events),
    }
    if "footstep" in character.events and character.floor is not None and character.floor.surface:
        line["surface"] = character.floor.surface
    return json.dumps(line)
