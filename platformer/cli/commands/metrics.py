"""`platformer metrics`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from platformer.cli import options
from platformer.cli.options import open_controller
from platformer.cli.outputs import picture
from platformer.errors import printable

if TYPE_CHECKING:
    from platformer.design.metrics import Metrics


@click.command
@click.argument(
    "names",
    metavar="[CONTROLLER]...",
    nargs=-1,
    callback=options.all_files,
    help="Presets or .toml files, side by side.",
)
@click.option("--controller", "controllers", metavar="NAME", multiple=True, help="The same. Repeatable.")
@options.assignments
@picture("--image", help="Draw the jump arcs.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def metrics(
    names: list[str], controllers: Sequence[str], assignments: Sequence[str], image: Path | None, as_json: bool
) -> None:
    """Measure what controllers can do: jump height, longest gap, highest ledge, time to top speed."""
    from platformer.design.metrics import measure

    given: list[str | None] = [*names, *controllers]
    loaded = [open_controller(name, assignments) for name in given or [None]]
    measured = [measure(controller) for controller in loaded]
    if as_json:
        print(json.dumps([_as_json(each) for each in measured]))
    else:
        _print_table(measured)
    if image is not None:
        from platformer.view.pictures.arcs import arcs_picture
        from platformer.view.pictures.level import save_picture

        save_picture(arcs_picture(measured), image)


def _as_json(measured: Metrics) -> dict[str, Any]:
    figures = {"controller": measured.name, "box": measured.box, **measured.figures}
    return figures | {"at_least": sorted(measured.endless), "added": measured.added}


def _print_table(measured: list[Metrics]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from platformer.design.metrics import FIGURES, TILE

    def cell(value: float | None, unit: str, sign: str = "", endless: bool = False) -> str:
        if value is None:
            return ""
        words = (
            f"{value:{sign}.2f} s" if unit == "s" else f"{value:{sign}.1f} {unit} {value / TILE:{sign or '-'}5.1f} t"
        )
        return ">= " * endless + words + "/s" * (unit == "px/s")

    table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for each in measured:
        table.add_column(Text(printable(each.name)), justify="right")
    for key, (label, unit) in FIGURES.items():
        if key == "gripped_wall" and not any(each.figures[key] for each in measured):
            continue  # few controllers can grip
        table.add_row(label, *(cell(each.figures[key], unit, endless=key in each.endless) for each in measured))
        for name in dict.fromkeys(name for each in measured for name in each.added if key in each.added[name]):
            added = (cell(each.added.get(name, {}).get(key), unit, "+") for each in measured)
            table.add_row(Text(f"  {printable(name)}"), *added, style="dim")
    Console(width=10_000).print(table)  # a figure is never cut short to fit
    print(
        f"\nt is tiles, of {TILE:g} px. An indented row is what that ability adds: the figure less the same without it."
    )
