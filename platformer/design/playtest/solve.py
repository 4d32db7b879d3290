"""Explores a level once, and draws all the findings from that."""

import contextlib
from collections.abc import Callable

from platformer.design.playtest.findings import Findings, Missed, Trap
from platformer.design.playtest.traps import Snare, find_traps
from platformer.design.reach import Progress, Question
from platformer.design.reach.exploration import Exploration, no_collection
from platformer.design.reach.route.moves import Move, measure_moves
from platformer.design.reach.route.polish import polished
from platformer.design.reach.route.router import Router
from platformer.design.reach.route.trials import OutOfBudget
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Level, Point
from platformer.level.roles import Role
from platformer.simulation.simulation import default_controller

DEFAULT_TIME = 60.0  # s
EFFORT = 60  # ticks of work at every place, before the level counts as covered
# What each stage may spend of the budget that the stages before it have left.
SURVEY, TRAPS, ROUTE, POLISH, WAY_IN = 0.5, 0.4, 0.75, 0.6, 0.3
WAY_IN_TICKS = 100_000


def playtest(
    level: Level,
    controller: Controller | None = None,
    question: Question | None = None,
    *,
    progress: Callable[[Progress], None] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Findings:
    """Takes the same arguments as `reach`. With no `question`, the budget is a minute."""
    controller, question = controller or default_controller(level), question or Question(seconds=DEFAULT_TIME)
    with no_collection():
        return _findings(level, question, Exploration(level, controller, question, progress, cancelled, in_play=True))


def _findings(level: Level, question: Question, exploration: Exploration) -> Findings:
    budget, context, search = exploration.budget, exploration.context, exploration.search
    pickups = context.situations.pickups
    ending = exploration.find()
    if ending == "done":
        with budget.part(SURVEY if search.arrival else 1.0):
            wanted = {item.id: item.bounds for item in [*level.objects(Role.CHECKPOINT), *pickups]}
            ending = exploration.survey(wanted, ground_too=True, effort=EFFORT)
    held = exploration.prefix + (search.arrival or search.nearest).history()
    tidy = moves = None
    traps: list[Trap] = []
    doubts: list[Point] = []
    if search.arrival is not None:
        exploration.replay(held, arrives=True)
        with budget.part(TRAPS):
            snares, doubts = find_traps(exploration)
        router = Router(context, exploration.prefix)
        with budget.part(ROUTE):
            tidy = router.route(router.platforms.target)
        held = tidy or held
        moves = _moves(exploration, router, held)
        if tidy is not None and moves is not None:
            with budget.part(POLISH):
                held, moves = polished(context, router.platforms, held, moves)
        traps = [_trap(exploration, router, snare) for snare in snares]
    missed = [
        Missed(item.id, item.name or item.class_name, (item.feet[0], (item.bounds[1] + item.bounds[3]) / 2))
        for item in pickups
        if item.id not in context.touched
    ]
    return Findings(
        reach=exploration.answer(held, ending, surveyed=True, tidy=tidy is not None),
        moves=moves,
        traps=tuple(traps),
        doubts=tuple(doubts),
        missed=tuple(missed),
        pickups=len(pickups),
        covered=ending in ("done", "exhausted") and not doubts,
        deaths=exploration.replay(held).deaths,
        tick_rate=question.tick_rate,
    )


def _moves(exploration: Exploration, router: Router, held: list[int]) -> tuple[Move, ...] | None:
    with contextlib.suppress(OutOfBudget):
        return tuple(measure_moves(exploration.context, router.platforms, held))
    return None


def _trap(exploration: Exploration, router: Router, snare: Snare) -> Trap:
    """With a tidy way in, if one ends in the same trap. With crates, which no spot knows of, it is unsure."""
    context, held = exploration.context, exploration.prefix + snare.entry.node.history()
    if not any(body.dynamic for body in context.simulation.world.bodies):
        with exploration.budget.part(WAY_IN, WAY_IN_TICKS):
            tidy = router.route(router.platforms.of[snare.entry.spot.key], choose=False)
        if tidy is not None:
            context.go_to(context.graph.origin)
            for buttons in tidy[len(exploration.prefix) :]:
                context.step(buttons)
            if context.graph.visit() in snare.inside:
                held = tidy
    spots = tuple(dict.fromkeys(visit.spot.feet for visit in snare.inside))
    return Trap(snare.cause, exploration.script(held), exploration.replay(held).path, spots, snare.ticks)
