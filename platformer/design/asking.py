"""The searches as a game calls them: with plain arguments, and answers that print."""

from collections.abc import Iterable
from dataclasses import replace

from platformer.arguments import expect, finite
from platformer.design import playtest as playtesting
from platformer.design import reach as reaching
from platformer.design.playtest import words as playtest_words
from platformer.design.playtest.solve import DEFAULT_TIME
from platformer.design.reach import words as reach_words
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Level, MapObject, Point
from platformer.simulation.things.loading import RulesSource

TIMING_ERROR = 50.0  # ms


def reach(
    level: Level,
    controller: Controller | None = None,
    *,
    rules: RulesSource | None = None,
    target: MapObject | Point | str | None = None,
    without: Iterable[str] = (),
    seconds: float = 30.0,
    ticks: int | None = None,
) -> reaching.Reach:
    """Looks for a route to a goal, or to an object, a name or a point. A budget of `ticks` replaces `seconds`."""
    if isinstance(target, MapObject):
        target = str(target.id)
    elif target is not None and not isinstance(target, str):
        target = "{},{}".format(*finite(x=target[0], y=target[1]))
    question = replace(_question(level, rules, without, seconds, ticks), target=target)
    answer = reaching.reach(level, controller, question)
    return replace(answer, text="\n".join(reach_words.describe(level, question, answer)))


def playtest(
    level: Level,
    controller: Controller | None = None,
    *,
    rules: RulesSource | None = None,
    without: Iterable[str] = (),
    seconds: float = DEFAULT_TIME,
    ticks: int | None = None,
) -> playtesting.Findings:
    """Looks for the goal, for traps, for pickups out of reach, and for tight jumps."""
    question = _question(level, rules, without, seconds, ticks)
    findings = playtesting.playtest(level, controller, question)
    return replace(findings, text="\n".join(playtest_words.describe(level.name, findings, question, TIMING_ERROR)))


def _question(
    level: Level, rules: RulesSource | None, without: Iterable[str], seconds: float, ticks: int | None
) -> reaching.Question:
    expect(level, Level, "as from load_level() or Level.from_grid()")
    if min(finite(seconds=seconds, ticks=1 if ticks is None else ticks)) <= 0:
        raise ValueError(f"the budget must be above 0, not {seconds if ticks is None else ticks}")
    names = (without,) if isinstance(without, str) else tuple(without)
    return reaching.Question(without=names, seconds=seconds if ticks is None else None, ticks=ticks, rules=rules)
