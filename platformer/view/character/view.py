"""Draws one character."""

import math

import pygame
from pygame.typing import ColorLike

from platformer.geometry.frame import UPRIGHT
from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character
from platformer.level.model import Point
from platformer.simulation.simulation import Simulation
from platformer.view.character.animator import Animator
from platformer.view.character.dust import DustMaker
from platformer.view.character.gear import draw_rope, draw_stamina
from platformer.view.character.particles import Afterimage, Particle, Puff, Remains, draw_puffs
from platformer.view.character.posture import Posture
from platformer.view.character.senses import Senses
from platformer.view.character.settings import Effects
from platformer.view.character.shake import CameraShake
from platformer.view.character.skin import Skin, load_skin
from platformer.view.character.sprites import Rgba, Sprite, draw_frame
from platformer.view.character.squash import SquashAndStretch
from platformer.view.pixel_grid import PixelGrid, motion_of
from platformer.view.viewport import Viewport

_HEADROOM = 1.15  # a crouched sprite may be this much taller than its box
_BLINK = 0.27  # s from one blink to the next, after a hurt
_DOZE_AFTER = 3  # ticks off screen


class CharacterView:
    """A character's animation and effects. Call `update` after every tick, and `draw` on every frame.

    `colour` recolours it, and its alpha makes a ghost. `skin` and `effects` can be assigned at any time.
    """

    def __init__(
        self,
        simulation: Simulation,
        character: Character,
        skin: Skin | None = None,
        effects: Effects | None = None,
        colour: ColorLike | None = None,
    ) -> None:
        self.character = character
        self.effects = effects or Effects()
        self.squash = SquashAndStretch()  # a game can punch, scale and reset it too
        self._dt = simulation.dt
        self._skin = skin or load_skin()
        self._tint: Rgba | None = None
        if colour is not None:
            red, green, blue, alpha = pygame.Color(colour)
            self._tint = red, green, blue, alpha
        self._dust = DustMaker(character)
        self._ticks = self._shown_at = self._culled_at = 0
        self.reset()

    @property
    def skin(self) -> Skin:
        return self._skin

    @skin.setter
    def skin(self, skin: Skin) -> None:
        self._skin = skin
        self.reset()

    @property
    def clip(self) -> str:
        """The name of the animation state."""
        if self._dozing:
            self.reset()
        return self._animator.state.name if self.character.alive else "death"

    @property
    def shake(self) -> tuple[float, float]:
        """How far to move the camera, in map px."""
        return self._shake.offset

    def play(self, clip: str | None, *, loop: bool = False) -> None:
        """Plays one of the skin's clips in place of the usual ones: once, or until the next call. None ends it."""
        if clip is not None:
            self._skin.require(clip)
        if self._dozing:
            self.reset()
        self._animator.play(clip, loop)

    @property
    def is_asleep(self) -> bool:
        """Whether it is off screen with nothing left to show, and so needs no `update` until it is drawn again."""
        return self._dozing and not self._puffs and not self._particles

    def reset(self) -> None:
        """Forgets the past, after a rewind or a teleport."""
        self._particles: list[Particle] = []
        self._puffs: list[Puff] = []
        self._shake = CameraShake()
        self._next_afterimage = 0.0
        self._dozing = False
        self.is_plain = False  # whether one sprite was all that it last drew
        self.sprite: Sprite | None = None  # that one, until the next update
        self._take_stance()

    def update(self, *, dust: bool = True, skipped: int = 0) -> None:
        """Follows the tick that has just run, and any eventless ones `skipped`. Without `dust`, it raises none."""
        self._ticks, self.sprite = self._ticks + 1 + skipped, None
        if self.is_asleep and self.character.alive:
            return
        character, effects, events = self.character, self.effects, self.character.events
        now, seconds = self._ticks * self._dt, (1 + skipped) * self._dt
        for each in self._puffs, self._particles:
            while each and each[0].born + each[0].lifetime <= now - self._dt:  # the oldest is first
                del each[0]
        if self._culled_at > self._shown_at + _DOZE_AFTER and self._is_quiet():
            self._dozing = True  # off screen, it costs nothing
            return
        if self._dozing:
            self.reset()
        if character.config is not self._config:
            self._fit_skin()
        if events or self._shake.is_shaking:
            self._shake.update(character, effects, seconds)
        if "death" in events:
            clip, scale = self._skin.clip("death"), self._scale
            feet, turned = self._feet((character.x, character.y), 0.0, 0.0), self._turned(0.0)
            self._particles.append(Remains(now - self._dt, clip.duration, *feet, scale, clip, *turned))
        if not character.alive:
            return
        if "respawn" in events:
            self._take_stance()
        self._senses.seconds = seconds
        if character.frame is UPRIGHT:
            self._puffs += self._animate(dust, now)
        else:
            with OwnFrame(character):  # so that nothing which reads it need know which way is down
                self._puffs += [puff.turned(character.frame) for puff in self._animate(dust, now)]
        if character.state.name == "dash" and effects.trail.enabled and now >= self._next_afterimage:
            self._leave_afterimage(now)

    def draw(
        self, surface: pygame.Surface, viewport: Viewport, alpha: float = 1.0, *, grid: PixelGrid | None = None
    ) -> None:
        """`alpha` is how far the frame is from the last tick, at 0, to this one, at 1. A renderer shares its `grid`."""
        character, margin = self.character, self.reach
        self.is_plain, self.sprite = False, None
        left, top, right, bottom = viewport.bounds
        if character.config is not self._config:
            self._fit_skin()
            margin = self.reach
        elif self._dozing and not (left - margin < character.x < right + margin or self._puffs or self._particles):
            return
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
        in_sight = left < character.x < right and top < character.y < bottom
        if in_sight:
            self._shown_at = self._ticks
            if self._dozing:
                self.reset()
        else:
            self._culled_at = self._ticks
        now, in_front = (self._ticks - 1 + alpha) * self._dt, []
        for particle in self._particles:
            age = (now - particle.born) / particle.lifetime
            if 0 <= age < 1 and left < particle.x < right and top < particle.y < bottom:
                if particle.behind:
                    particle.draw(surface, viewport, age, self._tint)
                else:
                    in_front.append((particle, age))
        if in_sight and character.alive:
            self._draw_body(surface, viewport, (grid or PixelGrid(viewport)).snap(motion_of(character, alpha)), alpha)
        for particle, age in in_front:
            particle.draw(surface, viewport, age, self._tint)
        if self._puffs and (in_sight or any(left < puff.x < right and top < puff.y < bottom for puff in self._puffs)):
            draw_puffs(surface, viewport, self._puffs, now, self._tint[3] if self._tint else 255)

    def _draw_body(self, surface: pygame.Surface, viewport: Viewport, at: Point, alpha: float) -> None:
        character = self.character
        if character.state.priority:
            draw_rope(surface, viewport, character, at)
        feet, scale, facing, angle = self._placement(at, alpha)
        tint, flat = self._hurt_tint() if character.safe_for else (self._tint, False)
        sprite = draw_frame(surface, viewport, self._animator.frame(alpha), feet, scale, facing, angle, tint, flat)
        has_gauge = not character.grounded and draw_stamina(surface, viewport, character, at)
        if sprite and not (
            has_gauge or character.safe_for or character.state.priority or self._particles or self._puffs
        ):
            if feet != at:
                (x, y), (from_x, from_y) = viewport.to_screen(*feet), viewport.to_screen(*at)
                sprite = Sprite(sprite.image, sprite.left + x - from_x, sprite.top + y - from_y)
            self.is_plain, self.sprite = True, sprite

    def _animate(self, dust: bool, now: float) -> list[Puff]:
        """Returns the dust that it raises."""
        self._animator.update(self._senses, self._scale)
        self._posture.update(self._senses, self.effects)
        return self._dust.puffs(self._senses, self._animator.state.name, self.effects, now - self._dt) if dust else []

    def _hurt_tint(self) -> tuple[Rgba | None, bool]:
        """A red silhouette while it is stunned, and then a pale one now and then for as long as it is safe."""
        opacity = self._tint[3] if self._tint else 255
        if self.character.stunned_for:
            return (255, 96, 84, opacity), True
        if self.character.safe_for % _BLINK < _BLINK / 2:
            return (255, 255, 255, opacity // 2), True
        return self._tint, False

    def _is_quiet(self) -> bool:
        """Whether nothing of it could show while it is off screen."""
        lingers = any(isinstance(particle, Remains) for particle in self._particles)
        return self.character.alive and not lingers and not self._animator.played and not any(self._shake.offset)

    def _take_stance(self) -> None:
        self._fit_skin()
        self.squash.reset()
        with OwnFrame(self.character):
            self._senses = Senses(self.character)
            self._animator = Animator(self._skin, self.character)
            self._posture = Posture(self.character, self.squash)
            self._animator.update(self._senses, self._scale)
            self._posture.settle(self._senses, self.effects)

    def _fit_skin(self) -> None:
        """Scales the skin to the standing box. Pixel art stays crisp at a whole number, so a near one is preferred."""
        self._config = config = self.character.config
        exact = config.height / self._skin.height
        self._scale = round(exact) if abs(round(exact) - exact) < 0.1 * exact and not self._skin.is_box else exact
        self.reach = self._skin.reach * self._scale * 1.5 + config.half_width + math.hypot(*config.offset)  # map px

    def _feet(self, at: Point, dx: float, dy: float) -> Point:
        offset_x, offset_y = (0.0, 0.0) if self._skin.is_box else self.character.config.offset
        dx, dy = self.character.from_own(dx - offset_x, dy - offset_y)
        return at[0] + dx, at[1] + dy

    def _turned(self, angle: float) -> tuple[int, float]:
        """The facing and the angle on the map of a sprite that has this angle in the character's own frame."""
        frame, facing = self.character.frame, self._animator.facing
        if frame is UPRIGHT:
            return facing, angle
        way = round(frame.handedness)
        return facing * way, math.degrees(math.atan2(-frame.down_x, frame.down_y)) + angle * way

    def _placement(self, at: Point, alpha: float) -> tuple[Point, tuple[float, float], int, float]:
        """The sprite's feet, scale, facing and angle, for a character `at` a place."""
        character, clip = self.character, self._animator.clip
        if self._skin.is_box:
            width, height = clip.frames[0].image.size
            return self._feet(at, 0.0, 0.0), (character.width / width, character.height / height), *self._turned(0.0)
        pose, scale = self._posture.at(alpha), self._scale
        scale_y = scale
        if character.height < character.config.height and clip.height > 0:  # even a skin with no crouch must duck
            scale_y = min(scale, character.height * _HEADROOM / clip.height)
        stretched = scale * pose.stretch_x, scale_y * pose.stretch_y
        return self._feet(at, pose.dx, pose.dy), stretched, *self._turned(pose.angle)

    def _leave_afterimage(self, now: float) -> None:
        trail, frame = self.effects.trail, self._animator.frame(0.0)
        feet, scale, facing, angle = self._placement((self.character.previous_x, self.character.previous_y), 0.0)
        image = Afterimage(now - self._dt, trail.lifetime, *feet, 1.0, frame, scale, facing, angle, trail.opacity)
        self._particles.append(image)
        self._next_afterimage = now + trail.interval
