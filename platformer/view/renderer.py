"""Draws a whole simulation on any surface."""

import math
from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame.typing import ColorLike

from platformer.arguments import expect
from platformer.kcc.character.model import Character
from platformer.level.art import Colour
from platformer.level.model import Layer, MapObject
from platformer.level.roles import Role
from platformer.simulation.blasts import Blast, read_blast
from platformer.simulation.simulation import Simulation
from platformer.view.character import CharacterView, Effects, Skin, load_skin
from platformer.view.character.crowd import Crowd
from platformer.view.level.art_cover import ArtCover
from platformer.view.level.blast_painter import BLAST_TIME, draw_blast, draw_fuse
from platformer.view.level.canvas import Canvas
from platformer.view.level.level_view import LevelView, sky_of
from platformer.view.level.object_painter import ObjectPainter, Pose
from platformer.view.level.tile_images import TileImages
from platformer.view.pixel_grid import PixelGrid, shift_of
from platformer.view.things.costume import Look
from platformer.view.things.hud import Belongings
from platformer.view.things.looks import ObjectLooks
from platformer.view.things.noises import Noises
from platformer.view.viewport import Viewport
from platformer.world.edits import changed_tiles, no_edits
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import MovingSolid, Zone

Hook = Callable[[pygame.Surface, Viewport, float], object]


