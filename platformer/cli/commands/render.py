"""`platformer render`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from platformer.errors import InputError


def render(
    map_name: Annotated[str, typer.Argument(metavar="MAP", help="A Tiled map, or the name of a bundled one.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The picture to write.", metavar="F.png")],
    collision: Annotated[bool, typer.Option("--collision", help="Draw the collision on top, by role.")] = False,
    zoom: Annotated[float, typer.Option(min=0.001, max=64, help="Picture pixels per map pixel.")] = 1.0,
    solid: Annotated[list[str] | None, typer.Option(metavar="LAYER", help="Take this layer as solid.")] = None,
) -> None:
    """Draw a map's art as Tiled shows it, with parallax off."""
    from platformer.tiled import load_level
    from platformer.view.level_picture import render_level, save_picture

    if not zoom > 0:
        raise InputError(f"--zoom must be a positive number, not {zoom}")
    level = load_level(map_name, solid=solid or ())
    print(level.summary, *(f"warning: {warning}" for warning in level.warnings), sep="\n", file=sys.stderr)
    save_picture(render_level(level, zoom, collision=collision)[0], output)
