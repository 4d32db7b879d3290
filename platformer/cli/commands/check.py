"""`platformer check`."""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from platformer.cli import options
from platformer.cli.options import (
    open_controller,
    open_rules,
)
from platformer.errors import InputError, printable

if TYPE_CHECKING:
    from platformer.design.check import Report

MOST_OF_A_KIND = 10  # in text


@click.command
@options.maps_argument
@options.controller
@options.assignments
@options.solid
@options.rules
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each map.")
def check(
    map_names: list[str],
    controller: str | None,
    assignments: Sequence[str],
    solid: Sequence[str],
    rules_name: str | None,
    strict: bool,
    as_json: bool,
) -> None:
    """List what is wrong with levels, with positions and object ids. Exit 1 if there are errors."""
    from platformer.cli import UNUSABLE_INPUT
    from platformer.design import check as checking
    from platformer.tiled import load_level

    status = 0
    for name in map_names:
        try:
            level = load_level(name, solid=solid)
            print(printable(level.summary), file=sys.stderr)
            report = checking.check(
                level, open_controller(controller, assignments, level), open_rules(rules_name, level)
            )
        except InputError as error:  # the other maps are still checked
            print(f"platformer: {printable(str(error))}", file=sys.stderr)
            status = UNUSABLE_INPUT
            continue
        print(json.dumps({"map": name, **asdict(report)}) if as_json else printable(_as_text(name, report)), flush=True)
        status = max(status, int(any(strict or each.severity == "error" for each in report.problems)))
    sys.exit(status)


def _as_text(name: str, report: Report) -> str:
    lines, kinds = [], Counter[str]()
    for each in report.problems:
        kinds[each.kind] += 1
        if kinds[each.kind] <= MOST_OF_A_KIND or each.severity == "error":
            lines.append(f"{name}: {each}")
    if len(lines) < len(report.problems):
        lines.append(f"{name}: and {len(report.problems) - len(lines)} more of these kinds; --json lists them all")
    lines += [f"{name}: note: {note}" for note in report.notes]
    severities = Counter(each.severity for each in report.problems)
    verdict = ", ".join(f"{count} {severity}{'s' * (count > 1)}" for severity, count in severities.items())
    counts = ", ".join(f"{role} {count}" for role, count in report.counts.items() if count)
    return "\n".join([*lines, f"{name}: {verdict or 'no problems'} ({counts or 'nothing has a role'})"])
