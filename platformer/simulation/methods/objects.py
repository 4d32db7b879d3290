"""What a game may do to objects and tiles. Changes show at once in casts, drawing and snapshots."""

from collections.abc import Iterable, Mapping
from typing import Any

from platformer.level.model import MapObject, Point
from platformer.simulation.editor import Editor
from platformer.world.physics.shared import Space
from platformer.world.world import World


class ObjectMethods:
    """The part of `Simulation` that changes the world."""

    world: World
    _editor: Editor

    def objects(self, kind: str | None = None) -> list[MapObject]:
        """Returns the objects that are in the world now, or only those whose role, class or name is `kind`."""
        return self._editor.objects(kind)

    def add_object(
        self,
        kind: str,
        shape: Iterable[float] | Iterable[Point],
        *,
        name: str = "",
        gid: int = 0,
        properties: Mapping[str, Any] | None = None,
    ) -> MapObject:
        """Adds an object. `shape` is a rectangle (left, top, width, height), or a list of (x, y) corners.

        `kind` is a role, such as "solid" or "crate", or else a class. A class that no rule acts on makes a zone, which
        "zone_enter" reports. The object is drawn with the tile `gid`, if that is given.
        """
        return self._editor.add_object(kind, shape, name, gid, properties)

    def remove_object(self, item: MapObject) -> None:
        """Takes an object out for good. Doing so twice does nothing. Use `set_enabled` for one that may come back."""
        self._editor.remove_object(item)

    def set_enabled(self, item: MapObject, enabled: bool) -> None:
        """Switches an object's collision, effect and picture off or on."""
        self._editor.set_enabled(item, enabled)

    def is_enabled(self, item: MapObject) -> bool:
        """Returns whether an object is in the world now."""
        return self._editor.is_enabled(item)

    def pose(self, item: MapObject) -> tuple[float, float, float]:
        """Returns how far an object is from its place in the map: px to the right, px down, and degrees clockwise."""
        return self._editor.pose(item)

    def drive(self, mover: MapObject, dx: float, dy: float, degrees: float = 0.0) -> None:
        """Sends a mover to an offset from its place in the map during the next tick, and keeps it there.

        It carries its riders, and pushes whatever is in its way.
        """
        self._editor.drive(mover, dx, dy, degrees)

    def place(self, mover: MapObject, dx: float, dy: float, degrees: float = 0.0) -> None:
        """Puts a mover at an offset from its place in the map at once, and keeps it there. Its riders stay behind."""
        self._editor.place(mover, dx, dy, degrees)

    def release(self, mover: MapObject) -> None:
        """Ends `drive` or `place`. On the next tick the mover is where its path would have taken it."""
        self._editor.release(mover)

    def cell_at(self, layer: str, x: float, y: float) -> tuple[int, int]:
        """Returns the column and row of the cell at a point, in the tile layer of this name."""
        return self._editor.cell_at(layer, x, y)

    def get_tile(self, layer: str, column: int, row: int) -> int:
        """Returns the number (gid) of the tile in a cell, with Tiled's flip flags. It is 0 for an empty cell."""
        return self._editor.get_tile(layer, column, row)

    def set_tile(self, layer: str, column: int, row: int, gid: int) -> None:
        """Puts a tile in a cell, by its number (gid). A gid of 0 empties the cell. Collision and drawing follow."""
        self._editor.set_tile(layer, column, row, gid)

    @property
    def space(self) -> Space:
        """The `pymunk.Space` of the crates.

        Bodies that you add are stepped, but characters and snapshots ignore them.
        """
        return self.world.space
