"""The options that `play` and `replay` share."""

import re
from pathlib import Path
from typing import Annotated

import typer

from platformer.cli.outputs import picture
from platformer.errors import InputError

SIDES = (64, 8192)  # px

SkinOption = Annotated[
    str, typer.Option("--skin", metavar="SKIN", help="monkey, box, a folder of clips, or an Aseprite export.")
]
OverlayOption = Annotated[
    list[str] | None, typer.Option("--overlay", metavar="NAME", help='Show an overlay, or "debug". Repeatable.')
]
SizeOption = Annotated[str | None, typer.Option("--size", metavar="WIDTHxHEIGHT", help="In pixels, such as 800x600.")]
FramesOption = Annotated[
    int | None, typer.Option("--frames", min=1, metavar="N", help="Quit after N frames, of one tick each.")
]
ScreenshotOption = Annotated[Path | None, picture("--screenshot", help="Save the last frame.")]


def parse_size(size: str) -> tuple[int, int]:
    """A width and a height from WIDTHxHEIGHT."""
    found = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", size.strip())
    if not found or not all(SIDES[0] <= int(side) <= SIDES[1] for side in found.groups()):
        raise InputError(f"--size {size}: expected WIDTHxHEIGHT, each from {SIDES[0]} to {SIDES[1]}, such as 800x600")
    return int(found[1]), int(found[2])
