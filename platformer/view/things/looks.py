"""The objects that are not simply drawn as the map has them: things, and those that a game has given a look."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property, partial

import pygame

from platformer.level.art import FLIP_DIAGONAL, FLIP_X, FLIP_Y, WHITE, Colour
from platformer.level.art import Look as LayerLook
from platformer.level.model import Layer, MapObject
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.simulation.rules.enemies.enemy import Enemy
from platformer.simulation.simulation import Simulation
from platformer.simulation.things.binding import Pair
from platformer.view.level.art_cover import ArtCover
from platformer.view.level.object_painter import ObjectPainter, Poses
from platformer.view.level.tile_images import TileImages
from platformer.view.things.choice import FORCES, figure_name, standard_name, thing_colour
from platformer.view.things.costume import AT_HOME, Costume, Look
from platformer.view.things.figures import Figure, figures, name_of
from platformer.view.viewport import Viewport
from platformer.world.edits import changed_keys, no_edits
from platformer.world.grid import Bounded, Grid

DIMMED: Colour = (170, 170, 170, 255)  # the tile of a switch that is down
_GRID_CELL = 128  # px at scale 1


class ObjectLooks:
    """Those of one level's objects. `by_kind`, which maps a role, class or name to a look, may outlast it."""

    def __init__(self, simulation: Simulation, images: TileImages, by_kind: dict[str, Look]) -> None:
        self._simulation, self._images, self._by_kind = simulation, images, by_kind
        level = simulation.level
        self._no_art = ArtCover(
            replace(level, layers=(), path=None) if simulation.rules.on else replace(level, layers=()), images
        )
        self._layer_looks = {item.id: layer.look for layer in level.layers for item in layer.objects}
        self._tile_figure = cache(lambda gid: name_of(level.tile(gid)))
        self.by_item: dict[MapObject, Look] = {}
        self._costumes: dict[int, Costume] = {}
        self._moving: dict[int, Costume] = {}
        self._still: Grid[Bounded] = Grid(_GRID_CELL * level.scale)  # so that those out of sight cost nothing
        self._places: dict[int, Bounded] = {}
        self._at: dict[Bounded, Costume] = {}
        self._leaving: list[Costume] = []
        self._added = no_edits().added
        own = simulation.world.own.values()
        #: The ids of the map's objects that it always draws, and of others that it draws for now.
        self.always = frozenset(item.id for item in own if self._is_ours(item)) if simulation.rules.on else frozenset()
        self._borrowed: dict[int, None] = {}
        self._dress(own if by_kind else [item for item in own if item.id in self.always])

    def set(self, target: MapObject | str, look: Look) -> None:
        """Gives a look to one object, or to all of a kind, now and later."""
        if isinstance(target, str):
            self._by_kind[plain(target)] = look
            self._dress(self._simulation.world.objects)
        else:
            self._simulation.pose(target)  # refuses another simulation's
            self.by_item[target] = look
            self._dress([target])

    def play(self, item: MapObject, clip: str | None, loop: bool) -> None:
        """Plays a clip of an object's skin: once, or until the next call."""
        costume = self.costume_of(item)
        if costume is None or costume.figure is None:
            raise ValueError(f"object {item.id} has no skin; give it one with set_look")
        if clip is not None:
            costume.figure.skin.require(clip)
        if not (loop and costume.played and costume.played[:2] == (clip, True)):
            costume.played = None if clip is None else (clip, loop, self._simulation.tick)

    def costume_of(self, item: MapObject) -> Costume | None:
        """None if it is drawn as the map has it."""
        self.follow()
        return self._costumes.get(item.id)

    def follow(self) -> dict[int, None]:
        """Takes note of objects that have come and gone, and gives the ids that it draws, besides `always`."""
        before, self._added = self._added, self._simulation.world.edits.added
        if before is not self._added and (self._by_kind or self.by_item or self._simulation.rules.on):
            for identity in changed_keys(before, self._added):
                if costume := self._undress(identity):
                    self._leaving.append(costume)
                if identity in self._added:
                    self._dress([self._added[identity].item])
        return self._borrowed

    def draw(self, surface: pygame.Surface, viewport: Viewport, time: float, poses: Poses) -> None:
        """Draws those in sight where `poses` has them, the moving ones in front."""
        left, top, right, bottom = viewport.bounds
        for place in self._still.query(left, top, right, bottom):
            costume = self._at[place]
            costume.draw(surface, viewport, time, poses.get(costume.item.id, AT_HOME))
        for identity, costume in self._moving.items():
            (west, north, east, south), pose = costume.bounds, poses.get(identity, AT_HOME)
            dx, dy, _ = pose or costume.pose
            if west + dx < right and east + dx > left and north + dy < bottom and south + dy > top:
                costume.draw(surface, viewport, time, pose)
        self._leaving = [costume for costume in self._leaving if costume.is_leaving]
        for costume in self._leaving:
            costume.draw(surface, viewport, time, None)

    def _dress(self, items: Iterable[MapObject]) -> None:
        for item in items:
            pairs = self._simulation.things.pairs(item.id)
            kinds = item.name, *(pair.thing.rule for pair in pairs), item.class_name, item.role or ""
            looks = self.by_item.get(item), *(self._by_kind.get(plain(kind)) for kind in kinds if kind)
            look, worn = next((each for each in looks if each is not None), Look()), self._costumes.get(item.id)
            ours = item.id in self.always or (item.id in self._simulation.world.edits.added and self._is_ours(item))
            figure = self._fitted(item, look) or (self._figure(item, pairs) if ours else None)
            if figure and not look.skin and not look.colour and figure.skin.name in ("key", "door", "gem"):
                look = look._replace(colour=next(filter(None, map(thing_colour, pairs)), None))
            if worn and (worn.item, worn.look) == (item, look):
                continue
            self._undress(item.id)
            if ours or look != Look():
                self._wear(Costume(self._simulation, item, look, figure, cache(partial(self._painter, item, look))))

    def _wear(self, costume: Costume) -> None:
        identity = costume.item.id
        self._costumes[identity] = costume
        if identity not in self.always:
            self._borrowed[identity] = None
        if costume.moves:
            self._moving[identity] = costume
        else:
            place = self._places[identity] = Bounded(*map(float, costume.bounds))
            place.order, self._at[place] = self._simulation.world.placed[identity].order, costume
            self._still.put(place)

    def _undress(self, identity: int) -> Costume | None:
        self._borrowed.pop(identity, None)
        self._moving.pop(identity, None)
        if place := self._places.pop(identity, None):
            self._still.discard(place)
            del self._at[place]
        return self._costumes.pop(identity, None)

    def _is_ours(self, item: MapObject) -> bool:
        """Whether, with no look from the game, it has a figure, or a picture that must follow its state."""
        layer = self._layer_looks.get(item.id, LayerLook())
        if not (self._simulation.rules.on and item.visible and layer.visible and layer.opacity):
            return False
        pairs = self._simulation.things.pairs(item.id)
        if self._figure(item, pairs):
            return True
        if item.sprite:
            return any(isinstance(p.rule, Enemy) or standard_name(p) in ("switch", "crumble") for p in pairs)
        return item.role is None and any(not standard_name(pair) for pair in pairs)  # a game's own, as a flat shape

    def _figure(self, item: MapObject, pairs: list[Pair]) -> Figure | None:
        if item.sprite and not (item.gid and self._simulation.level.tile(item.gid).is_plain):
            is_upright = item.gid and not item.gid & (FLIP_Y | FLIP_DIAGONAL) and not item.rotation
            name = self._tile_figure(item.gid) if is_upright else ""
        else:
            name = next(filter(None, map(figure_name, pairs)), "")
            if name and figures()[name].fit in ("stretch", "repeat") and not _is_box(item):
                return None
            if name.startswith(FORCES) and not self._cover.needs_stand_in(replace(item, role=Role.SOLID)):
                return None  # the map has painted it
        return figures()[name] if name else None

    @cached_property
    def _cover(self) -> ArtCover:
        return ArtCover(self._simulation.level, self._images)

    def _fitted(self, item: MapObject, look: Look) -> Figure | None:
        """A game's skin is as tall as the object, and as wide too if that is solid."""
        if look.skin is None:
            return None
        fit = "stretch" if self._simulation.world.placed[item.id].solid else "tall"
        return Figure(look.skin, fit, max(look.skin.clip("idle").frames[0].image.width, 1), fills_picture=False)

    def _painter(self, item: MapObject, look: Look, flipped: bool, dimmed: bool) -> ObjectPainter:
        shown = replace(item, gid=item.gid ^ FLIP_X) if item.gid and look.flipped != flipped else item
        own = self._layer_looks.get(item.id, LayerLook())
        tint = look.colour or (DIMMED if dimmed and own.tint == WHITE else own.tint)
        layer = Layer(objects=(shown,), look=LayerLook(tint=tint, opacity=own.opacity))
        return ObjectPainter(self._simulation.level, layer, self._images, self._no_art)


def _is_box(item: MapObject) -> bool:
    left, top, right, bottom = item.bounds
    points = {point for shape in item.shapes for point in shape.points}
    return len(points) == 1 or points == {(left, top), (right, top), (right, bottom), (left, bottom)}
