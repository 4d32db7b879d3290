"""Describes a level in tiles. `x` is a column; `y` is a row, and a thing placed at `y` stands on top of that row."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

from platformer.design.starter.xml import ObjectId, Value
from tools.worldart.fixtures import PLANK_SLOPES
from tools.worldart.paint import TILE
from tools.worldart.props import props
from tools.worldart.terrain import SLOPES
from tools.worldart.tileset import tile_sheet

Cell = tuple[int, int]
PROPS = props()


@dataclass
class Thing:
    """A map object, in pixels."""

    attributes: dict[str, Value]
    properties: dict[str, Value] = field(default_factory=dict)
    prop: str = ""
    shape: str = ""  # "point", "polyline" or "polygon"; otherwise a rectangle or a prop
    points: Sequence[tuple[float, float]] = ()


def area(x: int, y: int, width: int, height: int) -> list[Cell]:
    """The cells of a rectangle."""
    return list(itertools.product(range(x, x + width), range(y, y + height)))


class Plan:
    """A level. Edges, corners, grass and vines are chosen when it is written."""

    def __init__(self, width: int, height: int, horizon: int, **properties: Value) -> None:
        self.width, self.height, self.properties = width, height, properties
        self.horizon = horizon  # the row that the middle of the view is usually at
        self.ground: dict[Cell, str] = {}  # the material of every solid cell, slopes included
        self.walls: set[Cell] = set()
        #: Tile ids chosen by hand, by layer.
        self.tiles: dict[str, dict[Cell, int]] = {
            name: {} for name in ("Ruins", "Trees", "Plants", "Fixtures", "Solid")
        }
        self.things: list[Thing] = []

    def stamp(self, layer: str, name: str, x: int, y: int) -> list[Cell]:
        """Puts a picture from the sheet with its top left at a cell, and returns the cells that it covers."""
        cells = {(x + dx, y + dy): tile for (dx, dy), tile in tile_sheet().stamps[name].items()}
        self.tiles[layer].update(cells)
        return list(cells)

    def fill(self, x: int, y: int, width: int, height: int, material: str = "stone") -> None:
        """A block of "earth", "stone", "ice", or a belt such as "conveyor left" or "fast conveyor right"."""
        self.clear(x, y, width, height)
        for cell in area(x, y, width, height):
            self.ground[cell] = material
            if material not in tile_sheet().terrains:
                self.stamp("Solid", f"ice {sum(cell) % 2}" if material == "ice" else material, *cell)

    def clear(self, x: int, y: int, width: int, height: int) -> None:
        """Digs out a rectangle."""
        for cell in area(x, y, width, height):
            self.ground.pop(cell, None)
            self.tiles["Solid"].pop(cell, None)

    def slope(self, x: int, top: int, kind: str, direction: str, material: str = "earth") -> None:
        """One of SLOPES, going "up" or "down" to the right, with the row of ground under it."""
        self.ground.update(dict.fromkeys(self.stamp("Solid", f"{material} {kind} {direction}", x, top), material))

    def roof(self, x: int, top: int, kind: str, direction: str) -> None:
        """A sloped stone roof: a row of stone at `top`, and the slope under it."""
        self.ground.update(dict.fromkeys(self.stamp("Solid", f"stone roof {kind} {direction}", x, top), "stone"))

    def planks(self, x: int, y: int, width: int) -> None:
        """A two-way platform."""
        for dx in range(width):
            self.stamp("Fixtures", {0: "plank left", width - 1: "plank right"}.get(dx, "plank"), x + dx, y)

    def plank_slope(self, x: int, y: int, kind: str, rise: int) -> None:
        """A sloped two-way platform that starts at height `y`; a negative rise goes down."""
        name = f"plank {kind} {'up' if rise > 0 else 'down'}"
        for step in range(abs(rise)):
            column, row = x + step * PLANK_SLOPES[kind], y - 1 - step if rise > 0 else y + step
            self.stamp("Fixtures", name, column, row)
            self.stamp("Plants", f"{name} trim", column, row + 1)

    def fixture(self, name: str, x: int, y: int, width: int = 1, height: int = 1) -> None:
        """A rectangle of "ladder", "backwall", "spikes", or "spikes down", "spikes left" or "spikes right"."""
        for cell in area(x, y, width, height):
            self.stamp("Ruins" if name == "backwall" else "Fixtures", name, *cell)

    def wall(self, x: int, y: int, width: int, height: int) -> None:
        """Ruined masonry in the background."""
        self.walls.update(area(x, y, width, height))

    def gate(self, x: int, y: int, name: str, top: int = 0) -> None:
        """A wall down from row `top` with a doorway, and in that a checkpoint that cannot be missed."""
        self.fill(x - 1, top, 3, y - 3 - top)
        self.wall(x - 1, y - 3, 3, 3)
        self.checkpoint(x, y, name)

    def shrine(self, x: int, y: int, following: str = "") -> None:
        """The goal in a little temple, eight tiles wide from column `x`."""
        self.wall(x, y - 5, 8, 5)
        self.fill(x, y - 6, 8, 1)
        self.fill(x + 2, y - 7, 4, 1)
        self.prop("goal", x + 3.5, y, **({"next": following} if following else {}))
        for name, dx, lift in (("column", 0, 0), ("column", 7, 0), ("torch", 2, 2), ("torch", 5, 2)):
            self.decor(name, x + dx, y - lift)

    def scenery(self, *places: tuple[str, int, int]) -> None:
        """Several pieces of `decor`."""
        for place in places:
            self.decor(*place)

    def decor(self, name: str, x: int, y: int, layer: str = "Trees") -> None:
        """Scenery, centred on a column and standing on a row."""
        columns, rows = (max(axis) + 1 for axis in zip(*tile_sheet().stamps[name], strict=True))
        self.stamp(layer, name, x - (columns - 1) // 2, y - rows)

    def waterfall(self, x: int, top: int, width: int, bottom: int) -> None:
        """Falling water, with foam where it ends."""
        for cell in area(x, top, width, bottom - top):
            self.stamp("Trees", "foam" if cell[1] == bottom - 1 else "waterfall", *cell)

    def fountain(self, x: int, y: int) -> None:
        """A tower in the background, with an idol on row `y` that pours water off the bottom of the map."""
        self.wall(x - 2, y - 4, 5, self.height - y + 4)
        self.decor("idol", x, y)
        self.waterfall(x - 1, y, 3, self.height + 1)

    def _add(self, thing: Thing) -> ObjectId:
        self.things.append(thing)
        return ObjectId(len(self.things))

    def prop(self, prop: str, x: float, y: float, name: str = "", rotation: float = 0, **properties: Value) -> None:
        """One of PROPS as a tile object, centred on a column. It turns about its bottom left corner."""
        width, height = PROPS[prop].frames[0].size
        place = {"x": (x + 0.5) * TILE - width / 2, "y": y * TILE, "width": width, "height": height}
        optional = {key: value for key, value in (("name", name), ("rotation", rotation)) if value}
        self._add(Thing({"type": PROPS[prop].role, **place, **optional}, properties, prop))

    def centred(self, prop: str, x: float, y: float, **properties: Value) -> None:
        """A prop with its centre at a point, which is in tiles from the map's corner."""
        width, height = PROPS[prop].frames[0].size
        place = {"x": round(x * TILE - width / 2, 2), "y": round(y * TILE + height / 2, 2)}
        self._add(Thing({"type": PROPS[prop].role, **place, "width": width, "height": height}, properties, prop))

    def point(self, x: float, y: float) -> ObjectId:
        """A bare point, in tiles from the map's corner, for things to go round."""
        return self._add(Thing({"x": x * TILE, "y": y * TILE}, shape="point"))

    def zone(
        self, role: str, x: float, y: float, width: float, height: float, name: str = "", **properties: Value
    ) -> None:
        """An invisible rectangle from its top left corner."""
        place = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
        self._add(Thing({"name": name, "type": role, **place}, properties))

    def play_as(self, controller: str, left: int, right: int) -> None:
        """A zone that swaps controllers. The column before `right` is left free, so that no box is in two at once."""
        self.zone("", left, 0, right - left - 1, self.height, controller.removeprefix("rooms/"), controller=controller)

    def spawn(self, x: float, y: float) -> None:
        """Where the player starts."""
        self._add(Thing({"type": "spawn", "x": (x + 0.5) * TILE, "y": y * TILE}, shape="point"))

    def sign(self, x: float, y: float, text: str) -> None:
        """A signpost."""
        self.prop("sign", x, y, text=text)

    def checkpoint(self, x: float, y: float, name: str) -> None:
        """A flag."""
        self.prop("checkpoint", x, y, name)

    def mover(self, prop: str, x: float, y: float, path: Sequence[tuple[float, float]] = (), loop: bool = False,
              **properties: Value) -> None:  # fmt: skip
        """A mover with its top left corner at a cell, that visits offsets in tiles from there."""
        width, height = PROPS[prop].frames[0].size
        if path:
            points = [(dx * TILE, dy * TILE) for dx, dy in ((0, 0), *path)]
            start = {"x": x * TILE + width / 2, "y": y * TILE + height / 2}
            properties["path"] = self._add(Thing(start, shape="polygon" if loop else "polyline", points=points))
        self.prop(prop, x + width / TILE / 2 - 0.5, y + height / TILE, **properties)


