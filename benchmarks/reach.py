"""How long `reach` takes on a level of 200 x 60 tiles, against how long its route takes to play.

python benchmarks/reach.py [PRESET]
"""

import random
import sys
import time

import numpy as np

from platformer.design.reach import Question, reach
from platformer.kcc.controllers.files import load_controller
from platformer.level.builder import LevelBuilder
from platformer.level.model import Level
from platformer.level.roles import Role

COLUMNS, ROWS, TILE = 200, 60, 16
STOREYS = 56, 37, 18  # the row of each floor
SEEDS = range(5)


def generate(seed: int) -> Level:
    """Three storeys, run through in turn: pits, spikes, walls, towers of planks, ferries and dead ends."""
    chance, cells = random.Random(seed), np.zeros((ROWS, COLUMNS), np.uint32)
    builder = LevelBuilder(TILE)
    builder.cells = cells
    earth, plank, spikes = map(builder.tile, (Role.SOLID, Role.ONEWAY, Role.HAZARD))

    def add(role: Role, column: int, row: float, columns: int, rows: float, **properties: float) -> None:
        builder.add(role, (column * TILE, row * TILE, columns * TILE, rows * TILE), properties)

    for floor in STOREYS:
        cells[floor : floor + 4] = earth
        column = 12
        while column < COLUMNS - 28:
            kind, width = chance.choice(("pit", "pit", "wall", "tower", "ferry", "shelf")), chance.randint(4, 7)
            if kind in ("pit", "ferry"):
                width = 14 if kind == "ferry" else width
                cells[floor : floor + 2, column : column + width] = 0
                cells[floor + 2, column : column + width] = spikes
                if kind == "ferry":
                    add(Role.MOVER, column + 1, floor, 3, 0.5, move_x=9 * TILE, speed=60)
            elif kind == "wall":
                cells[floor - chance.randint(2, 5) : floor, column : column + width] = earth
            elif kind == "tower":
                width = 9
                cells[floor - 10 : floor, column + 3 : column + 6] = earth
                cells[floor - 9 : floor : 3, [*range(column, column + 3), *range(column + 6, column + 9)]] = plank
            else:
                cells[floor - 4, column : column + width] = cells[floor - 9 : floor - 4, column + width // 2] = earth
            column += width + chance.randint(4, 8)
    for below, above, column in ((STOREYS[0], STOREYS[1], COLUMNS - 5), (STOREYS[1], STOREYS[2], 0)):
        cells[above : above + 4, column : column + 5] = 0
        cells[above : below - 1 : 4, column : column + 5] = plank
    add(Role.GOAL, COLUMNS - 4, STOREYS[2] - 2, 1, 2)
    return Level.from_builder(builder, (3 * TILE, STOREYS[0] * TILE))


def measure(preset: str = "advanced", seeds: range = SEEDS) -> list[dict[str, float]]:
    """For each seed: CPU seconds, the check by replay included; seconds of play; their ratio; ticks simulated."""
    figures = []
    for seed in seeds:
        level, controller = generate(seed), load_controller(preset)
        began = time.process_time()
        answer = reach(level, controller, Question(seconds=None, ticks=3_000_000))
        cpu, play = time.process_time() - began, (len(answer.path) - 1) / 60
        if not answer.found:
            raise RuntimeError(f"level {seed} was not solved; the nearest point was {answer.nearest}")
        figures.append({"cpu_seconds": cpu, "play_seconds": play, "ratio": cpu / play, "ticks": answer.ticks})
    return figures


def main() -> None:
    for seed, each in zip(SEEDS, measure(*sys.argv[1:2]), strict=True):
        print(
            f"level {seed}: {each['cpu_seconds']:.2f} s of CPU for {each['play_seconds']:.1f} s of play "
            f"({each['ratio']:.3f}), {each['ticks']:,} ticks"
        )


if __name__ == "__main__":
    main()
