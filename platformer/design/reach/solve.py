"""Answers a question within its budget."""

import math
from collections.abc import Callable

from platformer.design.reach.answer import Progress, Reach
from platformer.design.reach.exploration import Exploration, no_collection
from platformer.design.reach.question import Question
from platformer.design.reach.route.router import Router
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Level
from platformer.level.roles import Role
from platformer.simulation.simulation import default_controller

SHORT_ROUTE = 8.0  # s of play
SHORT_TIDYING = 30_000  # ticks that may be spent on a route that is tidied unasked


def reach(
    level: Level,
    controller: Controller | None = None,
    question: Question | None = None,
    *,
    progress: Callable[[Progress], None] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Reach:
    """Looks for a route. About ten times a second it tells `progress`, and stops with what it has if `cancelled`."""
    controller, question = controller or default_controller(level), question or Question()
    with no_collection():
        return _answer(level, question, Exploration(level, controller, question, progress, cancelled))


def _answer(level: Level, question: Question, exploration: Exploration) -> Reach:
    search = exploration.search
    ending = exploration.find()
    held, tidy = exploration.prefix + (search.arrival or search.nearest).history(), None
    is_short = len(held) - len(exploration.prefix) <= SHORT_ROUTE * question.tick_rate
    if search.arrival and (is_short if question.tidy is None else question.tidy):
        exploration.replay(held, arrives=True)  # what does not replay is not worth tidying
        tidy = _tidied(exploration, math.inf if question.tidy else SHORT_TIDYING)
    surveyed = ending != "done" or question.survey or not exploration.target.areas
    if ending == "done" and (surveyed or question.every_checkpoint):
        ending = exploration.survey({item.id: item.bounds for item in level.objects(Role.CHECKPOINT)}, surveyed)
    return exploration.answer(tidy or held, ending, surveyed, tidy is not None)


def _tidied(exploration: Exploration, ticks: float) -> list[int] | None:
    with exploration.budget.part(0.7, ticks):
        with exploration.budget.part(0.3):
            exploration.search.plain.try_those_that_win()
        router = Router(exploration.context, exploration.prefix)
        return router.route(router.platforms.target)
