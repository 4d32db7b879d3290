"""What can be done to a run between two ticks, and is recorded with it."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from platformer.arguments import LARGEST
from platformer.kcc.character import placing
from platformer.kcc.character.model import Moveset
from platformer.simulation.simulation import Simulation

MOST_BOTS = 100_000
DRAG_TIME = 0.08  # s in which a dragged crate would reach the pointer
DRAG_PULL = 12_000.0  # px/s² at scale 1, so that a crate is not rammed through a wall

Number = Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]

#: The type of each kind's arguments. "swap" takes a controller's table.
ARGUMENTS: dict[str, Any] = {
    "teleport": tuple[Number, Number],  # x, y
    "respawn": tuple[()],
    "drag": tuple[int, Number, Number],  # object id, x, y
    "bots": tuple[Annotated[int, Meta(ge=0, le=MOST_BOTS)]],  # how many there are from now on
    "rules": tuple[dict[str, Any]],  # the settings that change
    "place": tuple[Number, Number, Number, Number, Literal[-1, 1], Number, Number],  # x, y, vx, vy, facing, respawn
}


class Command(NamedTuple):
    """Something other than input that was done after a tick and before the next."""

    tick: int
    kind: str
    arguments: tuple[Any, ...]


def carry_out(simulation: Simulation, command: Command, moveset: Moveset | None) -> None:
    """Does it to the first player. A swap comes with the `moveset` of its table, and is for the bots too."""
    player, arguments = simulation.player, command.arguments
    if moveset is not None:
        simulation.moveset = moveset
        for character in (player, *(bot.character for bot in simulation.roster.bots)):
            placing.swap(character, moveset)
    elif command.kind == "teleport":
        simulation.teleport(player, *arguments)
    elif command.kind == "respawn":
        simulation.respawn(player)
    elif command.kind == "place":
        x, y, vx, vy, player.facing, player.respawn_x, player.respawn_y = arguments
        simulation.teleport(player, x, y)
        if vx or vy:
            simulation.apply_impulse(player, vx, vy)
    elif command.kind == "rules":
        simulation.rules = simulation.rules.changed(*arguments)
    elif command.kind == "bots":
        simulation.set_bots(*arguments)
    elif command.kind == "drag":
        _pull(simulation, *arguments)


def _pull(simulation: Simulation, object_id: int, x: float, y: float) -> None:
    for body in simulation.world.bodies:
        if body.id == object_id:
            time = max(DRAG_TIME, simulation.dt)
            most = body.mass * DRAG_PULL * simulation.level.scale * simulation.dt
            body.drive(1.0, 0.0, (x - body.home_x - body.dx) / time, most)
            body.drive(0.0, 1.0, (y - body.home_y - body.dy) / time, most)
