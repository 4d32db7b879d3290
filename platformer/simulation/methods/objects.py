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
        """The enabled objects, or those of them whose role, class or name is `kind`."""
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
        """Adds a rectangle (left, top, width, height), or a polygon of (x, y) corners, drawn with tile `gid` if given.

        `kind` is a role, such as "solid" or "crate". Any other word is the class of a zone that is only reported.
        """
        return self._editor.add_object(kind, shape, name, gid, properties)

    def remove_object(self, item: MapObject) -> None:
        """Takes an object out for good, if it is still in. Use `set_enabled` for one that may come back."""
        self._editor.remove_object(item)

    def set_enabled(self, item: MapObject, enabled: bool) -> None:
        """Switches an object's collision, effect and picture off or on."""
        self._editor.set_enabled(item, enabled)

    def is_enabled(self, item: MapObject) -> bool:
        """Whether an object is in the world now."""
        return self._editor.is_enabled(item)

    def pose(self, item: MapObject) -> tuple[float, float, float]:
        """How far an object is from its place in the map: px right, px down, and degrees clockwise about its centre."""
        return self._editor.pose(item)

    def drive(self, mover: MapObject, dx: float, dy: float, degrees: float = 0.0) -> None:
        """Sends a mover to a pose during the next tick, carrying and pushing on the way. It stays there."""
        self._editor.drive(mover, dx, dy, degrees)

    def place(self, mover: MapObject, dx: float, dy: float, degrees: float = 0.0) -> None:
        """Puts a mover at a pose at once, leaving its riders behind. It stays there."""
        self._editor.place(mover, dx, dy, degrees)

    def release(self, mover: MapObject) -> None:
        """Ends `drive` or `place`: on the next tick the mover is where its path would have taken it."""
        self._editor.release(mover)

    def cell_at(self, layer: str, x: float, y: float) -> tuple[int, int]:
        """The column and row of a tile layer's cell at a map point."""
        return self._editor.cell_at(layer, x, y)

    def get_tile(self, layer: str, column: int, row: int) -> int:
        """The gid in a cell, with Tiled's flip flags; 0 if it is empty or outside the layer."""
        return self._editor.get_tile(layer, column, row)

    def set_tile(self, layer: str, column: int, row: int, gid: int) -> None:
        """Changes a cell; gid 0 clears it."""
        self._editor.set_tile(layer, column, row, gid)

    @property
    def space(self) -> Space:
        """The pymunk space. Bodies that a game adds are stepped, but characters and snapshots ignore them."""
        return self.world.space
