"""Notices files changing on disk."""

import contextlib
import queue
import threading
import time
from collections.abc import Iterable
from pathlib import Path

QUIET = 50  # ms without a change that end one save
LONGEST_WAIT = 400  # ms


class Watcher:
    """Watches whole folders, since editors save by renaming a new file over the old one."""

    def __init__(self) -> None:
        self._folders: frozenset[Path] = frozenset()
        self._changes: queue.SimpleQueue[Path] = queue.SimpleQueue()
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def watch(self, files: Iterable[Path]) -> None:
        """From now on, watches the folders of these files."""
        files = list(files)
        folders = frozenset(folder for folder in {file.parent for file in files} if folder.is_dir())
        if folders != self._folders:
            since = time.time()
            self.close()
            self._folders, self._stop = folders, threading.Event()
            if folders:
                self._thread = threading.Thread(target=self._run, args=(files, since), daemon=True)
                self._thread.start()

    def changes(self) -> set[Path]:
        """The files that have changed, appeared or gone since it was last asked."""
        return {self._changes.get() for _ in range(self._changes.qsize())}

    def close(self) -> None:
        """Stops watching."""
        self._stop.set()
        if self._thread:
            self._thread.join()
        self._folders, self._thread = frozenset(), None

    def _run(self, files: list[Path], since: float) -> None:
        import watchfiles

        for polling in None, True:  # polling serves where the system has no watches left to give
            with contextlib.suppress(OSError, RuntimeError):
                for changes in watchfiles.watch(
                    *(folder for folder in self._folders if folder.is_dir()),
                    watch_filter=None,
                    debounce=LONGEST_WAIT,
                    step=QUIET,
                    stop_event=self._stop,
                    rust_timeout=QUIET,
                    yield_on_timeout=True,
                    force_polling=polling,
                    recursive=False,
                ):
                    missed = [file for file in files if _changed_since(file, since)]  # while the watch was starting
                    files = []
                    for path in (*missed, *(Path(name) for _, name in changes)):
                        self._changes.put(path)
                return


def _changed_since(file: Path, moment: float) -> bool:
    try:
        return moment <= file.stat().st_mtime <= time.time()
    except OSError:
        return False
