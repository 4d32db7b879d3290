"""What things and edits cost: python benchmarks/things.py

Times are CPU times. Which build is measured is decided by where Python finds `platformer`.
"""

import itertools
import statistics
from collections.abc import Callable

import numpy as np
from measure import Work, side_by_side, ticking

from platformer import Button, Input, Level, Simulation, load_controller

FLOOR, WIDTH = 400, 16_000  # px
RUNS = 5


def field() -> Simulation:
    """Pens with walls, each as wide as ten tiles."""
    walls = [(x, FLOOR - 64, 8, 64) for x in range(0, WIDTH, 160)]
    level = Level.from_rects([(0, FLOOR, WIDTH, 32), *walls], (80, FLOOR))
    return Simulation(level, load_controller("advanced"), rules="standard")


def pacing(game: Simulation) -> tuple[Work, int, float]:
    inputs = itertools.cycle([Input(Button.RIGHT)] * 25 + [Input(Button.LEFT)] * 25)
    return lambda: game.step(next(inputs)), 2000, 1e6


def pickups() -> dict[str, float]:
    """Microseconds a tick, with a row of coins over the player's head and without."""
    bare, full = field(), field()
    for index in range(1000):
        full.add_object("pickup", (index * 16, FLOOR - 48, 8, 8))
    return side_by_side({"no pickups": pacing(bare), "1,000 pickups": pacing(full)}, 10)


def walkers() -> dict[str, float]:
    """Microseconds a tick for each of 100, one in a pen."""
    bots, enemies = field(), field()
    for index, bot in enumerate(bots.add_bots(100, load_controller("simple"))):
        bots.teleport(bot, index * 160 + 80, FLOOR)
        enemies.add_object("enemy", (index * 160 + 72, FLOOR - 16, 16, 16), properties={"damage": 0})
    return side_by_side({"bot": ticking(bots, 20_000), "walker": (enemies.step, 200, 1e6 / 100)}, 10)


def digging(columns: int, rows: int) -> tuple[Work, int, float]:
    """Microseconds to dig or fill a tile beside the player, add ten bullets, remove ten, and step."""
    y, x = np.mgrid[:rows, :columns]
    cells = ((y == 21) | ((y > 21) & ((x // 4 * 7 + y // 4 * 13) % 5 > 0))).astype(np.uint32)
    cells[20, 18] = 2
    game = Simulation(Level.from_grid(cells.tolist(), 16, {1: "solid", 2: "spawn"}))
    dice, bullets = np.random.default_rng(0), []

    def tick() -> None:
        game.set_tile("tiles", int(dice.integers(20, 30)), int(dice.integers(21, 30)), int(dice.integers(2)))
        bullets.extend(game.add_object("bullet", (310 + index, 300, 4, 4)) for index in range(10))
        while len(bullets) > 100:
            game.remove_object(bullets.pop(0))
        game.step()

    return tick, 20, 1e6


def edits() -> dict[str, float]:
    return side_by_side({"100x50 tiles": digging(100, 50), "1000x200 tiles": digging(1000, 200)}, 5)


def report(measure: Callable[[], dict[str, float]]) -> None:
    runs = [measure() for _ in range(RUNS)]
    reference, ours = runs[0]
    ratios = sorted(run[ours] / run[reference] for run in runs)
    figures = ", ".join(f"{name} {statistics.median(run[name] for run in runs):.3g} µs" for name in runs[0])
    print(f"{figures}; ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    for each in pickups, walkers, edits:
        report(each)
