"""Searches for a route in another process, so that frames never wait for it."""

import multiprocessing
import os
import signal
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from platformer.design.reach import Question, Reach, reach
from platformer.errors import InputError
from platformer.kcc.controller import Controller
from platformer.level.model import Level
from platformer.sandbox.messages import own_traceback

SETTLE_TIME = 0.5  # s without a change before a search begins, so that a moving slider starts none
ROUTE = Question(seconds=60)
SURVEY = Question(seconds=15, survey=True)


class Surveyor:
    """Call `update` on every frame. The first answer has the route; a second one has the ground too."""

    def __init__(self) -> None:
        self.answer: Reach | None = None
        self.error: str | None = None
        self.share = 0.0  # of the search's budget
        self._asked: tuple[Level, Controller] | None = None
        self._settled_for = 0.0  # s
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._finished = False

    @property
    def busy(self) -> bool:
        """Whether more is to come."""
        return not self._finished

    def update(self, level: Level, controller: Controller, seconds: float, *, wanted: bool) -> None:
        """Drops an answer to another question, and searches while one is wanted."""
        if self._asked != (level, controller):
            self.close()
            self._asked, self._settled_for, self._finished = (level, controller), 0.0, False
            self.answer, self.error, self.share = None, None, 0.0
        self._settled_for += seconds
        if not wanted:
            self.close()
        elif self._pipe:
            self._listen(self._pipe)
        elif not self._finished and self._settled_for >= SETTLE_TIME:
            context = multiprocessing.get_context("spawn")  # a fork would share the window
            self._pipe, far_end = context.Pipe(duplex=False)
            self._process = context.Process(target=_search, args=(far_end, level, controller), daemon=True)
            self._process.start()
            far_end.close()

    def close(self) -> None:
        """Ends any search."""
        if self._process and self._pipe:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = self._pipe = None

    def _listen(self, pipe: Connection) -> None:
        try:
            while pipe.poll():
                news = pipe.recv()
                if isinstance(news, Reach):
                    self.answer = news
                elif isinstance(news, str):
                    self.error = news
                else:
                    self.share = news
        except (EOFError, OSError):
            self._finished = True
            self.error = self.error or (None if self.answer else "the search ended without an answer")
            self.close()


def _search(pipe: Connection, level: Level, controller: Controller) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window handles it
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        first = reach(level, controller, ROUTE, progress=lambda progress: pipe.send(progress.share))
        pipe.send(first)
        if not first.surveyed:
            second = reach(level, controller, SURVEY, progress=lambda progress: pipe.send(progress.share))
            pipe.send(second if second.found else first)
    except BrokenPipeError:
        return
    except Exception as error:
        pipe.send(str(error) if isinstance(error, InputError) else own_traceback(error))
