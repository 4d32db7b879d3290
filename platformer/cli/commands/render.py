"""`platformer render`."""

from pathlib import Path
from typing import Annotated

import typer

from platformer.cli.options import MapArgument, SolidOption, open_level
from platformer.errors import InputError


def render(
    map_name: MapArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The picture to write.", metavar="F.png")],
    collision: Annotated[bool, typer.Option("--collision", help="Draw the collision on top, by role.")] = False,
    zoom: Annotated[float, typer.Option(min=0.001, max=64, help="Picture pixels per map pixel.")] = 1.0,
    solid: SolidOption = None,
) -> None:
    """Draw a map's art as Tiled shows it, with parallax off."""
    from platformer.view.pictures.level import render_level, save_picture

    if not zoom > 0:
        raise InputError(f"--zoom must be a positive number, not {zoom}")
    level = open_level(map_name, solid)
    if output.resolve() in [source.resolve() for source in level.files]:
        raise InputError(f"{output}: the map is drawn from this file; render to another")
    save_picture(render_level(level, zoom, collision=collision)[0], output)
