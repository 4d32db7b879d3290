"""A progress bar for a search, which Ctrl-C ends early."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn


class Bar:
    """It is shown only on a terminal."""

    def __init__(self) -> None:
        console = Console(stderr=True)
        columns = TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn(), TextColumn("{task.fields[note]}")
        self.interrupted = threading.Event()
        self._bar = Progress(
            *columns,
            console=console,
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
            disable=not console.is_terminal,
        )
        self._task = self._bar.add_task("", total=1.0, note="")

    def show(self, doing: str, share: float, note: str) -> None:
        """Draws it, with this share done."""
        self._bar.update(self._task, completed=share, description=doing, note=note)
        if not self._bar.disable:
            self._bar.live.start()
            self._bar.refresh()

    def clear(self) -> None:
        """Takes it away until the next `show`, so that something can be printed."""
        self._bar.live.stop()


@contextmanager
def searching() -> Iterator[Bar]:
    """Ctrl-C sets the bar's `interrupted`, so that the search can end with what it has. A second ends the program."""
    bar = Bar()

    def interrupt(*_: object) -> None:
        bar.interrupted.set()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield bar
    finally:
        bar.clear()
        signal.signal(signal.SIGINT, before)
