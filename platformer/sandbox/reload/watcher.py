"""Notices files changing on disk."""

import queue
import threading
from collections.abc import Iterable
from pathlib import Path

QUIET = 50  # ms without a change that end one save
LONGEST_WAIT = 400  # ms

Stamp = tuple[int, int, int] | None  # a file's inode, size and time of change, if it is there


class Watcher:
    """Watches whole folders, since editors save by renaming a new file over the old one."""

    def __init__(self) -> None:
        self._folders: frozenset[Path] = frozenset()
        self._stamps: dict[Path, Stamp] = {}  # as last reported
        self._listed: set[Path] = set()  # what the folders held when they were last looked at
        self._changes: queue.SimpleQueue[set[Path]] = queue.SimpleQueue()
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def watch(self, files: Iterable[Path]) -> None:
        """From now on, watches the folders of these files, which need not exist yet."""
        self._stamps = {file: self._stamps.get(file) or _stamp(file) for file in files}
        if (folders := frozenset(file.parent for file in self._stamps)) != self._folders:
            self.close()
            self._folders, self._stop = folders, threading.Event()
            self._listed = _listing(folders)
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def changes(self) -> set[Path]:
        """The files that have changed, appeared or gone since it was last asked."""
        return {path for _ in range(self._changes.qsize()) for path in self._changes.get()}

    def close(self) -> None:
        """Stops watching."""
        self._stop.set()
        if self._thread:
            self._thread.join()
        self._folders, self._thread = frozenset(), None

    def _run(self) -> None:
        polling = None
        while not self._stop.is_set():
            try:
                self._watch_present_folders(polling)
                continue
            except FileNotFoundError:  # a folder went just now
                pass
            except (OSError, RuntimeError):
                polling = True  # it serves where the system has no watches left to give
            self._stop.wait(LONGEST_WAIT / 1000)

    def _watch_present_folders(self, polling: bool | None) -> None:
        """Returns when a folder comes, goes or is replaced: the system's watch dies with the folder."""
        import watchfiles

        present, is_new = self._present(), True
        if not present:
            self._report(())
            self._stop.wait(QUIET / 1000)
            return
        for changes in watchfiles.watch(
            *present,
            watch_filter=None,
            debounce=LONGEST_WAIT,
            step=QUIET,
            stop_event=self._stop,
            rust_timeout=QUIET,
            yield_on_timeout=True,
            force_polling=polling,
            recursive=False,
        ):
            paths = {Path(name) for _, name in changes}
            if is_new:  # a file such as a project has no name until it is there
                before, self._listed = self._listed, _listing(present)
                paths |= self._listed - before
            if paths or is_new:
                self._report(paths)
            is_new = False
            if not paths.isdisjoint(present) or self._present() != present:  # a new folder may get the old inode
                return

    def _present(self) -> dict[Path, int]:
        return {folder: stamp[0] for folder in self._folders if folder.is_dir() and (stamp := _stamp(folder))}

    def _report(self, paths: Iterable[Path]) -> None:
        """Adds the files that changed while nothing watched them."""
        stamps = self._stamps
        missed = {file: stamp for file, old in stamps.items() if (stamp := _stamp(file)) != old}
        stamps.update(missed)
        self._changes.put({*paths, *missed})


def _listing(folders: Iterable[Path]) -> set[Path]:
    return {path for folder in folders for path in folder.glob("*")}


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
