"""`platformer replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from platformer.cli import options, window_options
from platformer.cli.outputs import output
from platformer.errors import InputError, printable

GIF_SIZE = (420, 240)  # px: the art at 1:1


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A recording.", callback=options.one_file)],
    headless: Annotated[bool, typer.Option("--headless", help="Print the trace, as `sim` does.")] = False,
    gif: Annotated[Path | None, output("--gif", metavar="F.gif", help="Export an animated GIF.")] = None,
    start: Annotated[float, typer.Option(min=0, max=1e9, metavar="SECONDS", help="Where the GIF begins.")] = 0.0,
    end: Annotated[float | None, typer.Option(min=0, max=1e9, metavar="SECONDS", help="Where the GIF ends.")] = None,
    map_name: Annotated[str | None, typer.Option("--map", metavar="MAP", help="Where the map is now.")] = None,
    controller: Annotated[
        str | None,
        typer.Option(
            "--controller", metavar="FILE", help="Let the code that it names run. The recording's settings are kept."
        ),
    ] = None,
    rules_name: Annotated[
        str | None, typer.Option("--rules", metavar="file.py:Class", help="Let these rules run, if it names them.")
    ] = None,
    ghosts: Annotated[
        list[str] | None,
        typer.Option("--ghost", metavar="CONTROLLER", help="Play the input on this controller too. Repeatable."),
    ] = None,
    resimulate: Annotated[
        bool, typer.Option("--resimulate", help="Show where the input leads now, not the track. Exit 2 if they differ.")
    ] = False,
    skin: window_options.SkinOption = "monkey",
    overlays: window_options.OverlayOption = None,
    size: window_options.SizeOption = None,
    frames: window_options.FramesOption = None,
    screenshot: window_options.ScreenshotOption = None,
) -> None:
    """Play a recording: in the window, with no window, or to a GIF."""
    from platformer.kcc.controllers.files import load_controller
    from platformer.replay.recording import load_recording
    from platformer.replay.replayer import Replayer
    from platformer.replay.trace import trace_lines
    from platformer.sandbox.launch import WINDOW_SIZE, Launch
    from platformer.simulation.things.loading import load_rules

    if headless and gif:
        raise InputError("--headless and --gif: choose one; neither opens a window")
    recording = load_recording(file)
    trusted = load_controller(controller) if controller else None
    rules = load_rules(rules_name) if rules_name else None
    level = options.open_level(map_name, list(recording.solid)) if map_name else None
    replayer = Replayer(
        recording, level, trusted=[each for each in (trusted, rules) if each], as_it_happened=not resimulate
    )
    if controller:
        note = f"note: the replay keeps the recording's settings; --controller only lets the code of {controller} run"
        print(printable(f"{note}. To play the input on that controller, use --ghost"), file=sys.stderr)
    played = replayer.simulation.rules
    if rules and rules.name != played.name:
        print(
            printable(f"note: the replay keeps the recording's rules ({played.name}), not {rules_name}"),
            file=sys.stderr,
        )
    launch = Launch(
        replayer,
        controller=trusted,
        rules=played if played.on else None,
        solid=recording.solid,
        ghosts=[load_controller(name) for name in ghosts or ()],
        skin=skin,
        overlays=overlays or (),
        size=window_options.parse_size(size) if size else GIF_SIZE if gif else WINDOW_SIZE,
        frames=frames,
        screenshot=screenshot,
    )
    if headless:
        while replayer.advance():
            print(trace_lines(replayer.tick, replayer.poses))
    elif gif:
        from platformer.sandbox.gif import export_gif

        export_gif(launch, gif, start, end)
    else:
        from platformer.sandbox.app import Sandbox

        Sandbox(launch).run()
        return
    if replayer.diverged_at is not None and (replayer.map_changed or resimulate):
        raise InputError("\n".join(replayer.problems))
    for problem in replayer.problems:
        print(printable(f"warning: {problem}"), file=sys.stderr)
