"""Keeps a recording of every attempt at a map, for `playtest --runs`."""

import time
from pathlib import Path
from weakref import WeakSet

from platformer.errors import FileError
from platformer.replay.replayer import Replayer
from platformer.replay.session import Session
from platformer.sandbox.run.controller_list import unused


class AttemptLog:
    """An attempt is a session in which a button was pressed. With no folder, it keeps nothing."""

    def __init__(self, folder: Path | None, first: Session) -> None:
        self._folder, self._session = folder, first
        self._left_out: WeakSet[Session] = WeakSet()
        self._unsaved: list[Session] = []

    def leave_out(self, session: Session) -> None:
        """For a session that the sandbox plays by itself."""
        self._left_out.add(session)

    def follow(self, session: Session) -> None:
        """Call on every frame. A write that fails raises FileError, and is tried again when the next attempt ends."""
        if session is not self._session:
            ended, self._session = self._session, session
            self._keep(ended)

    def close(self) -> None:
        """Keeps the last attempt."""
        self._keep(self._session)
        self._left_out.add(self._session)

    def _keep(self, session: Session) -> None:
        if self._folder is None:
            return
        is_played = session not in self._left_out and not isinstance(session, Replayer)
        if is_played and any(controls.held for controls in session.inputs):
            self._unsaved.append(session)
        while self._unsaved:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise FileError(self._folder, f"cannot be written: {error.strerror}") from None
            # The time is in the name so that the folders of several players can be poured into one.
            stem = f"{self._unsaved[0].simulation.level.name}-{time.strftime('%Y%m%d-%H%M%S')}"
            self._unsaved[0].recording().save(unused(self._folder, stem, ".json"))
            del self._unsaved[0]
