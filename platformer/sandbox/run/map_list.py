"""The maps that the next-map key goes through."""

from collections.abc import Sequence
from pathlib import Path

from platformer.assets import bundled_maps
from platformer.level.model import Level
from platformer.tiled import load_level

FIRST_MAPS = ("playground", "gauntlet", "mechanics")


class MapList:
    """The bundled maps, then those that have been opened; each with the layers that it was told to take as solid."""

    def __init__(self) -> None:
        bundled = bundled_maps()
        self._solid: dict[Path, Sequence[str]] = {bundled[name]: () for name in (*FIRST_MAPS, *bundled)}

    def note(self, level: Level, solid: Sequence[str]) -> None:
        """Adds a map that is being played."""
        if level.path:
            self._solid[level.path.resolve()] = solid

    def solid(self, level: Level) -> Sequence[str]:
        """What a map is loaded with."""
        return self._solid.get(level.path.resolve(), ()) if level.path else ()

    def load(self, name: str | Path) -> Level:
        """Reads a map as it was read before. Raises InputError."""
        return load_level(name, solid=self._solid.get(Path(name).resolve(), ()))

    def after(self, level: Level) -> Path:
        """The next one that still exists, round and round."""
        paths = list(self._solid)
        first = paths.index(level.path.resolve()) + 1 if level.path else 0
        return next(filter(Path.is_file, paths[first:] + paths))
