"""`platformer new`."""

import shlex
from pathlib import Path

import click

from platformer.cli.outputs import PATH
from platformer.errors import printable


@click.command
@click.argument("folder", metavar="DIR", type=PATH, help="Where to put it; made if need be.")
def new(folder: Path) -> None:
    """Write a starter level and Tiled project. It never overwrites a file."""
    from platformer.design.starter.project import CONTROLLER, LEVEL, PROJECT, write_starter

    write_starter(folder)
    level, project, controller = (printable(shlex.quote(str(folder / name))) for name in (LEVEL, PROJECT, CONTROLLER))
    print(f"Play it:  platformer {level}")
    print(f"Edit it:  tiled {project}   (F5 plays, F6 checks, F7 finds a way to the goal)")
    print(f"Tune it:  {controller}")
