"""Explores a simulation: restores a state, holds some buttons, and keeps the new states that come of it."""

import math
from typing import Final

from platformer.design.reach.actions import Action, Repertoire
from platformer.design.reach.frontier import Frontier, Node
from platformer.design.reach.guide import Guide
from platformer.design.reach.novelty import SEEN, Novelty, Place
from platformer.kcc.input import DOWN, JUMP, LEFT, NOCLIP, RIGHT, UP, Input
from platformer.simulation.simulation import Simulation
from platformer.world.parts import Face, Zone

STRIDE: Final = 4  # ticks between looks at a state, when nothing happens
WAITING_STRIDE: Final = 12
LONGEST_HOLD: Final = 240  # ticks
LONGEST_RIDE: Final = 3600  # ticks on one mover, waiting for another
GRACE: Final = 12  # ticks after walking off an edge in which each may be the last that allows a jump
APEX: Final = -1  # a moment, as is each tick of GRACE
FOOTHOLD: Final = -2
SPENT: Final = 0.35  # of the take-off speed: falling this fast, a jump has no more to give
PATIENCE: Final = 3  # looks on foot that show nothing much new, before an action is given up
OVERHEAD: Final = 4  # ticks' worth of work in beginning an action
MOST_STATES: Final = 1_000_000  # bounds memory: beyond it, only states that are new on a coarse grid are kept
FOOTPRINT: Final = 8.0  # px at scale 1
INPUTS: Final = [Input(held) for held in range(NOCLIP)]
NOTHING: Final = Action(0.0, 0, 0)


