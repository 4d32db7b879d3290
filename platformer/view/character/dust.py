"""When and where a character kicks up dust."""

import math
import random

from platformer.kcc.character.model import Character
from platformer.view.character.particles import Puff
from platformer.view.character.posture import landing_strength
from platformer.view.character.senses import Senses
from platformer.view.character.settings import Effects

_STREAM_RATE = 40  # puffs a second from a skid; a wall slide gives half


class DustMaker:
    def __init__(self, character: Character) -> None:
        self._character = character
        self._random = random.Random(0)
        self._owed = 0.0  # puffs of a stream

    def puffs(self, senses: Senses, state: str, effects: Effects, now: float) -> list[Puff]:
        """This tick's new ones. `state` is the animation's."""
        if effects.dust.enabled and (self._character.events or state in ("skid", "wall_slide")):
            return self._raise(senses, state, effects, now)
        return []

    def _raise(self, senses: Senses, state: str, effects: Effects, now: float) -> list[Puff]:
        character, dust = self._character, effects.dust
        unit, uniform, puffs = character.config.scale, self._random.uniform, []
        feet = character.x + senses.floor_shift, character.y + senses.floor_drop

        def throw(count: float, at: tuple[float, float], angle: float, spread: float, far: float, size: float) -> None:
            """Angles are clockwise from straight up; `far` is in px for 16 px tiles."""
            for _ in range(round(count)):
                turn, reach = math.radians(angle + uniform(-spread, spread)), far * unit * uniform(0.45, 1)
                lifetime = dust.lifetime * uniform(0.65, 1)
                dx = reach * math.sin(turn) + character.carry_vx * lifetime / 2
                dy = -reach * math.cos(turn) + character.carry_vy * lifetime / 2
                puffs.append(Puff(now, lifetime, *at, unit, dx, dy, dust.size * size * uniform(0.7, 1)))

        if "land" in character.events and (force := landing_strength(character, effects.squash)):
            for side in (-1, 1):
                at, angle = (feet[0], feet[1] - unit), senses.floor_angle + 78 * side
                throw((1 + 3 * force) * dust.amount, at, angle, 10, 12 + 16 * force, 0.7 + 0.5 * force)
        if "jump" in character.events:
            for side in (-1, 1):
                throw(1.6 * dust.amount, (character.previous_x, character.previous_y), 70 * side, 15, 9, 0.75)
        if "footstep" in character.events and state == "run":
            throw(dust.amount, feet, senses.floor_angle - 55 * senses.travel, 15, 6, 0.55)
        if "dash" in character.events:
            throw(4 * dust.amount, (feet[0], feet[1] - 4 * unit), -80 * senses.travel, 25, 16, 0.9)
        if "splash" in character.events:
            throw(7 * dust.amount, feet, 0, 40, 26, 0.7)
        if "stroke" in character.events:
            throw(2 * dust.amount, feet, 180, 35, 8, 0.45)
        if state in ("skid", "wall_slide"):
            count, self._owed = divmod(
                self._owed + _STREAM_RATE * dust.amount * character.dt / (1 + (state != "skid")), 1
            )
            if state == "skid":
                at = feet[0] + senses.travel * character.half_width * 0.7, feet[1] - unit
                throw(count, at, senses.floor_angle + 62 * senses.travel, 20, 20, 0.9)
            else:
                at = feet[0] + senses.wall * character.half_width * 0.8, feet[1] - character.height * 0.8
                throw(count, at, -20 * senses.wall, 15, 5, 0.55)
        if "hit" in character.events:
            puffs += self._sparks(senses, effects, now)
        return puffs

    def _sparks(self, senses: Senses, effects: Effects, now: float) -> list[Puff]:
        character, dust, unit = self._character, effects.dust, self._character.config.scale
        side, tilt = (senses.swing.side, math.radians(senses.swing.tilt)) if senses.swing else (character.facing, 0)
        x = character.x + 22 * unit * side * math.cos(tilt)
        y = character.y - character.height / 2 + 22 * unit * side * math.sin(tilt)
        count, sparks = round(6 * dust.amount), []
        for index in range(count):
            turn, reach = math.tau * (index + self._random.random() / 2) / count, unit * self._random.uniform(12, 22)
            dx, dy = reach * math.cos(turn), reach * math.sin(turn)
            sparks.append(Puff(now, dust.lifetime * 0.8, x, y, unit, dx, dy, dust.size * 1.2, spark=True))
        return sparks
