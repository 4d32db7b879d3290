"""Every file is read and written through here: text is decoded one way, and nothing is left half written."""

import contextlib
import os
import re
import shutil
import time
import tomllib
from pathlib import Path
from typing import Any

import webencodings

from platformer.errors import FileError

DRAFT = ".platformer-{}.tmp"
ABANDONED = 60.0  # s after which a draft can only be one that a killed run left


def read_bytes(path: Path) -> bytes:
    """A file's content. Raises FileError."""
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


def _clear_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(DRAFT.format("*")):
        with contextlib.suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED:
                draft.unlink()


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
