"""The built-in behaviours' sums, in the form that a game's own behaviours and states use."""

from platformer.kcc.character.model import Character
from platformer.kcc.character.motion import fall, run


def apply_running(character: Character) -> float:
    """Changes `vx` by one tick of the player's input, with the controller's speed, acceleration and braking.

    It returns how many px to move to the right, for `move_and_slide`.
    """
    character.vx = character.input_speed = run(character, character.vx)
    return character.vx * character.dt


def apply_gravity(character: Character) -> float:
    """Adds one tick of gravity to `vy`, up to `max_fall`, unless the character is on the ground.

    It returns how many px to move down, for `move_and_slide`.
    """
    if character.grounded and character.vy >= 0.0:
        character.vy = 0.0
        return 0.0
    return fall(character)
