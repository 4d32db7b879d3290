"""What a command imports, which is most of the time that it takes to start."""

import subprocess
import sys

import pytest

UNNEEDED = {"PIL", "jinja2", "networkx", "numpy.ma", "pygame", "pygame_gui", "rich", "tomlkit", "watchfiles"}
LISTING = """
import sys
from platformer.cli import main
try:
    main()
finally:
    print(*sys.modules)
"""


def run(*arguments):
    done = subprocess.run([sys.executable, "-c", LISTING, *arguments], capture_output=True, text=True, check=True)
    return set(done.stdout.splitlines()[-1].split()), done.stderr


def test_sim_imports_only_what_it_needs():
    modules, said = run("sim", "playground", "--input", "wait:1")
    assert "platformer.simulation.simulation" in modules and "pygame" not in said
    assert modules & {*UNNEEDED, "platformer.design", "platformer.view", "platformer.replay.recording"} == set()


@pytest.mark.parametrize("arguments", ["--help", "play --help"])
def test_help_imports_no_large_library(arguments):
    modules, _ = run(*arguments.split())
    assert "click" in modules and modules & {*UNNEEDED, "numpy", "pymunk", "shapely"} == set()
