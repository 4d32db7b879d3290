"""Flying through everything, to look round a level."""

import math
from typing import ClassVar, Final

from platformer.kcc.character import order
from platformer.kcc.character.model import Ability, Character, State
from platformer.kcc.input import NOCLIP, SPRINT
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.ground import leave_ground
from platformer.kcc.solver.overlap import free

STILL: Final = 1.0  # px/s at scale 1; a glide this slow has ended


class Flying(State):
    """Eases toward the velocity that the four directions ask for, anywhere within the map."""

    def __init__(self, values: Values) -> None:
        super().__init__("noclip", order.NOCLIP)
        self.intangible = True
        self.speed = values.number("speed")
        self.sprint_scale = values.number("sprint_scale")
        self.response = values.number("response")

    def enter(self, character: Character) -> None:
        leave_ground(character)

    def update(self, character: Character) -> None:
        x, y, dt = character.axis_x, character.axis_y, character.dt
        speed = self.speed * (self.sprint_scale if character.holds(SPRINT) else 1.0)
        speed /= max(math.sqrt(x * x + y * y), 1.0)
        share = min(self.response * dt, 1.0)
        vx, vy = character.vx + (x * speed - character.vx) * share, character.vy + (y * speed - character.vy) * share
        if x == 0.0 and y == 0.0 and abs(vx) + abs(vy) < STILL * character.config.scale:
            vx = vy = 0.0
        if x != 0.0:
            character.facing = 1 if x > 0.0 else -1
        left, top, right, bottom = character.regions.terrain.bounds
        to_x, to_y = character.x + vx * dt, character.y + vy * dt
        character.x = min(max(to_x, left + character.half_width), right - character.half_width)
        character.y = min(max(to_y, min(float(top), character.y)), max(float(bottom), character.y))
        character.vx, character.vy = (vx if character.x == to_x else 0.0), (vy if character.y == to_y else 0.0)
        character.input_speed = character.vx

    def exit(self, character: Character) -> None:
        free(character)

    def can_jump(self, character: Character) -> bool:
        return False


class Noclip(Ability):
    """The noclip button turns free flight through solids on and off. Ending it in a solid takes the nearest way out."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("speed", 240.0, "px/s", "Flying speed.", high=1e6),
        Setting("sprint_scale", 2.0, "", "How many times faster it flies while `sprint` is held.", high=100),
        Setting("response", 10.0, "", "The share of the way to the asked velocity covered per second.", 0.1, 1000),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        self.buttons = NOCLIP
        self.flying = Flying(values)
        self.states.append(self.flying)

    def before(self, character: Character) -> None:
        if character.presses(NOCLIP):
            if character.state is self.flying:
                character.release()
            else:
                character.enter(self.flying)
        if character.state is self.flying:
            character.wants_jump = False
