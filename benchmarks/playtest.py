"""How right `playtest` is on 200 small levels with known faults, and how long it takes on 200 x 60 tiles.

python benchmarks/playtest.py [planted | large]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))

from planted_levels import Score, plant, score
from reach import SEEDS, generate

from platformer.design.playtest import playtest, words
from platformer.design.reach import Question

LEVELS = 200


def _score(seed: int) -> Score:
    return score(plant(seed))


def planted() -> None:
    with ProcessPoolExecutor() as pool:
        scores = list(pool.map(_score, range(LEVELS)))
    for seed, each in enumerate(scores):
        if each.found is False or each.false_alarm or abs(each.window_error or 0) > 1:
            print(f"seed {seed}, {plant(seed).kind}: {each}")
    faulty, sound = scores[1::2], scores[::2]
    errors = [abs(each.window_error) for each in scores if each.window_error is not None]
    print(f"Found {sum(bool(each.found) for each in faulty)} of {len(faulty)} planted faults.")
    for name, group in ("sound", sound), ("faulty", faulty):
        print(f"False alarms on {sum(each.false_alarm for each in group)} of {len(group)} {name} levels.")
    print(f"Of {len(errors)} windows, {errors.count(0)} are exact and {errors.count(1)} are a tick out.")


def large() -> None:
    for seed in SEEDS:
        level, began = generate(seed), time.process_time()
        findings = playtest(level, question=Question(seconds=None, ticks=10_000_000))
        print(
            f"level {seed}: {time.process_time() - began:.1f} s of CPU, {findings.reach.ticks:,} ticks,",
            f"{'covered' if findings.covered else 'not covered'}; {words.headline(findings)}",
            flush=True,
        )


if __name__ == "__main__":
    for measure in planted, large:
        if measure.__name__ in (sys.argv[1:] or [measure.__name__]):
            measure()
