"""A game's own files: those that its code names, and those that its maps and controllers read in turn."""

import contextlib
import dis
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from types import CodeType

from platformer.errors import InputError
from platformer.freezing.library import PACKAGE, font_entry
from platformer.kcc.controllers.files import load_controller
from platformer.tiled import load_level
from platformer.view.character.sheets.pictures import SUFFIXES
from platformer.view.style import east_asian_font

_MAPS = (".tmx", ".tmj", ".world")
_ASSETS = (*_MAPS, *SUFFIXES, ".wav", ".ogg", ".mp3", ".ttf", ".otf", ".toml", ".json", ".txt", ".csv")
_NOT_ASSETS = ("build", "dist", "venv", "__pycache__")


def words_in(value: object) -> Iterator[str]:
    """The strings in compiled code."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, CodeType):
        yield from words_in(value.co_consts)
    elif isinstance(value, tuple | frozenset):
        for member in value:
            yield from words_in(member)


def names_in(code: CodeType) -> Iterator[str]:
    """The names that compiled code may take from this package. `from platformer import *` gives "*"."""
    for before, step in pairwise(each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"):
        if step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
            yield step.argval
        elif (before.argval, step.opname, step.argval) == (("*",), "IMPORT_NAME", PACKAGE.name):
            yield "*"
        if isinstance(step.argval, CodeType):
            yield from names_in(step.argval)


def files_named(home: str, words: Iterable[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """The art, sound, levels and settings in `home` that these words name, each with its folder; and warnings."""
    root, warnings = Path(os.path.abspath(home)), []  # noqa: PTH100, since a link keeps its place in the game
    files = {file for word in words for file in _named(root, word)}
    fonts = set()
    for path in sorted(files):
        if path.suffix.lower() in _MAPS:
            try:
                level = load_level(path)
            except InputError as error:
                warnings.append(str(error))
                continue
            files.update(level.files)
            fonts |= {east_asian_font(o.sprite.text.words) for o in level.objects() if o.sprite and o.sprite.text}
        elif path.suffix.lower() == ".toml":
            with contextlib.suppress(InputError):  # it need not be a controller
                files.update(load_controller(path).files)
        elif path.suffix.lower() == ".json":
            files.update(path.with_suffix(suffix) for suffix in (".png", ".animation.toml"))
    # The code that the controllers named has now run, with whatever it imports from the game's folder.
    loaded = (getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values()))
    files |= {Path(file) for file in loaded if file and is_own_code(file, root)}
    present = sorted({Path(os.path.normpath(file)) for file in files if file.is_file()})
    inside = [file for file in present if file.is_relative_to(root)]
    outside = [file for file in present if file not in inside and not file.is_relative_to(PACKAGE)]
    warnings += [f"{file} is outside {root}, and is left out; move it in" for file in outside]
    entries = [(str(file), str(file.parent.relative_to(root))) for file in inside]
    return [*entries, *(font_entry(font) for font in fonts if font)], warnings


def _named(root: Path, word: str) -> list[Path]:
    """A file, the files in a folder, or the file of a `file.py:Class`."""
    code, colon, _ = word.partition(".py:")
    parts = Path(f"{code}.py" if colon else word).parts
    if not parts or Path(word).anchor or _is_passed_over(parts):
        return []
    path = root.joinpath(*parts)
    try:
        found = (
            list(path.rglob("*")) if path.is_dir() else [path] if path.is_file() else _begun_by(path, len(parts) > 1)
        )
    except (OSError, ValueError):  # a string that no file could be called
        return []
    kept = [each for each in found if not _is_passed_over(each.relative_to(root).parts)]
    return [each for each in kept if colon or each.suffix.lower() in _ASSETS]


def _begun_by(path: Path, in_folder: bool) -> list[Path]:
    """What the start of an f-string may stand for: "art/run_" for any such file, but "level" only for numbered ones."""
    pattern = re.escape(path.name) + (".*" if in_folder else r"[0-9]+\.\w+")
    begun = [each for each in path.parent.iterdir() if re.fullmatch(pattern, each.name)]
    return [file for each in begun for file in (each.rglob("*") if each.is_dir() else [each])]


def is_own_code(file: str, home: Path) -> bool:
    """Whether a module is the game's, and not that of a library which is installed in the game's folder."""
    path, libraries = Path(file), [each for each in (Path(sys.prefix), PACKAGE) if not home.is_relative_to(each)]
    return path.is_relative_to(home) and not any(map(path.is_relative_to, libraries))


def _is_passed_over(parts: tuple[str, ...]) -> bool:
    return any(part.startswith(".") or part in _NOT_ASSETS for part in parts)
