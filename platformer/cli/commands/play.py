"""`platformer play`."""

from collections.abc import Sequence
from pathlib import Path

import click

from platformer.cli import options, window_options
from platformer.cli.outputs import output_folder
from platformer.errors import InputError


@click.command
@click.argument("map_name", metavar="[MAP]", default="playground", callback=options.one_file, help=options.MAP_HELP)
@options.controller
@options.assignments
@options.solid
@options.rules
@options.bots
@click.option("--input", "script", metavar="SCRIPT", help="Play an input script, or @FILE, first.")
@options.record
@output_folder("--log", help="Keep a recording of every attempt in this folder, for `playtest --runs`.")
@click.option("--player-only", is_flag=True, help="Hide the workbench: no panel, overlays, rewind or teleport.")
@window_options.skin
@window_options.overlays
@click.option("--panel", is_flag=True, help="Start with the tuning panel open.")
@window_options.size
@window_options.frames
@window_options.screenshot
def play(
    map_name: str,
    controller: str | None,
    assignments: Sequence[str],
    solid: Sequence[str],
    rules_name: str | None,
    bots: int,
    script: str | None,
    record: Path | None,
    log: Path | None,
    player_only: bool,
    skin: str,
    overlays: Sequence[str],
    panel: bool,
    size: str | None,
    frames: int | None,
    screenshot: Path | None,
) -> None:
    """Open the sandbox. In the window, H shows the keys."""
    from platformer.kcc.controllers.files import parse_overrides
    from platformer.replay.script import parse_script
    from platformer.replay.session import Session
    from platformer.sandbox.launch import WINDOW_SIZE, Launch

    if player_only and (panel or overlays):
        raise InputError("--player-only hides the workbench, so it cannot go with --panel or --overlay")
    level = options.open_level(map_name, solid)
    is_unread = options.say_if_unread(level)
    chosen = options.open_controller(controller, assignments, level)
    rules = options.open_rules(rules_name, level)
    inputs = None if script is None else parse_script(script, rules.bits)
    session = Session(level, chosen, solid=solid, rules=rules)
    session.set_bots(bots)
    launch = Launch(
        session,
        controller=chosen if controller else None,
        rules=None if rules_name is None else rules,
        overrides=parse_overrides(assignments),
        solid=solid,
        unread=is_unread,
        bots=bots,
        script=inputs,
        skin=skin,
        overlays=overlays,
        size=window_options.parse_size(size) if size else WINDOW_SIZE,
        panel=panel,
        frames=frames,
        screenshot=screenshot,
        record=record,
        log=log,
        player_only=player_only,
    )
    from platformer.sandbox.app import Sandbox

    Sandbox(launch).run()
