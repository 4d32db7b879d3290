"""How plain data refers to controllers and to parts of the world: by id, and by value for what the map lacks."""

from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from pathlib import PurePath
from typing import Any

import msgspec

from platformer.geometry.frame import FRAMES
from platformer.kcc.character.model import Moveset
from platformer.kcc.controllers.tables import Table, full_table, portable, to_controller
from platformer.level.art import Sprite
from platformer.level.model import MapObject, Shape
from platformer.level.roles import Role
from platformer.simulation.things.things import Things
from platformer.world.hull import HULL_IDS, Hull
from platformer.world.parts import Face, MovingSolid, Solid, Zone
from platformer.world.placed import Placed
from platformer.world.zones import TILE_ZONE_IDS


class SavedObject(msgspec.Struct, array_like=True):
    """An object that the map does not have: one that was added, or a zone of tiles."""

    shapes: tuple[Shape, ...]
    role: Role | None
    name: str
    class_name: str
    properties: dict[str, Any]
    gid: int
    sprite: Sprite | None
    path: int | None


class TileSolid(msgspec.Struct, array_like=True):
    """The solid of tiles, or of the map's edge."""

    layer: str
    oneway: bool
    friction: float
    conveyor: float
    surface: str


class StillFace(msgspec.Struct, array_like=True):
    """A face of the terrain. It goes by value, as an edit may have replaced it since a character met it."""

    ends: tuple[float, float, float, float]
    solid: int | TileSolid
    later_solids: list[tuple[float, int | TileSolid]]
    oneway: bool
    rises_on: bool
    ladder_top: bool


class Writer:
    """Gathers what a state refers to. Unless it is `exact`, a property that cannot be saved stands as its type."""

    def __init__(self, things: Things, exact: bool) -> None:
        self.things = things
        self.controllers: list[Table] = []
        self.objects: dict[int, SavedObject] = {}
        self._world, self._exact = things.game.world, exact
        self._movesets: dict[Moveset, int] = {}

    def moveset(self, moveset: Moveset) -> int:
        """Its index in `controllers`."""
        if moveset not in self._movesets:
            table = portable(full_table(moveset))
            if table not in self.controllers:
                self.controllers.append(table)
            self._movesets[moveset] = self.controllers.index(table)
        return self._movesets[moveset]

    def item(self, item: MapObject) -> int:
        """Its id."""
        if item.id not in self._world.own and item.id not in self.objects:
            placed = self._world.placed.get(item.id)
            path = self.item(placed.path) if placed and placed.path else None
            kept = {name: value for name, value in item.properties.items() if placed or name not in ("path", "orbit")}
            properties = self._plain(kept, f"object {item.id}")
            shapes = tuple(Shape(tuple((float(x), float(y)) for x, y in s.points), s.closed) for s in item.shapes)
            self.objects[item.id] = SavedObject(
                shapes, item.role, item.name, item.class_name, properties, item.gid, item.sprite, path
            )
        return item.id

    def zone(self, zone: Zone) -> int:
        """Its id."""
        return self.item(zone.source)

    def solid(self, solid: Solid) -> int | TileSolid:
        """Its object's id, or its surface."""
        if isinstance(solid, Hull):
            return solid.id
        if solid.source is not None:
            return self.item(solid.source)
        return TileSolid(solid.layer, solid.oneway, solid.friction, solid.conveyor, solid.surface)

    def face(self, face: Face) -> dict[str, Any] | StillFace:
        """Its body and its index there, or all of it."""
        if face.body is not None:
            turned = [name for name, twin in face.body.real().twins.items() if twin is face.body]
            where = {"body": self.solid(face.body), "index": _faces(face.body).index(face)}
            return {**where, "gravity": turned[0]} if turned else where
        ends, later = (face.ax, face.ay, face.bx, face.by), [(at, self.solid(s)) for at, s in face.later_solids]
        return StillFace(ends, self.solid(face.solid), later, face.oneway, face.rises_on, face.ladder_top)

    def _plain(self, value: Any, place: str) -> Any:
        if value is None or isinstance(value, bool | str | bytes):
            return value
        if isinstance(value, Real):
            return int(value) if isinstance(value, Integral) and abs(int(value)) < 2**63 else float(value)
        if isinstance(value, PurePath):
            return value.as_posix()
        if isinstance(value, list | tuple):
            return [self._plain(each, place) for each in value]
        if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
            return {key: self._plain(value[key], f"{place}: property '{key}'") for key in sorted(value)}
        if self._exact:
            raise TypeError(f"{place}: only numbers, text, lists and tables can be saved, not a {type(value).__name__}")
        return type(value).__name__


