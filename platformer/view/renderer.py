"""Draws a whole simulation on any surface."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame.typing import ColorLike

from platformer.kcc.character.model import Character
from platformer.level.model import Layer
from platformer.level.roles import Role
from platformer.simulation.arguments import expect
from platformer.simulation.blasts import Blast, read_blast
from platformer.simulation.simulation import Simulation
from platformer.view.character import CharacterView, Effects, Skin, load_skin
from platformer.view.level.art_cover import ArtCover
from platformer.view.level.blast_painter import BLAST_TIME, draw_blast, draw_fuse
from platformer.view.level.canvas import Canvas
from platformer.view.level.level_view import LevelView
from platformer.view.level.object_painter import ObjectPainter, Pose
from platformer.view.level.tile_images import TileImages
from platformer.view.pixel_grid import PixelGrid, shift_of
from platformer.view.viewport import Viewport
from platformer.world.edits import changed_tiles, no_edits
from platformer.world.moving_zones import MovingZone
from platformer.world.parts import MovingSolid, Zone

Hook = Callable[[pygame.Surface, Viewport, float], object]


class _Look(NamedTuple):
    skin: Skin | None = None
    colour: ColorLike | None = None
    visible: bool = True


class Renderer:
    """Call `update` after every tick, and `draw` on every frame. It needs no display, and only reads the simulation."""

    def __init__(
        self,
        simulation: Simulation,
        skin: Skin | None = None,
        effects: Effects | None = None,
        *,
        bot_colour: ColorLike | None = None,
    ) -> None:
        """`bot_colour` recolours every bot that `set_look` has given no look, so that players stand out."""
        expect(simulation, Simulation, "as from Simulation(level)")
        self.simulation = simulation
        self._skin, self._effects = _checked(skin) or load_skin(), effects or Effects()
        self._bot_look = _Look(colour=None if bot_colour is None else pygame.Color(bot_colour))
        self._level_view = LevelView(simulation.level)
        self._images = TileImages(simulation.level)
        self._edits = no_edits()  # those that are drawn
        self._added: ObjectPainter | None = None
        self._looks: dict[Character, _Look] = {}
        self._views: dict[Character, CharacterView] = {}
        self._characters: list[Character] = []  # those that have views
        self._blasts: list[tuple[int, Blast]] = []  # each with its tick
        self._fuses = self._find_fuses()
        self._tick = simulation.tick

    @property
    def skin(self) -> Skin:
        """The look of every character that `set_look` has given none."""
        return self._skin

    @skin.setter
    def skin(self, skin: Skin) -> None:
        self._skin = _checked(skin) or load_skin()
        self.reset()

    @property
    def effects(self) -> Effects:
        """Dust, squash, shake and the like."""
        return self._effects

    @effects.setter
    def effects(self, effects: Effects) -> None:
        self._effects = effects
        for view in self._views.values():
            view.effects = effects

    @property
    def shake(self) -> tuple[float, float]:
        """The first player's screen shake in map px, for `Camera.viewport`."""
        return self.view_of(self.simulation.player).shake if self.simulation.players else (0.0, 0.0)

    def set_look(
        self, character: Character, *, skin: Skin | None = None, colour: ColorLike | None = None, visible: bool = True
    ) -> None:
        """Gives one character its own skin or colour, or hides it so that a hook can draw it."""
        self.view_of(character)
        self._looks[character] = _Look(_checked(skin), None if colour is None else pygame.Color(colour), visible)
        self._views[character] = self._make_view(character)

    def view_of(self, character: Character) -> CharacterView:
        """What animates and draws a character."""
        self._follow_characters()
        if character not in self._views:
            raise ValueError(f"{character!r} is not a character of this renderer's simulation")
        return self._views[character]

    def update(self) -> None:
        """Follows the tick that has just run."""
        simulation = self.simulation
        if simulation.tick == self._tick:
            return
        if simulation.tick != self._tick + 1:
            self.reset()
        self._tick = simulation.tick
        self._follow_characters()
        for view in self._views.values():
            view.update()
        self._blasts = [entry for entry in self._blasts if (self._tick - entry[0] - 1) * simulation.dt < BLAST_TIME]
        self._blasts += [entry for entry in simulation.game.blasts if entry[0] == self._tick]

    def reset(self) -> None:
        """Forgets effects and animations under way, as after a teleport. A step back in time does so by itself."""
        self._tick, self._blasts = self.simulation.tick, []
        self._views, self._characters = {}, []

    def draw(
        self,
        surface: pygame.Surface,
        viewport: Viewport,
        alpha: float = 1.0,
        *,
        behind: Hook | None = None,
        in_front: Hook | None = None,
    ) -> None:
        """Draws things `alpha` of the way from the tick before to the last one.

        The hooks get the same three arguments, and draw just behind or in front of the characters, between the layers.
        """
        expect(viewport, Viewport, "as from Camera.viewport(surface.size)")
        simulation, alpha = self.simulation, min(max(alpha, 0.0), 1.0)
        if simulation.tick < self._tick:
            self.reset()
        self._follow_edits()
        self._follow_characters()
        grid = PixelGrid(viewport)
        time, poses = max(simulation.tick - 1 + alpha, 0.0) * simulation.dt, self._poses(alpha, grid)
        self._level_view.draw_back(surface, viewport, time, poses)
        if self._added:
            self._added.draw(Canvas.of(surface, viewport), time, poses)
        if behind:
            behind(surface, viewport, alpha)
        for character, view in reversed(self._views.items()):  # the first player on top
            if character not in self._looks or self._looks[character].visible:
                view.draw(surface, viewport, alpha, grid=grid)
        for zone, blast in self._fuses:
            if zone.enabled and blast.period:
                draw_fuse(surface, viewport, blast, time, simulation.level.scale)
        for tick, blast in self._blasts:
            draw_blast(surface, viewport, blast, (self._tick - tick + alpha) * simulation.dt)
        if in_front:
            in_front(surface, viewport, alpha)
        self._level_view.draw_front(surface, viewport, time, poses)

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
        look = self._looks.get(character, _Look() if character in self.simulation.players else self._bot_look)
        return CharacterView(self.simulation, character, look.skin or self._skin, self._effects, look.colour)

    def _follow_characters(self) -> None:
        if self._characters != self.simulation.characters:
            self._characters = list(self.simulation.characters)
            self._views = {each: self._views.get(each) or self._make_view(each) for each in self._characters}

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


def _checked(skin: Skin | None) -> Skin | None:
    if skin is not None:
        expect(skin, Skin, "as from load_skin()")
    return skin
