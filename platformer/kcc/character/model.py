"""A character and the hooks that move it. Each calls the other, so they share a file. No hook holds state."""

from __future__ import annotations

from typing import Any, ClassVar

from mypy_extensions import mypyc_attr

from platformer.errors import suggestion
from platformer.geometry.frame import frame_called
from platformer.kcc.character.data import CharacterData
from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.memory import Kind, Memory, Part
from platformer.kcc.character.turning import room_to_turn, set_frame
from platformer.kcc.config import Config
from platformer.kcc.settings import Setting, Values
from platformer.kcc.solver.box import INFINITY, not_finite
from platformer.kcc.solver.ground import leave_ground
from platformer.kcc.solver.overlap import free
from platformer.kcc.solver.slide import shift
from platformer.world.world import World


class Character(CharacterData):
    """A character with a controller, and the few verbs that states and abilities share."""

    def __init__(self, world: World, moveset: Moveset, dt: float, x: float, y: float) -> None:
        super().__init__(world, moveset.config, dt, x, y)
        self.moveset = moveset
        self.state: State = moveset.behaviour.jumping
        self.state_before = self.state  # as this tick began
        self.memory = moveset.initial_memory.copy()
        self.holds_ladder_tops = moveset.holds_ladder_tops

    def emit(self, name: str, subject: object = None) -> None:
        """Makes an event happen: abilities hear it now, and subscribers at the end of the tick."""
        self.note(name, subject)
        entered = self.enter_frame()
        for ability in self.moveset.on_event:
            ability.on_event(self, name)
        if entered:
            self.leave_frame()

    def enter(self, state: State) -> None:
        """Hands its movement to a state."""
        old = self.state
        if state is not old:
            self.state = state
            if state.priority > 0:
                self.drift = 0.0
            entered = self.enter_frame()
            old.exit(self)
            state.enter(self)
            if entered:
                self.leave_frame()

    def release(self) -> None:
        """Hands its movement back to the behaviour."""
        behaviour = self.moveset.behaviour
        self.enter(behaviour.grounded if self.grounded else behaviour.jumping)

    def jump(self) -> None:
        """Takes off now, from anywhere."""
        entered = self.enter_frame()
        self.wants_jump = False
        self.moveset.behaviour.jump(self)
        carried = self.carry_vx != 0.0
        self._take_off()
        if carried and self.drift != 0.0 and self.axis_x * self.drift >= 0.0:
            shift(self, -self.drift * self.dt, 0.0)  # this tick's move will cover that ground again
        self.emit("jump")
        if entered:
            self.leave_frame()

    def launch(self, vx: float, vy: float) -> None:
        """Throws it with a velocity, as a spring or a blast does. It leaves the ground if that points away from it."""
        if not abs(vx) + abs(vy) < INFINITY:
            raise not_finite("a launch", vx + vy)
        vx, vy = self.own(vx, vy)
        entered = self.enter_frame()
        if vx != self.vx:
            self.drift = 0.0
        self.vx, self.vy = float(vx), float(vy)
        can_leave = vy < 0.0 or self.ground_ny > self.config.floor_ny
        if not self.grounded or (can_leave and vx * self.ground_nx + vy * self.ground_ny > 1e-6):
            self._take_off()
        else:
            self.release()
        self.emit("launch")
        if entered:
            self.leave_frame()

    def shove(self, vx: float, vy: float) -> None:
        """Adds to its velocity between ticks, as a blast does. Thrown off the ground, it can jump on the next tick."""
        stood = self.grounded or self.shoved
        self.launch(self.vx + vx, self.vy + vy)
        self.shoved = stood and not self.grounded

    def charges(self, ability: object) -> float:
        """How many are left of an ability's, by its name or class; 0 if the controller lacks it or has it off."""
        left = 0.0
        for each in self._charged(ability):
            if each.charges_used is not None:
                left += max(each.most_charges - each.charges_used.get(self), 0.0)
        return left

    def refill(self, ability: object = None) -> bool:
        """Gives back an ability's charges, or those of all. False if none were used."""
        refilled = False
        for each in self._charged(ability):
            if each.charges_used is not None and each.charges_used.get(self) != 0.0:
                each.charges_used.set(self, 0.0)
                refilled = True
        return refilled

    def _charged(self, ability: object) -> list[Ability]:
        abilities = self.moveset.abilities
        if ability is None:
            return list(abilities.values())
        found: list[Ability] = []
        for name, each in abilities.items():
            if ability in (name, type(each), type(each).__name__):
                if each.charges_used is None:
                    raise ValueError(f"the ability {name} has no charges")
                found.append(each)
        if len(found) == 0 and isinstance(ability, str):
            known: dict[str, bool] = self.moveset.controller.switches()
            if ability not in known:
                raise ValueError(f"no ability is called '{ability}'; {suggestion(ability, known)}")
        return found

    @property
    def gravity(self) -> str:
        """The way that it falls: "down", "up", "left" or "right". One that is assigned outlasts a death."""
        return self.frame.name

    @gravity.setter
    def gravity(self, direction: str) -> None:
        old, new, reach = self.usual_frame, frame_called(direction), self.config.height * 0.5
        self.usual_frame = new
        self.respawn_x += (new.down_x - old.down_x) * reach
        self.respawn_y += (new.down_y - old.down_y) * reach
        self.turn(direction, anyway=True)

    def turn(self, direction: str, anyway: bool = False) -> bool:
        """Turns its gravity until it respawns. Its centre and velocity stay. False if it has no room to turn.

        With `anyway`, it is then moved to the nearest place where it fits.
        """
        frame = frame_called(direction)
        if frame is self.frame:
            return True
        was_in_frame, intangible = self.leave_frame(), self.state.intangible
        place = self.middle if intangible else room_to_turn(self, frame)
        if place is not None or anyway:
            with OwnFrame(self):
                leave_ground(self)
                if not intangible:
                    self.release()
            x, y = self.middle if place is None else place
            set_frame(self, frame, x, y)
            with OwnFrame(self):
                if not intangible:
                    free(self)
                    self.launch(self.vx, self.vy)  # so that abilities forget the jump that it was making
                self.emit("gravity", direction)
        if was_in_frame:
            self.enter_frame()
        return frame is self.frame

    def _take_off(self) -> None:
        self.dropping = 0
        leave_ground(self)
        self.release()

    def restored(self) -> None:
        """Works out again what is not in its state. That is taken, and put back, in the map's frame."""
        self.follow_moveset()
        self.in_frame = False
        if self.regions is not self.world.regions:  # an error has cut its move short
            self.regions = self.world.regions
            self.region = self.regions.around(self.x, self.y, self.x, self.y)

    def follow_moveset(self) -> None:
        """Copies what the solver needs from its moveset."""
        self.config, self.holds_ladder_tops = self.moveset.config, self.moveset.holds_ladder_tops


