"""Enemies that walk."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from platformer.kcc.character.model import Character
from platformer.kcc.controllers.controller import Controller
from platformer.kcc.input import LEFT, NO_INPUT, RIGHT, Input
from platformer.kcc.settings import Setting
from platformer.kcc.solver.casts import ray
from platformer.simulation.rules.enemies.enemy import ENEMY_SETTINGS, Enemy, first_facing
from platformer.simulation.things.game import Game
from platformer.simulation.things.thing import Thing

GO_LEFT: Final = Input(LEFT)
GO_RIGHT: Final = Input(RIGHT)
STEP: Final = 4.0  # px at scale 1 that it walks up and down

WALKER_SETTINGS: Final = (
    Setting("speed", 40.0, "px/s", "How fast it patrols.", high=1e6),
    *ENEMY_SETTINGS,
    Setting("blocks", "none", "", "From where it is solid to other characters.", choices=("none", "top", "all")),
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Walker(Enemy):
    """A character that patrols, and turns at walls and edges. It takes slopes and lifts as a player does."""

    name: ClassVar[str] = "walker"
    settings: ClassVar[tuple[Setting, ...]] = WALKER_SETTINGS

    def start(self, game: Game, thing: Thing) -> None:
        if thing.on_path:
            return
        scale = game.level.scale * game.level.body_scale
        sides = game.frame.to_own(thing.width, thing.height)
        extents = [min(max(abs(side) / 2.0 / scale, 0.5), 1000.0) for side in (sides[0], sides[1])]
        legs = Controller("walker", "simple", {"shape_extents": (extents[0], extents[1]), "step_height": STEP})
        character = game.embody(thing, legs)
        character.facing = first_facing(thing)
        if thing.text("blocks") != "none":
            game.set_solid(character, thing.text("blocks"))

    def decide(self, game: Game, thing: Thing, character: Character) -> Input:
        character.max_speed = thing.number("speed")
        if not character.grounded:
            return NO_INPUT
        turns = character.query.wall_side == character.facing or is_at_edge(character, character.facing)
        if turns:
            character.vx = 0.0
        return GO_RIGHT if (character.facing > 0) != turns else GO_LEFT


def is_at_edge(character: Character, side: int) -> bool:
    """Whether its next step to one side would take its leading foot off the ground."""
    stride = character.half_width + character.max_speed * character.dt
    ground, toe = character.ground, character.x + stride * side
    if ground is None or ground.left <= toe <= ground.right:
        return False
    depth = (stride + character.half_width) * character.config.steepest + character.config.snap
    rise = character.height * 0.5
    if ray(character, "edge", character.x, character.y - rise, stride * side, 0.0) is not None:
        return False  # a slope or a wall, which the move will find
    floor = ray(character, "edge", toe, character.y - rise, 0.0, rise + depth)
    if floor is None or floor.ny > character.config.floor_ny:
        return True
    drop = (rise + depth) * character.hit.time - rise
    return floor.nx == 0.0 and ground.nx == 0.0 and drop > character.config.snap
