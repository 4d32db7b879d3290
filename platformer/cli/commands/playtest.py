"""`platformer playtest`."""

from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from platformer.cli import options
from platformer.cli.outputs import PATH, output
from platformer.errors import InputError, printable

if TYPE_CHECKING:
    from platformer.design.playtest.baseline import Baseline
    from platformer.design.playtest.many import Job
    from platformer.view.report import Entry


@click.command
@options.maps_argument
@options.controller
@options.assignments
@options.solid
@options.rules
@options.without
@click.option("--time", metavar="SECONDS", type=float, help="The budget for each map.", show_default="60")
@options.ticks
@click.option("--timing-error", metavar="MS", default=50.0, help="The deviation of a player's presses.")
@click.option("--baseline", metavar="FILE", type=PATH, help="An earlier --json output. Exit 1 only for what got worse.")
@output("--report", metavar="F.html", help="Write one page on it all.", suffixes=(".html", ".htm"))
@click.option("--runs", metavar="DIR", type=PATH, help="Add people's runs, from `play --log`.")
@click.option("--jobs", "workers", metavar="N", type=click.IntRange(1), help="Maps at once.", show_default="all cores")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each map.")
@click.option("--open", "show", is_flag=True, help="Open the report in a browser.")
def playtest(
    map_names: list[str],
    controller: str | None,
    assignments: Sequence[str],
    solid: Sequence[str],
    rules_name: str | None,
    without: Sequence[str],
    time: float | None,
    ticks: int | None,
    timing_error: float,
    baseline: Path | None,
    report: Path | None,
    runs: Path | None,
    workers: int | None,
    as_json: bool,
    show: bool,
) -> None:
    """Look for traps, pickups out of reach and tight jumps. Exit 1 for a trap, a missed pickup or no route."""
    from platformer.cli import UNUSABLE_INPUT
    from platformer.cli.progress import searching
    from platformer.design.playtest.baseline import Baseline
    from platformer.design.playtest.many import Job, playtest_all
    from platformer.design.playtest.runs import Runs
    from platformer.design.playtest.solve import DEFAULT_TIME
    from platformer.design.reach import Question
    from platformer.simulation.things.loading import load_rules
    from platformer.view.report import Entry

    options.require_positive({"--time": time, "--timing-error": timing_error})
    if show and report is None:
        raise InputError("--open needs --report")
    before, people = Baseline(baseline) if baseline else None, Runs(runs) if runs else None
    for reason in people.skipped if people else ():
        print(printable(f"warning: skipped {reason}"), file=sys.stderr)
    seconds = DEFAULT_TIME if time is None and ticks is None else time
    question = Question(without=tuple(without), seconds=seconds, ticks=ticks)
    jobs: dict[str, Job] = {}
    failures: dict[str, str] = {}

    def fail(name: str, error: InputError) -> None:  # the other maps are still tested
        failures[name] = str(error)
        print(f"platformer: {printable(str(error))}", file=sys.stderr)

    for name in map_names:
        try:
            level = options.open_level(name, solid)
            options.say_if_unread(level)
            asked = replace(question, rules=options.open_rules(rules_name, level).name)
            jobs[name] = Job(level, options.open_controller(controller, assignments, level), asked)
        except InputError as error:
            fail(name, error)
    flags = _flags({"--controller": [controller] if controller else [], "--set": assignments, "--solid": solid})
    flags += ["--rules", rules_name] if rules_name else []
    entries: list[Entry] = []
    with searching() as bar:

        def progress(done: float) -> None:
            bar.show("Playtesting", done / len(jobs), f"{len(entries)} of {len(jobs)} maps")

        results = playtest_all(list(jobs.values()), workers, progress, bar.interrupted.is_set)
        for (name, job), findings in zip(jobs.items(), results, strict=True):
            bar.clear()
            if isinstance(findings, InputError):
                fail(name, findings)
                continue
            entry = Entry(
                name,
                job,
                findings,
                flags,
                people.on(job.level, load_rules(job.question.rules or "none")) if people else None,
                None,
            )
            entries.append(_print(entry, job, before, timing_error, as_json))
    if report is not None:
        _write_report(report, entries, failures, timing_error, show)
    failed = any(entry.worse if before else not entry.findings.passed for entry in entries)
    sys.exit(UNUSABLE_INPUT if failures else int(failed))


def _flags(given: dict[str, Sequence[str]]) -> list[str]:
    return [word for flag, values in given.items() for value in values for word in (flag, value)]


def _print(entry: Entry, job: Job, before: Baseline | None, timing_error: float, as_json: bool) -> Entry:
    """Prints a map's findings, and returns its entry with what has got worse."""
    from platformer.design.playtest import runs, words

    line = words.as_json(entry.name, entry.findings, timing_error)
    lines = [] if as_json else words.describe(entry.name, entry.findings, job.question, timing_error)
    if entry.attempts is not None:
        deaths = [{"x": x, "y": y} for each in entry.attempts for x, y in each.deaths]
        finished = sum(each.finished is not None for each in entry.attempts)
        line["runs"] = {"attempts": len(entry.attempts), "finished": finished, "deaths": deaths}
        lines += [] if as_json else [f"  People's {runs.summary(entry.attempts)}."]
    if before is not None:
        line["worse"] = worse = before.worse(line, job.level.scale)
        entry = entry._replace(worse=worse)
        lines += [] if before.has(entry.name) else [f"{entry.name}: not in the baseline, so all its faults are new"]
        lines += [f"{entry.name}: worse: {each}" for each in worse] or [f"{entry.name}: no worse than the baseline"]
    if as_json:
        print(json.dumps(line), flush=True)
    if lines:
        print(printable("\n".join(lines)), file=sys.stderr if as_json else sys.stdout, flush=True)
    return entry


def _write_report(path: Path, entries: list[Entry], failures: dict[str, str], timing_error: float, show: bool) -> None:
    import webbrowser

    from platformer.files import write_whole
    from platformer.view.report.page import report_page

    write_whole(path, report_page(entries, failures, timing_error))
    if show:
        webbrowser.open(path.resolve().as_uri())
