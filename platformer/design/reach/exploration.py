"""One level, explored for one question. `reach` and `playtest` both draw their answers from it."""

import contextlib
import gc
from collections.abc import Callable, Iterator
from typing import NamedTuple

from platformer.design.reach.answer import Checkpoint, Ending, Progress, Reach
from platformer.design.reach.budget import Budget
from platformer.design.reach.explore.context import Context
from platformer.design.reach.explore.guides import Guides
from platformer.design.reach.explore.novelty import GRIDS
from platformer.design.reach.explore.search import Search
from platformer.design.reach.ground import Ground
from platformer.design.reach.question import Question
from platformer.design.reach.target import Target
from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import Input
from platformer.level.model import Bounds, Level, Point
from platformer.level.roles import Role
from platformer.replay.script import format_script, parse_script

ROUND = 30  # ticks between changes of aim in a survey, for each place that is known
ROUND_TICKS = 3_000, 30_000  # the least and the most
#: So many rounds that bring nothing end the aim at objects, and then that at ground. Most levels have ground that is
#: not meant to be reached, such as the top of a wall.
OBJECT_ROUNDS, GROUND_ROUNDS = 6, 2


@contextlib.contextmanager
def no_collection() -> Iterator[None]:
    """A search frees next to nothing, and the collector would spend a third of its time finding that out."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class Played(NamedTuple):
    """What came of some input."""

    path: tuple[Point, ...]  # the feet on each tick
    deaths: int


class Exploration:
    """Call `find`, and then whatever else is wanted."""

    def __init__(
        self,
        level: Level,
        controller: Controller,
        question: Question,
        progress: Callable[[Progress], None] | None,
        cancelled: Callable[[], bool] | None,
        in_play: bool = False,
    ) -> None:
        self.budget = Budget(question.seconds, question.ticks, self._report)
        self._level, self._controller, self._question = level, controller, question
        self._progress, self._cancelled = progress, cancelled
        simulation = question.simulation(level, controller)
        self.target, self.ground = Target(simulation, question.target), Ground(simulation)
        self.prefix = [controls.held for controls in parse_script(question.after, simulation.rules.bits)]
        passed = set()
        for held in self.prefix:
            simulation.step(Input(held))
            passed |= {zone.id for zone in simulation.player.zones if zone.role == Role.CHECKPOINT}
        self.context = Context(simulation, self.budget, self.target.is_reached, in_play)
        self.context.touched |= passed
        self.guides = Guides(simulation, self.target.areas, self.context.situations.links)
        self.search = Search(self.context, self.context.graph.origin, self.guides.of)

    def find(self) -> Ending:
        """Searches until there is a way to the target."""
        return self.search.run(lambda: self.search.arrival is not None or not self.target.areas)

    def survey(self, wanted: dict[int, Bounds], ground_too: bool, effort: int = 0) -> Ending:
        """Aims at whichever of these objects are still unreached, until several rounds bring nothing.

        It also goes on until so many ticks of `effort` have been spent at every place that it has come to.
        """
        search, context, budget = self.search, self.context, self.budget
        before: list[Bounds] = []
        aim: list[Bounds] | None = None
        lift, until, fruitless = 8 * self._level.scale, 0, 0

        def is_over() -> bool:
            return budget.ticks >= until or (not ground_too and context.touched >= wanted.keys())

        while True:
            objects = [area for identity, area in wanted.items() if identity not in context.touched]
            pieces = self.ground.pieces(context.footprints) if ground_too else ()
            ground = [(x, y - lift, x, y - lift) for (x, y), _, reached in pieces if not reached]
            fruitless, before = fruitless + 1 if objects + ground == before else 0, objects + ground
            plan = [before] * GROUND_ROUNDS * bool(ground) + [objects] * OBJECT_ROUNDS * bool(objects)
            tried = fruitless >= len(plan) and (effort == 0 or search.frontier.least_effort() >= effort)
            if tried and (effort == 0 or not search.plain.queue):
                return "done"
            search.plain_first = tried
            if aim != (aim := plan[fruitless] if fruitless < len(plan) else []):
                self.guides.aim(aim)
                search.frontier.follow_guide()
            until = budget.ticks + min(max(ROUND * search.frontier.places, ROUND_TICKS[0]), ROUND_TICKS[1])
            ending = search.run(is_over)
            if ending != "done":
                return ending

    def answer(self, held: list[int], ending: Ending, surveyed: bool, tidy: bool) -> Reach:
        """All that is known, given the route, or else the way to the nearest point."""
        search, context, level = self.search, self.context, self._level
        path = self.replay(held, arrives=search.arrival is not None).path
        checkpoints = level.objects(Role.CHECKPOINT)
        return Reach(
            script=self.script(held) if search.arrival else None,
            path=path,
            start=path[0],
            nearest=path[-1],
            nearest_script=self.script(held),
            distance=0.0 if search.arrival else self.target.distance(path[-1]),
            checkpoints=tuple(Checkpoint(c.id, c.name, c.feet, c.id in context.touched) for c in checkpoints),
            ground=self.ground.spans(context.footprints),
            surveyed=surveyed,
            ending=ending,
            ticks=self.budget.ticks,
            states=search.frontier.size,
            seconds=self.budget.seconds,
            grids=tuple(size * level.scale for size in GRIDS[: search.finest + 1]),
            tidy=tidy,
        )

    def script(self, held: list[int]) -> str:
        """The input script that holds these buttons, the game's own among them."""
        return format_script(held, self.context.simulation.rules.bits)

    def replay(self, held: list[int], arrives: bool = False) -> Played:
        """Where these buttons take a player in a new simulation. If it `arrives`, that is checked."""
        simulation = self._question.simulation(self._level, self._controller)
        player, target = simulation.player, Target(simulation, self._question.target)
        path, deaths = [(player.x, player.y)], 0
        for buttons in held:
            simulation.step(Input(buttons))
            path.append((player.x, player.y))
            deaths += "respawn" in player.events
        if arrives and not target.is_reached():
            raise InputError(
                f"{self._controller.name}: a route did not replay. Does a behaviour, ability or rule keep state on "
                "itself, or use chance or the clock? All that changes must be declared with `remember`"
            )
        return Played(tuple(path), deaths)

    def _report(self, share: float) -> bool:
        if self._progress is not None:
            self._progress(Progress(share, self.budget.ticks, self.search.frontier.size, bool(self.search.arrival)))
        return self._cancelled is not None and self._cancelled()
