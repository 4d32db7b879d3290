"""What the sandbox has to tell the user: passing notices, and problems that stay until they are mended."""

import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

import platformer
from platformer.errors import InputError, printable
from platformer.view import ink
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

    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self.problems: dict[str, Problem] = {}

    def say(self, topic: str, words: str, colour: Rgb = ink.TEXT) -> None:
        """Shows words for as long as they take to read."""
        notice = Notice(topic, words, colour, SHORTEST_NOTICE + min(len(words), 200) / READING_SPEED)
        self.notices = [*(each for each in self.notices if each.topic != topic), notice][-MOST_NOTICES:]

    def log(self, topic: str, words: str, colour: Rgb = ink.TEXT) -> None:
        """Says something that is worth keeping, such as a file's name, in the terminal as well."""
        self.say(topic, words, colour)
        print(printable(words), file=sys.stderr, flush=True)

    def fail(self, topic: str, title: str, error: BaseException) -> None:
        """Shows an error until `mend`."""
        expected = isinstance(error, InputError)
        problem = Problem(title, str(error) if expected else own_traceback(error), not expected)
        if self.problems.pop(topic, None) != problem:
            print(printable(f"{title}\n{problem.words}"), file=sys.stderr, flush=True)
        self.problems[topic] = problem

    def mend(self, topic: str) -> None:
        """Takes a problem away."""
        self.problems.pop(topic, None)

    def age(self, seconds: float) -> None:
        """Lets a frame's time pass."""
        for notice in self.notices:
            notice.seconds -= seconds
        self.notices = [notice for notice in self.notices if notice.seconds > 0]


def own_traceback(error: BaseException) -> str:
    """An error's traceback from the first line of the user's code on; all of it if none is the user's."""
    report = traceback.TracebackException.from_exception(error)
    package = Path(platformer.__file__).parent

    def is_ours(frame: traceback.FrameSummary) -> bool:
        path = Path(frame.filename)  # compiled modules give theirs from the package's parent
        internal = frame.filename.startswith("<") or path.name == "contextlib.py" or "importlib" in path.parts
        return internal or path.is_relative_to(package) or path.parts[:1] == (package.name,)

    own = [index for index, frame in enumerate(report.stack) if not is_ours(frame)]
    if own or isinstance(error, SyntaxError):
        del report.stack[: own[0] if own else None]
    return "".join(report.format()).rstrip()
