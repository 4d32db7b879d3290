"""Finds behaviours, abilities and states by name: a built-in one, `file.py:Class` or `module:Class`."""

import contextlib
import importlib
import pkgutil
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from platformer.errors import FileError, suggestion
from platformer.files import read_bytes
from platformer.kcc import abilities, behaviours
from platformer.kcc.character.memory import Part
from platformer.kcc.character.model import Ability, Behaviour

PACKAGES: dict[type[Part], ModuleType] = {Behaviour: behaviours, Ability: abilities}

_given: dict[str, type] = {}  # classes that were passed as themselves, and that no import would find


class NotFoundError(LookupError):
    """A name stands for no class. An error in a user's own code is never this one."""


@cache
def built_in(kind: Any) -> dict[str, Any]:
    """The package's own classes of one kind, each under the name of its module."""
    found = {}
    package = PACKAGES.get(kind)
    for entry in pkgutil.walk_packages(package.__path__, f"{package.__name__}.") if package else []:
        module = importlib.import_module(entry.name)
        for value in vars(module).values():
            if isinstance(value, type) and issubclass(value, kind) and value.__module__ == module.__name__:
                found[entry.name.rpartition(".")[2]] = value
    return dict(sorted(found.items()))


def name_of(part: Any) -> Any:
    """The name by which `find` gives a class. Anything else is left as it is."""
    if not (isinstance(part, type) and issubclass(part, Part)):
        return part
    if part.__module__.startswith(tuple(f"{package.__name__}." for package in PACKAGES.values())):
        return part.__module__.rpartition(".")[2]
    name = f"{part.__module__}:{part.__name__}"
    if getattr(sys.modules.get(part.__module__), part.__name__, None) is part and name not in _given:
        return name
    while _given.setdefault(name, part) is not part:
        name += "_"
    return name


def find(kind: Any, name: str) -> Any:
    """The class that a name stands for. Raises NotFoundError; a user's own errors pass through."""
    word = " or ".join(each.__name__ for each in (kind if isinstance(kind, tuple) else [kind]))
    if ":" not in name:
        if name not in built_in(kind):
            raise NotFoundError(f"no {word.lower()} is called '{name}'; {suggestion(name, built_in(kind))}")
        return built_in(kind)[name]
    where, _, class_name = name.rpartition(":")
    found = _given.get(name) or getattr(
        _load_file(Path(where)) if where.endswith(".py") else _load_module(where), class_name, None
    )
    if not (isinstance(found, type) and issubclass(found, kind)):
        raise NotFoundError(f"{where} has no class {class_name} that is a subclass of {word}")
    return found


def _load_module(name: str) -> ModuleType:
    if not all(part.isidentifier() for part in name.split(".")):
        raise NotFoundError(f"'{name}' is neither a .py file nor a module's name")
    try:
        with _importing_from(Path.cwd()):  # as `python -m platformer` would
            return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name and f"{name}.".startswith(f"{error.name}."):
            raise NotFoundError(f"no module is called '{name}'") from None
        raise


def _load_file(path: Path) -> ModuleType:
    try:
        source = read_bytes(path)  # Python decodes its own source
    except FileError as error:
        raise NotFoundError(f"cannot read {path}: {error.cause}") from None
    return _run_file(path, source)


@contextlib.contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    sys.path.append(str(folder))
    try:
        yield
    finally:
        del sys.path[len(sys.path) - 1 - sys.path[::-1].index(str(folder))]


@cache
def _run_file(path: Path, source: bytes) -> ModuleType:
    """Runs each version of a file once, and from its text: cached bytecode can miss an edit within the second."""
    module = ModuleType(f"platformer_user_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    with _importing_from(path.parent):
        exec(compile(source, path, "exec"), vars(module))
    return module
