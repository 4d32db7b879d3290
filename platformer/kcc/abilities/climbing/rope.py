"""Swinging on a rope."""

import math
from typing import Final

from platformer.geometry.sweep import NEVER
from platformer.kcc.abilities.common import face_input, gives_hold
from platformer.kcc.character.model import Character, State
from platformer.kcc.character.motion import fall, run
from platformer.kcc.character.order import ROPE
from platformer.kcc.solver.casts import cover, fits, ray
from platformer.kcc.solver.ground import leave_ground
from platformer.kcc.solver.slide import coast, walk
from platformer.world.parts import Face

GRIP: Final = 1.0  # px at scale 1 round the hook, in which its solid must be


class Swinging(State):
    """Moves freely while the rope is slack, and round the hook when it is taut. It is tied to the box's centre."""

    def __init__(self, longest: float, swing: float, reel_speed: float) -> None:
        super().__init__("rope", ROPE)
        self.longest, self.swing, self.reel_speed = longest, swing, reel_speed
        self.hook_x, self.hook_y = self.remember("hook_x", kind="position"), self.remember("hook_y", kind="position")
        self.length = self.remember("length", kind="position")
        self.mover = self.remember("mover", kind="flag")  # the id of the one that it is hooked to, or 0

    def hook(self, character: Character, face: Face, x: float, y: float) -> None:
        """Ties the rope, taut, to a point of a face."""
        self.hook_x.set(character, x)
        self.hook_y.set(character, y)
        self.length.set(character, self._distance(character))
        self.mover.set(character, 0.0 if face.body is None else float(face.body.id))

    def update(self, character: Character) -> None:
        face_input(character)
        self._move_hook(character)
        dt, length = character.dt, self.length.get(character)
        reeled = length + character.axis_y * self.reel_speed * dt
        length = min(max(reeled, min(length, character.height)), max(length, self.longest))
        if character.grounded:
            character.vx, character.vy = run(character, character.vx), 0.0
            self._move(character, length, character.vx * dt, 0.0)
        else:
            character.vx += character.axis_x * self.swing * dt
            self._move(character, length, character.vx * dt, fall(character))
        character.input_speed = character.vx
        self.length.set(character, max(length, self._distance(character)))  # it pays out where the box is held back
        self._check_hold(character)

    def _move(self, character: Character, length: float, dx: float, dy: float) -> None:
        """The pull is along the rope as it lies before the move, so that a swing neither gains nor loses height."""
        x, y, distance = self._offset_x(character), self._offset_y(character), self._distance(character)
        across = (dy * x - dx * y) / distance
        pull = (dx * x + dy * y) / distance + distance - math.sqrt(max(length * length - across * across, 0.0))
        if pull > 0.0:
            dx, dy = dx - x / distance * pull, dy - y / distance * pull
            vx, vy = (
                character.vx - x / distance * pull / character.dt,
                character.vy - y / distance * pull / character.dt,
            )
            outward = (vx * (x + dx) + vy * (y + dy)) / (length * length)
            character.vx, character.vy = vx - (x + dx) * outward, vy - (y + dy) * outward
            if character.grounded and dy < 0.0:
                leave_ground(character)
        if character.grounded:
            walk(character, dx)
        else:
            coast(character, dx, dy, NEVER)

    def _move_hook(self, character: Character) -> None:
        x, y, mover = self.hook_x.get(character), self.hook_y.get(character), self.mover.get(character)
        if mover == 0.0:
            return
        for body in cover(character, x, y, x, y).bodies:
            if float(body.id) == mover:
                dx, dy = body.carry(x, y)
                self.hook_x.set(character, x + dx)
                self.hook_y.set(character, y + dy)

    def _check_hold(self, character: Character) -> None:
        """The rope catches on a solid that comes between, and comes loose from one that has gone."""
        grip, distance = GRIP * character.config.scale, self._distance(character)
        x, y, share = character.x, character.y - character.height * 0.5, max(1.0 - grip / distance, 0.0)
        dx, dy = -self._offset_x(character) * share, -self._offset_y(character) * share
        face = ray(character, "rope", x, y, dx, dy)
        if face is not None and gives_hold(face) and not face.solid.dynamic:
            self.hook(character, face, x + dx * character.hit.time, y + dy * character.hit.time)
        elif fits(character, self.hook_x.get(character), self.hook_y.get(character) + grip, grip, grip + grip):
            character.release()

    def _offset_x(self, character: Character) -> float:
        return character.x - self.hook_x.get(character)

    def _offset_y(self, character: Character) -> float:
        return character.y - character.height * 0.5 - self.hook_y.get(character)

    def _distance(self, character: Character) -> float:
        x, y = self._offset_x(character), self._offset_y(character)
        return max(math.sqrt(x * x + y * y), 1e-6)

    def exit(self, character: Character) -> None:
        for memory in self.memories:
            memory.set(character, 0.0)
