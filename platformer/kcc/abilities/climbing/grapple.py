"""A grappling rope."""

import math
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.kcc.abilities.climbing.rope import Swinging
from platformer.kcc.abilities.common import SPARE_BUTTONS, gives_hold, hand_back, jump_from_air
from platformer.kcc.character.model import Ability, Character
from platformer.kcc.character.order import ROPE
from platformer.kcc.input import BUTTONS
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import ray

#: Shares of the spread, in the order tried. Compiled, a `Final` tuple of so many floats could not be read.
FAN: Final[tuple[float, ...]] = (0.0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1.0, 1.0)


@mypyc_attr(allow_interpreted_subclasses=True)
class Grapple(Ability):
    """Holding the button hooks a rope to a solid above and ahead. Left and right swing, and up and down reel."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("button", "attack", "", "The button that throws and holds it.", choices=SPARE_BUTTONS),
        Setting("length", 140.0, "px", "The farthest that it reaches.", 1, 2000),
        Setting(
            "angle", 40.0, "degrees", "How far ahead of straight up it is aimed, unless up alone is held.", high=90
        ),
        Setting("spread", 30.0, "degrees", "How far to each side of that it looks for a hold.", high=90),
        Setting("surface", "", "", "If given, only solids with this `surface` property hold it."),
        Setting("swing", 250.0, "px/s²", "What left and right add to a swing."),
        Setting("reel_speed", 80.0, "px/s", "How fast up and down change its length.", high=1e6),
        Setting("strength", 0.7, "", "The share of a ground jump's take-off speed, for a jump from it.", high=10),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = BUTTONS[values.text("button")]
        self.length = values.number("length")
        self.angle, self.spread = math.radians(values.number("angle")), math.radians(values.number("spread"))
        self.surface = values.text("surface")
        self.strength = values.number("strength")
        self.swinging = Swinging(self.length, values.number("swing"), values.number("reel_speed"))
        self.states.append(self.swinging)
        self.seeking = self.remember("seeking", kind="flag")  # the button is still held, and has hooked nothing yet

    def before(self, character: Character) -> None:
        if not character.holds(self.buttons):
            self.seeking.set(character, 0.0)
            if character.state is self.swinging:
                hand_back(character)
            return
        if character.presses(self.buttons):
            self.seeking.set(character, 1.0)
        if self.seeking.get(character) != 0.0 and character.state.priority < ROPE and self._throw(character):
            self.seeking.set(character, 0.0)

    def _throw(self, character: Character) -> bool:
        if character.wants_jump and character.grounded:
            return False  # the jump goes first: it would otherwise let go on the spot
        aim = 0.0 if character.axis_y < 0.0 and character.axis_x == 0.0 else self.angle
        x, y = character.x, character.y - character.height * 0.5
        for share in FAN:
            angle = aim + share * self.spread
            dx, dy = math.sin(angle) * self.length * character.facing, -math.cos(angle) * self.length
            face = ray(character, "rope", x, y, dx, dy)
            if face is None or not gives_hold(face) or face.solid.dynamic:
                continue
            hook_x, hook_y = x + dx * character.hit.time, y + dy * character.hit.time
            solid = face.solid_at(hook_x, hook_y)
            if self.surface == "" or solid.surface == self.surface:
                character.enter(self.swinging)
                self.swinging.hook(character, face, hook_x, hook_y)
                character.emit("grapple", solid)
                return True
        return False

    def offer_jump(self, character: Character) -> bool:
        if character.state is not self.swinging:
            return False
        rise = character.vy
        jump_from_air(character, self.strength)
        character.vy = min(character.vy, rise)
        return True
