"""The flags that name a file to write. None may replace a file that the run reads, or another's output."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from platformer.errors import FileError
from platformer.files import PICTURE_SUFFIXES, reserve

PATH = click.Path(path_type=Path, readable=False)  # whoever opens it says what is wrong with it
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def output(*flags: str, metavar: str, help: str, suffixes: Sequence[str] = (), required: bool = False) -> Decorator:
    """Use it as `click.option` is used, for a `Path` that the command gives to `write_whole`."""

    def check(_context: object, _parameter: object, path: Path | None) -> Path | None:
        if path is not None:
            _check_destination(path, suffixes)
            reserve(path, flags[0])
        return path

    return click.option(*flags, metavar=metavar, type=PATH, required=required, help=help, callback=check)


def picture(*flags: str, help: str, required: bool = False) -> Decorator:
    """An `output` for `save_picture`."""
    return output(*flags, metavar="F.png", help=help, suffixes=PICTURE_SUFFIXES, required=required)


def output_folder(*flags: str, help: str) -> Decorator:
    """For a folder that the command adds new files to. It may not exist yet."""

    def check(_context: object, _parameter: object, path: Path | None) -> Path | None:
        if path is not None:
            nearest = next(each for each in (path, *path.absolute().parents) if os.path.lexists(each))
            if not nearest.is_dir():
                raise FileError(nearest, f"is a file, and {flags[0]} needs a folder")
            if not os.access(nearest, os.W_OK | os.X_OK):
                raise FileError(path, "cannot be written: Permission denied")
        return path

    return click.option(*flags, metavar="DIR", type=PATH, help=help, callback=check)


def _check_destination(path: Path, suffixes: Sequence[str]) -> None:
    """Says now, and not after the run, that a file cannot go here."""
    folder = Path(os.path.realpath(path)).parent
    try:
        if path.is_dir():
            raise FileError(path, "is a folder, not a file")
        if suffixes and path.suffix.lower() not in suffixes:
            raise FileError(path, f"its name must end in {' or '.join(suffixes)}")
        if not (path.exists() or folder.is_dir()):
            raise FileError(path, f"cannot be written: there is no folder {path.parent}")
        needed = [path, folder] if path.is_file() else [path] if path.exists() else [folder]
        if not all(os.access(each, os.W_OK) for each in needed):
            raise FileError(path, "cannot be written: Permission denied")
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from None
