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
    """A player, a bot or a walking enemy: a box that a controller moves. Get one from a `Simulation`.

    A game reads it, and changes it through the simulation's methods. The hooks of an ability, a state or a behaviour
    may also assign `vx`, `vy` and `facing`, and call `jump`, `launch`, `enter`, `release` and `emit`. Never assign `x`
    or `y`. Inside those hooks y always points the way that the character falls, so they need not know of turned
    gravity.

    Attributes:
        x, y: Its feet, which are the middle of the side of its box that faces gravity.
        previous_x, previous_y: Its feet one tick ago, for drawing between two ticks.
        carry_vx, carry_vy: The speed that a moving platform adds to its own, in px/s.
        height: The height of its box, in px.
        facing: The way that it faces: 1 for right and -1 for left.
        grounded: Whether it stands on something.
        state: The `State` that moves it. Its `name` is "grounded", "jumping" (any time in the air), "grab_on_edge" or
            an ability's own.
        alive: Whether it is alive. The dead respawn by themselves.
        finished: Whether it has reached a goal.
        health: How much health it has left.
        items: How many it has of each item, by name. Change them with `Simulation.give`.
        zones: The zones that it overlaps.
        axis_x, axis_y: The direction that the player holds, each from -1 to 1.
        wants_jump: Whether it tries to jump on this tick. A `before` hook may assign it.
        config: Its controller's `gravity`, `jump_impulse`, `max_speed` and `scale`, in the level's pixels.
        dt: The length of a tick, in seconds.
    """

    def __init__(self, world: World, moveset: Moveset, dt: float, x: float, y: float) -> None:
        super().__init__(world, moveset.config, dt, x, y)
        self.moveset = moveset
        self.state: State = moveset.behaviour.jumping
        self.state_before = self.state  # as this tick began
        self.memory = moveset.initial_memory.copy()
        self.holds_ladder_tops = moveset.holds_ladder_tops

    def emit(self, name: str, subject: object = None) -> None:
        """Makes an event happen to it. Its abilities hear of that at once, and listeners at the end of the tick."""
        self.note(name, subject)
        entered = self.enter_frame()
        for ability in self.moveset.on_event:
            ability.on_event(self, name)
        if entered:
            self.leave_frame()

    def enter(self, state: State) -> None:
        """Lets a state take over its movement."""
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
        """Ends a state's turn, so that the behaviour moves it again."""
        behaviour = self.moveset.behaviour
        self.enter(behaviour.grounded if self.grounded else behaviour.jumping)

    def jump(self) -> None:
        """Makes it jump now, even in the air."""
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
        """Throws it at (vx, vy) px/s, as a spring does. It leaves the ground if that points away from the ground."""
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
        """Returns how many charges an ability has left. Give the ability's name, such as "dash", or its class.

        The answer is 0 if the controller does not have that ability on.
        """
        left = 0.0
        for each in self._charged(ability):
            if each.charges_used is not None:
                left += max(each.most_charges - each.charges_used.get(self), 0.0)
        return left

    def refill(self, ability: object = None) -> bool:
        """Gives back the charges of one ability, or else of all. Returns whether any had been used."""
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
            if ability in (name, type(each).__name__) or _is_class_of(ability, each):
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
    """A way of moving, such as climbing or dashing. Exactly one state moves a character on each tick.

    Subclass it, and list an instance in an ability's `states`. A state takes over from any with a lower priority when
    it `wants` to, or on `character.enter(state)`. It keeps the character until `character.release()` or a jump. Walking
    and being in the air are the behaviour's two states, and have priority 0.

    Attributes:
        name: The name that `character.state.name` shows, and by which an animation may be chosen.
        priority: Its rank among the states. Give a number above 0.
    """

    def __init__(self, name: str, priority: int = 0) -> None:
        super().__init__()
        self.name = name
        self.priority = priority
        self.intangible = False  # while it has a character, no solid pushes that character and no zone acts on it

    def wants(self, character: Character) -> bool:
        """Override it to say whether this state should take over on this tick."""
        return False

    def enter(self, character: Character) -> None:
        """Runs when this state takes over."""

    def update(self, character: Character) -> None:
        """Runs on each of this state's ticks. Override it to move the character, with `move_and_slide`."""

    def exit(self, character: Character) -> None:
        """Runs when this state ends, for whatever reason."""

    def can_jump(self, character: Character) -> bool:
        """Says whether a press of jump takes off from this state. By default it does so on the ground."""
        return character.grounded


