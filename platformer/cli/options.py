"""The arguments that several commands share, and what they stand for."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from platformer.cli.outputs import output
from platformer.cli.terminal import expanded
from platformer.errors import InputError, printable

if TYPE_CHECKING:
    from platformer.kcc.controllers.controller import Controller
    from platformer.level.model import Level
    from platformer.simulation.things.rule_set import Rules


def one_file(_context: object, _parameter: object, name: str | None) -> str | None:
    """The callback of an argument that names a file: a wildcard must match only one."""
    found = expanded([name]) if name else []
    if len(found) > 1:
        raise InputError(f"{name}: matches {len(found)} files, and this command takes one")
    return found[0] if found else name


def all_files(_context: object, _parameter: object, names: Sequence[str]) -> list[str]:
    """The callback of an argument that names several."""
    return expanded(names)


MAP_HELP = "A Tiled map's path, or a bundled map's name."

map_argument = click.argument("map_name", metavar="MAP", callback=one_file, help=MAP_HELP)
maps_argument = click.argument(
    "map_names",
    metavar="MAP...",
    nargs=-1,
    required=True,
    callback=all_files,
    help="Tiled maps, or bundled maps' names.",
)
controller = click.option(
    "--controller", metavar="NAME", help="A preset's name or a .toml path.", show_default="the map's own"
)
assignments = click.option(
    "--set", "assignments", metavar="KEY=VALUE", multiple=True, help="Override a controller setting. Repeatable."
)
solid = click.option("--solid", metavar="LAYER", multiple=True, help="Take this layer as solid. Repeatable.")
rules = click.option(
    "--rules", "rules_name", metavar="NAME", help="none, standard, or file.py:Class.", show_default="the map's own"
)
record = output("--record", metavar="FILE", help="Save the run for `replay`.")
without = click.option("--without", metavar="ABILITY", multiple=True, help="Leave this out. Repeatable.")
ticks = click.option(
    "--ticks", metavar="N", type=click.IntRange(1), help="A budget in simulated ticks: the same answer on every run."
)
bots = click.option("--bots", metavar="N", type=click.IntRange(0, 100_000), default=0, help="Add this many bots.")
zoom = click.option(
    "--zoom", metavar="SCALE", type=click.FloatRange(0.001, 64), default=1.0, help="Picture pixels per map pixel."
)


def require_positive(values: dict[str, float | None]) -> None:
    """Checks the values of these flags, where they were given."""
    for flag, value in values.items():
        if value is not None and not value > 0:
            raise InputError(f"{flag} must be a positive number, not {value}")


def open_level(name: str, solid: Sequence[str] = ()) -> Level:
    """Loads a map, and says on stderr how it was read."""
    from platformer.tiled import load_level

    level = load_level(name, solid=solid)
    for line in (level.summary, *(f"warning: {warning}" for warning in level.warnings)):
        if line:
            print(printable(line), file=sys.stderr)
    return level


def say_if_unread(level: Level) -> bool:
    """Says on stderr, and returns, whether `init` would change what is solid."""
    from platformer.assets import is_bundled

    if not level.path or is_bundled(level.path):  # to ask takes twice as long as to load it
        return False
    from platformer.design.init import unread

    if doubt := unread(level):
        print(printable(f"warning: {doubt}"), file=sys.stderr)
    return bool(doubt)


def open_rules(name: str | None, level: Level) -> Rules:
    """The rules that --rules asks for; with no name, the level's own. Says so if that leaves its things idle."""
    from platformer.simulation.things.loading import default_rules, idle_notice, load_rules

    rules = default_rules(level) if name is None else load_rules(name)
    if name is None and not rules.on and (notice := idle_notice(level)):
        print(printable(f"note: {notice}"), file=sys.stderr)
    return rules


def open_controller(name: str | None, assignments: Sequence[str], level: Level | None = None) -> Controller:
    """The controller that --controller and --set ask for; with no name, the level's own."""
    from platformer.kcc.controllers.files import DEFAULT_PRESET, load_controller, parse_overrides
    from platformer.kcc.controllers.ignored import ignored_keys
    from platformer.simulation.named_controllers import default_controller

    overrides = parse_overrides(assignments)
    if name is None and level is not None:
        controller = default_controller(level, overrides)
    else:
        controller = load_controller(name or DEFAULT_PRESET, overrides)
    for line in ignored_keys(controller, overrides):
        print(printable(f"warning: --set {line}"), file=sys.stderr)
    return controller
