"""The characters' share of a tick. Each is visited once, start to finish, because a crowd overflows the cache."""

from typing import Final

from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.character.placing import kill, respawn, settle
from platformer.kcc.character.step import act
from platformer.kcc.input import Input
from platformer.kcc.solver.riding import make_room, ride
from platformer.simulation.bots import Bot
from platformer.simulation.zones import visit_zones

MOST_ROUNDS: Final = 4


def step_character(character: Character, controls: Input, switches: dict[str, Moveset], bottom: float) -> None:
    """The solids that have just moved act on it, it acts on its input, and zones and the map's bottom act on it."""
    _begin(character)
    if _is_present(character) and not ride(character, character.dt):
        _crush(character)
    if character.alive:
        act(character, controls)
        if not character.state.intangible:
            visit_zones(character, switches)
            if character.y - character.height > bottom:
                kill(character)
        return
    character.held = controls.held
    if character.dead_for > character.config.respawn_delay + 1e-9:
        respawn(character)


def step_bots(bots: list[Bot], tick: int, switches: dict[str, Moveset], bottom: float) -> None:
    """Steps each bot on input of its own."""
    for bot in bots:
        step_character(bot.character, bot.decide(tick), switches, bottom)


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