@mypyc_attr(allow_interpreted_subclasses=True)
class Behaviour(Part):
    """Turns input into movement on the ground and in the air. Subclass it to replace running and jumping.

    Characters share one instance, so it must not change after `__init__`. Keep what changes in `self.remember`.

    Attributes:
        settings: Its `Setting`s, declared on the class. They are keys at the top of a controller file.
        values: The `Values` of those settings.
    """

    settings: ClassVar[tuple[Setting, ...]] = ()
    ignores: ClassVar[tuple[str, ...]] = ()  # those of the common settings that have no effect on it

    def __init__(self, values: Values) -> None:
        super().__init__()
        self.values = values
        self.grounded = State("grounded")
        self.jumping = State("jumping")
        self.states: list[State] = []  # any more than those two

    def update(self, character: Character) -> None:
        """Runs first on every tick, whichever state has the character."""

    def move(self, character: Character) -> None:
        """Runs on each tick that no ability's state has. Override it to choose a velocity and `move_and_slide`."""

    def jump(self, character: Character) -> None:
        """Sets the velocity of a jump. By default that is the controller's `jump_impulse`, upward."""
        character.vy = -character.config.jump_impulse


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability(Part):
    """Adds a move, such as a dash or a glide, to any behaviour. Subclass it, and override the hooks that you need.

    Turn it on with `load_controller("advanced", {YourAbility: {}})`, or name it as `file.py:Class` in a controller
    file. Characters share one instance, so it must not change after `__init__`. Keep what changes in `self.remember`.

    Attributes:
        settings: Its `Setting`s, declared on the class. They are the keys of its table in a controller file.
        values: The `Values` of those settings.
        states: The `State`s that it adds. Fill the list in `__init__`.
    """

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
        """Declares that this ability has `count` charges. Call it from `__init__`.

        It returns the `Memory` in which to count those that are used. `character.charges` and `character.refill` then
        work for this ability.
        """
        memory = self.remember(name, 0.0, kind)
        self.charges_used, self.most_charges = memory, float(count)
        return memory

    def before(self, character: Character) -> None:
        """Runs before the move. Read input here, ask for a jump, or scale speed or gravity."""

    def offer_jump(self, character: Character) -> bool:
        """Runs when a jump is wanted and the state allows none.

        To grant it, call `character.jump()` and return True.
        """
        return False

    def after(self, character: Character) -> None:
        """Runs after the move."""

    def on_event(self, character: Character, name: str) -> None:
        """Runs at once when an event, such as "land" or "respawn", happens to the character."""


class Link:
    """One of a chain of abilities. Compiled, a list would check the type of each, which is a tenth of a tick."""

    def __init__(self, ability: Ability, rest: Link | None) -> None:
        self.ability, self.rest = ability, rest


def _chain(abilities: list[Ability]) -> Link | None:
    return Link(abilities[0], _chain(abilities[1:])) if len(abilities) > 0 else None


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
        self.before = _chain([ability for ability in ordered if _overrides(ability, Ability, "before")])
        self.offer_jump = [ability for ability in ordered if _overrides(ability, Ability, "offer_jump")]
        self.after = _chain([ability for ability in ordered if _overrides(ability, Ability, "after")])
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


def _is_class_of(given: object, ability: Ability) -> bool:
    """By name, since a game may hold the class from before a hot reload."""
    kind: type = type(ability)  # mypyc takes a known class's __module__ for an instance's
    return isinstance(given, type) and given.__name__ == kind.__name__ and given.__module__ == kind.__module__


def _urgency(state: State) -> int:
    return -state.priority


def _overrides(part: Part, base: object, hook: str) -> bool:
    return getattr(type(part), hook) is not getattr(base, hook)
