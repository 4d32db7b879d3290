"""Prints the performance table, beside whichever peers are installed: python benchmarks/run.py

It measures the checkout as plain Python, and a compiled copy that it builds. The runs of all measurements are
interleaved, and each figure and ratio is their median.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tile_maps import write_map

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent

# What is compared, ours over the reference, its unit, and the most that the ratio may be.
TARGETS = (
    ("`simple`, compiled, against Godot", "simple 100", "godot", "µs", 1 / 10),
    ("`advanced`, compiled, against Godot", "advanced 100", "godot", "µs", 1 / 5),
    ("`advanced`, compiled, against Rapier", "advanced 100", "rapier", "µs", 1 / 2),
    ("`simple`, interpreted, against arcade", "interpreted", "arcade", "µs", 1 / 5),
    ("10,000 `simple` bots against 100", "simple 10000", "simple 100", "µs", 1.3),
    ("10,000 `advanced` bots against 100", "advanced 10000", "advanced 100", "µs", 1.3),
    ("A map 10 times larger: tick", "large tick", "small tick", "µs", 1.2),
    ("A map 10 times larger: frame", "large frame", "small frame", "ms", 1.2),
    ("A map 10 times larger: load time", "large load", "small load", "ms", 11),
    ("A map 10 times larger: memory", "large memory", "small memory", "MB", 11),
    ("Loading 1000x200 tiles against `pytmx.load_pygame`", "large load", "pytmx", "ms", 2),
    ("A 1280x720 frame against pyscroll", "large frame", "pyscroll", "ms", 1),
)


def output(command: list[str], folder: Path = HERE, **environment: str) -> str:
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def ours(build: Path, *arguments: object) -> Any:
    return json.loads(output([sys.executable, "measure.py", *map(str, arguments)], PYTHONPATH=str(build)))


def peer(name: str, command: list[str], folder: Path) -> dict[str, float]:
    return {name: float(re.findall(r"us_per_char_tick=([\d.]+)", output(command, folder, N="100"))[0])}


def compile_into(scratch: Path) -> Path:
    print("Compiling...", file=sys.stderr)
    shutil.copytree(CHECKOUT, scratch / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"))
    output([sys.executable, "-m", "pip", "install", "--no-deps", "--target", "compiled", "./source"], scratch)
    return scratch / "compiled"


def measurements(
    scratch: Path, compiled: Path, arcade_python: str | None, rapier: Path | None
) -> list[Callable[[], Any]]:
    """Each returns some figures by name."""
    maps, peers = (
        [write_map(scratch, width) for width in (100, 1000)],
        shutil.copytree(HERE / "peers", scratch / "peers"),
    )
    found = [partial(ours, compiled, name, *maps) for name in ("map_ticks", "loading", "frames")]
    found.append(partial(ours, compiled, "course_ticks"))
    output([sys.executable, "course.py"], peers)
    if rapier:
        (peers / "node_modules").symlink_to(rapier.resolve() / "node_modules")
        found.append(partial(peer, "rapier", ["node", "rapier_bench.mjs"], peers))
    if shutil.which("godot3-server"):
        found.append(partial(peer, "godot", ["godot3-server", "--fixed-fps", "60", "-s", "godot_bench.gd"], peers))
    found.append(partial(ours, CHECKOUT, "interpreted_ticks"))
    if arcade_python:
        found.append(partial(peer, "arcade", [str(Path(arcade_python).absolute()), "arcade_bench.py", "100"], peers))
    return found


def print_table(runs: list[dict[str, float]]) -> None:
    print("| | Ours | Reference | Ratio (range) | Target | |\n|---|---|---|---|---|---|")
    for title, own, reference, unit, most in TARGETS:
        if reference not in runs[0]:
            print(f"| {title} | {median(runs, own):.3g} {unit} | not installed | | | |")
            continue
        # Each ratio is taken within its run, since a machine's speed drifts from one run to the next.
        ratios = sorted(run[own] / run[reference] for run in runs)
        best, ratio, worst = ratios[0], statistics.median(ratios), ratios[-1]
        if most < 1:
            shown = f"{1 / ratio:.0f}x faster ({1 / worst:.0f} to {1 / best:.0f})", f"{1 / most:g}x"
        else:
            shown = f"{ratio:.2f} ({best:.2f} to {worst:.2f})", f"{most:g} at most"
        cells = title, f"{median(runs, own):.3g} {unit}", f"{median(runs, reference):.3g} {unit}", *shown
        print(f"| {' | '.join(cells)} | {'met' if ratio <= most else 'missed'} |")


def median(runs: list[dict[str, float]], name: str) -> float:
    return statistics.median(run[name] for run in runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--arcade-python", help="a Python that has arcade, which needs an older pymunk than ours")
    parser.add_argument("--rapier", type=Path, help="a folder where npm has installed @dimforge/rapier2d-compat")
    parser.add_argument("--compiled", type=Path, help="a folder that already holds a compiled `platformer`")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compiled = options.compiled.resolve() if options.compiled else compile_into(Path(folder))
        if "compiled" not in output([sys.executable, "-m", "platformer", "--version"], PYTHONPATH=str(compiled)):
            sys.exit("The build is not compiled. Is there a C compiler?")
        work, runs = measurements(Path(folder), compiled, options.arcade_python, options.rapier), []
        for run in range(options.runs):
            print(f"Run {run + 1} of {options.runs}...", file=sys.stderr)
            runs.append({name: figure for measure in work for name, figure in measure().items()})
        print_table(runs)
        print(ours(compiled, "hour_memory"))


if __name__ == "__main__":
    main()
