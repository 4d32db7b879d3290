"""`platformer render`."""

from collections.abc import Sequence
from pathlib import Path

import click

from platformer.cli import options
from platformer.cli.options import open_level
from platformer.cli.outputs import picture
from platformer.errors import InputError


@click.command
@options.map_argument
@picture("--output", "-o", help="The picture to write.", required=True)
@click.option("--collision", is_flag=True, help="Draw the collision on top, by role. Things are magenta.")
@options.zoom
@options.solid
def render(map_name: str, output: Path, collision: bool, zoom: float, solid: Sequence[str]) -> None:
    """Draw a map's art as Tiled shows it, with parallax off."""
    from platformer.view.pictures.level import render_level, save_picture

    if not zoom > 0:
        raise InputError(f"--zoom must be a positive number, not {zoom}")
    level = open_level(map_name, solid)
    save_picture(render_level(level, zoom, collision=collision)[0], output)
