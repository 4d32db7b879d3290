"""The built-in behaviours' sums, in the form that a game's own behaviours and states use."""

from platformer.kcc.character.model import Character
from platformer.kcc.character.motion import fall, run


def apply_running(character: Character) -> float:
    """Steers `vx` by one tick of input, with the controller's speed, acceleration and braking. Returns the px to go."""
    character.vx = character.input_speed = run(character, character.vx)
    return character.vx * character.dt


def apply_gravity(character: Character) -> float:
    """Adds one tick of gravity to `vy`, up to `max_fall`, unless it is on the ground. Returns the px to go down."""
    if character.grounded and character.vy >= 0.0:
        character.vy = 0.0
        return 0.0
    return fall(character)
