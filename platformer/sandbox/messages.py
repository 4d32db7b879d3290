"""What the sandbox has to tell the user: passing notices, and problems that stay until they are mended."""

import sys
from collections.abc import Container
from dataclasses import dataclass

from platformer.errors import InputError, printable
from platformer.sandbox.tracebacks import own_traceback
from platformer.view import style
from platformer.view.palette import Rgb

MOST_NOTICES = 4
READING_SPEED = 18  # characters per second
SHORTEST_NOTICE = 1.6  # s


@dataclass
class Notice:
    """Words that fade after `seconds`."""

    topic: str
    words: str
    colour: Rgb
    seconds: float


@dataclass(frozen=True)
class Problem:
    """An error, with what it means for the run."""

    title: str
    words: str
    is_traceback: bool


class Messages:
    """A new message replaces the last one on its topic."""

    def __init__(self, unwanted: Container[str] = ()) -> None:
        """Notices on the `unwanted` topics are never shown."""
        self._unwanted = unwanted
        self.notices: list[Notice] = []
        self.problems: dict[str, Problem] = {}

    def say(self, topic: str, words: str, colour: Rgb = style.TEXT) -> None:
        """Shows words for as long as they take to read."""
        if topic in self._unwanted:
            return
        notice = Notice(topic, words, colour, SHORTEST_NOTICE + min(len(words), 200) / READING_SPEED)
        self.notices = [*(each for each in self.notices if each.topic != topic), notice][-MOST_NOTICES:]

    def dismiss(self, *topics: str) -> None:
        """Takes notices away before their time."""
        self.notices = [notice for notice in self.notices if notice.topic not in topics]

    def log(self, topic: str, words: str, colour: Rgb = style.TEXT) -> None:
        """Says something that is worth keeping, such as a file's name, in the terminal as well."""
        self.say(topic, words, colour)
        print(printable(words), file=sys.stderr, flush=True)

    def fail(self, topic: str, title: str, error: BaseException) -> None:
        """Shows an error until `resolve`."""
        expected = isinstance(error, InputError)
        problem = Problem(title, str(error) if expected else own_traceback(error), not expected)
        if self.problems.pop(topic, None) != problem:
            print(printable(f"{title}\n{problem.words}"), file=sys.stderr, flush=True)
        self.problems[topic] = problem

    def resolve(self, topic: str) -> None:
        """Takes a problem away."""
        self.problems.pop(topic, None)

    def age(self, seconds: float) -> None:
        """Lets a frame's time pass."""
        for notice in self.notices:
            notice.seconds -= seconds
        self.notices = [notice for notice in self.notices if notice.seconds > 0]
