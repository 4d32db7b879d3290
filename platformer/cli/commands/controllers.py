"""`platformer controllers`."""

from typing import Annotated

import typer

from platformer.cli.options import SetOption, one_file, open_controller
from platformer.errors import printable


def controllers(
    name: Annotated[
        str | None,
        typer.Argument(
            help="Show only this ability, or the values of this preset or .toml file.",
            show_default=False,
            callback=one_file,
        ),
    ] = None,
    assignments: SetOption = None,
    as_markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
) -> None:
    """List the presets, behaviours and abilities, with their settings."""
    from rich.console import Console
    from rich.table import Table

    from platformer.kcc.controllers import reference

    shown = reference.sections()
    if name or assignments:
        shown = [section for section in shown if (section.kind, section.name) == ("Ability", name)]
        shown = shown or [reference.describe(open_controller(name, assignments))]
    if as_markdown:
        typer.echo(printable(reference.markdown(shown)).encode(), nl=False)  # UTF-8, whatever the console's encoding
        return
    console = Console(markup=False, highlight=False, emoji=False)
    for section in shown:
        console.print(printable(section.title), style="bold")
        if section.summary:
            console.print(printable(section.summary))
        if section.rows:
            table = Table(box=None, header_style="dim")
            for index, heading in enumerate(section.header):
                table.add_column(heading, no_wrap=index == 0, overflow="fold", style="" if index else "cyan")
            for row in section.rows:
                table.add_row(*map(printable, row))
            console.print(table)
        console.print()