@mypyc_attr(allow_interpreted_subclasses=True)
class State(Part):
    """A way of moving. Exactly one owns a character's movement on each tick.

    A state with a priority above 0 takes over from any lower one when it `wants` to, or on `character.enter(state)`,
    and keeps the character until `character.release()` or a jump. The behaviour's two base states have priority 0.
    """

    def __init__(self, name: str, priority: int = 0) -> None:
        super().__init__()
        self.name = name
        self.priority = priority
        self.intangible = False  # while it has a character, no solid pushes that character and no zone acts on it

    def wants(self, character: Character) -> bool:
        """Whether to take over on this tick."""
        return False

    def enter(self, character: Character) -> None:
        """Runs on taking over."""

    def update(self, character: Character) -> None:
        """Moves the character for one tick."""

    def exit(self, character: Character) -> None:
        """Runs on giving way, for whatever reason."""

    def can_jump(self, character: Character) -> bool:
        """Whether a press of jump takes off from this state."""
        return character.grounded


@mypyc_attr(allow_interpreted_subclasses=True)
class Behaviour(Part):
    """Turns input into velocity. Its `settings` are keys at the top of a controller file."""

    settings: ClassVar[tuple[Setting, ...]] = ()
    ignores: ClassVar[tuple[str, ...]] = ()  # those of the common settings that have no effect on it

    def __init__(self, values: Values) -> None:
        super().__init__()
        self.values = values
        self.grounded = State("grounded")
        self.jumping = State("jumping")
        self.states: list[State] = []  # any more than those two

    def update(self, character: Character) -> None:
        """Runs first on every tick, whichever state owns it."""

    def move(self, character: Character) -> None:
        """Moves the character for one tick in a base state: decides a velocity, and calls the solver."""

    def jump(self, character: Character) -> None:
        """Sets the velocity of a take-off."""
        character.vy = -character.config.jump_impulse


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability(Part):
    """Changes what any behaviour does. Its `settings` are the keys of its table in a controller file."""

    settings: ClassVar[tuple[Setting, ...]] = ()

    def __init__(self, values: Values) -> None:
        super().__init__()
        self.values = values
        self.states: list[State] = []
        self.least_height = 0.0  # px, if it can keep a character lower than its full height
        self.holds_ladder_tops = False
        self.charges_used: Memory | None = None
        self.most_charges = 0.0

    def remember_charges(self, count: float, name: str = "used", kind: str = "counter") -> Memory:
        """Declares how many of `count` charges are used, so that `character.charges` and `refill` know of them."""
        memory = self.remember(name, 0.0, kind)
        self.charges_used, self.most_charges = memory, float(count)
        return memory

    def before(self, character: Character) -> None:
        """Runs before the move: the place to read input, ask for a jump, and scale speed or gravity."""

    def offer_jump(self, character: Character) -> bool:
        """Asked when a jump is wanted and the state allows none. To grant it, call `character.jump()` and say so."""
        return False

    def after(self, character: Character) -> None:
        """Runs after the move."""

    def on_event(self, character: Character, name: str) -> None:
        """Runs at once when something happens to the character."""


