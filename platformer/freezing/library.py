"""The parts of this package that a frozen game needs, and that following its imports does not find."""

import ast
from collections.abc import Collection, Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from platformer.assets import bundled
from platformer.files import read_text
from platformer.view.style import usual_fonts

PACKAGE = Path(__file__).resolve().parents[1]
#: Packages whose members are found by listing them.
_LISTED = ("kcc/abilities", "kcc/behaviours", "simulation/rules")
#: Packages with libraries of their own. A public name from one is left out unless the game says it.
_TOOLS = ("sandbox", "design")


def modules(words: Collection[str]) -> list[str]:
    """Those behind the public names, which are imported lazily; the listed ones; and what compiled ones import."""
    found = {
        f"platformer.{line.module}"
        for line in _imports(PACKAGE / "__init__.pyi")
        if isinstance(line, ast.ImportFrom)
        and (not str(line.module).startswith(_TOOLS) or any(name.name in words or "*" in words for name in line.names))
    }
    found |= {_name(path) for folder in _LISTED for path in (PACKAGE / folder).rglob("[!_]*.py")}
    for path in PACKAGE.rglob("*"):
        if path.name.endswith(tuple(EXTENSION_SUFFIXES)):
            found |= {_name(path), *_imported_by(path.with_name(f"{path.name.partition('.')[0]}.py"))}
    return sorted(found)


def data() -> list[tuple[str, str]]:
    """Each file or folder, with the folder that it goes to."""
    files = [PACKAGE / "__init__.pyi", *PACKAGE.rglob("*.toml")]
    return [
        *((str(path), str(path.parent.relative_to(PACKAGE.parent))) for path in files),
        *((str(bundled(name)), f"platformer/{name}") for name in ("maps", "sprites")),
        *map(font_entry, usual_fonts()),
    ]


def font_entry(font: Path) -> tuple[str, str]:
    """One of pygame_gui's fonts, which can ship without the rest of it."""
    return str(font), "pygame_gui/data"


def _name(path: Path) -> str:
    return ".".join((*path.parent.relative_to(PACKAGE.parent).parts, path.name.partition(".")[0]))


def _imports(source: Path) -> list[ast.Import | ast.ImportFrom]:
    return [node for node in ast.walk(ast.parse(read_text(source))) if isinstance(node, ast.Import | ast.ImportFrom)]


def _imported_by(source: Path) -> Iterator[str]:
    """A compiled module's source is beside it. The library that they all share has none."""
    for line in _imports(source) if source.is_file() else ():
        if isinstance(line, ast.Import):
            yield from (name.name for name in line.names)
        elif line.module:
            yield line.module
            folder = PACKAGE.parent.joinpath(*line.module.split("."))
            yield from (f"{line.module}.{name.name}" for name in line.names if (folder / f"{name.name}.py").is_file())
