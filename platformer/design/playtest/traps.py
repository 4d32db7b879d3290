"""Finds the places from which no way to the target is known, and searches harder from each."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from platformer.design.playtest.findings import Cause
from platformer.design.reach.exploration import Exploration
from platformer.design.reach.explore.nodes import Visit
from platformer.design.reach.explore.search import Search
from platformer.level.model import Point

#: The search for a way out is given up when no new place has turned up for so many ticks for each place that has.
FRUITLESS = 300
FRUITLESS_TICKS = 6_000, 30_000  # the least and the most
LEAST_FRUITLESS = 2_000  # the same, when the budget ends first: any fewer leave only a doubt
SAME_PLACE = 3  # spots' widths


class Snare(NamedTuple):
    """A trap as the graph has it."""

    entry: Visit
    inside: list[Visit]
    cause: Cause
    ticks: int


def find_traps(exploration: Exploration) -> tuple[list[Snare], list[Point]]:
    """The traps, and the places that the budget left in doubt."""
    import networkx as nx  # slow to import

    graph = exploration.context.graph
    exploration.guides.aim(None)
    searched: dict[Visit, int] = {}
    doubts: list[Visit] = []
    dealt_with: set[Visit] = set()
    for visit in graph.visits:  # the list grows
        if not visit.safe and visit not in dealt_with:
            ticks = _look_for_a_way_out(exploration, visit)
            if not visit.safe:
                dealt_with.update(_downstream(visit))
                if ticks is None:
                    doubts.append(visit)
                else:
                    searched[visit] = ticks
    caught = nx.Graph()
    for entry in searched:
        if not entry.safe:  # a later search may have found it a way after all
            caught.add_edges_from((entry, visit) for visit in _downstream(entry))
    order = {visit: number for number, visit in enumerate(graph.visits)}
    groups = [sorted(group, key=order.__getitem__) for group in nx.connected_components(caught)]
    snares: list[Snare] = []
    for inside in sorted(groups, key=lambda group: (len(group), order[group[0]])):
        entry = _entry(inside)
        snare = Snare(entry, inside, _cause(inside, graph.visits), sum(searched.get(visit, 0) for visit in inside))
        if not any(_is_the_same(snare, other, SAME_PLACE * graph.cell) for other in snares):
            snares.append(snare)
    return sorted(snares, key=lambda snare: snare.entry.spot.feet), [each.spot.feet for each in doubts if not each.safe]


def _look_for_a_way_out(exploration: Exploration, visit: Visit) -> int | None:
    """The ticks that it took; None if the budget ended too soon for the search to mean much."""
    budget = exploration.budget
    if budget.ending() is not None:
        return None
    least, most = FRUITLESS_TICKS
    began = fruitful = budget.ticks
    search, places = Search(exploration.context, visit.node, exploration.guides.of, by_checkpoint=True), 0

    def is_over() -> bool:
        nonlocal places, fruitful
        if search.frontier.places > places:
            places, fruitful = search.frontier.places, budget.ticks
        return visit.safe or budget.ticks - fruitful >= min(max(FRUITLESS * places, least), most)

    with budget.part(0.5):
        ending = search.run(is_over)
    return (
        budget.ticks - began if ending in ("done", "exhausted") or budget.ticks - fruitful >= LEAST_FRUITLESS else None
    )


def _downstream(first: Visit) -> Iterator[Visit]:
    seen, stack = {first}, [first]
    while stack:
        yield (visit := stack.pop())
        stack += [target for target in visit.targets if target not in seen]
        seen.update(visit.targets)


def _entry(inside: list[Visit]) -> Visit:
    """The first at which a player can stay. One before it may be only a slide that is past stopping."""
    import networkx as nx

    moves = nx.DiGraph((visit, target) for visit in inside for target in visit.targets if target is not visit)
    loops = {visit for group in nx.strongly_connected_components(moves) if len(group) > 1 for visit in group}
    return next((visit for visit in inside if visit in loops), inside[-1])


def _cause(inside: list[Visit], visits: list[Visit]) -> Cause:
    """Things are the cause if they change on the way in, and the same ground is safe while they are otherwise."""
    before = {source.spot.situation for visit in inside for source in visit.sources if source.safe}
    safe = {visit.spot.ground for visit in visits if visit.safe and visit.spot.situation in before}
    if any(visit.spot.situation not in before and visit.spot.ground in safe for visit in inside if visit.spot.ground):
        return "things"
    return "respawn" if any(visit.spot.is_respawn for visit in inside) else "dead_end"


def _is_the_same(snare: Snare, smaller: Snare, near: float) -> bool:
    """The graph has a pit once for each checkpoint and each state of the things, and a designer sees one pit."""
    places = [smaller.entry] if snare.cause == smaller.cause == "things" else smaller.inside
    near = near if len(places) == 1 else near / SAME_PLACE
    return (snare.cause == "things") <= (smaller.cause == "things") and any(
        math.dist(snare.entry.spot.feet, visit.spot.feet) <= near for visit in places
    )
