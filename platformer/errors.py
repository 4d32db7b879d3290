"""The one error that bad input raises."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """A map, controller, skin, script or saved file cannot be used.

    The message names the file, the place and the cause. A wrong argument raises `TypeError` or `ValueError` instead.
    """


class FileError(InputError):
    """A file cannot be read or written. `cause` is the message without the file's name."""

    def __init__(self, path: object, cause: str) -> None:
        super().__init__(path, cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.args[0]}: {self.cause}"


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that words from a file cannot drive a terminal."""
    return "".join(c if c == "\n" or c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of an error message: the nearest known word, or else all of them."""
    choices = sorted(known)
    nearest = difflib.get_close_matches(word, choices, n=1)
    if nearest:
        return f"did you mean '{nearest[0]}'?"
    return f"choose from {', '.join(choices)}" if choices else "there are none to choose from"
