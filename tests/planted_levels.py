"""Small seeded levels whose faults are known, and how `playtest` scores on them.

Each is a gap and then one feature. Odd seeds have a fault, and even seeds its sound twin. Heights are a few pixels
either side of what the level's own controller can do, which is found by brute force.
"""

import random
from typing import NamedTuple

from scenes import Scene, controller

from platformer.design.playtest import playtest
from platformer.design.reach import Question
from platformer.kcc.input import JUMP, RIGHT, Input
from platformer.replay.script import parse_script

GROUND, EDGE = 240, 80  # the y of the ground, and the x at which the gap begins
TICKS = 400_000  # more than any of them needs


class Planted(NamedTuple):
    kind: str
    scene: Scene
    control: object
    trap: tuple | None  # left, top, right and bottom of where a trapped player stands
    missed: int | None  # the id of a pickup out of reach
    window: int | None  # of the jump over the gap, where one press decides it


class Score(NamedTuple):
    found: bool | None  # None if no fault was planted
    false_alarm: bool
    window_error: int | None
    ticks: int


def highest_rise(control, air_jump):
    game = Scene().simulation()
    game.swap(game.player, control)
    start, floor, highest = game.snapshot(), game.player.y, 0.0
    for release in range(10, 30) if air_jump else [None]:
        game.restore(start)
        for tick in range(60):
            game.step(Input(0 if tick == release else JUMP))
            highest = max(highest, floor - game.player.y)
    return highest


def take_offs(level, control, far_side, faulty):
    """On how many ticks a full running jump gets over the gap, and not into a planted trap."""
    game, count = Question().simulation(level, control), 0
    player = game.player
    while player.alive and player.y < GROUND + 16:
        game.step(Input(RIGHT))
        before, trapped = game.snapshot(), False
        for _ in range(90):
            game.step(Input(RIGHT | JUMP))
            trapped |= faulty and (player.y > GROUND + 1 or "unlock" in player.events)
            if player.grounded or not player.alive:
                break
        count += player.alive and player.grounded and player.x > far_side - 16 and not trapped
        game.restore(before)
    return count


class Plot:
    """Builds a feature at `x`. Each method returns the trap's area or the pickup's id, which count if it is faulty."""

    def __init__(self, scene, x, rise, body, dice, faulty):
        self.scene, self.x, self.rise, self.body, self.dice, self.faulty = scene, x, rise, body, dice, faulty
        self.lift = rise + dice.uniform(1, 16) * (1 if faulty else -1)  # px that the way out, or up, asks for

    def _hole(self, depth):
        self.scene.rect(self.x, GROUND + depth, 48, 500 - GROUND - depth)
        return self.x, GROUND + 1, self.x + 48, GROUND + depth + 1

    def _pickup(self, x, bottom):
        return self.scene.rect(x, bottom - 8, 8, 8, "coin").objects[-1].id

    def pit(self):
        return self._hole(self.lift)

    def pit_with_a_plank(self):
        self.scene.rect(self.x + self.dice.choice((0, 32)), GROUND + 40, 16, 4, "oneway")
        return self._hole(40 + self.lift)

    def pit_with_a_ladder(self):
        depth = self.rise + self.body + 60
        self.scene.rect(self.x + 32, GROUND, 16, depth - self.body - self.lift, "ladder")
        return self._hole(depth)

    def checkpoint_in_a_pit(self):
        depth = self.rise + 40
        self.scene.rect(self.x, GROUND + depth - 4, 8, 4, "hazard")
        self.scene.rect(
            *((self.x + 36, GROUND + depth - 24) if self.faulty else (self.x - 16, GROUND - 24)), 8, 24, "checkpoint"
        )
        return self._hole(depth)

    def key_and_two_doors(self):
        scene, x = self.scene, self.x
        self._hole(0)
        scene.rect(x - 20, GROUND - 8, 8, 8, "key").rect(x + 56, -200, 8, 200 + GROUND, "door")
        scene.rect(x + 8, GROUND - 60, 32, 6, "door")  # in the way of nothing
        if not self.faulty:
            scene.rect(x + 40, GROUND - 8, 8, 8, "key")
        return 0, 0, x + 56, GROUND + 1

    def high_pickup(self):
        self._hole(0)
        return self._pickup(self.x + 20, GROUND - self.body - self.lift)

    def pickup_over_a_plank(self):
        self._hole(0)
        self.scene.rect(self.x + 12, GROUND - self.lift, 24, 4, "oneway")
        return self._pickup(self.x + 20, GROUND - self.lift - self.body - 40)

    def pickup_in_a_hut(self):
        """Its door faces away from the spawn, and is a little higher or lower than the player."""
        scene, x, door = self.scene, self.x, self.body + self.dice.uniform(1, 6) * (-1 if self.faulty else 1)
        self._hole(0)
        scene.rect(x, GROUND - 44, 6, 44).rect(x, GROUND - 44, 44, 6).rect(x + 38, GROUND - 44, 6, 44 - door)
        return self._pickup(x + 10, GROUND)


KINDS = [name for name in vars(Plot) if not name.startswith("_")]


def plant(seed):
    dice, faulty, kind = random.Random(seed), seed % 2 == 1, KINDS[seed // 2 % len(KINDS)]
    extra = dice.choice(({}, {}, {"coyote": {}}, {"air_jump": {"strength": 0.7}}))
    speed, impulse = dice.randint(130, 170), dice.randint(370, 430)
    control = controller(abilities={"ladder": {}} | extra, max_speed=speed, jump_impulse=impulse)
    far_side = EDGE + round(speed * impulse / 600 * dice.uniform(0.5, 1.0))
    x = far_side + 48
    scene = Scene(16, GROUND, floor=False, width=x + 144, rules="standard").rect(0, GROUND, EDGE, 260)
    scene.rect(EDGE, GROUND + 24, far_side - EDGE, 16, "hazard").rect(far_side, GROUND, 48, 260)
    scene.rect(x + 48, GROUND, 96, 260).rect(x + 128, GROUND - 32, 16, 32, "goal")
    body = Question().simulation(scene.level(), control).player.height
    fault = getattr(Plot(scene, x, highest_rise(control, "air_jump" in extra), body, dice, faulty), kind)()
    window = None if "air_jump" in extra else take_offs(scene.level(), control, far_side, faulty)
    trap, missed = (fault, None) if isinstance(fault, tuple) else (None, fault)
    return Planted(kind, scene, control, trap if faulty else None, missed if faulty else None, window)


def score(planted):
    """A trap counts as found only if its input, played here, ends in the planted one."""
    level = planted.scene.level()
    findings = playtest(level, planted.control, Question(seconds=None, ticks=TICKS))
    true = [each.id == planted.missed for each in findings.missed]
    for trap in findings.traps:
        game = Question().simulation(level, planted.control)
        for controls in parse_script(trap.script):
            game.step(controls)
        left, top, right, bottom = planted.trap or (0, 0, -1, -1)
        true.append(
            left <= game.player.x <= right and top <= game.player.y <= bottom and not game.player.items.get("key")
        )
    windows = [move.window for move in findings.moves or () if move.feet[0] < EDGE + 16]
    return Score(
        any(true) if planted.trap or planted.missed else None,
        not findings.reach.found or not all(true) or len(true) > 1,
        None if planted.window is None else min(windows, default=0) - planted.window,
        findings.reach.ticks,
    )
