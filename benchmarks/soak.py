"""A long run of the collision promises: python benchmarks/soak.py [CHARACTER_TICKS] [FIRST_SEED]"""

import itertools
import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from random_levels import check_room, random_controller, random_inputs, random_room

CHARACTERS, TICKS = 4, 1000
MOST_FAILURES = 20


def main(wanted: int = 10_000_000, first_seed: int = 0) -> int:
    started, done, crushes, failures = time.process_time(), 0, 0, 0
    for seed in itertools.count(first_seed):
        if done >= wanted or failures >= MOST_FAILURES:
            break
        rng = random.Random(seed)
        scene, control = random_room(rng, movers=seed % 4 != 0, crates=seed % 5 == 0), random_controller(rng)
        try:
            ticks, crushed = check_room(scene, control, [random_inputs(rng.random(), TICKS) for _ in range(CHARACTERS)])
            done, crushes = done + CHARACTERS * ticks, crushes + crushed
        except AssertionError as error:
            failures += 1
            print(f"seed {seed}: {error}", flush=True)
    print(f"{done:,} character-ticks, {crushes:,} crushes, {failures} faults, {time.process_time() - started:.0f} s")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
