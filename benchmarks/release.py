"""What a user waits for, against an earlier release: python benchmarks/release.py RELEASE_PYTHON

Run it with the Python of the install to be measured. Times are CPU times, and the two installs take turns.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tile_maps import write_map

ROUTES = Path(__file__).resolve().parent.parent / "maps" / "routes"
RUNS = 5


def mean_time(work: Callable[[int], object], times: int) -> float:
    began = time.process_time()
    for index in range(times):
        work(index)
    return (time.process_time() - began) / times


def editing(kind: str) -> float:
    import platformer

    with tempfile.TemporaryDirectory() as folder:
        game = platformer.Simulation(platformer.load_level(write_map(Path(folder), 1000)))
    layer = next(each.name for each in game.level.layers if each.cells is not None)

    def edit(index: int) -> None:
        if kind == "tile":
            game.set_tile(layer, 8 + index, 150, 0 if game.get_tile(layer, 8 + index, 150) else 1)
        else:
            coin = game.add_object("coin", (50, 50, 8, 8))
            game.step()
            game.remove_object(coin)
        game.step()

    edit(0)
    return mean_time(edit, 3 if mean_time(edit, 1) > 0.01 else 200)


def ticking(name: str, script: str, bots: int = 0) -> float:
    import platformer

    controller = platformer.load_controller("advanced") if bots else None
    game = platformer.Simulation(platformer.load_level(name), controller)
    game.add_bots(bots)
    inputs = list(platformer.parse_script(script))
    return mean_time(lambda index: game.step(inputs[index]), len(inputs))


def searching() -> float:
    from platformer import load_level
    from platformer.design.reach import Question, reach

    level = load_level("gauntlet")
    return mean_time(lambda _: reach(level, question=Question(seconds=None, ticks=500_000)).found or sys.exit(1), 1)


def starting() -> float:
    command = [sys.executable, "-m", "platformer", "sim", "playground", "--input", "wait:1"]
    subprocess.run(command, capture_output=True, check=True)
    return sum(os.times()[2:4])


COMPARED: dict[str, Callable[[], float]] = {
    "set_tile": lambda: editing("tile"),
    "a zone": lambda: editing("zone"),
    "a tick of gauntlet": lambda: ticking("gauntlet", "right:40 left:40 " * 50),
    "start-up": starting,
    "reach": searching,
    "100 bots": lambda: ticking("surf", "wait:12000", bots=100),
}


def cost(python: str, name: str) -> float:
    return float(subprocess.check_output([python, __file__, "--child", name], text=True).split()[-1])


def main(release: str) -> None:
    for name in "playground", "gauntlet", "mechanics", "temple":
        times = [ticking(name, (ROUTES / f"{name}.txt").read_text()) for _ in range(RUNS)]
        print(f"A tick of {name}'s route: {statistics.median(times) * 1e6:.0f} µs", flush=True)
    for name in COMPARED:
        pairs = [(cost(release, name), cost(sys.executable, name)) for _ in range(RUNS)]
        old, new = (statistics.median(times) * 1e3 for times in zip(*pairs, strict=True))
        ratio = statistics.median(before / now for before, now in pairs)
        print(f"{name}: release {old:.4g} ms, today {new:.4g} ms, {ratio:.2f} times faster", flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "--child":
        print(COMPARED[sys.argv[2]]())
    else:
        main(sys.argv[1])
