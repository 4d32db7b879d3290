"""Every file is read and written through here.

So text is decoded one way, nothing is left half written, and a command's output cannot replace one of its inputs.
"""

import contextlib
import os
import re
import shutil
import sys
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import webencodings

from platformer.errors import FileError, InputError

DRAFT = ".platformer-{}.tmp"
ABANDONED = 60.0  # s after which a draft can only be one that a killed run left
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".tga")

_reserved: dict[Path, str] = {}  # the running command's outputs, each with its flag
_clashes: dict[Path, InputError] = {}  # those that it has been asked to read


def reserve(path: Path, flag: str) -> None:
    """Declares an output before anything is read. Reading that file then raises InputError, and so does writing it."""
    if path.exists() and not path.is_file():  # a pipe or a device holds nothing to lose
        return
    for other, other_flag in _reserved.items():
        if _same_file(path, other):
            raise InputError(f"{path}: both {other_flag} and {flag} would write this file; name another")
    _reserved[path] = flag


@contextlib.contextmanager
def reserving() -> Iterator[None]:
    """One command's run, at the end of which its outputs are ordinary files again."""
    try:
        yield
    finally:
        _reserved.clear()
        _clashes.clear()


def note_read(path: Path) -> None:
    """For a file that a library opens by its name. Raises InputError if it is reserved for an output."""
    for output, flag in _reserved.items():
        if _same_file(path, output):
            alias = "" if path == output else f" (as {path})"
            _clashes[output] = InputError(f"{output}: the run reads this file{alias}; name another for {flag}")
            raise _clashes[output]


def read_bytes(path: Path) -> bytes:
    """A file's content. Raises FileError."""
    note_read(path)
    try:
        return path.read_bytes()
    except (OSError, ValueError) as error:  # ValueError: a name that the system cannot hold
        raise FileError(path, _cause(error)) from error


def read_text(path: Path) -> str:
    """A file in UTF-8, with or without a byte order mark, or in UTF-16 with one. Raises FileError."""
    try:
        return str(webencodings.decode(read_bytes(path), webencodings.UTF8, errors="strict")[0])
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        raise FileError(path, f"line {line}: not UTF-8 text; save the file as UTF-8") from None


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file's table. Raises FileError."""
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        # Quoting the line shows up a curly quote or a no-break space.
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1].rstrip("\r")[:80] if number else ""
        raise FileError(path, f"not valid TOML: {error}{f': {line!a}' if line else ''}") from None
    except RecursionError:
        raise FileError(path, "not valid TOML: nested too deeply") from None


def write_whole(path: Path, content: str | bytes) -> None:
    """Writes beside a file and renames, so that a crash or a reader never finds half of it. Raises FileError.

    Text is written as UTF-8, with its line ends as they are.
    """
    if path in _reserved:
        _refuse_if_read(path)
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        _clear_abandoned_drafts(target.parent)
        draft = target.with_name(DRAFT.format(os.urandom(4).hex()))
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be written: {_cause(error)}") from None


def _refuse_if_read(path: Path) -> None:
    """A reader may have caught the refusal and gone on, and Python reads the modules that it imports by itself."""
    if path in _clashes:
        raise _clashes[path]
    for module in list(sys.modules.values()):
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str) and _same_file(Path(file), path):
            note_read(path)


def _same_file(one: Path, other: Path) -> bool:
    """Sees through links of both kinds, and through letter case where the disk ignores it."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))
    except ValueError:  # a name that no file can have
        return False


def _clear_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(DRAFT.format("*")):
        with contextlib.suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED:
                draft.unlink()


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
