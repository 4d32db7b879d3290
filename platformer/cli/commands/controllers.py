"""`platformer controllers`."""

from collections.abc import Sequence

import click

from platformer.cli import options
from platformer.cli.options import open_controller
from platformer.errors import printable


@click.command
@click.argument(
    "name",
    required=False,
    callback=options.one_file,
    help="Show only this ability, or the values of this preset or .toml file.",
)
@options.assignments
@click.option("--markdown", "as_markdown", is_flag=True, help="Print Markdown.")
def controllers(name: str | None, assignments: Sequence[str], as_markdown: bool) -> None:
    """List the presets, behaviours and abilities, with their settings."""
    from rich.console import Console
    from rich.table import Table

    from platformer.kcc.controllers import reference

    shown = reference.sections()
    if name or assignments:
        shown = [section for section in shown if (section.kind, section.name) == ("Ability", name)]
        shown = shown or [reference.describe(open_controller(name, assignments))]
    if as_markdown:
        click.echo(printable(reference.markdown(shown)).encode(), nl=False)  # UTF-8, whatever the console's encoding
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
