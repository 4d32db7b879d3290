"""A guide for each situation, since keys and switches change both the walls and what is worth going to."""

from collections.abc import Callable, Sequence
from typing import Final

from platformer.design.reach.explore.guide import Distance, Guide, Link
from platformer.design.reach.state.situation import Situation
from platformer.level.model import Bounds
from platformer.simulation.simulation import Simulation

MOST_GUIDES: Final = 40  # each takes as long to make as some thousands of ticks
COARSE: Final = 12_000  # cells in any but the first

Distances = Callable[[Situation], Distance]


class Guides:
    """They lead to the target, or to the nearest thing that could change the situation."""

    def __init__(self, simulation: Simulation, targets: list[Bounds], links: list[Link]) -> None:
        self._simulation, self._targets, self._links = simulation, targets, links
        self._plain = Guide(simulation.world, simulation.player.config, links)
        self._own: dict[Situation, Guide] = {}
        self._elsewhere = False
        self.aim(None)

    def aim(self, areas: Sequence[Bounds] | None) -> None:
        """Makes all lead to these instead; None undoes that."""
        self._elsewhere = areas is not None
        self._plain.aim(self._targets if areas is None else areas)

    def of(self, situation: Situation) -> Distance:
        """The first call for a situation must be made while the simulation is in it."""
        if (situation.aims or situation.depth) and situation not in self._own and len(self._own) < MOST_GUIDES:
            world, config = self._simulation.world, self._simulation.player.config
            guide = self._own[situation] = Guide(world, config, self._links, COARSE)
            guide.aim([*self._targets, *situation.aims])
        return (self._plain if self._elsewhere else self._own.get(situation, self._plain)).distance
