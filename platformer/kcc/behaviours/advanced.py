"""The advanced behaviour: a state machine that looks ahead with rays."""

import math
from typing import ClassVar

from mypy_extensions import mypyc_attr

from platformer.geometry.edge import SLOP
from platformer.kcc.behaviours.rays import border_ray, forward_ray, ground_ray, ledge_x, open_sides, two_way_ray
from platformer.kcc.character.model import Behaviour, Character, State
from platformer.kcc.character.motion import fall, run
from platformer.kcc.character.order import GRAB_ON_EDGE
from platformer.kcc.input import DOWN
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.casts import is_inside_two_way
from platformer.kcc.solver.ground import NUDGE, find_ground, leave_ground
from platformer.kcc.solver.slide import MOST_STRETCHES, fly, shift, walk
from platformer.world.parts import Face


class Grounded(State):
    """Travels along the ground at the input speed, however it slopes."""

    def __init__(self, bias: float) -> None:
        super().__init__("grounded")
        self.least_cos = math.cos(math.radians(bias)) - 1e-6
        self.written_vx = self.remember("written_vx", kind="speed")

    def speed(self, character: Character) -> float:
        """The input speed, unless something else has set the velocity since this state did."""
        untouched = character.vx != 0.0 and character.vx == self.written_vx.get(character)
        return character.input_speed if untouched else character.vx

    def update(self, character: Character) -> None:
        speed = run(character, self.speed(character))
        distance = speed * character.dt
        nx, ny = ground_ray(character)
        for _ in range(MOST_STRETCHES):
            character.vx, character.vy = -ny * speed, nx * speed
            if abs(distance) < 1e-9:
                break
            slope = forward_ray(character, distance, nx, ny)
            stretch = distance if slope is None else distance * character.hit.time
            unspent = walk(character, -ny * stretch, self.least_cos, True)
            if not character.grounded or character.blocked:
                speed = character.vx / -character.ground_ny
                break
            distance -= stretch + unspent / ny
            if slope is not None and unspent == 0.0:
                nx, ny = slope.nx, slope.ny
            elif unspent != 0.0:
                nx, ny = ground_ray(character)
            else:
                break
        character.input_speed = speed
        self.written_vx.set(character, character.vx)
        if character.grounded:
            character.found.open_sides = open_sides(character)

    def exit(self, character: Character) -> None:
        self.written_vx.set(character, 0.0)


class GrabOnEdge(State):
    """Hangs from a ledge, still, until jump or down."""

    def __init__(self, reach: float, window: float) -> None:
        super().__init__("grab_on_edge", GRAB_ON_EDGE)
        self.reach, self.window = reach, window
        self.let_go = self.remember("let_go", kind="flag")  # of the ledge at hand, which it must not take again

    def try_to_grab(self, character: Character, fallen: float) -> None:
        """Takes any ledge that its hands passed in the last `fallen` px, or have only just failed to rise to."""
        top = character.y - character.height
        ledge = border_ray(character, character.facing, self.reach, top - max(fallen, self.window), top)
        if ledge is None:
            self.let_go.set(character, 0.0)
        elif self.let_go.get(character) == 0.0 and not character.holds(DOWN):
            x, y = character.x, character.y
            self._pull_to(character, ledge)
            if self._ledge(character) is None or is_inside_two_way(character):
                character.x, character.y = x, y
                return
            character.vx = character.vy = 0.0
            character.anchor = ledge.body
            character.enter(self)
            character.emit("ledge_grab", ledge.solid_at(character.x, character.y))

    def _pull_to(self, character: Character, ledge: Face) -> None:
        facing = character.facing
        shift(character, 0.0, ledge.top - (character.y - character.height))
        shift(character, ledge_x(ledge, facing) - character.half_width * facing - character.x, 0.0)

    def _ledge(self, character: Character) -> Face | None:
        top = character.y - character.height
        return border_ray(character, character.facing, self.reach, top - self.window - SLOP, top + self.window)

    def update(self, character: Character) -> None:
        character.vx = character.vy = 0.0
        ledge = self._ledge(character)
        if ledge is not None and not character.holds(DOWN):
            character.anchor = ledge.body
            character.found.touching, character.found.nx = True, float(-character.facing)
            character.found.dynamic = ledge.solid.dynamic
            return
        self.let_go.set(character, 1.0)
        leave_ground(character)
        character.release()
        character.moveset.behaviour.move(character)

    def exit(self, character: Character) -> None:
        character.anchor = None

    def can_jump(self, character: Character) -> bool:
        return True


class Jumping(State):
    """Any time in the air. While falling, it looks for two-way platforms and ledges."""

    def __init__(self, hang: GrabOnEdge | None, assist: float) -> None:
        super().__init__("jumping")
        self.hang, self.assist = hang, assist

    def update(self, character: Character) -> None:
        character.vx = run(character, character.vx)
        start = character.y
        fly(character, character.vx * character.dt, fall(character))
        character.input_speed = character.vx
        if character.grounded or character.vy <= 0.0:
            return
        self._look_down(character)
        hang = self.hang
        if hang is not None and not character.grounded:
            hang.try_to_grab(character, character.y - start)

    def _look_down(self, character: Character) -> None:
        """A jump that peaks just short of a two-way platform lands on it all the same."""
        below = character.vy * character.dt + character.half_width
        character.found.two_way_below = two_way_ray(character, self.assist, below) is not None
        if character.found.two_way_below and character.dropping == 0:
            short = self.assist - (self.assist + below) * character.hit.time
            start = character.y
            if short > SLOP and not (
                shift(character, 0.0, -self.assist) and find_ground(character, self.assist + NUDGE)
            ):
                character.y = start


@mypyc_attr(allow_interpreted_subclasses=True)
class Advanced(Behaviour):
    """Keeps its speed along the ground, finds slopes and edges with rays, and grabs ledges."""

    settings: ClassVar[tuple[Setting, ...]] = (
        Setting("ledge_grab", True, "", "Hang from a level top that the hands pass while falling."),
        Setting("ledge_reach", 2.0, "px", "How far ahead of the box a ledge can be grabbed.", 0.1, 100),
        Setting("ledge_window", 4.0, "px", "How far above the box's top a ledge can be grabbed.", 0.1, 6),
        Setting("two_way_assist", 0.0, "px", "A jump this short of a two-way platform still lands on it.", high=100),
        Setting(
            "ground_bias",
            90.0,
            "degrees",
            "How far travel leans into the ground. A crest that bends away by more than this launches the character.",
            high=90,
        ),
    )

    def __init__(self, values: Values) -> None:
        super().__init__(values)
        hang: GrabOnEdge | None = None
        if values.flag("ledge_grab"):
            hang = GrabOnEdge(values.number("ledge_reach"), values.number("ledge_window"))
            self.states.append(hang)
        self.on_ground = Grounded(values.number("ground_bias"))
        self.grounded = self.on_ground
        self.jumping = Jumping(hang, values.number("two_way_assist"))

    def move(self, character: Character) -> None:
        character.state.update(character)

    def jump(self, character: Character) -> None:
        if character.state is self.on_ground:
            character.vx = self.on_ground.speed(character)
        character.vy = -character.config.jump_impulse
