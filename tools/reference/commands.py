"""Every command and flag, from the command line's own help."""

from collections.abc import Iterator

import click

from platformer.cli import app
from tools.reference.markdown import document, table


def page() -> str:
    blocks = (block for name in app.list_commands() for block in _command(name))
    guide = "`platformer COMMAND --help` prints the same. With no command, or only a map, `platformer` plays."
    return document("Commands", guide, *blocks)


def _command(name: str) -> Iterator[str]:
    command = app.get_command(None, name)
    context = click.Context(command, show_default=True)
    arguments = [each.make_metavar(context) for each in command.params if isinstance(each, click.Argument)]
    records = filter(None, (each.get_help_record(context) for each in command.params))
    yield f"## {name}"
    yield f"    {' '.join(['platformer', name, *arguments])}"
    yield command.help
    yield table(("Argument", "Meaning"), ((f"`{flag}`", meaning) for flag, meaning in records))
