"""The options that `play` and `replay` share."""

import re

import click

from platformer.cli.outputs import picture
from platformer.errors import InputError

SIDES = (64, 8192)  # px

skin = click.option(
    "--skin", metavar="SKIN", default="monkey", help="monkey, box, a folder of clips, or an Aseprite export."
)
overlays = click.option(
    "--overlay", "overlays", metavar="NAME", multiple=True, help='Show an overlay, or "debug". Repeatable.'
)
size = click.option("--size", metavar="WIDTHxHEIGHT", help="In pixels, such as 800x600.")
frames = click.option(
    "--frames",
    metavar="N",
    type=click.IntRange(1),
    help="Quit after N frames of one tick each. It needs no screen, and uses neither sound nor your settings.",
)
screenshot = picture("--screenshot", help="Save the last frame.")


def parse_size(size: str) -> tuple[int, int]:
    """A width and a height from WIDTHxHEIGHT."""
    found = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", size.strip())
    if not found or not all(SIDES[0] <= int(side) <= SIDES[1] for side in found.groups()):
        raise InputError(f"--size {size}: expected WIDTHxHEIGHT, each from {SIDES[0]} to {SIDES[1]}, such as 800x600")
    return int(found[1]), int(found[2])
