"""The playtest's report: one HTML page that needs nothing else."""

from typing import NamedTuple

from platformer.design.playtest import Findings
from platformer.design.playtest.many import Job
from platformer.design.playtest.runs import Attempt


class Entry(NamedTuple):
    """One map of a report."""

    name: str
    job: Job
    findings: Findings
    flags: list[str]  # that make another command use the same controller and rules
    attempts: list[Attempt] | None  # None if people's runs were not asked for
    worse: list[str] | None  # than the baseline, if there is one
