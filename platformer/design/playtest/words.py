"""A playtest's findings in words, and as JSON."""

import math
from typing import Any

from platformer.design.playtest.findings import Findings, Missed, Trap
from platformer.design.reach import Question
from platformer.design.reach import words as reach_words
from platformer.design.reach.route.moves import Move
from platformer.design.reach.route.timing import WIDEST
from platformer.level.model import Point

NAMED_MOVES = 3
CAUSES = {
    "dead_end": "no way out found",
    "respawn": "no way out found, and a death leads back in",
    "things": "no way to the goal found after what is taken, used or switched here",
}


def place(point: Point) -> str:
    """A position, to the pixel."""
    return f"({round(point[0])}, {round(point[1])})"


def counted(number: int, noun: str) -> str:
    """Such as "no traps" or "1 trap"."""
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"


def headline(findings: Findings) -> str:
    """The findings in a line."""
    parts = [f"goal {reach_words.headline(findings.reach, findings.tick_rate)}"]
    if findings.reach.found:
        parts.append(counted(len(findings.traps), "trap"))
    if findings.pickups:
        parts.append(f"{len(findings.missed)} of {counted(findings.pickups, 'pickup')} missed")
    if findings.tightest is not None:
        parts.append(f"tightest window {window_words(findings, findings.tightest)}")
    return "; ".join(parts)


def window_words(findings: Findings, ticks: int) -> str:
    """A window in ticks and in time."""
    if ticks >= round(WIDEST * findings.tick_rate):
        return f"{WIDEST:g} s or more"
    return f"{counted(ticks, 'tick')} ({ticks / findings.tick_rate * 1000:.0f} ms)"


def trap_words(trap: Trap) -> str:
    """What was tried there."""
    return f"{CAUSES[trap.cause]}, in {trap.ticks:,} ticks of searching from there"


def missed_words(missed: Missed) -> str:
    """Which pickup it is."""
    return f"no route found to {missed.name or 'pickup'}" + (f", object {missed.id}" if missed.id > 0 else "")


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{chance:.0%}"


def tightest_moves(findings: Findings, count: int = NAMED_MOVES) -> list[Move]:
    """The hardest first; only those that need any timing."""
    timed = [move for move in findings.moves or () if move.window < round(WIDEST * findings.tick_rate)]
    return sorted(timed, key=lambda move: (move.window, move.tick))[:count]


def caveats(findings: Findings, question: Question) -> list[str]:
    """What the findings leave open."""
    answer, notes = findings.reach, []
    if not findings.covered:
        why = "It was interrupted" if answer.ending == "interrupted" else "The budget ran out"
        notes.append(
            f"{why} before the level was covered: there may be more traps, and ways to what was not reached. "
            f"The budget was {reach_words.budget(question)}."
        )
    if findings.doubts:
        places = ", ".join(map(place, findings.doubts[:5])) + (" and more" if findings.doubts[5:] else "")
        notes.append(f"There was too little left to look for a way out from {places}.")
    if not answer.found:
        notes.append("With no way to a goal, traps and timing were not looked at.")
    elif findings.moves is None:
        notes.append("The budget ran out before the route's timing was measured.")
    elif not answer.tidy:
        notes.append("No simpler route was found, so the windows are those of a route that may be harder than need be.")
    if answer.found and findings.deaths:
        notes.append(f"The route has {counted(findings.deaths, 'death')}: none without was found.")
    return notes


def describe(name: str, findings: Findings, question: Question, timing_error: float) -> list[str]:
    """All the findings, line by line."""
    answer, lines = findings.reach, [f"{name}: {headline(findings)}"]
    for trap in findings.traps:
        lines += [f"  {place(trap.feet)}: trap: {trap_words(trap)}", f"    Way in: {trap.script}"]
    lines += [f"  {place(each.centre)}: missed: {missed_words(each)}" for each in findings.missed]
    for each in answer.checkpoints:
        if not each.reached:
            lines.append(f"  {place(each.feet)}: no route found to checkpoint {each.name or each.id}")
    for move in tightest_moves(findings):
        chance = percent(findings.chance(move, timing_error))
        window = window_words(findings, move.window)
        lines.append(f"  {place(move.feet)}: window {window}; {chance} succeed at {timing_error:g} ms of error")
    if answer.script is not None:
        lines.append(f"  Route: {answer.script}")
    ground = math.floor(reach_words.ground_share(answer) * 100)
    lines.append(f"  Stood on {ground}% of the ground, in {answer.ticks:,} ticks and {answer.seconds:.1f} s.")
    return lines + [f"  {note}" for note in caveats(findings, question)]


def as_json(name: str, findings: Findings, timing_error: float) -> dict[str, Any]:
    """What `playtest --json` prints for a map. It has no times in it, so that equal findings are equal text."""
    answer = reach_words.as_json(findings.reach)
    del answer["search"]["seconds"]
    moves = [
        {
            **_point(move.feet),
            "window": move.window,
            "chance": round(findings.chance(move, timing_error), 4),
            "tick": move.tick,
            "presses": [{"tick": tick, "early": each.early, "late": each.late} for tick, each in move.presses],
        }
        for move in findings.moves or ()
    ]
    traps = [
        {**_point(trap.feet), "input": trap.script, "cause": trap.cause, "area": _area(trap), "ticks": trap.ticks}
        for trap in findings.traps
    ]
    return {
        "map": name,
        **answer,
        "tightest": findings.tightest,
        "timing_error": timing_error,
        "moves": moves,
        "traps": traps,
        "doubts": [_point(point) for point in findings.doubts],
        "missed": [{"object": each.id if each.id > 0 else None, **_point(each.centre)} for each in findings.missed],
        "covered": findings.covered,
    }


def _point(point: Point) -> dict[str, float]:
    return {"x": round(float(point[0]), 1), "y": round(float(point[1]), 1)}


def _area(trap: Trap) -> list[int]:
    xs, ys = zip(*trap.spots, strict=True)
    return [math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys))]
