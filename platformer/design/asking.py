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
from platformer.simulation.things.loading import RulesSource, idle_notice

TIMING_ERROR = 50.0  # ms
IDLE = 'This level has things, but the rules were off, so they did nothing. Pass rules="standard" to turn them on.'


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
    """Searches for a route to the goal, or to a `target`: an object, an object's name or a point.

    It uses the level's own controller and rules unless it is given others, and turns off the abilities named in
    `without`. It gives up after `seconds`. A budget of simulated `ticks` replaces that, and gives the same answer on
    every run.

    The answer can be printed. It has `found`, the route as a `script` for `parse_script`, the `path` of the feet, and
    the `nearest` point that was reached. Finding no route does not prove that there is none.
    """
    if isinstance(target, MapObject):
        target = str(target.id)
    elif target is not None and not isinstance(target, str):
        target = "{},{}".format(*finite(x=target[0], y=target[1]))
    question = replace(_question(level, rules, without, seconds, ticks), target=target)
    answer = reaching.reach(level, controller, question)
    return replace(answer, text=_text(reach_words.describe(level, question, answer), level, rules))


def playtest(
    level: Level,
    controller: Controller | None = None,
    *,
    rules: RulesSource | None = None,
    without: Iterable[str] = (),
    seconds: float = DEFAULT_TIME,
    ticks: int | None = None,
) -> playtesting.Findings:
    """Searches a level for a route to the goal, for traps, for pickups out of reach, and for tight jumps.

    The arguments are as for `reach`. The answer can be printed. It has `passed`, the `reach` of the goal, the
    `tightest` window of the route in ticks, the `traps` (each with `feet` and a `script` that leads there), and the
    `missed` pickups (each with an `id` and a `centre`).
    """
    question = _question(level, rules, without, seconds, ticks)
    findings = playtesting.playtest(level, controller, question)
    lines = playtest_words.describe(level.name, findings, question, TIMING_ERROR)
    return replace(findings, text=_text(lines, level, rules))


def _text(lines: list[str], level: Level, rules: RulesSource | None) -> str:
    """A door is no obstacle while the rules are off, so an answer must say if they were."""
    is_idle = rules is None and "rules" not in level.properties and idle_notice(level)
    return "\n".join([*lines, IDLE] if is_idle else lines)


def _question(
    level: Level, rules: RulesSource | None, without: Iterable[str], seconds: float, ticks: int | None
) -> reaching.Question:
    expect(level, Level, "as from load_level() or Level.from_grid()")
    if min(finite(seconds=seconds, ticks=1 if ticks is None else ticks)) <= 0:
        raise ValueError(f"the budget must be above 0, not {seconds if ticks is None else ticks}")
    names = (without,) if isinstance(without, str) else tuple(without)
    return reaching.Question(without=names, seconds=seconds if ticks is None else None, ticks=ticks, rules=rules)
