"""Searches a level in another process, so that frames never wait for it."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

from platformer.design.playtest import Findings, playtest
from platformer.design.reach import Progress, Question, Reach, reach
from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Level
from platformer.sandbox.tracebacks import own_traceback
from platformer.simulation.things.loading import load_rules
from platformer.simulation.things.rule_set import Rules

SETTLE_TIME = 0.5  # s without a change before a search begins, so that a moving slider starts none
ROUTE_TIMES = (4.0, 60.0)  # s: a short search for a first picture, then a long one
SURVEY_TIME = 20.0  # s beyond what finding the route took
PLAYTEST_TIMES = (12.0, 120.0)  # s

Answer = TypeVar("Answer")
Report = Callable[[Progress], None]
Work = Callable[[Level, Controller, Rules, Report], Iterator[Answer]]


def routes(level: Level, controller: Controller, rules: Rules, report: Report) -> Iterator[Reach]:
    """Ever better answers from `reach`."""
    for seconds in ROUTE_TIMES:
        yield (answer := reach(level, controller, Question(seconds=seconds, rules=rules), progress=report))
        if answer.ending != "time":
            break
    question = Question(seconds=answer.seconds + SURVEY_TIME, survey=True, rules=rules)
    if not answer.surveyed and (survey := reach(level, controller, question, progress=report)).found:
        yield survey


def playtests(level: Level, controller: Controller, rules: Rules, report: Report) -> Iterator[Findings]:
    """Ever better answers from `playtest`."""
    for seconds in PLAYTEST_TIMES:
        yield (findings := playtest(level, controller, Question(seconds=seconds, rules=rules), progress=report))
        if findings.covered and (findings.reach.tidy or not findings.reach.found):
            break


class BackgroundSearch(Generic[Answer]):
    """Call `update` on every frame. Its answer gets better for as long as it is `busy`."""

    def __init__(self, work: Work[Answer]) -> None:
        self._work = work
        self.answer: Answer | None = None
        self.error: str | None = None
        self.share = 0.0  # of the search's budget
        self._asked: tuple[object, ...] = ()
        self._settled_for = 0.0  # s
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._sender: threading.Thread | None = None
        self._finished = False

    @property
    def busy(self) -> bool:
        """Whether more is to come."""
        return not self._finished

    def update(self, level: Level, controller: Controller, rules: Rules, seconds: float, *, wanted: bool) -> None:
        """Drops an answer to another question, and searches while one is wanted."""
        asked = level, controller, rules.classes, rules.values  # each run has a `Rules` of its own
        if self._asked != asked:
            self.close()
            self._asked, self._settled_for, self._finished = asked, 0.0, False
            self.answer, self.error, self.share = None, None, 0.0
        self._settled_for += seconds
        if not wanted:
            self.close()
        elif self._pipe:
            self._listen(self._pipe)
        elif not self._finished and self._settled_for >= SETTLE_TIME:
            context = multiprocessing.get_context("spawn")  # a fork would share the window
            self._pipe, far_end = context.Pipe()
            self._process = context.Process(target=_search, args=(self._work, far_end), daemon=True)
            self._process.start()
            far_end.close()
            # A level fills the pipe, which the other process empties only once it has started up.
            question = level, controller, rules.name, rules.to_table()  # a class from a file cannot be pickled
            self._sender = threading.Thread(target=_send, args=(self._pipe, question), daemon=True)
            self._sender.start()

    def close(self) -> None:
        """Ends any search."""
        if self._process and self._pipe and self._sender:
            self._process.kill()
            self._process.join()
            self._sender.join()
            self._pipe.close()
        self._process = self._pipe = None

    def _listen(self, pipe: Connection) -> None:
        try:
            while pipe.poll():
                news = pipe.recv()
                if isinstance(news, float):
                    self.share = news
                elif isinstance(news, str):
                    self.error = news
                else:
                    self.answer = news
        except (EOFError, OSError):
            self._finished = True
            self.error = self.error or (None if self.answer else "the search ended without an answer")
            self.close()


def _send(pipe: Connection, question: object) -> None:
    with contextlib.suppress(OSError):  # the search has been ended
        pipe.send(question)


def _search(work: Work[object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window handles it
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        level, controller, name, settings = pipe.recv()
        for answer in work(level, controller, load_rules(name, settings), lambda news: pipe.send(float(news.share))):
            pipe.send(answer)
    except (ConnectionError, EOFError):  # the window has gone
        return
    except Exception as error:
        pipe.send(str(error) if isinstance(error, InputError) else own_traceback(error))


class Searches:
    """Those of one sandbox. Neither runs until it is wanted."""

    def __init__(self) -> None:
        self.route, self.playtest = BackgroundSearch(routes), BackgroundSearch(playtests)

    def close(self) -> None:
        """Ends both."""
        self.route.close()
        self.playtest.close()
