"""What a rule may see and do. All of it is in the state, so rewind, saves and the search know of it."""

import random
from collections.abc import Iterable, Mapping
from typing import Any, Final

from rpds import HashTrieMap

from platformer.arguments import finite, rectangle, rectangle_or_point
from platformer.errors import suggestion
from platformer.geometry.frame import FRAMES, UPRIGHT, Frame
from platformer.kcc import casting
from platformer.kcc.casting import Filter
from platformer.kcc.character import placing
from platformer.kcc.character.framed import OwnFrame
from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.solver.query import Hit
from platformer.level.model import Level, MapObject
from platformer.level.names import plain
from platformer.level.roles import Role
from platformer.simulation import queries
from platformer.simulation.blasts import Blast
from platformer.simulation.editor import Editor
from platformer.simulation.queries import Overlaps
from platformer.simulation.roster import Actor, Roster
from platformer.simulation.things.hulls import Hulls
from platformer.simulation.things.thing import Thing
from platformer.world.moving_zones import MovingZone
from platformer.world.world import World

SAFE_TIME: Final = 1.0  # s after a hurt
STUN_TIME: Final = 0.2  # s
KNOCK_BACK: Final = 110.0  # px/s at scale 1
KNOCK_UP: Final = 200.0


def map_gravity(level: Level) -> Frame:
    """The frame that the map's property `gravity` names. A number there is the game's own business."""
    name = level.properties.get("gravity", "down")
    if not isinstance(name, str) or not any(letter.isalpha() for letter in name):
        return UPRIGHT
    if plain(name) not in FRAMES:
        raise level.error("map", f"property 'gravity': there is no '{name}'; {suggestion(name, FRAMES)}")
    return FRAMES[plain(name)]


