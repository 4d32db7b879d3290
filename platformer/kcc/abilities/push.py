"""Pushing crates."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.kcc.abilities.common import sign
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.motion import floor_friction
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import TOUCH, sweep
from platformer.kcc.solver.slide import walk
from platformer.world.physics.physics import GRAVITY
from platformer.world.physics.rigs import CRATE_FRICTION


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

    def is_pushing(self, character: Character) -> bool:
        """Whether it has its hands on a crate."""
        return self.pace.get(character) != 0.0

    def after(self, character: Character) -> None:
        if character.query.wall is not None or self.pace.get(character) != 0.0:
            self.pace.set(character, self._push(character))

    def _push(self, character: Character) -> float:
        ground, side, dt = character.ground, sign(character.axis_x), character.dt
        if ground is None or side == 0.0 or self.speed == 0.0 or character.state.priority != 0:
            return 0.0
        along_x, along_y = -character.ground_ny * side, character.ground_nx * side
        reach = self.pace.get(character) * dt * 2.0 + TOUCH
        face = sweep(character, character.x, character.y, along_x * reach, along_y * reach)
        crate = None if face is None else face.body
        if crate is None or not crate.dynamic or crate.pivoted or crate is ground.body:
            return 0.0
        # Being stopped by the crate costs a walker its speed; left to gain it again, it would fall behind and stutter.
        walk(character, along_x * reach * character.hit.time)
        top_speed = abs(character.axis_x) * character.max_speed * character.speed_scale
        pace = min(self.speed * 2.0 / (1.0 + crate.mass), top_speed)
        # Friction and the slope take their share in the same tick, so that much more is asked for.
        drag = (CRATE_FRICTION * crate.friction * floor_friction(character) * abs(along_x) - along_y) * self.gravity
        crate.drive(along_x, along_y, pace + drag * dt + character.carry_vx * along_x, self.force * dt)
        made = ((character.x - character.previous_x) / dt - character.carry_vx) * side
        character.vx = character.input_speed = min(max(made, 0.0), pace) * side
        return pace
