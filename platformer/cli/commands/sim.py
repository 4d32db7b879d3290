"""`platformer sim`."""

import itertools
from typing import Annotated

import typer

from platformer.cli.options import (
    BotsOption,
    ControllerOption,
    MapArgument,
    RecordOption,
    RulesOption,
    SetOption,
    SolidOption,
    open_controller,
    open_level,
    open_rules,
)


def sim(
    map_name: MapArgument,
    script: Annotated[str, typer.Option("--input", metavar="SCRIPT", help='Such as "right:30 jump:12", or @FILE.')],
    controller: ControllerOption = None,
    assignments: SetOption = None,
    solid: SolidOption = None,
    rules_name: RulesOption = None,
    bots: BotsOption = 0,
    players: Annotated[
        list[str] | None, typer.Option("--player", metavar="SCRIPT", help="Add a player with this input. Repeatable.")
    ] = None,
    tick_rate: Annotated[int, typer.Option(min=1, max=10_000, metavar="HZ", help="Ticks per second.")] = 60,
    record: RecordOption = None,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print only the last line.")] = False,
) -> None:
    """Run an input script with no window, and print one line of JSON per tick."""
    from platformer.kcc.input import NO_INPUT
    from platformer.replay.script import parse_script
    from platformer.replay.session import Session
    from platformer.replay.trace import poses_of, trace_lines

    level = open_level(map_name, solid)
    chosen = open_controller(controller, assignments, level)
    rules = open_rules(rules_name, level)
    scripts = [parse_script(each, rules.bits) for each in (script, *(players or ()))]
    others = [(chosen, level.spawn) for _ in players or ()]
    session = Session(level, chosen, tick_rate=tick_rate, solid=solid or (), history=0, others=others, rules=rules)
    session.set_bots(bots)
    simulation = session.simulation
    step = session.step if record else simulation.step
    try:
        for inputs in itertools.zip_longest(*scripts, fillvalue=NO_INPUT):
            step(*inputs)
            if not quiet:
                print(trace_lines(simulation.tick, poses_of(simulation)))
    finally:
        if record:  # also when the run is cut short, so that what led to a fault can be replayed
            session.recording().save(record)
    if quiet and simulation.tick:
        print(trace_lines(simulation.tick, poses_of(simulation)))
