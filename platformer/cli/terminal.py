"""What a command needs of the terminal and the shell that started it, whatever they are."""

import errno
import glob
import io
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TextIO

from platformer.errors import FileError

STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
GRACE = 3.0  # s in which more of these are ignored: a closing terminal sends several, and the run is being saved
FAILED_WRITES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def expanded(names: Iterable[str]) -> list[str]:
    """With the wildcards expanded that a shell left alone, as those of Windows do. A file's own name is no wildcard."""
    return [found for name in names for found in ([] if os.path.lexists(name) else _matches(name)) or [name]]


def _matches(pattern: str) -> list[str]:
    """Brackets are first taken as they stand, since folders have them in their names."""
    found = (glob.glob(each, recursive=True) for each in (pattern.replace("[", "[[]"), pattern))  # noqa: PTH207
    return sorted(next(filter(None, found), []))


@contextmanager
def printing() -> Iterator[None]:
    """Spells out what stdout's encoding lacks. A stdout that cannot be written raises FileError."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            print(end="", flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has what it wants
        _discard(sys.stdout)
    except OSError as error:
        if error.filename or error.errno not in FAILED_WRITES:  # files have errors of their own
            raise
        _discard(sys.stdout)
        raise FileError("standard output", f"cannot be written: {error.strerror}") from None


@contextmanager
def stopping_as_on_ctrl_c() -> Iterator[None]:
    """Makes SIGTERM and SIGHUP do what Ctrl-C does at that moment, so that a command saves what it has."""
    terminals = [stream for stream in (sys.stdout, sys.stderr) if stream and stream.isatty()]
    last, stopped_by = -GRACE, signal.SIGINT.value

    def stop(number: int, frame: FrameType | None) -> None:
        nonlocal last, stopped_by
        for stream in terminals:
            if not stream.isatty():  # it has been closed
                _discard(stream)
        if time.monotonic() - last >= GRACE:
            last, stopped_by = time.monotonic(), number
            on_ctrl_c = signal.getsignal(signal.SIGINT)
            (on_ctrl_c if callable(on_ctrl_c) else signal.default_int_handler)(number, frame)

    is_main = threading.current_thread() is threading.main_thread()
    taken = [number for number in STOPS if is_main and signal.getsignal(number) == signal.SIG_DFL]  # not under nohup
    before = {number: signal.signal(number, stop) for number in taken}
    if is_main:
        before[signal.SIGINT] = signal.getsignal(signal.SIGINT)  # a command may set its own
    try:
        yield
    except (KeyboardInterrupt, SystemExit) as end:
        if isinstance(end, KeyboardInterrupt) or end.code == 128 + signal.SIGINT:
            sys.exit(128 + stopped_by)
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _discard(stream: TextIO) -> None:
    """Later writes, and Python's last flush, go nowhere and do not fail."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
