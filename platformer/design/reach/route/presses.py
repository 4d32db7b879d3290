"""Edits to a series of button changes."""

from collections.abc import Iterable, Iterator, Sequence

from platformer.design.reach.explore.graph import STEERING
from platformer.design.reach.explore.nodes import Changes


def tidied(held: int, changes: Iterable[tuple[int, int]]) -> Changes:
    """Without those that change nothing, or that another on the same tick replaces. `held` comes before them."""
    kept: list[tuple[int, int]] = []
    for tick, buttons in dict(changes).items():
        if buttons != (kept[-1][1] if kept else held):
            kept.append((tick, buttons))
    return tuple(kept)


def from_ticks(held: Sequence[int]) -> Changes:
    """From the buttons held on each tick."""
    return tidied(0, enumerate(held))


def to_ticks(changes: Changes, end: int) -> list[int]:
    """The buttons held on each tick before `end`."""
    held: list[int] = []
    for (_, buttons), (until, _) in zip([(0, 0), *changes], [*changes, (end, 0)], strict=True):
        held += [buttons] * (min(until, end) - len(held))
    return held


def shifted(held: int, changes: Changes, index: int, by: int, with_the_rest: bool) -> Changes:
    """With one change made earlier or later, alone or with all that follow. Each moves only the buttons it moved."""
    edits = []
    before = held
    for number, (tick, buttons) in enumerate(changes):
        moved = number == index or (with_the_rest and number > index)
        edits.append((tick + by * moved, number, buttons & ~before, before & ~buttons))
        before = buttons
    replayed, buttons = [], held
    for tick, _, down, up in sorted(edits):
        buttons = buttons & ~up | down
        replayed.append((tick, buttons))
    return tidied(held, replayed)


def actions(held: int, changes: Changes) -> list[int]:
    """The presses of jump, dash and the like, in order."""
    befores = [held, *(buttons for _, buttons in changes)]
    return [new for (_, buttons), old in zip(changes, befores, strict=False) if (new := buttons & ~old & ~STEERING)]


def simpler(held: int, changes: Changes, index: int) -> Iterator[Changes]:
    """Ways to do without the step that one change begins, or without one of its buttons."""
    (tick, buttons), head, tail = changes[index], changes[:index], changes[index + 1 :]
    yield tidied(held, (*head, *tail))
    if tail:
        gap = tail[0][0] - tick
        yield tidied(held, (*head, (tick, tail[0][1]), *tail[1:]))
        yield tidied(held, (*head, *((when - gap, each) for when, each in tail)))
    new = buttons & ~(head[-1][1] if head else held)
    for bit in (1 << power for power in range(new.bit_length()) if new >> power & 1):
        until = next((number for number, (_, each) in enumerate(tail) if not each & bit), len(tail))
        without = ((when, each & ~bit) for when, each in changes[index : index + 1 + until])
        yield tidied(held, (*head, *without, *tail[until:]))
