"""Tells of an error in the user's code without the frames that led up to it."""

import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformer
from platformer.errors import InputError, printable


def own_traceback(error: BaseException) -> str:
    """An error's traceback from the first line of the user's code on; all of it if none is the user's."""
    report = traceback.TracebackException.from_exception(error)
    del report.stack[: _first_own_frame(error) or 0]
    return "".join(report.format()).rstrip()


@contextmanager
def stopping_at_users_errors() -> Iterator[None]:
    """Ends the program with the user's part of the traceback, if an error has one."""
    try:
        yield
    except Exception as error:
        if isinstance(error, InputError) or _first_own_frame(error) is None:
            raise
        print(printable(f"platformer: stopped by an error in your code\n{own_traceback(error)}"), file=sys.stderr)
        sys.exit(1)


def _first_own_frame(error: BaseException) -> int | None:
    """A syntax error has no frame of its own, and so comes after the last."""
    stack = traceback.extract_tb(error.__traceback__)
    own = (index for index, frame in enumerate(stack) if _is_the_users(frame.filename))
    return next(own, len(stack) if isinstance(error, SyntaxError) else None)


def _is_the_users(filename: str) -> bool:
    path, package = Path(filename), Path(platformer.__file__).parent
    folders = [package, Path(sysconfig.get_path("stdlib"))]
    compiled = path.parts[:1] == (package.name,)  # such modules give their path from the package's parent
    installed = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)  # also the user's site, or the system's
    return not (compiled or installed or filename.startswith("<") or any(map(path.is_relative_to, folders)))