class Reader:
    """Finds, or makes anew, what a saved state refers to. It changes nothing."""

    def __init__(
        self,
        things: Things,
        at_hand: Iterable[Moveset],
        controllers: list[Table],
        objects: dict[int, SavedObject],
    ) -> None:
        """Only code that a moveset `at_hand` runs already is run for `controllers`. Raises InputError."""
        world = things.game.world
        self.things, self.world, self.roster = things, world, things.game.roster
        self._hulls: dict[int, Hull] = {}
        self._objects, self._present = objects, Writer(things, exact=False)
        self._placed: dict[int, Placed] = {}
        known = [(portable(full_table(each)), each) for each in dict.fromkeys(at_hand)]
        trusted = [each.controller for _, each in known]
        self._movesets = [
            next((each for its, each in known if msgspec.json.encode(its) == msgspec.json.encode(table)), None)
            or to_controller(table, "saved game", trusted).build(world.level.scale, world.level.body_scale)
            for table in controllers
        ]

    def moveset(self, index: int) -> Moveset:
        """The inverse of `Writer.moveset`."""
        return self._movesets[index]

    def placed(self, identity: int) -> Placed:
        """An object's parts. One that is here already stays the same object, so a game's references to it hold."""
        world = self.world
        if identity in world.own:
            return world.placed[identity]
        if identity not in self._placed:
            if identity not in self._objects:
                raise ValueError(f"the map has no object {identity}")
            saved, here = self._objects[identity], world.placed.get(identity)
            if here is None or self._present.objects[self._present.item(here.item)] != saved:
                if saved.gid:
                    world.level.tile(saved.gid)
                item = MapObject(
                    identity,
                    saved.shapes,
                    saved.role,
                    saved.name,
                    saved.class_name,
                    saved.properties,
                    gid=saved.gid,
                    sprite=saved.sprite,
                )
                here = world.prepare(item, None if saved.path is None else self.placed(saved.path).item)
            self._placed[identity] = here
        return self._placed[identity]

    def zone(self, identity: int) -> Zone:
        """The inverse of `Writer.zone`."""
        if (zone := self.placed(identity).zone) is None:
            raise ValueError(f"object {identity} is not a zone")
        return zone

    def solid(self, data: Any) -> Solid:
        """The inverse of `Writer.solid`."""
        if isinstance(data, int) and TILE_ZONE_IDS < data < HULL_IDS:
            return self._hulls.setdefault(data, Hull(data))
        if isinstance(data, int):
            if (solid := self.placed(data).solid) is None:
                raise ValueError(f"object {data} is not solid")
            return solid
        tiles = msgspec.convert(data, TileSolid)
        solid = Solid(None, tiles.layer, tiles.oneway)
        solid.friction, solid.conveyor, solid.surface = tiles.friction, tiles.conveyor, tiles.surface
        return solid

    def body(self, identity: int) -> MovingSolid:
        """A mover, crate or see-saw."""
        if not isinstance(body := self.solid(identity), MovingSolid):
            raise ValueError(f"object {identity} does not move")
        return body

    def face(self, data: Any) -> Face:
        """The inverse of `Writer.face`."""
        if isinstance(data, dict):
            regions = self.world.regions_in(FRAMES[data.get("gravity", "down")])
            return _faces(regions.twin(self.body(data["body"])))[int(data["index"])]
        saved = msgspec.convert(data, StillFace)
        face = Face(*saved.ends, self.solid(saved.solid))
        face.later_solids = [(at, self.solid(solid)) for at, solid in saved.later_solids]
        face.oneway, face.rises_on, face.ladder_top = saved.oneway, saved.rises_on, saved.ladder_top
        return face


def _faces(body: MovingSolid) -> list[Face]:
    return body.sides if isinstance(body, Hull) else body.faces
