"""The jumps that a character could make from where it stands."""

from typing import NamedTuple

from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character
from platformer.kcc.character.turning import screen_buttons
from platformer.kcc.input import JUMP, LEFT, RIGHT, Input
from platformer.level.model import Point
from platformer.simulation.simulation import Simulation

LONGEST = 3.0  # s


class Arc(NamedTuple):
    """The path of the feet, tick by tick, until they land, hang or die."""

    name: str
    points: tuple[Point, ...]


def jump_arcs(simulation: Simulation, character: Character) -> list[Arc]:
    """A tap and a full jump from rest, and one at top speed, all the way it faces; none if it cannot jump now.

    They are run in the simulation itself, which is then put back as it was. No signal is sent.
    """
    if not (character.alive and character.state.can_jump(character)):
        return []
    present, muted = simulation.snapshot(), simulation.signals.muted
    probes, character.probes, simulation.signals.muted = character.probes, None, True
    try:
        simulation.roster.players, simulation.roster.bots = [character], []
        simulation.game.hulls.gather()
        character.held = 0
        start, arcs = simulation.snapshot(), []
        for name, speed, jump in (("tap", 0.0, 0), ("full", 0.0, JUMP), ("running", character.max_speed, JUMP)):
            simulation.restore(start)
            with OwnFrame(character):
                character.vx = character.input_speed = speed * character.facing
            arcs.append(Arc(name, _flight(simulation, character, jump)))
        return arcs
    finally:
        simulation.restore(present)
        character.probes, simulation.signals.muted = probes, muted


def _flight(simulation: Simulation, character: Character, jump: int) -> tuple[Point, ...]:
    ahead = RIGHT if character.facing > 0 else LEFT
    points = [(character.x, character.y)]
    for tick in range(round(LONGEST / simulation.dt)):
        simulation.step(Input(screen_buttons(character.frame, ahead) | (jump if tick else JUMP)))
        points.append((character.x, character.y))
        if not character.alive or character.state.can_jump(character):
            break
    return tuple(points)
