"""The looks that a game gives to objects, in place of their own."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from platformer.level.art import FLIP_X, WHITE, Colour
from platformer.level.art import Look as LayerLook
from platformer.level.model import Layer, MapObject
from platformer.level.names import plain
from platformer.simulation.simulation import Simulation
from platformer.view.character.skin import Skin
from platformer.view.character.sprites import draw_frame
from platformer.view.level.art_cover import ArtCover
from platformer.view.level.canvas import Canvas
from platformer.view.level.object_painter import ObjectPainter, Pose, Poses
from platformer.view.level.tile_images import TileImages
from platformer.view.viewport import Viewport
from platformer.world.edits import changed_keys, no_edits


class Look(NamedTuple):
    """How a game wants a character or an object drawn."""

    skin: Skin | None = None
    colour: Colour | None = None
    visible: bool = True
    flipped: bool = False


@dataclass
class _Dressed:
    item: MapObject
    look: Look
    painter: ObjectPainter | None  # of its own picture, if the look has no skin
    facing: int = 1
    played: tuple[str, bool, int] | None = None  # a clip, whether it loops, and the tick that it began on


class ObjectLooks:
    """Those of one level's objects. `by_kind`, which maps a role, class or name to a look, may outlast it."""

    def __init__(self, simulation: Simulation, images: TileImages, by_kind: dict[str, Look]) -> None:
        self._simulation, self._images, self._by_kind = simulation, images, by_kind
        self._no_art = ArtCover(replace(simulation.level, layers=()), images)
        self.by_item: dict[MapObject, Look] = {}
        self._dressed: dict[int, _Dressed] = {}
        self._added = no_edits().added
        self._dress(simulation.world.own.values() if by_kind else ())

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
        dressed = self.follow().get(item.id)
        if dressed is None or dressed.look.skin is None:
            raise ValueError(f"object {item.id} has no skin; give it one with set_look")
        if clip is not None:
            dressed.look.skin.require(clip)
        if not (loop and dressed.played and dressed.played[:2] == (clip, True)):
            dressed.played = None if clip is None else (clip, loop, self._simulation.tick)

    def follow(self) -> dict[int, _Dressed]:
        """Takes note of objects that have come and gone, and gives those that have a look, by id."""
        before, self._added = self._added, self._simulation.world.edits.added
        if before is not self._added and (self._by_kind or self.by_item):
            for identity in changed_keys(before, self._added):
                if identity in self._added:
                    self._dress([self._added[identity].item])
                else:
                    self._dressed.pop(identity, None)
        return self._dressed

    def draw(self, surface: pygame.Surface, viewport: Viewport, time: float, poses: Poses) -> None:
        """Draws them where `poses` has them."""
        canvas = Canvas.of(surface, viewport)
        for identity, dressed in self._dressed.items():
            if dressed.look.visible and (pose := poses.get(identity, (0.0, 0.0, 0.0))) is not None:
                if dressed.painter:
                    dressed.painter.draw(canvas, time, {identity: pose})
                elif dressed.look.skin:
                    self._draw_skin(surface, viewport, dressed, dressed.look.skin, time, pose)

    def _dress(self, items: Iterable[MapObject]) -> None:
        for item in items:
            rules = [thing.rule for thing in self._simulation.game.by_id.get(item.id, ())]
            kinds = item.name, *rules, item.class_name, item.role or ""
            looks = self.by_item.get(item), *(self._by_kind.get(plain(kind)) for kind in kinds if kind)
            look = next((each for each in looks if each is not None), Look())
            if look == Look():
                self._dressed.pop(item.id, None)
            elif not (worn := self._dressed.get(item.id)) or (worn.item, worn.look) != (item, look):
                self._dressed[item.id] = _Dressed(item, look, None if look.skin else self._painter(item, look))

    def _painter(self, item: MapObject, look: Look) -> ObjectPainter:
        shown = replace(item, gid=item.gid ^ FLIP_X) if item.gid and look.flipped else item
        layer = Layer(objects=(shown,), look=LayerLook(tint=look.colour or WHITE))
        return ObjectPainter(self._simulation.level, layer, self._images, self._no_art)

    def _draw_skin(
        self, surface: pygame.Surface, viewport: Viewport, dressed: _Dressed, skin: Skin, time: float, pose: Pose
    ) -> None:
        """As tall as the object, and standing on its bottom centre. A solid one is as wide as the object too."""
        simulation, (left, top, width, height) = self._simulation, dressed.item.rect
        x, y = left + width / 2 + pose[0], top + height / 2 + pose[1]
        scale = height / skin.height if height else simulation.level.scale
        near, (west, north, east, south) = skin.reach * scale + width + height, viewport.bounds
        if not (west - near < x < east + near and north - near < y < south + near):
            return
        placed, moving = simulation.world.placed[dressed.item.id], 0.0
        if character := simulation.roster.character_of(dressed.item.id):
            dressed.facing, moving = character.facing, character.vx
        elif placed.solid is None and placed.zone is not None:
            moving = placed.zone.dx - getattr(placed.zone, "previous_dx", placed.zone.dx)
            dressed.facing = int(math.copysign(1, moving)) if moving else dressed.facing
        clip, loop = skin.clip("walk" if moving else "idle"), True
        if dressed.played:
            name, loops, began = dressed.played
            if loops or 0 <= (simulation.tick - began) * simulation.dt <= skin.clip(name).duration:
                clip, loop, time = skin.clip(name), loops, max(time - began * simulation.dt, 0.0)
        across = width / max(skin.clip("idle").frames[0].image.width, 1) if placed.solid and width else scale
        facing = -dressed.facing if dressed.look.flipped else dressed.facing
        feet = pygame.Vector2(x, y) + pygame.Vector2(0, height / 2).rotate(pose[2])
        frame = clip.frame_at(time / clip.duration, loop)
        draw_frame(surface, viewport, frame, (feet.x, feet.y), (across, scale), facing, pose[2], dressed.look.colour)