class Trail:
    """Lays ground from left to right, filled down to the bottom of the map."""

    def __init__(self, plan: Plan, x: int, y: int, material: str = "earth") -> None:
        self.plan, self.x, self.y, self.material = plan, x, y, material

    def flat(self, width: int, top: str = "") -> "Trail":
        """Level ground, perhaps topped with a row of another material."""
        self.plan.fill(self.x, self.y, width, self.plan.height - self.y, self.material)
        if top:
            self.plan.fill(self.x, self.y, width, 1, top)
        self.x += width
        return self

    def step(self, rise: int) -> "Trail":
        """A cliff; a negative rise goes down."""
        self.y -= rise
        return self

    def gap(self, width: int) -> "Trail":
        """A bottomless pit."""
        self.x += width
        return self

    def slope(self, kind: str, count: int = 1, top: str = "") -> "Trail":
        """Several of SLOPES in a row; a negative count goes down. `top` may be "ice"."""
        width, rise = SLOPES[kind]
        for _ in range(abs(count)):
            high = self.y - rise if count > 0 else self.y
            self.plan.fill(self.x, high + rise, width, self.plan.height - high - rise, self.material)
            self.plan.slope(self.x, high, kind, "up" if count > 0 else "down", top or self.material)
            self.x, self.y = self.x + width, high if count > 0 else high + rise
        return self
