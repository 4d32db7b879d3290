"""The deterministic, headless simulation."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from platformer.arguments import expect, finite
from platformer.geometry.frame import UPRIGHT
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import Input
from platformer.level.model import Level
from platformer.simulation.crates import crush_and_return
from platformer.simulation.editor import Editor
from platformer.simulation.methods.characters import CharacterMethods
from platformer.simulation.methods.objects import ObjectMethods
from platformer.simulation.methods.questions import QuestionMethods
from platformer.simulation.named_controllers import default_controller
from platformer.simulation.roster import Roster
from platformer.simulation.signals import Listener, Signals
from platformer.simulation.state.archive import Archive
from platformer.simulation.state.declared import SIMULATION
from platformer.simulation.things.game import Game, map_gravity
from platformer.simulation.things.loading import RulesSource, default_rules, load_rules, with_things
from platformer.simulation.things.rule_set import Rules
from platformer.simulation.things.things import Things
from platformer.simulation.tick import part_from_crates, step_characters
from platformer.simulation.travel import bring_players
from platformer.world.world import World

__all__ = ["Simulation", "Snapshot", "default_controller"]

TICK_RATES = 1, 10_000  # Hz


class Snapshot(NamedTuple):
    """A simulation at one moment, as `Simulation.snapshot` gives it.

    It can be restored any number of times, but only into the simulation and the level that it came from.

    Attributes:
        tick: The number of ticks that had run.
    """

    tick: int
    captured: list[Any]
    owner: object


class Simulation(CharacterMethods, ObjectMethods, QuestionMethods):
    """A level that is being played. It draws nothing, and the same input always gives the same result.

    It starts with one character, `player`, at the spawn. It uses the level's own controller and rules unless it is
    given others. `rules` may be anything that `load_rules` takes.

    What a game does to it between two ticks takes effect at once, and the events of that come with the next tick's.

    Attributes:
        level: The `Level` that is being played.
        tick_rate: The number of ticks in a second.
        dt: The length of a tick, in seconds.
    """

    def __init__(
        self,
        level: Level,
        controller: Controller | None = None,
        *,
        tick_rate: float = 60,
        frozen_crates: bool = False,
        zone_controllers: Mapping[str, Controller] | None = None,
        rules: RulesSource | None = None,
    ) -> None:
        expect(level, Level, "as from load_level()")
        if not TICK_RATES[0] <= finite(tick_rate=tick_rate)[0] <= TICK_RATES[1]:
            raise ValueError(f"tick_rate must be from {TICK_RATES[0]} to {TICK_RATES[1]} Hz, not {tick_rate}")
        self.given_level, self._follows_map = level, (controller is None, rules is None)
        rules = default_rules(level) if rules is None else load_rules(rules)
        self.level = level = with_things(level, rules)
        self.tick_rate, self.dt = tick_rate, 1.0 / tick_rate  # Hz, s
        frame = map_gravity(level) if rules.on else UPRIGHT
        self.world = World(level, self.dt, frozen_crates, rules.traits, frame)
        self.roster, self.signals = Roster(), Signals()
        self._editor = Editor(self.world)
        health = math.ceil(level.number(level.properties, "health", 1, "map", 1, 1e6)) if rules.on else 1
        self.game = Game(self.world, self.roster, self._editor, rules.bits, health)
        self.game.frame = frame
        self.game.switches = {name: self._build(each) for name, each in (zone_controllers or {}).items()}
        self.things = Things(self.game, rules)
        self._archive = Archive(self.things, tick_rate)
        self.moveset = self._build(default_controller(level) if controller is None else controller)
        self.add_character()
        self.things.start()

    def step(self, *inputs: Input) -> None:
        """Runs one tick. Give one `Input` for each of `players`, in order. A player with none presses nothing."""
        world, roster, given = self.world, self.roster, len(inputs)
        for controls in inputs:
            if controls.__class__ is not Input:
                expect(controls, Input, "such as Input(Button.RIGHT)")
        if given > len(roster.players):
            raise ValueError(f"{given} inputs for {len(roster.players)} player(s); add more with add_character()")
        self._follow_edits()
        world.step()
        self.things.tick()
        self._follow_edits()
        stamp = world.regions.stamp
        step_characters(self.things, inputs)
        if world.regions.stamp != stamp:
            self._follow_edits()
            part_from_crates(roster.everyone)
        if world.physics.crushed:
            crush_and_return(world, roster)
        if self.game.blasts:
            self.game.set_off_blasts()
        world.ticking = False
        if self.signals.listening:
            self.signals.send(roster.characters)

    def change_level(self, level: Level, *, rules: RulesSource | None = None) -> None:
        """Begins another level, or this one again. The players keep their items and health, and listeners stay.

        Bots are left behind, and earlier snapshots can no longer be restored. A renderer and a camera follow by
        themselves.
        """
        controller = None if self._follows_map[0] else self.controller
        new = Simulation(
            level,
            controller,
            tick_rate=self.tick_rate,
            frozen_crates=self.world.frozen_crates,
            rules=rules or (None if self._follows_map[1] else self.rules),
        )
        bring_players(self.game, self.moveset, new.game, new.moveset)
        new.signals = self.signals
        vars(self).update(vars(new))

    @property
    def tick(self) -> int:
        """The number of ticks that have run in this level."""
        return self.world.tick

    def on(self, name: str, listener: Listener) -> Callable[[], None]:
        """Calls `listener` with an `Event` at the end of each tick on which an event of this name happens.

        The listener may change the simulation. The result is a function that unsubscribes it.
        """
        return self.signals.subscribe(name, listener)

    @property
    def rules(self) -> Rules:
        """The `Rules` in force. Assign `game.rules.changed(...)` to tune them while the game runs."""
        return self.things.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        expect(rules, Rules, "as from rules.changed()")
        self.things.rules = rules

    def snapshot(self) -> Snapshot:
        """Captures this moment exactly: the characters, the things, the crates and every change to the world.

        It leaves out listeners, your own variables, and anything that was done through `space`.
        """
        return Snapshot(self.world.tick, SIMULATION.capture(self), self.world)

    def restore(self, snapshot: Snapshot) -> None:
        """Goes back, or forward, to a snapshot. The same input then gives the same result as it did before."""
        if snapshot.__class__ is not Snapshot or snapshot.owner is not self.world:
            expect(snapshot, Snapshot, "as from snapshot()")
            raise ValueError("a snapshot can be restored only into the simulation and level that it came from")
        SIMULATION.put_back(self, snapshot.captured)

    def save(self) -> bytes:
        """Returns all that a snapshot holds as bytes, which any simulation of the same level and rules can `load`."""
        return self._archive.write(SIMULATION.capture(self))

    def load(self, data: bytes) -> None:
        """Goes on from what `save` gave. Damaged data, or another level's, raises `InputError` and changes nothing."""
        if not isinstance(data, bytes | bytearray | memoryview):
            expect(data, bytes, "as from save()")
        at_hand = [self.moveset, *(each.moveset for each in self.characters), *self.switches.values()]
        at_hand += self.game.movesets.values()
        SIMULATION.put_back(self, self._archive.read(bytes(data), at_hand))

    def state_hash(self) -> str:
        """Returns a digest of all that a snapshot holds. Compare two to see whether two runs are in the same state."""
        return self._archive.digest(SIMULATION.capture(self), {m.controller.name for m in self.switches.values()})
