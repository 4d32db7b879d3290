"""How a recording names its map with no absolute path."""

import os
from collections.abc import Sequence
from pathlib import Path

from platformer.assets import bundled_maps
from platformer.level.model import Level


def places_of(level: Level) -> list[str]:
    """Where a level's map is now: a bundled map's name, or a path. One made in code is nowhere."""
    path = level.path.resolve() if level.path else None
    return [name for name, bundled in bundled_maps().items() if bundled == path] or ([str(path)] if path else [])


def as_written(places: Sequence[str], recording: Path) -> list[str]:
    """The map's paths from the recording ("./"), from the home folder ("~/") and from the working folder."""
    if not places or places[0] in bundled_maps():
        return list(places)
    whole = Path(next(filter(os.path.isfile, places), places[0])).resolve()
    folder, home = _folder_of(recording), _home()
    paths = [
        prefix + whole.relative_to(base).as_posix()
        for prefix, base in (("~/", home), ("", Path.cwd()))
        if whole.is_relative_to(base) and base.name
    ]
    names_the_user = whole.is_relative_to(home) and not folder.is_relative_to(home) and home.name
    if whole.drive == folder.drive and not names_the_user:
        paths.insert(0, f"./{Path(os.path.relpath(whole, folder)).as_posix()}")
    return paths or [whole.name]


def as_read(paths: Sequence[str], recording: Path) -> list[str]:
    """The places that a file's paths stand for."""
    bases = {"./": _folder_of(recording), "~/": _home()}
    return [os.path.normpath(bases[path[:2]] / path[2:]) if path[:2] in bases else path for path in paths]


def _folder_of(path: Path) -> Path:
    return Path(os.path.realpath(path)).parent


def _home() -> Path:
    return Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 (Path.home raises where there is none)
