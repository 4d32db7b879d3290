"""The characters' share of a tick. Each is visited once, start to finish, because a crowd overflows the cache."""

from typing import Final

from platformer.kcc.character.memory import EXPIRED
from platformer.kcc.character.model import Character
from platformer.kcc.character.placing import kill, respawn, settle
from platformer.kcc.character.step import act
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
        _step_player(things, player, inputs[index] if index < len(inputs) else NO_INPUT, bottom)
    for bot in roster.bots:
        _step_player(things, bot.character, bot.decide(tick), bottom)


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
            _step_player(things, character, controls.get(character.id, NO_INPUT), bottom)
        hulls.follow(character, character.x - character.previous_x, character.y - character.previous_y)


def _turn(character: Character) -> tuple[bool, float]:
    return (False, -character.y) if character.solid_sides != 0 else (True, 0.0)


def _step_player(things: Things, character: Character, controls: Input, bottom: float) -> None:
    """The solids that have just moved act on it, it acts on its input, and things and the map's bottom act on it."""
    _begin(character)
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
        if character.y - character.height > bottom:
            kill(character)


def _step_actor(things: Things, actor: Actor, bottom: float) -> None:
    """Its rule steers it, and its thing follows it. It meets no things, and is gone for good when it dies."""
    game, character, pair = things.game, actor.character, things.deciders.get(actor.thing_id)
    if pair is None or not pair.thing.present:
        character.previous_x, character.previous_y = character.x, character.y
        return
    controls = pair.rule.decide(game, pair.thing, character)
    _begin(character)
    if _move(character, controls) and character.y - character.height <= bottom:
        game.move(pair.thing, character.x, character.y)
    else:
        game.remove(pair.thing)


def _move(character: Character, controls: Input) -> bool:
    """False if it is dead, or the world's motion has just crushed it."""
    if _is_present(character) and not ride(character, character.dt):
        _crush(character)
    if not character.alive:
        return False
    act(character, controls)
    return True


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
            if _is_present(character) and not make_room(character, rounds_left > 0):
                _crush(character)
        if regions.stamp == stamp:
            break


def find_footing(characters: list[Character], left: float, top: float, right: float, bottom: float) -> None:
    """Frees those that a change in these bounds has buried, and finds new ground for those whose ground it touched."""
    left, top, right, bottom = left - 1.0, top - 1.0, right + 1.0, bottom + 1.0
    for each in characters:
        ground = each.ground
        near = left <= each.x + each.half_width and each.x - each.half_width <= right
        if (near and top <= each.y and each.y - each.height <= bottom) or (
            ground is not None
            and left <= ground.right
            and ground.left <= right
            and top <= ground.bottom
            and ground.top <= bottom
        ):
            settle(each)


def with_events(characters: list[Character]) -> list[Character]:
    """Those with anything in their log."""
    return [character for character in characters if len(character.log) > 0]


def _is_present(character: Character) -> bool:
    return character.alive and not character.state.intangible


def _begin(character: Character) -> None:
    character.previous_x, character.previous_y = character.x, character.y
    character.state_before = character.state
    character.query.clear()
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
