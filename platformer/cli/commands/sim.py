"""`platformer sim`."""

from typing import Annotated

import typer

from platformer.cli.options import (
    BotsOption,
    ControllerOption,
    MapArgument,
    SetOption,
    SolidOption,
    open_controller,
    open_level,
)


def sim(
    map_name: MapArgument,
    script: Annotated[str, typer.Option("--input", metavar="SCRIPT", help='Such as "right:30 jump:12", or @FILE.')],
    controller: ControllerOption = None,
    assignments: SetOption = None,
    solid: SolidOption = None,
    bots: BotsOption = 0,
    tick_rate: Annotated[int, typer.Option(min=1, max=10_000, metavar="HZ", help="Ticks per second.")] = 60,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print only the last line.")] = False,
) -> None:
    """Run an input script with no window, and print one line of JSON per tick."""
    from platformer.simulation.script import parse_script
    from platformer.simulation.simulation import Simulation
    from platformer.simulation.trace import trace_line

    inputs = parse_script(script)
    level = open_level(map_name, solid)
    simulation = Simulation(level, open_controller(controller, assignments, level), tick_rate=tick_rate)
    simulation.add_bots(bots)
    for controls in inputs:
        simulation.step(controls)
        if not quiet:
            print(trace_line(simulation.tick, simulation.player))
    if quiet and simulation.tick:
        print(trace_line(simulation.tick, simulation.player))
