"""The characters' share of a tick. Each is visited once, start to finish, because a crowd overflows the cache."""

from typing import Final

from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.character.placing import kill, respawn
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


def step_bots(bots: list[Bot], tick: int, switches: dict[str, Moveset], bottom: float, heard: bool) -> None:
    """Steps each bot on input of its own. Unless they are `heard`, their notices are dropped on the spot."""
    for bot in bots:
        character = bot.character
        step_character(character, bot.decide(tick), switches, bottom)
        if not heard and len(character.notices) > 0:
            character.notices = ()


def part_from_crates(characters: list[Character]) -> None:
    """A crate that gave way to one character may now be in another."""
    regions = characters[0].regions
    for rounds_left in range(MOST_ROUNDS, -1, -1):
        stamp = regions.stamp
        for character in characters:
            if _is_present(character) and not make_room(character, rounds_left > 0):
                _crush(character)
        if regions.stamp == stamp:
            break


def with_notices(characters: list[Character]) -> list[Character]:
    """Those with signals to send."""
    return [character for character in characters if len(character.notices) > 0]


def _is_present(character: Character) -> bool:
    return character.alive and not character.state.intangible


def _begin(character: Character) -> None:
    character.previous_x, character.previous_y = character.x, character.y
    character.query.clear()
    if len(character.events) > 0:
        character.events = ()
    if character.probes is not None:
        character.probes = []
    if not character.alive:
        character.dead_for += character.dt


def _crush(character: Character) -> None:
    character.emit("crush")
    kill(character)
