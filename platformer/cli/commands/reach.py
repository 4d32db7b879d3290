"""`platformer reach`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from platformer.cli.options import (
    ControllerOption,
    MapArgument,
    RecordOption,
    RulesOption,
    SetOption,
    SolidOption,
    TicksOption,
    WithoutOption,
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


def reach(
    map_name: MapArgument,
    controller: ControllerOption = None,
    assignments: SetOption = None,
    solid: SolidOption = None,
    rules_name: RulesOption = None,
    start: Annotated[str | None, typer.Option("--from", metavar="CHECKPOINT", help="Start here: a name or id.")] = None,
    target: Annotated[
        str | None, typer.Option("--to", metavar="OBJECT", help="Stop here, not at a goal: a name, an id, or X,Y.")
    ] = None,
    without: WithoutOption = None,
    time: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Give up after this long.", show_default="30")
    ] = None,
    ticks: TicksOption = None,
    image: Annotated[Path | None, picture("--image", help="Draw the route and the ground reached.")] = None,
    zoom: Annotated[float, typer.Option(min=0.001, max=64, help="Picture pixels per map pixel.")] = 1.0,
    record: RecordOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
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
        without=tuple(without or ()),
        seconds=DEFAULT_TIME if time is None and ticks is None else time,
        ticks=ticks,
        every_checkpoint=start is None and target is None,
        survey=image is not None,
        rules=rules.name,
    )
    answer = _search(level, control, question)
    if record is not None:
        session = question.session(level, control, solid or ())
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
        raise typer.Exit(1)


def _search(level: Level, controller: Controller, question: Question) -> Reach:
    from platformer.cli.progress import searching
    from platformer.design.reach import Progress, reach

    with searching() as bar:

        def show(progress: Progress) -> None:
            doing = "Found; looking at the rest" if progress.found else "Searching"
            bar.show(doing, progress.share, f"{progress.states:,} states")

        return reach(level, controller, question, progress=show, cancelled=bar.interrupted.is_set)
