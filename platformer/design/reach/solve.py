"""Runs a search within its budget, and checks what it finds."""

import contextlib
import gc
import math
import time
from collections.abc import Callable, Iterator

from platformer.design.reach.answer import Checkpoint, Ending, Progress, Reach
from platformer.design.reach.ground import Ground
from platformer.design.reach.guide import Guide
from platformer.design.reach.novelty import GRIDS
from platformer.design.reach.question import Question, find_checkpoint
from platformer.design.reach.search import Search
from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import Input
from platformer.level.model import Bounds, Level, Point
from platformer.level.roles import Role
from platformer.replay.script import format_script, parse_script
from platformer.simulation.simulation import Simulation, default_controller
from platformer.world.parts import Zone

REPORT_EVERY = 0.1  # s
ROUND = 30_000  # ticks between changes of aim in a survey
FRUITLESS_ROUNDS = 5  # that end it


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
    with _no_collection():
        return _Job(level, controller, question, progress, cancelled).run()


@contextlib.contextmanager
def _no_collection() -> Iterator[None]:
    """A search makes no cycles, and the collector would spend a third of its time looking for some."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class _Job:
    def __init__(
        self,
        level: Level,
        controller: Controller,
        question: Question,
        progress: Callable[[Progress], None] | None,
        cancelled: Callable[[], bool] | None,
    ) -> None:
        self._began = self._reported = time.monotonic()
        self._level, self._controller, self._question = level, controller, question
        self._progress, self._cancelled = progress, cancelled
        simulation = question.simulation(level, controller)
        self._targets = self._targets_in(simulation)
        self._zones = simulation.world.zones
        self._ground = Ground(simulation)
        self._guide = Guide(simulation.world, simulation.player.config)
        self._guide.aim([_bounds(zone) for zone in self._targets])
        self._prefix = [controls.held for controls in parse_script(question.after)]
        passed = set()
        for held in self._prefix:
            simulation.step(Input(held))
            passed |= {zone.id for zone in simulation.player.zones if zone.role == Role.CHECKPOINT}
        self._search = Search(simulation, self._guide, self._targets)
        self._search.checkpoints |= passed

    def run(self) -> Reach:
        search, question = self._search, self._question
        ending = self._work(lambda: search.arrival is not None or not self._targets)
        surveyed = ending != "done" or question.survey or not self._targets
        if ending == "done" and (surveyed or question.every_checkpoint):
            ending = self._look_for_the_rest(surveyed)
        held = self._prefix + (search.arrival or search.nearest).history()
        path, arrived = self._replay(held)
        if search.arrival is not None and not arrived:
            raise InputError(
                f"{self._controller.name}: a route did not replay. Does a behaviour or ability keep state on itself, "
                "or use chance or the clock? All that changes must be declared with `remember`"
            )
        checkpoints = tuple(
            Checkpoint(item.id, item.name, item.feet, item.id in search.checkpoints)
            for item in self._level.objects(Role.CHECKPOINT)
        )
        return Reach(
            script=format_script(held) if arrived else None,
            path=path,
            start=path[0],
            nearest=path[-1],
            nearest_script=format_script(held),
            distance=0.0 if arrived else self._distance(path[-1]),
            checkpoints=checkpoints,
            ground=self._ground.spans(search.footprints),
            surveyed=surveyed,
            ending=ending,
            ticks=search.ticks,
            states=search.frontier.size,
            seconds=time.monotonic() - self._began,
            grids=tuple(size * self._level.scale for size in GRIDS[: search.finest + 1]),
        )

    def _targets_in(self, simulation: Simulation) -> list[Zone]:
        if self._question.target is None:
            return [zone for zone in simulation.world.zones if zone.role == Role.GOAL]
        wanted = find_checkpoint(self._level, self._question.target)
        return [zone for zone in simulation.world.zones if zone.source is wanted]

    def _work(self, is_done: Callable[[], bool]) -> Ending:
        search, question = self._search, self._question
        seconds = math.inf if question.seconds is None else question.seconds
        ticks = math.inf if question.ticks is None else question.ticks
        while not is_done():
            now = time.monotonic()
            if search.ticks >= ticks:
                return "ticks"
            if now - self._began >= seconds:
                return "time"
            if now - self._reported >= REPORT_EVERY:
                self._reported = now
                if self._progress is not None:
                    share = max((now - self._began) / seconds, search.ticks / ticks)
                    self._progress(Progress(share, search.ticks, search.frontier.size, search.arrival is not None))
                if self._cancelled is not None and self._cancelled():
                    return "interrupted"
            if not search.advance():
                return "exhausted"
        return "done"

    def _look_for_the_rest(self, ground_too: bool) -> Ending:
        """Aims at all that is still unreached, again and again, until several rounds bring nothing."""
        search, fruitless = self._search, 0
        aim: list[Bounds] = []
        checkpoints = [zone for zone in self._zones if zone.role == Role.CHECKPOINT]
        lift = 8 * self._level.scale
        while True:
            missing = [_bounds(zone) for zone in checkpoints if zone.id not in search.checkpoints]
            if ground_too:
                pieces = self._ground.pieces(search.footprints)
                missing += [(x, y - lift, x, y - lift) for (x, y), _, reached in pieces if not reached]
            fruitless = fruitless + 1 if missing == aim else 0
            if not missing or fruitless >= FRUITLESS_ROUNDS:
                return "done"
            if missing != aim:
                aim = missing
                self._guide.aim(aim)
                search.frontier.follow_guide()
            ending = self._work_until(search.ticks + ROUND, None if ground_too else len(checkpoints))
            if ending != "done":
                return ending

    def _work_until(self, ticks: int, checkpoints: int | None) -> Ending:
        return self._work(lambda: self._search.ticks >= ticks or len(self._search.checkpoints) == checkpoints)

    def _replay(self, held: list[int]) -> tuple[tuple[Point, ...], bool]:
        """Where these buttons take a player in a new simulation, and whether it ends at the target."""
        simulation = self._question.simulation(self._level, self._controller)
        player = simulation.player
        path = [(player.x, player.y)]
        for controls in parse_script(format_script(held)):
            simulation.step(controls)
            path.append((player.x, player.y))
        return tuple(path), any(zone in player.zones for zone in self._targets_in(simulation))

    def _distance(self, feet: Point) -> float:
        x, y = feet
        gaps = ((max(z.left - x, x - z.right, 0), max(z.top - y, y - z.bottom, 0)) for z in self._targets)
        return min((math.hypot(*gap) for gap in gaps), default=math.inf)


def _bounds(zone: Zone) -> Bounds:
    return zone.left, zone.top, zone.right, zone.bottom
