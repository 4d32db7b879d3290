"""`platformer replay`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from platformer.cli import options, window_options
from platformer.cli.outputs import output
from platformer.errors import InputError, printable

GIF_SIZE = (420, 240)  # px: the art at 1:1


@click.command
@click.argument("file", callback=options.one_file, help="A recording.")
@click.option("--headless", is_flag=True, help="Print the trace, as `sim` does.")
@output("--gif", metavar="F.gif", help="Export an animated GIF.")
@click.option("--start", metavar="SECONDS", type=click.FloatRange(0, 1e9), default=0.0, help="Where the GIF begins.")
@click.option("--end", metavar="SECONDS", type=click.FloatRange(0, 1e9), help="Where the GIF ends.")
@click.option("--map", "map_name", metavar="MAP", help="Where the map is now.")
@click.option("--controller", metavar="FILE", help="Let the code that it names run. The recording's settings are kept.")
@click.option("--rules", "rules_name", metavar="file.py:Class", help="Let these rules run, if it names them.")
@click.option(
    "--ghost", "ghosts", metavar="CONTROLLER", multiple=True, help="Play the input on this controller too. Repeatable."
)
@click.option(
    "--resimulate", is_flag=True, help="Show where the input leads now, not the track. Exit 2 if they differ."
)
@window_options.skin
@window_options.overlays
@window_options.size
@window_options.frames
@window_options.screenshot
def replay(
    file: str,
    headless: bool,
    gif: Path | None,
    start: float,
    end: float | None,
    map_name: str | None,
    controller: str | None,
    rules_name: str | None,
    ghosts: Sequence[str],
    resimulate: bool,
    skin: str,
    overlays: Sequence[str],
    size: str | None,
    frames: int | None,
    screenshot: Path | None,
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
    level = options.open_level(map_name, recording.solid) if map_name else None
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
        ghosts=[load_controller(name) for name in ghosts],
        skin=skin,
        overlays=overlays,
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
