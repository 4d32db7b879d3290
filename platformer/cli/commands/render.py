"""`platformer render`."""

from pathlib import Path
from typing import Annotated

import typer

from platformer.cli.options import MapArgument, SolidOption, open_level
from platformer.cli.outputs import picture
from platformer.errors import InputError


def render(
    map_name: MapArgument,
    output: Annotated[Path, picture("--output", "-o", help="The picture to write.")],
    collision: Annotated[bool, typer.Option("--collision", help="Draw the collision on top, by role.")] = False,
    zoom: Annotated[float, typer.Option(min=0.001, max=64, help="Picture pixels per map pixel.")] = 1.0,
    solid: SolidOption = None,
) -> None:
    """Draw a map's art as Tiled shows it, with parallax off."""
    from platformer.view.pictures.level import render_level, save_picture

    if not zoom > 0:
        raise InputError(f"--zoom must be a positive number, not {zoom}")
    level = open_level(map_name, solid)
    save_picture(render_level(level, zoom, collision=collision)[0], output)
