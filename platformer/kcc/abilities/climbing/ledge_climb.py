"""Climbing up from a ledge grab."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.geometry.edge import SLOP
from platformer.kcc.behaviours.advanced import GrabOnEdge
from platformer.kcc.behaviours.rays import border_ray, ledge_x
from platformer.kcc.character.model import Ability, Character, State
from platformer.kcc.character.order import LEDGE_CLIMB
from platformer.kcc.input import UP
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import sweep
from platformer.kcc.solver.ground import find_ground, leave_ground, snap_depth
from platformer.kcc.solver.slide import shift

# Shares of the box's width that end up over the ledge. Under 1, so that it stays on the thinnest post.
FOOTHOLD: Final = 0.75
LEAST_FOOTHOLD: Final = 0.25


class Climbing(State):
    """Goes straight up the wall and then over the edge, carried by the ledge all the while."""

    def __init__(self, time: float) -> None:
        super().__init__("ledge_climb", LEDGE_CLIMB)
        self.time = time
        self.rise, self.across = (
            self.remember("rise", kind="position"),
            self.remember("across", kind="position"),
        )  # px to go
        self.length = self.remember("length", kind="position")  # px in all

    def update(self, character: Character) -> None:
        stride = self.length.get(character) * character.dt / self.time
        rise, across = self.rise.get(character), self.across.get(character)
        up = min(rise, stride)
        over = min(across, stride - up)
        self.rise.set(character, rise - up)
        self.across.set(character, across - over)
        unhindered = shift(character, 0.0, -up) and shift(character, over * character.facing, 0.0)
        ledge = character.anchor
        if not unhindered or across - over < SLOP or (ledge is not None and not ledge.enabled):
            if not find_ground(character, snap_depth(character)):
                leave_ground(character)
            character.release()

    def exit(self, character: Character) -> None:
        character.anchor = None
        self.rise.set(character, 0.0)
        self.across.set(character, 0.0)
        self.length.set(character, 0.0)

    def can_jump(self, character: Character) -> bool:
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class LedgeClimb(Ability):
    """While hanging from a ledge, up climbs onto it if there is room; with `crouch`, room to crouch will do."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("time", 0.25, "s", "How long the climb takes.", 0.001, 10),
        Setting("on_toward", False, "", "Holding toward the ledge climbs too."),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = UP
        self.on_toward = values.flag("on_toward")
        self.climbing = Climbing(values.number("time"))
        self.states.append(self.climbing)

    def progress(self, character: Character) -> float:
        """How much of the climb is done, from 0 to 1."""
        climbing = self.climbing
        length = climbing.length.get(character)
        return 1.0 - (climbing.rise.get(character) + climbing.across.get(character)) / length if length > 0.0 else 0.0

    def before(self, character: Character) -> None:
        hang = character.state
        if hang.priority == 0 or not isinstance(hang, GrabOnEdge):
            return
        if not (character.holds(UP) or (self.on_toward and character.axis_x * character.facing > 0.0)):
            return
        height, facing = character.height, character.facing
        top = character.y - height
        ledge = border_ray(character, facing, hang.reach, top - hang.window - SLOP, top + hang.window)
        if ledge is None:
            return
        rise = character.y - ledge.top
        gap = (ledge_x(ledge, facing) - character.x) * facing - character.half_width
        across = _way_over(character, rise, gap)
        if across == 0.0:
            character.height = min(height, character.moveset.least_height)
            across = _way_over(character, rise, gap)
        if across == 0.0:
            character.height = height
            return
        character.enter(self.climbing)
        character.anchor = ledge.body
        self.climbing.rise.set(character, rise)
        self.climbing.across.set(character, across)
        self.climbing.length.set(character, rise + across)
        character.emit("ledge_climb")


def _way_over(character: Character, rise: float, gap: float) -> float:
    """How many px it can go forward once it has risen; 0 if it cannot rise, or would get no foothold."""
    if sweep(character, character.x, character.y, 0.0, -rise) is not None:
        return 0.0
    across = gap + character.width * FOOTHOLD
    if sweep(character, character.x, character.y - rise, across * character.facing, 0.0) is not None:
        across *= character.hit.time
    return across if across >= gap + character.width * LEAST_FOOTHOLD else 0.0
