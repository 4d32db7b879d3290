"""The longest gap and the highest ledge. Timings are tuned in the open, and then proved on a real gap or ledge."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from platformer.design.proving_ground import FAR, FLOOR, proving_ground
from platformer.design.reach.explore.actions import EXTRAS, telling_buttons
from platformer.kcc.character.model import Character
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import DOWN, JUMP, RIGHT, UP, Input
from platformer.level.model import Bounds, Point
from platformer.simulation.simulation import Simulation

MOST_MOVES = 8  # the jump included
LONGEST_FLIGHT = 900  # ticks
TIMINGS = 8  # tried for a new move, before it is tuned
AIM_TICKS = 4  # for which a move's direction is held
WORTHWHILE = 1.0  # px that another move must add
TOE = 0.01  # px of the box that are still on the edge at take-off
CLEARANCE = 4.0  # px from a wall: beyond a wall jump's reach
CLIMB_JUMPS = 6  # before a climb is timed, to use up any air jumps
HANGING = "grab_on_edge"


class Move(NamedTuple):
    """A press of a button, so many ticks after the last. The button then stays down."""

    delay: int
    button: int
    aim: int = 0  # a direction to hold with it


Plan = tuple[Move, ...]


class Feat(NamedTuple):
    """The best that was done."""

    size: float  # px
    endless: bool = False  # every further move added more
    path: tuple[Point, ...] = ()  # from the take-off to the landing or the ledge
    plan: Plan = ()


class RunUp(NamedTuple):
    """How a controller gets to top speed."""

    held: int
    ticks: int
    x: float


class Stunt:
    """One kind of attempt: a start, an obstacle, and what counts as getting farther."""

    aims: tuple[int, ...]  # directions in which a move such as a dash may help
    steers: bool  # toward the obstacle all the time, and not only after the last move

    def __init__(self, controller: Controller, run_up: RunUp) -> None:
        self.controller, self.run_up = controller, run_up
        self.config = controller.build().config
        self.lowest = self.config.height  # feet below this can only be saved by another move

    def blocks(self, size: float | None) -> list[Bounds]:
        """The ground with an obstacle of this size, or with none."""
        raise NotImplementedError

    def score(self, character: Character) -> float:
        """About the size of obstacle that it could pass from where it is."""
        raise NotImplementedError

    def has_passed(self, character: Character, size: float) -> bool:
        """Whether it stands beyond the obstacle."""
        raise NotImplementedError

    def best(self, likely: Feat | None = None) -> Feat:
        """The largest obstacle, in whole px, that it gets past. `likely` saves the work, if it is just as good here."""
        if likely and self._attempt(likely.plan, likely.size) and not self._attempt(likely.plan, likely.size + 1):
            return likely
        simulation = self._scene(None)
        start = simulation.snapshot()

        @functools.cache
        def rate(plan: Plan) -> tuple[float, int]:
            simulation.restore(start)
            scores = [self.score(character) for character in self._play(simulation, plan)]
            return max(scores), len(scores)

        telling = telling_buttons(self.controller) & ~self.run_up.held
        moves = [(JUMP, 0), *((button, aim) for button in EXTRAS if button & telling for aim in self.aims)]
        moves += [(DOWN, 0)] * bool(telling & DOWN)  # ducking in the air can lift the feet
        plan: Plan = (Move(0, JUMP),)
        while moves and len(plan) < MOST_MOVES and rate(plan)[1] < LONGEST_FLIGHT:
            score, ticks = rate(plan)
            last = max(ticks - sum(move.delay for move in plan), 3)
            delays = range(2, last, max(last // TIMINGS, 1))
            tries = {move: max(((*plan, Move(delay, *move)) for delay in delays), key=rate) for move in moves}
            moves = [move for move in moves if rate(tries[move])[0] >= score + WORTHWHILE]
            if moves:
                plan = _tuned(max(tries.values(), key=rate), rate, [len(plan)])
        if rate(plan)[1] == LONGEST_FLIGHT:  # it never came down, so there is no landing to prove
            return Feat(math.floor(rate(plan)[0]), endless=True)
        # The take-off is tuned last: on its own, it would be put off until it used up an air jump.
        plan = _tuned(plan, rate, list(range(len(plan))))
        return self._proved(plan, rate(plan)[0])._replace(endless=len(plan) == MOST_MOVES)

    def _proved(self, plan: Plan, estimate: float) -> Feat:
        """Comes down from beyond the estimate, since a plan made for a large obstacle can run into a small one."""
        first = math.ceil(max(estimate, 0.0) + self.config.height + 2 * self.config.half_width + self.config.snap + 8)
        sizes = range(first, 0, -max(first // 40, 4))
        feat = next(filter(None, (self._attempt(plan, size) for size in sizes)), Feat(0.0))
        low, high = int(feat.size), int(feat.size) - sizes.step
        while high - low > 1:
            middle = (low + high) // 2
            better = self._attempt(plan, middle)
            low, high, feat = (middle, high, better) if better else (low, middle, feat)
        return feat

    def _attempt(self, plan: Plan, size: float) -> Feat | None:
        simulation, path, hung = self._scene(size), [(0.0, 0.0)], False
        for character in self._play(simulation, plan):
            if not hung:
                path.append((character.x - self.run_up.x, character.y))
            hung = hung or character.state.name == HANGING
        return Feat(size, False, tuple(path), plan) if self.has_passed(simulation.player, size) else None

    def _scene(self, size: float | None) -> Simulation:
        simulation = proving_ground(self.controller, *self.blocks(size))
        for controls in [Input(self.run_up.held)] * self.run_up.ticks:
            simulation.step(controls)
        return simulation

    def _play(self, simulation: Simulation, plan: Plan) -> Iterator[Character]:
        """Yields after each tick until it lands or is lost. From a ledge that it has grabbed, it jumps."""
        player, left, since, last = simulation.player, list(plan), 0, Move(0, 0)
        for _ in range(LONGEST_FLIGHT):
            if left and since >= left[0].delay:
                last, since = left.pop(0), 0
            direction = last.aim if last.aim and since < AIM_TICKS else RIGHT if self.steers or not left else 0
            held = self.run_up.held & ~RIGHT | direction | last.button | (JUMP if last.button else 0)
            since += 1
            if left and since >= left[0].delay:
                held &= ~left[0].button
            if player.state.name == HANGING:
                held, left = RIGHT | (~player.held & JUMP), []
            simulation.step(Input(held))
            yield player
            lost = player.y > self.lowest and player.vy > 0 and not left and since > AIM_TICKS
            if lost or (player.grounded and last.button):
                return


class Gap(Stunt):
    """A running jump from the very edge to ground at the same height."""

    aims = RIGHT, RIGHT | UP
    steers = True

    def __init__(self, controller: Controller, run_up: RunUp) -> None:
        super().__init__(controller, run_up)
        self._edge = run_up.x - self.config.half_width + TOE
        self._grasp = self.config.height if HANGING in controller.build().states else 0.0
        self.lowest += 8

    def blocks(self, size: float | None) -> list[Bounds]:
        near = (-FAR, 0.0, self._edge, FAR)
        return [near] if size is None else [near, (self._edge + size, 0.0, FAR, FAR)]

    def score(self, character: Character) -> float:
        return character.x - self.run_up.x if character.y <= self._grasp else 0.0

    def has_passed(self, character: Character, size: float) -> bool:
        return character.grounded and character.x + character.half_width > self._edge + size


class Ledge(Stunt):
    """A standing jump up a wall. It keeps clear of the wall until its last move, so wall jumps play no part."""

    aims = (UP,)
    steers = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, RunUp(0, 0, 0.0))

    def blocks(self, size: float | None) -> list[Bounds]:
        return [FLOOR] if size is None else [FLOOR, (CLEARANCE + self.config.half_width, -size, FAR, 0.0)]

    def score(self, character: Character) -> float:
        return -character.y

    def has_passed(self, character: Character, size: float) -> bool:
        return character.grounded and character.y < 0.5 - size


def wall_climb(controller: Controller) -> float:
    """The px/s at which steady jumping takes it up a single wall; 0 if it comes down again."""
    simulation = proving_ground(controller, FLOOR, (controller.build().config.half_width, -FAR, FAR, 0.0))
    player, start, fastest = simulation.player, simulation.snapshot(), 0.0
    for rhythm in range(20, 70, 5):
        simulation.restore(start)
        heights = []  # at each press
        for tick in range(rhythm * (CLIMB_JUMPS + 2)):
            heights += [-player.y] * (tick % rhythm == 0)
            simulation.step(Input(RIGHT | (JUMP if (tick + 1) % rhythm else 0)))
            if player.grounded:
                break
        else:
            fastest = max(fastest, (heights[-1] - heights[-3]) / (2 * rhythm * simulation.dt))
    return fastest


def gripped_wall(controller: Controller) -> tuple[float, bool]:
    """The px that a jump and then a climb take it up a wall before it tires, and whether it never did.

    It is 0 for a controller that cannot grip a wall.
    """
    moveset = controller.build()
    if "wall_climb" not in moveset.abilities:
        return 0.0, False
    simulation = proving_ground(controller, FLOOR, (moveset.config.half_width, -FAR, FAR, 0.0))
    player, controls, height = simulation.player, Input(JUMP | UP | moveset.abilities["wall_climb"].buttons), 0.0
    for _ in range(LONGEST_FLIGHT):
        simulation.step(controls)
        height = max(height, -player.y)
        if player.grounded:
            break
    return height, not player.grounded


def _tuned(plan: Plan, rate: Callable[[Plan], tuple[float, int]], indices: list[int]) -> Plan:
    """Shifts these moves' delays, one at a time, for as long as that helps."""
    for stride in (3, 1):
        before = None
        while plan != before:
            before = plan
            for index, shift in itertools.product(indices, (stride, -stride)):
                delay = plan[index].delay + shift
                other = (*plan[:index], plan[index]._replace(delay=delay), *plan[index + 1 :])
                if delay >= (2 if index else 0) and rate(other)[0] > rate(plan)[0] + 1e-6:
                    plan = other
    return plan
