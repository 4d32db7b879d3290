"""The characters' share of a tick. Each is visited once, start to finish, because a crowd overflows the cache."""

from typing import Final

from platformer.geometry.frame import UPRIGHT, Bounds
from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.memory import EXPIRED
from platformer.kcc.character.model import Character
from platformer.kcc.character.placing import kill, respawn, settle
from platformer.kcc.character.step import act
from platformer.kcc.character.turning import own_input
from platformer.kcc.input import NO_INPUT, Input
from platformer.kcc.solver.riding import make_room, ride
from platformer.simulation.meeting import meet_things
from platformer.simulation.roster import Actor
from platformer.simulation.things.things import Things

MOST_ROUNDS: Final = 4


def step_characters(things: Things, inputs: tuple[Input, ...]) -> None:
    """The characters of things go first, then players, then bots."""
    game = things.game
    roster, bottom, tick = game.roster, game.level.bounds[3], game.tick
    if len(game.hulls.characters) > 0:
        _step_from_the_bottom_up(things, inputs, bottom)
        return
    for actor in roster.actors:
        _step_actor(things, actor, bottom)
    for index, player in enumerate(roster.players):
        _step_player(things, player, inputs[index] if index < len(inputs) else NO_INPUT, bottom, True)
    for bot in roster.bots:
        _step_player(things, bot.character, bot.decide(tick), bottom, False)


def _step_from_the_bottom_up(things: Things, inputs: tuple[Input, ...], bottom: float) -> None:
    """Solid characters go before the rest, the lowest first, so that a rider is carried on the same tick."""
    roster, hulls = things.game.roster, things.game.hulls
    actors = {actor.character.id: actor for actor in roster.actors}
    controls = {player.id: each for player, each in zip(roster.players, inputs, strict=False)}
    controls.update({bot.character.id: bot.decide(things.game.tick) for bot in roster.bots})
    hulls.follow_all()
    for character in sorted(roster.everyone, key=_turn):
        if character.id in actors:
            _step_actor(things, actors[character.id], bottom)
        else:
            _step_player(things, character, controls.get(character.id, NO_INPUT), bottom, character in roster.players)
        hulls.follow(character, character.x - character.previous_x, character.y - character.previous_y)


def _turn(character: Character) -> tuple[bool, float]:
    return (False, -character.own(character.x, character.y)[1]) if character.solid_sides != 0 else (True, 0.0)


def _step_player(things: Things, character: Character, controls: Input, bottom: float, on_screen: bool) -> None:
    """The solids that have just moved act on it, it acts on its input, and things and the map's bottom act on it.

    A player's directions are those `on_screen`, and a bot's are its own.
    """
    _begin(character)
    if character.frame is not UPRIGHT and on_screen:
        controls = own_input(character.frame, controls)
    if character.safe_for > 0.0:
        controls = _recover(character, controls)
    if not _move(character, controls):
        character.held = controls.held
        if character.dead_for > character.config.respawn_delay + 1e-9:
            respawn(character)
    elif not character.state.intangible:
        meet_things(things, character)
        for rule in things.followers:
            if character.alive:
                rule.after(things.game, character)
        if _has_fallen_out(character, bottom):
            kill(character)


def _step_actor(things: Things, actor: Actor, bottom: float) -> None:
    """Its rule steers it, and its thing follows it. It meets no things, and is gone for good when it dies."""
    game, character, pair = things.game, actor.character, things.deciders.get(actor.thing_id)
    if pair is None or not pair.thing.present:
        character.previous_x, character.previous_y = character.x, character.y
        return
    with OwnFrame(character):
        controls = pair.rule.decide(game, pair.thing, character)
    _begin(character)
    if _move(character, controls) and not _has_fallen_out(character, bottom):
        x, y, _, _ = character.upright_box()
        game.move(pair.thing, x, y)
    else:
        game.remove(pair.thing)


def _move(character: Character, controls: Input) -> bool:
    """False if it is dead, or the world's motion has just crushed it."""
    character.enter_frame()
    try:
        if _is_present(character) and not ride(character, character.dt):
            _crush(character)
        if not character.alive:
            return False
        act(character, controls)
        return True
    finally:
        character.yet_to_move = False
        character.leave_frame()


def _has_fallen_out(character: Character, bottom: float) -> bool:
    """Whether it is past the side of the map that its gravity points to."""
    if character.frame is not UPRIGHT:
        return character.own(character.x, character.y)[1] - character.height > _own_bottom(character)
    return character.y - character.height > bottom


def _own_bottom(character: Character) -> float:
    return float(character.world.regions_in(character.frame).terrain.bounds[3])


def _recover(character: Character, controls: Input) -> Input:
    """Counts down the time after a hurt. While it is stunned, it heeds no input."""
    stunned, dt = character.stunned_for > 0.0, character.dt
    character.safe_for = character.safe_for - dt if character.safe_for - dt > EXPIRED else 0.0
    character.stunned_for = character.stunned_for - dt if character.stunned_for - dt > EXPIRED else 0.0
    return NO_INPUT if stunned else controls


def part_from_crates(characters: list[Character]) -> None:
    """A crate that gave way to one character may now be in another."""
    if len(characters) == 0:
        return
    regions = characters[0].regions
    for rounds_left in range(MOST_ROUNDS, -1, -1):
        stamp = regions.stamp
        for character in characters:
            character.enter_frame()
            if _is_present(character) and not make_room(character, rounds_left > 0):
                _crush(character)
            character.leave_frame()
        if regions.stamp == stamp:
            break


def find_footing(characters: list[Character], left: float, top: float, right: float, bottom: float) -> None:
    """Frees those that a change in these bounds has buried, and finds new ground for those whose ground it touched."""
    for each in characters:
        near, ground = each.frame.own_bounds(left - 1.0, top - 1.0, right + 1.0, bottom + 1.0), each.ground
        x, y = each.own(each.x, each.y)
        if _meet(near, x - each.half_width, y - each.height, x + each.half_width, y) or (
            ground is not None and _meet(near, ground.left, ground.top, ground.right, ground.bottom)
        ):
            settle(each)


def _meet(box: Bounds, left: float, top: float, right: float, bottom: float) -> bool:
    return box[0] <= right and left <= box[2] and box[1] <= bottom and top <= box[3]


def with_events(characters: list[Character]) -> list[Character]:
    """Those with anything in their log."""
    return [character for character in characters if len(character.log) > 0]


def _is_present(character: Character) -> bool:
    return character.alive and not character.state.intangible


def _begin(character: Character) -> None:
    character.previous_x, character.previous_y = character.x, character.y
    character.state_before = character.state
    character.found_before.copy_from(character.found)
    character.found.clear()
    if len(character.log) > 0:
        now = character.world.tick
        character.log = tuple([each for each in character.log if each[0] >= now])
    if character.probes is not None:
        character.probes = []
    if not character.alive:
        character.dead_for += character.dt


def _crush(character: Character) -> None:
    character.emit("crush")
    kill(character)
