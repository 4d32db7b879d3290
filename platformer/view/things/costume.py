"""Draws one object, in a figure or in its own picture, as its state has it."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from platformer.level.art import Colour
from platformer.level.model import MapObject
from platformer.simulation.rules.enemies.enemy import Enemy, first_facing
from platformer.simulation.rules.standard.crumble import Crumble
from platformer.simulation.simulation import Simulation
from platformer.view.character.skin import Skin
from platformer.view.level.canvas import Canvas
from platformer.view.level.object_painter import ObjectPainter, Pose
from platformer.view.things.figures import Figure
from platformer.view.things.fitting import Fitting
from platformer.view.things.rigging import Rigging
from platformer.view.things.states import states_of
from platformer.view.viewport import Viewport
from platformer.world.moving_zones import MovingZone

AT_HOME: Pose = (0.0, 0.0, 0.0)
WATCHED_TICKS = 15  # a thing that has come or gone since it was last drawn is seen to do so only within these
WAVE = 0.0075  # s per px
SHAKE_RATE, BLINK_RATE = 15.0, 7.0  # Hz


class Look(NamedTuple):
    """How a game wants a character or an object drawn."""

    skin: Skin | None = None
    colour: Colour | None = None
    visible: bool = True
    flipped: bool = False


class Costume:
    """With no `figure`, `painter(flipped, dimmed)` gives what draws the object's own picture."""

    def __init__(
        self,
        simulation: Simulation,
        item: MapObject,
        look: Look,
        figure: Figure | None,
        painter: Callable[[bool, bool], ObjectPainter],
    ) -> None:
        self.item, self.look, self.figure = item, look, figure
        self.played: tuple[str, bool, int] | None = None  # a clip, whether it loops, and the tick that it began on
        self._simulation, self._painter = simulation, painter
        self._placed = placed = simulation.world.placed[item.id]
        self._pairs = simulation.things.pairs(item.id)
        enemies = [pair.thing for pair in self._pairs if isinstance(pair.rule, Enemy)]
        self._first_facing = self._facing = first_facing(enemies[0]) if enemies else 1
        self._turns = bool(enemies) or look.skin is not None or (figure is not None and figure.skin.name == "shot")
        self._comes_back = all(pair.thing.number("respawn") for pair in self._pairs if isinstance(pair.rule, Crumble))
        self._fitting = Fitting(figure, item, self._pairs, simulation.level.scale) if figure else None
        self._rigging = Rigging.of(placed, self._fitting) if self._fitting else None
        self.pose, self._present = AT_HOME, True
        self._seen_at: int | None = None  # ticks
        self._changed_at: int | None = None
        self.moves = placed.body is not None or isinstance(placed.zone, MovingZone)
        left, top, right, bottom = item.bounds
        reach = self._fitting.reach if self._fitting else 2 * simulation.level.tile_height
        reach += max(item.sprite.width, item.sprite.height) if item.sprite else 0.0
        reach += (self._rigging.reach if self._rigging else 0.0) + (right - left + bottom - top) / 2 * self.moves
        is_out_of_step = figure is not None and figure.fit == "float"  # so that a wave runs along a row of coins
        self._phase = -left / simulation.level.scale * WAVE % 60.0 if is_out_of_step else 0.0
        self.bounds = left - reach, top - reach, right + reach, bottom + reach  # of all that it draws, at home

    @property
    def is_leaving(self) -> bool:
        """Whether, now that its object is gone, it has anything left to show."""
        if self._present:
            return self._is_watched()
        return self._change(self._simulation.game.time) is not None

    def draw(self, surface: pygame.Surface, viewport: Viewport, time: float, pose: Pose | None) -> None:
        """Draws it at a pose; None if it is out of the world."""
        simulation, present = self._simulation, pose is not None
        if present != self._present:
            self._present, self._changed_at = present, simulation.tick if self._is_watched() else None
        self._seen_at, self.pose = simulation.tick, pose or self.pose
        if not self.look.visible:
            return
        character = simulation.roster.character_of(self.item.id) if self.moves else None
        states = list(states_of(simulation.game, self._pairs, character)) if present else []
        (dx, dy, degrees), tilt, moving = self.pose, 0.0, 0.0
        if character:
            (ahead_x, ahead_y), (down_x, down_y) = character.frame.to_map(1.0, 0.0), character.frame.to_map(0.0, 1.0)
            tilt, moving = math.degrees(math.atan2(-down_x, down_y)), character.own(character.vx, character.vy)[0]
            self._facing = character.facing * round(ahead_x * down_y - ahead_y * down_x)
        elif present and self._placed.solid is None and isinstance(zone := self._placed.zone, MovingZone):
            moving = zone.dx - zone.previous_dx
            if self._turns and abs(moving) > 1e-6 and not any(pair.rule.name == "turret" for pair in self._pairs):
                self._facing = int(math.copysign(1, moving))
        if "holding" in states:
            dx += simulation.level.scale * (0.7 if time * SHAKE_RATE % 1 < 0.5 else -0.7)
        if self._fitting is None:
            if present and not ("dazed" in states and time * BLINK_RATE % 1 < 0.5):
                painter = self._painter((self._facing != self._first_facing) != ("down" in states), "down" in states)
                painter.draw(Canvas.of(surface, viewport), time, {self.item.id: (dx, dy, degrees + tilt)})
        elif chosen := self._clip(self._fitting.skin, states, bool(moving), time):
            if self._rigging and present:
                self._rigging.draw(surface, viewport, dx, dy)
            facing = -self._facing if self.look.flipped else self._facing
            self._fitting.draw(surface, viewport, chosen, (dx, dy, degrees), tilt, facing, self.look.colour)

    def _is_watched(self) -> bool:
        return self._seen_at is not None and 0 < self._simulation.tick - self._seen_at <= WATCHED_TICKS

    def _change(self, time: float) -> tuple[str, float, bool] | None:
        """The clip of its coming or going, while that lasts."""
        name, began = "appear" if self._present else "vanish", self._changed_at
        if began is None or began > self._simulation.tick or self.figure is None or not self.figure.skin.has(name):
            return None
        age = max(time - began * self._simulation.dt, 0.0)
        return (name, age, False) if age < self.figure.skin.clip(name).duration else None

    def _clip(self, skin: Skin, states: list[str], moving: bool, time: float) -> tuple[str, float, bool] | None:
        """Its name, the seconds into it, and whether it loops."""
        if change := self._change(time):
            return change
        if not self._present:
            return ("gone", time, True) if self._comes_back and skin.has("gone") else None
        if self.played:
            (name, loops, began), dt = self.played, self._simulation.dt
            if loops or 0 <= (self._simulation.tick - began) * dt <= skin.clip(name).duration:
                return name, max(time - began * dt, 0.0), loops
        return next(filter(skin.has, states), "walk" if moving else "idle"), time + self._phase, True
