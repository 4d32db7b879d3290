"""The deterministic, headless simulation."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from platformer.kcc.character import placing
from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import NO_INPUT, Input
from platformer.level.model import Level, MapObject
from platformer.level.roles import Role
from platformer.simulation.arguments import expect, finite, rectangle
from platformer.simulation.blasts import Blast
from platformer.simulation.bots import Bot, floor_points
from platformer.simulation.named_controllers import default_controller
from platformer.simulation.queries import Overlaps, overlapping
from platformer.simulation.signals import Event, Listener, Signals
from platformer.simulation.stage import Stage
from platformer.simulation.tick import part_from_crates, step_bots, step_character
from platformer.world.world import WorldState

__all__ = ["Simulation", "Snapshot", "default_controller"]

TICK_RATES = 1, 10_000  # Hz


class Snapshot(NamedTuple):
    """A simulation at one tick. It can be restored, any number of times, only into the simulation that it came from."""

    tick: int
    world: WorldState
    players: tuple[tuple[Character, tuple[object, ...]], ...]
    bots: tuple[tuple[Bot, int, int, tuple[object, ...]], ...]
    controller: Controller
    pending: tuple[Event | Blast, ...]
    owner: object


class Simulation(Stage):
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
    ) -> None:
        """`zone_controllers` stand in for the presets and files that the map's zones name."""
        expect(level, Level, "as from load_level()")
        if not TICK_RATES[0] <= finite(tick_rate=tick_rate)[0] <= TICK_RATES[1]:
            raise ValueError(f"tick_rate must be from {TICK_RATES[0]} to {TICK_RATES[1]} Hz, not {tick_rate}")
        self.tick_rate = tick_rate
        self.dt = 1.0 / tick_rate  # s
        super().__init__(level, self.dt, frozen_crates, zone_controllers or {})
        self.tick = 0
        self.controller = default_controller(level) if controller is None else controller
        self.players: list[Character] = []  # those that `step` gives input to
        self.characters: list[Character] = []  # players, then bots
        self.signals = Signals()
        self.last_blasts: tuple[int, tuple[Blast, ...]] = 0, ()  # the latest tick on which any went off, and those
        self._bots: list[Bot] = []
        self._pending: tuple[Event | Blast, ...] = ()  # for the next tick
        self.add_character()

    @property
    def player(self) -> Character:
        """The first of `players`."""
        if not self.players:
            raise LookupError("every player has been removed; add one with add_character()")
        return self.players[0]

    def step(self, *inputs: Input) -> None:
        """Runs one tick, with one input for each player in order; those left out get none."""
        world, bottom, given = self.world, self.level.bounds[3], len(inputs)
        for controls in inputs:
            if controls.__class__ is not Input:
                expect(controls, Input, "such as Input(Button.RIGHT)")
        if given > len(self.players):
            raise ValueError(f"{given} inputs for {len(self.players)} player(s); add more with add_character()")
        self._follow_edits()
        self.tick += 1
        world.step(self.tick)
        stamp, heard = world.regions.stamp, self.signals.listening
        for index, player in enumerate(self.players):
            step_character(player, inputs[index] if index < given else NO_INPUT, self.switches, bottom)
        if self._bots:
            step_bots(self._bots, self.tick, self.switches, bottom, heard)
        if world.regions.stamp != stamp:
            part_from_crates(self.characters)
        if self._pending or self._blasts:
            self._set_off(self._take_pending())
        self.signals.send(self.characters if heard else self.players)

    def add_character(self, controller: Controller | None = None, at: tuple[float, float] | None = None) -> Character:
        """Adds a player with its feet at a point, or at the spawn. It respawns there until it finds a checkpoint."""
        x, y = self.level.spawn if at is None else at
        character = self._create(self._build(controller), *finite(x=x, y=y))
        self.players = [*self.players, character]
        self._list_characters()
        return character

    def add_bots(self, count: int, controller: Controller | None = None) -> list[Character]:
        """Adds characters, spread over the floors, that run, turn at walls and jump every 50 ticks."""
        if count < 0:
            raise ValueError(f"count must be 0 or more, not {count}")
        if count == 0:
            return []
        moveset, first = self._build(controller), len(self._bots)
        self.world.settle()
        for point in floor_points(self.world, moveset.config, first, count):
            self._bots.append(Bot(self._create(moveset, *point), len(self._bots), self.tick))
        self._list_characters()
        return [bot.character for bot in self._bots[first:]]

    def set_bots(self, count: int) -> None:
        """Adds bots, or removes the newest, until there are this many."""
        del self._bots[max(count, 0) :]
        self._list_characters()
        self.add_bots(max(count, 0) - len(self._bots))

    def remove_character(self, character: Character) -> None:
        """Takes a player or a bot out. Later players move up, and so take earlier inputs."""
        self._check_character(character)
        self.players = [player for player in self.players if player is not character]
        self._bots = [bot for bot in self._bots if bot.character is not character]
        self._list_characters()

    def swap(self, character: Character, controller: Controller) -> None:
        """Gives a character another controller, at any moment. Position and velocity carry over."""
        expect(controller, Controller, "as from load_controller()")
        self._act_on(character, placing.swap, self._build(controller))

    def teleport(self, character: Character, x: float, y: float) -> None:
        """Puts a character's feet at a point, or as near as it fits, at rest."""
        self._act_on(character, placing.teleport, *finite(x=x, y=y))

    def respawn(self, character: Character) -> None:
        """Sends a character back to its last checkpoint."""
        self._act_on(character, placing.respawn)

    def kill(self, character: Character) -> None:
        """A character dies, as on a hazard, and then respawns."""
        self._check_character(character)
        if character.alive:
            self._act_on(character, placing.kill)
            character.dead_for = -self.dt  # so that it is still dead on the tick that reports it

    def apply_impulse(self, target: Character | MapObject, x: float, y: float) -> None:
        """Adds (x, y) px/s to a character's velocity, or that divided by its mass to a crate's."""
        x, y = finite(x=x, y=y)
        if isinstance(target, MapObject):
            body = self._body(target, Role.CRATE)
            body.apply_impulse(x, y, body.home_x + body.dx, body.home_y + body.dy)
            return
        self._check_character(target)
        if target.alive:
            self._act_on(target, Character.launch, target.vx + x, target.vy + y)

    def blast(self, x: float, y: float, damage: float, radius: float) -> None:
        """Sets off an explosion on the next tick, as a map's `blast` does."""
        x, y, damage, radius = finite(x=x, y=y, damage=damage, radius=radius)
        if damage < 0 or radius <= 0:
            raise ValueError(f"damage must be 0 or more and radius above 0, not {damage:g} and {radius:g}")
        self._pending += (Blast(x, y, damage, radius),)

    def overlapping(self, area: Character | Iterable[float]) -> Overlaps:
        """What overlaps a rectangle (left, top, width, height), or a character's box."""
        self.world.settle()
        if not isinstance(area, Character):
            return overlapping(self.world, self.characters, rectangle(area))
        others = [character for character in self.characters if character is not area]
        box = area.x - area.half_width, area.y - area.height, area.width, area.height
        return overlapping(self.world, others, box)

    def on(self, name: str, listener: Listener) -> Callable[[], None]:
        """Subscribes to an event, or to "collision", "zone_enter" or "zone_exit". Call the result to unsubscribe."""
        return self.signals.subscribe(name, listener)

    def snapshot(self) -> Snapshot:
        """The present moment, exactly, crates and changes to the world included."""
        self._follow_edits()
        players = tuple([(player, player.save()) for player in self.players])
        bots = tuple([(b, b.direction, b.next_jump, b.character.save()) for b in self._bots]) if self._bots else ()
        return Snapshot(self.tick, self.world.save(), players, bots, self.controller, self._pending, self)

    def restore(self, snapshot: Snapshot) -> None:
        """Goes back, or forward, to a snapshot."""
        if snapshot.__class__ is not Snapshot or snapshot.owner is not self:
            expect(snapshot, Snapshot, "as from snapshot()")
            raise ValueError("a snapshot can be restored only into the simulation that it came from")
        self.tick, state, players, bots, self.controller, self._pending, _ = snapshot
        self.world.restore(state)
        if self._edition != self.world.regions.edition:
            self._read_zones()
        self.players = self.characters = []
        for player, saved in players:
            player.restore(saved)
            self.players.append(player)
        self._bots = []
        if bots:
            for bot, direction, next_jump, saved in bots:
                bot.direction, bot.next_jump = direction, next_jump
                bot.character.restore(saved)
                self._bots.append(bot)
            self._list_characters()

    def state_hash(self) -> str:
        """A digest of the present moment, equal between runs and builds exactly when their bits are."""
        self.world.settle()
        characters = [
            ([number + 0.0 for number in each.numbers()], each.state.name, each.facing, each.alive)
            for each in self.characters
        ]
        bodies = [(body.dx + 0.0, body.dy + 0.0, body.angle + 0.0) for body in self.world.bodies]
        edits = self.world.edits
        changes = sorted(edits.disabled), sorted(edits.tiles.items()), [item.shapes for item in edits.added]
        return hashlib.blake2b(repr((self.tick, characters, bodies, changes)).encode(), digest_size=8).hexdigest()

    def _build(self, controller: Controller | None) -> Moveset:
        controller = self.controller if controller is None else controller
        expect(controller, Controller, "as from load_controller()")
        return controller.build(self.level.scale)

    def _create(self, moveset: Moveset, x: float, y: float) -> Character:
        self._follow_edits()
        character = Character(self.world, moveset, self.dt, float(x), float(y))
        placing.teleport(character, x, y)
        return character

    def _list_characters(self) -> None:
        self.characters = [*self.players, *[bot.character for bot in self._bots]]

    def _check_character(self, character: Character) -> None:
        expect(character, Character, "such as simulation.player")
        if character not in self.characters:
            raise ValueError("that character is not in this simulation: it was removed, or belongs to another")

    def _act_on(self, character: Character, action: Callable[..., None], *arguments: object) -> None:
        """Holds the action's events over for the next tick: this one's may have been drawn and heard already."""
        self._check_character(character)
        self._follow_edits()
        events, character.events = character.events, ()
        try:
            action(character, *arguments)
        finally:
            self._pending += tuple(Event(name, character, subject) for name, subject in character.notices)
            character.events, character.notices = events, ()

    def _take_pending(self) -> tuple[Blast, ...]:
        """Puts the events held over before this tick's own, and returns the blasts."""
        pending, self._pending = self._pending, ()
        for event in reversed(pending):
            if isinstance(event, Event) and event.character in self.characters:
                event.character.events = (event.name, *event.character.events)
                event.character.notices = ((event.name, event.subject), *event.character.notices)
        return tuple(blast for blast in pending if isinstance(blast, Blast))

    def _set_off(self, blasts: tuple[Blast, ...]) -> None:
        for zone, blast in self._blasts:
            if zone.enabled and blast.is_due(self.tick, self.dt):
                blasts += (blast,)
        if blasts:
            self.last_blasts = self.tick, blasts
            for blast in blasts:
                blast.go_off(self.world, self.characters)

    def _follow_edits(self) -> None:
        """Lets changes to the world take effect, and frees any character that they have buried or left in the air."""
        self.world.settle()
        if self._edition != self.world.regions.edition:
            self._read_zones()
            for character in self.characters:
                placing.settle(character)
