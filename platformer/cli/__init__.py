"""The `platformer` command."""

import importlib
import pkgutil
import sys
from typing import Annotated

import typer

from platformer.cli import commands, terminal
from platformer.errors import InputError, printable
from platformer.files import reserving
from platformer.sandbox.tracebacks import stopping_at_users_errors

UNUSABLE_INPUT = 2


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from platformer.geometry import sweep

        build = "interpreted" if sweep.__file__.endswith(".py") else "compiled"
        print(f"platformer {version('platformer-sandbox')} ({build})")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and build.")
    ] = False,
) -> None:
    """A 2D platformer sandbox. With no command, or only a map, it plays."""


def main(arguments: list[str] | None = None) -> None:
    """Runs a command and exits with its status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, callback=_root)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in names:
        app.command(name)(getattr(importlib.import_module(f"{commands.__name__}.{name}"), name))
    if not arguments or arguments[0] not in (*names, "--help", "--version"):
        arguments = ["play", *arguments]
    try:
        with terminal.stopping_as_on_ctrl_c(), terminal.printing(), reserving(), stopping_at_users_errors():
            app(arguments, prog_name="platformer")
    except InputError as error:
        print(f"platformer: {printable(str(error))}", file=sys.stderr)
        sys.exit(UNUSABLE_INPUT)
