"""Asks `init` what it would change, in a thread, so that the game goes on meanwhile."""

import threading

from platformer.design.init import Proposal, propose
from platformer.errors import InputError
from platformer.level.model import Level


class Suggestions:
    """Call `about` on every frame on which the answer is wanted."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._answer: tuple[Level | None, Proposal | str] = None, ""

    def about(self, level: Level) -> Proposal | str | None:
        """The proposal for a level's files, or why there is none; None until that is known."""
        asked, answer = self._answer
        if asked is level:
            return answer
        if not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._ask, args=(level,), daemon=True)
            self._thread.start()
        return None

    def _ask(self, level: Level) -> None:
        try:
            self._answer = level, propose(level.path or "")
        except Exception as error:  # or it would be asked again on every frame
            self._answer = level, str(error) if isinstance(error, InputError) else repr(error)
