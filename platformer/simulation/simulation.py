"""The deterministic, headless simulation."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from platformer.kcc.character import placing
from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import Input
from platformer.kcc.solver.query import Hit
from platformer.level.model import Level, MapObject, Point
from platformer.level.roles import Role
from platformer.simulation import queries
from platformer.simulation.arguments import expect, finite
from platformer.simulation.bots import Bot, floor_points
from platformer.simulation.crates import crush_and_return, crushed_now
from platformer.simulation.editor import Editor
from platformer.simulation.named_controllers import default_controller
from platformer.simulation.queries import Filter, Overlaps
from platformer.simulation.roster import Roster
from platformer.simulation.signals import Listener, Signals
from platformer.simulation.state.archive import Archive
from platformer.simulation.state.declared import SIMULATION
from platformer.simulation.things.game import Game, map_gravity
from platformer.simulation.things.loading import RulesSource, default_rules, load_rules, with_things
from platformer.simulation.things.rule_set import Rules
from platformer.simulation.things.things import Things
from platformer.simulation.tick import find_footing, part_from_crates, step_characters
from platformer.simulation.travel import bring_players
from platformer.world.physics.shared import Space
from platformer.world.world import World

__all__ = ["Simulation", "Snapshot", "default_controller"]

TICK_RATES = 1, 10_000  # Hz


class Snapshot(NamedTuple):
    """A simulation at one tick. It can be restored, any number of times, only into the simulation that it came from."""

    tick: int
    captured: list[Any]
    owner: object


class Simulation:
    """A level with characters in it. It starts with one, `player`, at the spawn.

    What a game does between two ticks takes effect at once, and its events come with the next tick's.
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
        """`zone_controllers` stand in for the presets and files that the map's zones name.

        `rules` are as `load_rules` takes them; without any, the map's property `rules` decides.
        """
        expect(level, Level, "as from load_level()")
        if not TICK_RATES[0] <= finite(tick_rate=tick_rate)[0] <= TICK_RATES[1]:
            raise ValueError(f"tick_rate must be from {TICK_RATES[0]} to {TICK_RATES[1]} Hz, not {tick_rate}")
        self.given_level, self._follows_map = level, (controller is None, rules is None)
        rules = default_rules(level) if rules is None else load_rules(rules)
        self.level = level = with_things(level, rules)
        self.tick_rate, self.dt = tick_rate, 1.0 / tick_rate  # Hz, s
        self.world, self.roster, self.signals = World(level, self.dt, frozen_crates, rules.traits), Roster(), Signals()
        self._editor = Editor(self.world)
        health = math.ceil(level.number(level.properties, "health", 1, "map", 1, 1e6)) if rules.on else 1
        self.game = Game(self.world, self.roster, self._editor, rules.bits, health)
        if rules.on:
            self.game.frame = map_gravity(level)
        self.game.switches = {name: self._build(each) for name, each in (zone_controllers or {}).items()}
        self.things = Things(self.game, rules)
        self._archive = Archive(self.things, tick_rate)
        self.moveset = self._build(default_controller(level) if controller is None else controller)  # for newcomers
        self.add_character()
        self.things.start()

    def step(self, *inputs: Input) -> None:
        """Runs one tick, with one input for each player in order; those left out get none."""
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
            crush_and_return(world, roster.everyone)
        if self.game.blasts:
            self.game.set_off_blasts()
        world.ticking = False
        if self.signals.listening:
            self.signals.send(roster.characters, crushed_now(world))

    def change_level(self, level: Level, *, rules: RulesSource | None = None) -> None:
        """Begins another level, or this one again. The players keep their items and health, and listeners stay."""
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
        """How many ticks have run."""
        return self.world.tick

    def on(self, name: str, listener: Listener) -> Callable[[], None]:
        """Subscribes to an event, or to "collision", "zone_enter" or "zone_exit". Call the result to unsubscribe."""
        return self.signals.subscribe(name, listener)

    @property
    def rules(self) -> Rules:
        """Its rules. Assign `rules.changed(...)` to tune them as it runs."""
        return self.things.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        expect(rules, Rules, "as from rules.changed()")
        self.things.rules = rules

    # Characters

    @property
    def players(self) -> list[Character]:
        """Those that `step` gives input to."""
        return self.roster.players

    @property
    def player(self) -> Character:
        """The first of `players`."""
        if not self.players:
            raise LookupError("every player has been removed; add one with add_character()")
        return self.players[0]

    @property
    def characters(self) -> list[Character]:
        """Players, then bots."""
        return self.roster.characters

    @property
    def controller(self) -> Controller:
        """The one that a new character gets, unless it is given another."""
        controller: Controller = self.moveset.controller
        return controller

    @controller.setter
    def controller(self, controller: Controller) -> None:
        self.moveset = self._build(controller)

    @property
    def switches(self) -> dict[str, Moveset]:
        """The controllers that zones name."""
        return self.game.switches

    def add_character(self, controller: Controller | None = None, at: tuple[float, float] | None = None) -> Character:
        """Adds a player with its feet at a point, or at the spawn. It respawns there until it finds a checkpoint."""
        x, y = self.game.spawn_point() if at is None else at
        character = self.game.create(self.moveset if controller is None else self._build(controller), *finite(x=x, y=y))
        self.roster.add(character)
        return character

    def add_bots(self, count: int, controller: Controller | None = None) -> list[Character]:
        """Adds characters, spread over the floors, that run, turn at walls and jump every 50 ticks."""
        if count < 0:
            raise ValueError(f"count must be 0 or more, not {count}")
        moveset, roster = self.moveset if controller is None else self._build(controller), self.roster
        points = floor_points(self.world, moveset.config, self.game.frame, roster.bot_count, count) if count else []
        added = [self.game.create(moveset, *point) for point in points]
        for character in added:
            roster.add(character, Bot(character, roster.bot_count, self.tick))
        return added

    def set_bots(self, count: int) -> None:
        """Adds bots, or removes the newest, until there are this many."""
        self.roster.bots = self.roster.bots[: max(count, 0)]
        self.game.hulls.gather()
        self.add_bots(max(count, 0) - self.roster.bot_count)

    def remove_character(self, character: Character) -> None:
        """Takes a player or a bot out. Later players move up, and so take earlier inputs."""
        self.roster.remove(self._checked(character))
        self.game.hulls.let_go(character)

    def swap(self, character: Character, controller: Controller) -> None:
        """Gives a character another controller, at any moment. Position and velocity carry over."""
        moveset = self._build(controller)
        placing.swap(self._ready(character), moveset)

    def teleport(self, character: Character, x: float, y: float) -> None:
        """Puts a character's feet at a point, or as near as it fits, at rest."""
        x, y = finite(x=x, y=y)
        placing.teleport(self._ready(character), x, y)

    def respawn(self, character: Character) -> None:
        """Sends a character back to its last checkpoint."""
        placing.respawn(self._ready(character))

    def kill(self, character: Character) -> None:
        """A character dies, as on a hazard, and then respawns."""
        if self._checked(character).alive:
            placing.kill(self._ready(character))
            character.dead_for = -self.dt  # so that it is still dead on the tick that reports it

    def hurt(self, character: Character, damage: int = 1) -> bool:
        """Takes health, as a thing that hurts does. False if the character was safe or dead already."""
        return self.game.hurt(self._ready(character), math.ceil(finite(damage=damage)[0]))

    def give(self, character: Character, item: str, amount: int = 1) -> None:
        """Adds to a character's `items`. An amount below 0 takes some away."""
        expect(item, str, "an item's name")
        self.game.give(self._checked(character), item, operator.index(amount))

    def set_solid(self, character: Character, sides: str | None) -> None:
        """Lets other characters stand on one ("top"), or makes it block them from "all" sides. None ends that."""
        self.game.set_solid(self._checked(character), sides)

    def apply_impulse(self, target: Character | MapObject, x: float, y: float) -> None:
        """Adds (x, y) px/s to a character's velocity, or that divided by its mass to a crate's."""
        x, y = finite(x=x, y=y)
        if isinstance(target, MapObject):
            body = self._editor.body(target, Role.CRATE)
            body.apply_impulse(x, y, body.home_x + body.dx, body.home_y + body.dy)
        elif self._checked(target).alive:
            self._ready(target).launch(target.vx + x, target.vy + y)

    def blast(self, x: float, y: float, damage: float, radius: float) -> None:
        """Sets off an explosion on the next tick, as a map's `blast` does."""
        x, y, damage, radius = finite(x=x, y=y, damage=damage, radius=radius)
        if damage < 0 or radius <= 0:
            raise ValueError(f"damage must be 0 or more and radius above 0, not {damage:g} and {radius:g}")
        self.game.blast(x, y, damage, radius)

    # Objects and tiles. Changes show at once in casts, drawing and snapshots.

    def objects(self, kind: str | None = None) -> list[MapObject]:
        """The enabled objects, or those of them whose role, class or name is `kind`."""
        return self._editor.objects(kind)

    def add_object(
        self,
        kind: str,
        shape: Iterable[float] | Iterable[Point],
        *,
        name: str = "",
        gid: int = 0,
        properties: Mapping[str, Any] | None = None,
    ) -> MapObject:
        """Adds a rectangle (left, top, width, height), or a polygon of (x, y) corners, drawn with tile `gid` if given.

        `kind` is a role, such as "solid" or "crate". Any other word is the class of a zone that is only reported.
        """
        return self._editor.add_object(kind, shape, name, gid, properties)

    def remove_object(self, item: MapObject) -> None:
        """Takes an object out for good, if it is still in. Use `set_enabled` for one that may come back."""
        self._editor.remove_object(item)

    def set_enabled(self, item: MapObject, enabled: bool) -> None:
        """Switches an object's collision, effect and picture off or on."""
        self._editor.set_enabled(item, enabled)

    def is_enabled(self, item: MapObject) -> bool:
        """Whether an object is in the world now."""
        return self._editor.is_enabled(item)

    def pose(self, item: MapObject) -> tuple[float, float, float]:
        """How far an object is from its place in the map: px right, px down, and degrees clockwise about its centre."""
        return self._editor.pose(item)

    def drive(self, mover: MapObject, dx: float, dy: float, degrees: float = 0.0) -> None:
        """Sends a mover to a pose during the next tick, carrying and pushing on the way. It stays there."""
        self._editor.drive(mover, dx, dy, degrees)

    def place(self, mover: MapObject, dx: float, dy: float, degrees: float = 0.0) -> None:
        """Puts a mover at a pose at once, leaving its riders behind. It stays there."""
        self._editor.place(mover, dx, dy, degrees)

    def release(self, mover: MapObject) -> None:
        """Ends `drive` or `place`: on the next tick the mover is where its path would have taken it."""
        self._editor.release(mover)

    def cell_at(self, layer: str, x: float, y: float) -> tuple[int, int]:
        """The column and row of a tile layer's cell at a map point."""
        return self._editor.cell_at(layer, x, y)

    def get_tile(self, layer: str, column: int, row: int) -> int:
        """The gid in a cell, with Tiled's flip flags; 0 if it is empty or outside the layer."""
        return self._editor.get_tile(layer, column, row)

    def set_tile(self, layer: str, column: int, row: int, gid: int) -> None:
        """Changes a cell; gid 0 clears it."""
        self._editor.set_tile(layer, column, row, gid)

    @property
    def space(self) -> Space:
        """The pymunk space. Bodies that a game adds are stepped, but characters and snapshots ignore them."""
        return self.world.space

    # Questions

    def cast_ray(self, x: float, y: float, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """The first solid between (x, y) and (x + dx, y + dy). Two-way platforms stop it only from above."""
        return self.game.cast_ray(x, y, dx, dy, where=where)

    def cast_box(self, rect: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """The first solid that a rectangle (left, top, width, height) meets as it moves by (dx, dy)."""
        return self.game.cast_box(rect, dx, dy, where=where)

    def cast_all(self, area: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> list[Hit]:
        """Every hit of a point (x, y) or a rectangle, nearest first. In any cast, `where(solid)` picks what counts."""
        return self.game.cast_all(area, dx, dy, where=where)

    def overlapping(self, area: Character | Iterable[float]) -> Overlaps:
        """What overlaps a rectangle (left, top, width, height), a point (x, y), or a character's box."""
        if not isinstance(area, Character):
            return self.game.overlapping(area)
        others = [character for character in self.characters if character is not area]
        x, y, half, height = area.upright_box()
        box = x - half, y - height, half * 2, height
        return queries.overlapping(self.world, others, box)

    # The state

    def snapshot(self) -> Snapshot:
        """The present moment, exactly, crates and changes to the world included."""
        return Snapshot(self.world.tick, SIMULATION.capture(self), self.world)

    def restore(self, snapshot: Snapshot) -> None:
        """Goes back, or forward, to a snapshot."""
        if snapshot.__class__ is not Snapshot or snapshot.owner is not self.world:
            expect(snapshot, Snapshot, "as from snapshot()")
            raise ValueError("a snapshot can be restored only into the simulation and level that it came from")
        SIMULATION.put_back(self, snapshot.captured)

    def save(self) -> bytes:
        """All that a snapshot holds, as bytes that any simulation of the same level can load."""
        return self._archive.write(SIMULATION.capture(self))

    def load(self, data: bytes) -> None:
        """Goes on from what `save` gave. Bad data raises InputError, and changes nothing."""
        if not isinstance(data, bytes | bytearray | memoryview):
            expect(data, bytes, "as from save()")
        at_hand = [self.moveset, *(each.moveset for each in self.characters), *self.switches.values()]
        at_hand += self.game.movesets.values()
        SIMULATION.put_back(self, self._archive.read(bytes(data), at_hand))

    def state_hash(self) -> str:
        """A digest of all that a snapshot holds, equal between runs and builds exactly when their bits are."""
        return self._archive.digest(SIMULATION.capture(self), {m.controller.name for m in self.switches.values()})

    def _build(self, controller: Controller) -> Moveset:
        expect(controller, Controller, "as from load_controller()")
        return self.game.build(controller)

    def _checked(self, character: Character) -> Character:
        expect(character, Character, "such as simulation.player")
        if self.roster.find(character.id) is not character:
            raise ValueError("that character is not in this simulation: it was removed, or belongs to another")
        return character

    def _ready(self, character: Character) -> Character:
        self._checked(character)
        self._follow_edits()
        return character

    def _follow_edits(self) -> None:
        """Put off until a character is to move, so that a floor which is taken and put back is never missed."""
        if self.world.disturbed is not None:
            bounds, self.world.disturbed = self.world.disturbed, None
            self.game.hulls.follow_all()
            find_footing(self.roster.everyone, *bounds)