class Search:
    """One search from a simulation's present moment. The same calls always give the same results."""

    def __init__(self, simulation: Simulation, guide: Guide, targets: list[Zone]) -> None:
        self.ticks = 0  # simulated so far
        self.finest = 0  # the highest grade of any state that has been tried
        self.arrival: Node | None = None
        self.checkpoints: set[int] = set()
        self.footprints: set[tuple[Face, int]] = set()  # ground, and the column in which it was stood on
        self.frontier = Frontier(guide, simulation.level.scale)
        self._simulation, self._player, self._guide, self._targets = simulation, simulation.player, guide, targets
        self._scale = simulation.level.scale
        self._novelty = Novelty(simulation.world, simulation.dt)
        self._repertoires: dict[str, Repertoire] = {}
        self._least_distance = math.inf
        place = self._novelty.place(self._player)
        self.nearest = Node(None, NOTHING, 0, 0, self._actions(place))
        self.nearest.snapshot = simulation.snapshot()
        self.frontier.add(self.nearest, place)

    def advance(self) -> bool:
        """Tries one action from one state. False when there is none left to try."""
        taken = self.frontier.take()
        if taken is None:
            return False
        node, action = taken
        if node.passed and action.held == action.first == node.action.held and not (action.nudge or action.hop):
            return True
        before = self.ticks
        self.finest = max(self.finest, node.grade)
        self._go_to(node)
        # Restoring crates that are awake plays their last ticks again.
        replayed = len(self._simulation.world.physics.state.journal)
        self._hold(node, action)
        self.frontier.charge(self.ticks - before + replayed + OVERHEAD)
        return True

    def _go_to(self, node: Node) -> None:
        simulation, parent = self._simulation, node.parent
        if node.snapshot is not None:
            simulation.restore(node.snapshot)
        elif parent is not None:
            self._go_to(parent)
            for tick in range(node.ticks):
                simulation.step(INPUTS[node.action.held if tick > 0 else node.action.first])
            self.ticks += node.ticks
            node.snapshot = simulation.snapshot()

    def _hold(self, origin: Node, action: Action) -> None:
        simulation, player, novelty = self._simulation, self._player, self._novelty
        place = novelty.place(player)
        last: Node | None = None
        next_look = 1 if action.nudge else STRIDE + (0 if action.first == action.held else 1)
        dull = retraced = grace = 0
        spent = player.config.jump_impulse * SPENT
        tick = 0
        riding = action.held == 0 and player.ground is not None and player.ground.body is not None
        for _ in range(LONGEST_RIDE if riding and len(place.rhythms) > 1 else LONGEST_HOLD):
            tick += 1
            state, grounded, vy, memory = player.state, player.grounded, player.vy, player.memory.copy()
            simulation.step(INPUTS[action.held if tick > 1 else action.first])
            self.ticks += 1
            if self._note_progress(origin, action, tick):
                return
            walked_off = grounded and not player.grounded and player.vy >= 0.0
            if tick > 1 and (walked_off or (grounded and not player.alive)):
                self._keep_last_foothold(origin, action, tick - 1, place)
            if not player.alive:
                return
            grace = GRACE if walked_off else grace - 1 if player.memory != memory and not player.grounded else 0
            moment = grace if grace > 0 else APEX if vy < 0.0 <= player.vy and not player.grounded else 0
            if action.held & JUMP != 0:
                # A spent jump is let go, so that the next can be pressed on the very tick that it is wanted.
                switch = vy < spent <= player.vy or (player.grounded and not grounded)
            else:
                switch = action.hop and player.grounded
            if switch:
                origin = Node(origin, action, tick, origin.grade, [])
                origin.snapshot = simulation.snapshot()
                action = action.holding(action.held ^ JUMP)
                tick, next_look, last = 0, 1 if player.grounded else next_look - tick, None
                continue
            if tick < next_look and moment == 0 and player.state is state:
                continue

            place = novelty.place(player)
            grade = novelty.grade(player, place, simulation.tick, moment)
            waiting = place.footed and action.held & (LEFT | RIGHT) == 0 and len(place.rhythms) > 0
            if player.state.priority > 0 and abs(player.vx) + abs(player.vy) > 2.0 * player.max_speed:
                grade = max(grade, 2)  # in the middle of something like a dash, buttons rarely do anything
            if grade < SEEN and (grade < 2 or self.frontier.size < MOST_STATES):
                if last is not None:
                    last.passed = True
                last = self._keep(Node(origin, action, tick, grade, self._actions(place)), place, waiting)
            next_look = tick + (WAITING_STRIDE if waiting and tick > STRIDE else STRIDE)
            winding_up = player.grounded and player.x == player.previous_x and player.memory != memory
            if grace <= 0 and not winding_up:
                retraced = retraced + 1 if novelty.is_retracing(player, place, simulation.tick) else 0
                dull = dull + 1 if player.grounded and grade > max(origin.grade, 1) else 0
            if action.nudge or retraced >= 2 or dull >= PATIENCE:
                return

    def _note_progress(self, origin: Node, action: Action, tick: int) -> bool:
        """Notes the ground and zones that the player is at, and says whether it has just found the way."""
        player = self._player
        ground = player.ground
        if ground is not None and player.alive:
            self.footprints.add((ground, math.floor(player.x / (FOOTPRINT * self._scale))))
        for zone in player.zones:
            if zone.role == "checkpoint" and player.alive:
                self.checkpoints.add(zone.id)
            if self.arrival is None and zone in self._targets and (player.alive or zone.role == "goal"):
                self.arrival = Node(origin, action, tick, 0, [])
                return True
        return False

    def _keep_last_foothold(self, origin: Node, action: Action, tick: int, place: Place) -> None:
        """Keeps the state of a tick ago, which was the last on the ground: the longest jump starts there."""
        player = self._player
        grade = self._novelty.grade(player, place, self._simulation.tick, FOOTHOLD)
        if grade < SEEN:
            node = Node(origin, action, tick, grade, self._actions(place))
            node.passed = True
            self.frontier.add(node, place)

    def _keep(self, node: Node, place: Place, waiting: bool) -> Node:
        player = self._player
        if node.grade < 2:
            node.snapshot = self._simulation.snapshot()
        self.frontier.add(node, place, waiting)
        if self.arrival is None:
            distance = self._guide.distance(player.x, player.y - player.height * 0.5)
            if distance < self._least_distance:
                self._least_distance, self.nearest = distance, node
        return node

    def _actions(self, place: Place) -> list[Action]:
        player, controller = self._player, self._player.moveset.controller
        repertoire = self._repertoires.get(controller.name)
        if repertoire is None:
            repertoire = self._repertoires[controller.name] = Repertoire(controller)
        lean = player.vx
        if place.footed or lean == 0.0:
            y, aside = player.y - player.height * 0.5, FOOTPRINT * self._scale
            lean = self._guide.distance(player.x - aside, y) - self._guide.distance(player.x + aside, y)
        ahead = RIGHT if lean > 0.0 or (lean == 0.0 and player.facing > 0) else LEFT
        ground = player.ground
        invited = DOWN if ground is not None and ground.oneway else 0
        if player.state.priority > 0 or player.zone("ladder") is not None:
            invited = UP | DOWN
        return repertoire.actions(player.held, ahead, invited, place.footed and len(place.rhythms) > 0)
