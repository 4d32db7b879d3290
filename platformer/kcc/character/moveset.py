"""A controller made ready to run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from platformer.kcc.character.protocol import Ability, Behaviour, Part, State
from platformer.kcc.config import Config

if TYPE_CHECKING:
    from platformer.kcc.controllers.controller import Controller


class Moveset:
    """A controller's config, behaviour and abilities at one level's scale; characters share it."""

    def __init__(
        self,
        controller: Controller,
        config: Config,
        behaviour: Behaviour,
        abilities: dict[str, Ability],
        extra_states: list[State],
    ) -> None:
        self.controller = controller
        self.config = config
        self.behaviour = behaviour
        self.abilities = abilities  # in the order in which they run
        ordered = list(abilities.values())
        states = [*behaviour.states, *[state for ability in ordered for state in ability.states], *extra_states]
        self.states = {state.name: state for state in [behaviour.grounded, behaviour.jumping, *states]}
        self.holds_ladder_tops = any(ability.holds_ladder_tops for ability in ordered)
        self.least_height = min([config.height, *[a.least_height for a in ordered if a.least_height > 0.0]])

        # A hook that is not overridden costs nothing per tick.
        self.takeovers = sorted([s for s in states if _overrides(s, State, "wants")], key=_urgency)
        self.before = [ability for ability in ordered if _overrides(ability, Ability, "before")]
        self.offer_jump = [ability for ability in ordered if _overrides(ability, Ability, "offer_jump")]
        self.after = [ability for ability in ordered if _overrides(ability, Ability, "after")]
        self.on_event = [ability for ability in ordered if _overrides(ability, Ability, "on_event")]

        self.memory_names: list[str] = []
        self.initial_memory: list[float] = []
        self._house(type(behaviour).__name__, behaviour)
        for name, ability in abilities.items():
            self._house(name, ability)
        for name, state in self.states.items():
            self._house(f"{name} state", state)

    def _house(self, owner: str, part: Part) -> None:
        for memory in part.memories:
            memory.index = len(self.memory_names)
            self.memory_names.append(f"{owner}.{memory.name}")
            self.initial_memory.append(memory.initial)


def _urgency(state: State) -> int:
    return -state.priority


def _overrides(part: Part, base: object, hook: str) -> bool:
    return getattr(type(part), hook) is not getattr(base, hook)
