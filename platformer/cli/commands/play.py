"""`platformer play`."""

from typing import Annotated

import typer

from platformer.cli import options, window_options


def play(
    map_name: options.MapArgument = "playground",
    controller: options.ControllerOption = None,
    assignments: options.SetOption = None,
    solid: options.SolidOption = None,
    rules_name: options.RulesOption = None,
    bots: options.BotsOption = 0,
    script: Annotated[
        str | None, typer.Option("--input", metavar="SCRIPT", help="Play an input script, or @FILE, first.")
    ] = None,
    record: options.RecordOption = None,
    skin: window_options.SkinOption = "monkey",
    overlays: window_options.OverlayOption = None,
    panel: Annotated[bool, typer.Option("--panel", help="Start with the tuning panel open.")] = False,
    size: window_options.SizeOption = None,
    frames: window_options.FramesOption = None,
    screenshot: window_options.ScreenshotOption = None,
) -> None:
    """Open the sandbox. In the window, H shows the keys."""
    from platformer.kcc.controllers.files import parse_overrides
    from platformer.replay.script import parse_script
    from platformer.replay.session import Session
    from platformer.sandbox.launch import WINDOW_SIZE, Launch

    level = options.open_level(map_name, solid)
    options.say_if_unread(level)
    chosen = options.open_controller(controller, assignments, level)
    rules = options.open_rules(rules_name, level)
    inputs = None if script is None else parse_script(script, rules.bits)
    session = Session(level, chosen, solid=solid or (), rules=rules)
    session.set_bots(bots)
    launch = Launch(
        session,
        controller=chosen if controller else None,
        rules=None if rules_name is None else rules,
        overrides=parse_overrides(assignments or ()),
        solid=solid or (),
        bots=bots,
        script=inputs,
        skin=skin,
        overlays=overlays or (),
        size=window_options.parse_size(size) if size else WINDOW_SIZE,
        panel=panel,
        frames=frames,
        screenshot=screenshot,
        record=record,
    )
    from platformer.sandbox.app import Sandbox

    Sandbox(launch).run()