class Game:
    """What a rule may see and do. It is the first argument of every hook of a `Rule`.

    All that is done through it is part of the simulation's state, so rewind, saved games and the level tools know of
    it.

    Attributes:
        level: The `Level` that is being played.
        dt: The length of a tick, in seconds.
    """

    def __init__(self, world: World, roster: Roster, editor: Editor, buttons: Mapping[str, int], health: int) -> None:
        self.world, self.roster, self.editor, self.level, self.dt = world, roster, editor, world.level, world.dt
        self.hulls = Hulls(world, roster)
        self.full_health = health
        self.frame: Frame = UPRIGHT  # of the map's gravity
        self.switches: dict[str, Moveset] = {}  # the controllers that zones name
        self.by_id: dict[int, list[Thing]] = {}
        self.movesets: dict[str, Moveset] = {}  # of things' characters, which share them
        self.buttons = buttons
        self.character_memory: tuple[float, ...] = ()  # as it begins

        self.memory: tuple[float, ...] = ()
        self.memories: HashTrieMap[tuple[int, str], tuple[float, ...]] = HashTrieMap()  # of things, unless initial
        self.blasts: tuple[tuple[int, Blast], ...] = ()  # the last tick's and the next one's, each with its tick
        self.draws = 0  # of random numbers

    @property
    def tick(self) -> int:
        """The number of this tick."""
        return self.world.tick

    @property
    def time(self) -> float:
        """The seconds from the start of the level to the end of this tick."""
        return self.world.tick * self.dt

    @property
    def characters(self) -> list[Character]:
        """The players, followed by the bots. The characters that `embody` gave to things are not among them."""
        return self.roster.characters

    def button(self, name: str) -> int:
        """Returns the flag of a button that the rules declare, for `character.presses` and `character.holds`."""
        if name not in self.buttons:
            raise ValueError(f"the rules declare no button '{name}'; {suggestion(name, self.buttons)}")
        return self.buttons[name]

    def random(self) -> float:
        """Returns a number from 0 up to 1. The map's property `seed` picks the series, and a rewind repeats it."""
        self.draws += 1
        return random.Random(f"{self.level.properties.get('seed', 0)}:{self.draws}").random()

    def is_due(self, period: float, delay: float = 0.0) -> bool:
        """Returns True on one tick in every `period` seconds, counted from `delay` seconds after the level began."""
        if period <= self.dt:
            return period > 0.0
        before, now = (self.tick - 1) * self.dt - delay, self.tick * self.dt - delay
        return int(now / period + 1e-9) > int(max(before, 0.0) / period + 1e-9)

    # Things

    def things(self, rule: str) -> list[Thing]:
        """Returns the things that are present and belong to the rule of this name, in order of their ids."""
        every = (thing for identity in sorted(self.by_id) for thing in self.by_id[identity])
        return [thing for thing in every if thing.rule == rule and thing.present]

    def find(self, reference: int | str) -> list[MapObject]:
        """Returns the objects with this id or this name, or else those of the layer with this name, present or not."""
        if isinstance(reference, int):
            return [self.world.placed[reference].item] if reference and reference in self.world.placed else []
        objects, name = self.world.objects, plain(reference)
        named = [item for item in objects if plain(item.name) == name]
        return (named or [item for item in objects if plain(item.layer) == name]) if name else []

    def spawn(self, kind: str, shape: Iterable[Any], gid: int = 0, **properties: Any) -> MapObject:
        """Adds an object of a class or a role, with these properties, as `Simulation.add_object` does."""
        return self.editor.add_object(kind, shape, "", gid, properties)

    def remove(self, thing: Thing | MapObject) -> None:
        """Takes a thing or an object out for good, with its memory and its character."""
        self.editor.remove_object(thing.source if isinstance(thing, Thing) else thing)

    def set_present(self, thing: Thing | MapObject, present: bool) -> None:
        """Takes a thing or an object out of the world for now, or puts it back."""
        self.editor.set_enabled(thing.source if isinstance(thing, Thing) else thing, present)

    def move(self, thing: Thing, x: float, y: float) -> None:
        """Moves a thing's bottom centre to a point during this tick. Its rule must set `moves = True`."""
        zone = thing.zone
        if not isinstance(zone, MovingZone):
            raise ValueError(f"{thing} cannot move: set `moves = True` in its rule")
        if not abs(x) + abs(y) < 1e9:
            raise ValueError(f"{thing} cannot move to ({x}, {y})")
        self.world.moving_zones.move(zone, x - thing.home_x, y - thing.home_y, 0.0)

    def embody(self, thing: Thing, controller: Controller) -> Character:
        """Gives a thing a character, so that it walks and falls as a player does. The rule's `decide` steers it."""
        self.move(thing, thing.x, thing.y)
        key, feet = repr(controller.to_table()), self.feet_of(thing.source, self.frame)
        if key not in self.movesets:
            self.movesets[key] = controller.build(self.level.scale, self.level.body_scale)
        character = self.create(self.movesets[key], feet[0], feet[1])
        self.roster.add(character, Actor(character, thing.id))
        return character

    def character_of(self, thing: Thing) -> Character | None:
        """Returns the character that `embody` gave a thing, or None."""
        return self.roster.character_of(thing.id)

    def hit(self, thing: Thing, by: Character) -> None:
        """Strikes a thing, as an attack does."""
        if thing.zone.reaction is not None and thing.present:
            thing.zone.reaction.hit(by)

    # Characters

    def build(self, controller: Controller) -> Moveset:
        """A player's controller, made ready for this level."""
        return controller.build(self.level.scale, self.level.body_scale)

    def create(self, moveset: Moveset, x: float, y: float) -> Character:
        """A character that is in no roster yet, with its feet at a point or as near as it fits."""
        character = Character(self.world, moveset, self.dt, float(x), float(y))
        character.health = character.full_health = self.full_health
        character.rule_memory = self.character_memory
        character.frame = character.usual_frame = self.frame
        placing.teleport(character, x, y)
        return character

    def spawn_point(self) -> tuple[float, float]:
        """Where a player's feet start."""
        spawns = [] if self.frame is UPRIGHT else self.level.objects(Role.SPAWN)
        return next(
            (self.feet_of(item, self.frame) for item in spawns if item.feet == self.level.spawn), self.level.spawn
        )

    def feet_of(self, item: MapObject, frame: Frame) -> tuple[float, float]:
        """The middle of the side of an object that faces a gravity, where the object is now."""
        left, top, right, bottom = item.bounds
        x, y = item.feet if frame is UPRIGHT else frame.feet_of(float(left), float(top), float(right), float(bottom))
        dx, dy, _ = self.editor.pose(item) if item.id in self.world.placed else (0.0, 0.0, 0.0)
        return x + dx, y + dy

    def count(self, character: Character, item: str) -> int:
        """Returns how many of an item a character has."""
        return character.items.get(item, 0)

    def give(self, character: Character, item: str, amount: float = 1) -> None:
        """Adds to a character's `items`. An amount below 0 takes some away."""
        items = {**character.items, item: self.count(character, item) + int(amount)}
        character.items = {name: items[name] for name in sorted(items) if items[name] > 0}

    def hurt(self, character: Character, damage: float = 1, by: Thing | Character | None = None) -> bool:
        """Takes health from a character. One that lives is knocked away from `by`, stunned, and safe for a second.

        It returns False if the character was dead, or still safe from the last hurt.
        """
        if damage <= 0 or not character.alive or character.safe_for > 0.0:
            return False
        character.health = max(character.health - int(damage), 0)
        character.emit("hurt", by.zone if isinstance(by, Thing) else by)
        if character.health == 0:
            placing.kill(character)
            return True
        character.safe_for, character.stunned_for = SAFE_TIME, STUN_TIME
        side, frame = -float(character.facing), character.frame
        if by is not None:
            left, _, right, _ = (
                by.own_bounds(frame) if isinstance(by, Thing) else frame.own_bounds(by.x, by.y, by.x, by.y)
            )
            x = character.own(character.x, character.y)[0]
            side = 1.0 if x > right else -1.0 if x < left else side
        with OwnFrame(character):
            character.launch(side * KNOCK_BACK * self.level.scale, -KNOCK_UP * self.level.scale)
            character.drift = character.vx  # or air braking would erase it
        return True

    def kill(self, character: Character) -> None:
        """Kills a character, whatever its health."""
        placing.kill(character)

    def teleport(self, character: Character, x: float, y: float) -> None:
        """Puts a character's feet at a point, or as near to it as the character fits, and stops it."""
        placing.teleport(character, *finite(x=x, y=y))

    def set_solid(self, character: Character, sides: str | None) -> None:
        """Makes a character solid to the others, on its "top" or on "all" sides. None ends that."""
        self.hulls.set_solid(character, sides)

    # The world

    def blast(self, x: float, y: float, damage: float, radius: float) -> None:
        """Sets off an explosion at a point as this tick ends. It throws the characters and crates within `radius`."""
        self.blasts += ((self.tick if self.world.ticking else self.tick + 1, Blast(x, y, damage, radius)),)

    def set_off_blasts(self) -> None:
        """Ends a tick's explosions."""
        self.blasts = tuple([each for each in self.blasts if each[0] >= self.tick])
        for _, blast in self.blasts:
            blast.go_off(self.world, self.roster.everyone)

    def cast_ray(self, x: float, y: float, dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """Returns the first solid between (x, y) and (x + dx, y + dy), as `Simulation.cast_ray` does."""
        return casting.cast_ray(self.world.regions, *finite(x=x, y=y, dx=dx, dy=dy), where=where)

    def cast_box(self, rect: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> Hit | None:
        """Returns the first solid that a rectangle meets as it moves by (dx, dy), or None."""
        return casting.cast_box(self.world.regions, rectangle(rect), *finite(dx=dx, dy=dy), where=where)

    def cast_all(self, area: Iterable[float], dx: float, dy: float, *, where: Filter | None = None) -> list[Hit]:
        """Returns every hit of a point or a rectangle as it moves by (dx, dy), the nearest first."""
        return casting.cast_all(self.world.regions, rectangle_or_point(area), *finite(dx=dx, dy=dy), where=where)

    def overlapping(self, area: Iterable[float]) -> Overlaps:
        """Returns the players, bots, zones and solids that overlap a rectangle or a point."""
        return queries.overlapping(self.world, self.characters, rectangle_or_point(area))

    def things_in(self, rect: Iterable[float]) -> list[Thing]:
        """Returns the things that overlap a rectangle (left, top, width, height)."""
        left, top, width, height = rectangle(rect)
        box = left, top, left + width, top + height
        zones = [zone for zone in self.world.zones_in(*box) if zone.id in self.by_id and zone.overlaps_box(*box)]
        return [thing for zone in zones for thing in self.by_id[zone.id]]