class Moveset:
    """A controller's config, behaviour and abilities at one level's scale; characters share it."""

    def __init__(
        self,
        controller: Any,
        config: Config,
        behaviour: Behaviour,
        abilities: dict[str, Ability],
        extra_states: list[State],
    ) -> None:
        self.controller = controller  # the Controller that it was built from
        self.config = config
        self.behaviour = behaviour
        self.abilities = abilities  # in the order in which they run
        ordered = list(abilities.values())
        states = [*behaviour.states, *[state for ability in ordered for state in ability.states], *extra_states]
        self.states = {state.name: state for state in [behaviour.grounded, behaviour.jumping, *states]}
        self.holds_ladder_tops = any(ability.holds_ladder_tops for ability in ordered)
        self.buttons = behaviour.buttons
        for part in [*ordered, *states]:
            self.buttons |= part.buttons
        self.least_height = min([config.height, *[a.least_height for a in ordered if a.least_height > 0.0]])

        # A hook that is not overridden costs nothing per tick.
        self.takeovers = sorted([s for s in states if _overrides(s, State, "wants")], key=_urgency)
        self.before = [ability for ability in ordered if _overrides(ability, Ability, "before")]
        self.offer_jump = [ability for ability in ordered if _overrides(ability, Ability, "offer_jump")]
        self.after = [ability for ability in ordered if _overrides(ability, Ability, "after")]
        self.on_event = [ability for ability in ordered if _overrides(ability, Ability, "on_event")]

        self.memory_names: list[str] = []
        self.memory_kinds: list[Kind] = []
        self.initial_memory: list[float] = []
        self._house(type(behaviour).__name__, behaviour)
        for name, ability in abilities.items():
            self._house(name, ability)
        for name, state in self.states.items():
            self._house(f"{name} state", state)

    def _house(self, owner: str, part: Part) -> None:
        for memory in part.memories:
            memory.index = len(self.memory_names)
            self.memory_names.append(f"{owner}.{memory.name}")
            self.memory_kinds.append(memory.kind)
            self.initial_memory.append(memory.initial)


def _urgency(state: State) -> int:
    return -state.priority


def _overrides(part: Part, base: object, hook: str) -> bool:
    return getattr(type(part), hook) is not getattr(base, hook)
