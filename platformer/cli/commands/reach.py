"""`platformer reach`."""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from platformer.cli import options
from platformer.cli.options import (
    open_controller,
    open_level,
    open_rules,
    require_positive,
    say_if_unread,
)
from platformer.cli.outputs import picture
from platformer.errors import printable

if TYPE_CHECKING:
    from platformer.design.reach import Question, Reach
    from platformer.kcc.controllers.controller import Controller
    from platformer.level.model import Level

DEFAULT_TIME = 30.0  # s


@click.command
@options.map_argument
@options.controller
@options.assignments
@options.solid
@options.rules
@click.option("--from", "start", metavar="CHECKPOINT", help="Start here: a name or id.")
@click.option("--to", "target", metavar="OBJECT", help="Stop here, not at a goal: a name, an id, or X,Y.")
@options.without
@click.option("--time", metavar="SECONDS", type=float, help="Give up after this long.", show_default="30")
@options.ticks
@click.option(
    "--tidy/--no-tidy",
    default=None,
    help="Go on to look for a route that a person could play.",
    show_default="for routes of up to 8 s",
)
@picture("--image", help="Draw the route and the ground reached.")
@options.zoom
@options.record
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
def reach(
    map_name: str,
    controller: str | None,
    assignments: Sequence[str],
    solid: Sequence[str],
    rules_name: str | None,
    start: str | None,
    target: str | None,
    without: Sequence[str],
    time: float | None,
    ticks: int | None,
    tidy: bool | None,
    image: Path | None,
    zoom: float,
    record: Path | None,
    as_json: bool,
) -> None:
    """Search the real simulation for a way from the spawn to a goal. Exit 1 if none is found."""
    from platformer.design.reach import Question, words
    from platformer.replay.script import parse_script

    require_positive({"--time": time, "--zoom": zoom})
    level = open_level(map_name, solid)
    say_if_unread(level)
    control = open_controller(controller, assignments, level)
    rules = open_rules(rules_name, level)
    question = Question(
        start,
        target,
        without=tuple(without),
        seconds=DEFAULT_TIME if time is None and ticks is None else time,
        ticks=ticks,
        every_checkpoint=start is None and target is None,
        survey=image is not None,
        tidy=tidy,
        rules=rules.name,
    )
    answer = _search(level, control, question)
    if record is not None:
        session = question.session(level, control, solid)
        for controls in parse_script(answer.nearest_script, rules.bits):
            session.step(controls)
        session.recording().save(record)
    print(
        json.dumps(words.as_json(answer)) if as_json else printable("\n".join(words.describe(level, question, answer)))
    )
    if image is not None:
        from platformer.view.pictures.level import save_picture
        from platformer.view.pictures.reach import reach_picture

        save_picture(reach_picture(level, answer, zoom), image)
    if not answer.found:
        sys.exit(1)


def _search(level: Level, controller: Controller, question: Question) -> Reach:
    from platformer.cli.progress import searching
    from platformer.design.reach import Progress, reach

    with searching() as bar:

        def show(progress: Progress) -> None:
            doing = "Found; looking at the rest" if progress.found else "Searching"
            bar.show(doing, progress.share, f"{progress.states:,} states")

        return reach(level, controller, question, progress=show, cancelled=bar.interrupted.is_set)
