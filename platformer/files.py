"""Writes files so that nothing is lost."""

import os
import shutil
from pathlib import Path

from platformer.errors import InputError


def write_whole(path: Path, text: str) -> None:
    """Writes UTF-8 beside a file and renames, so that a crash or a reader never finds half of it. Raises InputError."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(text.encode())
            return
        target = path.resolve()
        draft = target.with_name(f".platformer-{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
