"""One tick of one character, after the world has carried and pushed it."""

from typing import Final

from platformer.kcc.character.model import Character
from platformer.kcc.input import DOWN, JUMP, UP, Input
from platformer.kcc.solver.ground import drop_through

ROUNDING: Final = 1e-6


def act(character: Character, controls: Input) -> None:
    """Runs its behaviour and abilities on this tick's input, and moves it."""
    moveset = character.moveset
    character.yet_to_move = True
    _read(character, controls)
    _follow_ground(character)
    moveset.behaviour.update(character)
    link = moveset.before
    while link is not None:
        link.ability.before(character)
        link = link.rest
    for zone in character.zones:
        if zone.reaction is not None and zone.enabled:
            zone.reaction.before(character)
    for state in moveset.takeovers:
        if state.priority > character.state.priority and state.wants(character):
            character.enter(state)
            break
    _drop_or_jump(character)
    character.shoved = False

    if character.state.priority == 0:
        moveset.behaviour.move(character)
    else:
        character.state.update(character)
    character.yet_to_move = False

    _follow_ground(character)
    report_ground(character)
    _announce(character)
    link = moveset.after
    while link is not None:
        link.ability.after(character)
        link = link.rest
    _weigh_down(character)
    character.last_x, character.last_y = character.x, character.y


def _read(character: Character, controls: Input) -> None:
    held = controls.held
    character.pressed = (held & ~character.held) | controls.taps
    character.held = held
    character.axis_x = controls.axis
    character.axis_y = (1.0 if held & DOWN else 0.0) - (1.0 if held & UP else 0.0)
    if controls.axis != 0.0 and character.state.priority == 0:
        character.facing = 1 if controls.axis > 0.0 else -1
    character.wants_jump = character.pressed & JUMP != 0
    character.reset_scales()


def _follow_ground(character: Character) -> None:
    state, behaviour = character.state, character.moveset.behaviour
    if state is (behaviour.jumping if character.grounded else behaviour.grounded):
        character.release()


def _drop_or_jump(character: Character) -> None:
    asks_to_drop = character.axis_y > 0.0 and (character.wants_jump or character.config.drop_on_down)
    if asks_to_drop and character.state.priority == 0 and drop_through(character):
        character.wants_jump = False
        character.release()
        character.emit("drop")
    elif character.wants_jump:
        if character.state.can_jump(character):
            character.jump()
            return
        if character.shoved and character.state.priority == 0:
            jump_while_thrown(character)
            return
        for ability in character.moveset.offer_jump:
            if ability.offer_jump(character):
                return


def jump_while_thrown(character: Character) -> None:
    """It was thrown between two ticks, so its feet are still there to push off, and the two speeds add."""
    thrown = character.vy
    character.jump()
    character.vy += thrown


def report_ground(character: Character) -> None:
    """Completes the query result."""
    query, ground = character.found, character.ground
    query.region = character.region
    query.on_floor = ground is not None
    if ground is not None:
        query.touching, query.nx, query.ny = True, character.ground_nx, character.ground_ny
        query.dynamic = query.dynamic or ground.solid.dynamic


def _announce(character: Character) -> None:
    query = character.found
    if query.landed:
        character.emit("land", character.floor or query.landed_on)
    if query.blocked_speed > character.config.ccd_threshold + ROUNDING:
        character.emit("tunneling_corrected")
    if character.walked >= character.next_footstep - ROUNDING:
        character.next_footstep = character.walked + character.config.footstep_distance
        floor = character.floor
        if floor is not None:
            character.emit("footstep", floor.surface)


def _weigh_down(character: Character) -> None:
    ground = character.ground
    body = character.anchor if ground is None else ground.body
    if body is not None and body.pivoted:
        weight = character.config.mass * character.config.gravity * character.dt
        body.apply_impulse(0.0, weight, character.x, character.y)
