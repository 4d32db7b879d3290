"""Finds the bundled maps and sprites."""

from pathlib import Path

from platformer.errors import InputError, suggestion


def bundled(name: str) -> Path:
    """A path such as "maps" or "sprites/tiles.png": inside an installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return (package if (package / "maps").is_dir() else package.parent) / name


def bundled_maps() -> dict[str, Path]:
    """The bundled maps by name."""
    return {path.stem: path for path in sorted(bundled("maps").glob("*.tmx"))}


def is_bundled(path: Path) -> bool:
    """Whether a map is one of the bundled ones."""
    return path.resolve().is_relative_to(bundled("maps"))


def find_map(name: str | Path) -> Path:
    """The file that a path, or a bundled map's name, stands for."""
    path, maps = Path(name), bundled_maps()
    if path.is_file():
        return path
    if str(name).removesuffix(".tmx") in maps:
        return maps[path.stem]
    if path.is_dir():
        raise InputError(f"{name}: is a folder, not a map")
    if path.suffix or len(path.parts) > 1:
        raise InputError(f"{name}: no such file")
    raise InputError(f"{name}: no such file or bundled map; {suggestion(str(name), maps)}")
