"""`platformer sim`."""

import itertools
from collections.abc import Sequence
from pathlib import Path

import click

from platformer.cli import options
from platformer.cli.options import (
    open_controller,
    open_level,
    open_rules,
)


@click.command
@options.map_argument
@click.option("--input", "script", metavar="SCRIPT", required=True, help='Such as "right:30 jump:12", or @FILE.')
@options.controller
@options.assignments
@options.solid
@options.rules
@options.bots
@click.option("--player", "players", metavar="SCRIPT", multiple=True, help="Add a player with this input. Repeatable.")
@click.option("--tick-rate", metavar="HZ", type=click.IntRange(1, 10_000), default=60, help="Ticks per second.")
@options.record
@click.option("--quiet", is_flag=True, help="Print only the last line.")
def sim(
    map_name: str,
    script: str,
    controller: str | None,
    assignments: Sequence[str],
    solid: Sequence[str],
    rules_name: str | None,
    bots: int,
    players: Sequence[str],
    tick_rate: int,
    record: Path | None,
    quiet: bool,
) -> None:
    """Run an input script with no window, and print one line of JSON per tick."""
    from platformer.kcc.input import NO_INPUT
    from platformer.replay.script import parse_script
    from platformer.replay.trace import poses_of, trace_lines
    from platformer.simulation.simulation import Simulation

    level = open_level(map_name, solid)
    chosen = open_controller(controller, assignments, level)
    rules = open_rules(rules_name, level)
    scripts = [parse_script(each, rules.bits) for each in (script, *players)]
    others = [(chosen, level.spawn) for _ in players]
    if record:
        from platformer.replay.session import Session

        session = Session(level, chosen, tick_rate=tick_rate, solid=solid, history=0, others=others, rules=rules)
        session.set_bots(bots)
        simulation = session.simulation
    else:
        simulation = Simulation(level, chosen, tick_rate=tick_rate, rules=rules)
        for each in others:
            simulation.add_character(*each)
        simulation.set_bots(bots)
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
