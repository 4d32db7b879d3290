"""What several abilities share."""

from typing import Final

from platformer.kcc.character.model import Character
from platformer.kcc.solver.casts import sweep
from platformer.world.parts import Face

WALL_NY: Final = 0.26  # a face within 15 degrees of upright can be slid down and jumped from
SPARE_BUTTONS: Final = ("sprint", "dash", "attack", "strafe", "turn")  # that a setting may give to an ability


def sign(value: float) -> float:
    """-1, 0 or 1."""
    return 1.0 if value > 0.0 else -1.0 if value < 0.0 else 0.0


def face_input(character: Character) -> None:
    """Turns it the way that the stick points, if it does."""
    if character.axis_x != 0.0:
        character.facing = 1 if character.axis_x > 0.0 else -1


def hand_back(character: Character) -> None:
    """Ends a state before the move, so that the behaviour acts on this very tick's input."""
    character.release()
    face_input(character)


def has_footing(character: Character) -> bool:
    """Whether it is on the ground, a ledge or a ladder, which gives back what is counted in the air."""
    return character.grounded or character.state.can_jump(character)


def is_by_wall(character: Character, side: float, reach: float) -> bool:
    """Whether a wall is within `reach` px on one side."""
    return wall_beside(character, side, reach) is not None


def wall_beside(character: Character, side: float, reach: float) -> Face | None:
    """The wall within `reach` px on one side, with the sweep to it left in `character.hit`."""
    face = sweep(character, character.x, character.y, side * reach, 0.0)
    return face if face is not None and gives_hold(face) and abs(character.hit.ny) <= WALL_NY else None


def gives_hold(face: Face) -> bool:
    """Whether it is a solid's. The map's edges, which cannot be seen, give no hold."""
    return not face.oneway and (face.solid.source is not None or face.solid.layer != "map edge")


def jump_from_air(character: Character, strength: float) -> None:
    """Takes off with a share of the usual speed. A faster rise, such as a spring's, is kept."""
    before = character.vy
    character.vy = 0.0
    character.jump()
    character.vy *= strength
    if before < min(character.vy, -character.config.jump_impulse):
        character.launch(character.vx, before)
