"""The deterministic, headless simulation."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from platformer.errors import InputError
from platformer.kcc import placing
from platformer.kcc.character import Character
from platformer.kcc.controller import Controller
from platformer.kcc.files import DEFAULT_PRESET, load_controller
from platformer.kcc.input import NO_INPUT, Input
from platformer.kcc.moveset import Moveset
from platformer.level.model import Level
from platformer.simulation.blasts import Blast, read_blast
from platformer.simulation.bots import Bot, floor_points
from platformer.simulation.signals import Listener, Signals
from platformer.simulation.tick import carry_and_push, move, move_bots
from platformer.simulation.zones import spring_speed
from platformer.world.parts import Zone
from platformer.world.world import World, WorldState


class Snapshot(NamedTuple):
    """A simulation at one tick. It can be restored, any number of times, only into the simulation that it came from."""

    tick: int
    world: WorldState
    players: tuple[tuple[Character, tuple[object, ...]], ...]
    bots: tuple[tuple[Bot, int, int, tuple[object, ...]], ...]
    controller: Controller


class Simulation:
    """A level with characters in it. It starts with one, `player`, at the spawn."""

    def __init__(
        self,
        level: Level,
        controller: Controller | None = None,
        *,
        tick_rate: float = 60,
        frozen_crates: bool = False,
        zone_controllers: Mapping[str, Controller] | None = None,
    ) -> None:
        self.level = level
        self.tick_rate = tick_rate
        self.dt = 1.0 / tick_rate  # s
        self.tick = 0
        self.world = World(level, self.dt, frozen_crates)
        self.controller = controller or default_controller(level)
        self.players: list[Character] = []  # those that `step` gives input to
        self.characters: list[Character] = []  # players, then bots
        self._bots: list[Bot] = []
        self.signals = Signals()
        self.switches = {name: each.build(level.scale) for name, each in (zone_controllers or {}).items()}
        self._blasts: list[tuple[Zone, Blast]] = []
        self._edition = self.world.regions.edition
        self._read_zones()
        self.player = self.add_character()

    def step(self, *inputs: Input) -> None:
        """Runs one tick, with one input for each player in order; those left out get none."""
        world, bottom = self.world, self.level.bounds[3]
        self._follow_edits()
        self.tick += 1
        world.step(self.tick)
        carry_and_push(self.characters)
        for index, player in enumerate(self.players):
            move(player, inputs[index] if index < len(inputs) else NO_INPUT, self.switches, bottom)
        move_bots(self._bots, self.tick, self.switches, bottom)
        for zone, blast in self._blasts:
            if zone.enabled and blast.is_due(self.tick, self.dt):
                blast.go_off(world, self.characters)
        self.signals.send(self.characters)

    def add_character(self, controller: Controller | None = None, at: tuple[float, float] | None = None) -> Character:
        """Adds a player with its feet at a point, or at the spawn."""
        character = self._create((controller or self.controller).build(self.level.scale), at or self.level.spawn)
        self.players.append(character)
        self._list_characters()
        return character

    def add_bots(self, count: int, controller: Controller | None = None) -> list[Character]:
        """Adds characters, spread over the floors, that run, turn at walls and jump every 50 ticks."""
        moveset = (controller or self.controller).build(self.level.scale)
        first = len(self._bots)
        for point in floor_points(self.world, moveset.config, first, count):
            self._bots.append(Bot(self._create(moveset, point), len(self._bots), self.tick))
        self._list_characters()
        return [bot.character for bot in self._bots[first:]]

    def set_bots(self, count: int) -> None:
        """Adds bots, or removes the newest, until there are this many."""
        del self._bots[count:]
        self.add_bots(count - len(self._bots))

    def remove_character(self, character: Character) -> None:
        """Takes a player or a bot out."""
        self.players = [player for player in self.players if player is not character]
        self._bots = [bot for bot in self._bots if bot.character is not character]
        self._list_characters()

    def swap(self, character: Character, controller: Controller) -> None:
        """Gives a character another controller, at any moment. Position and velocity carry over."""
        placing.swap(character, controller.build(self.level.scale))

    def teleport(self, character: Character, x: float, y: float) -> None:
        """Puts a character's feet at a point, or as near as it fits, at rest."""
        self._follow_edits()
        placing.teleport(character, x, y)

    def respawn(self, character: Character) -> None:
        """Sends a character back to its last checkpoint."""
        self._follow_edits()
        placing.respawn(character)

    def on(self, name: str, listener: Listener) -> Callable[[], None]:
        """Subscribes to an event, or to "collision", "zone_enter" or "zone_exit". Call the result to unsubscribe."""
        return self.signals.subscribe(name, listener)

    def snapshot(self) -> Snapshot:
        """The present moment, exactly, crates included."""
        self._follow_edits()
        players = tuple([(player, player.save()) for player in self.players])
        bots = tuple([(bot, bot.direction, bot.next_jump, bot.character.save()) for bot in self._bots])
        return Snapshot(self.tick, self.world.save(), players, bots, self.controller)

    def restore(self, snapshot: Snapshot) -> None:
        """Goes back, or forward, to a snapshot."""
        self.tick, self.controller = snapshot.tick, snapshot.controller
        self.world.restore(snapshot.world)
        if self._edition != self.world.regions.edition:
            self._read_zones()
        for player, saved in snapshot.players:
            player.restore(saved)
        for bot, direction, next_jump, saved in snapshot.bots:
            bot.direction, bot.next_jump = direction, next_jump
            bot.character.restore(saved)
        self.players = [player for player, _ in snapshot.players]
        self._bots = [entry[0] for entry in snapshot.bots]
        self._list_characters()

    def state_hash(self) -> str:
        """A digest of the present moment, equal between runs and builds exactly when their bits are."""
        characters = [
            ([number + 0.0 for number in each.numbers()], each.state.name, each.facing, each.alive)
            for each in self.characters
        ]
        bodies = [(body.dx + 0.0, body.dy + 0.0, body.angle + 0.0) for body in self.world.bodies]
        state = repr((self.tick, characters, bodies, sorted(self.world.edits.disabled)))
        return hashlib.blake2b(state.encode(), digest_size=8).hexdigest()

    def _create(self, moveset: Moveset, feet: tuple[float, float]) -> Character:
        character = Character(self.world, moveset, self.dt, float(feet[0]), float(feet[1]))
        self.teleport(character, *feet)
        return character

    def _list_characters(self) -> None:
        self.characters = [*self.players, *[bot.character for bot in self._bots]]

    def _follow_edits(self) -> None:
        """Lets changes to the world take effect, and frees any character that they have buried or left in the air."""
        self.world.settle()
        if self._edition != self.world.regions.edition:
            self._read_zones()
            for character in self.characters:
                placing.settle(character)

    def _read_zones(self) -> None:
        """Reads the zones' properties, so that a bad one is refused on loading and not in mid-run."""
        level = self.level
        self._edition = self.world.regions.edition
        self._blasts = [(zone, read_blast(level, zone)) for zone in self.world.zones if zone.role == "blast"]
        for zone in [*self.world.zones, *self.world.terrain.tile_zones]:
            if zone.role == "spring":
                spring_speed(level, zone)
            preset = zone.source.properties.get("controller")
            if preset and str(preset) not in self.switches:
                self.switches[str(preset)] = _named_controller(level, str(preset), f"object {zone.id}").build(
                    level.scale
                )


def default_controller(level: Level, overrides: Mapping[str, Any] | None = None) -> Controller:
    """The controller that a level names, or else the default preset."""
    return _named_controller(level, str(level.properties.get("controller") or DEFAULT_PRESET), "map", overrides)


def _named_controller(level: Level, name: str, place: str, overrides: Mapping[str, Any] | None = None) -> Controller:
    """A preset, or a file beside the map. A map never causes code to run, so that file may name none."""
    source = name if not name.endswith(".toml") or level.path is None else level.path.parent / name
    try:
        load_controller(source, allow_code=False)
    except InputError as error:
        raise level.error(place, f"property 'controller': {error}") from None
    return load_controller(source, overrides)
