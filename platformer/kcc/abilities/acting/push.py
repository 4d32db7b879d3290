"""Pushing crates."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.geometry.edge import SLOP
from platformer.kcc.abilities.common import sign
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.motion import floor_friction
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import TOUCH, fits, sweep
from platformer.kcc.solver.ground import find_ground, snap_depth
from platformer.kcc.solver.slide import walk
from platformer.world.parts import MovingSolid
from platformer.world.physics.constants import CRATE_FRICTION, GRAVITY

SLACK: Final = 2.0  # px by which a crate may get ahead, as it does over a crest, and still be in hand
NEAR: Final = 0.5  # px within which one crate touches another


@mypyc_attr(allow_interpreted_subclasses=True)
class Push(Ability):
    """Walking into a crate slides it along. The heavier it is, the slower it goes."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 70.0, "px/s", "For a crate of mass 1. Mass m goes at 2 / (1 + m) of this.", high=1e6),
        Setting("force", 12000.0, "px/s²", "The most push, times mass. Friction holds back a load too heavy."),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.speed = values.number("speed")
        self.force = values.number("force")
        self.gravity = GRAVITY * values.scale  # the crates'
        self.pace = self.remember("pace", kind="speed")  # px/s at which it drove a crate on the last tick
        self.crate = self.remember("crate", kind="flag")  # that one's id
        self.slack = SLACK * values.scale

    def is_pushing(self, character: Character) -> bool:
        """Whether it has its hands on a crate."""
        return self.pace.get(character) != 0.0

    def after(self, character: Character) -> None:
        if character.found.wall is not None or self.is_pushing(character):
            x, y, dt = character.previous_x, character.previous_y, character.dt
            self._stay_behind(character, x + character.carry_vx * dt, y + character.carry_vy * dt)
            self.pace.set(character, self._push(character))
            if not self.is_pushing(character):
                self.crate.set(character, 0.0)

    def _stay_behind(self, character: Character, x: float, y: float) -> None:
        """Going downhill, the crate in hand is low enough to step on. Such a step is taken back, to (x, y)."""
        ground = character.ground
        if ground is None or not ground.solid.dynamic or ground.solid.id != self.crate.get(character):
            return
        if fits(character, x, y, character.half_width, character.height):
            stepped_x, stepped_y = character.x, character.y
            character.x, character.y = x, y
            if not find_ground(character, snap_depth(character)):
                character.x, character.y = stepped_x, stepped_y

    def _push(self, character: Character) -> float:
        ground, side, dt = character.ground, sign(character.axis_x), character.dt
        if ground is None or side == 0.0 or self.speed == 0.0 or character.state.priority != 0:
            return 0.0
        along_x, along_y = -character.ground_ny * side, character.ground_nx * side
        reach = self.pace.get(character) * dt * 2.0 + TOUCH
        slack = self.slack if self.is_pushing(character) else 0.0
        face = sweep(character, character.x, character.y, along_x * (reach + slack), along_y * (reach + slack))
        crate = None if face is None else face.body
        if crate is None or not crate.dynamic or crate.pivoted or crate is ground.body:
            return 0.0
        # Being stopped by the crate costs a walker its speed; left to gain it again, it would fall behind and stutter.
        # It stops a hair short, or it would step up.
        x, y = character.x, character.y
        walk(character, along_x * min(max((reach + slack) * character.hit.time - SLOP, 0.0), reach))
        self.crate.set(character, float(crate.id))
        self._stay_behind(character, x, y)
        top_speed = abs(character.axis_x) * character.max_speed * character.speed_scale
        mass = _load(character, crate, side)
        pace = min(self.speed * 2.0 / (1.0 + mass), top_speed)
        drag = CRATE_FRICTION * crate.friction * floor_friction(character) * abs(along_x) - along_y
        if drag * self.gravity * mass < self.force:
            crate.push(1.0, 0.0, pace * along_x + character.carry_vx, self.force * dt)
        made = ((character.x - character.previous_x) / dt - character.carry_vx) * side
        character.vx = character.input_speed = min(max(made, 0.0), pace) * side
        return pace


def _load(character: Character, crate: MovingSolid, side: float) -> float:
    """The mass of a crate, and of those that stand on it or are in its way."""
    load, mass = [crate], 0.0
    for each in load:
        mass += each.mass
        x, y = each.home_x + each.dx, each.home_y + each.dy
        left, top, right, bottom = each.left - NEAR, each.top - NEAR, each.right + NEAR, each.bottom + NEAR
        for other in character.regions.bodies_in(left, top, right, bottom):
            is_on = other.bottom < y and other.left < each.right - NEAR and other.right > each.left + NEAR
            is_ahead = (other.home_x + other.dx - x) * side > 0.0 and other.top < y < other.bottom
            if other.dynamic and not other.pivoted and (is_on or is_ahead) and other not in load:
                load.append(other)
    return mass