class Renderer:
    """Draws a simulation on any pygame surface. It needs no display, and never changes the simulation.

    Call `update` after every tick, and `draw` on every frame. Characters wear `skin`, which is the monkey by default.
    `bot_colour` recolours the bots, so that the players stand out. With rules on, things are animated by their state.

    Attributes:
        noises: The names of the sounds that things made by themselves on the last tick. Pass it to `Sounds.play`.
    """

    def __init__(
        self,
        simulation: Simulation,
        skin: Skin | None = None,
        effects: Effects | None = None,
        *,
        bot_colour: ColorLike | None = None,
    ) -> None:
        expect(simulation, Simulation, "as from Simulation(level)")
        self.simulation = simulation
        self._skin, self._effects = _checked(skin) or load_skin(), effects or Effects()
        self._bot_look = Look(colour=_rgba(bot_colour))
        self._looks: dict[Character, Look] = {}
        self._kind_looks: dict[str, Look] = {}
        self._views: dict[Character, CharacterView] = {}
        self._characters: list[Character] = []  # those that have views
        self._crowd = Crowd({}, ())
        self._blasts: list[tuple[int, Blast]] = []  # each with its tick
        self._tick = simulation.tick
        self._has_backdrop = False
        self.noises: list[str] = []  # what things did by themselves on the last tick, for `Sounds.play`
        self._begin_level()

    @property
    def skin(self) -> Skin:
        """The `Skin` of every character that `set_look` has given no other. A game may assign it."""
        return self._skin

    @skin.setter
    def skin(self, skin: Skin) -> None:
        self._skin = _checked(skin) or load_skin()
        self.reset()

    @property
    def skins(self) -> set[Skin]:
        """All those in use."""
        looks = *self._looks.values(), *self._kind_looks.values(), *self._objects.by_item.values()
        return {self._skin, *(look.skin for look in looks if look.skin)}

    @property
    def effects(self) -> Effects:
        """The `Effects`: the settings of dust, squash, shake and the like. A game may assign it."""
        return self._effects

    @effects.setter
    def effects(self, effects: Effects) -> None:
        self._effects = effects
        for view in self._views.values():
            view.effects = effects

    @property
    def shake(self) -> tuple[float, float]:
        """How far the first player shakes the screen now, in the map's pixels. Pass it to `Camera.viewport`."""
        return self.view_of(self.simulation.player).shake if self.simulation.players else (0.0, 0.0)

    def set_look(
        self,
        character: Character | MapObject | str,
        *,
        skin: Skin | None = None,
        colour: ColorLike | None = None,
        visible: bool = True,
        flipped: bool = False,
    ) -> None:
        """Changes how a character or an object is drawn: with a `skin`, in a `colour`, `flipped`, or not at all.

        A word in place of the character stands for every object with that name, class or role, in this level and in
        later ones. Each call replaces the whole look, so a call with no keywords brings back the usual one.
        """
        self._follow_level()
        look = Look(_checked(skin), _rgba(colour), visible, flipped)
        if isinstance(character, MapObject | str):
            self._objects.set(character, look)
            self._belongings.forget()
            return
        self.view_of(character)
        if flipped:
            raise ValueError("a character is drawn the way it faces; for art that faces left, use load_skin(flip=True)")
        self._looks[character] = look
        self._views[character] = self._make_view(character)
        self._crowd = Crowd(self._views, self.simulation.players)

    def play(self, target: Character | MapObject, clip: str | None, *, loop: bool = False) -> None:
        """Plays a clip of a character's or an object's skin, in place of the one that would be chosen.

        It plays once, or with `loop` until the next call. A clip of None ends it. A name that the skin lacks raises
        `ValueError`.
        """
        self._follow_level()
        if isinstance(target, MapObject):
            self._objects.play(target, clip, loop)
        else:
            self.view_of(target).play(clip, loop=loop)

    def view_of(self, character: Character) -> CharacterView:
        """What animates and draws a character."""
        self._follow_characters()
        if character not in self._views:
            raise ValueError(f"{character!r} is not a character of this renderer's simulation")
        return self._views[character]

    def hud(self, character: Character | None = None) -> pygame.Surface | None:
        """A card of a character's hearts and items, to blit where you like; None if it has none to show.

        It is the first player's by default. The picture is kept until they change, so do not draw on it.
        """
        self._follow_level()
        return self._belongings.card(character or self.simulation.player)

    def update(self) -> None:
        """Advances animations and effects by the tick that has just run."""
        simulation = self.simulation
        self._follow_level()
        if simulation.tick == self._tick:
            return
        if simulation.tick != self._tick + 1:
            self.reset()
        self._tick = simulation.tick
        self._follow_characters()
        self._crowd.update()
        self.noises = self._noises.listen() if simulation.rules.on else []
        self._blasts = [entry for entry in self._blasts if (self._tick - entry[0] - 1) * simulation.dt < BLAST_TIME]
        self._blasts += [entry for entry in simulation.game.blasts if entry[0] == self._tick]

    def reset(self) -> None:
        """Forgets the effects and animations that are under way. It does so by itself after a step back in time."""
        self._tick, self._blasts = self.simulation.tick, []
        self._views, self._characters, self._crowd = {}, [], Crowd({}, ())

    def draw(
        self,
        surface: pygame.Surface,
        viewport: Viewport,
        alpha: float = 1.0,
        *,
        behind: Hook | None = None,
        in_front: Hook | None = None,
        backdrop: Hook | None = None,
    ) -> None:
        """Draws the level and its characters, `alpha` of the way from the tick before the last (0) to the last (1).

        Each hook is a function of `(surface, viewport, alpha)` that draws something of your own. `backdrop` draws
        behind the whole map. `behind` and `in_front` draw just behind and in front of the characters, under the map's
        foreground.
        """
        expect(viewport, Viewport, "as from Camera.viewport(surface.size)")
        simulation, alpha = self.simulation, min(max(alpha, 0.0), 1.0)
        self._follow_level()
        if simulation.tick < self._tick:
            self.reset()
        if backdrop and not self._has_backdrop:  # the background colour is otherwise painted into the first layer
            self._has_backdrop = True
            self._draw_afresh()
        self._follow_edits()
        self._follow_characters()
        grid = PixelGrid(viewport)
        time, poses = max(simulation.tick - 1 + alpha, 0.0) * simulation.dt, self._poses(alpha, grid)
        own_poses, poses = poses, poses | self._objects.follow()
        if self._has_backdrop:
            surface.fill(sky_of(simulation.level))
        if backdrop:
            backdrop(surface, viewport, alpha)
        self._level_view.draw_back(surface, viewport, time, poses)
        if self._added:
            self._added.draw(Canvas.of(surface, viewport), time, poses)
        self._objects.draw(surface, viewport, time, own_poses)
        if behind:
            behind(surface, viewport, alpha)
        hidden = {character for character, look in self._looks.items() if not look.visible}
        self._crowd.draw(surface, viewport, alpha, grid, hidden)
        for zone, blast in self._fuses:
            if zone.enabled and blast.period:
                draw_fuse(surface, viewport, blast, time, simulation.level.scale)
        for tick, blast in self._blasts:
            draw_blast(surface, viewport, blast, (self._tick - tick + alpha) * simulation.dt)
        if in_front:
            in_front(surface, viewport, alpha)
        self._level_view.draw_front(surface, viewport, time, poses)

    def _follow_level(self) -> None:
        if self.simulation.world is not self._world:
            self._begin_level()
            self.reset()

    def _begin_level(self) -> None:
        self._world, self._images = self.simulation.world, TileImages(self.simulation.level)
        self._objects = ObjectLooks(self.simulation, self._images, self._kind_looks)
        self._belongings = Belongings(self.simulation, self._images, self._objects)
        self._noises = Noises(self.simulation)
        self._fuses = self._find_fuses()
        self._draw_afresh()

    def _draw_afresh(self) -> None:
        self._level_view = LevelView(self.simulation.level, sky=not self._has_backdrop, without=self._objects.always)
        self._edits = no_edits()  # those that are drawn
        self._added: ObjectPainter | None = None

    def _poses(self, alpha: float, grid: PixelGrid) -> dict[int, Pose | None]:
        world, back = self.simulation.world, 1.0 - alpha
        parts: list[MovingSolid | MovingZone] = [*world.bodies, *world.moving_zones.all]
        poses: dict[int, Pose | None] = {
            body.id: (
                *grid.snap(shift_of(body, alpha)),
                math.degrees(body.angle + (body.previous_angle - body.angle) * back),
            )
            for body in parts
        }
        return poses | dict.fromkeys(world.edits.disabled)

    def _find_fuses(self) -> list[tuple[Zone, Blast]]:
        level, zones = self.simulation.level, self.simulation.world.zones
        return [(zone, read_blast(level, zone)) for zone in zones if zone.role == Role.BLAST]

    def _make_view(self, character: Character) -> CharacterView:
        look = self._looks.get(character, Look() if character in self.simulation.players else self._bot_look)
        return CharacterView(self.simulation, character, look.skin or self._skin, self._effects, look.colour)

    def _follow_characters(self) -> None:
        if self._characters != self.simulation.characters:
            self._characters = list(self.simulation.characters)
            self._views = {each: self._views.get(each) or self._make_view(each) for each in self._characters}
            self._crowd = Crowd(self._views, self.simulation.players)

    def _follow_edits(self) -> None:
        level, before, edits = self.simulation.level, self._edits, self.simulation.world.edits
        self._edits = edits
        for index, column, row in changed_tiles(before.tiles, edits.tiles):
            gid = self.simulation.world.terrain.layers[index].cells[row, column]
            self._level_view.set_tile(level.layers[index], column, row, gid)
        if edits.added is not before.added:
            added = tuple(edits.added[identity].item for identity in sorted(edits.added))
            no_art = ArtCover(replace(level, layers=()), self._images)  # the map's art cannot show what was added later
            self._added = ObjectPainter(level, Layer(objects=added), self._images, no_art)
            self._fuses = self._find_fuses()


def _rgba(colour: ColorLike | None) -> Colour | None:
    if colour is None:
        return None
    red, green, blue, alpha = pygame.Color(colour)
    return red, green, blue, alpha


def _checked(skin: Skin | None) -> Skin | None:
    if skin is not None:
        expect(skin, Skin, "as from load_skin()")
    return skin
