"""Changes to a character that are not moves: teleports, deaths, respawns and swaps of controller."""

from platformer.geometry.sweep import NEVER
from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.character.step import report_ground
from platformer.kcc.character.turning import set_frame
from platformer.kcc.solver.casts import TOUCH, fits, ray
from platformer.kcc.solver.ground import find_ground, leave_ground
from platformer.kcc.solver.overlap import free


def teleport(character: Character, x: float, y: float) -> None:
    """Puts its feet at a point, or as near as it fits, at rest."""
    character.last_x, character.last_y = character.x, character.y = float(x), float(y)
    character.carry_vx = character.carry_vy = character.vx = character.vy = character.input_speed = 0.0
    character.drift, character.shoved, character.dropping = 0.0, False, 0
    with OwnFrame(character):
        leave_ground(character)
        character.release()
        character.found.clear()
        _stand_on_two_way(character)
        settle(character)
    character.previous_x, character.previous_y = character.x, character.y


def _stand_on_two_way(character: Character) -> None:
    """Feet put on a two-way slope leave a corner of the box under it, and it would fall through."""
    x, y, margin = character.x, character.y, character.config.scale
    face = ray(character, "ground", x, y - margin, 0.0, 2.0 * margin, NEVER)
    if face is not None and face.oneway and face.ny <= character.config.floor_ny:
        lift = margin + character.half_width * character.config.steepest
        character.y -= lift
        if not (
            find_ground(character, lift + TOUCH)
            and fits(character, x, character.y, character.half_width, character.height)
        ):
            character.y = y
        character.found.clear()


def settle(character: Character) -> None:
    """Frees it and finds its ground anew, after it or the world has changed under it."""
    if character.state.intangible:
        return
    with OwnFrame(character):
        free(character)
        was_grounded = character.grounded
        if was_grounded or character.vx == character.vy == 0.0:
            landed = character.found.landed
            if not find_ground(character, TOUCH) and was_grounded:
                leave_ground(character)
            character.found.landed = landed
        if character.state.priority == 0:
            character.release()
        report_ground(character)


def kill(character: Character) -> None:
    """It dies where it is, and respawns on a later tick."""
    if character.alive:
        character.alive, character.dead_for = False, 0.0
        character.release()
        character.emit("death")


def respawn(character: Character) -> None:
    """Brings it back at its last checkpoint, standing tall and remembering nothing."""
    character.alive, character.health = True, character.full_health
    character.safe_for = character.stunned_for = 0.0
    character.release()
    character.memory = character.moveset.initial_memory.copy()
    character.height = character.config.height
    was_in_frame = character.leave_frame()
    if character.frame is not character.usual_frame:
        with OwnFrame(character):
            leave_ground(character)
        set_frame(character, character.usual_frame, character.x, character.y)
    teleport(character, character.respawn_x, character.respawn_y)
    if was_in_frame:
        character.enter_frame()
    character.emit("respawn")


def swap(character: Character, moveset: Moveset) -> None:
    """Gives it another controller. Position and velocity carry over, as do states and memories of the same name."""
    with OwnFrame(character):
        _swap(character, moveset)


def _swap(character: Character, moveset: Moveset) -> None:
    old, config = character.moveset, moveset.config
    state = moveset.states.get(character.state.name)
    resized = config.half_width != character.half_width or config.height != old.config.height
    if state is None or resized:
        character.release()
    if character.ground_ny > config.floor_ny and type(moveset.behaviour) is not type(old.behaviour):
        leave_ground(character)  # it was running on a wall or a roof
    remembered = dict(zip(old.memory_names, character.memory, strict=True))
    character.memory = [
        remembered.get(name, initial)
        for name, initial in zip(moveset.memory_names, moveset.initial_memory, strict=True)
    ]
    character.moveset = moveset
    character.follow_moveset()
    character.state = moveset.states[character.state.name]
    character.max_speed = config.max_speed
    was_low = character.height < old.config.height
    character.half_width, character.height = config.half_width, config.height
    if was_low or not fits(character, character.x, character.y, config.half_width, config.height):
        character.height = moveset.least_height  # under a roof it ducks, if it can, and is not thrown out
    settle(character)
