"""The `platformer` command."""

import importlib
import pkgutil
import signal
import sys

import click

from platformer.cli import commands, process, terminal
from platformer.errors import InputError, printable
from platformer.files import reserving
from platformer.sandbox.tracebacks import stopping_at_users_errors

UNUSABLE_INPUT = 2


class _Commands(click.Group):
    """The modules of `commands`. Only the one that runs is imported."""

    def list_commands(self, ctx: click.Context | None = None) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context | None, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands():
            return None
        command: click.Command = getattr(importlib.import_module(f"{commands.__name__}.{cmd_name}"), cmd_name)
        command.short_help = command.help  # click would cut it to one line
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # click would exit 1, which says that a level has a fault
            sys.exit(128 + signal.SIGINT)


def _print_version(context: click.Context, _parameter: object, asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from platformer.geometry import sweep

        build = "interpreted" if sweep.__file__.endswith(".py") else "compiled"
        print(f"platformer {version('platformer-sandbox')} ({build})")
        context.exit()


@click.group(cls=_Commands, context_settings={"show_default": True, "max_content_width": 120})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and build.",
)
def app() -> None:
    """A 2D platformer sandbox. With no command, or only a map, it plays."""


def main(arguments: list[str] | None = None) -> None:
    """Runs a command and exits with its status."""
    if arguments is None:  # the process is ours
        arguments = sys.argv[1:]
        process.prepare(arguments[0] if arguments else "play")
    if not arguments or arguments[0] not in (*app.list_commands(), "--help", "--version"):
        arguments = ["play", *arguments]
    try:
        with terminal.stopping_as_on_ctrl_c(), terminal.printing(), reserving(), stopping_at_users_errors():
            app(arguments, prog_name="platformer")
    except InputError as error:
        print(f"platformer: {printable(str(error))}", file=sys.stderr)
        sys.exit(UNUSABLE_INPUT)
