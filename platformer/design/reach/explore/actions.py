"""What is tried from a state, and in what order. Every button is tried in the end, so a user's abilities are too."""

import functools
import itertools
import operator
from typing import NamedTuple

from platformer.design.proving_ground import FLOOR, proving_ground
from platformer.geometry.frame import Frame
from platformer.kcc.character.model import Character
from platformer.kcc.character.turning import screen_buttons
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import ATTACK, DASH, DOWN, JUMP, LEFT, RIGHT, SPRINT, STRAFE, TURN, UP, Input

EXTRAS = (DASH, SPRINT, ATTACK, STRAFE, TURN)

# What puts an action off. A state that is new only on the next finer grid is put off by `frontier.GRID_COST`.
BACKWARD = 1.0
NO_DIRECTION = 1.5
INVITED = 0.25  # up or down on a ladder, a ledge or a two-way platform
EXTRA = 0.75
AIMED = 1.25
TWO_PRESSES = 2.0
IDLE = 6.0  # a button that did nothing on open ground
NUDGE = 5.0
HOPPING = 0.5

HOP_TRIAL = 120  # ticks
HOP_GAIN = 1.15  # times the speed of a run


class Action(NamedTuple):
    """Buttons to hold until nothing new comes of it."""

    cost: float
    held: int
    first: int  # held on the first tick: a button must be let go before it can be pressed again
    nudge: bool = False  # for one tick only, which shifts all later timing
    hop: bool = False  # jump is pressed again on every landing

    def holding(self, held: int) -> "Action":
        """The same kind of action, going on with other buttons."""
        return Action(self.cost, held, held, self.nudge, self.hop)


NOTHING = Action(0.0, 0, 0)


def falling(character: Character) -> float:
    """Its speed the way that its gravity points, in px/s."""
    return character.own(character.vx, character.vy)[1]


class Repertoire:
    """The actions of one controller."""

    def __init__(self, controller: Controller, own: int = 0) -> None:
        """`own` has the buttons that the game's rules declare."""
        self.telling = telling_buttons(controller) | _elsewhere(controller) | own
        self._extras = (*EXTRAS, *(1 << bit for bit in range(own.bit_length()) if own >> bit & 1))
        self._aimable = sum(b for b in EXTRAS if b & self.telling and _tells(controller, b, (UP,)))
        self.hops = _gainful_hops(controller)
        self._lists: dict[tuple[int, int, int, bool, Frame], list[Action]] = {}

    def actions(self, held: int, ahead: int, invited: int, waiting: bool, frame: Frame) -> list[Action]:
        """Most promising first. `ahead` is LEFT or RIGHT; `invited` has the buttons that are likely to act here.

        Those are directions in the character's frame, and the actions have the screen's.
        """
        key = held & ~(LEFT | RIGHT | UP | DOWN), ahead, invited, waiting, frame
        if key not in self._lists:
            self._lists[key] = [
                each._replace(held=screen_buttons(frame, each.held), first=screen_buttons(frame, each.first))
                for each in sorted(self._list(*key[:4]), key=lambda action: action.cost)
            ]
        return self._lists[key]

    def _list(self, before: int, ahead: int, invited: int, waiting: bool) -> list[Action]:
        sideways = {ahead: 0.0, ahead ^ LEFT ^ RIGHT: BACKWARD, 0: INVITED if waiting else NO_DIRECTION}
        telling = [button for button in self._extras if button & (self.telling | invited)]
        extras = {0: 0.0} | {button: EXTRA if button in telling else IDLE for button in self._extras}
        if SPRINT in telling:  # speed is nearly always of use
            extras = {SPRINT: 0.0} | {
                button: cost + EXTRA * (not button) for button, cost in extras.items() if button != SPRINT
            }
        extras |= {one | other: 3 * EXTRA for one, other in itertools.combinations(telling, 2)}
        jumps = before & JUMP, ~before & JUMP
        actions = []
        for side, jump, upright, extra in itertools.product(sideways, jumps, (0, UP, DOWN), extras):
            cost = sideways[side] + extras[extra]
            if upright & invited:
                cost = INVITED + extras[extra] + (sideways[side] + BACKWARD if side else 0.0)
            elif upright == UP and extra & self._aimable:
                cost = extras[extra] + INVITED + (sideways[side] if side else 0.0)
            elif upright:
                cost += AIMED if upright & self.telling or extra & self._aimable else IDLE
            if jump & ~before and extra & ~before & ~SPRINT:
                cost += TWO_PRESSES
            held = side | jump | upright | extra
            actions.append(Action(cost, held, held))
            actions += [
                Action(cost, held, held ^ again) for again in (jump & before, extra & before & ~SPRINT) if again
            ]
            if not upright and extra == before & ~JUMP:
                actions.append(Action(cost + NUDGE, held, held, nudge=True))
        for steers, extra in self.hops:
            for side in (ahead, ahead ^ LEFT ^ RIGHT) if steers else (0,):
                held = side | JUMP | extra
                actions.append(Action(HOPPING + (sideways[side] if side else 0.0), held, held, hop=True))
        return actions


def _gainful_hops(controller: Controller) -> list[tuple[bool, int]]:
    """The ways in which hop after hop builds up speed: whether a direction is held, and which other button."""
    simulation = proving_ground(controller, FLOOR)
    player = simulation.player
    for controls in [Input(RIGHT | SPRINT)] * 30:
        simulation.step(controls)
    running, start = player.vx, simulation.snapshot()

    def speed(held: int) -> float:
        simulation.restore(start)
        for _ in range(HOP_TRIAL):
            simulation.step(Input(held | (JUMP if player.grounded or player.vy < 0 else 0)))
            if player.vx <= 0:
                break
        return player.vx

    ways = []
    for steers in (True, False):
        plain = speed(RIGHT * steers)
        ways += [(steers, 0)] * (plain > running * HOP_GAIN)
        ways += [(steers, extra) for extra in EXTRAS if speed(RIGHT * steers | extra) > max(plain, running) * HOP_GAIN]
    return ways


def _elsewhere(controller: Controller) -> int:
    """The buttons of abilities that need a wall or the like. An attack moves nobody, and is left to be tried last."""
    abilities = controller.build(1.0).abilities
    return functools.reduce(
        operator.or_, (each.buttons for name, each in abilities.items() if name != "attack"), 0
    ) & sum(EXTRAS)


def telling_buttons(controller: Controller) -> int:
    """The buttons, other than left, right and jump, that change a run or a jump on open ground."""
    return _tells(controller, 0, (UP, DOWN, *EXTRAS))


def _tells(controller: Controller, base: int, buttons: tuple[int, ...]) -> int:
    """Those of these buttons that make a difference when pressed along with `base`."""
    simulation = proving_ground(controller, FLOOR)
    player, start = simulation.player, simulation.snapshot()

    def outcome(button: int) -> list[tuple[float, float, float]]:
        ends = []
        for moves in ((RIGHT, RIGHT | button), (RIGHT | JUMP, RIGHT | JUMP | button), (RIGHT | JUMP, LEFT | button)):
            simulation.restore(start)
            for held in moves:
                for controls in [Input(held)] * 12:
                    simulation.step(controls)
            ends.append((player.x, player.y, player.height))
        return ends

    plain = outcome(base)
    return sum(button for button in buttons if outcome(base | button) != plain)
