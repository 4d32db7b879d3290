"""What all the searches of one level share."""

import copy
import functools
import math
from collections.abc import Callable
from typing import Final

from platformer.design.reach.budget import Budget
from platformer.design.reach.explore.actions import Repertoire
from platformer.design.reach.explore.graph import Graph
from platformer.design.reach.explore.nodes import Moment, Node
from platformer.design.reach.state.charges import Charges
from platformer.design.reach.state.nearby import Nearby
from platformer.design.reach.state.rhythms import find_rhythms
from platformer.design.reach.state.situation import Situations
from platformer.kcc.input import Input
from platformer.simulation.simulation import Simulation
from platformer.world.parts import Face, Zone

FOOTPRINT: Final = 8.0  # px at scale 1
_input: Final = functools.cache(Input)

Footprint = tuple[int, float, int]


def footprint(face: Face, column: int) -> Footprint:
    """Names a piece of ground by its line, since an edit makes faces anew. A body is all one piece."""
    if face.body is not None:
        return face.body.id, math.inf, 0
    return round(face.nx * face.ax + face.ny * face.ay), round(face.nx, 3), column


class Context:
    """A simulation, the budget for stepping it, and all that has been found in it from its present moment on."""

    def __init__(self, simulation: Simulation, budget: Budget, at_target: Callable[[], bool], in_play: bool) -> None:
        """With `in_play` it goes as in a game: the dead come back, and nothing follows the target."""
        self.simulation, self.budget, self.at_target, self.in_play = simulation, budget, at_target, in_play
        self.charges, self.situations, self.nearby = Charges(), Situations(simulation), Nearby(simulation)
        self.rhythms = find_rhythms(simulation)
        self.graph = Graph(simulation, self.situations, self.charges)
        self.touched: set[int] = set()  # the ids of the zones that the player has got to
        self.footprints: set[Footprint] = set()
        self._column = FOOTPRINT * simulation.level.scale
        self._repertoires: dict[str, Repertoire] = {}

    def aside(self, at_target: Callable[[], bool]) -> "Context":
        """One with a graph of its own, which starts at the simulation's present moment."""
        other = copy.copy(self)
        other.at_target, other.in_play = at_target, False
        other.graph = Graph(self.simulation, self.situations, self.charges)
        return other

    def repertoire(self) -> Repertoire:
        """The actions of the player's present controller."""
        controller = self.simulation.player.moveset.controller
        repertoire = self._repertoires.get(controller.name)
        if repertoire is None:
            repertoire = self._repertoires[controller.name] = Repertoire(
                controller, sum(self.simulation.rules.bits.values())
            )
        return repertoire

    def step(self, held: int) -> None:
        """Runs a tick, and pays for it."""
        self.simulation.step(_input(held))
        self.budget.ticks += 1

    def now(self) -> Moment:
        """The simulation's present moment."""
        return Moment(self.simulation.snapshot(), self.simulation.player.held)

    def go_to(self, node: Node) -> None:
        """Puts the simulation into a state."""
        if node.snapshot is not None:
            self.simulation.restore(node.snapshot)
        elif node.parent is not None:
            self.go_to(node.parent)
            for tick in range(node.ticks):
                self.step(node.action.held if tick > 0 else node.action.first)
            node.snapshot = self.simulation.snapshot()

    def note_contacts(self) -> None:
        """Notes what the player stands on and touches."""
        player = self.simulation.player
        if player.ground is not None and player.alive:
            self.footprints.add(footprint(player.ground, math.floor(player.x / self._column)))
        for zone in player.zones:
            self.touched.add(zone.id)
        for _, _, subject in player.log:  # a pickup is gone by the end of the tick on which it is taken
            if isinstance(subject, Zone):
                self.touched.add(subject.id)
