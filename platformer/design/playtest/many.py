"""Playtests several levels at once, one on each core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from typing import Any, NamedTuple

from platformer.design.playtest.findings import Findings
from platformer.design.playtest.solve import playtest
from platformer.design.reach import Question
from platformer.errors import InputError
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import Level

POLL = 0.1  # s

_shares: Any = None  # in a worker: each job's share of its budget, and last whether to stop


class Job(NamedTuple):
    """The arguments of one playtest."""

    level: Level
    controller: Controller
    question: Question


def playtest_all(
    jobs: Sequence[Job], workers: int | None, progress: Callable[[float], None], cancelled: Callable[[], bool]
) -> Iterator[Findings | InputError]:
    """In the order given. `progress` is told how many jobs' worth of work is done."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(workers or cores, len(jobs))
    if workers <= 1:
        for number, job in enumerate(jobs):
            yield _run(job, lambda share, done=number: progress(done + share), cancelled)  # type: ignore[misc]
        return
    context = multiprocessing.get_context("spawn")
    shares = context.RawArray("d", len(jobs) + 1)
    with ProcessPoolExecutor(workers, context, _begin, (shares,)) as pool:
        try:
            for future in [pool.submit(_work, number, job) for number, job in enumerate(jobs)]:
                while wait([future], POLL).not_done:
                    progress(sum(shares[:-1]))
                    shares[-1] = cancelled()
                yield future.result()
        finally:
            shares[-1] = True
            pool.shutdown(cancel_futures=True)


def _run(job: Job, progress: Callable[[float], None], cancelled: Callable[[], bool]) -> Findings | InputError:
    try:
        return playtest(*job, progress=lambda news: progress(news.share), cancelled=cancelled)
    except InputError as error:  # the other levels are still tested
        return InputError(str(error))


def _begin(shares: Any) -> None:
    global _shares
    _shares = shares
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the first process handles it
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent was killed would wait for work for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(number: int, job: Job) -> Findings | InputError:
    result = _run(job, lambda share: _shares.__setitem__(number, share), lambda: bool(_shares[-1]))
    _shares[number] = 1.0
    return result
