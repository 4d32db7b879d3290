"""Finds the scripts in maps/routes/ anew, as after tuning a controller. Run `python -m tools.routes [NAME...]`.

NAME.txt finishes that map with its own controller, and NAME.PRESET.txt with another.
"""

import sys
import textwrap

from platformer.assets import bundled
from platformer.design.reach import Question, reach
from platformer.kcc.controllers.files import load_controller
from platformer.level.roles import Role
from platformer.tiled.loader import load_level

SEARCHED = ("playground", "playground.simple", "gauntlet", "mechanics", "moves", "temple")
TICKS_PER_LEG = 2_000_000


def find_route(name: str) -> str:
    """A script that passes every checkpoint, from left to right, and ends at the goal."""
    map_name, _, preset = name.partition(".")
    level, controller = load_level(map_name), load_controller(preset) if preset else None
    checkpoints = sorted(level.objects(Role.CHECKPOINT), key=lambda checkpoint: checkpoint.feet)
    script = ""
    for target in [*(checkpoint.name for checkpoint in checkpoints), None]:
        answer = reach(level, controller, Question(target=target, after=script, seconds=None, ticks=TICKS_PER_LEG))
        if answer.script is None:
            sys.exit(f"{name}: no way to {target or 'the goal'} was found; the nearest point was {answer.nearest}")
        script = answer.script
    return script


if __name__ == "__main__":
    for route in sys.argv[1:] or SEARCHED:
        path = bundled("maps") / "routes" / f"{route}.txt"
        path.write_text(f"# Found by `python -m tools.routes {route}`.\n{textwrap.fill(find_route(route), 120)}\n")
        print(path)
