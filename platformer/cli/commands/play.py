"""`platformer play`."""

from pathlib import Path
from typing import Annotated

import typer

from platformer.cli import options


def play(
    map_name: options.MapArgument = "playground",
    controller: options.ControllerOption = None,
    assignments: options.SetOption = None,
    solid: options.SolidOption = None,
    bots: options.BotsOption = 0,
    script: Annotated[str, typer.Option("--input", metavar="SCRIPT", help="Play this input script first.")] = "",
    frames: Annotated[int | None, typer.Option(min=1, help="Quit after this many frames, of one tick each.")] = None,
    screenshot: Annotated[Path | None, typer.Option(help="Save the last frame.")] = None,
) -> None:
    """Open the sandbox."""
    from platformer.simulation.script import parse_script
    from platformer.simulation.simulation import Simulation

    inputs = parse_script(script)
    level = options.open_level(map_name, solid)
    simulation = Simulation(level, options.open_controller(controller, assignments, level))
    simulation.add_bots(bots)
    from platformer.sandbox.app import run

    run(simulation, inputs, frames, screenshot)
