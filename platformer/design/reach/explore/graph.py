"""The resting places found so far, the moves between them, and which of them lead to the target."""

import math
from collections.abc import Hashable
from typing import Final

from platformer.design.reach.explore.actions import NOTHING, Action
from platformer.design.reach.explore.nodes import Leap, Node, Spot, Trail, Visit
from platformer.design.reach.state.charges import Charges
from platformer.design.reach.state.situation import Situations
from platformer.kcc.character.model import Character
from platformer.kcc.input import DOWN, LEFT, RIGHT, SPRINT, UP
from platformer.level.model import Point
from platformer.simulation.simulation import Simulation

STEERING: Final = LEFT | RIGHT | UP | DOWN | SPRINT
NO_CHECKPOINT: Final = 0


def footing(character: Character) -> Point:
    """Where its feet are, less the travel of whatever it rides."""
    body = character.anchor if character.ground is None else character.ground.body
    return (character.x, character.y) if body is None else (character.x - body.dx, character.y - body.dy)


def meets_crate(character: Character) -> bool:
    """Whether it has just walked into one. People jump over a crate in their way, and pushing is slow to simulate."""
    wall = character.query.wall
    return wall is not None and wall.body is not None and wall.body.dynamic and not wall.body.pivoted


class Graph:
    """Follows the simulation's player, and notes each step from one spot to another."""

    def __init__(self, simulation: Simulation, situations: Situations, charges: Charges) -> None:
        self.spots: dict[Hashable, Spot] = {}
        self.visits: list[Visit] = []
        self._simulation, self._player = simulation, simulation.player
        self._situations, self._charges = situations, charges
        self.cell = 2.0 * self._player.half_width  # px; any wider, and a spot could lie on both sides of a wall
        self.origin = Node(None, NOTHING, 0)
        self.origin.snapshot = simulation.snapshot()
        self.start = self._spot(self.key() or "start")
        self.origin.trail = self._rest(self._visit(self.start, self.origin, NOTHING, 0))
        self.target = Spot("target", self.start.feet, self.start.situation, None)
        self.target.wins = True

    def key(self) -> Hashable | None:
        """What tells the player's present spot from others; None if it is not resting."""
        player = self._player
        ground, state = player.ground, player.state
        if state.priority > 0:
            if math.hypot(player.vx, player.vy) > player.max_speed:
                return None
            body, support = player.anchor, self._charges.counts(player)
        elif ground is not None:
            # Steps lower than a cell are told apart by the line that they lie on.
            body = ground.body
            support = round(ground.nx * ground.ax + ground.ny * ground.ay) if body is None else 0
        elif player.log and "launch" in player.events and "hurt" not in player.events:
            body, support = None, 0  # one can bounce for ever in a pit of springs
        else:
            return None
        x, y = (player.x, player.y) if body is None else (player.x - body.dx, player.y - body.dy)
        where = x // self.cell, (y + 0.5) // self.cell, support, 0 if body is None else body.id
        return where, state.name, player.height, player.moveset.controller.name, self._situations.now()

    def visit(self) -> Visit | None:
        """The one that the player's present state belongs to, if it is known."""
        spot = self.spots.get(self.key())
        return None if spot is None else spot.visits.get(self._checkpoint())

    def follow(self, trail: Trail, origin: Node, action: Action, ticks: int) -> Trail:
        """To be called after each tick on which the player lives, this being so many `ticks` on from `origin`."""
        key, before = self.key(), trail.visit
        if key is None:
            return self._pressing(trail)
        if key == before.spot.key and self._checkpoint() == before.checkpoint:
            return self._rest(before)
        visit = self._visit(self._spot(key), origin, action, ticks)
        self._move(trail, visit)
        return self._rest(visit)

    def finish(self, trail: Trail, node: Node) -> None:
        """The player has just got to the target."""
        if not self.target.visits:
            self.target.feet = self._player.x, self._player.y
        self._move(trail, self.target.visits.setdefault(NO_CHECKPOINT, Visit(self.target, NO_CHECKPOINT, node)))

    def revival(self) -> Hashable:
        """What tells apart the spots at which the dead come back."""
        return "respawn", self._checkpoint(), self._situations.now()

    def revive(self, key: Hashable, origin: Node, action: Action, ticks: int) -> Trail:
        """The player has just come back."""
        spot = self._spot(key)
        spot.is_respawn = True
        return self._rest(self._visit(spot, origin, action, ticks))

    def link(self, source: Visit, target: Visit) -> None:
        """Notes that one leads to the other, if only by a death."""
        source.targets[target] = target.sources[source] = None
        if target.safe:
            _make_safe(source)

    def _move(self, trail: Trail, visit: Visit) -> None:
        source, spot, player = trail.visit.spot, visit.spot, self._player
        self.link(trail.visit, visit)
        if spot is source:
            return
        spot.sources[source] = None
        if spot.wins:
            _make_win(source)
        ticks = self._simulation.tick - trail.tick
        stride = self.cell + 2.0 * trail.speed * player.dt  # any farther was a portal
        alike = spot.manner == source.manner and spot.situation == source.situation
        if ticks == 1 and alike and math.dist(footing(player), trail.point) <= stride:
            source.walks[spot] = None
            return
        leap, held, presses = Leap(self._pressing(trail), ticks), trail.held, []
        for _, buttons in leap.start.changes:
            if buttons & ~held & ~STEERING:
                presses.append(buttons & ~held & ~STEERING)
            held = buttons
        known = source.leaps.setdefault(spot, {})
        if leap.effort < known.setdefault(tuple(presses), leap).effort:
            known[tuple(presses)] = leap

    def _pressing(self, trail: Trail) -> Trail:
        held, changes = self._player.held, trail.changes
        if held == (changes[-1][1] if changes else trail.held):
            return trail
        return trail._replace(changes=(*changes, (self._simulation.tick - 1 - trail.tick, held)))

    def _rest(self, visit: Visit) -> Trail:
        player = self._player
        return Trail(visit, self._simulation.tick, footing(player), math.hypot(player.vx, player.vy), player.held, ())

    def _checkpoint(self) -> int:
        checkpoint = self._player.checkpoint
        return NO_CHECKPOINT if checkpoint is None else checkpoint.id

    def _spot(self, key: Hashable) -> Spot:
        spot, player = self.spots.get(key), self._player
        if spot is None:
            body = player.anchor if player.ground is None else player.ground.body
            manner = player.state.name, player.height, player.moveset.controller.name, body
            spot = self.spots[key] = Spot(key, (player.x, player.y), self._situations.now(), manner)
        return spot

    def _visit(self, spot: Spot, origin: Node, action: Action, ticks: int) -> Visit:
        checkpoint = self._checkpoint()
        visit = spot.visits.get(checkpoint)
        if visit is None:
            visit = spot.visits[checkpoint] = Visit(spot, checkpoint, Node(origin, action, ticks))
            visit.node.trail = self._rest(visit)
            self.visits.append(visit)
        return visit


def _make_win(first: Spot) -> None:
    spots = [first]
    while spots:
        spot = spots.pop()
        if not spot.wins:
            spot.wins = True
            spots += spot.sources
            for visit in spot.visits.values():
                _make_safe(visit)


def _make_safe(first: Visit) -> None:
    visits = [first]
    while visits:
        visit = visits.pop()
        if not visit.safe:
            visit.safe = True
            visits += visit.sources
