"""States, and the resting places that they are sorted into. Each refers to the others, so they share a file."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from platformer.design.reach.explore.actions import Action
from platformer.design.reach.state.situation import Situation
from platformer.level.model import Point
from platformer.simulation.simulation import Snapshot

Changes = tuple[tuple[int, int], ...]  # ticks in rising order, each with the buttons held from then on


class Moment(NamedTuple):
    """A state, and the buttons that were held as it came about."""

    snapshot: Snapshot
    held: int

    @property
    def tick(self) -> int:
        """When it is."""
        return self.snapshot.tick


class Node:
    """A state, known by how it is got to from an earlier one."""

    def __init__(self, parent: Node | None, action: Action, ticks: int, grade: int = 0) -> None:
        self.parent, self.action, self.ticks = parent, action, ticks
        self.grade = grade
        self.trail: Trail  # set by whoever means to go on from it
        self.actions: list[Action] = []
        self.tried = 0  # how many of them
        self.passed = False  # `action` has already been held on from here
        self.snapshot: Snapshot | None = None  # most are never tried, so it is made on first use

    def on(self, action: Action, ticks: int, trail: Trail, grade: int = 0) -> Node:
        """The state that an action leads to from this one."""
        node = Node(self, action, ticks, grade)
        node.trail = trail
        return node

    def history(self) -> list[int]:
        """The buttons held on each tick from the start."""
        held: list[int] = []
        node = self
        while node.parent is not None:
            if node.ticks > 0:
                held += [node.action.held] * (node.ticks - 1) + [node.action.first]
            node = node.parent
        return held[::-1]


class Spot:
    """A resting place, about as wide as the player, in one situation."""

    def __init__(self, key: Hashable, feet: Point, situation: Situation, manner: Hashable) -> None:
        self.key, self.feet, self.situation = key, feet, situation
        self.manner = manner  # how it rests there: standing, crouched, on a ladder
        self.is_respawn = False
        self.wins = False  # a way to the target is known, with no death
        self.visits: dict[int, Visit] = {}  # by checkpoint
        self.sources: dict[Spot, None] = {}  # an ordered set, as are the others
        self.walks: dict[Spot, None] = {}
        self.leaps: dict[Spot, dict[tuple[int, ...], Leap]] = {}  # the simplest for each series of presses

    @property
    def ground(self) -> Hashable:
        """The same for spots that differ only in their situation. None for a respawn."""
        return self.key[0] if isinstance(self.key, tuple) and not self.is_respawn else None


class Visit:
    """A spot as it is to a player with one checkpoint, which decides where a death leads."""

    def __init__(self, spot: Spot, checkpoint: int, node: Node) -> None:
        self.spot, self.checkpoint = spot, checkpoint
        self.node = node  # the first state that came here
        self.safe = spot.wins  # a way to the target is known, if need be by dying
        self.sources: dict[Visit, None] = {}
        self.targets: dict[Visit, None] = {}


class Trail(NamedTuple):
    """When and how a state last rested, and what has been pressed since."""

    visit: Visit
    tick: int
    point: Point  # from what it rode on, if anything
    speed: float  # px/s
    held: int
    changes: Changes


class Leap(NamedTuple):
    """One way from a spot to another that is more than a walk."""

    start: Trail
    ticks: int

    @property
    def effort(self) -> tuple[int, int]:
        """Less is simpler."""
        return len(self.start.changes), self.ticks
