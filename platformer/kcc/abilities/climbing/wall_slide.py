"""Sliding down walls."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.geometry.edge import SLOP
from platformer.kcc.abilities.common import WALL_NY, face_input, hand_back, is_by_wall, sign
from platformer.kcc.character.model import Ability, Character, State
from platformer.kcc.character.motion import fall
from platformer.kcc.character.order import WALL_SLIDE
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import ray, sweep
from platformer.kcc.solver.slide import fly

CLING: Final = 1.5  # px at scale 1: enough to keep hold of a wall that is uneven, or moving away


class Sliding(State):
    """Falls slowly, facing a wall."""

    def __init__(self, speed: float, braking: float, reach: float) -> None:
        super().__init__("wall_slide", WALL_SLIDE)
        self.speed, self.braking, self.reach = speed, braking, reach

    def wants(self, character: Character) -> bool:
        if character.grounded or character.vy <= 0.0 or character.axis_x == 0.0:
            return False
        side = sign(character.axis_x)
        if not is_by_wall(character, side, self.reach):
            return False
        # The hands must be on it too, or a slide begun with the feet would carry them past a ledge.
        # They count at full height: a slide stands a crouched character up, which must not end it.
        hands = character.y - character.config.height + SLOP
        arm = character.half_width + self.reach + character.config.height * WALL_NY
        if ray(character, "wall", character.x, hands, side * arm, 0.0) is not None:
            return True
        return character.state is self and self._spans_gap(character, side)

    def _spans_gap(self, character: Character, side: float) -> bool:
        """Whether the box could not stand on top of the wall that it touches, for more wall above."""
        wall = sweep(character, character.x, character.y, side * self.reach, 0.0)
        return wall is not None and sweep(character, character.x, wall.top, side * self.reach, 0.0) is not None

    def update(self, character: Character) -> None:
        face_input(character)
        character.vx = character.input_speed = 0.0
        braked = character.vy - self.braking * character.dt
        fly(character, character.facing * self.reach, 0.0)
        character.max_fall = min(character.max_fall, max(self.speed + _sinking(character), braked))
        fly(character, 0.0, fall(character))
        if character.grounded:
            character.release()


def _sinking(character: Character) -> float:
    """The px/s at which the wall in its hands goes down. A slide any slower would be left behind at the top."""
    wall = character.found.wall
    body = None if wall is None else wall.body
    return 0.0 if body is None else max(body.carry(character.x, character.y)[1], 0.0) / character.dt


@mypyc_attr(allow_interpreted_subclasses=True)
class WallSlide(Ability):
    """Holding toward a wall slows a fall along it."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 60.0, "px/s", "Top falling speed on the wall.", 0.1, 1e6),
        Setting("braking", 6000.0, "px/s²", "How quickly a faster fall slows to that."),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.sliding = Sliding(values.number("speed"), values.number("braking"), CLING * values.scale)
        self.states.append(self.sliding)

    def before(self, character: Character) -> None:
        if character.state is self.sliding and not self.sliding.wants(character):
            hand_back(character)
