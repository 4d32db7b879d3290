"""How the sprite stands in its box: its footing, incline, lean, and squash and stretch."""

import math
from dataclasses import replace
from typing import NamedTuple

from platformer.kcc.character.model import Character
from platformer.view.character.senses import Senses, feet_at
from platformer.view.character.settings import Effects, Lean, Squash
from platformer.view.character.squash import SquashAndStretch

_SETTLING = 0.05  # s for an offset of the feet to fade
_HUGGING = 0.025  # s, at most, for a sprite to follow a curve; any slower, it would lag round a loop


class Pose(NamedTuple):
    """The sprite's difference from standing upright at the bottom centre of the box."""

    dx: float = 0.0  # map px
    dy: float = 0.0
    angle: float = 0.0  # degrees clockwise
    stretch_x: float = 1.0
    stretch_y: float = 1.0


class Posture:
    def __init__(self, character: Character, squash: SquashAndStretch) -> None:
        self._character, self._squash = character, squash
        self._lean = self._incline = 0.0
        self._seconds = character.dt  # that the last update covered
        self._was_still = character.vx == 0
        self._pose = self._previous = Pose()

    def settle(self, senses: Senses, effects: Effects) -> None:
        """Takes its stance on the floor at once."""
        self._incline = self._incline_wanted(senses, effects)
        self._pose = self._previous = Pose(senses.floor_shift, senses.floor_drop, self._incline)

    def update(self, senses: Senses, effects: Effects) -> None:
        character, last, squash = self._character, self._pose, self._squash
        still, self._seconds = character.grounded and character.vx == 0, senses.seconds
        if self._lean or effects.lean.run_angle or senses.travel * character.axis_x < 0:
            self._lean = self._approach(self._lean, self._lean_wanted(senses, effects.lean), effects.lean.smoothing)
        if self._incline or senses.floor_angle or senses.swing:
            wanted = self._incline_wanted(senses, effects)
            smoothing = effects.incline.smoothing
            if senses.hugs_ground:
                whole_turns = 360 * round((wanted - self._incline) / 360)  # it goes the short way round
                self._incline, last = self._incline + whole_turns, last._replace(angle=last.angle + whole_turns)
                smoothing = min(smoothing, _HUGGING) if character.grounded else smoothing
            self._incline = self._approach(self._incline, wanted, smoothing)
        if effects.squash.enabled:
            if self._was_still or character.events:
                self._punch(effects.squash)
            squash.advance(senses.seconds)
        else:
            squash.reset()
        self._was_still = still and not character.axis_x
        dx = self._approach(last.dx, senses.foothold if still else 0.0, _SETTLING) if last.dx or still else 0.0
        dy = senses.floor_drop if character.grounded else last.dy and self._approach(last.dy, 0.0, _SETTLING)
        if senses.hugs_ground and (self._incline or not still):  # it turns about its centre
            dx, dy = feet_at(character, self._incline)
        self._previous, self._pose = last, Pose(dx, dy, self._lean + self._incline, squash.x, squash.y)

    def at(self, alpha: float) -> Pose:
        """Between the last tick, at 0, and this one, at 1."""
        if alpha == 1 or self._previous == self._pose:
            return self._pose
        return Pose(*[old + (new - old) * alpha for old, new in zip(self._previous, self._pose, strict=True)])

    def _approach(self, value: float, wanted: float, smoothing: float) -> float:
        if smoothing == 0 or abs(wanted - value) < 0.01:
            return wanted
        return wanted + (value - wanted) * math.exp(-self._seconds / smoothing)

    def _lean_wanted(self, senses: Senses, lean: Lean) -> float:
        character = self._character
        if not lean.enabled or character.state.priority or senses.swing:
            return 0.0
        agreement = senses.travel * math.copysign(1, character.axis_x)  # the dot product of the two directions
        angle = lean.run_angle + (lean.max_angle - lean.run_angle) * (1 - agreement) / 2
        pace = min(abs(character.vx) / (lean.full_speed * character.config.scale), 1.0)
        return min(angle, lean.max_angle) * pace * character.axis_x

    @staticmethod
    def _incline_wanted(senses: Senses, effects: Effects) -> float:
        incline = effects.incline
        if not incline.enabled:
            return 0.0
        if senses.hugs_ground and not senses.swing:
            return senses.floor_angle
        angle = senses.swing.tilt if senses.swing else senses.floor_angle * incline.amount
        return min(max(angle, -incline.max_angle), incline.max_angle)

    def _punch(self, settings: Squash) -> None:
        character = self._character
        if self._was_still and character.grounded and character.vx and character.axis_x:
            self._squash.punch(settings.run)
        for event in character.events:
            if event == "land":
                self._squash.punch(settings.land, landing_strength(character, settings))
            elif event in ("jump", "spring"):
                self._squash.punch(settings.jump)
            elif event == "dash" and abs(character.vy) > abs(character.vx) / 2 and not character.grounded:
                width, height = settings.dash.punch.scale  # stretched along its way, which is now upright
                self._squash.punch(replace(settings.dash, punch=replace(settings.dash.punch, scale=(height, width))))
            elif event in ("attack", "dash", "respawn"):
                self._squash.punch(getattr(settings, event))


def landing_strength(character: Character, settings: Squash) -> float:
    """How hard this tick's landing was, from 0 to 1."""
    speed = character.query.landing_speed / character.config.scale
    return min(max((speed - settings.land_min_speed) / (settings.land_max_speed - settings.land_min_speed), 0.0), 1.0)
