"""The characters' share of a tick."""

from typing import Final

from platformer.kcc.character import Character
from platformer.kcc.input import Input
from platformer.kcc.moveset import Moveset
from platformer.kcc.placing import kill, respawn
from platformer.kcc.riding import make_room, ride
from platformer.kcc.step import act
from platformer.simulation.bots import Bot
from platformer.simulation.zones import visit_zones

MOST_ROUNDS: Final = 4


def carry_and_push(characters: list[Character]) -> None:
    """Begins their tick, and lets the solids that have just moved act on them."""
    if len(characters) == 0:
        return
    regions = characters[0].regions
    stamp = regions.stamp
    for character in characters:
        _begin(character)
        if _is_present(character) and not ride(character, character.dt):
            _crush(character)
    for attempts_left in range(MOST_ROUNDS, -1, -1):  # a crate that gave way to one may be in another
        if regions.stamp == stamp:
            break
        stamp = regions.stamp
        for character in characters:
            if _is_present(character) and not make_room(character, attempts_left > 0):
                _crush(character)


def move_bots(bots: list[Bot], tick: int, switches: dict[str, Moveset], bottom: float) -> None:
    """Moves each bot on input of its own."""
    for bot in bots:
        move(bot.character, bot.decide(tick), switches, bottom)
        bot.turn_at_wall()


def move(character: Character, controls: Input, switches: dict[str, Moveset], bottom: float) -> None:
    """Moves one character, and lets zones and the map's bottom edge act on it."""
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


def with_notices(characters: list[Character]) -> list[Character]:
    """Those with signals to send."""
    return [character for character in characters if len(character.notices) > 0]


def _is_present(character: Character) -> bool:
    return character.alive and not character.state.intangible


def _begin(character: Character) -> None:
    character.previous_x, character.previous_y = character.x, character.y
    character.query.clear()
    if len(character.events) > 0:
        character.events = []
    if character.probes is not None:
        character.probes = []
    if not character.alive:
        character.dead_for += character.dt


def _crush(character: Character) -> None:
    character.emit("crush")
    kill(character)
