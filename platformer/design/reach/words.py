"""A search's answer in words, and as JSON."""

import math
from typing import Any

from platformer.design.reach.answer import Checkpoint, Reach
from platformer.design.reach.question import Question, find_target
from platformer.level.model import Level
from platformer.level.roles import Role

ENDINGS = {
    "done": "there was nothing more to look for",
    "time": "the time was up",
    "ticks": "the ticks were spent",
    "exhausted": "every state had been tried",
    "interrupted": "it was interrupted",
}
UNTIDY = "No simpler route was found within the budget, so this one may need timing that no player has."
AS_FOUND = (
    "This route is as the search came on it, and may need timing that no player has. --tidy looks for an easier one."
)
CRATES = (
    "Crates and see-saws were simulated in full, but the search tracks only those near the player: "
    "it may miss a way that needs several to be arranged."
)


def headline(answer: Reach, tick_rate: float = 60) -> str:
    """The answer in a few words."""
    if answer.found:
        return f"reached in {(len(answer.path) - 1) / tick_rate:.1f} s of play"
    if answer.distance == math.inf:
        return "not found: the map has no goal"
    x, y = answer.nearest
    return f"not found; the nearest point was ({x:.0f}, {y:.0f}), {answer.distance:.0f} px away"


def describe(level: Level, question: Question, answer: Reach) -> list[str]:
    """The whole answer, line by line."""
    subject = "Goal" if question.target is None else _target_name(level, question.target)
    subject += f" from checkpoint {question.start}" if question.start else ""
    subject += f" without {', '.join(question.without)}" if question.without else ""
    lines = [f"{subject}: {headline(answer, question.tick_rate)}."]
    if answer.script is not None:
        lines.append(f"Route: {answer.script}")
        if question.tidy is not False and not answer.tidy:
            lines.append(UNTIDY if question.tidy else AS_FOUND)
    for reached, label in ((True, "reached"), (False, "not found" if question.target is None else "not passed")):
        names = [_checkpoint(each) for each in answer.checkpoints if each.reached == reached]
        if names:
            lines.append(f"Checkpoints {label}: {', '.join(names)}.")
    if answer.surveyed and answer.ground:
        lines.append(f"Ground reached: {math.floor(ground_share(answer) * 100)}%.")
    effort = f"Searched {answer.states:,} states in {answer.ticks:,} ticks and {answer.seconds:.1f} s"
    grids = ", ".join(f"{size:g}" for size in answer.grids)
    if answer.found and answer.ending == "done":
        lines.append(f"{effort}.")
    else:
        lines.append(
            f"{effort}, on grids of {grids} px, coarse ones first, until {ENDINGS[answer.ending]}. "
            f"The budget was {budget(question)}."
        )
    if not answer.found and answer.distance < math.inf:
        lines.append("There may still be a way: a longer search, or one from a later checkpoint, could find it.")
    if any(item.role in (Role.CRATE, Role.SEESAW) for item in level.objects()):
        lines.append(CRATES)
    return lines


def budget(question: Question) -> str:
    """A question's budget."""
    limits = [f"{question.seconds:g} s"] if question.seconds is not None else []
    limits += [f"{question.ticks:,} ticks"] if question.ticks is not None else []
    return " or ".join(limits) or "unlimited"


def _target_name(level: Level, name: str) -> str:
    target = find_target(level, name)
    kind = "Point" if isinstance(target, tuple) else "Checkpoint" if target.role == Role.CHECKPOINT else "Object"
    return f"{kind} {name}"


def ground_share(answer: Reach) -> float:
    """How much of the ground was stood on, by length, from 0 to 1."""
    lengths = [(math.dist(span.start, span.end), span.reached) for span in answer.ground]
    return sum(length for length, reached in lengths if reached) / (sum(length for length, _ in lengths) or 1.0)


def as_json(answer: Reach) -> dict[str, Any]:
    """What `reach --json` prints."""
    distance = answer.distance if answer.distance < math.inf else None
    return {
        "goal": "reached" if answer.found else "not_found",
        "input": answer.script,
        "tidy": answer.tidy,
        "nearest": {
            "x": answer.nearest[0],
            "y": answer.nearest[1],
            "distance": distance,
            "input": answer.nearest_script,
        },
        "checkpoints": [{"id": each.id, "name": each.name, "reached": each.reached} for each in answer.checkpoints],
        "ground_reached": ground_share(answer) if answer.surveyed else None,
        "search": {
            "ending": answer.ending,
            "states": answer.states,
            "ticks": answer.ticks,
            "seconds": round(answer.seconds, 2),
            "grids": answer.grids,
        },
    }


def _checkpoint(checkpoint: Checkpoint) -> str:
    """One that is a painted tile has no id that Tiled shows."""
    identity, name, (x, y), _ = checkpoint
    return name or (f"object {identity}" if identity > 0 else f"the tile at ({x:g}, {y:g})")
