"""What a game may do to characters between ticks."""

import math
import operator

from platformer.arguments import expect, finite
from platformer.kcc.character import placing
from platformer.kcc.character.model import Character, Moveset
from platformer.kcc.controllers.controller import Controller
from platformer.level.model import MapObject
from platformer.level.roles import Role
from platformer.simulation.bots import Bot, floor_points
from platformer.simulation.editor import Editor
from platformer.simulation.roster import Roster
from platformer.simulation.things.game import Game
from platformer.simulation.tick import find_footing
from platformer.world.world import World


class CharacterMethods:
    """The part of `Simulation` that adds, moves, hurts and removes characters."""

    world: World
    roster: Roster
    game: Game
    moveset: Moveset  # for newcomers
    dt: float
    _editor: Editor

    @property
    def players(self) -> list[Character]:
        """The characters that `step` gives input to."""
        return self.roster.players

    @property
    def player(self) -> Character:
        """The first of `players`."""
        if not self.players:
            raise LookupError("every player has been removed; add one with add_character()")
        return self.players[0]

    @property
    def characters(self) -> list[Character]:
        """The players, followed by the bots."""
        return self.roster.characters

    @property
    def controller(self) -> Controller:
        """The `Controller` that a new character gets, unless it is given another."""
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
        """Adds a player with its feet `at` a point, or else at the spawn. It respawns there until it finds a
        checkpoint.
        """
        x, y = self.game.spawn_point() if at is None else at
        character = self.game.create(self.moveset if controller is None else self._build(controller), *finite(x=x, y=y))
        self.roster.add(character)
        return character

    def add_bots(self, count: int, controller: Controller | None = None) -> list[Character]:
        """Adds characters that run, turn at walls and jump by themselves. They are spread over the level's floors."""
        if count < 0:
            raise ValueError(f"count must be 0 or more, not {count}")
        moveset, roster = self.moveset if controller is None else self._build(controller), self.roster
        points = floor_points(self.world, moveset.config, self.game.frame, roster.bot_count, count) if count else []
        added = [self.game.create(moveset, *point) for point in points]
        for character in added:
            roster.add(character, Bot(character, roster.bot_count, self.world.tick))
        return added

    def set_bots(self, count: int) -> None:
        """Adds bots, or removes the newest, until there are this many."""
        self.roster.bots = self.roster.bots[: max(count, 0)]
        self.game.hulls.gather()
        self.add_bots(max(count, 0) - self.roster.bot_count)

    def remove_character(self, character: Character) -> None:
        """Takes a player or a bot out. Later players move up in `players`, and so take earlier inputs of `step`."""
        self.roster.remove(self._checked(character))
        self.game.hulls.let_go(character)

    def swap(self, character: Character, controller: Controller) -> None:
        """Gives a character another controller, at any moment. It keeps its position and its velocity."""
        moveset = self._build(controller)
        placing.swap(self._ready(character), moveset)

    def teleport(self, character: Character, x: float, y: float) -> None:
        """Puts a character's feet at a point, or as near to it as the character fits, and stops it."""
        x, y = finite(x=x, y=y)
        placing.teleport(self._ready(character), x, y)

    def respawn(self, character: Character) -> None:
        """Sends a character back to its last checkpoint at once."""
        placing.respawn(self._ready(character))

    def kill(self, character: Character) -> None:
        """Kills a character, as a hazard does. It respawns after its controller's `respawn_delay`."""
        if self._checked(character).alive:
            placing.kill(self._ready(character))
            character.dead_for = -self.dt  # so that it is still dead on the tick that reports it

    def hurt(self, character: Character, damage: int = 1) -> bool:
        """Takes health from a character, as an enemy does. Returns False if it was dead, or still safe from a hurt."""
        return self.game.hurt(self._ready(character), math.ceil(finite(damage=damage)[0]))

    def give(self, character: Character, item: str, amount: int = 1) -> None:
        """Adds to a character's `items`. An amount below 0 takes some away."""
        expect(item, str, "an item's name")
        self.game.give(self._checked(character), item, operator.index(amount))

    def set_solid(self, character: Character, sides: str | None) -> None:
        """Makes a character solid to the others. With "top" they can stand on it, and with "all" it blocks them too.

        None lets them pass through it again.
        """
        self.game.set_solid(self._checked(character), sides)

    def apply_impulse(self, target: Character | MapObject, x: float, y: float) -> None:
        """Adds (x, y) px/s to a character's velocity. A crate gains that divided by its mass, on the next tick."""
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
